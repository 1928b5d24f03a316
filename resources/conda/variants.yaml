c_compiler_version: ["13"]
cxx_compiler_version: ["13"]
python: ["3.12"]

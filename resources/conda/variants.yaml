c_compiler_version: ["13"]
cxx_compiler_version: ["13"]
# The C library of Enterprise Linux 8, which many clusters run.
c_stdlib: [sysroot]
c_stdlib_version: ["2.28"]
python: ["3.12"]

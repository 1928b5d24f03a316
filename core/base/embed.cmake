# Writes OUTPUT, which defines resource() for the text FILES under ROOT.
set(code "#include \"core/base/resources.h\"\nusing namespace std::literals;\n")
string(APPEND code "std::string_view orrery::resource(std::string_view path) {\n")
foreach(path IN LISTS FILES)
    file(READ ${ROOT}/${path} text)
    string(APPEND code "if (path == \"${path}\")\nreturn R\"embedded(${text})embedded\"sv;\n")
endforeach()
file(WRITE ${OUTPUT} "${code}return {};\n}\n")

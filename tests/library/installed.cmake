# Installs the library, moves it, and builds and runs the manual's own example against that copy alone.
set(work ${BUILD}/tests/library/installed)
file(REMOVE_RECURSE ${work})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --component library --prefix ${work}/first
    COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${work}/first ${work}/prefix)

file(READ ${ROOT}/docs/library.md page)
foreach(name CMakeLists.txt mars.cpp)
    string(REGEX MATCH "file=${name}\n([^`]*)```" block "${page}")
    file(WRITE ${work}/source/${name} "${CMAKE_MATCH_1}")
endforeach()
execute_process(COMMAND ${CMAKE_COMMAND} -S ${work}/source -B ${work}/build -DCMAKE_PREFIX_PATH=${work}/prefix
    -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${work}/build COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${work}/build/mars WORKING_DIRECTORY ${work} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)

# Mars came within 55.76 million km of the Earth on that day.
if(NOT printed MATCHES "55\\.76 million km")
    message(FATAL_ERROR "The example printed: ${printed}")
endif()

orrery_tests(library . orrery_library)

# A program without the sanitizers cannot load a library that has them.
if(NOT ORRERY_SANITIZE)
    add_test(NAME library.installed COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DROOT=${PROJECT_SOURCE_DIR}
        -DCOMPILER=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/installed.cmake)
endif()

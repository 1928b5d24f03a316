if(NOT ORRERY_PYTHON)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS test_*.py)
foreach(source IN LISTS sources)
    get_filename_component(file ${source} NAME_WE)
    add_test(NAME python.${file} COMMAND ${Python_EXECUTABLE} -B -m pytest -q ${source})
    set_tests_properties(python.${file} PROPERTIES ENVIRONMENT
        "PYTHONPATH=${PROJECT_BINARY_DIR}/python;ORRERY_CLI=$<TARGET_FILE:orrery-cli>;LC_ALL=C.UTF-8;LANGUAGE=")
endforeach()

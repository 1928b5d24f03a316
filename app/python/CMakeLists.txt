set(package ${PROJECT_BINARY_DIR}/python/orrery)
Python_add_library(orrery-python MODULE WITH_SOABI module.cpp run_binding.cpp scan_binding.cpp sky_binding.cpp)
target_link_libraries(orrery-python PRIVATE pybind11::headers orrery_hosting orrery_scans orrery_tables orrery_sky)
target_link_options(orrery-python PRIVATE LINKER:--exclude-libs,ALL)
target_compile_options(orrery-python PRIVATE -O1)
set_target_properties(orrery-python PROPERTIES
    OUTPUT_NAME _engine LIBRARY_OUTPUT_DIRECTORY ${package} CXX_VISIBILITY_PRESET hidden)

file(GLOB sources CONFIGURE_DEPENDS orrery/*.py orrery/*.pyi orrery/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME)
    file(CREATE_LINK ${source} ${package}/${name} SYMBOLIC)
endforeach()

set(ORRERY_PYTHON_DIR lib/python3/dist-packages CACHE STRING "Where the Python package is installed, under the prefix")
install(TARGETS orrery-python DESTINATION ${ORRERY_PYTHON_DIR}/orrery COMPONENT python)
install(FILES ${sources} DESTINATION ${ORRERY_PYTHON_DIR}/orrery COMPONENT python)

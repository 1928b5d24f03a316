add_library(orrery_hosting STATIC hosted_run.cpp)
target_link_libraries(orrery_hosting PUBLIC orrery_studies)

# Only what orrery.h declares is exported, and the engine's own libraries stay inside.
add_library(orrery_library SHARED universe.cpp)
target_link_libraries(orrery_library PRIVATE orrery_hosting)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    target_link_options(orrery_library PRIVATE LINKER:--exclude-libs,ALL
        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
target_compile_options(orrery_library PRIVATE -O1)
target_compile_features(orrery_library INTERFACE cxx_std_17)
target_include_directories(orrery_library INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(orrery_library PROPERTIES OUTPUT_NAME orrery EXPORT_NAME orrery SOVERSION 1)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(OrreryConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Orrery)
install(TARGETS orrery_library EXPORT Orrery COMPONENT library)
install(FILES orrery.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/orrery COMPONENT library)
install(EXPORT Orrery NAMESPACE Orrery:: FILE OrreryConfig.cmake DESTINATION ${package} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/OrreryConfigVersion.cmake DESTINATION ${package} COMPONENT library)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(orrery-cli ${commands})
target_link_libraries(orrery-cli PRIVATE orrery_catalog orrery_translations)
set_target_properties(orrery-cli PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

add_executable(orrery window/main.cpp)
target_link_libraries(orrery PRIVATE orrery_window orrery_translations)

install(TARGETS orrery orrery-cli)

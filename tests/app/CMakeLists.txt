orrery_tests(app . orrery_services)
add_dependencies(test-app orrery-cli)
target_compile_definitions(test-app PRIVATE ORRERY_CLI="$<TARGET_FILE:orrery-cli>")

orrery_tests(app . orrery_catalog)
add_dependencies(test-app orrery-cli)
target_compile_definitions(test-app PRIVATE ORRERY_CLI="$<TARGET_FILE:orrery-cli>")

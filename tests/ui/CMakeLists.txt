orrery_tests(ui . orrery_window orrery_translations Qt6::Test)

# Two windows on one display would take the keyboard from each other.
get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES RESOURCE_LOCK display)

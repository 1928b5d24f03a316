orrery_tests(io . orrery_services)

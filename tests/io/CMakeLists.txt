orrery_tests(io . orrery_catalog)

orrery_tests(cloth . orrery_formats)

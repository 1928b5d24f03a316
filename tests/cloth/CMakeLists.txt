orrery_tests(cloth . orrery_io)

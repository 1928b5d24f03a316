orrery_tests(core . orrery_io)

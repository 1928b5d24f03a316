orrery_tests(core . orrery_io orrery_analysis)

orrery_tests(core . orrery_formats orrery_analysis)

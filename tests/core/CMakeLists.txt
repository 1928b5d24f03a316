orrery_tests(core . orrery_studies orrery_analysis)

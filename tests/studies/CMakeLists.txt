orrery_tests(studies . orrery_scans)

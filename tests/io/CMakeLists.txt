orrery_tests(io . orrery_services orrery_scans)

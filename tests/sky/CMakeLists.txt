orrery_tests(sky . orrery_sky orrery_import)

orrery_tests(stage . orrery_stage orrery_solids)

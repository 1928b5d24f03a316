orrery_tests(fitting . orrery_fitting orrery_import)

orrery_tests(gpu . orrery_formats)

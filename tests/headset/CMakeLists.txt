orrery_tests(headset . orrery_headset)

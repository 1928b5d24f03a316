file(GLOB scenarios CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} scenarios/*.json)
qt_add_resources(orrery_io scenarios PREFIX / FILES ${scenarios})

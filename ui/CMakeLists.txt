# Only OpenXR's headers: its loader is opened when a headset is asked for.
find_path(OPENXR_INCLUDE_DIR openxr/openxr.h REQUIRED)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(OpenGL REQUIRED COMPONENTS GLX EGL)
    find_package(X11 REQUIRED)
    set(headset_graphics OpenGL::GLX OpenGL::EGL X11::X11)
endif()
find_package(muparser REQUIRED)

orrery_layer(document document orrery_analysis orrery_sky orrery_services Qt6::Gui muparser::muparser)
orrery_layer(stage stage orrery_model Qt6::OpenGL Qt6::Multimedia)
orrery_layer(scene scene orrery_document orrery_stage)
orrery_layer(render render orrery_scene)
orrery_layer(viewport viewport orrery_render Qt6::OpenGLWidgets Qt6::Svg)
orrery_layer(headset headset orrery_render ${headset_graphics})
orrery_layer(widgets widgets orrery_scene Qt6::Svg Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
orrery_layer(docks docks orrery_widgets orrery_scans orrery_fitting)
orrery_layer(window window orrery_docks orrery_viewport orrery_headset)

target_include_directories(orrery_headset SYSTEM PUBLIC ${OPENXR_INCLUDE_DIR})
set_target_properties(orrery_document orrery_viewport PROPERTIES AUTOMOC ON)
qt_disable_unicode_defines(orrery_document) # on Windows they would make muparser take wide strings
# qcustomplot.h is slow to compile, and only this file includes it.
set_source_files_properties(widgets/chart_canvas.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(headset/xr_graphics.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # X11's macros
# The window's own code is not where the time goes.
foreach(layer document viewport headset widgets docks window)
    target_compile_options(orrery_${layer} PRIVATE -O1)
endforeach()

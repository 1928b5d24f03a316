# orrery_resources(TARGET NAME PATTERN...): compiles the matching files into a target, under the same paths.
function(orrery_resources target name)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    qt_add_resources(${target} ${name} PREFIX / FILES ${files})
endfunction()

orrery_resources(orrery_stage stage_shaders shaders/stage_*)
orrery_resources(orrery_render shaders shaders/flat.* shaders/globe.*)
orrery_resources(orrery_window pictures icons/* gallery/*.jpg)

set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB pages CONFIGURE_DEPENDS ${docs}/*.md ${docs}/images/*.jpg ${docs}/images/*.png)
qt_add_resources(orrery_window manual PREFIX /manual BASE ${docs} FILES ${pages})

if(WIN32)
    add_subdirectory(windows)
else()
    add_subdirectory(desktop)
endif()

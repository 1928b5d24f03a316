find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy REQUIRED)
find_package(Threads REQUIRED)
find_package(TBB REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
# Only the headers: the library is loaded at run time, if it is there.
find_path(EGL_INCLUDE_DIR EGL/egl.h REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_path(ERFA_INCLUDE_DIR erfa.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(ERFA_LIBRARY erfa REQUIRED)
# A build for a server can do without mesh files.
find_library(ASSIMP_LIBRARY assimp)
if(ORRERY_QT AND NOT ASSIMP_LIBRARY)
    message(FATAL_ERROR "The window needs Assimp")
endif()

orrery_layer(base base Eigen3::Eigen ICU::i18n ICU::uc pugixml::pugixml ${ERFA_LIBRARY} ${CMAKE_DL_LIBS})
target_include_directories(orrery_base SYSTEM PUBLIC ${EGL_INCLUDE_DIR} ${CSV_INCLUDE_DIR} ${ERFA_INCLUDE_DIR})
orrery_layer(compute compute orrery_base hwy::hwy TBB::tbb)
orrery_layer(model model orrery_base)
orrery_layer(orbits orbits orrery_model)
orrery_layer(solids solids orrery_base)
if(ASSIMP_LIBRARY)
    find_path(ASSIMP_INCLUDE_DIR assimp/scene.h REQUIRED)
    target_include_directories(orrery_solids SYSTEM PRIVATE ${ASSIMP_INCLUDE_DIR})
    target_link_libraries(orrery_solids PRIVATE ${ASSIMP_LIBRARY})
    target_compile_definitions(orrery_solids PRIVATE ORRERY_ASSIMP)
endif()
orrery_layer(cloth cloth orrery_compute orrery_orbits orrery_solids)
orrery_layer(forces nbody/forces orrery_compute orrery_orbits)
orrery_layer(terms nbody/terms orrery_forces)
orrery_layer(encounters nbody/encounters orrery_forces)
orrery_layer(integrators nbody/integrators orrery_encounters)
orrery_layer(planning nbody/planning orrery_integrators)
orrery_layer(run run orrery_planning orrery_terms orrery_cloth)
orrery_layer(analysis analysis orrery_run)
orrery_layer(formats formats orrery_run simdjson::simdjson nlohmann_json::nlohmann_json OpenSSL::Crypto ${CSV_LIBRARY})
orrery_layer(tables formats/tables orrery_formats)
orrery_layer(studies studies orrery_formats)
orrery_layer(import studies/import orrery_studies orrery_tables)
orrery_layer(scans scans orrery_studies Threads::Threads)
orrery_layer(sky sky orrery_studies orrery_analysis)
orrery_layer(fitting fitting orrery_sky orrery_tables)
if(ORRERY_QT)
    orrery_layer(services services orrery_import Qt6::Network)
endif()

# Eigen's solvers are slow to compile.
set_source_files_properties(fitting/least_squares.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(library)

# These targets add nothing for doubles, or have vectors that cannot be members of a struct.
set(past_avx3 HWY_AVX3_DL)
if(hwy_VERSION VERSION_GREATER 1.0.3)
    set(past_avx3 "(HWY_AVX3-1)")
endif()
target_compile_definitions(orrery_compute PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|${past_avx3}|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/resources/scenarios/*.json ${PROJECT_SOURCE_DIR}/translations/*.ts
    ${PROJECT_SOURCE_DIR}/resources/sky/*.csv ${PROJECT_SOURCE_DIR}/resources/observations/*)
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} *.glsl)
list(APPEND embedded ${kernels})
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT resources.cpp DEPENDS base/embed.cmake ${embedded_paths} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=resources.cpp
        -P ${CMAKE_CURRENT_SOURCE_DIR}/base/embed.cmake)
target_sources(orrery_base PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
# The system's headers define many macros, which the other sources must not see.
set_source_files_properties(base/system.cpp ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

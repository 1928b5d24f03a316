orrery_layer(model model Eigen3::Eigen)
orrery_layer(orbits orbits orrery_model)
orrery_layer(forces forces orrery_orbits hwy::hwy TBB::tbb)
orrery_layer(cloth cloth orrery_forces)
orrery_layer(integrators integrators orrery_forces)
orrery_layer(run run orrery_integrators orrery_cloth)
orrery_layer(analysis analysis orrery_run)
orrery_layer(io io orrery_run Qt6::Core ${CSV_LIBRARY})
orrery_layer(catalog catalog orrery_io Qt6::Network)

# These targets add nothing for doubles, or have vectors that cannot be members of a struct.
target_compile_definitions(orrery_forces PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

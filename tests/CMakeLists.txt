option(ORRERY_BENCHMARKS "Build the benchmarks, which need Bullet" OFF)

find_package(Catch2 REQUIRED)
# A cross build has only the engine's tests.
if(ORRERY_QT AND NOT CMAKE_CROSSCOMPILING)
    find_package(Qt6 REQUIRED COMPONENTS Test)
endif()
add_library(orrery_catch STATIC support/catch.cpp)
target_link_libraries(orrery_catch PUBLIC Catch2::Catch2)
target_compile_options(orrery_catch PRIVATE -O0 -fno-sanitize=all) # it is slow to compile, and is not under test

# orrery_tests(NAME FOLDER [LIBRARY...]): one program of the sources in a folder, with one CTest test for each
# *_test.cpp. Checks are not timed, so tests are built for speed of compiling.
function(orrery_tests name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test-${name} ${sources})
    target_link_libraries(test-${name} PRIVATE orrery_catch ${ARGN})
    target_compile_options(test-${name} PRIVATE -O1)
    target_compile_definitions(test-${name} PRIVATE ORRERY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(file ${source} NAME_WE)
        add_test(NAME ${name}.${file} COMMAND test-${name} --filenames-as-tags --warn NoAssertions "[#${file}]")
    endforeach()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
if(NOT TARGET Qt6::Test)
    list(FILTER suites INCLUDE REGEX "/(core|cloth|gpu|sky|fitting|studies|library|python|fuzz|benchmarks)/CMakeLists\\.txt$")
endif()
foreach(suite IN LISTS suites)
    get_filename_component(folder ${suite} DIRECTORY)
    add_subdirectory(${folder})
endforeach()

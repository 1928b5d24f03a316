# Those of Orrery's libraries whose own builds cannot make a static library for MinGW from Debian's SOURCES.
cmake_minimum_required(VERSION 3.22)
project(OrreryLibraries LANGUAGES C CXX ASM)
set(CMAKE_CXX_STANDARD 17)

# library(NAME SOURCES PATTERN... [HEADERS PATTERN...] [EXCEPT REGEX] [FOLDER UNDER_INCLUDE])
function(library name)
    cmake_parse_arguments(its "" "EXCEPT;FOLDER" "SOURCES;HEADERS" ${ARGN})
    file(GLOB sources ${its_SOURCES})
    if(its_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ${its_EXCEPT})
    endif()
    add_library(${name} STATIC ${sources})
    install(TARGETS ${name} EXPORT ${name})
    if(its_HEADERS)
        file(GLOB headers LIST_DIRECTORIES false ${its_HEADERS})
        install(FILES ${headers} DESTINATION include/${its_FOLDER})
    endif()
endfunction()

library(csv SOURCES ${SOURCES}/libcsv/libcsv.c HEADERS ${SOURCES}/libcsv/csv.h)
library(erfa SOURCES ${SOURCES}/erfa/src/*.c HEADERS ${SOURCES}/erfa/src/*.h EXCEPT "/(t_erfa_c|erfaversion)")
target_compile_options(erfa PRIVATE -ffp-contract=off)

# ICU, less the large tables and the parts of its second library that Orrery never uses.
set(icu ${SOURCES}/icu/source)
file(GLOB data ${icu}/data/in/icudt*l.dat)
string(REGEX MATCH "icudt[0-9]+" symbol ${data})
file(WRITE ${PROJECT_BINARY_DIR}/unused.lst "brkitr/*\ncoll/*\nlang/*\nrbnf/*\nregion/*\ntranslit/*\nunit/*\nzone/*\n*.cnv\n")
execute_process(COMMAND icupkg --ignore-deps --remove unused.lst ${data} ${symbol}l.dat
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT icu_data.s CONTENT
    ".section .rdata\n.balign 16\n.globl ${symbol}_dat\n${symbol}_dat:\n.incbin \"${symbol}l.dat\"\n")
library(icuuc SOURCES ${icu}/common/*.cpp ${PROJECT_BINARY_DIR}/icu_data.s HEADERS ${icu}/common/unicode/*.h FOLDER unicode)
library(icuin SOURCES ${icu}/i18n/dcfmtsym.cpp ${icu}/i18n/numsys.cpp ${icu}/i18n/ucln_in.cpp ${icu}/i18n/regex*.cpp
    ${icu}/i18n/rematch.cpp ${icu}/i18n/repattrn.cpp HEADERS ${icu}/i18n/unicode/*.h FOLDER unicode)
target_compile_definitions(icuuc PRIVATE U_STATIC_IMPLEMENTATION U_COMMON_IMPLEMENTATION)
target_compile_definitions(icuin PRIVATE U_STATIC_IMPLEMENTATION U_I18N_IMPLEMENTATION)
target_include_directories(icuuc PRIVATE ${icu}/common)
target_include_directories(icuin PRIVATE ${icu}/common ${icu}/i18n)

# Assimp, with only the readers that core/solids uses.
set(assimp ${SOURCES}/assimp)
library(assimp SOURCES ${assimp}/code/Common/*.cpp ${assimp}/code/Material/*.cpp ${assimp}/code/PostProcessing/*.cpp
    ${assimp}/code/AssetLib/Obj/*.cpp ${assimp}/code/AssetLib/Ply/*.cpp ${assimp}/code/AssetLib/STL/*.cpp
    ${assimp}/code/AssetLib/glTF*/*.cpp EXCEPT "/(Assimp|Compression|ZipArchiveIOSystem|[^/]*Exporter)\\.cpp$")
file(STRINGS ${assimp}/code/Common/ImporterRegistry.cpp registry)
string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Z0-9_]+_IMPORTER" unused "${registry}")
list(FILTER unused EXCLUDE REGEX "_(OBJ|PLY|STL|GLTF.?)_")
list(REMOVE_DUPLICATES unused)
target_compile_definitions(assimp PRIVATE ${unused} ASSIMP_BUILD_NO_EXPORT RAPIDJSON_HAS_STDSTRING=1)
set(GIT_COMMIT_HASH 0)
foreach(part MAJOR MINOR PATCH)
    set(ASSIMP_VERSION_${part} 0)
endforeach()
set(ASSIMP_PACKAGE_VERSION 0)
configure_file(${assimp}/revision.h.in revision.h)
configure_file(${assimp}/include/assimp/config.h.in assimp/config.h)
target_include_directories(assimp PRIVATE ${PROJECT_BINARY_DIR} ${assimp} ${assimp}/include ${assimp}/code
    ${assimp}/contrib/rapidjson/include ${CMAKE_INSTALL_PREFIX}/include)
install(DIRECTORY ${assimp}/include/assimp ${PROJECT_BINARY_DIR}/assimp DESTINATION include)

find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)
library(QCustomPlotQt6 SOURCES ${SOURCES}/qcustomplot/qcustomplot.* HEADERS ${SOURCES}/qcustomplot/qcustomplot.h)
set_target_properties(QCustomPlotQt6 PROPERTIES AUTOMOC ON)
target_link_libraries(QCustomPlotQt6 PUBLIC Qt6::Widgets Qt6::PrintSupport)
target_include_directories(QCustomPlotQt6 INTERFACE $<INSTALL_INTERFACE:include>)
install(EXPORT QCustomPlotQt6 NAMESPACE QCustomPlotQt6:: FILE QCustomPlotQt6Config.cmake DESTINATION lib/cmake/QCustomPlotQt6)

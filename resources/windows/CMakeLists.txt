# The folder for Windows: the two programs, and beside them all that Linux's packages would provide.
add_custom_command(OUTPUT orrery.ico DEPENDS ../icons/orrery.svg
    COMMAND rsvg-convert --width 256 --height 256 --output large.png ${CMAKE_CURRENT_SOURCE_DIR}/../icons/orrery.svg
    COMMAND rsvg-convert --width 32 --height 32 --output small.png ${CMAKE_CURRENT_SOURCE_DIR}/../icons/orrery.svg
    COMMAND icotool --create --output orrery.ico small.png --raw large.png)
configure_file(orrery.manifest orrery.manifest COPYONLY)
configure_file(orrery.rc.in orrery.rc)
add_library(orrery_windows OBJECT ${CMAKE_CURRENT_BINARY_DIR}/orrery.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/orrery.rc PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/orrery.ico;${CMAKE_CURRENT_BINARY_DIR}/orrery.manifest")

# Qt looks for data in the folder "data" beside a program, and qt.conf sends it to "translations".
install(FILES /usr/share/xplanet/images/earth.jpg /usr/share/xplanet/images/night.jpg DESTINATION data/xplanet/images)
install(DIRECTORY /usr/share/openuniverse/textures DESTINATION data/openuniverse FILES_MATCHING
    REGEX "/(mercury|venus|moon|mars|jupiter|saturn|uranus|neptune|io|europa|ganymede|callisto|clouds)\\.jpg$")
install(DIRECTORY ${QT_HOST_PATH}/share/qt6/translations DESTINATION . FILES_MATCHING REGEX "/qtbase_(fr|ja)\\.qm$")
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix = .\nTranslations = translations\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CITATION.cff DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION . PATTERN *.sh EXCLUDE)

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME orrery.txt)
install(FILES ../sky/NOTICE DESTINATION licences RENAME sky.txt)
file(GLOB notices $ENV{ORRERY_WINDOWS}/*/*/debian/copyright)
foreach(package xplanet-images openuniverse-common libutfcpp-dev)
    list(APPEND notices /usr/share/doc/${package}/copyright)
endforeach()
list(FILTER notices EXCLUDE REGEX "/catch2/")
foreach(notice IN LISTS notices)
    string(REGEX MATCH "([^/]+)/(debian/)?copyright$" ignored ${notice})
    install(FILES ${notice} DESTINATION licences RENAME ${CMAKE_MATCH_1}.txt)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME orrery-${PROJECT_VERSION}-windows)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Orrery Unspecified /)
set(CPACK_STRIP_FILES ON)
include(CPack)

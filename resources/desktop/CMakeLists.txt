set(data ${CMAKE_INSTALL_DATADIR})
install(FILES orrery.desktop DESTINATION ${data}/applications)
install(FILES ../icons/orrery.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES local.orrery.Orrery.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES orrery-mime.xml DESTINATION ${data}/mime/packages RENAME orrery.xml)
install(FILES orrery.1 orrery-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${data}/doc/orrery)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/orrery RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/orrery PATTERN *.sh EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME orrery)
set(CPACK_PACKAGE_CONTACT "The Orrery project")
set(CPACK_PACKAGE_DESCRIPTION
    "Edit bodies in tables, watch them in 3D, and compare integrators in plots.\nIncludes orrery-cli, which needs no display.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libgl1-mesa-dri, xplanet-images, openuniverse-common, qt6-translations-l10n, ca-certificates, fonts-vlgothic | fonts-noto-cjk")
include(CPack)

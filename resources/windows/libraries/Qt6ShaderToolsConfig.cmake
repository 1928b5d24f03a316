# Qt Multimedia needs only the host's shader compiler, but looks for it through a library for Windows.
find_package(Qt6ShaderToolsTools REQUIRED PATHS ${QT_HOST_PATH}/lib/cmake NO_CMAKE_FIND_ROOT_PATH)

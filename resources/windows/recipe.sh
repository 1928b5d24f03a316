# shellcheck shell=bash disable=SC2154 # ./dev reads this file, and lends it its variables and functions
# Cross-builds Orrery for Windows. Each library is built once, from Debian's sources, and is linked into the programs.
export ORRERY_WINDOWS=$build/windows
libraries=$ORRERY_WINDOWS/libraries
tools=$ORRERY_WINDOWS/tools
unpacked=$ORRERY_WINDOWS/sources
toolchain=$root/resources/windows/toolchain.cmake

# once NAME COMMAND...: runs the command, unless it has already succeeded under that name.
once() {
    [[ ! -e $ORRERY_WINDOWS/done/$1 ]] || return 0
    "${@:2}"
    mkdir -p "$ORRERY_WINDOWS/done" && touch "$ORRERY_WINDOWS/done/$1"
}

# cmake_library FOLDER [CMAKE OPTION...]
cmake_library() {
    local objects=$ORRERY_WINDOWS/objects/${1##*/}
    cmake -S "$1" -B "$objects" -G Ninja --log-level=WARNING -Wno-dev --no-warn-unused-cli --toolchain "$toolchain" \
        -DCMAKE_INSTALL_PREFIX="$libraries" -DCMAKE_INSTALL_MESSAGE=NEVER -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG" -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF -DQT_HOST_PATH="$tools" "${@:2}"
    compile "$objects" install
}

# library NAME [CMAKE OPTION...]
library() { once "$1" cmake_library "$unpacked/$1" "${@:2}"; }

# qt_module NAME [CMAKE OPTION...]
qt_module() {
    once "$1" cmake_library "$ORRERY_WINDOWS/qt/$1" -DQT_UNITY_BUILD=ON -DBUILD_WITH_PCH=OFF -DQT_GENERATE_SBOM=OFF \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON "${@:2}"
}

# Orrery takes only base64 from OpenSSL. Secure connections go through Windows itself.
openssl_library() (
    cd "$unpacked/openssl"
    ./Configure mingw64 --cross-compile-prefix="$tools/bin/x86_64-w64-mingw32-" CFLAGS=-O1 \
        no-{shared,asm,tests,ec,dh,dsa,cms,cmp,ct,ocsp,ts,srp,engine,legacy,sock}
    make -s build_generated
    make -s -j "$(nproc)" libcrypto.a
    cp libcrypto.a "$libraries/lib"
    cp -r include/openssl "$libraries/include"
)

build_libraries() {
    need build-essential cmake ninja-build ccache dpkg-dev icu-devtools libegl-dev libutfcpp-dev
    # Debian 12's MinGW reads file names as Latin-1. Qt's tools must be of the same version as its sources.
    once tools conda_create "$tools" gxx_impl_win-64=14 qt6-main=6.8.2
    apt_release=trixie once qt unpack_sources "$ORRERY_WINDOWS/qt" qt6-{base,svg,multimedia}
    once sources unpack_sources "$unpacked" assimp catch2 cli11 eigen3 erfa highway icu libcsv muparser nlohmann-json3 \
        onetbb openssl pugixml qcustomplot simdjson
    mkdir -p "$libraries/include"
    cp -rLu /usr/include/{EGL,KHR,utf8,utf8.h} "$libraries/include"

    qt_module qt6-base -DINPUT_openssl=no -DFEATURE_{dbus,direct2d1_1,freetype,mdiarea,printdialog}=OFF \
        -DFEATURE_{printpreviewwidget,sql,stack_clash_protection,tabletevent,testlib,textodfwriter,vulkan,wizard,xml}=OFF
    qt_module qt6-svg
    qt_module qt6-multimedia -DFEATURE_wmf=ON -DFEATURE_{ffmpeg,spatialaudio}=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Widgets=ON \
        -DQt6ShaderTools_DIR="$root/resources/windows/libraries"
    library catch2 -DCATCH_INSTALL_DOCS=OFF
    library cli11 -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF
    library eigen3 -DEIGEN_BUILD_DOC=OFF -DCMAKE_Fortran_COMPILER=NOTFOUND
    library highway -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
    library muparser -DENABLE_{OPENMP,SAMPLES}=OFF
    library nlohmann-json3 -DJSON_BuildTests=OFF
    library onetbb -DTBB_{TEST,STRICT,ENABLE_IPO}=OFF -DTBBMALLOC_BUILD=OFF -DTBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON
    library pugixml
    library simdjson -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG"
    once openssl openssl_library
    once others cmake_library "$root/resources/windows/libraries" -DSOURCES="$unpacked"
}

configure_for_windows() {
    build_libraries
    need icoutils librsvg2-bin libopenxr-dev xplanet-images openuniverse-common
    cp -ru /usr/include/openxr "$libraries/include"
    CXXFLAGS=-DU_STATIC_IMPLEMENTATION cmake -S "$root" -B "$ORRERY_WINDOWS/orrery" -G Ninja --log-level=WARNING \
        --toolchain "$toolchain" -DQT_HOST_PATH="$tools" -DQT_SKIP_AUTO_PLUGIN_INCLUSION=OFF -DCMAKE_INSTALL_BINDIR=. \
        -DORRERY_PYTHON=OFF
}

package_for_windows() {
    configure_for_windows
    compile "$ORRERY_WINDOWS/orrery" orrery orrery-cli
    cpack --config "$ORRERY_WINDOWS/orrery/CPackConfig.cmake" -B "$build"
}

test_on_windows() {
    need wine wine64 fonts-wine
    configure_for_windows
    export WINEPREFIX=$ORRERY_WINDOWS/wine WINEDEBUG=-all
    wineboot --init
    test_engine "$ORRERY_WINDOWS/orrery" "$@"
}

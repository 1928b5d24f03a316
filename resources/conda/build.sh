set -euo pipefail

# shellcheck disable=SC2086 # the flags are lists of words
(
    cd linked
    $CC $CFLAGS -fPIC -c csv/libcsv.c
    $AR rcs libcsv.a libcsv.o
    cd erfa/src
    rm t_erfa_c*.c erfaversion.c
    $CC $CFLAGS -fPIC -ffp-contract=off -c ./*.c
    $AR rcs ../../liberfa.a ./*.o
)

# shellcheck disable=SC2086
cmake -S . -B build-conda -G Ninja ${CMAKE_ARGS:-} -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_INSTALL_LIBDIR=lib \
    -DCMAKE_PREFIX_PATH="$PREFIX" -DCSV_INCLUDE_DIR="$PWD/linked/csv" -DERFA_INCLUDE_DIR="$PWD/linked/erfa/src" \
    -DCSV_LIBRARY="$PWD/linked/libcsv.a" -DERFA_LIBRARY="$PWD/linked/liberfa.a" \
    -DORRERY_QT=OFF -DORRERY_TESTS=OFF -DPython_EXECUTABLE="$PYTHON" -DORRERY_PYTHON_DIR="$SP_DIR"
cmake --build build-conda --parallel "$CPU_COUNT"
cmake --install build-conda --strip

# Cross-compiles for 64-bit Windows. ORRERY_WINDOWS is the folder in which recipe.sh keeps the tools and the libraries.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER $ENV{ORRERY_WINDOWS}/tools/bin/x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER $ENV{ORRERY_WINDOWS}/tools/bin/x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER $ENV{ORRERY_WINDOWS}/tools/bin/x86_64-w64-mingw32-windres)

# GCC spills AVX vectors as if the stack were aligned to 32 bytes, and on Windows it is not (GCC bug 54412).
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
set(CMAKE_CXX_FLAGS_INIT "-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj")
# The programs then need no DLL but those of Windows itself, and their threads have the stack that Linux gives.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608")

set(CMAKE_CROSSCOMPILING_EMULATOR wine)

set(CMAKE_FIND_ROOT_PATH $ENV{ORRERY_WINDOWS}/libraries $ENV{ORRERY_WINDOWS}/tools/x86_64-w64-mingw32/sysroot)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

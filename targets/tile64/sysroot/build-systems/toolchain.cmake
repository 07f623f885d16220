# cmake -B build --toolchain SYSROOT/toolchain.cmake
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR tilepro)
set(CMAKE_SYSROOT "${CMAKE_CURRENT_LIST_DIR}")
set(CMAKE_C_COMPILER "@TOOLS@/tile-cc")
set(CMAKE_CXX_COMPILER "${CMAKE_CURRENT_LIST_DIR}/bin/tile-c++")

# Tests may use the project's own files. -DTILE_SIM_OPTIONS="--dir;/tmp" grants more.
set(CMAKE_CROSSCOMPILING_EMULATOR
    "@TOOLS@/tile-sim" --dir "${CMAKE_SOURCE_DIR}" --dir "${CMAKE_BINARY_DIR}" ${TILE_SIM_OPTIONS})

# There is no dynamic linker.
set(BUILD_SHARED_LIBS OFF CACHE BOOL "Build shared libraries")
set(CMAKE_SKIP_RPATH ON)

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${CMAKE_SYSROOT}/lib/pkgconfig")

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

# FindOpenMP would look for the library on a linker's command line, and the built-in linker has none.
foreach(tile_language C CXX)
  set(OpenMP_${tile_language}_FLAGS -fopenmp CACHE STRING "Flags for OpenMP")
  set(OpenMP_${tile_language}_LIB_NAMES omp CACHE STRING "Libraries for OpenMP")
endforeach()
set(OpenMP_omp_LIBRARY "${CMAKE_SYSROOT}/lib/libomp.a" CACHE FILEPATH "The OpenMP library")

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${CMAKE_SYSROOT}/lib/pkgconfig")

# CMake uses the emulator only for add_test(NAME ... COMMAND TARGET). Many projects give the program's path instead,
# or use the older form.
if(NOT COMMAND _add_test AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.18)
  cmake_policy(PUSH)
  cmake_policy(SET CMP0054 NEW)
  function(add_test)
    set(words "")
    set(previous "")
    math(EXPR last "${ARGC} - 1")
    foreach(index RANGE ${last})
      set(word "${ARGV${index}}")
      if((previous STREQUAL "COMMAND" AND NOT TARGET "${word}") OR (index EQUAL 1 AND NOT previous STREQUAL "NAME"))
        string(REGEX REPLACE "^\\$<TARGET_FILE:(.*)>$" "\\1" program "${word}")
        get_filename_component(program "${program}" NAME)
        if(TARGET "${program}")
          get_target_property(is_imported "${program}" IMPORTED)
          get_target_property(type "${program}" TYPE)
          if(type STREQUAL "EXECUTABLE" AND NOT is_imported)
            string(APPEND words " \${CMAKE_CROSSCOMPILING_EMULATOR}")
          endif()
        endif()
      endif()
      string(APPEND words " \"\${ARGV${index}}\"")
      set(previous "${word}")
    endforeach()
    cmake_language(EVAL CODE "_add_test(${words})")
  endfunction()
  cmake_policy(POP)
endif()

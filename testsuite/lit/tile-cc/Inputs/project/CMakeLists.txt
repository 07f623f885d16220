cmake_minimum_required(VERSION 3.16)
project(answer C)

include(CheckFunctionExists)
check_function_exists(strdup HAVE_STRDUP)
check_function_exists(no_such_function HAVE_NONSENSE)

add_library(twice STATIC twice.c)
add_executable(answer main.c)
target_link_libraries(answer twice)

# Each way to name a test's program must reach the simulator, with its arguments as they were.
cmake_minimum_required(VERSION 3.10)
project(threads CXX)
find_package(OpenMP REQUIRED)
add_executable(threads threads.cpp)
target_link_libraries(threads OpenMP::OpenMP_CXX)

enable_testing()
add_test(NAME target COMMAND threads "two words")
add_test(NAME file COMMAND $<TARGET_FILE:threads> "two words")
add_test(NAME path COMMAND "${CMAKE_BINARY_DIR}/threads" "two words")
add_test(older threads "two words")

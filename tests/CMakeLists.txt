if(NIMKIT_TESTS OR NIMKIT_FUZZ)
  add_subdirectory(fuzz)
endif()
if(NOT NIMKIT_TESTS AND NOT NIMKIT_BENCHMARKS)
  return()
endif()

add_library(nimkit_test_support STATIC support/process.cpp support/files.cpp)
target_compile_features(nimkit_test_support PUBLIC cxx_std_20)
target_include_directories(nimkit_test_support PUBLIC .)
target_compile_definitions(nimkit_test_support PUBLIC
  NIMKIT_COMMAND="$<TARGET_FILE:nimkit>" NIMKIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(nimkit_test_support nimkit)

if(NIMKIT_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(NOT NIMKIT_TESTS)
  return()
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)
find_program(NIMKIT_GENRANG NAMES nauty-genrang genrang REQUIRED)
find_program(NIMKIT_LISTG NAMES nauty-listg listg REQUIRED)
find_program(NIMKIT_MONA mona)
find_program(NIMKIT_PYTHON python3 REQUIRED)

file(GLOB tests CONFIGURE_DEPENDS */*_test.cpp)
add_executable(nimkit_tests ${tests} support/main.cpp support/command.cpp support/minimax.cpp
               support/plain_sequences.cpp support/random_rules.cpp support/written_quotient.cpp)
nimkit_compile_together(nimkit_tests ${tests})
nimkit_precompile(nimkit_tests PRIVATE <algorithm> <chrono> <functional> <map> <memory> <set> <variant>
                  <boost/multiprecision/cpp_int.hpp> <boost/unordered/unordered_flat_map.hpp>
                  <boost/json.hpp> <filesystem> <gmock/gmock.h> <rapidcheck.h>)
target_link_libraries(nimkit_tests PRIVATE
  nimkit_test_support nimkit::games nimkit::cli nimkit_contest Boost::graph Boost::json GTest::gmock rapidcheck)
# The tests' own code is light, and compiles far faster unoptimised and without the checks for undefined behaviour.
target_compile_options(nimkit_tests PRIVATE -O0 -fno-sanitize=undefined)
set_source_files_properties(support/minimax.cpp support/plain_sequences.cpp support/random_rules.cpp support/written_quotient.cpp
                            PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(rules/wide_test.cpp PROPERTIES COMPILE_OPTIONS -std=gnu++20 SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(nimkit_tests PRIVATE
  NIMKIT_COMPILER="${CMAKE_CXX_COMPILER}" NIMKIT_BINARY_DIR="${PROJECT_BINARY_DIR}"
  NAUTY_GENRANG="${NIMKIT_GENRANG}" NAUTY_LISTG="${NIMKIT_LISTG}" MONA="${NIMKIT_MONA}"
  NIMKIT_PYTHON="${NIMKIT_PYTHON}")
add_subdirectory(docs)
add_dependencies(nimkit_tests submission nimkit_tutorial)
gtest_discover_tests(nimkit_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

add_executable(nimkit_thread_tests threads/threads.cpp "${PROJECT_SOURCE_DIR}/games/octal.cpp"
               "${PROJECT_SOURCE_DIR}/games/cram/grid.cpp" "${PROJECT_SOURCE_DIR}/games/cram/lanes.cpp")
target_link_libraries(nimkit_thread_tests PRIVATE nimkit::core GTest::gtest_main)
add_test(NAME Threads COMMAND nimkit_thread_tests)

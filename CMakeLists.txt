cmake_minimum_required(VERSION 3.25)
file(STRINGS framework/nimkit/version.hpp version REGEX "^#define NIMKIT_VERSION_")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version . version)
if(SKBUILD)
  include(framework/python/require_packages.cmake)
endif()
project(nimkit VERSION ${version} DESCRIPTION "A framework for impartial combinatorial games" LANGUAGES CXX)

option(NIMKIT_TESTS "Build the tests" OFF)
option(NIMKIT_BENCHMARKS "Build the benchmarks" OFF)
option(NIMKIT_MPI "Build nimkit-mpi, which runs a survey across machines" OFF)
option(NIMKIT_HIGHWAY "Use the vector kernels on x86-64, if the headers of Highway are found" ON)
option(NIMKIT_FUZZ "Link the fuzz targets with libFuzzer, rather than with a replay of their corpus" OFF)
option(NIMKIT_PYTHON_PACKAGE "Build the native module of the Python package; pip sets this" OFF)
set(NIMKIT_UNIT folder CACHE STRING "How much is compiled at once: a file, a folder or a whole target")
option(NIMKIT_WARNINGS_AS_ERRORS "Fail the build on a warning" "$ENV{NIMKIT_WARNINGS_AS_ERRORS}")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
# No source is a C++ module, and newer versions of CMake would scan each one to find that out.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${NIMKIT_WARNINGS_AS_ERRORS}>:-Werror>)

function(nimkit_add_library name)
  add_library(nimkit_${name} STATIC ${ARGN})
  add_library(nimkit::${name} ALIAS nimkit_${name})
  set_target_properties(nimkit_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  # g++ would otherwise not inline position-independent code, in case a shared library's function is replaced.
  target_compile_options(nimkit_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endfunction()

# Most of a file's time goes on headers, so each folder is compiled as one unit, with its subfolders.
# The price: file-local names must differ within a unit.
function(nimkit_compile_together target)
  if(NIMKIT_UNIT STREQUAL "file")
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  if(NIMKIT_UNIT STREQUAL "folder")
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  endif()
  foreach(source IN LISTS ARGN)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE relative)
    string(REGEX REPLACE "^(nimkit/)?([^/]+)/.*" "\\2" group "${relative}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

# Where a target has many units, the headers that they share are compiled once. The arguments are those of
# target_precompile_headers.
function(nimkit_precompile target)
  if(NOT NIMKIT_UNIT STREQUAL "target")
    target_precompile_headers(${target} ${ARGN})
    # Precompiling loses the pragmas that silence false warnings of g++ in Boost.Container.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds -Wno-stringop-overread>)
    # Collecting its garbage less often makes g++ about a tenth faster on the larger units.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
  endif()
endfunction()

if(SKBUILD)
  nimkit_require_libraries()
endif()
if(EMSCRIPTEN)
  include(examples/playground/engine/dependencies.cmake)
else()
  include(framework/dependencies.cmake)
endif()
add_subdirectory(framework)
add_subdirectory(games)
if(NIMKIT_PYTHON_PACKAGE)
  add_subdirectory(framework/python)
endif()

if(EMSCRIPTEN)
  add_subdirectory(examples/playground/engine)
elseif(SKBUILD)
  # The Python package holds only the native module.
elseif(PROJECT_IS_TOP_LEVEL)
  include(framework/install.cmake)
  add_subdirectory(examples)
  if(NIMKIT_TESTS)
    enable_testing()
  endif()
  add_subdirectory(tests)
else()
  # A project that fetches nimkit builds only what it links.
  set_target_properties(nimkit nimkit_requests nimkit_cli nimkit_games PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

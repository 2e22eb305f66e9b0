# pip cannot install what the C++ needs, so its user is told in one message what is missing, and what to install.
function(nimkit_refuse_without missing)
  message(FATAL_ERROR
    "nimkit cannot be built, as these are missing or too old: ${missing}.\n"
    "On Debian 13 or Ubuntu 24.04, install everything with:\n"
    "  apt-get install g++ libboost-dev libboost-container-dev libboost-json-dev libboost-graph-dev libcli11-dev libfmt-dev liblua5.4-dev libhwy-dev python3-dev\n"
    "On Debian 12, put 1.81 before each Boost package's -dev, as in libboost-json1.81-dev. "
    "Elsewhere, or without root, use the conda environment in environment.yml. docs/building.md says more.")
endfunction()

# Call this after project(), which needs the compiler that is looked for below.
function(nimkit_require_libraries)
  # As find_package(nimkit) does, this looks for the libraries without requiring them.
  set(CMAKE_FIND_PACKAGE_NAME nimkit)
  include("${PROJECT_SOURCE_DIR}/framework/dependencies.cmake")
  find_package(CLI11 2.1 QUIET)
  find_package(Python 3.11 QUIET COMPONENTS Interpreter Development.Module)

  set(missing "")
  foreach(target IN ITEMS Boost::json Boost::graph fmt::fmt nimkit::lua CLI11::CLI11 Python::Module)
    if(NOT TARGET ${target})
      list(APPEND missing ${target})
    endif()
  endforeach()
  if(missing)
    list(JOIN missing ", " missing)
    nimkit_refuse_without("${missing}")
  endif()
endfunction()

find_program(nimkit_compiler NAMES $ENV{CXX} c++ g++ clang++ NO_CACHE)
if(NOT nimkit_compiler)
  nimkit_refuse_without("a C++ compiler")
endif()

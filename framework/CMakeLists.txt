# This folder is the include root, so headers are <nimkit/FOLDER/FILE> here as after installation.
function(nimkit_add_layers name)
  list(TRANSFORM ARGN REPLACE ".+" "nimkit/\\0/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  nimkit_add_library(${name} ${sources})
  nimkit_compile_together(nimkit_${name} ${sources})
  target_link_libraries(nimkit_${name} PRIVATE fmt::fmt)
endfunction()

nimkit_add_layers(core budget text theory symbolic synthesis nimbers arena prove engines solver notation lua registry study verify)
nimkit_precompile(nimkit_core PRIVATE <fmt/format.h> <map> <set> <nimkit/game.hpp> <nimkit/registry/situation.hpp>)
# The solver inlines all that it can see of a game's moves, which for these two takes the compiler for ever.
set_source_files_properties(nimkit/engines/whole/whole_game.cpp nimkit/registry/rule_game.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Highway compiles this one several times over. Only its headers are used, and only for x86-64.
set_source_files_properties(nimkit/engines/sequences/kernels/vector.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            SKIP_PRECOMPILE_HEADERS ON)
if(NIMKIT_HIGHWAY AND NOT EMSCRIPTEN)
  find_path(NIMKIT_HIGHWAY_INCLUDE_DIR hwy/highway.h)
  if(NIMKIT_HIGHWAY_INCLUDE_DIR)
    target_include_directories(nimkit_core SYSTEM PRIVATE "${NIMKIT_HIGHWAY_INCLUDE_DIR}")
    set_source_files_properties(nimkit/engines/sequences/kernels/vector.cpp PROPERTIES COMPILE_DEFINITIONS NIMKIT_HAS_HIGHWAY)
  else()
    message(STATUS "Highway was not found, so sequences use the portable kernels")
  endif()
endif()
target_compile_features(nimkit_core PUBLIC cxx_std_20)
target_include_directories(nimkit_core PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_link_libraries(nimkit_core PUBLIC Boost::headers Boost::container PRIVATE nimkit::lua Threads::Threads)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS nimkit/lua/sandbox.lua)
file(READ nimkit/lua/sandbox.lua sandbox)
configure_file(nimkit/lua/sandbox.cpp.in sandbox.cpp @ONLY)
target_sources(nimkit_core PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/sandbox.cpp")

nimkit_add_layers(requests export teaching storage service)
target_link_libraries(nimkit_requests PUBLIC nimkit::core PRIVATE Boost::json)

nimkit_precompile(nimkit_requests REUSE_FROM nimkit_core)

if(EMSCRIPTEN)
  return()
endif()
find_package(CLI11 2.1 REQUIRED)
nimkit_add_layers(cli cli)
target_link_libraries(nimkit_cli PUBLIC nimkit::requests PRIVATE Boost::json "$<BUILD_INTERFACE:CLI11::CLI11>")
target_compile_definitions(nimkit_cli PRIVATE NIMKIT_VERSION="${PROJECT_VERSION}")
nimkit_precompile(nimkit_cli REUSE_FROM nimkit_core)

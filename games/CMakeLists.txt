# Each NAME.cpp here is a module that defines register_NAME. A folder holds a module's other files.
file(GLOB modules CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(REMOVE_ITEM modules main.cpp)
file(GLOB helpers CONFIGURE_DEPENDS */*.cpp)

# The calls are generated because a static library would drop a module that only registered itself.
foreach(module IN LISTS modules)
  cmake_path(GET module STEM name)
  string(MAKE_C_IDENTIFIER "register_${name}" function)
  string(APPEND declarations "void ${function}(nimkit::Registry& games);  // NOLINT(readability-redundant-declaration)\n")
  string(APPEND calls "  ${function}(games);\n")
endforeach()

file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/lua/*.lua")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${examples})
foreach(example IN LISTS examples)
  cmake_path(GET example STEM name)
  file(READ "${example}" source)
  string(APPEND calls "  games.add_example(\"${name}\", R\"lua(${source})lua\");\n")
endforeach()
configure_file(catalogue.cpp.in catalogue.cpp @ONLY)

nimkit_add_library(games ${modules} ${helpers} "${CMAKE_CURRENT_BINARY_DIR}/catalogue.cpp")
nimkit_compile_together(nimkit_games ${helpers})
# A module is compiled alone, so that editing it is quick. These small ones share a unit, which halves their time.
set(small_modules all_but coins epstein euclid fibonacci grundys_game hackenbush lasker mock_turtles moore nim octal
                  ruler staircase subtract token whinihan wythoff)
list(TRANSFORM small_modules APPEND .cpp)
set_source_files_properties(${small_modules} PROPERTIES UNITY_GROUP small_modules)
target_link_libraries(nimkit_games PUBLIC nimkit::core PRIVATE Boost::graph fmt::fmt)
nimkit_precompile(nimkit_games REUSE_FROM nimkit_core)
# Highway compiles this one several times over, and finds it again through the include path.
set_source_files_properties(cram/lanes.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
if(NIMKIT_HIGHWAY AND NIMKIT_HIGHWAY_INCLUDE_DIR AND NOT EMSCRIPTEN)
  target_include_directories(nimkit_games SYSTEM PRIVATE "${NIMKIT_HIGHWAY_INCLUDE_DIR}")
  set_source_files_properties(cram/lanes.cpp PROPERTIES COMPILE_DEFINITIONS NIMKIT_HAS_HIGHWAY
                              INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}")
endif()

if(EMSCRIPTEN)
  return()
endif()
add_executable(nimkit main.cpp)
target_link_libraries(nimkit PRIVATE nimkit::games nimkit::cli)
add_custom_command(TARGET nimkit POST_BUILD COMMAND nimkit --man > "${PROJECT_BINARY_DIR}/nimkit.1"
                   BYPRODUCTS "${PROJECT_BINARY_DIR}/nimkit.1" VERBATIM)

# What the libraries link under Emscripten, which can use the system's headers but none of its binaries.
enable_language(C)
add_compile_options(-fexceptions)

# Only these folders are shown to the compiler: the rest of /usr/include is for the host.
set(headers "${PROJECT_BINARY_DIR}/host-headers")
file(MAKE_DIRECTORY "${headers}")
foreach(library boost fmt)
  file(CREATE_LINK "/usr/include/${library}" "${headers}/${library}" SYMBOLIC)
endforeach()
foreach(target Boost::headers Boost::container Boost::graph fmt::fmt Threads::Threads)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${headers}")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

file(CONFIGURE OUTPUT boost_json.cpp CONTENT "#include <boost/json/src.hpp>\n")
add_library(boost_json STATIC "${PROJECT_BINARY_DIR}/boost_json.cpp")
target_link_libraries(boost_json PUBLIC Boost::headers)
target_compile_features(boost_json PUBLIC cxx_std_20)
add_library(Boost::json ALIAS boost_json)

set(NIMKIT_LUA_SOURCE "${PROJECT_BINARY_DIR}/lua/src" CACHE PATH "The src folder of Lua 5.4")
file(GLOB lua_sources "${NIMKIT_LUA_SOURCE}/*.c")
# The sandbox opens none of these, and the page has no use for the two programs.
list(FILTER lua_sources EXCLUDE REGEX "/(lua|luac|linit|liolib|loslib|loadlib|ldblib|lcorolib)\\.c$")
add_library(lua STATIC ${lua_sources})
target_compile_options(lua PRIVATE -w -fno-exceptions)
target_include_directories(lua SYSTEM PUBLIC "${NIMKIT_LUA_SOURCE}")
add_library(nimkit::lua ALIAS lua)

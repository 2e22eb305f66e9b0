# What the libraries link. Both the build and the installed package read this.

# A compiler from conda cannot use the system's libraries, so its own environment is searched first.
string(REGEX REPLACE "/bin/[^/]*$" "" nimkit_compilers_prefix "${CMAKE_CXX_COMPILER}")
if(EXISTS "${nimkit_compilers_prefix}/conda-meta")
  list(APPEND CMAKE_PREFIX_PATH "${nimkit_compilers_prefix}")
endif()

block(SCOPE_FOR VARIABLES)
  set(need REQUIRED)
  if(CMAKE_FIND_PACKAGE_NAME STREQUAL "nimkit" AND NOT nimkit_FIND_REQUIRED)
    set(need "")
  endif()

  # nimkit's own command is linked statically where possible: it starts sooner, and calls into Lua cost less.
  # Anything else may be a shared library, which cannot hold Debian's static Boost or Lua.
  set(prefers_static OFF)
  if(CMAKE_PROJECT_NAME STREQUAL "nimkit" AND NOT NIMKIT_PYTHON_PACKAGE)
    set(prefers_static ON)
  endif()
  if(prefers_static AND NOT DEFINED Boost_USE_STATIC_LIBS)
    set(Boost_USE_STATIC_LIBS ON)
    find_package(Boost 1.81 QUIET CONFIG COMPONENTS container graph json)
    if(NOT TARGET Boost::json)
      set(Boost_USE_STATIC_LIBS OFF)
    endif()
  endif()
  find_package(Boost 1.81 QUIET ${need} CONFIG COMPONENTS container graph json)
  find_package(fmt 9 QUIET ${need})
  find_package(Threads QUIET ${need})

  if(prefers_static)
    list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
  endif()
  find_path(NIMKIT_LUA_INCLUDE_DIR lua.hpp PATH_SUFFIXES lua5.4 lua54 lua ${need})
  find_library(NIMKIT_LUA_LIBRARY NAMES lua5.4 lua54 lua NAMES_PER_DIR ${need})
  if(NIMKIT_LUA_LIBRARY AND NIMKIT_LUA_INCLUDE_DIR AND NOT TARGET nimkit::lua)
    # Rules files are written in Lua 5.4, and each other version is another language.
    file(STRINGS "${NIMKIT_LUA_INCLUDE_DIR}/lua.h" version REGEX "define LUA_VERSION_M(AJ|IN)OR(_N)?[ \t]+\"?[0-9]")
    list(TRANSFORM version REPLACE "[^0-9]" "")
    list(JOIN version . version)
    if(version STREQUAL "5.4")
      add_library(nimkit::lua INTERFACE IMPORTED GLOBAL)
      target_include_directories(nimkit::lua INTERFACE "${NIMKIT_LUA_INCLUDE_DIR}")
      target_link_libraries(nimkit::lua INTERFACE "${NIMKIT_LUA_LIBRARY}" ${CMAKE_DL_LIBS})
    elseif(need)
      message(FATAL_ERROR "nimkit needs Lua 5.4, but ${NIMKIT_LUA_INCLUDE_DIR} holds Lua ${version}. Install Lua 5.4, "
                          "or name it with -DNIMKIT_LUA_INCLUDE_DIR=FOLDER -DNIMKIT_LUA_LIBRARY=FILE.")
    endif()
  endif()
endblock()

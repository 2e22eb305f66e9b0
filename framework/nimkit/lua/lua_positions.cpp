// The conversions, with errors that name the likely slip in the rules and its fix.
#include "nimkit/lua/lua_positions.hpp"

namespace nimkit::detail {
namespace {

/// Replaces one of `math`'s rounding functions. The original function is its upvalue.
int round_if_exact(lua_State* lua) {
  if (lua_type(lua, 1) == LUA_TNUMBER && lua_isinteger(lua, 1) == 0 &&
      std::abs(lua_tonumber(lua, 1)) >= LuaState::of(lua).first_doubtful_float)
    refuse_float(lua, 1);
  return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void refuse_hole(lua_State* lua, const char* who) {
  luaL_error(lua, "%s a list with a hole; give it a number at every index from 1 to the last", who);
}

}  // namespace

void push_position(lua_State* lua, Heap heap) { lua_pushinteger(lua, heap); }

void push_position(lua_State* lua, const HeapList& list) {
  lua_createtable(lua, static_cast<int>(list.size()), 0);
  lua_Integer index = 0;
  for (const Heap entry : list) {
    lua_pushinteger(lua, entry);
    lua_rawseti(lua, -2, ++index);
  }
}

void push_position(lua_State* lua, const std::string& text) {
  lua_pushlstring(lua, text.data(), text.size());
}

void refuse_float(lua_State* lua, int index) {
  if (lua_type(lua, index) != LUA_TNUMBER || lua_isinteger(lua, index) != 0 ||
      lua_tonumber(lua, index) >= 0x1p63)
    return;
  luaL_error(lua, "a float cannot hold every number this large; write 1 << k for 2^k, and divide with //");
}

void guard_rounding(lua_State* lua) {
  lua_getglobal(lua, LUA_MATHLIBNAME);
  for (const char* const name : {"floor", "ceil", "tointeger", "modf"}) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, round_if_exact, 1);
    lua_setfield(lua, -2, name);
  }
  lua_pop(lua, 1);
}

bool read_position(lua_State* lua, int index, const char* who, Heap& heap) {
  if (lua_isnil(lua, index))
    luaL_error(lua, "%s nil; look for a misspelt variable or a missing argument", who);
  if (lua_type(lua, index) != LUA_TNUMBER) {
    luaL_error(lua,
               "%s a %s where a whole number belongs; for lists or text, set position = \"list\" or \"text\"",
               who, luaL_typename(lua, index));
  }
  int is_whole = 0;
  heap = lua_tointegerx(lua, index, &is_whole);
  if (is_whole != 0 && heap >= first_inexact_float) refuse_float(lua, index);
  if (is_whole != 0) return true;
  const lua_Number number = lua_tonumber(lua, index);
  if (number >= static_cast<lua_Number>(largest_heap)) return false;
  luaL_error(lua, "%s %f, which is not a whole number; divide with //", who, number);
  return false;
}

bool read_position(lua_State* lua, int index, const char* who, HeapList& list) {
  if (!lua_istable(lua, index)) {
    luaL_error(lua, "%s a %s, but a position is a list, such as {3, 5}", who, luaL_typename(lua, index));
  }
  const lua_Unsigned length = lua_rawlen(lua, index);
  LuaState& state = LuaState::of(lua);
  state.guard(lua, [&] {
    state.meter().require_room(length, sizeof(Heap));
    list.resize(length);
  });
  // Lua's length operator may stop at any hole in a table, so check every key instead of trusting the length.
  const int table = lua_absindex(lua, index);
  bool fits = true;
  lua_Unsigned entries = 0;
  for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
    if (lua_type(lua, -2) != LUA_TNUMBER && length > 0) continue;  // Skips the `n` of table.pack.
    const lua_Integer key = lua_isinteger(lua, -2) != 0 ? lua_tointeger(lua, -2) : 0;
    if (key < 1)
      luaL_error(lua, "%s a table with the index %s; a list is numbered from 1", who,
                 luaL_tolstring(lua, -2, nullptr));
    if (lua_type(lua, -1) != LUA_TNUMBER)
      luaL_error(lua, "%s a list that holds a %s; lists hold whole numbers", who, luaL_typename(lua, -1));
    if (static_cast<lua_Unsigned>(key) > length) refuse_hole(lua, who);
    fits = read_position(lua, -1, who, list[key - 1]) && fits;
    ++entries;
  }
  if (entries < length) refuse_hole(lua, who);
  return fits;
}

bool read_position(lua_State* lua, int index, const char* who, std::string& text) {
  if (lua_type(lua, index) != LUA_TSTRING)
    luaL_error(lua, "%s a %s, but a position is text%s", who, luaL_typename(lua, index),
               index > 1 ? "; gsub also returns a count, which brackets drop: move((s:gsub(...)))" : "");
  std::size_t length = 0;
  const char* const characters = lua_tolstring(lua, index, &length);
  LuaState::of(lua).guard(lua, [&] { text.assign(characters, length); });
  return true;
}

std::size_t list_length(lua_State* lua, const char* who) {
  if (!lua_istable(lua, -1)) luaL_error(lua, "%s a %s, but must return a list", who, luaL_typename(lua, -1));
  const std::size_t length = lua_rawlen(lua, -1);
  std::size_t entries = 0;
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) ++entries;
  if (entries != length) luaL_error(lua, "%s a table that is not numbered 1, 2, 3, ...", who);
  return length;
}

}  // namespace nimkit::detail

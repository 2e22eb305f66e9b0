// Converts positions between C++ and Lua, and refuses floats that may have been rounded. The functions that
// take a `lua_State` may raise Lua errors, so call them only inside LuaState::protect.
#pragma once

#include <cmath>
#include <string>

#include "nimkit/lua/lua_state.hpp"
#include "nimkit/rules/positions.hpp"

namespace nimkit::detail {

void push_position(lua_State* lua, Heap heap);
void push_position(lua_State* lua, const HeapList& list);
void push_position(lua_State* lua, const std::string& text);

/// Each reads the Lua value at `index`. It returns false if a number is too large for a Heap, and raises a
/// Lua error for a value of the wrong kind. `who` is the start of that error, such as "move was given".
bool read_position(lua_State* lua, int index, const char* who, Heap& heap);
bool read_position(lua_State* lua, int index, const char* who, HeapList& list);
bool read_position(lua_State* lua, int index, const char* who, std::string& text);

/// The length of the value on top of the stack. Raises a Lua error unless its keys are just 1, 2, 3, ...
std::size_t list_length(lua_State* lua, const char* who);

/// From here up, a float cannot hold every integer. That matters because Lua's `^` and `/` always give
/// floats.
inline constexpr Heap first_inexact_float = Heap{1} << 53;

/// Raises a Lua error if the value is a float. A float of 2^63 or more passes, for the caller to treat as too
/// large for a heap.
void refuse_float(lua_State* lua, int index);

/// Wraps `math.floor`, `ceil`, `tointeger` and `modf` so that they refuse floats from
/// LuaState::first_doubtful_float up.
void guard_rounding(lua_State* lua);

/// The value for LuaState::first_doubtful_float while Lua works on this position.
/// - From a position of 2^53 up, even a smaller float such as `n / 3` may be rounded. Floats below 2^32 are
///   still allowed, so that square roots and logarithms work.
/// - From 2^26 up, a product of heaps may pass 2^53 and be rounded.
/// - Below that, even a heap's square is exact, so a large float is probably a constant such as 1e18.
double first_doubtful_float(const auto& position) {
  if (magnitude(position) >= first_inexact_float) return 0x1p32;
  return magnitude(position) >= Heap{1} << 26 ? 0x1p53 : HUGE_VAL;
}

}  // namespace nimkit::detail

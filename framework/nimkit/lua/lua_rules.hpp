// Adapts the functions of a loaded Lua rules file to the C++ concepts, so that every engine can solve a Lua
// game as it does a built-in one.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "nimkit/lua/lua_positions.hpp"
#include "nimkit/notation/notation.hpp"
#include "nimkit/rules/compound.hpp"

namespace nimkit::detail {

/// A reference to one of the file's functions in Lua's registry, with the line at which it is defined.
struct LuaFunction {
  int reference = LUA_NOREF;
  int line = 0;

  explicit operator bool() const { return reference != LUA_NOREF; }
};

struct LuaScript {
  std::shared_ptr<LuaState> state;
  LuaFunction moves{};
  LuaFunction canonical{};
  LuaFunction over{};
  LuaFunction split{};
  LuaFunction legal{};
  /// Whether the file reads parameters but was given none. Errors about nil then suggest giving some.
  bool lacks_parameters = false;
};

/// Receives the calls of Lua's `move`. It hides the position type, so that one C function serves all games.
struct MoveHandler {
  void (*take)(lua_State* lua, MoveHandler& self);
};

/// Whether `part` has overflowed, or is about to. Lua's integers wrap silently, so this is a heuristic;
/// docs/lua.md states its limits. While the numbers in `from` are below 2^31 even their squares fit, so a
/// small negative result is a mistake in the rules. Any other negative result is taken to have wrapped. A
/// number is also too large if growing by the same factor again would pass 2^64, since it could then wrap
/// to a positive heap that looks valid.
inline bool has_outgrown(lua_State* lua, std::span<const Heap> from, std::span<const Heap> part) {
  constexpr Heap large = Heap{1} << 31;
  Heap before = 0;
  for (const Heap number : from) before = std::max(before, number);
  for (const Heap number : part) {
    if (number < 0 && before < large && number > -large) {
      luaL_error(lua, "move was given %I; a heap cannot be negative", static_cast<lua_Integer>(number));
    }
    if (number < 0) return true;
    if (before < large || number <= before) continue;
    if (static_cast<double>(number) / static_cast<double>(before) * static_cast<double>(number) > 0x1p64)
      return true;
  }
  return false;
}

/// The heaps in a position, for `has_outgrown`. Text has none.
inline std::span<const Heap> heaps_within(const Heap& heap) { return {&heap, 1}; }
inline std::span<const Heap> heaps_within(const HeapList& list) { return {list.data(), list.size()}; }
inline std::span<const Heap> heaps_within(const std::string& /*text*/) { return {}; }

template <class State>
class LuaRules {
 public:
  using Position = State;

  explicit LuaRules(LuaScript script) : script_(std::move(script)) {}

  void moves(const Position& position, auto&& leave) const {
    Receiver<decltype(leave)> receiver{{&Receiver<decltype(leave)>::receive}, leave, position};
    call(script_.moves, &receiver, "moves", &position, [&](lua_State* lua) {
      push_position(lua, position);
      lua_call(lua, 1, 1);
      if (lua_toboolean(lua, 1) != 0 && (!receiver.was_called || !lua_isboolean(lua, 1)))
        luaL_error(lua, "moves returned a value; call move(p) for each option instead");
      receiver.pass_on_batch(lua);
    });
    if (receiver.met_too_large) leave.too_large();
  }

  [[nodiscard]] Position canonical(const Position& position) const {
    return script_.canonical ? call_canonical(position) : position;
  }

  [[nodiscard]] std::optional<std::vector<Position>> nimkit_split(const Position& position) const {
    if (!script_.split) return std::nullopt;
    std::vector<Position> parts;
    call(script_.split, nullptr, "nimkit_split", &position, [&](lua_State* lua) {
      push_position(lua, position);
      lua_call(lua, 1, 1);
      const std::size_t count = list_length(lua, "nimkit_split returned");
      LuaState::of(lua).guard(lua, [&] { parts.resize(count); });
      for (std::size_t i = 0; i < count; ++i) {
        lua_rawgeti(lua, 1, static_cast<lua_Integer>(i) + 1);
        read_valid_position(lua, 2, "a part from nimkit_split is", parts[i]);
        lua_pop(lua, 1);
      }
    });
    return parts;
  }

  [[nodiscard]] bool nimkit_legal(const Position& position) const {
    bool is_legal = true;
    if (!script_.legal) return is_legal;
    call(script_.legal, nullptr, "nimkit_legal", &position, [&](lua_State* lua) {
      push_position(lua, position);
      lua_call(lua, 1, 1);
      if (!lua_isboolean(lua, 1)) luaL_error(lua, "nimkit_legal must return true or false");
      is_legal = lua_toboolean(lua, 1) != 0;
    });
    return is_legal;
  }

  /// The file's `over` as a termination rule.
  struct Rule;

 private:
  static void read_valid_position(lua_State* lua, int index, const char* who, Position& position) {
    bool is_valid = read_position(lua, index, who, position);
    if constexpr (std::same_as<Position, Heap>) is_valid = is_valid && position >= 0;
    if (!is_valid) luaL_error(lua, "%s a number that no heap holds", who);
  }

  [[gnu::noinline]] Position call_canonical(const Position& position) const {
    Position form = position;
    call(script_.canonical, nullptr, "canonical", &position, [&](lua_State* lua) {
      push_position(lua, position);
      lua_call(lua, 1, 1);
      read_valid_position(lua, 1, "canonical returned", form);
    });
    return form;
  }

  /// Passes the options of one call of the file's `moves` on to `leave`.
  template <class Leave>
  struct Receiver : MoveHandler {
    Leave leave;
    const Position& from;
    std::vector<Position> parts{};
    bool was_called = false;
    bool met_too_large = false;
    static constexpr Heap no_heap = -1;
    std::array<HeapPair, 32> batch{};
    std::size_t batched = 0;

    static void receive(lua_State* lua, MoveHandler& handler) {
      auto& self = static_cast<Receiver&>(handler);
      const int count = lua_gettop(lua);
      self.was_called = true;
      if constexpr (std::same_as<Position, Heap>) {
        if (self.receive_smaller_heaps(lua, count)) return;
      }
      self.receive_any(lua, count);
    }

    /// The fast path: nearly every move of a heap game leaves one or two heaps that are no larger than the
    /// first. Such heaps need no check for overflow, and go to `leave` in batches. Returns false for any
    /// other move.
    bool receive_smaller_heaps(lua_State* lua, int count) {
      if (count < 1 || count > 2 || from >= first_inexact_float) return false;
      HeapPair& heaps = batch[batched];
      heaps[1] = no_heap;
      for (int i = 0; i < count; ++i) {
        int is_whole = 0;
        heaps[i] = lua_tointegerx(lua, i + 1, &is_whole);
        if (is_whole == 0 || heaps[i] < 0 || heaps[i] > from) return false;
      }
      if (++batched == batch.size()) pass_on_batch(lua);
      return true;
    }

    [[gnu::noinline, gnu::flatten]] void pass_on_batch([[maybe_unused]] lua_State* lua) {
      if constexpr (std::same_as<Position, Heap>) {
        LuaState::of(lua).guard(lua, [&] {
          for (const HeapPair& heaps : std::span(batch).first(std::exchange(batched, 0))) {
            heaps[1] == no_heap ? leave(heaps[0]) : leave.parts(heaps);
          }
        });
      }
    }

    [[gnu::noinline]] void receive_any(lua_State* lua, int count) {
      pass_on_batch(lua);
      LuaState& state = LuaState::of(lua);
      if (parts.size() != static_cast<std::size_t>(count)) state.guard(lua, [&] { parts.resize(count); });
      for (int i = 0; i < count; ++i) {
        if (magnitude(from) >= first_inexact_float) refuse_float(lua, i + 1);
        if (!read_position(lua, i + 1, "move was given", parts[i]) ||
            has_outgrown(lua, heaps_within(from), heaps_within(parts[i]))) {
          met_too_large = true;
          return;
        }
      }
      state.guard(lua, [&] { count == 1 ? leave(parts.front()) : leave.parts(parts); });
    }
  };

  /// Pushes `function` on Lua's stack and runs `work`, which calls it. Any error gains the file and line, and
  /// the call in which it arose, as in "(in moves of '5')".
  void call(LuaFunction function, MoveHandler* handler, const char* name, const Position* argument,
            auto work) const {
    LuaState& state = *script_.state;
    struct Restore {
      LuaState& state;
      MoveHandler* handler;
      double doubtful;
      ~Restore() {
        state.move_handler = handler;
        state.first_doubtful_float = doubtful;
      }
    } const restore{state, std::exchange(state.move_handler, handler), state.first_doubtful_float};
    state.first_doubtful_float = argument != nullptr ? first_doubtful_float(*argument) : HUGE_VAL;
    try {
      state.protect([&](lua_State* lua) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, function.reference);
        work(lua);
      });
    } catch (const RulesError& error) {
      std::string message = error.what();
      if (message.find(".lua:") == std::string::npos)
        message = state.file() + ":" + std::to_string(function.line) + ": " + message;
      if (argument != nullptr)
        message += std::string(" (in ") + name + " of " + quote(Notation<Position>::write(*argument)) + ")";
      if (script_.lacks_parameters && message.find("nil") != std::string::npos)
        message += "; if it needs parameters, put them after a colon, as in '" + state.file() + ":2,5'";
      throw RulesError(message);
    }
  }

  LuaScript script_;
};

template <class State>
struct LuaRules<State>::Rule {
  LuaRules rules;
  bool ignores_order;

  [[nodiscard]] std::optional<Outcome> over(std::span<const Standing<State>> components) const {
    std::optional<Outcome> verdict;
    rules.call(rules.script_.over, nullptr, "over", nullptr, [&](lua_State* lua) {
      lua_createtable(lua, static_cast<int>(components.size()), 0);
      lua_createtable(lua, static_cast<int>(components.size()), 0);
      lua_Integer index = 0;
      for (const auto& [position, ended] : components) {
        push_position(lua, position);
        lua_rawseti(lua, -3, ++index);
        lua_pushboolean(lua, ended ? 1 : 0);
        lua_rawseti(lua, -2, index);
      }
      lua_call(lua, 2, 1);
      if (lua_toboolean(lua, 1) == 0) return;
      const std::string_view text = lua_type(lua, 1) == LUA_TSTRING ? lua_tostring(lua, 1) : "";
      if (text != "N" && text != "P") luaL_error(lua, R"(over must return nil, "N" or "P")");
      verdict = text == "N" ? Outcome::win : Outcome::loss;
    });
    return verdict;
  }
};

}  // namespace nimkit::detail

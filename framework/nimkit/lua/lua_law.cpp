// Loads a law file, and checks that each result of the law is an exact whole number or an outcome.
#include "nimkit/lua/lua_law.hpp"

#include <fmt/format.h>

#include "nimkit/lua/lua_positions.hpp"
#include "nimkit/lua/lua_source.hpp"
#include "nimkit/rules/errors.hpp"
#include "nimkit/text/line_reader.hpp"
#include "nimkit/text/numbers.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail {
namespace {

std::optional<Outcome> outcome_at_top(lua_State* lua) {
  for (const Outcome outcome : {Outcome::win, Outcome::loss, Outcome::draw}) {
    if (lua_type(lua, -1) == LUA_TSTRING && lua_tostring(lua, -1) == name(outcome)) return outcome;
  }
  return std::nullopt;
}

Heap number_at_top(lua_State* lua) {
  int is_whole = 0;
  const Heap number = lua_type(lua, -1) == LUA_TNUMBER ? lua_tointegerx(lua, -1, &is_whole) : 0;
  if (is_whole == 0 || number < 0) {
    luaL_error(lua, R"(law returned %s; it must return a whole number that is not negative, or "N" or "P")",
               luaL_tolstring(lua, -1, nullptr));
  }
  return number;
}

}  // namespace

LuaLaw::LuaLaw(const std::string& path, const std::shared_ptr<Meter>& meter)
    : LuaLaw(path, joined(read_lines(path, *meter), "\n"), meter) {}

LuaLaw::LuaLaw(const std::string& name, const std::string& text, const std::shared_ptr<Meter>& meter)
    : state_(std::make_shared<LuaState>(name, meter)) {
  const LuaSource source(*state_, text);

  std::optional<std::string> of;
  state_->protect([&](lua_State* lua) {
    state_->load(lua, source.text());
    lua_call(lua, 0, 0);
    if (lua_getglobal(lua, "law") != LUA_TFUNCTION)
      luaL_error(lua, "%s: defines no global function law; write function law(n) ... end", name.c_str());
    function_ = luaL_ref(lua, LUA_REGISTRYINDEX);
    if (lua_getglobal(lua, "heaps") != LUA_TNIL) {
      heaps_ = lua_tointeger(lua, -1);
      if (heaps_ < 1) luaL_error(lua, "%s: heaps must be a whole number above 0", name.c_str());
    }
    if (lua_getglobal(lua, "of") == LUA_TNIL) return;
    const char* const kind = luaL_tolstring(lua, -1, nullptr);
    state_->guard(lua, [&] { of = kind; });
  });
  try {
    if (of) of_ = static_cast<ValuationKind>(read_choice(*of, valuation_names()));
  } catch (const InputError& error) {
    throw RulesError(fmt::format("{}: of: {}", name, error.what()));
  }
}

bool is_only_a_law(const std::string& text) {
  try {
    LuaState state("law", std::make_shared<Meter>());
    const LuaSource source(state, text);
    return source.uses_global("law") && !source.uses_global("moves");
  } catch (const RulesError&) {
    return false;
  }
}

const std::string& LuaLaw::file() const { return state_->file(); }

Value LuaLaw::operator()(std::span<const Heap> heaps, bool as_list) const {
  const HeapList list(heaps.begin(), heaps.end());
  const bool needs_integers = magnitude(list) >= first_inexact_float;
  Value value = Value::undefined();
  try {
    state_->meter().spend(16);
    state_->first_doubtful_float = first_doubtful_float(list);
    state_->protect([&](lua_State* lua) {
      lua_rawgeti(lua, LUA_REGISTRYINDEX, function_);
      as_list ? push_position(lua, list) : push_position(lua, list.front());
      lua_call(lua, 1, 1);
      if (lua_isnil(lua, -1)) return;
      if (const std::optional<Outcome> outcome = outcome_at_top(lua)) {
        value = *outcome;
        return;
      }
      if (needs_integers) refuse_float(lua, lua_gettop(lua));
      const Heap number = number_at_top(lua);
      value = number;
    });
  } catch (const RulesError& error) {
    const bool has_place = std::string_view(error.what()).find(file()) != std::string_view::npos;
    throw RulesError(
        fmt::format("{}{} (in law of {})", has_place ? "" : file() + ": ", error.what(), write_heaps(heaps)));
  }
  return value;
}

}  // namespace nimkit::detail

// Compiles a claim into a Lua function, and turns the usual slips in one into errors that give the fix.
#include "nimkit/lua/lua_claim.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "nimkit/lua/lua_positions.hpp"
#include "nimkit/rules/errors.hpp"
#include "nimkit/rules/remedy.hpp"
#include "nimkit/text/numbers.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail {
namespace {

// Lua that turns the claim's text into a function of (value, outcome, heaps). A mistyped name or a heap index
// out of range would normally be nil, and make a comparison silently false. Here both are errors.
constexpr std::string_view claim_wrapper = R"lua(
local text, heap_names = ...
local count, position, index_of = 0, {}, {}
for name in heap_names:gmatch("[^, ]+") do
  count = count + 1
  index_of[name] = count
end
local usable = ("a claim can use %s or h, value and outcome"):format(heap_names == "" and "n" or heap_names)
local hints = {P = 'write "P" in quotes', N = 'write "N" in quotes', D = 'write "D" in quotes',
  n = "with several heaps, write h[1], h[2] and so on", xor = "XOR is written a ~ b",
  floor = "write a // b, or math.floor"}
setmetatable(position, {__index = function(_, i)
  error(("there is no h[%s]; the heaps are h[1] to h[%d]"):format(i, count), 0)
end})
local function next_item(list, i)
  if i < #list then return i + 1, list[i + 1] end
end
local names = setmetatable({h = position, ipairs = function(list) return next_item, list, 0 end}, {__index = function(_, name)
  if name == "value" or _G[name] ~= nil then return _G[name] end
  if index_of[name] then return position[index_of[name]] end
  error(("there is no name %s; %s"):format(name, hints[name] or usable), 0)
end})
local claim, problem = load("return " .. text, "=", "t", names)
if not claim then error(problem, 0) end
return function(value, outcome, heaps)
  count = #heaps
  table.move(heaps, 1, count, 1, position)
  names.n, names.value, names.outcome = count == 1 and heaps[1] or nil, value, outcome
  local result, more = claim()
  if more ~= nil then error("it is several expressions; join them with 'and'", 0) end
  if type(result) == "boolean" then return result end
  error(("it gives a %s, not true or false; compare with =="):format(type(result)), 0)
end
)lua";

/// Throws InputError for a string such as "p" or "win", which is meant as an outcome but would never equal
/// one.
void refuse_misspelt_outcomes(std::string_view text) {
  std::string plain = lower(text);
  std::replace(plain.begin(), plain.end(), '\'', '"');
  for (const std::string_view word : {"p", "n", "d", "w", "l", "win", "loss", "lose", "draw"}) {
    const std::string quoted = fmt::format("\"{}\"", word);
    for (std::size_t at = plain.find(quoted); at != std::string::npos; at = plain.find(quoted, at + 1)) {
      const std::string_view typed = text.substr(at + 1, word.size());
      if (typed != "P" && typed != "N" && typed != "D")
        throw InputError(quote(typed) + R"( is no outcome; write "N" for a win, "P" for a loss or "D")");
    }
  }
}

std::string with_example(const std::string& problem) {
  if (problem.find("; Lua writes") != std::string::npos) return problem;
  return problem + R"(; write one Lua expression, such as (outcome == "P") == (n % 3 == 0))";
}

/// Removes the line number from Lua's message, as a claim has only one line.
std::string without_line(std::string_view message) {
  const std::size_t end = message.rfind(": ", message.find_first_not_of("claim:0123456789 "));
  return std::string(end == std::string_view::npos ? message : message.substr(end + 2));
}

}  // namespace

LuaClaim::LuaClaim(const std::string& text, const std::shared_ptr<Meter>& meter,
                   const std::vector<std::string>& heap_names)
    : text_(text), state_(std::make_shared<LuaState>("claim", meter)) {
  if (trim(text).empty()) throw InputError(with_example("it is empty"));
  refuse_misspelt_outcomes(text);
  const std::string names = joined(heap_names, ", ");
  try {
    state_->protect([&](lua_State* lua) {
      state_->load(lua, claim_wrapper);
      push_position(lua, text);
      push_position(lua, names);
      lua_call(lua, 2, 1);
      function_ = luaL_ref(lua, LUA_REGISTRYINDEX);
    });
  } catch (const RulesError& error) {
    throw InputError(with_example(without_line(error.what())));
  }
}

bool LuaClaim::holds(std::span<const Heap> heaps, const Value& value, Outcome outcome) const {
  const std::optional<std::int64_t> number = value.number();
  const std::string text = number || value.is_undefined() ? "" : value.text();
  const HeapList list(heaps.begin(), heaps.end());
  state_->first_doubtful_float = first_doubtful_float(list);
  bool result = false;
  try {
    state_->protect([&](lua_State* lua) {
      lua_rawgeti(lua, LUA_REGISTRYINDEX, function_);
      if (number) {
        lua_pushinteger(lua, *number);
      } else {
        lua_pushstring(lua, text.empty() ? nullptr : text.c_str());
      }
      lua_pushlstring(lua, name(outcome).data(), name(outcome).size());
      push_position(lua, list);
      lua_call(lua, 3, 1);
      result = lua_toboolean(lua, -1) != 0;
    });
  } catch (const RulesError& error) {
    throw refusal(fmt::format("at {}: {}", write_heaps(heaps), without_line(error.what())),
                  {{Fix::blame, "claim"}});
  }
  return result;
}

}  // namespace nimkit::detail

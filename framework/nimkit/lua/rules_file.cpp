// Loads a rules file. Much of this catches slips in settings, which Lua would accept silently, so that the
// wrong game would be solved.
#include "nimkit/lua/rules_file.hpp"

#include <fmt/format.h>

#include <variant>

#include "nimkit/lua/lua_source.hpp"
#include "nimkit/rules/ranges.hpp"
#include "nimkit/text/line_reader.hpp"

namespace nimkit::detail {
namespace {

// Lua that runs the rules file while watching for reads of undefined globals. `misere = True` and `ends =
// first` read one and assign nil, so without this check they would be silently ignored.
constexpr std::string_view settings_watcher = R"lua(
local code, file = ...
local error, getmetatable, setmetatable, next, pcall, rawget, rawset, select, type =
  error, getmetatable, setmetatable, next, pcall, rawget, rawset, select, type
local find, sub = string.find, string.sub
local settings = {"position", "move_in", "ends", "misere", "look", "ignores_order"}
local globals, watcher, is_known, unknown = _G, {}, {}, {}
function watcher.__index(_, name)
  if type(name) ~= "string" or is_known[name] or not find(name, "^[%w_]+$") then return end
  is_known[name] = true
  unknown[#unknown + 1] = {word = name, place = select(2, pcall(error, "", 3))}
end
function watcher.__newindex(_, name, value)
  rawset(globals, name, value)
  is_known[name] = true
end
-- Whether the text gives the setting this word, and no branch before might have made the word a global.
local function is_given_bare(setting, word)
  word = "%f[%w_]" .. word .. "%f[^%w_]"
  local given = find(code, "%f[%w_]" .. setting .. "%f[^%w_][%w_, ]*%s*=%s*[%w_, '\"]-" .. word)
  local set = 0
  while given do
    set = find(code, word .. "%s*=[^=]", set + 1)
    if not set or set > given then return true end
    local before = sub(code, set > 7 and set - 7 or 1, set - 1)
    if not (find(before, "%f[%w_]for%s+$") or find(before, "%f[%w_]local%s+$")) then return false end
  end
end
setmetatable(globals, watcher)
file(select(3, ...))
if getmetatable(globals) == watcher then setmetatable(globals, nil) end
for _, read in next, unknown do
  for _, setting in next, settings do
    local are_unset = rawget(globals, setting) == nil and rawget(globals, read.word) == nil
    if are_unset and is_given_bare(setting, read.word) then
      error(read.place .. read.word ..
            " means nothing in Lua; write true or false in lower case, and words in quotes", 0)
    end
  end
end
)lua";

int move(lua_State* lua) {
  MoveHandler* const handler = LuaState::of(lua).move_handler;
  if (handler == nullptr) return luaL_error(lua, "move may be called only from the function moves");
  handler->take(lua, *handler);
  return 0;
}

/// Replaces the global `moves` in a file that never mentions `move`. There, a call `moves(p)` can only be a
/// slip for `move(p)`, and would otherwise recurse.
int refuse_call_of_moves(lua_State* lua) {
  return luaL_error(lua, "the file never calls move; write move(p), not moves(p), for each option");
}

/// Whether the variable may be a slip for the setting: its name is similar, and its value has a fitting type.
bool resembles(const LuaVariable& variable, const std::string& setting, int type) {
  const std::string name = lower(variable.name);
  if (name == setting && !variable.is_local) return true;
  const bool could_be_flag = variable.type != LUA_TTABLE && variable.type != LUA_TFUNCTION;
  if (type == LUA_TBOOLEAN ? !could_be_flag : variable.type != type) return false;
  // The first letters must match. A typo is seldom there, and a helper called `cover` is no slip for `over`.
  const bool is_mistyped = name[0] == setting[0] && edit_distance(name, setting) <= setting.size() / 3;
  return is_mistyped || (variable.type == LUA_TBOOLEAN && name.find(setting) != std::string::npos);
}

using Argument = std::variant<Heap, std::string>;

std::vector<Argument> arguments_of(const Parameters& parameters) {
  std::vector<Argument> arguments;
  refuse_cut_thousands(parameters.items());
  for (const std::string_view item : parameters.items()) {
    try {
      arguments.emplace_back(read_integer(item));
    } catch (const InputError&) {
      if (all_of(item, is_digit)) throw;
      arguments.emplace_back(std::string(item));
    }
  }
  return arguments;
}

}  // namespace

RulesFile::RulesFile(const std::string& path, const Parameters& parameters,
                     const std::shared_ptr<Meter>& meter)
    : lines_(read_lines(path, *meter)), state_(std::make_shared<LuaState>(path, meter)) {
  if (!lines_.empty() && lines_.front().starts_with('#')) lines_.front().clear();

  const LuaSource source(*state_, text());
  uses_move_ = source.uses_global("move");
  // Lua reads a local faster than a global. The declaration shares the file's first line, so that line
  // numbers in errors stay right.
  std::string program = "local move = move; " + source.text();
  // Appends a call that records the file's locals. That does not compile if the file ends in `return`, and
  // then its locals go unchecked.
  constexpr const char* last_statement = "\n;if nimkit_finish then nimkit_finish() end";
  if (state_->compiles(program + last_statement)) program += last_statement;

  const std::vector<Argument> arguments = arguments_of(parameters);
  const bool reads_parameters = source.reads_parameters();
  lacks_parameters_ = reads_parameters && arguments.empty();
  if (!arguments.empty() && !reads_parameters)
    throw InputError(path + " takes no parameters; remove them, or read them in the file with local k = ...");
  state_->protect([&](lua_State* lua) {
    lua_register(lua, "move", move);
    lua_register(lua, "nimkit_finish", remember_unused_locals);
    if (luaL_loadbufferx(lua, settings_watcher.data(), settings_watcher.size(), "=watcher", "t") != LUA_OK)
      lua_error(lua);
    push_position(lua, source.text());
    state_->load(lua, program);
    luaL_checkstack(lua, static_cast<int>(arguments.size()), "too many parameters");
    for (const Argument& argument : arguments)
      std::visit([lua](const auto& value) { push_position(lua, value); }, argument);
    lua_call(lua, static_cast<int>(arguments.size()) + 2, 0);
  });
  variables_ = variables_of(*state_);
  refuse_play();
}

LuaScript RulesFile::functions() const {
  LuaScript script{state_,           function("moves"),        function("canonical"),
                   function("over"), function("nimkit_split"), function("nimkit_legal"),
                   lacks_parameters_};
  if (!script.moves) {
    throw RulesError(state_->file() + ": defines no global function moves; write function moves(n) ... end");
  }
  if (!uses_move_) state_->protect([](lua_State* lua) { lua_register(lua, "moves", refuse_call_of_moves); });
  return script;
}

std::size_t RulesFile::choice(const char* name, const std::vector<std::string>& names) const {
  std::optional<std::string> text;
  with_global(name, LUA_TSTRING, [&](lua_State* lua) {
    const char* const characters = lua_tostring(lua, -1);
    state_->guard(lua, [&] { text = characters; });
  });
  try {
    return text ? read_choice(*text, names) : 0;
  } catch (const InputError& error) {
    throw RulesError(fmt::format("{}: {}: {}", place_of(name), name, error.what()));
  }
}

/// JSON and C++ select misère play through `play`, but a rules file writes `misere = true`. Refuse `play =
/// "misere"` instead of ignoring it.
void RulesFile::refuse_play() const {
  std::string play;
  state_->protect([&](lua_State* lua) {
    lua_pushglobaltable(lua);
    lua_pushliteral(lua, "play");
    if (lua_rawget(lua, -2) == LUA_TSTRING) state_->guard(lua, [&] { play = lua_tostring(lua, -1); });
  });
  if (lower(play).starts_with("mis")) throw RulesError(place_of("play") + ": write misere = true instead");
}

bool RulesFile::flag(const char* name) const {
  bool value = false;
  with_global(name, LUA_TBOOLEAN, [&](lua_State* lua) { value = lua_toboolean(lua, -1) != 0; });
  return value;
}

std::string RulesFile::rule() const {
  std::vector<std::string> sentences;
  for (const std::string& line : lines_) {
    if (sentences.empty() && (line.empty() || (line.starts_with("--") && line.ends_with(".lua")))) continue;
    if (!line.starts_with("--") || line.starts_with("--  ") || line.starts_with("--[") || trim(line) == "--")
      break;
    sentences.emplace_back(trim(std::string_view(line).substr(2)));
  }
  return joined(sentences, " ");
}

LuaFunction RulesFile::function(const char* name) const {
  LuaFunction found;
  with_global(name, LUA_TFUNCTION, [&](lua_State* lua) {
    lua_Debug info{};
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &info);
    found = {luaL_ref(lua, LUA_REGISTRYINDEX), info.linedefined};
  });
  return found;
}

/// Runs `read` with the global on top of the stack. If the global is not set, this warns of any variable that
/// resembles it instead.
void RulesFile::with_global(const char* name, int type, const std::function<void(lua_State*)>& read) const {
  const std::string place = place_of(name);
  int found = LUA_TNIL;
  state_->protect([&](lua_State* lua) {
    lua_pushglobaltable(lua);
    lua_pushstring(lua, name);
    found = lua_rawget(lua, -2);
    if (found == type) return read(lua);
    if (found == LUA_TNIL) return;
    luaL_error(lua, "%s: %s is a %s, but must be a %s", place.c_str(), name, lua_typename(lua, found),
               lua_typename(lua, type));
  });
  if (found == LUA_TNIL) warn_of_near_misses(name, type);
}

void RulesFile::warn_of_near_misses(const std::string& setting, int type) const {
  for (const LuaVariable& variable : variables_) {
    // The framework itself defines `move`, so that is not a misspelling of `moves`.
    if (variable.name == "move" || !resembles(variable, setting, type)) continue;
    const std::string doubt =
        variable.is_local && variable.name == setting
            ? fmt::format("only the global {} is a setting; remove 'local' if that was meant", setting)
            : fmt::format("{} is no setting; did you mean the global {}?", variable.name, setting);
    state_->meter().warn(printable(place_of(variable.name) + ": " + doubt));
  }
}

/// "FILE:LINE" for an error about a variable. Lua does not record where a value was set, so this takes the
/// first line that appears to set it.
std::string RulesFile::place_of(std::string_view name) const {
  const auto sets_it = [&](std::string_view line) {
    line = line.substr(0, line.find("--"));
    return line.substr(0, line.find_last_of("=(")).find(name) != std::string_view::npos;
  };
  const auto line = std::find_if(lines_.begin(), lines_.end(), sets_it);
  return line == lines_.end() ? state_->file()
                              : fmt::format("{}:{}", state_->file(), line - lines_.begin() + 1);
}

}  // namespace nimkit::detail

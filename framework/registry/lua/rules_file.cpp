#include "nimkit/registry/lua/rules_file.hpp"

#include <fmt/core.h>

#include <variant>

#include "nimkit/registry/text/line_reader.hpp"

namespace nimkit::detail {
namespace {

// Runs the file. `misere = True` and `ends = first` would assign nil, and so be ignored without a word.
constexpr std::string_view settings_watcher = R"lua(
local code, file = ...
local error, getmetatable, setmetatable, rawset, type = error, getmetatable, setmetatable, rawset, type
local find, sub = string.find, string.sub
local settings = {position = 1, move_in = 1, ends = 1, misere = 1, look = 1, ignores_order = 1}
local globals, watcher, assigned, unknown = _G, {}, {}, nil
function watcher.__index(_, name)
  unknown = type(name) == "string" and not assigned[name] and find(name, "^[%w_]+$") and name
end
-- Whether the text gives the setting this word, and no branch before might have made the word a global.
local function is_given_bare(setting, word)
  word = "%f[%w_]" .. word .. "%f[^%w_]"
  local given = find(code, "%f[%w_]" .. setting .. "[%w_, ]*%s*=%s*[^\n]-" .. word)
  local set = 0
  while given do
    set = find(code, word .. "%s*=[^=]", set + 1)
    if not set or set > given then return true end
    local before = sub(code, set > 7 and set - 7 or 1, set - 1)
    if not (find(before, "%f[%w_]for%s+$") or find(before, "%f[%w_]local%s+$")) then return false end
  end
end
function watcher.__newindex(_, name, value)
  if value == nil and settings[name] and unknown and is_given_bare(name, unknown) then
    error(unknown .. " means nothing in Lua; write true or false in lower case, and words in quotes", 2)
  end
  assigned[name] = true
  rawset(globals, name, value)
end
setmetatable(globals, watcher)
file(select(3, ...))
if getmetatable(globals) == watcher then setmetatable(globals, nil) end
)lua";

int move(lua_State* lua) {
  auto* const handler = static_cast<MoveHandler*>(LuaState::of(lua).move_context);
  if (handler == nullptr) return luaL_error(lua, "move may be called only from the function moves");
  handler->take(lua, *handler);
  return 0;
}

using Argument = std::variant<Heap, std::string>;

std::vector<Argument> arguments_of(const Parameters& parameters) {
  std::vector<Argument> arguments;
  for (const std::string_view item : parameters.items()) {
    try {
      arguments.emplace_back(read_integer(item));
    } catch (const InputError&) {
      if (std::all_of(item.begin(), item.end(), is_digit)) throw;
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

  std::string source = text();
  code_ = bare_code(source);
  definitions_ = top_level_definitions(code_);
  // A local is found quicker than a global. It shares the first line, so that line numbers hold.
  if (!source.starts_with(LUA_SIGNATURE)) source.insert(0, "local move = move; ");

  const std::vector<Argument> arguments = arguments_of(parameters);
  const bool reads_parameters = code_.find("...") != std::string::npos;
  lacks_parameters_ = reads_parameters && arguments.empty();
  if (!arguments.empty() && !reads_parameters)
    throw InputError(path + " takes no parameters; remove them, or read them in the file with local k = ...");
  state_->protect([&](lua_State* lua) {
    lua_register(lua, "move", move);
    if (luaL_loadbufferx(lua, settings_watcher.data(), settings_watcher.size(), "=watcher", "t") != LUA_OK)
      lua_error(lua);
    push_position(lua, code_);
    state_->load(lua, source);
    luaL_checkstack(lua, static_cast<int>(arguments.size()), "too many parameters");
    for (const Argument& argument : arguments)
      std::visit([lua](const auto& value) { push_position(lua, value); }, argument);
    lua_call(lua, static_cast<int>(arguments.size()) + 2, 0);
  });
  refuse_play();
}

LuaScript RulesFile::functions() const {
  LuaScript script{state_, function("moves"), function("canonical"), function("over"), lacks_parameters_};
  if (!script.moves) {
    throw RulesError(state_->file() + ": defines no global function moves; write function moves(n) ... end");
  }
  script.mistakes_moves_for_move = count_name(code_, "moves") > 1 && count_name(code_, "move") == 0;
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

/// The other interfaces have this word, so here it would be ignored by mistake.
void RulesFile::refuse_play() const {
  for (const Definition& play : definitions_) {
    if (play.name == "play" && !play.is_local && !play.is_function &&
        lower(lines_[play.line - 1]).find("mis") != std::string::npos)
      throw RulesError(fmt::format("{}:{}: write misere = true instead", state_->file(), play.line));
  }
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

Look RulesFile::look(const std::vector<Look>& fitting) const {
  std::vector<std::string> names;
  for (const Look look : fitting) names.emplace_back(name(look));
  return fitting[choice("look", names)];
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

/// Runs `read` with the global on the stack, unless it is nil.
void RulesFile::with_global(const char* name, int type, const std::function<void(lua_State*)>& read) const {
  const std::string place = place_of(name);
  const std::string near_miss = near_miss_of(name);
  state_->protect([&](lua_State* lua) {
    lua_pushglobaltable(lua);
    lua_pushstring(lua, name);
    const int found = lua_rawget(lua, -2);
    if (found == type) return read(lua);
    if (found == LUA_TNIL && near_miss.empty()) return;
    if (found == LUA_TNIL) luaL_error(lua, "%s", near_miss.c_str());
    luaL_error(lua, "%s: %s is a %s, but must be a %s", place.c_str(), name, lua_typename(lua, found),
               lua_typename(lua, type));
  });
}

/// The complaint about a top-level line that seems meant to set the global, but would be ignored.
std::string RulesFile::near_miss_of(std::string_view name) const {
  const auto squeezed = [](std::string_view text) {
    std::string letters = lower(text);
    std::erase(letters, '_');
    return letters;
  };
  for (const Definition& near : definitions_) {
    if (squeezed(near.name) != squeezed(name) || (near.name == name && !near.is_local)) continue;
    const bool is_own_variable = near.is_listed && near.name != "misere" && count_name(code_, near.name) > 1;
    if (is_own_variable) continue;
    return fmt::format(
        "{}:{}: only a global named {} counts; spell it so and without 'local', or choose another name",
        state_->file(), near.line, name);
  }
  return {};
}

/// Lua keeps no line for a value, so this finds the first line that starts with the global's name.
std::string RulesFile::place_of(std::string_view name) const {
  const auto line = std::find_if(lines_.begin(), lines_.end(),
                                 [&](const std::string& text) { return trim(text).starts_with(name); });
  return line == lines_.end() ? state_->file()
                              : fmt::format("{}:{}", state_->file(), line - lines_.begin() + 1);
}

}  // namespace nimkit::detail

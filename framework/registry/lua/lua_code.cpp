#include "nimkit/registry/lua/lua_code.hpp"

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <utility>

namespace nimkit::detail {
namespace {

/// The length of the long bracket, such as `[==[ ... ]==]`, that starts the text. 0 if none does.
std::size_t long_bracket_length(std::string_view text) {
  const std::size_t second = text.starts_with('[') ? text.find_first_not_of('=', 1) : text.size();
  if (second >= text.size() || text[second] != '[') return 0;
  const std::string closing = "]" + std::string(second - 1, '=') + "]";
  const std::size_t end = text.find(closing, second + 1);
  return end == std::string_view::npos ? text.size() : end + closing.size();
}

std::size_t comment_or_string_length(std::string_view text) {
  if (text.starts_with("--")) {
    const std::size_t bracket = long_bracket_length(text.substr(2));
    return bracket > 0 ? 2 + bracket : std::min(text.find('\n'), text.size());
  }
  if (text.front() != '"' && text.front() != '\'') return long_bracket_length(text);
  std::size_t end = 1;
  while (end < text.size() && text[end] != text.front()) end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

bool is_in_name(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

/// Takes a word, `==` or one other character, or nothing at the end.
std::string_view take_lua_token(std::string_view& code) {
  code.remove_prefix(std::min(code.find_first_not_of(" \t\r\n"), code.size()));
  const auto word =
      static_cast<std::size_t>(std::find_if_not(code.begin(), code.end(), is_in_name) - code.begin());
  const std::string_view token = code.substr(0, code.starts_with("==") ? 2 : std::max<std::size_t>(word, 1));
  code.remove_prefix(token.size());
  return token;
}

bool is_one_of(std::string_view token, std::initializer_list<std::string_view> tokens) {
  return std::find(tokens.begin(), tokens.end(), token) != tokens.end();
}

}  // namespace

std::string bare_code(std::string_view source) {
  std::string code(source);
  for (std::size_t i = 0; i < code.size();) {
    const std::size_t length = comment_or_string_length(source.substr(i));
    for (std::size_t k = i; k < i + length; ++k) code[k] = code[k] == '\n' ? '\n' : ' ';
    i += std::max<std::size_t>(length, 1);
  }
  return code;
}

std::size_t count_name(std::string_view code, std::string_view name) {
  const auto ends_name = [&](std::size_t i) { return i >= code.size() || !is_in_name(code[i]); };
  std::size_t count = 0;
  for (std::size_t i = code.find(name); i != std::string_view::npos; i = code.find(name, i + 1))
    count += (i == 0 || ends_name(i - 1)) && ends_name(i + name.size()) ? 1 : 0;
  return count;
}

std::vector<Definition> top_level_definitions(std::string_view code) {
  std::vector<Definition> definitions;
  std::size_t line = 1;
  const char* counted_to = code.data();
  int depth = 0;
  bool lists_locals = false;
  std::string_view previous;
  for (std::string_view token = take_lua_token(code); !token.empty();) {
    const std::string_view next = take_lua_token(code);
    const bool names_function = previous == "function" && depth == 1 && next == "(";
    const bool is_set = lists_locals ? previous != "<" : next == "=" && !is_one_of(previous, {".", "for"});
    if (is_in_name(token.front()) && token != "function" && (names_function || (depth == 0 && is_set))) {
      line += static_cast<std::size_t>(std::count(counted_to, token.data(), '\n'));
      counted_to = token.data();
      definitions.push_back({std::string(token), line, lists_locals, names_function, previous == ","});
    }
    // The list goes on in `local function f` and `local a <const>, b`.
    lists_locals = token == "local" || (lists_locals && (is_one_of(token, {"function", ",", "<"}) ||
                                                         (token != "=" && is_one_of(next, {",", "<", ">"}))));
    depth += is_one_of(token, {"function", "do", "if", "repeat", "(", "[", "{"}) ? 1 : 0;
    depth -= is_one_of(token, {"end", "until", ")", "]", "}"}) ? 1 : 0;
    previous = std::exchange(token, next);
  }
  return definitions;
}

}  // namespace nimkit::detail

#include "nimkit/registry/lua/lua_code.hpp"

#include <algorithm>
#include <cctype>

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
  const auto is_in_name = [&](std::size_t i) {
    return i < code.size() && (std::isalnum(static_cast<unsigned char>(code[i])) != 0 || code[i] == '_');
  };
  std::size_t count = 0;
  for (std::size_t i = code.find(name); i != std::string_view::npos; i = code.find(name, i + 1))
    count += (i == 0 || !is_in_name(i - 1)) && !is_in_name(i + name.size()) ? 1 : 0;
  return count;
}

}  // namespace nimkit::detail

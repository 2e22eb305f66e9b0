// Lua's text without its comments and strings, for the checks that look for slips in it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace nimkit::detail {

/// Comments and strings become spaces, but keep their line ends.
std::string bare_code(std::string_view source);

/// How often the name stands in the code as a whole word.
std::size_t count_name(std::string_view code, std::string_view name);

struct Definition {
  std::string name;
  std::size_t line;
  bool is_local;
  bool is_function;
  /// Whether it follows a comma, as in `local starts, ends`.
  bool is_listed;
};

/// The variables and functions that the code defines or sets outside every block and bracket.
std::vector<Definition> top_level_definitions(std::string_view code);

}  // namespace nimkit::detail

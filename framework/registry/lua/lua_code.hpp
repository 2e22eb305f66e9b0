// Lua's text without its comments and strings, for the checks that look for slips in it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nimkit::detail {

/// Comments and strings become spaces, but keep their line ends.
std::string bare_code(std::string_view source);

/// How often the name stands in the code as a whole word.
std::size_t count_name(std::string_view code, std::string_view name);

}  // namespace nimkit::detail

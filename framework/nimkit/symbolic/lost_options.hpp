// A `for` applies to every option of its statement, and people often mean it for the last one alone.
#pragma once

#include <optional>
#include <string>

#include "nimkit/symbolic/rule.hpp"

namespace nimkit::detail::symbolic {

/// A message about an option that some small position loses to a condition which seems meant for another
/// option. It has to play the rule, and so is not among the `doubts` that reading the rule gives.
std::optional<std::string> doubt_about_lost_option(const Rule& rule);

}  // namespace nimkit::detail::symbolic

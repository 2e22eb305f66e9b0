// Looks for an argument that play always ends.
#pragma once

#include <optional>

#include "nimkit/prove/check/rule_automata.hpp"

namespace nimkit::detail::proving {

/// Terms for `shows_that_play_ends`. Nothing if none were found, which does not mean that play can go on for
/// ever.
std::optional<std::vector<Expression>> find_measures(const Rule& rule, const RuleAutomata& game);

/// For a game with no such measures: a move that changes nothing, if it has one, or else what was tried.
std::string why_play_may_not_end(const Rule& rule, const RuleAutomata& game);

}  // namespace nimkit::detail::proving

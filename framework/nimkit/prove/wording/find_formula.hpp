// Looks for a formula that says what a proved automaton says.
#pragma once

#include "nimkit/prove/wording/find_pattern.hpp"

namespace nimkit::detail::proving {

/// A small formula that is proved to equal the law on all legal positions.
std::optional<Expression> find_formula(const Automaton& law, const Rule& rule, const RuleAutomata& game,
                                       const std::optional<ProvedPattern>& repeats);

}  // namespace nimkit::detail::proving

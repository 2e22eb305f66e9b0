// Looks for a small formula that gives some positions their values. Candidates are tried on samples in order
// of size. One that passes goes to a judge, whose counterexamples become samples too. The prover's judge is
// an automaton, and that of `guess` is a table.
#pragma once

#include <functional>
#include <optional>

#include "nimkit/synthesis/term_bank.hpp"

namespace nimkit::detail::synthesis {

struct Sample {
  Tuple position;
  /// Its value. In a search for a condition, 0 where the condition must hold, and 1 elsewhere.
  Heap code;
};

/// A few positions at which the formula is wrong. None if it is right.
using Judge = std::function<std::vector<Sample>(const Expression& formula)>;

std::optional<Expression> search_term(const Vocabulary& vocabulary, const std::vector<Sample>& samples,
                                      const Judge& judge, Meter& meter);
std::optional<Expression> search_condition(const Vocabulary& vocabulary, const std::vector<Sample>& samples,
                                           const Judge& judge, Meter& meter);

}  // namespace nimkit::detail::synthesis

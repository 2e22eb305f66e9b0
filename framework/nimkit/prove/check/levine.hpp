// The hypothesis of Levine's theorem on the game "take from 1 to f(n) tokens from a heap of n".
//
// If f(0) = 0, and f rises by 0 or 1 at each step, then g(n) = f(n) where f has just risen, and elsewhere
// g(n) = g(n - f(n) - 1). The reason: by induction, the heaps from n - f(n) to n have the values 0 to f(n),
// each once. If f rises, those are the options of n + 1, which gets the next value. If not, n + 1 takes over
// the value of the heap that drops out.
//
// For "take 1 to m", f(n) is min(n, m), and the recurrence gives g(n) = n mod (m + 1). An automaton would
// need about m states to say that.
#pragma once

#include <optional>

#include "nimkit/prove/check/rule_automata.hpp"

namespace nimkit::detail::proving {

/// If the rule meets the hypothesis, the automaton that reads a heap n, and f(n) as value 0.
std::optional<Automaton> most_taken(const RuleAutomata& game);

/// Up to this m + 1, the remainder's automaton is quick to check. Above it, the theorem stands alone.
inline constexpr Heap largest_modulus_for_automaton = 1 << 12;

/// If the rule is "take 1 to m", m + 1.
std::optional<Heap> modulus_of_values(const RuleAutomata& game);

/// The term `n % modulus`, or else the condition that it is 0.
Expression remainder_law(Heap modulus, bool of_values);

/// Whether the formula is written just as one of those, and the rule is "take 1 to m" for its modulus.
bool is_remainder_law(const Expression& formula, const RuleAutomata& game);

}  // namespace nimkit::detail::proving

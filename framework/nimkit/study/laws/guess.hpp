// Guesses formulas, or laws, that fit a table of a game's values.
#pragma once

#include <string>

#include "nimkit/study/heap_space.hpp"

namespace nimkit {

/// A conjecture: it fits every position that was tested, and nothing more is known.
struct Law {
  std::string text;
  /// Source that defines `law(n)`. Several heaps arrive as a list.
  std::string lua;
  std::string family;
  /// The law as `prove` takes it, if it can be written so: the condition for a loss, or the term for the
  /// value.
  std::optional<std::string> formula{};
  /// For the framework.
  std::shared_ptr<const detail::symbolic::Expression> program{};
};

struct Guess {
  ValuationKind of;
  /// The simplest first.
  std::vector<Law> laws;
  /// Laws are fitted to the heaps up to `fitted_to`, and then tested on the heaps up to `tested_to`.
  Heap fitted_to;
  Heap tested_to;
};

namespace detail {

inline constexpr std::int64_t most_heaps_in_law = 12;

Guess guess_laws(const HeapSpace& space, ValuationKind kind);
/// The same for the largest range from 0 that can be solved in a few seconds. The space's own bounds are not
/// used.
Guess guess_within_effort(const HeapSpace& space, ValuationKind kind);

}  // namespace detail

/// Guesses laws for rules whose positions are heaps, pairs or lists. `of` is the
/// kind of value to fit, by default the kind that decides the compound.
template <class Rules>
Guess guess(Rules rules, const Range& range, std::optional<ValuationKind> of = std::nullopt,
            const Options& options = {}) {
  const detail::SpaceOfRules<Rules> made(std::move(rules), range, options);
  return detail::guess_laws(made.space, of.value_or(made.space.valuation()));
}

}  // namespace nimkit

// Guesses a law without being told how far to look, to use where the true answer is out of reach.
#pragma once

#include "nimkit/study/assumption.hpp"
#include "nimkit/study/laws/guess.hpp"

namespace nimkit::detail {

struct GuessedLaw {
  AssumedLaw assumed;
  Law law;
};

/// The simplest law for the space's own positions and this kind of value.
std::optional<GuessedLaw> guess_law_of(const HeapSpace& space, ValuationKind kind);

/// The simplest law that gives the space's positions values of this kind. For outcomes, a law for the values
/// that decide them comes first.
std::optional<GuessedLaw> guess_law_for(const HeapSpace& space, ValuationKind kind);

/// How much work a true answer gets, where a guess may stand in for it.
std::int64_t patience_before_guess(Game& game);

/// Runs `exact` for a few seconds. It returns whether it has the whole answer. If not, this guesses a law for
/// the space and passes it to `with_law`. If there is no law either, `exact` gets all the time that it takes.
void answer_or_guess(Game& game, const std::function<bool()>& exact,
                     const std::function<std::optional<GuessedLaw>()>& guess,
                     const std::function<void(const AssumedLaw&)>& with_law);

/// The values of this kind under the law that the space assumes, as a formula that `prove` would take. A law
/// file is code, so the formula is guessed from the law's values, and then held against the law at positions
/// all over the space.
std::optional<symbolic::Expression> formula_of_law(const HeapSpace& space, ValuationKind kind);

/// Heaps from `from` to `to`, with each number of digits about equally often. They are the same in every run.
std::vector<Heap> scattered_heaps(Heap from, Heap to, std::size_t count);

}  // namespace nimkit::detail

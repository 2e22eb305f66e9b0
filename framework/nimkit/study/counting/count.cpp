// Picks the way of counting.
#include "nimkit/study/counting/count.hpp"

#include "nimkit/solver/choose.hpp"
#include "nimkit/study/assumption.hpp"
#include "nimkit/study/counting/methods.hpp"

namespace nimkit::detail {
namespace {

/// Whether it is enough to know how many single heaps have each code.
bool suits_histogram(const HeapSpace& space, const Tally& tally) {
  if (space.is_list() || space.has_gaps() || tally.sum) return false;
  return space.assumption() ? space.assumption()->space().heaps() == 1
                            : has_valuation(space.convention(), space.game().engine());
}

/// The result of `ask`, which puts this many questions to an assumed law. Nothing if that takes too long.
template <class Ask>
auto if_quickly_asked(double questions, const HeapSpace& space, const Ask& ask) {
  std::optional<decltype(ask())> result;
  if (questions <= effort::positions_asked_of_law)
    space.meter().limit_that_stops(space.meter().scaled(effort::asking_a_law), [&] { result = ask(); });
  return result;
}

/// The first step that suits is taken. `obstacle` gets the reason why there was no count over digits.
Totals unreduced_totals(const HeapSpace& space, const Tally& tally, std::string& obstacle) {
  SpaceSolver solver(space, ValuationKind::outcome);
  const bool by_histogram = suits_histogram(space, tally);
  const auto selections = [&] {
    return Selections(space.heaps(), {space.range().unordered, tally.modulus},
                      Count(space.to()) - space.from() + 1, space.meter());
  };

  // Step 1. A box of several heaps that is solved sooner than a law is found.
  if (solver.solve_ahead_if_quick().has_box()) return count_in_box(space, solver, tally);

  // Step 2. An assumed law that can be asked about everything in a few seconds. Steps 3 and 4 only sample it.
  if (space.assumption() && !by_histogram) {
    if (auto totals =
            if_quickly_asked(space.size_estimate(), space, [&] { return count_by_search(space, tally); }))
      return std::move(*totals);
  } else if (space.assumption()) {
    const auto heaps = static_cast<double>(space.to() - space.from());
    if (const auto histogram = if_quickly_asked(heaps, space, [&] { return histogram_under_law(space); }))
      return {counts_from(*histogram, space, selections())};
  }

  // Step 3. An assumed law whose form tells how many heaps have each value.
  if (const auto histogram = by_histogram && space.assumption() ? histogram_by_form(space) : std::nullopt)
    return {.counts = counts_from(*histogram, space, selections()), .grounds = Grounds::sampled_law};

  // Step 4. A large range, and a law that is an automaton.
  if (std::optional<Totals> totals = count_over_digits(space, tally, !by_histogram, obstacle))
    return std::move(*totals);

  // Step 5. A large range, and a remainder that is too large for an automaton.
  if (const auto histogram =
          by_histogram && !obstacle.empty() ? histogram_of_remainders(space) : std::nullopt)
    return {.counts = counts_from(*histogram, space, selections()), .grounds = Grounds::proof};

  // Step 6. The values of single heaps.
  if (by_histogram) {
    const Selections checked = selections();  // It refuses a count that is too long, before any work is done.
    if (const auto histogram = space.assumption() ? histogram_under_law(space) : histogram_by_solver(space))
      return {counts_from(*histogram, space, checked)};
  }

  // Step 7. Each position, in a box or one by one.
  return space.is_list() && solver.solve_ahead().has_box() ? count_in_box(space, solver, tally)
                                                           : count_by_search(space, tally);
}

}  // namespace

Totals tally_positions(const HeapSpace& space, const Tally& tally) {
  const std::optional<std::int64_t> modulus = tally.modulus;
  if (modulus && *modulus < 1) throw refusal("a modulus is at least 1", {{Fix::blame, "mod"}});
  Totals totals;
  std::string obstacle;
  try {
    totals = unreduced_totals(space, tally, obstacle);
  } catch (const LimitError& error) {
    if (obstacle.empty()) throw;
    throw reworded(error, obstacle + "; " + error.what());
  }
  if (!modulus) return totals;
  for (Count* const count : {&totals.counts.losing, &totals.counts.winning, &totals.counts.drawn})
    *count %= *modulus;
  if (totals.sum) totals.sum = (*totals.sum % *modulus + *modulus) % *modulus;
  return totals;
}

}  // namespace nimkit::detail

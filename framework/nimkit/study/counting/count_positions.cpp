// The ways of counting that deal with whole positions, and so allow any condition and any sum.
#include <fmt/format.h>

#include "nimkit/prove/tally.hpp"
#include "nimkit/study/counting/methods.hpp"
#include "nimkit/study/digit_sets.hpp"
#include "nimkit/study/walk.hpp"

namespace nimkit::detail {
namespace {

void require_few_positions(const HeapSpace& space) {
  const auto most = static_cast<double>(space.meter().budget().max_positions);
  if (space.size_estimate() <= most) return;
  throw LimitError(
      Limit::search,
      fmt::format(
          "no quicker method suits these positions, so each must be solved, and there are more than {:.0f}",
          most));
}

/// In how many orders these rising heaps can stand.
Count arrangements(std::span<const Heap> heaps) {
  Count ways = 1;
  for (std::size_t i = 1, run = 1; i < heaps.size(); ++i) {
    run = heaps[i] == heaps[i - 1] ? run + 1 : 1;
    ways = ways * (i + 1) / run;
  }
  return ways;
}

Totals no_positions(const Tally& tally) { return {{}, tally.sum ? std::optional<Count>(0) : std::nullopt}; }

void add_to_sum(Totals& totals, const Tally& tally, std::span<const Heap> loss) {
  try {
    if (tally.sum) totals.sum.value() += to_count(value_at(*tally.sum, loss));
  } catch (const InputError& error) {
    throw refusal(fmt::format("at {}, {}", write_heaps(loss), error.what()), {{Fix::blame, "sum"}});
  }
}

Count count_admitted(const HeapSpace& space) {
  if (const auto admitted = admitted_in_binary(space))
    return count_within(*admitted, space.from(), space.to());
  Count count = 0;
  Walk walk(space);
  for (std::span<const Heap> batch = walk.next_batch(); !batch.empty(); batch = walk.next_batch())
    count += batch.size() / space.width();
  return count;
}

}  // namespace

Totals count_by_search(const HeapSpace& space, const Tally& tally) {
  const Convention& convention = space.convention();
  const bool order_counts = space.is_list() || space.filter() || tally.sum || space.assumption() ||
                            (convention.custom_rule && !convention.custom_rule_ignores_order);
  const bool solves_one_order = !space.range().unordered && !order_counts;
  const HeapSpace solved =
      solves_one_order ? space.over({space.from(), space.to(), space.heaps(), true}) : space;
  require_few_positions(solved);
  Totals totals = no_positions(tally);
  Counts& counts = totals.counts;
  SpaceSolver(solved, ValuationKind::outcome).for_each([&](std::span<const Heap> heaps, const Value& value) {
    if (value.is_unknown()) throw_unknown_value(heaps);
    Count& share = value == Outcome::loss  ? counts.losing
                   : value == Outcome::win ? counts.winning
                                           : counts.drawn;
    share += solves_one_order ? arrangements(heaps) : 1;
    if (value == Outcome::loss) add_to_sum(totals, tally, heaps);
    return true;
  });
  return totals;
}

Totals count_in_box(const HeapSpace& space, const SpaceSolver& solver, const Tally& tally) {
  Totals totals = no_positions(tally);
  solver.for_each_in_box(0, [&](std::span<const Heap> loss) {
    ++totals.counts.losing;
    add_to_sum(totals, tally, loss);
  });
  totals.counts.winning = count_admitted(space) - totals.counts.losing;
  return totals;
}

std::optional<Totals> count_over_digits(const HeapSpace& space, const Tally& tally, bool would_search,
                                        std::string& obstacle) {
  const std::optional<DigitSets> sets = digit_sets(space, std::nullopt, would_search, obstacle);
  if (!sets) return std::nullopt;
  if (const proving::Numeration numeration = sets->chosen.numeration();
      tally.sum && !can_compile(*tally.sum, numeration)) {
    obstacle = why_no_automaton(numeration);
    return std::nullopt;
  }
  Totals totals{.grounds = sets->grounds};
  totals.counts.losing = count_within(sets->chosen, space.from(), space.to());
  totals.counts.winning = count_within(sets->admitted, space.from(), space.to()) - totals.counts.losing;
  if (tally.sum) totals.sum = total_within(sets->chosen, *tally.sum, space.from(), space.to());
  return totals;
}

}  // namespace nimkit::detail

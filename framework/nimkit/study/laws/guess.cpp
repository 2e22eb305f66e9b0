// Works out the table, shows its first part to each family of laws, and tries what they propose on the whole.
#include "nimkit/study/laws/guess.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "nimkit/study/guessed_law.hpp"
#include "nimkit/study/laws/trial.hpp"
#include "nimkit/study/space_solver.hpp"

namespace nimkit::detail {
namespace laws {
namespace {

Term term_of(const Value& value) {
  if (const auto number = value.number()) return *number;
  if (const auto outcome = value.outcome()) return static_cast<Term>(*outcome);
  if (value.is_undefined()) return undefined_term;
  throw refusal("some values are infinite, as play can go on for ever", {{Fix::give, "of", "outcome"}});
}

/// A sequence stops before its first unknown value.
Evidence gather(const HeapSpace& space, ValuationKind kind) {
  Meter& meter = space.meter();
  const double size = std::pow(static_cast<double>(space.to()) + 1, static_cast<double>(space.width()));
  meter.require_room(static_cast<std::uint64_t>(std::min(size, 0x1p63)), 2 * sizeof(Term));
  // The families of sequences write about a heap n, whatever a rule calls it.
  const std::vector<std::string> names =
      space.heaps() == 1 ? std::vector<std::string>{"n"} : space.heap_names();
  Evidence table{kind, names, space.is_list(), space.from(), space.to(), MeteredVector<Term>(meter)};
  table.terms.reserve(static_cast<std::size_t>(size));
  SpaceSolver(space, kind).solve_ahead().for_each([&](std::span<const Heap> heaps, const Value& value) {
    if (!value.is_unknown()) {
      table.add(heaps, term_of(value));
      return true;
    }
    if (heaps.size() > 1 || table.terms.empty())
      throw LimitError(Limit::search, "some of these positions have no known value");
    table.last = heaps[0] - 1;
    return false;
  });
  return table;
}

/// What the law gives at some positions beyond the table.
std::vector<Value> values_beyond(const Law& law, const HeapSpace& space, const Evidence& table) {
  constexpr std::size_t positions_tried = 500;
  constexpr Heap reach = 4;
  const LuaLaw function("law", law.lua, space.game().meter());
  std::vector<Heap> heaps = scattered_heaps(table.first, reach * table.last, positions_tried * table.heaps);
  std::vector<Value> values;
  for (std::span<Heap> rest = heaps; !rest.empty(); rest = rest.subspan(table.heaps)) {
    const std::span<Heap> position = rest.first(table.heaps);
    position.back() += table.last;
    if (!space.meets_conditions(position)) std::sort(position.begin(), position.end());
    if (space.slice() != nullptr ? !space.meets_conditions(position) : !space.admits(position)) continue;
    try {
      values.push_back(function(position, !table.is_sequence()));
    } catch (const RulesError&) {
      values.emplace_back();  // The law gives a negative value there, which tells it from others too.
    }
  }
  return values;
}

/// All the laws agree on the table. Two that also agree beyond it count as the same law, differently worded.
void drop_repeats(std::vector<Law>& laws, const HeapSpace& space, const Evidence& table) {
  if (laws.size() < 2) return;
  std::vector<std::vector<Value>> known;
  for (Law& law : std::exchange(laws, {})) {
    std::vector<Value> values = values_beyond(law, space, table);
    if (std::count(known.begin(), known.end(), values) > 0) continue;
    known.push_back(std::move(values));
    laws.push_back(std::move(law));
  }
}

Guess laws_of(const Evidence& table, const HeapSpace& space) {
  Guess guess = best_laws(table, space.heap_names());
  drop_repeats(guess.laws, space, table);
  const auto tests_nothing = [&](std::span<const Heap> heaps, Term /*term*/) {
    return *std::max_element(heaps.begin(), heaps.end()) <= guess.fitted_to || !space.has_move(heaps);
  };
  if (guess.laws.empty() || !table.all_of(tests_nothing)) return guess;
  space.meter().warn(
      fmt::format("no position with a heap from {} to {} has a move, so no law could be tested",
                  guess.fitted_to + 1, guess.tested_to));
  guess.laws.clear();
  return guess;
}

/// How far apart the least and the largest heap must be, for a law to be fitted and tested.
Heap least_span(const HeapSpace& space) { return space.heaps() == 1 ? 15 : space.heaps() == 2 ? 4 : 2; }

/// Laws are tested on the largest heaps, so the range must end where its conditions stop admitting any.
HeapSpace without_unused_sizes(const HeapSpace& space) {
  const std::vector<Heap> most = space.bounds().most;
  Range range = space.range();
  range.to = *std::max_element(most.begin(), most.end());
  if (range.to - range.from < least_span(space))
    throw refusal("it leaves too few positions to test a law", {{Fix::blame, "where"}});
  return space.over(range);
}

void require_guessable(const HeapSpace& space, ValuationKind kind) {
  if (kind == ValuationKind::genus)
    throw refusal("laws are for numbers and outcomes, not for genera", {{Fix::blame, "of"}});
  if (space.heaps() > most_heaps_in_law)
    throw refusal(fmt::format("laws take at most {} heaps", most_heaps_in_law), {{Fix::blame, "heaps"}});
}

}  // namespace
}  // namespace laws

Guess guess_laws(const HeapSpace& space, ValuationKind kind) {
  laws::require_guessable(space, kind);
  if (space.to() - space.from() < laws::least_span(space)) {
    throw refusal(
        fmt::format("the heaps from {} to {} are too few positions to test a law", space.from(), space.to()),
        {{Fix::raise, "to", fmt::format("({} is the least)", Wide{space.from()} + laws::least_span(space))}});
  }
  const laws::Evidence table = laws::gather(space.filter() ? laws::without_unused_sizes(space) : space, kind);
  if (table.positions == 0) throw InputError("no position in the range is legal and meets its conditions");
  return laws::laws_of(table, space);
}

Guess guess_within_effort(const HeapSpace& space, ValuationKind kind) {
  constexpr Heap most_positions = 1 << 14;
  constexpr std::size_t most_terms = 1 << 20;
  laws::require_guessable(space, kind);
  std::optional<laws::Evidence> table;
  const auto gather_ever_more = [&] {
    // Each table has about three times the positions of the last.
    for (Heap to = laws::least_span(space);
         !table ||
         (table->positions < most_positions && table->terms.size() < most_terms && to < 4 * most_positions);
         to += std::max<Heap>(2 * to / (2 * space.heaps() - 1), 1))
      table = laws::gather(space.for_law(space.heaps(), to).assuming(space.assumption()), kind);
  };
  space.meter().limit_that_stops(space.meter().scaled(effort::table_for_guess), gather_ever_more);
  return table ? laws::laws_of(*table, space) : Guess{kind, {}, 0, 0};
}

}  // namespace nimkit::detail

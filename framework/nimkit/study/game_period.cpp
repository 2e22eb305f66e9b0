#include "nimkit/study/game_period.hpp"

#include "nimkit/engines/sequences/heap_sequence.hpp"
#include "nimkit/study/space_solver.hpp"

namespace nimkit::detail {

namespace {

HeapSpace period_space(Workspace& workspace, const Word& game_name, const PeriodRequest& request) {
  const Game& game = workspace.open(game_name);
  if (!request.along && game.shape().table_dimensions != 1) {
    throw game_name.error(
        game.name() +
            " has no sequence of values, as its positions are not single heaps ('table' takes pairs)",
        {{Fix::give, "along", "a family of them, such as '1,{n}'"}, {Fix::solve_with, "each"}});
  }
  HeapSpace space = open_space(workspace, game_name, {0, request.to.value_or(default_last_heap)},
                               request.compound, request.along);
  if (space.is_list())
    throw refusal("a period is in one number; write the template with n alone", {{Fix::blame, "along"}});
  return space;
}

/// Solves one entry after another for as long as it can, since each may be far harder than the last.
PeriodAnswer period_within_reach(const HeapSpace& space, Table table, bool must_reach_end) {
  Meter& meter = space.meter();
  const auto values = std::make_shared<MeteredVector<Value>>(meter);
  const auto solve = [&] {
    SpaceSolver(space, table.of).for_each([&](std::span<const Heap> heap, const Value& value) {
      if (value.is_unknown()) return false;
      values->resize(static_cast<std::size_t>(heap[0]), Value::undefined());
      values->push_back(value);
      return true;
    });
  };
  if (must_reach_end) {
    solve();
  } else {
    meter.limit_that_stops(meter.scaled(effort::period_by_search), solve);
  }
  if (values->empty()) throw LimitError(Limit::work, "not even the first position could be solved");
  table.to = std::ssize(*values) - 1;
  table.at = [values](std::size_t /*row*/, std::size_t heap) { return (*values)[heap]; };
  return {observed_period([&](std::size_t heap) { return (*values)[heap]; }, table.to, meter), table, ""};
}

}  // namespace

Table period_table(Workspace& workspace, const Word& game_name, const PeriodRequest& request) {
  return empty_table(period_space(workspace, game_name, request), request.of);
}

PeriodAnswer game_period(Workspace& workspace, const Word& game_name, const PeriodRequest& request) {
  const HeapSpace space = period_space(workspace, game_name, request);
  Table table = empty_table(space, request.of);
  Game& game = space.game();
  // A rule's own gaps are known to the engines, and to the prover.
  if (request.along || (space.has_gaps() && game.rule_text().empty()))
    return period_within_reach(space, table, request.to.has_value());
  const auto entry = [&game](std::size_t heap) {
    return game.table_entry(std::array{static_cast<Heap>(heap)}).ref();
  };
  const FoundPeriod found = find_period({table.of, table.convention, 0, entry}, request.to);
  table.to = found.period.checked_to;
  table.at = [value_of = found.value_of](std::size_t /*row*/, std::size_t heap) { return value_of(heap); };
  if (found.period.status != Period::Status::proved) {
    const auto* set = std::get_if<Subtraction>(entry(0).arena->structure());
    return {found.period, table, "",
            set != nullptr && set->largest_amount > table.to ? set->largest_amount : std::nullopt};
  }
  if (found.is_by_automata) return {found.period, table, "automata that check the pattern against the rule"};
  const bool splits = most_parts(*entry(0).arena->structure()) > 1;
  return {found.period, table,
          splits ? "the Guy-Smith periodicity theorem" : "a repeated window as long as the largest move"};
}

}  // namespace nimkit::detail

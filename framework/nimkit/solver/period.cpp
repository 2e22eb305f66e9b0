#include "nimkit/solver/period.hpp"

#include <algorithm>

#include "nimkit/engines/proved/proved.hpp"
#include "nimkit/engines/sequences/heap_sequence.hpp"

namespace nimkit::detail {
namespace {

/// Makes numbers of values. Those that are none get numbers far below any that a saltus could reach.
class Terms {
 public:
  Code operator()(const Value& value) {
    if (const auto number = value.number()) return *number;
    auto found = std::find(others_.begin(), others_.end(), value);
    if (found == others_.end()) found = others_.insert(found, value);
    return least_cell + (found - others_.begin());
  }

 private:
  std::vector<Value> others_;
};

Period observe(std::span<const Cell> cells, Meter& meter) {
  const std::optional<Pattern> pattern = observed_pattern(cells, meter);
  return {pattern ? Period::Status::observed : Period::Status::none, pattern,
          std::max<Heap>(std::ssize(cells) - 1, 0)};
}

/// Raises an observed pattern to a proved one, if automata confirm it.
void try_to_prove(FoundPeriod& found, const Tabulation& table) {
  if (found.period.status != Period::Status::observed) return;
  found.is_by_automata = is_pattern_proved(table, found.value_of, found.period.pattern.value());
  if (found.is_by_automata) found.period.status = Period::Status::proved;
}

FoundPeriod from_sequence(HeapSequence& sequence, ValuationKind kind, std::optional<Heap> to, Meter& meter) {
  const bool has_engine =
      valuation_kind(sequence.compound()) == ValuationKind::grundy && most_parts(sequence.structure()) < 3;
  const Heap last = to.value_or(default_last_heap);
  sequence.advance(last, to || has_engine ? std::nullopt : std::optional(effort::period_by_sequence));
  const ValueOfEntry value_of = [&sequence, keeps_it_alive = sequence.shared_from_this(), kind,
                                 valuation = AnyValuation(sequence.compound())](std::size_t heap) -> Value {
    const Code code = sequence.code(static_cast<Heap>(heap));
    return kind == ValuationKind::outcome ? valuation.outcome(code) : valuation.value(code);
  };
  // Restored values may have proved more than was asked.
  const std::optional<Pattern>& proved = sequence.proved();
  if (!proved || sequence.proof_end(*proved) > last) {
    const Heap seen = std::min<Heap>(last, std::ssize(sequence.cells()) - 1);
    const bool codes_are_values = kind != ValuationKind::outcome && kind != ValuationKind::foreclosed;
    return {codes_are_values ? observe(sequence.cells().first(static_cast<std::size_t>(seen) + 1), meter)
                             : observed_period(value_of, seen, meter),
            value_of};
  }
  Terms term;
  const Pattern least =
      simplest_pattern([&](Heap heap) { return term(value_of(static_cast<std::size_t>(heap))); }, *proved);
  return {{Period::Status::proved, least,
           std::min(last, HeapSequence::stage_end(sequence.proof_end(*proved)) - 1)},
          value_of};
}

FoundPeriod from_table(Tabulation table, std::optional<Heap> to, Meter& meter) {
  FoundPeriod found;
  const auto look_as_far_as = [&](Heap last) {
    meter.require_room(static_cast<std::uint64_t>(last), 2 * sizeof(Cell));
    table.size = static_cast<std::size_t>(last) + 1;
    const ValueOfEntry value_of = tabulate(table);
    const std::optional<Pattern> already_tried = found.period.pattern;
    found = {observed_period(value_of, last, meter), value_of};
    if (found.period.pattern != already_tried) try_to_prove(found, table);
  };
  constexpr Heap first_look = 16;
  look_as_far_as(to.value_or(first_look));
  if (to) return found;

  meter.attempt(effort::period_by_search, [&] {
    for (Heap last = 2 * first_look; last <= default_last_heap && !found.is_by_automata; last *= 2)
      look_as_far_as(last);
  });
  return found;
}

}  // namespace

Period observed_period(const ValueOfEntry& value_of, Heap last, Meter& meter) {
  MeteredVector<Cell> cells(meter);
  cells.reserve(static_cast<std::size_t>(last) + 1);
  Terms term;
  for (std::size_t heap = 0; heap <= static_cast<std::size_t>(last); ++heap) {
    const Value value = value_of(heap);
    if (value.is_unknown()) break;
    cells.push_back(to_cell(term(value)));
    meter.spend(1);
  }
  return observe(cells, meter);
}

HeapSequence* sequence_for_period(Arena& arena, ValuationKind kind, const Convention& convention) {
  if (arena.structure() == nullptr || convention.custom_rule) return nullptr;
  // Without splits one heap is no compound, and outcomes alone repeat soonest.
  if (kind == ValuationKind::outcome && most_parts(*arena.structure()) == 1)
    return HeapSequence::of(arena, {MoveIn::some, Ends::first, convention.compound.play});
  return HeapSequence::of(arena, compound_valued_by(kind, convention.compound));
}

FoundPeriod find_period(Tabulation table, std::optional<Heap> to) {
  if (to && *to < 0) throw InputError("a heap cannot be negative");
  Arena& arena = table.arena();
  HeapSequence* const sequence = sequence_for_period(arena, table.kind, table.convention);
  if (sequence == nullptr) return from_table(std::move(table), to, arena.meter());
  const auto look_as_far_as = [&](std::optional<Heap> last) {
    FoundPeriod found = from_sequence(*sequence, table.kind, last, arena.meter());
    // The sequence engine has its own proofs, but none for values that rise.
    if (found.period.pattern && found.period.pattern->saltus > 0) try_to_prove(found, table);
    return found;
  };
  // Three-way splits are slow, and their arithmetic periods mostly show early.
  constexpr Heap early_look = 500;
  if (!to && most_parts(sequence->structure()) == 3) {
    if (FoundPeriod early = look_as_far_as(early_look); early.is_by_automata) return early;
  }
  return look_as_far_as(to);
}

}  // namespace nimkit::detail

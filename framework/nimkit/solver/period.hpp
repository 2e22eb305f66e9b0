// Whether a game's values repeat.
#pragma once

#include "nimkit/arena/adapter.hpp"
#include "nimkit/engines/sequences/repetition.hpp"
#include "nimkit/rules/diagnose.hpp"
#include "nimkit/solver/choose.hpp"

namespace nimkit {

struct Period {
  enum class Status { none, observed, proved };

  Status status = Status::none;
  /// Unless the status is none.
  std::optional<Pattern> pattern;
  Heap checked_to = 0;
};

constexpr std::string_view name(Period::Status status) {
  constexpr std::array<std::string_view, 3> names{"none", "observed", "proved"};
  return names[static_cast<std::size_t>(status)];
}

namespace detail {

class HeapSequence;

/// How far a period is looked for, unless the caller says.
inline constexpr Heap default_last_heap = 1 << 20;

/// The sequence whose codes give a single heap's value of this kind, if there is one.
HeapSequence* sequence_for_period(Arena& arena, ValuationKind kind, const Convention& convention);

/// What the values of heaps 0 to `last` suggest. It stops before the first value that is unknown.
Period observed_period(const ValueOfEntry& value_of, Heap last, Meter& meter);

struct FoundPeriod {
  Period period;
  /// For the heaps that were checked.
  ValueOfEntry value_of;
  bool is_by_automata = false;
};

/// The entries are heaps 0, 1, 2, ..., and the table's size is not used. Without `to` it looks at 2^20 heaps,
/// or at as many as its allowance in effort.hpp reaches, where no sequence engine applies.
FoundPeriod find_period(Tabulation table, std::optional<Heap> to);

}  // namespace detail

/// The least period of the values that decide the compound, and then the least preperiod.
template <class Rules>
Period period(Rules rules, std::optional<Heap> to = std::nullopt, const Options& options = {}) {
  static_assert(detail::diagnose<Rules>());
  static_assert(std::same_as<typename Rules::Position, Heap>, "nimkit: `period` needs `Position = Heap`");
  detail::Adapter<Rules> adapter(std::move(rules), std::make_shared<detail::Meter>(options.budget),
                                 options.engine);
  const detail::Convention convention = adapter.convention().with(options.compound);
  const auto entry = [&](std::size_t heap) {
    return adapter.unbound_component(static_cast<Heap>(heap)).ref();
  };
  return detail::find_period({convention.valuation(), convention, 0, entry}, to).period;
}

}  // namespace nimkit

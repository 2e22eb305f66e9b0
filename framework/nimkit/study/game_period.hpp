// The period of a game that is known by its name.
#pragma once

#include "nimkit/solver/period.hpp"
#include "nimkit/study/table.hpp"

namespace nimkit::detail {

struct PeriodRequest {
  std::optional<Heap> to{};
  std::optional<ValuationKind> of{};
  CompoundChoice compound{};
  /// The template of a slice.
  std::optional<std::string> along{};
};

struct PeriodAnswer {
  Period period;
  /// The values that were checked.
  Table table;
  /// What the proof rests on, if there is one.
  std::string theorem;
  /// The largest amount that a move takes, if no heap that was checked is so large.
  std::optional<Heap> unseen_amount{};
};

/// The game's table without its values, for the kind of value that is asked for. Throws unless it has single
/// heaps.
Table period_table(Workspace& workspace, const Word& game_name, const PeriodRequest& request);
PeriodAnswer game_period(Workspace& workspace, const Word& game_name, const PeriodRequest& request);

}  // namespace nimkit::detail

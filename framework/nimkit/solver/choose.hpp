// The one place that picks an engine. choose.cpp has the steps.
#pragma once

#include "nimkit/arena/box_shape.hpp"
#include "nimkit/engines/evaluator.hpp"
#include "nimkit/engines/tabulation.hpp"

namespace nimkit::detail {

/// The source of the values of an arena's components, under a compound that has a valuation. The arena keeps
/// it until it starts afresh.
Evaluator& choose_evaluator(Arena& arena, Compound compound);

/// The answers about a position, from the best engine for it.
std::unique_ptr<Analysis> analyse(Problem problem);

/// Works out the value of every entry, with the best engine for them all. An entry that the rule's `where`
/// forbids is undefined.
ValueOfEntry tabulate(const Tabulation& table);

/// Runs work on the table's entries that needs their game to be finite. Returns false if it cannot be shown
/// to be.
bool run_if_finite(const Tabulation& table, const std::function<void()>& work);

class Box;

struct BoxRequest {
  /// Its positions are pairs or lists.
  Arena& arena;
  BoxShape shape;
  ValuationKind kind;
  Convention convention;
  /// Whether the question is about all the positions in the box.
  bool is_whole;
  /// About how many of the box's positions the question is about.
  double positions;
  /// How many would be read one by one from a law. A count over digits reads none.
  double lookups;
};

/// The solved box. Null if there is none, or if `tabulate` would do better. A box for outcomes may hold
/// Grundy values.
std::unique_ptr<Box> choose_box(const BoxRequest& request);

}  // namespace nimkit::detail

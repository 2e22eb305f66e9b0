// Solves all the positions of several heaps at or below a corner, in one flat array.
//
// Positions are solved in lexicographic order, so every move must lead to an earlier position in the box. If
// one does not, the game is left to the hashed solver.
#pragma once

#include <functional>
#include <memory>

#include "nimkit/engines/boxes/takes.hpp"
#include "nimkit/engines/evaluator.hpp"

namespace nimkit::detail {

class Box : public Interface {
 public:
  using Index = BoxShape::Index;

  explicit Box(BoxShape shape) : shape_(std::move(shape)) {}

  [[nodiscard]] const BoxShape& shape() const { return shape_; }
  /// The Grundy value, or in a box of outcomes 0 for a loss and 1 for a win. For an illegal position it is
  /// not 0, and means nothing more.
  [[nodiscard]] virtual Code code(Index index) const = 0;
  /// The first index from `start` on that has the code, or the box's size if none has.
  [[nodiscard]] virtual Index find(Code wanted, Index start) const = 0;

 private:
  BoxShape shape_;
};

/// A game's moves inside one box.
struct BoxPlan {
  BoxShape shape;
  /// Grundy values, or else outcomes.
  bool of_values;
  symbolic::Expression legal{symbolic::Op::all};
  std::vector<Takes> takes{};
  /// Lists the other options of a position, by their indices. Empty if all moves are takes.
  std::function<void(std::span<const Heap>, OptionList&)> list_others{};
  /// The index of a position that plays alike. Empty if the game has no such hook.
  std::function<BoxShape::Index(std::span<const Heap>)> canonical{};
  /// About how much work solving it is.
  double work = 0;

  /// Whether lines run along all the long sides, so that play from the corner reaches much of the box.
  [[nodiscard]] bool is_crossed_by_lines() const;
};

/// For a game whose positions are pairs or lists. Nothing if the box does not fit in memory, or the rule
/// shows that moves leave it. If the rule splits, the plan is for Grundy values whatever was asked.
std::optional<BoxPlan> plan_box(Arena& arena, BoxShape shape, bool of_values);

/// Null if a move turns out to lead to no earlier position in the box, or splits one in a box of outcomes.
std::unique_ptr<Box> solve_box(const BoxPlan& plan, Play play, Meter& meter);

/// Whether the game's rule has several heaps, and moves that run along lines.
bool moves_along_lines(Arena& arena);
/// Grundy values from a box that grows with the questions. The memoized solver takes the positions for which
/// there is none.
std::unique_ptr<Evaluator> evaluate_by_box(Arena& arena);
/// Whether `evaluate_by_box` has this position's value within a second or so.
bool is_in_quick_box(Arena& arena, Node node);

// The two sweeps, and what they share.

std::unique_ptr<Box> sweep_values(const BoxPlan& plan, Meter& meter);
std::unique_ptr<Box> sweep_outcomes(const BoxPlan& plan, Play play, Meter& meter);

/// A sweep throws this at a move that it cannot follow.
struct LeavesBox {};

}  // namespace nimkit::detail

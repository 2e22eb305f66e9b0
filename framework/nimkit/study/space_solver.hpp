// Gives the positions of a space their values, from an assumed law, a box, or the solver.
#pragma once

#include "nimkit/engines/tabulation.hpp"
#include "nimkit/study/heap_space.hpp"

namespace nimkit::detail {

class Box;

class SpaceSolver {
 public:
  /// Solves positions only as they are asked for.
  SpaceSolver(HeapSpace space, ValuationKind kind);

  /// For a caller who will want all the positions: solves them ahead in a box, if one suits. `lookups` is how
  /// many of them the caller would otherwise ask for one by one.
  SpaceSolver& solve_ahead(double lookups);
  SpaceSolver& solve_ahead() { return solve_ahead(space_.size_estimate()); }
  /// Uses a box only if that is quicker than looking for a law.
  SpaceSolver& solve_ahead_if_quick() { return solve_ahead(0); }
  [[nodiscard]] bool has_box() const { return box_ != nullptr; }
  /// Visits the space's positions that have this code in the box, in lexicographic order. A loss has 0.
  void for_each_in_box(Code code, const std::function<void(std::span<const Heap>)>& visit) const;

  /// Admitted positions, in lexicographic order if they are single heaps.
  using PositionAt = std::function<HeapList(std::size_t)>;
  /// Works out the values of the first `count`. They may be read after this solver is gone.
  [[nodiscard]] ValueOfEntry solve(std::size_t count, const PositionAt& position) const;
  /// Whether those values come from a law that is proved for the purpose.
  [[nodiscard]] bool rests_on_proof(std::size_t count, const PositionAt& position) const;

  /// The values of positions whose heaps stand one after another.
  [[nodiscard]] std::vector<Value> values(std::span<const Heap> heaps) const;
  /// Visits every position of the space with its value, in lexicographic order, until `visit` returns false.
  /// `after_batch` is called before each pause for more solving.
  void for_each(const std::function<bool(std::span<const Heap>, const Value&)>& visit,
                const std::function<void()>& after_batch = {}) const;

 private:
  [[nodiscard]] bool suits_table() const { return space_.is_one_component() && !space_.assumption(); }
  [[nodiscard]] Tabulation tabulation(std::size_t count, const PositionAt& position) const;
  [[nodiscard]] std::function<Value(std::span<const Heap>)> by_joining_codes() const;
  [[nodiscard]] Value value_alone(std::span<const Heap> heaps) const;

  HeapSpace space_;
  ValuationKind kind_;
  Convention convention_;
  std::shared_ptr<const Box> box_;
};

/// For a caller that cannot do without this position's value.
[[noreturn]] void throw_unknown_value(std::span<const Heap> heaps);

}  // namespace nimkit::detail

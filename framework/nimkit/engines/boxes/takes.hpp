// Finds the moves of a rule that take the same amounts from every position, and the lines that they run
// along.
#pragma once

#include <optional>
#include <vector>

#include "nimkit/arena/box_shape.hpp"
#include "nimkit/symbolic/rule_player.hpp"

namespace nimkit::detail {

/// What a move takes from each heap.
using Take = std::vector<Heap>;

/// The takes `first`, `first + step`, `first + 2 * step`, ... as far as the box reaches.
struct TakeLine {
  Take first;
  Take step;
};

/// Takes that are moves from every position that meets the condition, if they leave a legal position.
struct Takes {
  symbolic::Expression condition;
  std::vector<TakeLine> lines{};
  std::vector<Take> singles{};
};

/// A rule's moves, sorted into takes and others. `a,b -> a-k,b for 1<=k<=a` and `a,b -> x,b for x<a` are the
/// same takes, and `a,b -> a//2,b` is not a take.
class SortedMoves {
 public:
  SortedMoves(symbolic::Rule rule, const std::shared_ptr<Meter>& meter);

  [[nodiscard]] const symbolic::Rule& rule() const { return rule_; }
  /// The moves that are not takes. Null if there are none.
  [[nodiscard]] const symbolic::RulePlayer* others() const { return others_ ? &*others_ : nullptr; }
  /// The takes that fit in the box. Nothing if one takes nothing or adds to a heap, or if there are too many.
  [[nodiscard]] std::optional<std::vector<Takes>> takes_within(const BoxShape& box) const;

 private:
  struct Group {
    symbolic::Expression condition;
    std::vector<symbolic::RulePlayer> moves{};
  };

  symbolic::Rule rule_;
  Meter& meter_;
  std::vector<Group> groups_;
  std::optional<symbolic::RulePlayer> others_;
};

}  // namespace nimkit::detail

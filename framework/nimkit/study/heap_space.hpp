// The one way in which the study commands name a set of positions: a fixed number of heaps, each within
// bounds, perhaps with conditions.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "nimkit/notation/typed_game.hpp"
#include "nimkit/registry/situation.hpp"
#include "nimkit/rules/diagnose.hpp"
#include "nimkit/symbolic/intervals.hpp"

namespace nimkit {

struct Range {
  Heap from = 0;
  Heap to = 0;
  /// The length of a list position, and otherwise the number of components. The default is 2 for lists and
  /// pairs, and otherwise 1.
  std::optional<std::int64_t> heaps{};
  /// Only the positions whose heaps never fall, and so one for each multiset of heaps.
  bool unordered = false;
  /// Only the positions that meet this condition, such as "a < b and b % 2 == 0".
  std::optional<std::string> where{};
};

namespace detail {

class Assumption;
class Slice;
class Workspace;
struct Word;

/// A Range that is bound to a game and a compound.
///
/// An *entry* is what a table has one value for: a heap, a list of heaps, or a member of a slice. A position
/// of the space is either one entry, as in Wythoff's game, or a sum of several single heaps, as in Nim.
class HeapSpace {
 public:
  /// Throws InputError if the game's positions are not made of heaps, or the range does not suit them.
  HeapSpace(Game& game, Range range, Convention convention, std::shared_ptr<const Slice> slice = nullptr);

  /// A position holds at most this many, unless it is only counted.
  static constexpr std::int64_t most_heaps = 100'000;

  /// Another range of the same game or slice, with no assumption.
  [[nodiscard]] HeapSpace over(Range range) const { return {game_, std::move(range), convention_, slice_}; }
  /// The range from 0 that a law for this many of the heaps is fitted to or tried on. Only a list keeps its
  /// conditions, which may say what is legal.
  [[nodiscard]] HeapSpace for_law(std::int64_t heaps, Heap to) const;
  /// The same positions, whose values come from a law.
  [[nodiscard]] HeapSpace assuming(std::shared_ptr<const Assumption> assumption) const;

  /// The range as it was given, but with the default filled in for `heaps`.
  [[nodiscard]] const Range& range() const { return range_; }
  [[nodiscard]] Heap from() const { return range_.from; }
  [[nodiscard]] Heap to() const { return range_.to; }
  [[nodiscard]] std::int64_t heaps() const { return range_.heaps.value(); }
  /// The number of heaps, for code that holds a position. Throws InputError above `most_heaps`.
  [[nodiscard]] std::size_t width() const;
  /// Whether the heaps make one entry between them.
  [[nodiscard]] bool is_list() const { return is_list_; }
  [[nodiscard]] bool is_one_entry() const { return is_list() || heaps() == 1; }
  /// Whether that entry is one of the game's own table.
  [[nodiscard]] bool is_one_component() const { return is_one_entry() && !slice_; }

  [[nodiscard]] Game& game() const { return game_; }
  [[nodiscard]] const Convention& convention() const { return convention_; }
  [[nodiscard]] Meter& meter() const { return *game_.meter(); }
  /// Null if the heaps are the game's own.
  [[nodiscard]] const Slice* slice() const { return slice_.get(); }
  /// Null if the values come from the solver.
  [[nodiscard]] const std::shared_ptr<const Assumption>& assumption() const { return assumption_; }
  /// The kind of value that decides the compound.
  [[nodiscard]] ValuationKind valuation() const { return convention_.valuation(); }

  /// The heaps' names in a formula: those of the slice or the rule, or else n, or a, b, c, ...
  [[nodiscard]] std::vector<std::string> heap_names() const;
  /// The range's `where`.
  [[nodiscard]] const std::optional<symbolic::Expression>& filter() const { return filter_; }
  /// Whether heaps may be left out for another reason than their order.
  [[nodiscard]] bool has_gaps() const { return filter_ || slice_ || game_.shape().has_illegal_heaps; }
  /// Whether the heaps are in order and meet the filter, where the range asks for that.
  [[nodiscard]] bool meets_conditions(std::span<const Heap> heaps) const;
  /// Whether they also make a legal position. Neither test looks at the bounds.
  [[nodiscard]] bool admits(std::span<const Heap> heaps) const;

  using Bounds = symbolic::Bounds;
  /// The least and the largest size of each heap. Conditions such as `a + b <= 9` narrow them.
  [[nodiscard]] Bounds bounds() const;
  /// About how many positions lie within those bounds.
  [[nodiscard]] double size_estimate() const;

  /// The heaps must be admitted.
  [[nodiscard]] Situation situation(std::span<const Heap> heaps) const {
    return situation(heaps, convention_);
  }
  [[nodiscard]] Situation situation(std::span<const Heap> heaps, const Convention& convention) const;
  /// False where play is over. Such a position is lost or won whatever the moves are, so it is no evidence
  /// for a law.
  [[nodiscard]] bool has_move(std::span<const Heap> heaps) const { return !situation(heaps).result(); }

 private:
  Game& game_;
  Range range_;
  Convention convention_;
  std::shared_ptr<const Slice> slice_;
  bool is_list_;
  std::optional<symbolic::Expression> filter_;
  std::shared_ptr<const Assumption> assumption_;
};

/// The space of a game that is known by its name. `along` is the template of a slice.
HeapSpace open_space(Workspace& workspace, const Word& game_name, const Range& range,
                     const CompoundChoice& choice, const std::optional<std::string>& along);

/// A space over rules that a library user gives, with the game that it needs.
template <class Rules>
struct SpaceOfRules {
  static_assert(diagnose<Rules>());

  SpaceOfRules(Rules rules, const Range& range, const Options& options)
      : game("the game", std::move(rules), std::make_shared<Meter>(options.budget), options.engine),
        space(game, range, game.convention().with(options.compound)) {}

  TypedGame<Rules> game;
  HeapSpace space;
};

}  // namespace detail
}  // namespace nimkit

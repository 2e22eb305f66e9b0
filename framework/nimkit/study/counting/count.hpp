// How many positions in a range are lost.
#pragma once

#include "nimkit/study/grounds.hpp"
#include "nimkit/study/heap_space.hpp"

namespace nimkit {

struct Counting {
  /// Counts multisets of heaps rather than tuples, as the range's own `unordered` does. For lists, those are
  /// the ones in rising order.
  bool unordered = false;
  /// Any number from 1 up.
  std::optional<std::int64_t> modulus{};
};

struct Counts {
  Count losing;
  Count winning;
  Count drawn;

  friend bool operator==(const Counts&, const Counts&) = default;
};

namespace detail {

struct Tally {
  std::optional<std::int64_t> modulus{};
  /// A term over the heaps, to add up over the losing positions.
  std::optional<symbolic::Expression> sum{};
};

struct Totals {
  Counts counts{};
  std::optional<Count> sum{};
  Grounds grounds = Grounds::each_value;
};

Totals tally_positions(const HeapSpace& space, const Tally& tally);

}  // namespace detail

/// The rules' positions are heaps, pairs or lists.
template <class Rules>
Counts count(Rules rules, const Range& range, const Counting& counting = {}, const Options& options = {}) {
  Range counted = range;
  counted.unordered = range.unordered || counting.unordered;
  const detail::SpaceOfRules<Rules> of(std::move(rules), counted, options);
  return detail::tally_positions(of.space, {counting.modulus}).counts;
}

}  // namespace nimkit

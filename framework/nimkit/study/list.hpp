// The losing positions in a range, or those of one Grundy value.
#pragma once

#include "nimkit/study/grounds.hpp"
#include "nimkit/study/heap_space.hpp"

namespace nimkit {
namespace detail {

struct Listener {
  std::function<void(std::span<const Heap>)> take;
  /// Called where the next position may be slow to come.
  std::function<void()> pause = [] {};
};

/// Gives the positions in lexicographic order, as they are found.
Grounds list_space(const HeapSpace& space, std::optional<Code> value, const Listener& listener);

}  // namespace detail

/// The heaps of each losing position, or of each with this Grundy value, in lexicographic order. The rules'
/// positions are heaps, pairs or lists.
template <class Rules>
std::vector<std::vector<Heap>> list_positions(Rules rules, const Range& range,
                                              std::optional<Heap> value = std::nullopt,
                                              const Options& options = {}) {
  const detail::SpaceOfRules<Rules> of(std::move(rules), range, options);
  std::vector<std::vector<Heap>> positions;
  detail::list_space(of.space, value, {[&](std::span<const Heap> heaps) {
                       positions.emplace_back(heaps.begin(), heaps.end());
                     }});
  return positions;
}

}  // namespace nimkit

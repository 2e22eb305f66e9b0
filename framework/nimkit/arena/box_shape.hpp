// The positions of several heaps that lie at or below a corner, numbered in lexicographic order.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "nimkit/rules/heap.hpp"

namespace nimkit::detail {

/// The numbering is linear. So taking the same amounts from any position lowers its index by the index of
/// those amounts.
class BoxShape {
 public:
  using Index = std::uint64_t;
  /// The index of any position that is not in the box.
  static constexpr Index outside = std::numeric_limits<Index>::max();

  explicit BoxShape(std::vector<Heap> corner) : corner_(std::move(corner)) {}

  [[nodiscard]] const std::vector<Heap>& corner() const { return corner_; }
  [[nodiscard]] std::size_t heaps() const { return corner_.size(); }

  /// How many positions there are. Ask this first: the other members need it to be below 2^63.
  [[nodiscard]] double volume() const {
    double positions = 1;
    for (const Heap largest : corner_) positions *= static_cast<double>(largest) + 1;
    return positions;
  }
  [[nodiscard]] Index size() const { return index_of(corner_) + 1; }

  [[nodiscard]] Index index_of(const auto& position) const {
    if (position.size() != corner_.size()) return outside;
    Index index = 0;
    for (std::size_t i = 0; i < corner_.size(); ++i) {
      if (position[i] < 0 || position[i] > corner_[i]) return outside;
      index = index * extent(i) + static_cast<Index>(position[i]);
    }
    return index;
  }

  void read_position(Index index, std::span<Heap> position) const {
    for (std::size_t i = corner_.size(); i-- > 0; index /= extent(i))
      position[i] = static_cast<Heap>(index % extent(i));
  }

 private:
  [[nodiscard]] Index extent(std::size_t heap) const { return static_cast<Index>(corner_[heap]) + 1; }

  std::vector<Heap> corner_;
};

}  // namespace nimkit::detail

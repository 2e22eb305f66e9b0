// Goes through the positions that a space admits.
#pragma once

#include "nimkit/study/heap_space.hpp"

namespace nimkit::detail {

/// Gives the positions a batch at a time. Batches start small, so that an early stop costs little.
class Walk {
 public:
  enum class Order {
    lexicographic,
    /// Least sum first, then lexicographic.
    by_sum
  };

  explicit Walk(const HeapSpace& space, Order order = Order::lexicographic);

  /// One position after another. Empty once there are no more.
  std::span<const Heap> next_batch();

 private:
  bool advance();
  bool advance_by_sum();

  const HeapSpace& space_;
  Order order_;
  HeapSpace::Bounds bounds_;
  std::vector<Heap> position_;
  bool finished_ = false;
  std::size_t batch_size_;
  MeteredVector<Heap> batch_;
};

}  // namespace nimkit::detail

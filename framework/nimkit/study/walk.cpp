#include "nimkit/study/walk.hpp"

#include <algorithm>

#include "nimkit/theory/arithmetic.hpp"

namespace nimkit::detail {

// Each member of a slice may take long, and they gain nothing from being solved together.
Walk::Walk(const HeapSpace& space, Order order)
    : space_(space),
      order_(order),
      bounds_(space.bounds()),
      position_(bounds_.least),
      batch_size_(space.slice() != nullptr ? 1 : 16),
      batch_(space.meter()) {}

std::span<const Heap> Walk::next_batch() {
  constexpr std::size_t most_heaps_in_batch = 1 << 17;
  batch_.clear();
  const std::size_t full = std::min(batch_size_ * position_.size(), most_heaps_in_batch);
  // Where admitted positions are rare, those that were found do not wait for a full batch.
  for (std::size_t tried = 0;
       !finished_ && batch_.size() < full && (batch_.empty() || tried < 8 * most_heaps_in_batch); ++tried) {
    space_.meter().spend(1);
    if (space_.admits(position_)) batch_.insert(batch_.end(), position_.begin(), position_.end());
    finished_ = !(order_ == Order::by_sum ? advance_by_sum() : advance());
  }
  if (space_.slice() == nullptr) batch_size_ = std::min(4 * batch_size_, most_heaps_in_batch);
  return batch_;
}

bool Walk::advance() {
  std::size_t i = position_.size();
  while (i > 0 && position_[i - 1] >= bounds_.most[i - 1]) --i;
  if (i == 0) return false;
  ++position_[i - 1];
  for (; i < position_.size(); ++i)
    position_[i] = std::max(bounds_.least[i], space_.range().unordered ? position_[i - 1] : 0);
  return true;
}

// Raises the last heap that can take a token from those after it, or else adds a token to the sum. The tokens
// that are left then go as far back as they can.
bool Walk::advance_by_sum() {
  Wide spare = 0;
  std::size_t kept = position_.size();
  for (; kept > 0 && (spare == 0 || position_[kept - 1] == bounds_.most[kept - 1]); --kept)
    spare += position_[kept - 1] - bounds_.least[kept - 1];
  if (kept == 0) {
    ++spare;
  } else {
    ++position_[kept - 1];
    --spare;
  }
  for (std::size_t i = position_.size(); i-- > kept;) {
    const auto share = static_cast<Heap>(std::min<Wide>(spare, bounds_.most[i] - bounds_.least[i]));
    position_[i] = bounds_.least[i] + share;
    spare -= share;
  }
  return spare == 0;
}

}  // namespace nimkit::detail

// Stops the search of a heap that could not be solved down to 0.
#pragma once

#include "nimkit/registry/setup.hpp"

namespace nimkit::cli {

/// Rules that promise nothing may leap down from a huge heap, so it cannot be refused unseen. While this
/// lives, such a heap gets a few seconds' search, which --max-positions scales, and then a LimitError.
class HugeHeapGuard {
 public:
  HugeHeapGuard(const detail::Setup& setup, detail::Meter& meter);
  HugeHeapGuard(const HugeHeapGuard&) = delete;
  HugeHeapGuard& operator=(const HugeHeapGuard&) = delete;
  ~HugeHeapGuard();

 private:
  /// Null if no heap is huge.
  detail::Meter* meter_ = nullptr;
};

}  // namespace nimkit::cli

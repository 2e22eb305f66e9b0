// Small games for tests of the library.
#pragma once

#include <nimkit/nimkit.hpp>
#include <vector>
#include "support/random.hpp"

namespace support {

using nimkit::Heap;

struct TakeAny {
  using Position = Heap;
  static void moves(Heap heap, auto&& leave) {
    for (Heap left = 0; left < heap; ++left) leave(left);
  }
};

struct TakeOne {
  using Position = Heap;
  static void moves(Heap heap, auto&& leave) {
    if (heap > 0) leave(heap - 1);
  }
};

/// For each heap, its options as lists of parts.
using OptionTable = std::vector<std::vector<std::vector<Heap>>>;

/// Within a property test. A split leaves small parts, so that play stays short.
inline OptionTable random_options(int heaps) {
  OptionTable table(heaps);
  for (int heap = 1; heap < heaps; ++heap) {
    for (int options = below(4); options > 0; --options) {
      std::vector<Heap>& parts = table[heap].emplace_back(below(5) == 0 ? below(3) : 1);
      for (Heap& part : parts) part = below(parts.size() > 1 ? (heap + 1) / 2 : heap);
    }
  }
  return table;
}

struct Tabled {
  using Position = Heap;
  OptionTable table;

  void moves(Heap heap, auto&& leave) const {
    for (const std::vector<Heap>& parts : table.at(heap)) {
      if (parts.size() == 1) {
        leave(parts.front());
      } else {
        leave.parts(parts);
      }
    }
  }
};

template <class Rules>
struct Descending : Rules {
  static constexpr bool descending = true;
};

}  // namespace support

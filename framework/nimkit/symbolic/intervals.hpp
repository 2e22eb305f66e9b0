// Narrows the ranges of a condition's names, without trying each of their values.
#pragma once

#include "nimkit/symbolic/expression.hpp"

namespace nimkit::detail::symbolic {

/// The least and the largest value of each name.
struct Bounds {
  std::vector<Heap> least;
  std::vector<Heap> most;
};

/// Bounds that still hold every point at which the condition is true. They may be wider than they need be.
Bounds narrowed(Bounds bounds, const Expression& condition);

}  // namespace nimkit::detail::symbolic

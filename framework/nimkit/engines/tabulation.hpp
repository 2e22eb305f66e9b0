// A request for the values of many single components at once, as for a table.
#pragma once

#include "nimkit/engines/analysis.hpp"

namespace nimkit::detail {

struct Tabulation {
  ValuationKind kind;
  /// Supplies normal or misère play and, for outcomes, the whole compound.
  Convention convention;
  std::size_t size;
  /// The components, all of one arena. If they are heaps, they rise.
  std::function<ComponentRef(std::size_t)> entry;

  [[nodiscard]] Arena& arena() const { return *entry(0).arena; }
};

/// Reads an entry's value back from the tables of the engine that worked it out.
using ValueOfEntry = std::function<Value(std::size_t)>;

}  // namespace nimkit::detail

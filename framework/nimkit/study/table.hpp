// A value for each heap, or each pair of heaps.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "nimkit/registry/workspace.hpp"
#include "nimkit/study/heap_space.hpp"
#include "nimkit/theory/value.hpp"

namespace nimkit::detail {

struct TableRequest {
  Heap from = 0;
  Heap to = 0;
  /// The default is the compound's valuation.
  std::optional<ValuationKind> of{};
  CompoundChoice compound{};
  /// The template of a slice.
  std::optional<std::string> along{};
};

/// Every value is worked out before the table is returned, so that none is printed unless all can be.
struct Table {
  std::string game;
  Convention convention;
  ValuationKind of;
  Heap from;
  Heap to;
  bool has_rows;
  /// Reads a value back from the solver's own tables, by heaps counted from `from`. Without rows, row is 0.
  std::function<Value(std::size_t row, std::size_t column)> at;
  /// The names of the heaps that index it, and the template if they stand for a slice.
  std::vector<std::string> names{};
  std::optional<std::string> along{};
  /// The law that the values are assumed from, if there is one.
  std::optional<std::string> assumes{};
  /// Whether the values come from a law that has been proved.
  bool is_by_proof = false;

  [[nodiscard]] std::size_t columns() const { return static_cast<std::size_t>(to - from) + 1; }
  [[nodiscard]] std::size_t rows() const { return has_rows ? columns() : 1; }
  [[nodiscard]] Heap heap(std::size_t index) const { return from + static_cast<Heap>(index); }
};

/// Throws InputError unless the game has a table with these bounds.
HeapSpace table_space(Workspace& workspace, const Word& game_name, const TableRequest& request);

/// All but the values.
Table empty_table(const HeapSpace& space, std::optional<ValuationKind> of);
Table table_of(const HeapSpace& space, std::optional<ValuationKind> of);

inline Table game_table(Workspace& workspace, const Word& game_name, const TableRequest& request) {
  return table_of(table_space(workspace, game_name, request), request.of);
}

/// A value for a grid: "-" if it is undefined, and "?" if it is unknown.
std::string cell_text(const Value& value);

/// "Grundy values of nim (move in one, ends last, normal play)".
std::string title(const Table& table);

}  // namespace nimkit::detail

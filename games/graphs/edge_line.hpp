// Cuts one line of an edge list into its names.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace graphs {

struct EdgeLine {
  /// An empty cell is an empty name, except at the end. A line with nothing to read has none.
  std::vector<std::string> names;
  bool directed = true;
  bool has_arrow = false;
};

/// Says which fields are names. The others may hold anything.
using IsName = std::function<bool(std::size_t)>;

/// For `a b`, `a,b`, `a -> b` and `a -- b`.
EdgeLine read_edge_line(std::string_view text, const IsName& is_name);

/// For a table's row, which only `delimiter` cuts. Every cell is kept; a line without a delimiter has none.
std::vector<std::string> read_cells(std::string_view text, char delimiter, const IsName& is_name);

/// Removes the empty cells at the end, with which a spreadsheet pads a short row.
void drop_padding(std::vector<std::string>& cells);

}  // namespace graphs

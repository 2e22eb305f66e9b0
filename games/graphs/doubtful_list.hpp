// An edge list has no syntax to keep other lines out, so once it is read its graph is searched for their
// traces.
#pragma once

#include "formats.hpp"

namespace graphs {

/// The lines that are neither blank nor comments.
struct UsedLines {
  std::size_t first = 0;
  std::size_t count = 0;
  /// How many vertices the first one names.
  std::size_t first_names = 0;
  bool start_with_heading = false;
  bool start_with_arrow = false;
};

/// Throws InputError if the file may mean another graph.
void refuse_doubtful_list(const File& file, const NamedGraph& graph, const UsedLines& used);

}  // namespace graphs

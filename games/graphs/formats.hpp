// One reader for each format of graph. Each throws InputError, with the file and any line that it knows.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read_graph.hpp"

namespace graphs {

struct File {
  std::string name;
  std::vector<std::string> lines;
  /// For its budget, which the libraries' parsers do not see.
  const nimkit::Parameters& parameters;

  /// What starts an error about `lines[index]`.
  [[nodiscard]] std::string place(std::size_t index) const {
    return name + ":" + std::to_string(index + 1) + ": ";
  }
};

NamedGraph read_edge_list(const File& file);
NamedGraph read_dot(const File& file);
NamedGraph read_graphml(const File& file);
NamedGraph read_graph6(const File& file);

/// Nothing unless the lower-case text has the form `name:numbers`.
std::optional<NamedGraph> read_family(std::string_view text);

/// The same graph in the part of DOT that Boost's parser reads.
struct PlainDot {
  std::string text;
  /// Whether it forbids parallel edges.
  bool is_strict = false;
};
PlainDot plain_dot(const File& file);

/// The libraries' parsers recurse, so deeper nesting is refused before they see it.
inline constexpr int deepest_nesting = 200;

}  // namespace graphs

// Graphs as users give them.
#pragma once

#include <cstdint>
#include <nimkit/registry/parameters.hpp>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace graphs {

/// Vertices are numbered as they are met. An undirected edge is an arc each way.
struct NamedGraph {
  std::vector<std::string> names;
  std::vector<std::vector<std::uint32_t>> successors;
  std::unordered_map<std::string, std::uint32_t> numbers;
  /// Each edge or arc once, as it was given.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;

  /// Adds the vertex if it is new.
  std::uint32_t add(const std::string& name);
  void add_edge(const std::string& from, const std::string& to, bool directed);

  /// Throws InputError if there is none of that name.
  [[nodiscard]] std::uint32_t vertex(const std::string& name) const;
};

/// A family such as `path:20`, `edges:COUNT:0-1,1-2`, or a file in a format that its ending or its first
/// words show.
NamedGraph read_graph(const nimkit::Parameters& parameters);

}  // namespace graphs

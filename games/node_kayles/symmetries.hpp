// The automorphisms of a graph, used to give symmetric sets of its vertices one representative.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "vertex_set.hpp"

namespace node_kayles {

class Symmetries {
 public:
  /// Each neighbourhood includes its own vertex. It finds none if they are too many or too hard to find.
  explicit Symmetries(const std::vector<VertexSet>& neighbourhoods);

  [[nodiscard]] VertexSet representative(const VertexSet& set) const;

  static constexpr std::size_t most = 512;
  using Map = std::array<std::uint8_t, VertexSet::capacity>;

 private:
  std::size_t vertices_;
  std::vector<Map> maps_;
  std::vector<Map> inverses_;
};

}  // namespace node_kayles

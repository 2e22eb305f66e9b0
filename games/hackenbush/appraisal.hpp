// The value of a Hackenbush picture, and the cuts that lead to a given value.
#pragma once

#include <nimkit/game.hpp>

#include "../graphs/remains.hpp"

namespace hackenbush {

using graphs::Remains;
using nimkit::Heap;

std::size_t ground_of(const graphs::Source& source);

/// What one walk from the ground shows. By the fusion principle the vertices of a cycle may be merged, which
/// makes its edges loops, each worth 1. By the colon principle a bridge is worth 1 more than all that stands
/// on it. The walk keeps its own stack, so a long path is no danger.
class Appraisal {
 public:
  explicit Appraisal(const Remains& remains);

  /// The edges that are joined to the ground.
  boost::dynamic_bitset<> standing;
  Heap value = 0;

  /// All the bridges whose cut leaves this value, by their numbers.
  [[nodiscard]] std::vector<std::size_t> bridges_to(Heap target) const;
  /// The edges that stand and lie on a cycle. The value after such a cut takes an appraisal of its own.
  [[nodiscard]] boost::dynamic_bitset<> on_cycles() const;

 private:
  struct Visitor;

  struct Vertex {
    std::size_t parent = 0;
    std::size_t edge_to_parent = 0;
    std::size_t depth = 0;
    /// The least depth that an edge reaches from here or above.
    std::size_t reach = 0;
    Heap value = 0;

    [[nodiscard]] bool stands_on_bridge() const { return reach == depth; }
    /// What it adds to its parent's value, with the edge between them.
    [[nodiscard]] Heap share() const { return stands_on_bridge() ? value + 1 : value ^ 1; }
  };

  std::size_t ground_;
  std::vector<Vertex> vertices_;
  /// The vertices that stand, other than the ground. Each comes after its parent.
  std::vector<std::size_t> order_;
};

}  // namespace hackenbush

#include "appraisal.hpp"

#include <boost/graph/depth_first_search.hpp>
#include <boost/graph/filtered_graph.hpp>

namespace hackenbush {
namespace {

struct IsAlive {
  const Remains* remains = nullptr;
  bool operator()(const auto& edge) const {
    return remains->alive[get(boost::edge_index, remains->source->graph, edge)];
  }
};

}  // namespace

std::size_t ground_of(const graphs::Source& source) {
  for (const char* name : {"0", "ground"}) {
    if (source.named.numbers.contains(name)) return source.named.numbers.at(name);
  }
  return 0;
}

struct Appraisal::Visitor : boost::default_dfs_visitor {
  Appraisal* appraisal;

  void tree_edge(const auto& edge, const auto& graph) const {
    const std::size_t number = get(boost::edge_index, graph, edge);
    const std::size_t depth = appraisal->vertices_[source(edge, graph)].depth + 1;
    appraisal->standing.set(number);
    appraisal->order_.push_back(target(edge, graph));
    appraisal->vertices_[target(edge, graph)] = {source(edge, graph), number, depth, depth, 0};
  }

  void back_edge(const auto& edge, const auto& graph) const {
    if (appraisal->standing.test_set(get(boost::edge_index, graph, edge))) return;
    Vertex& from = appraisal->vertices_[source(edge, graph)];
    from.reach = std::min(from.reach, appraisal->vertices_[target(edge, graph)].depth);
    from.value ^= 1;
  }

  void finish_vertex(std::size_t vertex, const auto& /*graph*/) const {
    const Vertex& child = appraisal->vertices_[vertex];
    if (child.depth == 0) return;
    Vertex& parent = appraisal->vertices_[child.parent];
    parent.value ^= child.share();
    parent.reach = std::min(parent.reach, child.reach);
  }
};

Appraisal::Appraisal(const Remains& remains)
    : standing(remains.alive.size()),
      ground_(ground_of(*remains.source)),
      vertices_(num_vertices(remains.source->graph)) {
  std::vector<boost::default_color_type> colours(vertices_.size());
  boost::depth_first_visit(boost::make_filtered_graph(remains.source->graph, IsAlive{&remains}), ground_,
                           Visitor{{}, this}, colours.data());
  value = vertices_[ground_].value;
}

// Goes up from the ground, and works out what each vertex would have to be worth after a cut above it.
std::vector<std::size_t> Appraisal::bridges_to(Heap target) const {
  constexpr Heap impossible = -1;
  std::vector<Heap> needed(vertices_.size(), impossible);
  needed[ground_] = target;
  std::vector<std::size_t> bridges;
  for (const std::size_t index : order_) {
    const Vertex& vertex = vertices_[index];
    if (needed[vertex.parent] == impossible) continue;
    const Heap share = needed[vertex.parent] ^ vertices_[vertex.parent].value ^ vertex.share();
    needed[index] = vertex.stands_on_bridge() ? share - 1 : share ^ 1;
    if (vertex.stands_on_bridge() && share == 0) bridges.push_back(vertex.edge_to_parent);
  }
  return bridges;
}

boost::dynamic_bitset<> Appraisal::on_cycles() const {
  boost::dynamic_bitset<> edges = standing;
  for (const std::size_t index : order_) {
    if (vertices_[index].stands_on_bridge()) edges.reset(vertices_[index].edge_to_parent);
  }
  return edges;
}

}  // namespace hackenbush

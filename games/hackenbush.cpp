// Green Hackenbush, from Winning Ways, chapter 7.
#include <boost/graph/depth_first_search.hpp>
#include <boost/graph/filtered_graph.hpp>
#include <nimkit/game.hpp>

#include "graphs/remains.hpp"

namespace {

using graphs::Remains;
using nimkit::Heap;

std::size_t ground_of(const graphs::Source& source) {
  for (const char* name : {"0", "ground"}) {
    if (source.named.numbers.contains(name)) return source.named.numbers.at(name);
  }
  return 0;
}

/// What one walk from the ground shows. By the fusion principle the vertices of a cycle may be merged, which
/// makes its edges loops, each worth 1. By the colon principle a bridge is worth 1 more than all that stands
/// on it.
class Survey {
 public:
  explicit Survey(const Remains& remains)
      : standing(remains.alive.size()), vertices_(num_vertices(remains.source->graph)) {
    const graphs::Undirected& graph = remains.source->graph;
    std::vector<boost::default_color_type> colours(vertices_.size());
    boost::depth_first_visit(boost::make_filtered_graph(graph, IsAlive{&remains}), ground_of(*remains.source),
                             Visitor{{}, this}, colours.data());
    value = vertices_[ground_of(*remains.source)].value;
  }

  /// The edges that are joined to the ground.
  boost::dynamic_bitset<> standing;
  Heap value = 0;

 private:
  struct IsAlive {
    const Remains* remains = nullptr;
    bool operator()(const auto& edge) const {
      return remains->alive[get(boost::edge_index, remains->source->graph, edge)];
    }
  };

  struct Vertex {
    std::size_t parent = 0;
    std::size_t depth = 0;
    /// The least depth that an edge reaches from here or above.
    std::size_t reach = 0;
    Heap value = 0;
  };

  struct Visitor : boost::default_dfs_visitor {
    Survey* survey;

    void tree_edge(const auto& edge, const auto& graph) const {
      survey->standing.set(get(boost::edge_index, graph, edge));
      const std::size_t depth = survey->vertices_[source(edge, graph)].depth + 1;
      survey->vertices_[target(edge, graph)] = {source(edge, graph), depth, depth, 0};
    }

    void back_edge(const auto& edge, const auto& graph) const {
      if (survey->standing.test_set(get(boost::edge_index, graph, edge))) return;
      Vertex& from = survey->vertices_[source(edge, graph)];
      from.reach = std::min(from.reach, survey->vertices_[target(edge, graph)].depth);
      from.value ^= 1;
    }

    void finish_vertex(std::size_t vertex, const auto& /*graph*/) const {
      const Vertex& child = survey->vertices_[vertex];
      if (child.depth == 0) return;
      Vertex& parent = survey->vertices_[child.parent];
      parent.value ^= child.reach == child.depth ? child.value + 1 : child.value ^ 1;
      parent.reach = std::min(parent.reach, child.reach);
    }
  };

  std::vector<Vertex> vertices_;
};

struct Hackenbush {
  using Position = Remains;
  static constexpr std::string_view noun = "picture";
  static constexpr bool reads_text = true;
  static constexpr std::size_t most_edges = 2000;

  /// Parallel edges cannot be told apart, so the first goes first. Returns `npos` if there is none.
  static std::size_t edge_between(const Remains& remains, std::size_t a, std::size_t b) {
    const graphs::Undirected& graph = remains.source->graph;
    std::size_t first = boost::dynamic_bitset<>::npos;
    for (const auto& edge : boost::make_iterator_range(out_edges(a, graph))) {
      const std::size_t index = get(boost::edge_index, graph, edge);
      if (target(edge, graph) == b && remains.alive[index]) first = std::min(first, index);
    }
    return first;
  }

  static void moves(const Remains& remains, auto&& leave) {
    for (std::size_t edge = 0; edge < remains.alive.size(); ++edge) {
      const auto [a, b] = remains.source->named.edges[edge];
      if (!remains.alive[edge] || edge_between(remains, a, b) != edge) continue;
      Remains after = remains;
      after.alive.reset(edge);
      after.alive = Survey(after).standing;
      leave(after);
    }
  }

  static Heap grundy(const Remains& remains) { return Survey(remains).value; }

  static Remains read(const nimkit::Parameters& word) {
    const auto [source, removed] = graphs::read_remains(word);
    const std::size_t size = source->named.edges.size();
    if (size > most_edges || source->named.names.size() > 2 * most_edges)
      throw nimkit::InputError(nimkit::quote(source->word) +
                               " is too large; the most is 2,000 edges and 4,000 vertices");
    Remains remains{source, ~boost::dynamic_bitset<>(size)};
    for (const std::string& label : removed) {
      const std::size_t dash = label.find('-');
      const std::size_t edge = dash == std::string::npos
                                   ? size
                                   : edge_between(remains, source->vertex(label.substr(0, dash)),
                                                  source->vertex(label.substr(dash + 1)));
      if (edge >= size)
        throw nimkit::InputError(nimkit::quote(label) + " is not an edge that is left; write one like 0-1");
      remains.alive.reset(edge);
    }
    remains.alive = Survey(remains).standing;
    return remains;
  }

  /// The edges that are gone and touch what stands. The others fell with them.
  static std::vector<std::size_t> cut_edges(const Remains& remains) {
    const auto& edges = remains.source->named.edges;
    std::vector<bool> stands(remains.source->named.names.size());
    stands[ground_of(*remains.source)] = true;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
      if (remains.alive[edge]) stands[edges[edge].first] = stands[edges[edge].second] = true;
    }
    std::vector<std::size_t> cut;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
      if (!remains.alive[edge] && (stands[edges[edge].first] || stands[edges[edge].second]))
        cut.push_back(edge);
    }
    return cut;
  }

  static std::string write(const Remains& remains) {
    std::vector<std::string> removed;
    for (const std::size_t edge : cut_edges(remains)) {
      const auto [a, b] = remains.source->named.edges[edge];
      removed.push_back(remains.source->label(a) + "-" + remains.source->label(b));
    }
    return remains.word(removed);
  }

  static std::string sketch(const Remains& remains) {
    const std::vector<std::string>& names = remains.source->named.names;
    return "The ground is " + names[ground_of(*remains.source)] + ". " +
           remains.source->sketch(remains.alive, boost::dynamic_bitset<>(names.size()));
  }

  static std::string describe(const Remains& from, std::span<const Remains> parts) {
    const graphs::NamedGraph& named = from.source->named;
    for (const std::size_t edge : parts.empty() ? std::vector<std::size_t>() : cut_edges(parts[0])) {
      if (from.alive[edge])
        return "cut " + named.names[named.edges[edge].first] + "-" + named.names[named.edges[edge].second];
    }
    return {};
  }
};

}  // namespace

void register_hackenbush(nimkit::Registry& games) {
  games.add<Hackenbush>(
      {"hackenbush",
       "Cut an edge of a graph. All that is no longer joined to the ground (vertex 0, or else the first) "
       "falls. The edges that were cut are written after a ~.",
       "hackenbush edges:5:0-1,1-2,2-3,3-1,0-4"});
}

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphviz.hpp>
#include <nimkit/registry/text/strings.hpp>
#include <nimkit/rules/errors.hpp>
#include <set>

#include "formats.hpp"

namespace graphs {
namespace {

/// Boost refuses a file whose kind differs from the graph's, with the error `Mismatch`.
template <class Direction, class Mismatch>
std::optional<NamedGraph> read_as(const std::string& text, bool is_strict) {
  boost::adjacency_list<boost::vecS, boost::vecS, Direction,
                        boost::property<boost::vertex_name_t, std::string>>
      parsed;
  boost::dynamic_properties properties(boost::ignore_other_properties);
  const auto names = get(boost::vertex_name, parsed);
  properties.property("node_id", names);
  try {
    boost::read_graphviz(text, parsed, properties);
  } catch (const Mismatch&) {
    return std::nullopt;
  }
  NamedGraph graph;
  for (const auto vertex : boost::make_iterator_range(vertices(parsed))) graph.add(names[vertex]);
  std::set<std::pair<std::size_t, std::size_t>> seen;
  for (const auto edge : boost::make_iterator_range(edges(parsed))) {
    const std::size_t from = source(edge, parsed);
    const std::size_t to = target(edge, parsed);
    if (is_strict && !seen.emplace(from, to).second) continue;
    if (is_strict && !is_directed(parsed)) seen.emplace(to, from);
    graph.add_edge(names[from], names[to], is_directed(parsed));
  }
  return graph;
}

}  // namespace

NamedGraph read_dot(const File& file) {
  const auto [text, is_strict] = plain_dot(file);
  try {
    if (auto graph = read_as<boost::directedS, boost::undirected_graph_error>(text, is_strict))
      return std::move(*graph);
    return read_as<boost::undirectedS, boost::directed_graph_error>(text, is_strict).value();
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw nimkit::InputError(file.name + ": is not DOT that can be read: " + error.what());
  }
}

}  // namespace graphs

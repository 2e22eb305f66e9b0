// Boost.Graph's own GraphML reader drops the ids of nodes, which are the names that users type.
#include <boost/property_tree/xml_parser.hpp>
#include <nimkit/registry/text/strings.hpp>
#include <nimkit/rules/errors.hpp>
#include <sstream>

#include "formats.hpp"

namespace graphs {
namespace {

using boost::property_tree::ptree;

bool nests_too_deeply(std::string_view text) {
  int depth = 0;
  for (std::size_t i = 0; i + 1 < text.size() && depth <= deepest_nesting; ++i) {
    const std::string_view pair = text.substr(i, 2);
    if (pair == "</" || pair == "/>") {
      depth = std::max(0, depth - 1);
    } else if (pair[0] == '<' && pair[1] != '?' && pair[1] != '!') {
      ++depth;
    }
  }
  return depth > deepest_nesting;
}

void add_graph(const ptree& element, NamedGraph& graph) {
  const bool directed = element.get("<xmlattr>.edgedefault", "directed") == "directed";
  for (const auto& [tag, child] : element) {
    if (tag == "hyperedge") throw nimkit::InputError("hyperedges are not arcs");
    if (tag == "node") {
      graph.add(child.get<std::string>("<xmlattr>.id"));
      if (const auto inner = child.get_child_optional("graph")) add_graph(*inner, graph);
    } else if (tag == "edge") {
      graph.add_edge(child.get<std::string>("<xmlattr>.source"), child.get<std::string>("<xmlattr>.target"),
                     child.get("<xmlattr>.directed", directed));
    }
  }
}

}  // namespace

NamedGraph read_graphml(const File& file) {
  const std::string text = nimkit::detail::joined(file.lines, "\n");
  if (nests_too_deeply(text))
    throw nimkit::InputError(file.name + ": its elements nest too deeply; flatten the graph");
  constexpr std::uint64_t bytes_per_element = 1500;
  file.parameters.require_room(static_cast<std::uint64_t>(std::count(text.begin(), text.end(), '<')),
                               bytes_per_element);
  NamedGraph graph;
  try {
    std::istringstream stream(text);
    ptree document;
    read_xml(stream, document);
    if (document.get_child("graphml").count("graph") != 1)
      throw nimkit::InputError("it must hold exactly one graph");
    add_graph(document.get_child("graphml.graph"), graph);
  } catch (const boost::property_tree::xml_parser_error& error) {
    throw nimkit::InputError(file.name + ":" + std::to_string(error.line()) +
                             ": is not well-formed XML: " + error.message());
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw nimkit::InputError(file.name + ": is not GraphML that can be read: " + error.what());
  }
  return graph;
}

}  // namespace graphs

#include "read_graph.hpp"

#include <algorithm>
#include <nimkit/registry/text/strings.hpp>
#include <nimkit/rules/errors.hpp>

#include "formats.hpp"

namespace graphs {
namespace {

using nimkit::InputError;
using nimkit::quote;
using nimkit::detail::lower;

NamedGraph read_inline(std::string_view text) {
  constexpr nimkit::Heap most_vertices = 1'000'000;
  const std::size_t colon = std::min(text.find(':'), text.size());
  const nimkit::Heap count = nimkit::read_heap(text.substr(0, colon));
  if (count < 1 || count > most_vertices)
    throw InputError("edges: takes 1 to 10^6 vertices; put a larger graph in a file");
  NamedGraph graph;
  for (nimkit::Heap vertex = 0; vertex < count; ++vertex) graph.add(std::to_string(vertex));
  for (const std::string_view arc : nimkit::split_list(text.substr(std::min(colon + 1, text.size())))) {
    const std::size_t dash = arc.find('-');
    if (dash == std::string_view::npos) throw InputError(quote(arc) + " is not an arc; write one like 0-1");
    const auto end = [&](std::string_view name) { return graph.names[graph.vertex(std::string(name))]; };
    graph.add_edge(end(arc.substr(0, dash)), end(arc.substr(dash + 1)), true);
  }
  return graph;
}

bool looks_like_dot(const File& file) {
  const auto opens_graph = [](const std::string& line) {
    const std::string text = lower(nimkit::detail::trim(nimkit::detail::plain_typography(line)));
    const std::string word = text.substr(0, text.find_first_of(" \t{"));
    return word == "digraph" || word == "graph" || word == "strict";
  };
  const auto has_brace = [](const std::string& line) { return line.find('{') != std::string::npos; };
  return std::any_of(file.lines.begin(), file.lines.end(), opens_graph) &&
         std::any_of(file.lines.begin(), file.lines.end(), has_brace);
}

NamedGraph read_file(const File& file) {
  const std::string name = lower(file.name);
  const auto has_text = [](const std::string& line) { return !nimkit::detail::trim(line).empty(); };
  const auto first = std::find_if(file.lines.begin(), file.lines.end(), has_text);
  if (first == file.lines.end()) return {};
  const std::string_view start = nimkit::detail::trim(*first);
  if (name.ends_with(".graphml") || start.starts_with("<?xml") || start.starts_with("<graphml"))
    return read_graphml(file);
  if (name.ends_with(".g6") || name.ends_with(".graph6") || start.starts_with(">>graph6<<"))
    return read_graph6(file);
  return name.ends_with(".dot") || name.ends_with(".gv") || looks_like_dot(file) ? read_dot(file)
                                                                                 : read_edge_list(file);
}

}  // namespace

std::uint32_t NamedGraph::add(const std::string& name) {
  const auto [entry, is_new] = numbers.try_emplace(name, static_cast<std::uint32_t>(names.size()));
  if (is_new) {
    names.push_back(name);
    successors.emplace_back();
  }
  return entry->second;
}

void NamedGraph::add_edge(const std::string& from, const std::string& to, bool directed) {
  const std::uint32_t source = add(from);
  const std::uint32_t target = add(to);
  successors[source].push_back(target);
  edges.emplace_back(source, target);
  if (!directed) successors[target].push_back(source);
}

std::uint32_t NamedGraph::vertex(const std::string& name) const {
  if (const auto found = numbers.find(name); found != numbers.end()) return found->second;
  throw InputError("the graph has no vertex " + quote(name) +
                   nimkit::detail::suggestion(name, names, "its first is " + quote(names.front())));
}

NamedGraph read_graph(const nimkit::Parameters& parameters) {
  if (parameters.empty()) throw InputError("the graph is missing; add its file after a colon");
  constexpr std::string_view prefix = "edges:";
  const std::string plain = lower(nimkit::detail::plain_typography(parameters.text()));
  if (plain.starts_with(prefix)) return read_inline(std::string_view(plain).substr(prefix.size()));
  if (std::optional<NamedGraph> member = read_family(plain)) return std::move(*member);
  NamedGraph graph = read_file({parameters.text(), parameters.file_lines(), parameters});
  if (graph.names.empty())
    throw InputError(parameters.text() + ": holds no vertex; write each arc as two names on a line");
  return graph;
}

}  // namespace graphs

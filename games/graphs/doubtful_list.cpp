#include "doubtful_list.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <nimkit/registry/text/strings.hpp>
#include <nimkit/rules/errors.hpp>
#include <sstream>
#include <utility>

namespace graphs {
namespace {

using nimkit::InputError;

/// Contests start a graph with its numbers of vertices and of arcs, which looks like one more arc.
bool may_be_counts(std::string_view text, std::size_t later_lines, const NamedGraph& graph) {
  std::string spaced(text);
  std::replace_if(
      spaced.begin(), spaced.end(), [](char c) { return c == ',' || c == ';'; }, ' ');
  std::istringstream words(spaced);
  std::size_t vertices = 0;
  std::size_t arcs = 0;
  const auto is_in_range = [&](const std::string& name) {
    return name == std::to_string(arcs) || (std::all_of(name.begin(), name.end(), nimkit::detail::is_digit) &&
                                            std::strtoull(name.c_str(), nullptr, 10) <= vertices);
  };
  if (!(words >> vertices)) return false;
  const bool has_vertices_alone = (words >> std::ws).eof() && vertices > 1 && later_lines > 0 &&
                                  graph.names.size() <= vertices + 1 && !graph.edges.empty() &&
                                  graph.successors[0].empty();
  return (has_vertices_alone || (words >> arcs && arcs == later_lines && arcs > 0)) &&
         std::all_of(graph.names.begin(), graph.names.end(), is_in_range);
}

/// Words such as `u,v` above a list of numbers are a heading, though one that names no known column.
bool may_be_heading(const NamedGraph& graph) {
  const auto is_number = [](const std::string& name) {
    return std::all_of(name.begin(), name.end(), nimkit::detail::is_digit);
  };
  const auto touches_first = [](const auto& edge) { return std::min(edge.first, edge.second) < 2; };
  if (graph.names.size() < 3 || graph.edges.empty() || graph.edges[0] != std::pair(0U, 1U) ||
      std::any_of(graph.edges.begin() + 1, graph.edges.end(), touches_first))
    return false;
  const std::string both = nimkit::detail::lower(graph.names[0] + " " + graph.names[1]);
  return both == "u v" || both == "parent child" || both == "tail head" ||
         (!is_number(graph.names[0]) && !is_number(graph.names[1]) &&
          std::all_of(graph.names.begin() + 2, graph.names.end(), is_number));
}

/// A spreadsheet may write vertex 1 as `1.0` in one column, which would make it a vertex of its own.
void refuse_two_spellings(const File& file, const NamedGraph& graph) {
  for (const std::string& name : graph.names) {
    const std::size_t point = name.find('.');
    if (point == std::string::npos || name.find_first_not_of("0123456789.eE+") != std::string::npos) continue;
    const double number = std::strtod(name.c_str(), nullptr);
    const bool is_small_whole = number < 1e15 && number == std::floor(number);
    const std::string plain = is_small_whole ? std::to_string(static_cast<std::int64_t>(number)) : name;
    if (plain != name && graph.numbers.contains(plain) && name.find('.', point + 1) == std::string::npos)
      throw InputError(file.name + ": has both " + nimkit::quote(name) + " and " + nimkit::quote(plain) +
                       "; write each vertex one way");
  }
}

/// A spreadsheet pads a title with empty cells, as it does a vertex that has no arc.
bool may_be_title(std::string_view text, const NamedGraph& graph) {
  const auto touches_first = [](const auto& edge) { return std::min(edge.first, edge.second) == 0; };
  const std::string& name = graph.names.front();
  return !graph.edges.empty() && text.find_first_of(",;", name.size()) == name.size() && name.size() > 2 &&
         !nimkit::detail::is_digit(name.back()) &&
         std::none_of(graph.edges.begin(), graph.edges.end(), touches_first);
}

}  // namespace

void refuse_doubtful_list(const File& file, const NamedGraph& graph, const UsedLines& used) {
  const std::string& first = file.lines[used.first];
  const auto refuse = [&](const std::string& cause) {
    throw InputError(file.name + ":" + std::to_string(used.first + 1) + ": " + cause);
  };
  if (may_be_counts(first, used.count - 1, graph))
    refuse(
        "may count the vertices and arcs; if so remove it, and otherwise write an arc as a -> b, or a vertex "
        "in quotes");
  if (!used.start_with_heading && first.find('"') == std::string::npos) {
    if (may_be_heading(graph) && !used.start_with_arrow)
      refuse("may be a heading; if so write it as source,target, and otherwise write the arc as a -> b");
    if (may_be_title(first, graph))
      refuse("may be a title; if so remove it, and otherwise write the vertex in quotes");
  }
  refuse_two_spellings(file, graph);
}

}  // namespace graphs

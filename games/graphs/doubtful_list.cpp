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
  if (!(words >> vertices) || vertices == 0) return false;
  const bool has_vertices_alone = (words >> std::ws).eof() && vertices > 1 && later_lines > 0 &&
                                  graph.names.size() <= vertices + 1 && !graph.edges.empty() &&
                                  graph.successors[0].empty();
  return (has_vertices_alone ||
          (words >> arcs && arcs > 0 && (arcs == later_lines || arcs + 1 == graph.edges.size()))) &&
         std::all_of(graph.names.begin(), graph.names.end(), is_in_range);
}

/// Whether there are later arcs, none of which meets a vertex of the first line.
bool starts_apart(const NamedGraph& graph, const UsedLines& used) {
  const auto meets_first = [&](const auto& edge) {
    return std::min(edge.first, edge.second) < used.first_names;
  };
  const std::size_t own_arcs = used.first_names - 1;
  return graph.edges.size() > own_arcs &&
         std::cmp_equal(std::count_if(graph.edges.begin(), graph.edges.end(), meets_first), own_arcs);
}

/// Words such as `u,v` above a list of numbers are a heading, though one that names no known column.
bool may_be_heading(const NamedGraph& graph, const UsedLines& used) {
  const auto is_number = [](const std::string& name) {
    return std::all_of(name.begin(), name.end(), nimkit::detail::is_digit);
  };
  if (used.first_names != 2 || !starts_apart(graph, used)) return false;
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

/// In `Graph 1` and `Edge list` the first word gives it away.
bool starts_with_caption(const NamedGraph& graph) {
  const std::string word = nimkit::detail::lower(graph.names.front());
  const auto meets_first = [](const auto& edge) { return edge.first == 0 || edge.second == 0; };
  return (word == "graph" || word == "figure" || word == "example" || word == "exercise" || word == "edge") &&
         graph.edges.size() > 1 && std::count_if(graph.edges.begin(), graph.edges.end(), meets_first) == 1;
}

/// A title reads as a vertex, or with two words as an arc, that the other lines never mention.
bool may_be_title(const File& file, const NamedGraph& graph, const UsedLines& used) {
  const auto is_word = [](const std::string& name) {
    return name.size() > 2 && !nimkit::detail::is_digit(name.back());
  };
  const auto has_punctuation = [](const std::string& line) {
    return line.find_first_of(",;>") != std::string::npos || line.find("--") != std::string::npos;
  };
  if (used.first_names == 2 && !has_punctuation(file.lines[used.first]) && starts_with_caption(graph))
    return true;
  const auto later_names = graph.names.begin() + static_cast<std::ptrdiff_t>(used.first_names);
  if (!starts_apart(graph, used) || std::none_of(graph.names.begin(), later_names, is_word)) return false;
  if (used.first_names == 1) return true;
  // An arc may stand apart, so it must also look unlike the others.
  const auto first_line = file.lines.begin() + static_cast<std::ptrdiff_t>(used.first);
  return !has_punctuation(*first_line) &&
         (std::none_of(later_names, graph.names.end(), is_word) ||
          std::cmp_greater_equal(std::count_if(first_line, file.lines.end(), has_punctuation),
                                 used.count - 1));
}

}  // namespace

void refuse_doubtful_list(const File& file, const NamedGraph& graph, const UsedLines& used) {
  const std::string& first = file.lines[used.first];
  const auto refuse = [&](const std::string& cause) { throw InputError(file.place(used.first) + cause); };
  if (may_be_counts(first, used.count - 1, graph))
    refuse(
        "may count the vertices and arcs; if so remove it, and otherwise write an arc as a -> b, or a vertex "
        "in quotes");
  if (!used.start_with_heading && !used.start_with_arrow && first.find('"') == std::string::npos) {
    if (graph.edges.empty() && graph.names.front().find(' ') != std::string::npos)
      refuse("may be an arc; if so write it as a -> b, and otherwise write the vertex in quotes");
    if (may_be_heading(graph, used))
      refuse("may be a heading; if so write it as source,target, and otherwise write the arc as a -> b");
    if (may_be_title(file, graph, used))
      refuse("may be a title; if so remove it, and otherwise write its names in quotes");
  }
  refuse_two_spellings(file, graph);
}

}  // namespace graphs

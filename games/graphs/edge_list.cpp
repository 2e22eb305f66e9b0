// One arc a line: `a b`, `a,b` or `a -> b`. `a -- b` goes both ways, and a name alone is a vertex.
#include <algorithm>
#include <nimkit/registry/text/strings.hpp>
#include <nimkit/rules/errors.hpp>
#include <optional>

#include "doubtful_list.hpp"
#include "edge_table.hpp"
#include "formats.hpp"

namespace graphs {
namespace {

using nimkit::InputError;

void add_line(const EdgeLine& line, NamedGraph& graph) {
  const std::vector<std::string>& names = line.names;
  if (names.size() > 2) {
    throw InputError("has " + std::to_string(names.size()) +
                     " words; write one arc a line, put a name with spaces in double quotes, or head the "
                     "columns source and target");
  }
  if (names.front().empty()) throw InputError("an arc lacks its first vertex");
  names.size() == 1 || names[1].empty() ? void(graph.add(names[0]))
                                        : graph.add_edge(names[0], names[1], line.directed);
}

bool names_vertex(const Heading& heading, const NamedGraph& graph) {
  return std::any_of(heading.words().begin(), heading.words().end(),
                     [&](const std::string& word) { return graph.numbers.contains(word); });
}

/// As `node1 node2` does, which may as well be an arc.
bool is_numbered(const Heading& heading) {
  const std::string& first = heading.words().front();
  return first.size() > 1 && nimkit::detail::is_digit(first.back());
}

bool resembles_vertex(const Heading& heading, const NamedGraph& graph) {
  const std::string stem = heading.words().front().substr(0, heading.words().front().size() - 1);
  return std::any_of(graph.names.begin(), graph.names.end(),
                     [&](const std::string& name) { return name.starts_with(stem); });
}

struct Reading {
  NamedGraph graph;
  std::optional<Heading> heading;
  UsedLines used;

  /// Whether the line is the heading.
  bool take_heading(const std::string& text, std::size_t index) {
    constexpr std::size_t longest_title = 5;
    const std::optional<Heading> found =
        !heading && used.count < longest_title ? Heading::read(text) : std::nullopt;
    if (!found || names_vertex(*found, graph)) return false;
    if (used.count > 0) {
      if (is_numbered(*found) && resembles_vertex(*found, graph)) return false;
      // Below a title it would be taken for an arc, and the title for vertices.
      throw InputError(
          "may be a heading; if so remove the lines above it, and otherwise write the arc as a -> b");
    }
    heading = found;
    used = {.first = index, .count = 1, .start_with_heading = true};
    return true;
  }

  void take_arc(const std::string& text, std::size_t index) {
    const EdgeLine line =
        heading ? heading->read_row(text) : read_edge_line(text, [](std::size_t /*field*/) { return true; });
    if (line.names.empty()) return;
    add_line(line, graph);
    if (++used.count == 1)
      used = {
          .first = index, .count = 1, .first_names = graph.names.size(), .start_with_arrow = line.has_arrow};
  }
};

Reading read_rows(const File& file, bool seeks_heading) {
  Reading reading;
  for (std::size_t i = 0; i < file.lines.size(); ++i) {
    try {
      if (!seeks_heading || !reading.take_heading(file.lines[i], i)) reading.take_arc(file.lines[i], i);
    } catch (const InputError& error) {
      throw InputError(file.place(i) + error.what());
    }
  }
  return reading;
}

}  // namespace

NamedGraph read_edge_list(const File& file) {
  Reading reading = read_rows(file, true);
  if (reading.heading) {
    const Heading& heading = *reading.heading;
    const bool recurs = names_vertex(heading, reading.graph);
    if (recurs && is_numbered(heading)) {
      reading = read_rows(file, false);
    } else if (heading.words().size() == 2 &&
               (recurs || (is_numbered(heading) && resembles_vertex(heading, reading.graph)))) {
      throw InputError(file.place(reading.used.first) +
                       "may be a heading or an arc; remove it, or write the arc as a -> b");
    }
  }
  if (reading.used.count > 0) refuse_doubtful_list(file, reading.graph, reading.used);
  return std::move(reading.graph);
}

}  // namespace graphs

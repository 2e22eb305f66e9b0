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

/// `node1 node2` is an arc in a file that speaks of such nodes again.
bool is_numbered_arc(const Heading& heading, const File& file, std::size_t index) {
  const std::string& word = heading.words().front();
  if (heading.words().size() != 2 || word.empty() || !nimkit::detail::is_digit(word.back())) return false;
  const std::string stem = word.substr(0, word.size() - 1);
  return std::any_of(file.lines.begin() + static_cast<std::ptrdiff_t>(index) + 1, file.lines.end(),
                     [&](const std::string& line) {
                       const std::size_t at = line.find(stem);
                       return at != std::string::npos && nimkit::detail::is_digit(line[at + stem.size()]);
                     });
}

std::optional<Heading> heading_at(const File& file, std::size_t index) {
  std::optional<Heading> heading = Heading::read(file.lines[index]);
  return heading && is_numbered_arc(*heading, file, index) ? std::nullopt : heading;
}

}  // namespace

NamedGraph read_edge_list(const File& file) {
  NamedGraph graph;
  std::optional<Heading> heading;
  UsedLines used;
  const auto place = [&](std::size_t index) { return file.name + ":" + std::to_string(index + 1) + ": "; };
  for (std::size_t i = 0; i < file.lines.size(); ++i) {
    try {
      constexpr std::size_t longest_title = 5;
      const std::optional<Heading> found =
          !heading && used.count < longest_title ? heading_at(file, i) : std::nullopt;
      if (found && used.count == 0) {
        heading = found;
        used = {.first = i, .count = 1, .start_with_heading = true};
        continue;
      }
      // Below a title it would be taken for an arc, and the title for vertices.
      if (found && !names_vertex(*found, graph))
        throw InputError(
            "may be a heading; if so remove the lines above it, and otherwise write the arc as a -> b");
      const EdgeLine line = heading
                                ? heading->read_row(file.lines[i])
                                : read_edge_line(file.lines[i], [](std::size_t /*field*/) { return true; });
      if (line.names.empty()) continue;
      add_line(line, graph);
      if (++used.count == 1)
        used = {
            .first = i, .count = 1, .first_names = graph.names.size(), .start_with_arrow = line.has_arrow};
    } catch (const InputError& error) {
      throw InputError(place(i) + error.what());
    }
  }
  if (heading && heading->words().size() == 2 && names_vertex(*heading, graph)) {
    throw InputError(
        place(used.first) +
        "may be a heading or an arc, as it names a vertex; remove it, or write the arc as a -> b");
  }
  if (used.count > 0) refuse_doubtful_list(file, graph, used);
  return graph;
}

}  // namespace graphs

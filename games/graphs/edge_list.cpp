// One arc a line: `a b`, `a,b` or `a -> b`. `a -- b` goes both ways, and a name alone is a vertex.
#include <algorithm>
#include <array>
#include <functional>
#include <nimkit/registry/text/strings.hpp>
#include <nimkit/rules/errors.hpp>
#include <optional>
#include <utility>

#include "doubtful_list.hpp"
#include "formats.hpp"

namespace graphs {
namespace {

using nimkit::InputError;
using nimkit::detail::trim;

struct Line {
  std::vector<std::string> names;
  bool directed = true;
  bool has_arrow = false;
};

/// Takes a name in double quotes, inside which two of them stand for one, as in CSV.
std::string take_quoted(std::string_view& rest) {
  std::string name;
  do {
    const std::size_t end = rest.find('"', 1);
    if (end == std::string_view::npos) throw InputError("a name's quote is never closed");
    name += rest.substr(1, end);
    rest.remove_prefix(end + 1);
  } while (rest.starts_with('"'));
  name.pop_back();
  return name;
}

/// The length of the separator at the start of the text, or 0. In a row of cells, spaces are part of a name.
std::size_t separator_length(std::string_view text, bool has_cells) {
  for (const std::string_view separator : {"\t", ",", ";", "->", "--", "\u2192"}) {
    if (text.starts_with(separator)) return separator.size();
  }
  if (has_cells) return 0;
  return text.starts_with(' ') ? 1 : text.starts_with("\u00A0") ? 2 : 0;
}

/// Such a name shows another notation, in which a wrong guess would change the game: `0-1`, `a<->b`, `1: 2`.
void refuse_unclear(std::string_view name, bool is_alone) {
  if (name.find_first_of(is_alone ? "<>[]()-" : "<>[]()") != std::string_view::npos || name.ends_with(':')) {
    throw InputError(nimkit::quote(name) +
                     " is not clearly a name; write each arc as a -> b, or put the name in double quotes");
  }
}

std::string_view without_remarks(std::string_view text) {
  text = trim(text);
  // A lone semicolon ends a statement, as in DOT.
  if (text.ends_with(';') && text.find_first_of(",;") == text.size() - 1)
    text = trim(text.substr(0, text.size() - 1));
  // NetworkX ends a line with the arc's attributes.
  return text.ends_with('}') ? trim(text.substr(0, text.find(" {"))) : text;
}

/// Whether a comma or semicolon stands outside quotes and comments.
bool is_row_of_cells(std::string_view text) {
  bool is_quoted = false;
  for (const char c : text) {
    is_quoted = is_quoted != (c == '"');
    if (!is_quoted && (c == ',' || c == ';' || c == '#')) return c != '#';
  }
  return false;
}

/// `wanted` says which of its fields are names. The others may hold anything.
Line read_line(std::string_view rest, const std::function<bool(std::size_t)>& wanted) {
  rest = without_remarks(rest);
  // One is pasted from Markdown, and the other tells a spreadsheet the separator.
  if (rest.starts_with("```") || (rest.starts_with("sep=") && rest.size() <= 5)) return {};
  const bool has_cells = is_row_of_cells(rest);
  Line line;
  bool cell_is_filled = false;
  while (!rest.empty() && !rest.starts_with('#') && !rest.starts_with("//")) {
    if (const std::size_t length = separator_length(rest, false); length > 0) {
      const bool ends_cell = rest.starts_with(',') || rest.starts_with(';');
      if (ends_cell && !std::exchange(cell_is_filled, false)) line.names.emplace_back();
      line.directed = line.directed && !rest.starts_with("--");
      line.has_arrow = line.has_arrow || rest.starts_with('-') || rest.starts_with("\u2192");
      rest.remove_prefix(length);
      continue;
    }
    cell_is_filled = true;
    if (rest.starts_with('"')) {
      line.names.push_back(take_quoted(rest));
      continue;
    }
    std::size_t end = 1;
    while (end < rest.size() && rest.substr(end - 1, 2) != " #" &&
           separator_length(rest.substr(end), has_cells) == 0)
      ++end;
    const std::string_view name = trim(rest.substr(0, end));
    rest.remove_prefix(end);
    if (wanted(line.names.size())) refuse_unclear(name, line.names.empty() && rest.empty());
    line.names.emplace_back(name);
  }
  while (!line.names.empty() && line.names.back().empty()) line.names.pop_back();
  if (line.has_arrow && line.names.size() < 2) throw InputError("an arc lacks one of its ends");
  return line;
}

/// Where a heading puts an arc's ends, and the column in which Gephi says whether it is directed.
struct Columns {
  std::size_t source = 0;
  std::size_t target = 0;
  std::size_t type = 0;
};

std::optional<Columns> read_heading(const Line& line) {
  if (line.has_arrow) return std::nullopt;
  const auto column = [&](std::string_view name) {
    const auto has_name = [&](const std::string& cell) { return nimkit::detail::lower(cell) == name; };
    return static_cast<std::size_t>(std::find_if(line.names.begin(), line.names.end(), has_name) -
                                    line.names.begin());
  };
  const Columns columns{
      std::min({column("source"), column("from"), column("src"), column("node1"), column("vertex1")}),
      std::min({column("target"), column("to"), column("dst"), column("node2"), column("vertex2")}),
      column("type")};
  return std::max(columns.source, columns.target) < line.names.size() ? std::optional(columns) : std::nullopt;
}

Line pick_columns(Line line, const Columns& columns) {
  line.names.resize(std::max({line.names.size(), columns.source + 1, columns.target + 1, columns.type + 1}));
  return {{line.names[columns.source], line.names[columns.target]},
          line.directed && nimkit::detail::lower(line.names[columns.type]) != "undirected"};
}

void add_line(const Line& line, NamedGraph& graph) {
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

/// A heading below a title would be taken for an arc, and the title for vertices.
void refuse_late_heading(const Line& line, const NamedGraph& graph) {
  const auto is_vertex = [&](const std::string& name) { return graph.numbers.contains(name); };
  if (read_heading(line) && std::none_of(line.names.begin(), line.names.end(), is_vertex))
    throw InputError(
        "may be a heading; if so remove the lines above it, and otherwise write the arc as a -> b");
}

}  // namespace

NamedGraph read_edge_list(const File& file) {
  NamedGraph graph;
  std::optional<Columns> columns;
  UsedLines used{};
  const auto is_name = [&](std::size_t k) {
    return !columns || k == columns->source || k == columns->target;
  };
  for (std::size_t i = 0; i < file.lines.size(); ++i) {
    try {
      const Line line = read_line(file.lines[i], is_name);
      if (line.names.empty()) continue;
      if (++used.count == 1) {
        columns = read_heading(line);
        used = {.first = i,
                .count = 1,
                .first_names = 0,
                .start_with_heading = columns.has_value(),
                .start_with_arrow = line.has_arrow};
        if (columns) continue;
      }
      constexpr std::size_t longest_title = 5;
      if (!columns && used.count <= longest_title) refuse_late_heading(line, graph);
      add_line(columns ? pick_columns(line, *columns) : line, graph);
      if (used.count == 1) used.first_names = graph.names.size();
    } catch (const InputError& error) {
      throw InputError(file.name + ":" + std::to_string(i + 1) + ": " + error.what());
    }
  }
  if (used.count > 0) refuse_doubtful_list(file, graph, used);
  return graph;
}

}  // namespace graphs

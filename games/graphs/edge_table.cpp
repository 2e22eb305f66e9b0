#include "edge_table.hpp"

#include <algorithm>
#include <initializer_list>
#include <nimkit/registry/text/strings.hpp>
#include <nimkit/rules/errors.hpp>
#include <utility>

namespace graphs {
namespace {

using nimkit::InputError;
using nimkit::detail::lower;

/// `From Node`, `from_id` and `FromNodeId` all say `from`.
std::string gist(std::string_view word) {
  std::string letters = lower(word);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  for (const std::string_view ending : {"id", "name", "node", "vertex"}) {
    if (letters.ends_with(ending)) letters.resize(letters.size() - ending.size());
  }
  return letters;
}

/// The first column with the first of these names that any has, or the number of columns.
std::size_t column_named(const std::vector<std::string>& words,
                         std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    const auto found =
        std::find_if(words.begin(), words.end(), [&](const auto& word) { return gist(word) == name; });
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
  }
  return words.size();
}

void drop_padding(std::vector<std::string>& cells) {
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
}

}  // namespace

Heading::Heading(std::vector<std::string> words, char delimiter)
    : words_(std::move(words)),
      delimiter_(delimiter),
      source_(column_named(words_, {"source", "from", "src", "origin", "node1", "vertex1"})),
      target_(column_named(words_, {"target", "to", "dst", "destination", "node2", "vertex2"})),
      type_(column_named(words_, {"type"})) {}

bool Heading::has_both_ends() const { return std::max(source_, target_) < words_.size(); }

std::optional<Heading> Heading::read(std::string_view text) {
  const auto is_name = [](std::size_t /*column*/) { return false; };
  const EdgeLine line = read_edge_line(text, is_name);
  if (line.has_arrow) return std::nullopt;
  for (const char delimiter : {',', ';', '\t'}) {
    try {
      std::vector<std::string> cells = read_cells(text, delimiter, is_name);
      // Several tabs in a row only line the columns up.
      if (delimiter == '\t' && !cells.empty())
        cells.erase(std::remove(cells.begin() + 1, cells.end(), ""), cells.end());
      if (Heading heading(std::move(cells), delimiter); heading.has_both_ends()) return heading;
    } catch (const InputError&) {
      continue;  // Its quotes fit another delimiter.
    }
  }
  Heading heading(line.names, 0);
  return heading.has_both_ends() ? std::optional(std::move(heading)) : std::nullopt;
}

EdgeLine Heading::read_row(std::string_view text) const {
  const auto is_name = [&](std::size_t column) { return column == source_ || column == target_; };
  EdgeLine row{delimiter_ != 0 ? read_cells(text, delimiter_, is_name) : std::vector<std::string>()};
  const std::size_t cells = row.names.size();
  if (cells == 0) row = read_edge_line(text, is_name);
  drop_padding(row.names);
  if (row.names.empty() || row.has_arrow) return row;
  if (delimiter_ == '\t' && row.names.size() > words_.size()) std::erase(row.names, "");
  const std::size_t width = cells == 0 ? row.names.size() : cells;
  const bool is_lone_vertex = width == 1 && source_ == 0;
  if (row.names.size() > words_.size() || (width <= std::max(source_, target_) && !is_lone_vertex)) {
    throw InputError("has " + nimkit::detail::counted(width, "cell") + ", but the heading has " +
                     std::to_string(words_.size()) +
                     "; make them agree, and put a name with spaces or commas in double quotes");
  }
  row.names.resize(words_.size() + 1);
  return {{row.names[source_], row.names[target_]}, row.directed && lower(row.names[type_]) != "undirected"};
}

}  // namespace graphs

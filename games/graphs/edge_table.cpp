#include "edge_table.hpp"

#include <algorithm>
#include <array>
#include <nimkit/registry/text/strings.hpp>
#include <nimkit/rules/errors.hpp>
#include <utility>

namespace graphs {
namespace {

using nimkit::InputError;
using nimkit::detail::lower;

/// The words without their case and spacing.
std::vector<std::string> squeezed(std::vector<std::string> words) {
  for (std::string& word : words) {
    word = lower(word);
    std::erase_if(word, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  }
  return words;
}

/// The first column of that name, or the number of columns.
std::size_t column_named(const std::vector<std::string>& names, const std::string& name) {
  return static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
}

/// Other columns may have such names too, so the pair that fits best is taken: bare words before `from_id` or
/// `From Node`, and `from,to` before `source,to`.
std::optional<Heading::Ends> find_ends(const std::vector<std::string>& words) {
  constexpr std::array sources{"source", "from", "src", "origin", "node1", "vertex1"};
  constexpr std::array targets{"target", "to", "dst", "destination", "node2", "vertex2"};
  const std::vector<std::string> names = squeezed(words);
  for (const std::string ending : {"", "id", "node", "nodeid", "vertex", "name"}) {
    for (std::size_t shift = 0; shift < targets.size(); ++shift) {
      for (std::size_t i = 0; i < sources.size(); ++i) {
        const Heading::Ends ends{column_named(names, sources[i] + ending),
                                 column_named(names, targets[(i + shift) % targets.size()] + ending)};
        if (std::max(ends.source, ends.target) < words.size()) return ends;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Heading::Heading(std::vector<std::string> words, Ends ends, char delimiter, bool is_aligned)
    : words_(std::move(words)),
      ends_(ends),
      type_(column_named(squeezed(words_), "type")),
      delimiter_(delimiter),
      is_aligned_(is_aligned) {}

std::optional<Heading> Heading::read(std::string_view text) {
  const auto is_name = [](std::size_t /*column*/) { return false; };
  const EdgeLine line = read_edge_line(text, is_name);
  if (line.has_arrow) return std::nullopt;
  for (const char delimiter : {',', ';', '\t'}) {
    try {
      std::vector<std::string> cells = read_cells(text, delimiter, is_name);
      drop_padding(cells);
      const bool is_aligned =
          delimiter == '\t' && !cells.empty() && std::count(cells.begin() + 1, cells.end(), "") > 0;
      if (is_aligned) std::erase(cells, "");
      if (const auto ends = find_ends(cells)) return Heading(cells, *ends, delimiter, is_aligned);
    } catch (const InputError&) {
      continue;  // Its quotes fit another delimiter.
    }
  }
  const auto ends = find_ends(line.names);
  return ends ? std::optional(Heading(line.names, *ends, 0, false)) : std::nullopt;
}

EdgeLine Heading::read_row(std::string_view text) const {
  const auto is_name = [&](std::size_t column) { return column == ends_.source || column == ends_.target; };
  EdgeLine row{delimiter_ != 0 ? read_cells(text, delimiter_, is_name) : std::vector<std::string>()};
  const bool has_delimiter = !row.names.empty();
  if (!has_delimiter) row = read_edge_line(text, is_name);
  const std::size_t width = row.names.size();
  drop_padding(row.names);
  if (row.names.empty() || row.has_arrow) return row;

  if (delimiter_ == '\t' && (is_aligned_ || row.names.size() > words_.size())) std::erase(row.names, "");
  const bool is_short = width <= std::max(ends_.source, ends_.target) && (width > 1 || ends_.source > 0);
  if (is_short || row.names.size() > words_.size()) {
    throw InputError("has " + nimkit::detail::counted(width, "cell") + ", but the heading has " +
                     std::to_string(words_.size()) +
                     "; make them agree, and put a name with spaces or commas in double quotes");
  }
  // People mix tabs with spaces, and add tabs to line a column up.
  const bool may_be_misaligned = delimiter_ == '\t'
                                     ? row.names.size() > ends_.target + 1 && row.names[ends_.target].empty()
                                     : delimiter_ != 0 && !has_delimiter && width > 1;
  if (may_be_misaligned)
    throw InputError("may be an arc or one vertex; part its cells just as the heading does");

  row.names.resize(words_.size() + 1);
  return {{row.names[ends_.source], row.names[ends_.target]},
          row.directed && lower(row.names[type_]) != "undirected"};
}

}  // namespace graphs

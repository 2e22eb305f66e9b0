#include "edge_line.hpp"

#include <algorithm>
#include <nimkit/registry/text/strings.hpp>
#include <nimkit/rules/errors.hpp>
#include <utility>

namespace graphs {
namespace {

using nimkit::InputError;
using nimkit::detail::space_length;
using nimkit::detail::trim;

/// The first place outside double quotes for which `is_found` holds, or the text's size.
std::size_t find_unquoted(std::string_view text, auto is_found) {
  bool is_quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    is_quoted = is_quoted != (text[i] == '"');
    if (!is_quoted && is_found(i)) return i;
  }
  return text.size();
}

/// `Room #1` may be a name, so it stays, to be refused.
std::string_view without_comment(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t");
  const auto starts_comment = [&](std::size_t i) {
    if (text[i] != '#' && !text.substr(i).starts_with("//")) return false;
    const bool is_numbered = i + 1 < text.size() && nimkit::detail::is_digit(text[i + 1]);
    return i == start || (!is_numbered && (nimkit::detail::is_space(text[i - 1]) || text[i - 1] == ';'));
  };
  return text.substr(0, find_unquoted(text, starts_comment));
}

/// A lone semicolon ends a statement, as in DOT.
std::string_view without_semicolon(std::string_view text) {
  const std::size_t last = text.find_last_not_of(" \t");
  return last != std::string_view::npos && text.find(';') == last ? text.substr(0, last) : text;
}

std::string_view without_remarks(std::string_view text) {
  text = trim(without_semicolon(without_comment(text)));
  // NetworkX ends a line with the arc's attributes.
  return text.ends_with('}') ? trim(text.substr(0, text.find(" {"))) : text;
}

std::string_view without_spaces(std::string_view text) {
  while (const std::size_t length = space_length(text)) text.remove_prefix(length);
  std::size_t end = 0;
  for (std::size_t i = 0; i < text.size();) {
    const std::size_t length = space_length(text.substr(i));
    i += std::max<std::size_t>(length, 1);
    if (length == 0) end = i;
  }
  return text.substr(0, end);
}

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
  return has_cells ? 0 : space_length(text);
}

/// Such a name shows another notation, in which a wrong guess would change the game: `0-1`, `a<->b`, `1: 2`.
void refuse_unclear(std::string_view name, bool is_alone) {
  if (name.find_first_of(is_alone ? "<>[]()-" : "<>[]()") != std::string_view::npos || name.ends_with(':') ||
      name.find(" #") != std::string_view::npos) {
    throw InputError(nimkit::quote(name) +
                     " is not clearly a name; write each arc as a -> b, or put the name in double quotes");
  }
}

}  // namespace

void drop_padding(std::vector<std::string>& cells) {
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
}

EdgeLine read_edge_line(std::string_view text, const IsName& is_name) {
  std::string_view rest = without_remarks(text);
  // One is pasted from Markdown, and the other tells a spreadsheet the separator.
  if (rest.starts_with("```") || (rest.starts_with("sep=") && rest.size() <= 5)) return {};
  const bool has_cells =
      find_unquoted(rest, [&](std::size_t i) { return rest[i] == ',' || rest[i] == ';'; }) < rest.size();
  EdgeLine line;
  bool cell_is_filled = false;
  while (!rest.empty()) {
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
    while (end < rest.size() && separator_length(rest.substr(end), has_cells) == 0) ++end;
    const std::string_view name = without_spaces(rest.substr(0, end));
    rest.remove_prefix(end);
    if (is_name(line.names.size())) refuse_unclear(name, line.names.empty() && rest.empty());
    line.names.emplace_back(name);
  }
  drop_padding(line.names);
  if (line.has_arrow && line.names.size() < 2) throw InputError("an arc lacks one of its ends");
  return line;
}

std::vector<std::string> read_cells(std::string_view text, char delimiter, const IsName& is_name) {
  std::vector<std::string> cells;
  text = without_comment(text);
  for (std::string_view rest = delimiter == ';' ? text : without_semicolon(text);;) {
    const bool is_quoted = without_spaces(rest.substr(0, rest.find(delimiter))).starts_with('"');
    const std::size_t end = is_quoted
                                ? find_unquoted(rest, [&](std::size_t i) { return rest[i] == delimiter; })
                                : std::min(rest.find(delimiter), rest.size());
    if (end == rest.size() && cells.empty()) return {};
    std::string_view cell = without_spaces(rest.substr(0, end));
    if (is_quoted) {
      cells.push_back(take_quoted(cell));
      if (!cell.empty()) throw InputError(nimkit::quote(cell) + " follows a closing quote; move it inside");
    } else {
      if (is_name(cells.size())) refuse_unclear(cell, false);
      cells.emplace_back(cell);
    }
    if (end == rest.size()) return cells;
    rest.remove_prefix(end + 1);
  }
}

}  // namespace graphs

#include "nimkit/teaching/table_document.hpp"
#include "nimkit/study/slice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace nimkit::detail {
namespace {

void require_room_on_paper(double entries) {
  constexpr int most_entries_on_paper = 100'000;
  if (entries <= most_entries_on_paper) return;
  throw refusal(fmt::format("more than {} entries are too many for paper", most_entries_on_paper),
                {{Fix::lower, "to", "or have 'draw' make a picture"}});
}

/// How many columns of this many characters fit on a line, beside the first.
std::size_t columns_on_paper(std::size_t first_width, std::size_t width) {
  // In points, as in LaTeX's article.
  constexpr std::size_t line = 340;
  constexpr std::size_t digit = 5;
  constexpr std::size_t gap = 8;
  return std::max<std::size_t>(1, (line - first_width * digit - gap) / (width * digit + gap));
}

void add_grids(const Table& table, std::size_t across, Document& document) {
  for (std::size_t first = 0; first < table.columns(); first += across) {
    const std::size_t end = std::min(first + across, table.columns());
    std::vector<Row> rows{{table.has_rows ? joined(table.names, " \\ ") : table.names.at(0)}};
    for (std::size_t column = first; column < end; ++column)
      rows[0].push_back(std::to_string(table.heap(column)));
    for (std::size_t row = 0; row < table.rows(); ++row) {
      Row& cells = rows.emplace_back(Row{table.has_rows ? std::to_string(table.heap(row))
                                         : table.of == ValuationKind::outcome ? "outcome"
                                                                              : "value"});
      for (std::size_t column = first; column < end; ++column)
        cells.push_back(cell_text(table.at(row, column)));
    }
    document.grid(std::move(rows));
  }
}

}  // namespace

Document table_document(const Table& table, const std::optional<std::string>& caption) {
  require_room_on_paper(static_cast<double>(table.rows()) * static_cast<double>(table.columns()));
  const std::size_t heap_width = std::to_string(table.to).size();
  std::size_t width = heap_width;
  bool any_undefined = false;
  bool any_unknown = false;
  for (std::size_t i = 0; i < table.rows() * table.columns(); ++i) {
    const Value value = table.at(i / table.columns(), i % table.columns());
    // A capital letter is half as wide again as a digit.
    width = std::max(width, cell_text(value).size() + (value.number() ? 0 : 1));
    any_undefined = any_undefined || value.is_undefined();
    any_unknown = any_unknown || value.is_unknown();
  }
  Document document;
  document.paragraph(caption.value_or(title(table)));
  const std::size_t across = columns_on_paper(std::max<std::size_t>(heap_width, 7), width);
  add_grids(table, table.columns() > across && across > 5 ? across / 5 * 5 : across, document);
  if (any_undefined) document.paragraph("A dash is undefined.");
  if (any_unknown) document.paragraph("A question mark is a value that is out of the solver's reach.");
  return document;
}

std::pair<Document, Grounds> list_document(const HeapSpace& space, std::optional<Code> value,
                                           const std::optional<std::string>& caption) {
  const auto as_tuple = [](const auto& heaps) {
    return fmt::format(fmt::runtime(heaps.size() == 1 ? "{}" : "({})"), fmt::join(heaps, ",\u00A0"));
  };
  std::vector<std::string> positions;
  const Grounds grounds = list_space(space, value, {[&](std::span<const Heap> heaps) {
                                       positions.push_back(as_tuple(heaps));
                                       require_room_on_paper(static_cast<double>(positions.size()));
                                     }});
  const Range& range = space.range();
  Document document;
  document.paragraph(caption.value_or(fmt::format(
      "The {} {} of {} ({}){}, from {} to {}{}{}:", value ? "positions" : "losing positions",
      as_tuple(space.heap_names()),
      space.game().name() + (space.slice() != nullptr ? " " + space.slice()->text() : ""),
      describe(space.convention()), value ? fmt::format(" with Grundy value {}", *value) : "", range.from,
      range.to, range.unordered ? ", in rising order" : "", range.where ? ", where " + *range.where : "")));
  // TeX holds a whole paragraph in memory.
  constexpr std::ptrdiff_t per_paragraph = 500;
  for (auto first = positions.begin(); first != positions.end();) {
    const auto end = first + std::min(per_paragraph, positions.end() - first);
    document.paragraph(joined({first, end}, ", ") + (end == positions.end() ? "." : ","));
    first = end;
  }
  if (positions.empty()) document.paragraph("There is none.");
  return {std::move(document), grounds};
}

}  // namespace nimkit::detail

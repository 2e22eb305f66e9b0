// A table of values as text, as CSV and as a b-file for the OEIS.
#include <fmt/format.h>

#include "nimkit/cli/texts.hpp"

namespace nimkit::cli {

/// A grid: a row for each first heap of a pair, or for each ten heaps.
void print_table(const Table& table, Output& output) {
  std::size_t width = table.has_rows ? std::to_string(table.to).size() : 2;
  bool any_undefined = false;
  bool any_unknown = false;
  bool any_infinite = false;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    for (std::size_t column = 0; column < table.columns(); ++column) {
      const Value value = table.at(row, column);
      width = std::max(width, cell_text(value).size());
      any_undefined = any_undefined || value.is_undefined();
      any_unknown = any_unknown || value.is_unknown();
      any_infinite = any_infinite || value.infinite_options();
    }
  }
  const std::size_t margin = std::max<std::size_t>(std::to_string(table.to).size(), 4);
  const std::size_t across = table.has_rows ? table.columns() : std::min<std::size_t>(table.columns(), 10);
  output.line(printable(title(table)));
  std::string heading = fmt::format("{:>{}} ", table.has_rows ? "" : table.along ? "n" : "heap", margin);
  for (std::size_t i = 0; i < across; ++i) {
    heading +=
        fmt::format(" {:>{}}", table.has_rows ? std::to_string(table.heap(i)) : fmt::format("+{}", i), width);
  }
  output.write(output.styled(Style::dim, heading));
  for (std::size_t row = 0; row < table.rows(); ++row) {
    for (std::size_t column = 0; column < table.columns(); ++column) {
      if (column % across == 0) {
        output.write("\n" +
                     output.styled(Style::dim, fmt::format("{:>{}} ", table.heap(row + column), margin)));
      }
      output.write(fmt::format(" {:>{}}", cell_text(table.at(row, column)), width));
    }
  }
  output.line();
  if (any_undefined) output.line("- is undefined");
  if (any_infinite)
    output.line("inf is no finite value: play can go on for ever, as when a move changes nothing");
  if (any_unknown) output.line("? depends on positions beyond --max-positions, or too large to hold");
}

void print_csv(const Table& table, Output& output) {
  output.line(fmt::format("{},{}", joined(table.names, ","), name(table.of)));
  for (std::size_t row = 0; row < table.rows(); ++row) {
    const std::string first = table.has_rows ? fmt::format("{},", table.heap(row)) : "";
    for (std::size_t column = 0; column < table.columns(); ++column) {
      const Value value = table.at(row, column);
      const std::string text = value.is_undefined() ? "" : csv_field(value.text());
      output.line(fmt::format("{}{},{}", first, table.heap(column), text));
    }
  }
}

/// The OEIS reads lines that start with # as comments.
void print_bfile(const Table& table, Output& output) {
  std::optional<Heap> first_without_number;
  for (std::size_t column = 0; column < table.columns(); ++column) {
    const Value value = table.at(0, column);
    if (!value.number() && !first_without_number) first_without_number = table.heap(column);
    const bool is_term = value.number() || (table.of == ValuationKind::outcome && !value.is_unknown());
    if (!is_term) output.write("# ");
    const fmt::format_int heap(table.heap(column));
    output.write({heap.data(), heap.size()});
    output.write(" ");
    output.line(value.text());
  }
  if (!first_without_number) return;
  output.warn(
      fmt::format("the OEIS takes only integers at consecutive indices, and heap {} has no integer value",
                  *first_without_number));
}

}  // namespace nimkit::cli

// The three pictures of a table, and the sizes up to which each stays legible.
#include "nimkit/teaching/pictures/table_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "nimkit/teaching/pictures/svg.hpp"
#include "nimkit/teaching/reasoning/option_values.hpp"

namespace nimkit::detail {
namespace {

constexpr Heap most_in_plot = 1'000'001;
constexpr Heap most_in_strip = 2'001;
constexpr Heap most_numbered_side = 41;
constexpr Heap most_marked_side = 201;
constexpr double top = 48;

using Anchor = Svg::Anchor;

void require_at_most(Heap most, const TableRequest& request, std::string_view picture) {
  if (request.to - request.from < most) return;
  throw refusal(fmt::format("a {} is legible for up to {} heaps ('table' has no limit)", picture, most),
                {{Fix::lower, "to", fmt::format("until it is within {} of the first heap", most - 1)}});
}

/// A step between an axis's labels: 1, 2 or 5 times a power of ten, such that about `ticks` steps cover the
/// span.
Heap round_step(Heap span, Heap ticks) {
  for (Heap power = 1;; power *= 10) {
    for (const Heap step : {power, 2 * power, 5 * power}) {
      if (span / step <= ticks) return step;
    }
  }
}

double as_length(auto count) { return static_cast<double>(count); }

std::string strip(const Table& table) {
  const std::size_t across = table.columns() <= 32 ? table.columns() : table.columns() <= 400 ? 20 : 50;
  const double width = std::max(30.0, Svg::width_of(std::to_string(table.to), 10) + 6);
  Svg svg(title(table));
  std::set<Outcome> outcomes;
  for (std::size_t i = 0; i < table.columns(); ++i) {
    const std::size_t row = i / across;
    const Point corner{Svg::margin + width * as_length(i % across), top + 8 + 48 * as_length(row)};
    const Outcome outcome = *outcomes.insert(outcome_of(table.at(0, i), table.convention.compound)).first;
    svg.text({corner.x + width / 2, corner.y - 8}, std::to_string(table.heap(i)), Anchor::middle, colour::ink,
             10);
    svg.box(corner, {width, 26}, outcome, outcome == Outcome::unknown ? "?" : name(outcome));
  }
  svg.explain_boxes(outcomes);
  return svg.finish();
}

std::string box_text(const Value& value) { return value.infinite_options() ? "inf" : cell_text(value); }

std::string grid(const Table& table) {
  const std::size_t side = table.columns();
  const bool has_text = side <= most_numbered_side;
  std::size_t longest = std::to_string(table.to).size();
  for (std::size_t i = 0; has_text && i < side * side; ++i)
    longest = std::max(longest, box_text(table.at(i / side, i % side)).size());
  const double size = has_text ? std::max(26.0, 7.0 * as_length(longest) + 4) : as_length(800 / side);
  const double left = Svg::margin + 12 + Svg::width_of(std::to_string(table.to));
  const double bottom = top + size * as_length(side);
  const Heap label_step = has_text ? 1 : round_step(table.to - table.from, 10);

  Svg svg(title(table));
  std::set<Outcome> outcomes;
  for (std::size_t i = 0; i < side; ++i) {
    if (table.heap(i) % label_step != 0) continue;
    const double offset = size * (as_length(i) + 0.5);
    svg.text({left - 6, bottom - offset}, std::to_string(table.heap(i)), Anchor::end, colour::ink, 11);
    svg.text({left + offset, bottom + 12}, std::to_string(table.heap(i)), Anchor::middle, colour::ink, 11);
    if (has_text) continue;
    svg.line({left, bottom - offset}, {left + size * as_length(side), bottom - offset}, colour::rule);
    svg.line({left + offset, top}, {left + offset, bottom}, colour::rule);
  }
  for (std::size_t i = 0; i < side * side; ++i) {
    const std::size_t row = i / side;
    const Value value = table.at(row, i % side);
    const Outcome outcome = value.is_undefined()
                                ? Outcome::win
                                : *outcomes.insert(outcome_of(value, table.convention.compound)).first;
    const Point corner{left + size * as_length(i % side), bottom - size * as_length(row + 1)};
    if (has_text) {
      svg.box(corner, {size, size}, outcome, box_text(value), 11);
    } else if (outcome != Outcome::win) {
      svg.mark(corner, size, outcome);
    }
  }
  svg.explain_boxes(outcomes, !has_text);
  svg.explain(fmt::format(
      "{}.{}", table.along ? "m runs up, and n across" : "The first heap runs up, and the second across",
      table.of == ValuationKind::foreclosed ? " A dash is undefined." : ""));
  return svg.finish();
}

std::string plot(const Table& table) {
  Code highest = 1;
  for (std::size_t i = 0; i < table.columns(); ++i)
    highest = std::max(highest, table.at(0, i).number().value_or(0));
  constexpr double width = 720;
  const double height = std::min(320.0, 48 * as_length(highest));
  const double left = Svg::margin + 12 + Svg::width_of(std::to_string(highest));
  const double span = as_length(std::max<Heap>(table.to - table.from, 1));
  const auto x = [&](Heap heap) { return left + 10 + width * as_length(heap - table.from) / span; };
  const auto y = [&](Code value) { return top + height * (1 - as_length(value) / as_length(highest)); };
  Svg svg(title(table));

  // The axes.
  const Heap rise = round_step(highest, 10);
  for (Heap tick = 0; tick <= highest / rise; ++tick) {
    const double level = y(tick * rise);
    svg.line({left, level}, {left + width + 20, level}, tick == 0 ? colour::faint : colour::rule);
    svg.text({left - 6, level}, std::to_string(tick * rise), Anchor::end, colour::ink, 11);
  }
  const auto labels_that_fit = static_cast<Heap>(width / (Svg::width_of(std::to_string(table.to)) + 16));
  const Heap step = round_step(table.to - table.from, labels_that_fit / 2 + 1);
  for (Heap tick = table.from / step; tick <= table.to / step && tick < largest_heap; ++tick) {
    if (tick * step >= table.from)
      svg.text({x(tick * step), y(0) + 22}, std::to_string(tick * step), Anchor::middle, colour::ink, 11);
  }

  // The points. Those that fall on one spot are drawn once.
  const bool is_sparse = table.columns() <= 150;
  const double radius = is_sparse ? 3.5 : table.columns() <= 2000 ? 2 : 1.2;
  std::set<std::pair<int, int>> drawn;
  bool any_missing = false;
  for (std::size_t i = 0; i < table.columns(); ++i) {
    const Value value = table.at(0, i);
    const Point at{x(table.heap(i)), value.number() ? y(*value.number()) : y(0) + 8};
    if (!drawn.emplace(at.x / radius, at.y / radius).second) continue;
    if (is_sparse && value.number()) svg.line({at.x, y(0)}, at, colour::faint);
    if (!value.number()) {
      any_missing = true;
      svg.mark({at.x - radius, at.y - radius}, 2 * radius, Outcome::unknown);
    } else if (outcome_of(value, table.convention.compound) == Outcome::loss) {
      svg.mark({at.x - radius - 1, at.y - radius - 1}, 2 * radius + 2, Outcome::loss);
    } else {
      svg.dot(at, radius, colour::winning);
    }
  }
  svg.explain(fmt::format(
      "Across: {}. Up: its {}. A square is a loss for the player to move (P), and a dot a win (N).",
      table.along ? "n" : "the heap", value_heading(table.of)));
  if (any_missing)
    svg.explain("A cross below the axis has no number: the value is undefined, infinite or unknown.");
  return svg.finish();
}

}  // namespace

Table drawable_table(Workspace& workspace, const Word& game_name, TableRequest request) {
  const HeapSpace space = table_space(workspace, game_name, request);
  const bool is_grid = space.is_list();
  // Numbers would not fit the cells of a large grid, so by default it shows only wins and losses.
  if (is_grid && request.to - request.from >= most_numbered_side && !request.of)
    request.of = ValuationKind::outcome;
  const bool of_outcomes = request.of.value_or(space.valuation()) == ValuationKind::outcome;
  if (is_grid) {
    require_at_most(of_outcomes ? most_marked_side : most_numbered_side, request,
                    of_outcomes ? "grid" : "grid of values");
  } else {
    require_at_most(of_outcomes ? most_in_strip : most_in_plot, request,
                    of_outcomes ? "strip of wins and losses" : "plot");
  }
  return table_of(space, request.of);
}

std::string table_picture(const Table& table) {
  if (table.has_rows) return grid(table);
  return table.of == ValuationKind::outcome ? strip(table) : plot(table);
}

}  // namespace nimkit::detail

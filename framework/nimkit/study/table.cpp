#include "nimkit/study/table.hpp"

#include <fmt/format.h>

#include <array>

#include <algorithm>
#include "nimkit/registry/situation.hpp"
#include "nimkit/study/assumption.hpp"
#include "nimkit/study/slice.hpp"
#include "nimkit/study/space_solver.hpp"

namespace nimkit::detail {

HeapSpace table_space(Workspace& workspace, const Word& game_name, const TableRequest& request) {
  const Game& game = workspace.open(game_name);
  if (!request.along && game.shape().table_dimensions == 0) {
    throw game_name.error(
        game.name() + " has no table, as its positions are not heaps",
        {{Fix::give, "along", "a family of them, such as '3x{n}'"}, {Fix::solve_with, "each"}});
  }
  if (!request.along && game.shape().list_length > 2) {
    throw game_name.error(fmt::format("a table has one or two heaps, and a position of this game has {}",
                                      game.shape().list_length),
                          {{Fix::give, "along", "a slice such as '{m},{n},0', or use 'list'"}});
  }
  return open_space(workspace, game_name, {request.from, request.to}, request.compound, request.along);
}

Table empty_table(const HeapSpace& space, std::optional<ValuationKind> of) {
  const Assumption* const assumption = space.assumption().get();
  const ValuationKind kind = of.value_or(assumption != nullptr ? assumption->kind() : space.valuation());
  Table table{space.game().name(), space.convention(), kind, space.from(), space.to(), space.is_list(), {}};
  if (kind != ValuationKind::outcome)
    table.convention = {compound_valued_by(kind, table.convention.compound)};
  table.names = space.is_list() ? std::vector<std::string>{"a", "b"} : std::vector<std::string>{"n"};
  // The games of the catalogue keep those headings, which have been released, whatever their rule's text
  // says.
  if (space.game().is_one_line_rule() && space.is_one_component()) table.names = space.heap_names();
  if (const Slice* const slice = space.slice()) {
    table.names = slice->names();
    table.along = slice->text();
  }
  if (assumption != nullptr) table.assumes = assumption->description();
  return table;
}

Table table_of(const HeapSpace& space, std::optional<ValuationKind> of) {
  Table table = empty_table(space, of);
  Meter& meter = space.meter();
  meter.require_room(table.columns(), sizeof(Cell));
  meter.require_room(table.rows(), table.columns() * sizeof(Cell));
  const auto cell = [from = table.from, columns = table.columns(), has_rows = table.has_rows](std::size_t i) {
    const Heap last = from + static_cast<Heap>(i % columns);
    return has_rows ? HeapList{from + static_cast<Heap>(i / columns), last} : HeapList{last};
  };

  // Where some cells are no positions, this lists the others.
  std::shared_ptr<MeteredVector<std::size_t>> admitted;
  std::size_t count = table.rows() * table.columns();
  if (space.has_gaps()) {
    admitted = std::make_shared<MeteredVector<std::size_t>>(meter);
    for (std::size_t i = 0; i < count; ++i) {
      meter.spend(1);
      if (const HeapList heaps = cell(i); space.admits({heaps.data(), heaps.size()})) admitted->push_back(i);
    }
    count = admitted->size();
  }

  const auto position = [cell, admitted](std::size_t i) { return cell(admitted ? (*admitted)[i] : i); };
  SpaceSolver solver(space, table.of);
  const ValueOfEntry value_of = solver.solve_ahead().solve(count, position);
  table.is_by_proof = solver.rests_on_proof(count, position);
  table.at = [value_of, admitted, &meter, columns = table.columns()](std::size_t row, std::size_t column) {
    meter.spend(1);
    const std::size_t i = row * columns + column;
    if (!admitted) return value_of(i);
    const auto place = std::lower_bound(admitted->begin(), admitted->end(), i);
    return place != admitted->end() && *place == i
               ? value_of(static_cast<std::size_t>(place - admitted->begin()))
               : Value::undefined();
  };
  return table;
}

std::string cell_text(const Value& value) {
  if (value.is_undefined()) return "-";
  return value.is_unknown() ? "?" : value.text();
}

std::string title(const Table& table) {
  constexpr std::array names{"Grundy values", "Outcomes", "Foreclosed Grundy values",
                             "Remoteness",    "Suspense", "Genera"};
  return fmt::format("{} of {}{} ({})", names[static_cast<std::size_t>(table.of)], table.game,
                     table.along ? " " + *table.along : "", describe(table.convention));
}

}  // namespace nimkit::detail

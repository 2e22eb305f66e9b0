// Plans a box: which moves are takes, how the others are listed, and what it would cost.
#include "nimkit/engines/boxes/box.hpp"

#include "nimkit/rules/ranges.hpp"

namespace nimkit::detail {
namespace {

/// Null if the game gives no rule as text.
std::shared_ptr<SortedMoves> sorted_moves(Arena& arena) {
  const std::string text = arena.rule_text();
  if (text.empty()) return nullptr;
  return arena.tables<SortedMoves>(0, [&] {
    std::shared_ptr<SortedMoves> sorted;
    arena.meter().aside(
        [&] { sorted = std::make_shared<SortedMoves>(symbolic::read_rule(text), arena.shared_meter()); });
    return sorted;
  });
}

void list_by_player(BoxPlan& plan, const std::shared_ptr<SortedMoves>& sorted) {
  plan.list_others = [sorted, shape = plan.shape](std::span<const Heap> position, OptionList& list) {
    list.clear();
    const auto add = [&](std::span<const Heap> heaps) {
      if (heaps.size() == shape.heaps()) return list.add(shape.index_of(heaps));
      Parts<Node> parts;
      for (; !heaps.empty(); heaps = heaps.subspan(shape.heaps()))
        parts.push_back(shape.index_of(heaps.first(shape.heaps())));
      list.add(parts, std::identity());
    };
    if (!sorted->others()->for_each_option(position, add)) throw LeavesBox();
  };
}

void list_by_game(BoxPlan& plan, Arena& arena) {
  plan.list_others = [&arena, shape = plan.shape](std::span<const Heap> position, OptionList& list) {
    arena.options_in_box(position, shape, list);
  };
  plan.canonical = [&arena, shape = plan.shape](std::span<const Heap> position) {
    return arena.canonical_in_box(position, shape);
  };
}

/// Nothing if the corner already shows that moves leave the box.
std::optional<double> work_per_position(const BoxPlan& plan, Meter& meter) {
  // A bit set takes a few steps to search, and only losses are followed in a box of outcomes.
  const double for_line = plan.of_values ? 4 : 0.125;
  const double for_single = plan.of_values ? 1 : 0.125;
  constexpr double for_listed_option = 4;
  double work = for_line;
  for (const Takes& takes : plan.takes)
    work += for_line * static_cast<double>(takes.lines.size()) +
            for_single * static_cast<double>(takes.singles.size());
  if (!plan.list_others) return work;
  OptionList options(meter);
  try {
    plan.list_others(plan.shape.corner(), options);
  } catch (const LeavesBox&) {
    return std::nullopt;
  } catch (const OptionTooLarge&) {
    return std::nullopt;
  }
  if (any_of(options.all_parts(), [&](Node part) { return part >= plan.shape.size() - 1; }))
    return std::nullopt;
  return work + for_listed_option * static_cast<double>(1 + options.size());
}

bool fits_in_memory(const BoxShape& shape, bool of_values, const Meter& meter) {
  // A quarter more is left for the lines' bit sets.
  const double bytes = 1.25 * shape.volume() * (of_values ? sizeof(Cell) : 1.0 / 8);
  return bytes < 0x1p60 && meter.has_room(static_cast<std::uint64_t>(bytes), 1);
}

}  // namespace

bool BoxPlan::is_crossed_by_lines() const {
  constexpr Heap short_side = 8;
  std::size_t lines = 0;
  for (const Takes& group : takes) lines += group.lines.size();
  return std::cmp_greater_equal(lines, count_if(shape.corner(), [](Heap side) { return side > short_side; }));
}

std::optional<BoxPlan> plan_box(Arena& arena, BoxShape shape, bool of_values) {
  if (!fits_in_memory(shape, of_values, arena.meter())) return std::nullopt;
  BoxPlan plan{std::move(shape), of_values};
  const std::shared_ptr<SortedMoves> sorted = sorted_moves(arena);
  if (sorted) {
    if (sorted->rule().heaps.size() != plan.shape.heaps()) return std::nullopt;
    if (sorted->rule().splits() && !of_values) return plan_box(arena, plan.shape, true);
    std::optional<std::vector<Takes>> takes = sorted->takes_within(plan.shape);
    if (!takes) return std::nullopt;
    plan.takes = std::move(*takes);
    plan.legal = sorted->rule().legal;
  }
  if (plan.takes.empty()) {
    list_by_game(plan, arena);
  } else if (sorted->others() != nullptr) {
    list_by_player(plan, sorted);
  }
  const std::optional<double> work = work_per_position(plan, arena.meter());
  if (!work) return std::nullopt;
  plan.work = *work * plan.shape.volume();
  return plan;
}

std::unique_ptr<Box> solve_box(const BoxPlan& plan, Play play, Meter& meter) {
  try {
    return plan.of_values ? sweep_values(plan, meter) : sweep_outcomes(plan, play, meter);
  } catch (const LeavesBox&) {
    return nullptr;
  } catch (const OptionTooLarge&) {
    return nullptr;
  }
}

bool moves_along_lines(Arena& arena) {
  // A heap or a ranked position has a flat table already.
  if (arena.engine() != Engine::automatic || arena.is_ranked() || arena.rule_text().empty()) return false;
  return *arena.tables<bool>(0, [&] {
    constexpr Heap side_of_sample = 8;
    const std::size_t heaps = symbolic::read_rule(arena.rule_text()).heaps.size();
    std::optional<std::vector<Takes>> takes;
    if (heaps > 1)
      arena.meter().aside(
          [&] { takes = sorted_moves(arena)->takes_within(BoxShape(std::vector(heaps, side_of_sample))); });
    return std::make_shared<bool>(takes &&
                                  any_of(*takes, [](const Takes& group) { return !group.lines.empty(); }));
  });
}

}  // namespace nimkit::detail

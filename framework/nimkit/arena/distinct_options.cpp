#include "nimkit/arena/distinct_options.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cstdint>
#include <utility>

#include "nimkit/rules/positions.hpp"

namespace nimkit::detail {

bool has_ended(ComponentRef ref) { return ref.arena == nullptr || !ref.arena->has_move(ref.node); }

OptionList distinct_options(Arena& arena, Node node,
                            const std::function<bool(std::span<const Node>)>& wanted) {
  OptionList all(arena.meter());
  arena.options(node, Form::written, all);
  return distinct_options(arena, all, wanted);
}

FoundOptions listable_options(Arena& arena, Node node) {
  OptionList all(arena.meter());
  bool complete = true;
  try {
    arena.options(node, Form::written, all);
  } catch (const OptionTooLarge&) {
    complete = false;
    arena.meter().fall_short(Limit::number_size);
  }
  FoundOptions found{distinct_options(arena, all), std::nullopt};
  if (complete) found.count = found.listed.size();
  return found;
}

FoundOptions options_by_formula(Arena& arena, Node node, Code target, std::size_t wanted, bool thorough) {
  Meter& meter = arena.meter();
  constexpr std::size_t most_tried = effort::options_tried_by_formula;
  Formula& formula = *arena.formula();
  OptionList found(meter);
  const std::size_t most = std::min(wanted, most_tried);
  Ending ending = formula.ask_hook(node, target, most, found);
  if (ending == Ending::cut_short && !formula.counts_options() && found.size() < most &&
      (thorough || found.empty())) {
    OptionList tried(meter);
    const Ending trial =
        formula.try_options(node, target, thorough ? most_tried : effort::options_sampled_by_formula, tried);
    if (trial == Ending::complete || found.empty()) {
      ending = trial;
      found = std::move(tried);
    }
  }
  FoundOptions result{distinct_options(arena, found), std::nullopt};
  if (ending != Ending::cut_short)
    result.count = result.listed.size() + (ending == Ending::too_large ? 1 : 0);
  if (!result.count) meter.fall_short(Limit::options);
  return result;
}

FoundOptions options_counted_by_formula(Arena& arena, Node node, Code target) {
  if (!arena.formula()->counts_options())
    return options_by_formula(arena, node, target, effort::options_tried_by_formula, true);
  const std::optional<Heap> count = arena.formula()->count_options(node, target);
  if (!count) arena.meter().fall_short(Limit::options);
  return {OptionList(arena.meter()), count ? std::optional<Count>(*count) : std::nullopt};
}

OptionList distinct_options(Arena& arena, const OptionList& all,
                            const std::function<bool(std::span<const Node>)>& wanted) {
  Meter& meter = arena.meter();
  OptionList kept(meter);
  boost::unordered_flat_set<Parts<Node>, PositionHash, std::equal_to<>, Metered<Parts<Node>>> seen(meter);
  // Most rules give single parts in order, which shows at a glance that none is repeated.
  const std::span<const Node> nodes = all.all_parts();
  const bool none_repeats =
      all.has_only_single_parts() &&
      (std::adjacent_find(nodes.begin(), nodes.end(), std::less_equal()) == nodes.end() ||
       std::adjacent_find(nodes.begin(), nodes.end(), std::greater_equal()) == nodes.end());
  Parts<Node> parts;
  for (std::size_t i = 0; i < all.size(); ++i) {
    meter.spend(1);
    if (wanted && !wanted(all[i])) continue;
    parts.clear();
    for (const Node part : all[i]) {
      if (!arena.is_dropped(part)) parts.push_back(part);
    }
    if (!none_repeats || parts.empty()) {
      Parts<Node> sorted = parts;
      std::sort(sorted.begin(), sorted.end());
      if (!seen.insert(std::move(sorted)).second) continue;
    }
    kept.add(parts, std::identity());
  }
  return kept;
}

}  // namespace nimkit::detail

#include "nimkit/engines/boxes/takes.hpp"

#include <algorithm>
#include <set>

#include "nimkit/prove/check/rule_automata.hpp"
#include "nimkit/rules/ranges.hpp"

namespace nimkit::detail {
namespace {

using symbolic::Expression;
using symbolic::Op;
using symbolic::Rule;

/// The rule that has only this move, from any position. What the move asks of the position alone is added to
/// `condition` instead.
Rule move_alone(const Rule& rule, symbolic::RuleMove move, Expression& condition) {
  const std::vector<Expression> conjuncts = conjuncts_of(move.condition);
  move.condition = {Op::all};
  for (const Expression& conjunct : conjuncts) {
    const bool has_amount =
        any_of(names_in(conjunct), [&](std::size_t name) { return name >= rule.heaps.size(); });
    (has_amount ? move.condition : condition).operands.push_back(conjunct);
  }
  Rule alone;
  alone.heaps = rule.heaps;
  alone.moves = {std::move(move)};
  return alone;
}

/// The same move, as it looks when one more token lies unseen at the bottom of a heap.
Rule with_hidden_token(Rule alone, std::size_t heap) {
  symbolic::RuleMove& move = alone.moves[0];
  std::vector<Expression> names = symbolic::first_names(alone.heaps.size() + move.amounts.size());
  names[heap] = shifted(names[heap], 1);
  move.condition = substituted(move.condition, names);
  for (Expression& term : move.parts[0]) term = substituted(term, names);
  move.parts[0][heap] = shifted(move.parts[0][heap], -1);
  return alone;
}

/// A move is a set of takes exactly if hidden tokens make no difference to it. Automata decide that, however
/// the move is written.
bool is_set_of_takes(const Rule& alone, Meter& meter) {
  if (alone.splits() || !proving::can_compile(alone, proving::binary)) return false;
  bool is_same = true;
  const auto moves_of = [&](const Rule& rule) {
    return proving::RuleAutomata(rule, {proving::binary, meter}).any_move();
  };
  const auto compare = [&] {
    const proving::Automaton moves = moves_of(alone);
    for (std::size_t heap = 0; heap < alone.heaps.size() && is_same; ++heap)
      is_same = moves_of(with_hidden_token(alone, heap)) == moves;
  };
  return !meter.limit_that_stops(effort::sorting_one_move, compare) && is_same;
}

/// Nothing if the move has no bound without the conditions that were taken off it.
std::optional<symbolic::RulePlayer> player_of(Rule alone, const std::shared_ptr<Meter>& meter) {
  try {
    return symbolic::RulePlayer(std::move(alone), meter);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// Covers a set of takes greedily with lines, from the smallest take up.
class LineFinder {
 public:
  LineFinder(std::set<Take> takes, const BoxShape& box, Meter& meter)
      : all_(std::move(takes)), left_(all_), box_(box), meter_(meter) {}

  void cover(Takes& found) {
    while (!left_.empty()) {
      const Take first = left_.extract(left_.begin()).value();
      if (const std::optional<Take> step = step_from(first)) {
        for (Take take = first; advance(take, *step);) left_.erase(take);
        found.lines.push_back({first, *step});
      } else {
        found.singles.push_back(first);
      }
    }
  }

 private:
  /// Returns whether the take is still in the box.
  bool advance(Take& take, const Take& step) const {
    meter_.spend(8);
    for (std::size_t i = 0; i < take.size(); ++i) take[i] += step[i];
    return box_.index_of(take) != BoxShape::outside;
  }

  /// The second take of a line is one of the next few.
  [[nodiscard]] std::optional<Take> step_from(const Take& first) const {
    constexpr int most_tries = 32;
    int tries = 0;
    for (auto second = left_.begin(); second != left_.end() && tries < most_tries; ++second, ++tries) {
      Take step(first.size());
      std::transform(second->begin(), second->end(), first.begin(), step.begin(), std::minus());
      if (all_of(step, [](Heap amount) { return amount >= 0; }) && is_line(first, step)) return step;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_line(Take take, const Take& step) const {
    constexpr int fewest_takes = 4;
    int takes = 1;
    for (; advance(take, step); ++takes) {
      if (!all_.contains(take)) return false;
    }
    return takes >= fewest_takes;
  }

  std::set<Take> all_;
  std::set<Take> left_;
  const BoxShape& box_;
  Meter& meter_;
};

}  // namespace

SortedMoves::SortedMoves(Rule rule, const std::shared_ptr<Meter>& meter)
    : rule_(std::move(rule)), meter_(*meter) {
  Rule rest = rule_;
  rest.moves.clear();
  for (const symbolic::RuleMove& move : rule_.moves) {
    Expression condition{Op::all};
    if (!rule_.stopped.operands.empty()) condition.operands.push_back({Op::negation, {rule_.stopped}});
    const Rule alone = move_alone(rule_, move, condition);
    std::optional<symbolic::RulePlayer> player =
        is_set_of_takes(alone, meter_) ? player_of(alone, meter) : std::nullopt;
    if (!player) {
      rest.moves.push_back(move);
      continue;
    }
    const auto alike = std::find_if(groups_.begin(), groups_.end(),
                                    [&](const Group& group) { return group.condition == condition; });
    (alike != groups_.end() ? *alike : groups_.emplace_back(Group{condition}))
        .moves.push_back(std::move(*player));
  }
  if (!rest.moves.empty()) others_.emplace(std::move(rest), meter);
}

// Every take that fits in the box is a move from its corner.
std::optional<std::vector<Takes>> SortedMoves::takes_within(const BoxShape& box) const {
  struct Unsuitable {};
  std::vector<Takes> found;
  try {
    for (const Group& group : groups_) {
      std::set<Take> takes;
      const auto add = [&](std::span<const Heap> option) {
        meter_.spend(8);
        const BoxShape::Index index = box.index_of(option);
        if (index >= box.size() - 1 || takes.size() == effort::most_takes) throw Unsuitable();
        Take take = box.corner();
        std::transform(take.begin(), take.end(), option.begin(), take.begin(), std::minus());
        takes.insert(std::move(take));
      };
      for (const symbolic::RulePlayer& move : group.moves) {
        if (!move.for_each_option(box.corner(), add)) return std::nullopt;
      }
      LineFinder(std::move(takes), box, meter_).cover(found.emplace_back(Takes{group.condition}));
    }
  } catch (const Unsuitable&) {
    return std::nullopt;
  }
  return found;
}

}  // namespace nimkit::detail

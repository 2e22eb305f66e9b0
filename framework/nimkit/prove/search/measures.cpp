#include "nimkit/prove/search/measures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "nimkit/prove/automata/completions.hpp"
#include "nimkit/prove/check/induction.hpp"
#include "nimkit/rules/ranges.hpp"

namespace nimkit::detail::proving {
namespace {

using symbolic::number;

/// Weighted sums of the heaps: the usual ones, and then all with small weights, the lightest first.
std::vector<Expression> weighted_sums(std::size_t heaps) {
  std::vector<Heap> rising(heaps);
  std::iota(rising.begin(), rising.end(), 1);
  std::vector<std::vector<Heap>> all{std::vector<Heap>(heaps, 1), rising, {rising.rbegin(), rising.rend()}};

  const Heap heaviest = heaps == 2 ? 12 : heaps <= 4 ? 4 : heaps <= 7 ? 2 : 1;
  for (std::vector<Heap> weights(heaps);;) {
    std::size_t heap = 0;
    for (; heap < heaps && weights[heap] == heaviest; ++heap) weights[heap] = 0;
    if (heap == heaps) break;
    ++weights[heap];
    all.push_back(weights);
  }
  const auto total = [](const std::vector<Heap>& weights) {
    return std::accumulate(weights.begin(), weights.end(), Heap{0});
  };
  std::stable_sort(all.begin() + 3, all.end(),
                   [&](const auto& a, const auto& b) { return total(a) < total(b); });

  std::vector<Expression> sums;
  for (const std::vector<Heap>& weights : all) sums.push_back(symbolic::weighted_sum(weights));
  return sums;
}

std::vector<Expression> candidate_measures(const Rule& rule) {
  const std::vector<Expression> heaps = symbolic::first_names(rule.heaps.size());
  std::vector<Expression> candidates = weighted_sums(heaps.size());
  candidates.push_back(chained(Op::max, heaps));
  candidates.push_back(chained(Op::min, heaps));
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    for (std::size_t j = 0; j < heaps.size(); ++j) {
      if (i < j) candidates.push_back({Op::abs, {{Op::subtract, {heaps[i], heaps[j]}}}});
      if (i != j) candidates.push_back({Op::max, {{Op::subtract, {heaps[i], heaps[j]}}, number(0)}});
    }
  }
  // In a race up to a goal, what falls is the distance that is left.
  std::vector<Expression> runners = heaps;
  runners.insert(runners.begin(), chained(Op::add, heaps));
  const std::set<Heap> constants = constants_in(rule);
  const Wide largest = constants.empty() ? 0 : *constants.rbegin();
  for (const Wide goal : {largest, (largest + 1) * 2 * std::ssize(heaps)}) {
    for (const Expression& runner : runners)
      candidates.push_back(
          {Op::max, {{Op::subtract, {number(std::min<Wide>(goal, largest_heap)), runner}}, number(0)}});
  }
  return candidates;
}

class MeasureFinder {
 public:
  explicit MeasureFinder(const RuleAutomata& game) : game_(game), level_(steps_of(game)) { drop_empty(); }

  [[nodiscard]] bool is_done() const { return level_.empty(); }

  /// Takes the measure if it lowers one of the steps that are left, and raises none.
  bool takes(const Expression& measure) {
    game_.math.meter().spend(std::ssize(rising_examples_) + 1);
    const auto rises = [&](const auto& step) {
      return evaluate(measure, step.second) > evaluate(measure, step.first);
    };
    if (any_of(rising_examples_, rises)) return false;
    const Automaton rising = measure_changes(game_, measure, Op::greater);
    for (const Automaton& steps : level_) {
      if (const std::optional<Tuple> example = short_member(steps & rising)) {
        remember(*example);
        return false;
      }
    }
    const Automaton stays = measure_changes(game_, measure, Op::equal);
    std::vector<Automaton> rest;
    for (const Automaton& steps : level_) rest.push_back(steps & stays);
    if (rest == level_) return false;
    level_ = std::move(rest);
    drop_empty();
    rising_examples_.clear();
    return true;
  }

 private:
  void drop_empty() {
    std::erase_if(level_, [](const Automaton& steps) { return steps.is_empty(); });
  }

  /// The tracks of a step alternate between the position and the part.
  void remember(const Tuple& step) {
    auto& [before, after] = rising_examples_.emplace_back();
    for (std::size_t i = 0; i < step.size(); ++i) (i % 2 == 0 ? before : after).push_back(step[i]);
  }

  const RuleAutomata& game_;
  /// The steps that no measure so far lowers.
  std::vector<Automaton> level_;
  /// A step that has ruled out one candidate rules out most others, without any automaton.
  std::vector<std::pair<Tuple, Tuple>> rising_examples_;
};

/// A sentence, after a space, if some move leaves the position as it is when its amounts are all 0.
std::string hint_at_zero_amounts(const Rule& rule, const Tuple& position) {
  Tuple names = position;
  names.resize(position.size() + symbolic::most_amounts);
  for (const symbolic::RuleMove& move : rule.moves) {
    for (const std::vector<Expression>& part : move.parts) {
      const std::set<std::size_t> used = symbolic::names_in({Op::all, part});
      const auto amount = used.lower_bound(position.size());
      Tuple left;
      for (const Expression& heap : part) left.push_back(evaluate(heap, names));
      if (amount != used.end() && left == position && evaluate(move.condition, names) != 0)
        return fmt::format(
            " As the rule stands, {0} may be 0; a condition such as 'for {0}>=1' rules that out.",
            move.amounts[*amount - position.size()]);
    }
  }
  return "";
}

}  // namespace

std::optional<std::vector<Expression>> find_measures(const Rule& rule, const RuleAutomata& game) {
  const std::vector<Expression> candidates = candidate_measures(rule);
  MeasureFinder finder(game);
  std::vector<Expression> measures;
  while (!finder.is_done()) {
    const auto found = std::find_if(candidates.begin(), candidates.end(),
                                    [&](const Expression& measure) { return finder.takes(measure); });
    if (found == candidates.end()) return std::nullopt;
    measures.push_back(*found);
  }
  return measures;
}

std::string why_play_may_not_end(const Rule& rule, const RuleAutomata& game) {
  for (Automaton steps : steps_of(game)) {
    for (const Expression& heap : symbolic::first_names(game.heaps))
      steps = steps & measure_changes(game, heap, Op::equal);
    if (const std::optional<Tuple> position = short_member(exists(game.position(1), steps)))
      return fmt::format(
          "A move from {0} leaves {0} again, so play need not end, and a proof needs that it does.{1}",
          fmt::join(*position, ","), hint_at_zero_amounts(rule, *position));
  }
  return "It could not be shown that play always ends, and a proof needs that. Weighted sums of the heaps "
         "were tried, "
         "and their maximum, minimum, differences and distance from a goal.";
}

}  // namespace nimkit::detail::proving

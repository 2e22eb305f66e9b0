#include "nimkit/symbolic/move_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "nimkit/rules/ranges.hpp"
#include "nimkit/symbolic/regions.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail::symbolic {
namespace {

/// Planning a rule handles at most this many inequalities, which takes about a second.
constexpr std::size_t most_planning_steps = 4'000'000;

class MovePlanner {
 public:
  MovePlanner(const Rule& rule, const RuleMove& move, std::size_t& steps)
      : rule_(rule),
        move_(move),
        names_(rule.heaps.size() + move.amounts.size()),
        variables_(names_),
        steps_(steps) {}

  MovePlan plan() {
    MovePlan result;
    std::vector<std::pair<Cover, Expression>> covers;
    for (const Expression& conjunct : conditions()) {
      const std::set<std::size_t> names = names_in(conjunct);
      used_.insert(names.begin(), names.end());
      if (names.empty() || *names.rbegin() < rule_.heaps.size()) {
        result.precondition.operands.push_back(conjunct);
      } else {
        covers.emplace_back(cover_of(conjunct, variables_), conjunct);
        spend(covers.back().first);
      }
    }
    // If there is no room for all the covers, the simple ones are the last to leave out.
    std::stable_sort(covers.begin(), covers.end(), [](const auto& a, const auto& b) {
      return a.first.regions.size() < b.first.regions.size();
    });
    Cover whole;
    for (std::size_t name = 0; name < names_; ++name) whole.regions[0].push_back(Linear::variable(name));
    for (const auto& [cover, conjunct] : covers) {
      whole = intersection({whole.regions, true}, cover);
      spend(whole);
      if (!whole.is_exact) result.test.operands.push_back(conjunct);
    }
    for (const Region& region : whole.regions) {
      if (auto nest = loops_over(region)) result.nests.push_back(std::move(*nest));
    }
    return result;
  }

 private:
  /// All that a move must meet: its own condition, no negative heap, and `where` for each part.
  std::vector<Expression> conditions() {
    std::vector<Expression> conjuncts = conjuncts_of(move_.condition);
    for (const std::vector<Expression>& part : move_.parts) {
      for (const Expression& heap : part) {
        in_option_.merge(names_in(heap));
        if (!is_natural(heap)) conjuncts.push_back({Op::at_least, {heap, number(0)}});
      }
      for (Expression& legal : conjuncts_of(substituted(rule_.legal, part)))
        conjuncts.push_back(std::move(legal));
    }
    used_ = in_option_;
    return conjuncts;
  }

  /// The amounts from the innermost loop to the outermost.
  [[nodiscard]] std::vector<std::size_t> amounts_outwards() const {
    std::vector<std::size_t> amounts(used_.rbegin(),
                                     std::make_reverse_iterator(used_.lower_bound(rule_.heaps.size())));
    std::stable_partition(amounts.begin(), amounts.end(),
                          [&](std::size_t name) { return !in_option_.contains(name); });
    return amounts;
  }

  /// An amount's bounds are the inequalities that are left once the amounts inside it are eliminated. Nothing
  /// if the region is empty for every position.
  std::optional<std::vector<AmountLoop>> loops_over(Region region) {
    const auto eliminate = [&](std::size_t variable) {
      spend({{region}});
      const std::optional<Region> rest = eliminated(region, variable);
      region = rest.value_or(Region());
      return rest.has_value();
    };
    for (std::size_t quotient = names_; quotient < variables_; ++quotient) {
      if (!eliminate(quotient)) return std::nullopt;
    }
    // The region's inequalities on the heaps alone belong to no amount, so the outermost loop tests them.
    const std::vector<std::size_t> amounts = amounts_outwards();
    std::vector<AmountLoop> nest;
    for (const std::size_t amount : amounts) {
      nest.insert(nest.begin(), loop_over(amount, region, amount == amounts.back()));
      if (!eliminate(amount)) return std::nullopt;
    }
    for (std::size_t heap = 0; heap < rule_.heaps.size(); ++heap) {
      if (!eliminate(heap)) return std::nullopt;
    }
    for (const AmountLoop& loop : nest) {
      if (!loop.is_witness && !loop.has_upper_bound) refuse_unbounded(rule_, move_, loop.name);
    }
    return nest;
  }

  [[nodiscard]] AmountLoop loop_over(std::size_t amount, const Region& region, bool is_outermost) const {
    AmountLoop loop{amount, {}, !in_option_.contains(amount), false};
    for (Linear form : region) {
      const Wide factor = form.coefficient(amount);
      form.coefficients.erase(amount);
      const bool always_holds = factor >= 0 && form.constant >= 0 &&
                                all_of(form.coefficients, [](const auto& term) { return term.second > 0; });
      if (always_holds || (factor == 0 && !is_outermost)) continue;
      loop.bounds.push_back({factor, {form.coefficients.begin(), form.coefficients.end()}, form.constant});
      loop.has_upper_bound = loop.has_upper_bound || factor < 0;
    }
    return loop;
  }

  void spend(const Cover& cover) {
    for (const Region& region : cover.regions) steps_ += region.size();
    if (steps_ > most_planning_steps)
      move_.place.refuse("the rule has too many cases; write such a game in Lua");
  }

  const Rule& rule_;
  const RuleMove& move_;
  std::size_t names_;
  std::size_t variables_;
  std::size_t& steps_;
  std::set<std::size_t> in_option_;
  std::set<std::size_t> used_;
};

/// An amount that is only in one side of an `or` has no bound on the other side. So each side becomes a move
/// of its own.
void for_each_branch(const Rule& rule, const RuleMove& move,
                     const std::function<void(const RuleMove&)>& visit) {
  std::set<std::size_t> known = names_in(chained(Op::add, first_names(rule.heaps.size())));
  for (const std::vector<Expression>& part : move.parts) known.merge(names_in({Op::all, part}));
  const auto is_known = [&](std::size_t name) { return known.contains(name); };

  RuleMove branch = move;
  branch.condition = {Op::all, conjuncts_of(move.condition)};
  std::vector<Expression>& conjuncts = branch.condition.operands;

  const auto either = std::find_if(conjuncts.begin(), conjuncts.end(), [&](const Expression& conjunct) {
    return conjunct.op == Op::any && !all_of(names_in(conjunct), is_known);
  });
  if (either == conjuncts.end()) return visit(move);
  for (const Expression& side : std::vector(either->operands)) {
    *either = side;
    for_each_branch(rule, branch, visit);
  }
}

}  // namespace

std::vector<MovePlan> plan_moves(const Rule& rule) {
  std::vector<MovePlan> plans;
  std::size_t steps = 0;
  for (std::size_t index = 0; index < rule.moves.size(); ++index) {
    const RuleMove& move = rule.moves[index];
    try {
      for_each_branch(rule, move, [&](const RuleMove& branch) {
        constexpr std::size_t steps_per_branch = 2000;
        steps += steps_per_branch;
        plans.emplace_back(MovePlanner(rule, branch, steps).plan()).move = index;
      });
    } catch (const LimitError&) {
      move.place.refuse("the numbers in this move are too large: they multiply to more than 2^120");
    }
  }
  return plans;
}

void refuse_unbounded(const Rule& rule, const RuleMove& move, std::size_t name) {
  move.place.refuse(
      fmt::format("no upper bound was found for {}, so a position may have infinitely many options; bound it "
                  "after 'for', or write "
                  "the game in Lua (see 'new')",
                  quote(move.amounts[name - rule.heaps.size()])));
}

}  // namespace nimkit::detail::symbolic

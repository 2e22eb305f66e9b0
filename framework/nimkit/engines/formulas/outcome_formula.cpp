// A closed form that gives only outcomes answers what it can. The solver is asked for the rest, as long as
// that is within reach.
#include <algorithm>
#include <utility>

#include "nimkit/engines/boxes/box.hpp"
#include "nimkit/engines/formulas/formulas.hpp"
#include "nimkit/engines/one_component_moves.hpp"

namespace nimkit::detail {
namespace {

bool loses_by_formula(const ComponentRef& ref) {
  return has_outcome_formula(ref) && ref.arena->formula()->code(ref.node) == 0;
}

/// Whether a search can get to the end of even one line of play within the allowance. If not, it would never
/// finish. This takes the line that the search takes first, but uses no table, so earlier work plays no part.
bool reaches_an_end(ComponentRef ref) {
  // HashedTable stacks four options at its first visit, and so goes on with the fourth.
  constexpr std::size_t option_searched_first = 3;
  Meter& meter = ref.arena->meter();
  ref.arena->recharge_positions();
  OptionList options(meter);
  const auto descend = [&] {
    for (Node node = ref.node;;) {
      ref.arena->options(node, Form::canonical, options);
      const std::span<const Node> parts = options.all_parts();
      if (parts.empty()) return;
      node = parts[std::min(option_searched_first, parts.size() - 1)];
    }
  };
  bool is_reached = true;
  succeeds_as_finite(
      [&] { is_reached = meter.attempt(meter.scaled(effort::value_beside_formula), descend); });
  return is_reached;
}

/// The part that is common to a lone component and a sum: values, which only the solver has.
class PartlySolved : public Analysis {
 public:
  explicit PartlySolved(Problem problem)
      : problem_(std::move(problem)), solver_(problem_.chooser.search(problem_)) {}

  EngineNames engines() override {
    EngineNames names;
    for (const ComponentRef& ref : problem_.components) {
      if (has_outcome_formula(ref)) names.insert(ref.arena->formula()->engine());
    }
    return names;
  }

  ValuationKind valuation() override { return valuation_kind(problem_.convention.compound); }

  Value component_value(std::size_t component) override {
    if (valuation() == ValuationKind::grundy && loses_by_formula(problem_.components.at(component))) return 0;
    return solver(Effort::modest) != nullptr ? solver_->component_value(component) : Value();
  }

  std::optional<std::int64_t> turns() override {
    if (all_of(problem_.components, has_ended)) return 0;
    return valuation() != ValuationKind::grundy && solver(Effort::modest) != nullptr ? solver_->turns()
                                                                                     : std::nullopt;
  }

 protected:
  [[nodiscard]] const Problem& problem() const { return problem_; }

  /// Null if the position is out of the solver's reach at this effort.
  Analysis* solver(Effort effort) {
    if (!limits_.contains(effort) && !is_within_reach_) limits_[effort] = first_limit(effort);
    is_within_reach_ = is_within_reach_ || !limits_[effort];
    if (is_within_reach_) return solver_.get();
    problem_.meter->fall_short(limits_[effort].value());
    return nullptr;
  }

 private:
  bool is_in_box(const ComponentRef& ref) {
    return valuation() == ValuationKind::grundy && is_in_quick_box(*ref.arena, ref.node);
  }

  /// The limit that keeps the solver from one of the components with a closed form, if any does.
  std::optional<Limit> first_limit(Effort effort) {
    for (const ComponentRef& ref : distinct_components(problem_)) {
      if (!has_outcome_formula(ref)) continue;
      // With more work a proof might be found for the values too.
      if (has_too_many_options(problem_.with({ref})))
        return ref.arena->formula()->engine() == proof_engine ? Limit::work : Limit::options;
      if (effort == Effort::modest) {
        const auto solve = [&] { problem_.chooser.search(problem_.with({ref}))->value(Effort::modest); };
        if (const auto limit = limit_that_stops(*problem_.meter, effort::value_beside_formula, solve))
          return limit;
      } else if (!ref.arena->is_ranked() && !is_in_box(ref) && !reaches_an_end(ref)) {
        return Limit::work;
      }
    }
    return std::nullopt;
  }

  Problem problem_;
  std::unique_ptr<Analysis> solver_;
  std::map<Effort, std::optional<Limit>> limits_;
  bool is_within_reach_ = false;
};

/// One live component, which never splits, so every compound in the formula's play has the formula's outcome.
class LoneComponent final : public PartlySolved {
 public:
  explicit LoneComponent(Problem problem)
      : PartlySolved(std::move(problem)), ref_(distinct_components(this->problem()).front()) {}

  Outcome outcome() override { return loses_by_formula(ref_) ? Outcome::loss : Outcome::win; }

  Value value(Effort effort) override {
    if (valuation() == ValuationKind::outcome) return outcome();
    if (valuation() == ValuationKind::grundy && outcome() == Outcome::loss) return 0;
    Analysis* const exact = solver(effort);
    return exact != nullptr ? exact->value(effort) : Value();
  }

  std::optional<Count> winning_move_count(Effort /*effort*/) override {
    return outcome() == Outcome::loss ? 0 : count_one_component_moves(problem(), winning_options());
  }

  std::vector<Move<Node>> winning_moves(std::size_t limit) override {
    if (outcome() == Outcome::loss) return {};
    return list_one_component_moves(problem(), winning_options(), limit);
  }

  std::optional<Move<Node>> best_move() override {
    Analysis* const exact = valuation() == ValuationKind::grundy ? nullptr : solver(Effort::modest);
    return exact != nullptr ? exact->best_move() : first_of(winning_moves(1));
  }

 private:
  WinningOptionsOf winning_options() {
    return [this](std::size_t /*component*/, std::size_t wanted, bool thorough) {
      return options_by_formula(*ref_.arena, ref_.node, 0, wanted, thorough);
    };
  }

  ComponentRef ref_;
};

/// A sum in normal play. What is worth 0 changes neither its value nor whether a move elsewhere wins.
class SumWithFormulas final : public PartlySolved {
 public:
  using PartlySolved::PartlySolved;

  EngineNames engines() override {
    if (without_zeros() == nullptr) {
      Analysis* const exact = solver(Effort::full);
      return exact != nullptr ? exact->engines() : EngineNames();
    }
    EngineNames names = without_zeros()->engines();
    names.merge(others_->engines());
    names.merge(PartlySolved::engines());
    return names;
  }

  Outcome outcome() override {
    Analysis* const best = without_zeros() != nullptr ? without_zeros() : solver(Effort::full);
    return best != nullptr ? best->outcome() : Outcome::unknown;
  }

  Value value(Effort effort) override {
    Analysis* const best = without_zeros() != nullptr ? without_zeros() : solver(effort);
    return best != nullptr ? best->value(effort) : Value();
  }

  std::optional<Count> winning_move_count(Effort effort) override {
    if (outcome() == Outcome::loss) return 0;
    Analysis* const exact = solver(effort);
    return exact != nullptr ? exact->winning_move_count(effort) : std::nullopt;
  }

  std::vector<Move<Node>> winning_moves(std::size_t limit) override {
    if (outcome() != Outcome::win) return {};
    Analysis* const exact = solver(Effort::modest);
    return (exact != nullptr ? exact : without_zeros())->winning_moves(limit);
  }

  std::optional<Move<Node>> best_move() override { return first_of(winning_moves(1)); }

 private:
  /// The position without the components that the formulas call losses, and without all the others too if
  /// those lose together. Null if that removes nothing.
  Analysis* without_zeros() {
    if (is_reduced_) return without_zeros_.get();
    Problem others = problem();
    std::erase_if(others.components, has_outcome_formula);
    others_ = problem().chooser.analyse(others);
    const bool others_lose = others_->outcome() == Outcome::loss;
    Problem rest = problem();
    for (ComponentRef& ref : rest.components) {
      if (has_outcome_formula(ref) ? loses_by_formula(ref) : others_lose) ref = ComponentRef{};
    }
    if (rest.components != problem().components) without_zeros_ = problem().chooser.analyse(std::move(rest));
    is_reduced_ = true;
    return without_zeros_.get();
  }

  bool is_reduced_ = false;
  /// The components that have no such formula.
  std::unique_ptr<Analysis> others_;
  std::unique_ptr<Analysis> without_zeros_;
};

}  // namespace

bool has_outcome_formula(const ComponentRef& ref) {
  const Formula* const formula = ref.arena == nullptr ? nullptr : ref.arena->formula();
  return formula != nullptr && formula->kind() == Formula::Kind::outcome;
}

std::unique_ptr<Analysis> analyse_lone_formula(Problem problem) {
  return std::make_unique<LoneComponent>(std::move(problem));
}

std::unique_ptr<Analysis> analyse_sum_with_formulas(Problem problem) {
  return std::make_unique<SumWithFormulas>(std::move(problem));
}

}  // namespace nimkit::detail

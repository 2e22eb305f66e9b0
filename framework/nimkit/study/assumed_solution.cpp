#include "nimkit/study/assumed_solution.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "nimkit/engines/one_component_moves.hpp"
#include "nimkit/solver/choose.hpp"
#include "nimkit/theory/winning_options.hpp"

namespace nimkit::detail {
namespace {

/// The heaps that a law is given for this component. None if it is not one that a table holds.
std::vector<Heap> heaps_of(Game& game, const Component& component) {
  if (component.is_gone())
    return game.shape().table_dimensions == 1 ? std::vector<Heap>{0} : std::vector<Heap>{};
  std::vector<Heap> numbers = game.numbers(component);
  if (game.shape().table_dimensions != 1 || game.shape().spelling == Spelling::heap) return numbers;
  numbers.resize(1);
  if (game.write(game.table_entry(numbers)) != game.write(component)) numbers.clear();
  return numbers;
}

class Assumed final : public Analysis {
 public:
  Assumed(const Situation& situation, const AssumedLaw& assumed)
      : situation_(situation),
        game_(situation.game(0)),
        problem_{{}, situation.convention(), game_.engine(), game_.meter()},
        is_of_whole_(assumed.law.heaps() && game_.shape().table_dimensions == 1),
        assumption_(space_around(situation), assumed, situation.convention().valuation()) {
    const LuaLaw& law = assumed.law;
    for (const Component& component : situation.components()) problem_.components.push_back(component.ref());
    if (!joins() && !is_of_whole_ && situation.size() > 1) {
      throw refusal(
          law.file() + ": the outcomes of single components do not decide a sum",
          {{Fix::give, "heaps", fmt::format("{} to 'guess', or guess a law for values", situation.size())}});
    }
    for (const Component& component : situation.components()) {
      const Value value = assumption_.value(heaps_of(game_, component));
      if (value.is_unknown() && !is_of_whole_)
        throw InputError(fmt::format("{}: the law does not cover {}, as it takes {}", law.file(),
                                     quote(game_.write(component)),
                                     counted(assumption_.space().heaps(), "heap")));
      if (joins()) codes_.push_back(code_of(value, [&] { return has_ended(component.ref()); }));
    }
  }

  EngineNames engines() override { return {"law"}; }
  Outcome outcome() override {
    return joins() ? algebra().outcome(code()) : outcome_of_whole(situation_.components());
  }
  ValuationKind valuation() override { return assumption_.kind(); }
  Value value(Effort /*effort*/) override {
    return joins() ? algebra().value(code()) : whole(situation_.components());
  }
  Value component_value(std::size_t i) override { return joins() ? algebra().value(codes_[i]) : Value(); }

  std::optional<std::int64_t> turns() override {
    return valuation() == ValuationKind::remoteness ? value(Effort::full).number() : std::nullopt;
  }

  std::optional<Count> winning_move_count(Effort /*effort*/) override {
    if (outcome() == Outcome::loss) return 0;
    if (!moves_in_one()) return std::nullopt;
    std::optional<Count> count = count_one_component_moves(problem_, winning_options());
    const std::vector<ComponentRef>& all = problem_.components;
    if (count == 0 && outcome() == Outcome::win && none_of(all, has_ended))
      throw refusal("the law is wrong: it calls this position a win, and all its options wins too",
                    {{Fix::blame, "assume"}});
    return count;
  }

  std::vector<Move<Node>> winning_moves(std::size_t limit) override {
    if (outcome() != Outcome::win || !moves_in_one()) return {};
    return list_one_component_moves(problem_, winning_options(), limit);
  }

  std::optional<Move<Node>> best_move() override {
    return situation_.compound().move_in == MoveIn::all ? std::nullopt : first_of(winning_moves(1));
  }

 private:
  [[nodiscard]] bool joins() const { return assumption_.kind() != ValuationKind::outcome && !is_of_whole_; }
  [[nodiscard]] AnyValuation algebra() const { return AnyValuation(situation_.compound()); }
  [[nodiscard]] bool moves_in_one() const {
    return situation_.compound().move_in == MoveIn::one || situation_.size() == 1;
  }

  [[nodiscard]] Code code() const {
    return std::accumulate(codes_.begin() + 1, codes_.end(), codes_.front(),
                           [valuation = algebra()](Code a, Code b) { return valuation.join(a, b); });
  }

  [[nodiscard]] std::optional<Code> code_of_part(const Component& part) const {
    const Value value = assumption_.value(heaps_of(game_, part));
    return value.is_unknown() ? std::nullopt
                              : std::optional(code_of(value, [&] { return has_ended(part.ref()); }));
  }

  [[nodiscard]] Value whole(std::span<const Component> components) const {
    std::vector<Heap> all;
    for (const Component& component : components) {
      const std::vector<Heap> heaps = heaps_of(game_, component);
      all.insert(all.end(), heaps.begin(), heaps.end());
    }
    return assumption_.value(all);
  }

  [[nodiscard]] Outcome outcome_of_whole(std::span<const Component> components) const {
    return outcome_of(whole(components), situation_.compound());
  }

  [[nodiscard]] Outcome outcome_after(std::size_t i, std::span<const Node> parts,
                                      const std::function<Outcome(Code)>& with_others) const {
    const Component& from = situation_.components()[i];
    if (!joins()) {
      if (parts.size() > 1) return Outcome::unknown;
      std::vector<Component> after = situation_.components();
      after[i] = parts.empty() ? Component() : from.at(parts.front());
      return outcome_of_whole(after);
    }
    bool is_known = true;
    const auto code_or_any = [&](Node part) {
      const std::optional<Code> found = code_of_part(from.at(part));
      is_known = is_known && found;
      return found.value_or(0);
    };
    const Code option = join_parts(algebra(), parts, code_or_any,
                                   [&](Node part) { return from.ref().arena->looks_empty(part); });
    return is_known ? with_others(option) : Outcome::unknown;
  }

  FoundOptions search(std::size_t i) {
    Meter& meter = *problem_.meter;
    const std::int64_t most =
        effort::options_tried_by_law / std::ssize(problem_.components) + effort::least_options_tried_by_law;
    const ComponentRef ref = problem_.components[i];
    OptionList first(*problem_.meter);
    bool complete = false;
    // Options may have very many parts, or the rules may take long between them.
    const bool finished = meter.attempt(4 * most + effort::listing_for_law, [&] {
      complete = ref.arena->first_options(ref.node, static_cast<std::size_t>(most), first);
    });
    if (!finished) first.clear();
    std::optional<AnyValuation> valuation;
    std::optional<WinningOptions<AnyValuation>> test;
    if (joins()) test.emplace(valuation.emplace(algebra()), codes_);
    const std::function<Outcome(Code)> with_others = [&](Code option) {
      return valuation->outcome(test->after(i, option));
    };
    OptionList winning = distinct_options(*ref.arena, first, [&](std::span<const Node> parts) {
      const Outcome after = outcome_after(i, parts, with_others);
      complete = complete && after != Outcome::unknown;
      return after == Outcome::loss;
    });
    const std::size_t count = winning.size();
    return {std::move(winning), complete ? std::optional<Count>(count) : std::nullopt};
  }

  WinningOptionsOf winning_options() {
    return [this](std::size_t i, std::size_t /*wanted*/, bool /*thorough*/) {
      auto found = found_.find(i);
      if (found == found_.end()) found = found_.emplace(i, search(i)).first;
      if (!found->second.count) problem_.meter->fall_short(Limit::options);
      return found->second;
    };
  }

  Situation situation_;
  Game& game_;
  Problem problem_;
  /// Whether the law takes all the components at once.
  bool is_of_whole_;
  Assumption assumption_;
  std::vector<Code> codes_;
  std::map<std::size_t, FoundOptions> found_;
};

}  // namespace

HeapSpace space_around(const Situation& situation) {
  if (situation.mixes_games()) throw InputError("a law is for one game; leave out the other games");
  Game& game = situation.game(0);
  const std::size_t heaps =
      game.shape().table_dimensions == 1 ? situation.size() : heaps_of(game, situation.component(0)).size();
  return {
      game, {.heaps = std::max<std::int64_t>(static_cast<std::int64_t>(heaps), 1)}, situation.convention()};
}

Solution<Component> assumed_solution(const Situation& situation, const AssumedLaw& assumed) {
  if (situation.mixes_games())
    throw refusal("a law is for one game", {{Fix::leave_out, "assume", "or the other games"}});
  return {situation.components(), std::make_unique<Assumed>(situation, assumed)};
}

}  // namespace nimkit::detail

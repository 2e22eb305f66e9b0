#include "nimkit/teaching/reasoning/theories.hpp"

#include <fmt/format.h>

namespace nimkit::detail {
namespace {

/// False if the solver cannot tell.
bool solver_confirms(const Situation& situation, std::size_t i, const StatedResult<Component>& claim) {
  const Situation alone = situation.alone(i, {claim.position});
  const Outcome outcome = alone.outcome_at_a_glance();
  const std::optional<Code> value = claim.value ? alone.value_at_a_glance().number() : std::nullopt;
  if (outcome == Outcome::unknown || (claim.value && !value)) return false;
  if (outcome == claim.outcome && value == claim.value) return true;
  const auto text = [](Outcome result, std::optional<Code> number) {
    return number ? fmt::format("worth {}", *number) : std::string(name(result));
  };
  throw RulesError(fmt::format("the game's own theory says that {} is {}, but the solver finds that it is {}",
                               quote(alone.text()), text(claim.outcome, claim.value), text(outcome, value)));
}

}  // namespace

WorkingRecord<Component> Theories::by_law(const Situation& situation, std::size_t i) {
  const Game& game = situation.game(i);
  WorkingRecord<Component> working;
  if (!may_prove_ || situation.component(i).is_gone()) return working;
  const bool needs_value = situation.size() > 1;
  const auto [law, is_new] = laws_.try_emplace({&game, needs_value});
  if (is_new) law->second = law_worker(game, situation.compound().play, needs_value);
  if (law->second) working.text = law->second(game.numbers(situation.component(i)));
  return working;
}

std::optional<WorkingText> Theories::working_of(const Situation& situation, std::size_t i) {
  const Compound compound = situation.compound();
  const bool is_alone = situation.size() == 1;
  if (situation.convention().custom_rule || compound.move_in != MoveIn::one || compound.ends != Ends::last)
    return std::nullopt;
  Game& game = situation.game(i);
  // A hook speaks of normal play. A law may be for misère play, but then says nothing of sums.
  if (compound.play == Play::misere && !(is_alone && game.is_one_line_rule())) return std::nullopt;
  WorkingRecord<Component> working =
      game.is_one_line_rule() ? by_law(situation, i) : game.working(situation.component(i));
  if (working.text.reason.empty() || (!is_alone && !working.text.value)) return std::nullopt;
  working.claims.push_back({situation.component(i), working.text.outcome, working.text.value});
  const bool is_confirmed =
      all_of(working.claims, [&](const auto& claim) { return solver_confirms(situation, i, claim); });
  return is_confirmed ? std::optional(std::move(working.text)) : std::nullopt;
}

}  // namespace nimkit::detail

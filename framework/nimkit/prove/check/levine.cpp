#include "nimkit/prove/check/levine.hpp"

#include "nimkit/prove/automata/completions.hpp"
#include "nimkit/rules/ranges.hpp"

namespace nimkit::detail::proving {

std::optional<Automaton> most_taken(const RuleAutomata& game) {
  const bool splits = any_of(game.moves, [](const MoveAutomaton& move) { return move.parts > 1; });
  if (game.heaps != 1 || splits || game.play != Play::normal || !(~game.legal).is_empty())
    return std::nullopt;
  const Arithmetic& math = game.math;
  const Track heap = heap_track(0);
  const Track other_heap = heap_track(0, 1);
  const Track take = value_track();
  const Track other_take = value_track(1);
  const auto v = Linear::variable;

  // Every move takes something, and whoever may take k may take k - 1. Taking 0 counts here, so that f(n)
  // exists.
  const Automaton move = game.any_move();
  if (!(move - math.less(v(other_heap), v(heap))).is_empty()) return std::nullopt;
  const Automaton may_take =
      exists({other_heap}, move & math.equal(v(other_heap) + v(take), v(heap))) | math.equal(v(take), {});
  const Automaton may_take_one_more =
      exists({other_take}, may_take.on({heap, other_take}) & math.equal(v(other_take), v(take) + 1));
  if (!(may_take_one_more - may_take).is_empty()) return std::nullopt;

  const Automaton most = may_take - may_take_one_more;
  const Automaton neighbours =
      most & math.equal(v(other_heap), v(heap) + 1) & most.on({other_heap, other_take});
  const Automaton rises_by_0_or_1 =
      math.equal(v(other_take), v(take)) | math.equal(v(other_take), v(take) + 1);
  return (neighbours - rises_by_0_or_1).is_empty() ? std::optional(most) : std::nullopt;
}

std::optional<Heap> modulus_of_values(const RuleAutomata& game) {
  const std::optional<Automaton> most = most_taken(game);
  if (!most) return std::nullopt;
  Completions lookup(*most);
  const Wide cap = code_at(lookup, std::array{largest_heap}).value();
  const Expression capped{Op::min, {symbolic::named(0), symbolic::number(cap)}};
  if (cap == largest_heap || !(game.automaton_for(capped) ^ *most).is_empty()) return std::nullopt;
  return static_cast<Heap>(cap) + 1;
}

Expression remainder_law(Heap modulus, bool of_values) {
  const Expression remainder{Op::remainder, {symbolic::named(0), symbolic::number(modulus)}};
  return of_values ? remainder : Expression{Op::equal, {remainder, symbolic::number(0)}};
}

bool is_remainder_law(const Expression& formula, const RuleAutomata& game) {
  const std::optional<Heap> modulus = modulus_of_values(game);
  return modulus && formula == remainder_law(*modulus, !formula.is_condition());
}

}  // namespace nimkit::detail::proving

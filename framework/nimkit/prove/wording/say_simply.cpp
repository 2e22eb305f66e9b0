#include "nimkit/prove/wording/say_simply.hpp"

#include "nimkit/prove/automata/completions.hpp"
#include "nimkit/prove/check/induction.hpp"
#include "nimkit/prove/check/levine.hpp"
#include "nimkit/prove/search/search.hpp"
#include "nimkit/prove/wording/find_formula.hpp"

namespace nimkit::detail::proving {
namespace {

/// Levine's theorem covers "take 1 to m", but a remainder says it better. For a large m that is far quicker
/// to check than to learn.
void try_remainder(Theorem& theorem, Subject subject, Meter& meter) {
  constexpr Wide largest_modulus = 1 << 15;
  const Automaton most = most_taken({theorem.rule, {theorem.numeration, meter}}).value();
  Completions lookup(most);
  const Wide modulus = code_at(lookup, std::array{largest_heap}).value() + 1;
  if (modulus > largest_modulus) return;
  const Expression remainder{Op::remainder, {symbolic::named(0), symbolic::number(modulus)}};
  Theorem simpler = theorem;
  simpler.subject = subject;
  simpler.formula =
      subject == Subject::grundy ? remainder : Expression{Op::equal, {remainder, symbolic::number(0)}};
  finishes_within(meter.scaled(effort::law_search) / 2, meter, [&] {
    const RuleAutomata game(simpler.rule, {simpler.numeration, meter});
    simpler.law = game.automaton_for(*simpler.formula);
    if (errors_of(game, *simpler.law).is_empty()) theorem = simpler;
  });
}

}  // namespace

std::optional<ProvedPattern> say_simply(Theorem& theorem, Subject asked, Meter& meter) {
  if (!theorem.law) {
    try_remainder(theorem, asked, meter);
    return std::nullopt;
  }
  const RuleAutomata game(theorem.rule, {theorem.numeration, meter});
  const Automaton law = law_of_subject(theorem, asked);
  std::optional<ProvedPattern> repeats = find_pattern(law, game);
  theorem.formula = find_formula(law, theorem.rule, game, repeats);
  return repeats;
}

}  // namespace nimkit::detail::proving

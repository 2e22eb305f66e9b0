#include "nimkit/prove/wording/say_simply.hpp"

#include "nimkit/prove/check/induction.hpp"
#include "nimkit/prove/check/levine.hpp"
#include "nimkit/prove/search/search.hpp"
#include "nimkit/prove/wording/find_formula.hpp"

namespace nimkit::detail::proving {
namespace {

/// Levine's theorem covers "take 1 to m", but a remainder says it better. For a modest m the remainder also
/// gets an automaton, which is far quicker to check than to learn.
void try_remainder(Theorem& theorem, Subject subject, Meter& meter) {
  const std::optional<Heap> modulus = modulus_of_values({theorem.rule, {theorem.numeration, meter}});
  if (!modulus) return;
  theorem.formula = remainder_law(*modulus, subject == Subject::grundy);
  if (*modulus > largest_modulus_for_automaton) return;
  Theorem simpler = theorem;
  simpler.subject = subject;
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

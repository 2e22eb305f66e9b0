#include "nimkit/prove/check/theorem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "nimkit/prove/automata/completions.hpp"
#include "nimkit/prove/check/induction.hpp"
#include "nimkit/prove/check/levine.hpp"
#include "nimkit/rules/ranges.hpp"

namespace nimkit::detail::proving {
namespace {

/// Why the method does not apply at all, if it does not.
std::optional<std::string> fault_in_kind(const Theorem& theorem) {
  const Rule& rule = theorem.rule;
  const bool of_values = theorem.subject == Subject::grundy;
  if (!(rule.compound == Compound{.play = of_values ? Play::normal : rule.compound.play}))
    return "the rule's compound is not one that such a law is proved for";
  if (rule.splits() && (!of_values || theorem.numeration != binary))
    return "a rule that splits needs a law of Grundy values, in base 2";
  if (theorem.formula && !of_values && !theorem.formula->is_condition())
    return "there is no automaton of the formula's kind to hold it against";
  const auto fits = [&](const auto& part) { return can_compile(part, theorem.numeration); };
  if (!fits(rule) || !all_of(theorem.measures, fits) || (theorem.formula && !fits(*theorem.formula)))
    return "the rule, a measure or the formula cannot be written in this numeration";
  return std::nullopt;
}

std::string position_in(const Automaton& positions, std::size_t heaps) {
  Tuple tuple = short_member(positions).value();
  tuple.resize(heaps);
  return fmt::format("{}", fmt::join(tuple, ","));
}

}  // namespace

std::string rule_with_play(const Theorem& theorem) {
  return theorem.rule.text + (theorem.rule.compound.play == Play::misere ? "; misere" : "");
}

void require_checked(const Theorem& theorem, Meter& meter) {
  if (const std::optional<std::string> fault = fault_in(theorem, meter))
    throw std::logic_error("a proof failed its check: " + *fault);
}

Automaton law_of_subject(const Theorem& theorem, Subject asked) {
  return asked == theorem.subject ? theorem.law.value() : zeros_of(theorem.law.value());
}

Tracks tracks_of_law(std::size_t heaps, Subject subject) {
  return position_tracks(heaps) + (subject == Subject::grundy ? Tracks{value_track()} : Tracks());
}

std::optional<std::string> fault_in(const Theorem& theorem, Meter& meter) {
  if (auto fault = fault_in_kind(theorem)) return fault;
  const RuleAutomata game(theorem.rule, {theorem.numeration, meter});
  if (!shows_that_play_ends(game, theorem.measures)) return "the measures do not show that play always ends";
  if (!theorem.law) {
    if (!most_taken(game)) return "the rule does not meet the hypothesis of Levine's theorem";
    if (!theorem.formula || is_remainder_law(*theorem.formula, game)) return std::nullopt;
    return "the formula is not the remainder that Levine's theorem gives for taking 1 to m";
  }

  const Automaton& law = *theorem.law;
  if (!law.is_well_formed())
    return "the automaton depends on leading zeros, or accepts digits that are not valid";
  const Automaton errors = first_errors_of(game, law, chained(Op::add, symbolic::first_names(game.heaps)));
  if (!errors.is_empty())
    return "the automaton does not obey the rule at position " + position_in(errors, game.heaps);

  if (!theorem.formula) return std::nullopt;
  const Automaton differences =
      game.automaton_for(*theorem.formula) ^
      law_of_subject(theorem, theorem.formula->is_condition() ? Subject::outcome : Subject::grundy);
  if (differences.is_empty()) return std::nullopt;
  return "the formula differs from the automaton at position " + position_in(differences, game.heaps);
}

}  // namespace nimkit::detail::proving

#include "nimkit/prove/search/claim.hpp"

#include "nimkit/prove/check/induction.hpp"
#include "nimkit/prove/check/levine.hpp"

namespace nimkit::detail::proving {
namespace {

/// The position that is least by the terms in turn, then by its sum, and then by its heaps. There must be
/// one.
Tuple least_of(Automaton positions, std::vector<Expression> terms) {
  const Tracks tracks = positions.tracks();
  const std::vector<Expression> heaps = symbolic::first_names(tracks.size());
  terms.push_back(chained(Op::add, heaps));
  terms.insert(terms.end(), heaps.begin(), heaps.end());
  for (const Expression& term : terms) {
    const auto up_to = [&](Wide bound) {
      return positions &
             compile({Op::at_most, {term, symbolic::number(bound)}}, tracks, Arithmetic(positions));
    };
    Wide reached = evaluate(term, short_member(positions).value());
    for (Wide too_low = -1; reached - too_low > 1;) {
      const Wide middle = too_low + (reached - too_low) / 2;
      (up_to(middle).is_empty() ? too_low : reached) = middle;
    }
    positions = up_to(reached);
  }
  return short_member(positions).value();
}

Wide value_at(const Automaton& law, const Tuple& position) {
  Completions lookup(law);
  return code_at(lookup, position).value();
}

/// Holds the claim against a law that has been proved.
std::optional<Counterexample> first_difference(const Theorem& theorem, const Expression& claim,
                                               Meter& meter) {
  const bool has_other_kind = claim.is_condition() && theorem.subject == Subject::grundy;
  const Automaton truth = law_of_subject(theorem, has_other_kind ? Subject::outcome : theorem.subject);
  const RuleAutomata game(theorem.rule, {theorem.numeration, meter});
  const Automaton differences = exists({value_track()}, game.automaton_for(claim) ^ truth);
  if (differences.is_empty()) return std::nullopt;
  const Tuple position = least_of(differences, {});
  return Counterexample{position, value_at(truth, position)};
}

bool has_large_modulus(const Expression& claim) {
  const Expression& term = claim.op == Op::equal ? claim[0] : claim;
  return term.op == Op::remainder && term[1].number > largest_modulus_for_automaton;
}

bool is_measured_by_sum(const Theorem& theorem) {
  return theorem.measures == std::vector{chained(Op::add, symbolic::first_names(theorem.rule.heaps.size()))};
}

}  // namespace

std::optional<Counterexample> settle_claim(Search& search, const Expression& claim, Meter& meter) {
  if (search.obstacle) return std::nullopt;
  Theorem& theorem = search.theorem;
  const std::vector<Numeration> numerations = all_numerations();
  const auto suitable = std::find_if(numerations.begin(), numerations.end(), [&](Numeration numeration) {
    return can_compile(theorem.rule, numeration) && can_compile(claim, numeration) &&
           (numeration == binary || !theorem.rule.splits());
  });
  if (suitable == numerations.end()) {
    search.obstacle =
        "No one numeration suits both the rule and the claim: xor and splits need base 2, and a power needs "
        "its own base.";
    return std::nullopt;
  }
  theorem.numeration = *suitable;

  // Who wins after a split depends on the parts' values, of which such a claim says nothing.
  if (claim.is_condition() && theorem.rule.splits()) {
    find_law(search, Aim::simplest_law, meter.scaled(effort::law_search), meter);
    std::optional<Counterexample> difference =
        search.is_proved ? first_difference(theorem, claim, meter) : std::nullopt;
    search.is_proved = search.is_proved && !difference;
    theorem.formula = claim;
    return difference;
  }

  const RuleAutomata game(theorem.rule, {theorem.numeration, meter});
  if (has_large_modulus(claim) && is_remainder_law(claim, game)) {
    theorem.subject = Subject::grundy;
    theorem.formula = claim;
    search.is_proved = true;
    return std::nullopt;
  }
  const Automaton claimed = game.automaton_for(claim);
  const Automaton errors = first_errors_of(
      game, claimed, theorem.measures.empty() ? symbolic::number(0) : theorem.measures.front());
  if (errors.is_empty()) {
    theorem.law = claimed;
    theorem.formula = claim;
    search.is_proved = true;
    return std::nullopt;
  }
  if (!is_measured_by_sum(theorem)) {
    Search for_truth = search;
    find_law(for_truth, Aim::simplest_law, meter.scaled(effort::brief_law_search), meter);
    if (for_truth.theorem.law && can_compile(claim, for_truth.theorem.numeration))
      return first_difference(for_truth.theorem, claim, meter);
  }
  // A position may break the rule only because the claim is wrong about one of its options. The error with
  // the least measure has no such option, so the claim really is false there.
  const Tuple position = least_of(errors, theorem.measures);
  if (claim.is_condition())
    return Counterexample{position, 1 - value_at(claimed, position), is_measured_by_sum(theorem)};
  std::vector<Automaton> heaps;
  for (const Wide heap : position)
    heaps.push_back(game.math.equal(Linear::variable(heap_track(heaps.size())), {{}, heap}));
  return Counterexample{position,
                        value_at(mex_of(game.with_moves_only_from(exists_all({}, heaps)), claimed), position),
                        is_measured_by_sum(theorem)};
}

}  // namespace nimkit::detail::proving

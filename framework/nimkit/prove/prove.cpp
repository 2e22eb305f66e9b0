#include "nimkit/prove/prove.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

#include "nimkit/prove/check/certificate.hpp"
#include "nimkit/prove/search/claim.hpp"
#include "nimkit/prove/wording/columns.hpp"
#include "nimkit/prove/wording/say_simply.hpp"
#include "nimkit/prove/wording/statement.hpp"
#include "nimkit/rules/remedy.hpp"
#include "nimkit/symbolic/parser.hpp"
#include "nimkit/symbolic/print.hpp"
#include "nimkit/symbolic/program.hpp"
#include "nimkit/symbolic/rule_player.hpp"

namespace nimkit {
namespace detail::proving {
namespace {

ValuationKind kind_of(Subject subject) {
  return subject == Subject::grundy ? ValuationKind::grundy : ValuationKind::outcome;
}

std::optional<Expression> claim_of(const ProofRequest& request, const Rule& rule) {
  if (!request.losing && !request.value) return std::nullopt;
  try {
    return read_formula(request.losing ? *request.losing : *request.value, rule.heaps,
                        request.losing ? symbolic::Sort::condition : symbolic::Sort::term,
                        symbolic::Language::provable);
  } catch (const InputError& error) {
    throw refusal(error.what(), {{Fix::blame, request.losing ? "losing" : "value"}});
  }
}

Proof proof_of(const Theorem& theorem, Subject asked, const std::optional<ProvedPattern>& repeats) {
  Proof proof{Proof::Status::proved, kind_of(asked), sentences_of(theorem, asked, repeats)};
  if (theorem.formula) {
    const std::size_t heaps = theorem.rule.heaps.size();
    proof.formula = print(*theorem.formula, theorem.rule.heaps);
    proof.latex = print(*theorem.formula, theorem.rule.heaps, symbolic::Dialect::latex);
    proof.lua = law_file(program_of(*theorem.formula, heaps), proof.of, heaps, heaps > 1);
  }
  if (theorem.law) {
    proof.numeration = theorem.numeration.name();
    proof.states = static_cast<std::int64_t>(count_column_states(*theorem.law));
  }
  proof.play = theorem.rule.compound.play;
  proof.certificate = certificate_of(theorem);
  return proof;
}

Proof refutation(const Counterexample& at, const Expression& claim, Subject subject) {
  const std::string position = fmt::format("{}", fmt::join(at.position, ","));
  Proof proof{Proof::Status::refuted,
              kind_of(subject),
              {fmt::format("Refuted: the claim fails at {}, {}.", position,
                           at.is_smallest ? "the smallest counterexample"
                                          : "the counterexample nearest to the end of play")}};
  proof.sentences.push_back(subject == Subject::grundy
                                ? fmt::format("Its Grundy value is {}, and the claim gives {}.", at.truth,
                                              evaluate(claim, at.position))
                                : fmt::format("There the player to move {}, and the claim says the opposite.",
                                              at.truth == 0 ? "loses" : "wins"));
  proof.counterexample = position;
  return proof;
}

}  // namespace
}  // namespace detail::proving

detail::proving::Subject detail::subject_of(const ProofRequest& request, const symbolic::Rule& rule) {
  if (request.losing && request.value)
    throw refusal("one claim is proved at a time", {{Fix::leave_out, "losing"}, {Fix::leave_out, "value"}});
  const ValuationKind of =
      request.of.value_or(request.value ? ValuationKind::grundy : ValuationKind::outcome);
  if (of != ValuationKind::outcome && of != ValuationKind::grundy)
    throw refusal("laws are proved for 'outcome' and 'grundy'", {{Fix::blame, "of"}});
  if (of == ValuationKind::grundy ? request.losing : request.value)
    throw refusal("the claim is about the other kind of value", {{Fix::leave_out, "of"}});
  if (of == ValuationKind::grundy && rule.compound.play == Play::misere)
    throw refusal("Grundy values are for normal play", {{Fix::give, "normal"}});
  return of == ValuationKind::grundy ? proving::Subject::grundy : proving::Subject::outcome;
}

Proof detail::prove_rule(const symbolic::Rule& rule, const ProofRequest& request, Meter& meter) {
  using namespace proving;
  const Subject subject = subject_of(request, rule);
  const std::optional<Expression> claim = claim_of(request, rule);

  // Step 1. Show that play ends.
  Search search = begin_search(rule, subject, meter);
  Theorem& theorem = search.theorem;

  // Step 2. Settle the claim, or find a law.
  if (!claim) {
    find_law(search, Aim::simplest_law, meter.scaled(effort::law_search), meter);
  } else if (const std::optional<Counterexample> counterexample = settle_claim(search, *claim, meter)) {
    Proof refuted = refutation(*counterexample, *claim, subject);
    refuted.play = rule.compound.play;
    return refuted;
  }
  if (!search.is_proved) {
    const char* const verdict = claim ? "The claim was neither proved nor refuted."
                                      : "No law was found, which does not show that there is none.";
    return {Proof::Status::none, kind_of(subject), {verdict, search.obstacle.value()}, rule.compound.play};
  }

  // Step 3. Say the law as simply as possible.
  const std::optional<ProvedPattern> repeats =
      claim && theorem.law ? std::nullopt : say_simply(theorem, subject, meter);

  // Step 4. The checker of certificates has the last word, on the formula too.
  require_checked(theorem, meter);
  return proof_of(theorem, subject, repeats);
}

Proof detail::check_certificate_lines(const std::vector<std::string>& lines, Meter& meter) {
  using namespace proving;
  Theorem theorem;
  if (const std::optional<std::string> fault = fault_in_certificate(lines, meter, theorem))
    return {
        Proof::Status::rejected, kind_of(theorem.subject), {"The certificate is rejected: " + *fault + "."}};
  Proof proof = proof_of(
      theorem, theorem.formula && theorem.formula->is_condition() ? Subject::outcome : theorem.subject,
      std::nullopt);
  proof.sentences.insert(proof.sentences.begin(),
                         {"The certificate holds.", "Its rule is " + rule_with_play(theorem)});
  return proof;
}

Proof prove(std::string_view rule, const ProofRequest& request, const Budget& budget) {
  detail::Meter meter(budget);
  // Only a rule that can be played is proved, and making its player refuses any other.
  return detail::prove_rule(detail::symbolic::RulePlayer(detail::symbolic::read_rule(rule)).rule(), request,
                            meter);
}

Proof check_certificate(std::string_view certificate, const Budget& budget) {
  detail::Meter meter(budget);
  std::istringstream text{std::string(certificate)};
  std::vector<std::string> lines;
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  return detail::check_certificate_lines(lines, meter);
}

}  // namespace nimkit

// `check`: a claim, tested on every position in a range.
#include "nimkit/service/json.hpp"
#include "nimkit/service/question.hpp"
#include "nimkit/study/assumption.hpp"
#include "nimkit/study/space_solver.hpp"

namespace nimkit::detail {

CheckAnswer answer_check(const HeapSpace& space, const Claim& claim, ValuationKind kind) {
  CheckAnswer answer{space, check_claim(space, claim, kind), kind};
  if (answer.verdict.holds()) return answer;
  const std::vector<Heap>& heaps = answer.verdict.counterexample.value();
  const Situation& position = answer.position.emplace(space.situation(heaps));
  const Solution<Component>& solution = position.solution();
  answer.outcome = solution.outcome();
  answer.value = kind == space.valuation() ? solution.value(Effort::modest)
                                           : SpaceSolver(space, kind).values(heaps).front();
  if (answer.outcome != Outcome::win) return answer;
  if (const auto best = solution.best_move()) answer.winning_move = position.write(*best);
  return answer;
}

CheckAnswer answer_check(const HeapSpace& space, const LuaClaim& claim, std::optional<ValuationKind> of) {
  if (claim.has_power()) space.meter().warn("in Lua, ^ is a power; XOR is written a ~ b");
  const auto holds = [&claim, wants_value = claim.uses_value(),
                      wants_outcome = claim.uses_outcome()](const Sample& sample) {
    return claim.holds(sample.heaps(), wants_value ? sample.value() : Value(),
                       wants_outcome ? sample.outcome() : Outcome::unknown);
  };
  return answer_check(space, holds, of.value_or(space.valuation()));
}

CheckAnswer answer_check(const HeapSpace& space, const LuaLaw& law, std::optional<ValuationKind> of) {
  const auto holds = [&](const Sample& sample) {
    return law(sample.heaps(), takes_list(law, space)) == sample.value();
  };
  try {
    return answer_check(space, holds, of.value_or(kind_of_law(law, space, space.valuation())));
  } catch (const RulesError& error) {
    if (space.is_one_component() || law.heaps()) throw;
    throw refusal(error.what(), {{Fix::leave_out, "heaps", "if the law is for one heap"}});
  }
}

CheckAnswer ask_check(const Question& question) {
  const Settings& settings = question.settings;
  settings.exclude("claim", "law");
  const std::optional<LuaLaw> law = law_choice(question, "law");
  if (!law) static_cast<void>(settings.required("claim", "give a Lua expression", "'value == n % 4'"));
  const HeapSpace space = space_choice(question, law ? law->heaps() : std::nullopt);
  const std::optional<ValuationKind> of = valuation_choice(settings);
  if (law) return answer_check(space, *law, of);
  const auto read_claim = [&](std::string_view text) {
    return LuaClaim(std::string(text), question.workspace.meter(), names_in_claims(space));
  };
  return answer_check(space, settings.get("claim", read_claim).value(), of);
}

void write_json(const CheckAnswer& answer, const Sink& sink) {
  const bool holds = answer.verdict.holds();
  json::object object{{"holds", holds}};
  object["counterexample"] = holds ? json::value() : words_json(answer.position.value().component_words());
  object["outcome"] = holds ? json::value() : json::value(name(answer.outcome));
  object["value"] = value_json(answer.value);
  object["winning_move"] =
      answer.winning_move ? move_json(*answer.winning_move, answer.position.value()) : nullptr;
  object["passed"] = answer.verdict.passed;
  write_line(with_space(std::move(object), answer.space), sink);
}

}  // namespace nimkit::detail

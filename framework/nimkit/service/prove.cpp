// `prove`: a game's law for every size, and the check of a certificate.
#include "nimkit/service/json.hpp"
#include "nimkit/service/question.hpp"
#include "nimkit/storage/output_file.hpp"
#include "nimkit/symbolic/rule.hpp"

namespace nimkit::detail {

symbolic::Rule rule_to_prove(const Game& game, const CompoundChoice& choice) {
  const Convention convention = game.convention().with(choice);
  if (game.rule_text().empty() || convention.custom_rule) {
    throw InputError(
        game.name() +
        " has no rule in the one-line notation, and a proof needs one, such as 'n -> n-k for 1<=k<=3'; "
        "'guess' and 'check' take other games");
  }
  symbolic::Rule rule = symbolic::read_rule(game.rule_text());
  rule.compound = convention.compound;
  return rule;
}

ProveAnswer answer_prove(const Game& game, const ProofRequest& request, const CompoundChoice& choice) {
  return {game.name(), prove_rule(rule_to_prove(game, choice), request, *game.meter())};
}

ProveAnswer answer_certificate(const std::string& path, Meter& meter) {
  const std::vector<std::string> lines = read_lines(path, meter);
  try {
    return {std::nullopt, check_certificate_lines(lines, meter)};
  } catch (const InputError& error) {
    throw InputError(path + ": " + error.what());
  }
}

ProveAnswer ask_prove(const Question& question) {
  const Settings& settings = question.settings;
  if (const std::optional<std::string> certificate = settings.text("check")) {
    for (const std::string name : {"of", "losing", "value", "output", "misere", "normal", "move_in", "ends"})
      settings.exclude("check", name);
    if (!question.words().empty())
      throw InputError(settings.written("check") + " takes no game, as the certificate holds the rule");
    return answer_certificate(*certificate, *question.workspace.meter());
  }
  const Game& game = question.workspace.open(question.game("give only a game, and put a rule in quotes"));
  const std::optional<std::string> path = output_choice(question);
  if (path && question.workspace.registry().names_game(*path) && !question.workspace.registry().has(*path))
    settings.refuse("output",
                    "a certificate is neither Lua nor a rule; give it another ending, such as .proof");
  ProveAnswer answer =
      answer_prove(game, {valuation_choice(settings), settings.text("losing"), settings.text("value")},
                   compound_choice(settings));
  if (!path) return answer;
  if (answer.proof.status == Proof::Status::proved) {
    replace_file(*path, answer.proof.certificate);
    answer.proof.sentences.push_back("The certificate is in " + *path + ".");
  } else {
    answer.proof.sentences.emplace_back("No certificate was written.");
  }
  return answer;
}

void write_json(const ProveAnswer& answer, const Sink& sink) {
  const Proof& proof = answer.proof;
  json::object object{{"status", name(proof.status)}, {"of", name(proof.of)}, {"play", name(proof.play)}};
  object["formula"] = optional_text_json(proof.formula);
  object["numeration"] = optional_text_json(proof.numeration);
  object["states"] = integer_json(proof.states);
  object["counterexample"] =
      proof.counterexample ? json::value(words_json({*proof.counterexample})) : nullptr;
  object["lua"] = optional_text_json(proof.lua);
  object["latex"] = optional_text_json(proof.latex);
  object["game"] = optional_text_json(answer.game);
  object["sentences"] = words_json(proof.sentences);
  write_line(object, sink);
}

}  // namespace nimkit::detail

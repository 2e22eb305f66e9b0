// `explain`: the reasoning about a position, or about a move in it.
#include "nimkit/service/json.hpp"
#include "nimkit/service/question.hpp"
#include "nimkit/teaching/typed_move.hpp"

namespace nimkit::detail {
namespace {

/// Reads a list such as "method,2": parts by their names, and components by their numbers.
ExplainOptions read_parts(std::string_view list) {
  constexpr std::size_t highest_number = 1'000'000'000;
  ExplainOptions options;
  for (const std::string_view item : split_list(list)) {
    if (all_of(item, is_digit)) {
      options.components.insert(read_in_range(item, 1, highest_number) - 1);
    } else {
      options.parts.insert(
          static_cast<Part>(read_choice(item, {"rules", "method", "components", "outcome", "advice"})));
    }
  }
  return options;
}

}  // namespace

Explanation answer_explain(const Situation& position, const std::optional<Move<Component>>& move,
                           const ExplainOptions& options) {
  if (!move) return {position, std::nullopt, explain(position, options)};
  const Assessment assessment = assess(position, *move);
  return {position, assessment, explain(position, assessment, options)};
}

Move<Component> Question::move(const Situation& position) const {
  // Read from the setting as it stands, since the names in a move are not to be tidied.
  return read_move(position, settings.text("move").value());
}

Explanation ask_explain(const Question& question) {
  const Settings& settings = question.settings;
  ExplainOptions options = settings.get("part", read_parts).value_or(ExplainOptions());
  options.method = settings.choice<Method>("method", {"own", "values", "outcomes"}).value_or(Method::own);
  const Situation position = question.position();
  const auto read = [&](std::string_view /*tidied*/) { return question.move(position); };
  Explanation explanation = answer_explain(position, settings.get("move", read), options);
  if (const std::optional<std::string> title = settings.text("title")) explanation.document.entitle(*title);
  return explanation;
}

void write_json(const Explanation& explanation, const Sink& sink) {
  const auto& [position, assessment, document] = explanation;
  json::object object{{"outcome", name(position.solution().outcome())}};
  object["position"] = position_json(position.words());
  object["compound"] = compound_json(position.convention());
  if (assessment) {
    const Situation left = position.after(assessment->move);
    object["move"] = move_json(position.write(assessment->move), position);
    object["outcome_after"] = name(left.solution().outcome());
    object["refutation"] =
        assessment->refutation ? move_json(left.write(*assessment->refutation), left) : nullptr;
  }
  object["blocks"] = blocks_json(document);
  write_line(object, sink);
}

}  // namespace nimkit::detail

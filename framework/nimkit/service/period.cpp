// `period`: whether the values repeat.
#include "nimkit/service/json.hpp"
#include "nimkit/service/question.hpp"
#include "nimkit/storage/sequence_checkpoint.hpp"

namespace nimkit::detail {

PeriodAnswer answer_period(Workspace& workspace, const Word& game, const PeriodRequest& request,
                           const std::optional<std::string>& checkpoint) {
  const Table table = period_table(workspace, game, request);
  if (request.along && checkpoint)
    throw refusal("a checkpoint holds the values of single heaps", {{Fix::leave_out, "checkpoint"}});
  const auto sequence_of = [&](Arena& arena) {
    return sequence_for_period(arena, table.of, table.convention);
  };
  std::optional<PeriodAnswer> answer;
  with_checkpoint(checkpoint, workspace.open(game), sequence_of,
                  [&] { answer = game_period(workspace, game, request); });
  return answer.value();
}

PeriodAnswer ask_period(const Question& question) {
  const Settings& settings = question.settings;
  const Word game = question.game("give the last heap with " + settings.written("to"));
  return answer_period(question.workspace, game, period_choice(settings), settings.text("checkpoint"));
}

void write_json(const PeriodAnswer& answer, const Sink& sink) {
  const std::optional<Pattern>& pattern = answer.period.pattern;
  json::object object{{"status", name(answer.period.status)}};
  object["period"] = pattern ? integer_json(pattern->period) : nullptr;
  object["preperiod"] = pattern ? integer_json(pattern->preperiod) : nullptr;
  object["saltus"] = pattern ? integer_json(pattern->saltus) : nullptr;
  object["checked_to"] = integer_json(answer.period.checked_to);
  object["game"] = text_json(answer.table.game);
  if (answer.table.along) object["along"] = text_json(*answer.table.along);
  object["of"] = name(answer.table.of);
  object["compound"] = compound_json(answer.table.convention);
  write_line(object, sink);
}

}  // namespace nimkit::detail

// `table`: a value for each heap, or each pair of heaps.
#include "nimkit/service/json.hpp"
#include "nimkit/service/question.hpp"
#include "nimkit/storage/sequence_checkpoint.hpp"
#include "nimkit/study/assumption.hpp"

namespace nimkit::detail {

namespace {

bool is_complete(const Table& table) {
  for (std::size_t i = 0; i < table.rows() * table.columns(); ++i) {
    if (table.at(i / table.columns(), i % table.columns()).is_unknown()) return false;
  }
  return true;
}

}  // namespace

Table answer_table(Workspace& workspace, const Word& game, const TableRequest& request,
                   const KnownValues& known) {
  const HeapSpace space = table_space(workspace, game, request);
  if (request.along && known.checkpoint)
    throw refusal("a checkpoint holds the values of single heaps", {{Fix::leave_out, "checkpoint"}});
  Table table;
  const auto solve = [&](const HeapSpace& tabled) {
    table = table_of(tabled, request.of);
    return !known.may_guess || is_complete(table);
  };
  if (known.checkpoint) {
    with_checkpoint(known.checkpoint, space.game(), sequence_under(empty_table(space, request.of).convention),
                    [&] { solve(space); });
  } else {
    with_known_values(space, request.of, known, solve);
  }
  return table;
}

Table ask_table(const Question& question) {
  const Word game = question.game("give the last heap with " + question.settings.written("to"));
  question.workspace.open(game);  // A wrong name should be the first thing that is said.
  const TableRequest request = table_choice(question.settings);
  return answer_table(question.workspace, game, request, known_values_choice(question));
}

json::object table_json_without_values(const Table& table) {
  json::object head;
  head["game"] = text_json(table.game);
  head["of"] = name(table.of);
  head["compound"] = compound_json(table.convention);
  if (table.along) head["along"] = text_json(*table.along);
  if (table.assumes) mark_as_conjecture(head, *table.assumes);
  if (table.is_by_proof) head["status"] = "proved";
  head["from"] = integer_json(table.from);
  head["to"] = integer_json(table.to);
  return head;
}

void write_json(const Table& table, const Sink& sink) {
  std::string text = json_text(table_json_without_values(table));
  text.back() = ',';
  sink(text + R"("values":)" + (table.has_rows ? "[" : ""));
  for (std::size_t row = 0; row < table.rows(); ++row) {
    sink(row == 0 ? "[" : ",[");
    for (std::size_t column = 0; column < table.columns(); ++column) {
      if (column > 0) sink(",");
      const Value value = table.at(row, column);
      const bool is_plain = value.number() && *value.number() <= largest_json_integer;
      sink(is_plain ? std::to_string(*value.number()) : json_text(value_json(value)));
    }
    sink("]");
  }
  sink(table.has_rows ? "]}\n" : "}\n");
}

}  // namespace nimkit::detail

#include "replies.hpp"

#include "nimkit/service/json.hpp"
#include "nimkit/teaching/legal_moves.hpp"

namespace nimkit::python {
namespace {

using namespace detail;

/// A number is held once here, and once in Python.
constexpr std::uint64_t bytes_per_number = 16;

Reply reply_to_open(const KeywordQuestion& question) {
  const Game& game = question.workspace.open(question.game(""));
  // Reading the compound now makes nimkit.game refuse a wrong default, rather than the first question.
  compound_choice(question.settings);
  // In the order of Spelling.
  constexpr std::array kinds{"heap", "list", "list", "text", "word"};
  json::object object{{"kind", kinds.at(static_cast<std::size_t>(game.shape().spelling))}};
  object["name"] = text_json(game.name());
  object["rule"] = text_json(game.rule());
  object["source"] = text_json(game.source());
  object["takes_lists"] = takes_lists(game);
  return {json_text(object)};
}

Reply reply_to_solve(const KeywordQuestion& question) {
  const auto [wanted, most_moves, known] = solve_choice(question);
  return json_reply(answer_solve(question.position(), wanted, most_moves.value_or(usual_most_moves), known));
}

Reply reply_to_moves(const KeywordQuestion& question) {
  constexpr std::size_t most_moves = 1'000'000;
  const std::optional<std::size_t> limit = question.settings.number("limit", 1, most_moves);
  const Situation position = question.position();
  const Listed<Move<Component>> moves = list_moves(position, limit.value_or(most_moves));
  if (!limit && !moves.complete)
    throw refusal("there are more than 10^6 moves", {{Fix::give, "limit", "to list the first ones"}});
  json::array written;
  for (const Move<Component>& move : moves.items) {
    position.meter().spend(static_cast<std::int64_t>(position.size()));
    written.push_back(move_json(position.write(move), position));
  }
  return {json_text(written)};
}

Reply reply_to_judge(const KeywordQuestion& question) {
  std::vector<std::string> lines;
  answer_judge(question.workspace, question.game(""), question.settings.text("file").value(), lines);
  return json_reply(lines);
}

Reply reply_to_table(const KeywordQuestion& question) {
  const Table table = ask_table(question);
  Meter& meter = *question.workspace.meter();
  meter.require_room(table.columns(), bytes_per_number);
  meter.require_room(table.rows(), table.columns() * bytes_per_number);
  Reply reply;
  reply.numbers.reserve(table.rows() * table.columns());
  json::array others;
  std::map<std::string, Heap> codes_of_others;
  const auto code_of = [&](const Value& value) {
    const auto [entry, is_new] =
        codes_of_others.try_emplace(json_text(value_json(value)), -1 - std::ssize(others));
    if (is_new) others.push_back(value_json(value));
    return entry->second;
  };
  for (std::size_t row = 0; row < table.rows(); ++row) {
    for (std::size_t column = 0; column < table.columns(); ++column) {
      meter.spend(1);
      const Value value = table.at(row, column);
      const Heap number = value.number().value_or(-1);
      reply.numbers.push_back(number >= 0 ? number : code_of(value));
    }
  }
  json::object object = table_json_without_values(table);
  object["other_values"] = std::move(others);
  object["has_rows"] = table.has_rows;
  object["title"] = text_json(title(table));
  reply.json = json_text(object);
  return reply;
}

Reply reply_to_list(const KeywordQuestion& question) {
  constexpr std::uint64_t bytes_per_tuple = 64;
  const ListAnswer answer = ask_list(question);
  Reply reply;
  std::uint64_t count = 0;
  const auto take = [&](std::span<const Heap> heaps) {
    question.workspace.meter()->require_room(++count, bytes_per_tuple + heaps.size() * bytes_per_number);
    reply.numbers.insert(reply.numbers.end(), heaps.begin(), heaps.end());
  };
  const Grounds grounds = list_space(answer.space, answer.value, {take});
  reply.json = json_text(list_json_without_positions(answer, count, grounds));
  return reply;
}

Reply reply_to_quotient(const KeywordQuestion& question) {
  const QuotientAnswer answer = ask_quotient(question);
  if (answer.quotient.stopped_by) question.workspace.meter()->warn(why_stopped(answer, as_keyword));
  Reply reply = json_reply(answer);
  reply.documents = {quotient_document(answer, question.settings.text("title"))};
  return reply;
}

Reply reply_to_prove(const KeywordQuestion& question) {
  const ProveAnswer answer = ask_prove(question);
  Reply reply = json_reply(answer);
  reply.text = answer.proof.certificate;
  return reply;
}

Reply reply_to_verify(const KeywordQuestion& question) {
  const auto& [game, positions] = question.terms().at(0);
  VerifyOptions options{positions};
  options.to = question.settings.heap("to").value_or(options.to);
  return json_reply(answer_verify(question.workspace, game, options));
}

Reply reply_to_explain(const KeywordQuestion& question) {
  const Explanation explanation = ask_explain(question);
  Reply reply = json_reply(explanation);
  reply.documents = {explanation.document};
  return reply;
}

Reply reply_to_worksheet(const KeywordQuestion& question) {
  const WorksheetAnswer answer = ask_worksheet(question);
  Reply reply = json_reply(answer.worksheet);
  reply.documents = {answer.exercises, answer_key(answer.worksheet, question.settings.text("title"))};
  return reply;
}

Reply reply_to_survey(const KeywordQuestion& question) {
  ask_survey(question);
  return {};
}

}  // namespace

Reply reply_to(const std::string& command, const KeywordQuestion& question) {
  using Asked = const KeywordQuestion&;
  static const std::map<std::string, Reply (*)(Asked)> replies{
      {"open", reply_to_open},
      {"games", [](Asked asked) { return json_reply(answer_games(asked.workspace)); }},
      {"solve", reply_to_solve},
      {"moves", reply_to_moves},
      {"judge", reply_to_judge},
      {"table", reply_to_table},
      {"period", [](Asked asked) { return json_reply(ask_period(asked)); }},
      {"quotient", reply_to_quotient},
      {"survey", reply_to_survey},
      {"list", reply_to_list},
      {"guess", [](Asked asked) { return json_reply(ask_guess(asked)); }},
      {"check", [](Asked asked) { return json_reply(ask_check(asked)); }},
      {"prove", reply_to_prove},
      {"count", [](Asked asked) { return json_reply(ask_count(asked)); }},
      {"export", [](Asked asked) { return json_reply(ask_export(asked)); }},
      {"nimber",
       [](Asked asked) { return json_reply(answer_nimber(asked.settings.text("expression").value())); }},
      {"verify", reply_to_verify},
      {"explain", reply_to_explain},
      {"draw", [](Asked asked) { return Reply{.text = ask_draw(asked)}; }},
      {"worksheet", reply_to_worksheet}};
  return replies.at(command)(question);
}

}  // namespace nimkit::python

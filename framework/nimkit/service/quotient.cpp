// `quotient`: the misère quotient of a game's heaps, or of some positions.
#include <fmt/format.h>

#include "nimkit/engines/misere/misere.hpp"
#include "nimkit/service/json.hpp"
#include "nimkit/service/question.hpp"
#include "nimkit/teaching/quotient_document.hpp"

namespace nimkit::detail {
namespace {

void require_misere_sum(const Convention& convention) {
  const std::string rule =
      "a misère quotient is for sums that move in one component until the last has ended";
  if (convention.compound.move_in != MoveIn::one) throw refusal(rule, {{Fix::give, "move_in", "one"}});
  if (!is_misere_sum(convention.with({.play = Play::misere})))
    throw refusal(rule, {{Fix::give, "ends", "last"}});
}

std::string_view limit_in_words(Limit limit) {
  if (limit == Limit::time) return "the time limit";
  return limit == Limit::memory ? "the memory limit" : "a limit";
}

}  // namespace

QuotientAnswer answer_quotient(Game& game, std::optional<Heap> to, const CompoundChoice& choice) {
  require_misere_sum(game.convention().with(choice));
  if (game.shape().table_dimensions != 1)
    throw InputError(
        "this game's positions are not single heaps; give a position, and the quotient will be of all that "
        "can follow from it");
  const auto heap = [&](Heap size) {
    return game.allows(std::array{size}) ? std::optional(game.table_entry(std::array{size})) : std::nullopt;
  };
  return {quotient_of_heaps(heap, to, game.meter()), game.name()};
}

QuotientAnswer answer_quotient(const Situation& position) {
  require_misere_sum(position.convention());
  return {quotient_of_positions(position.components(), position.game(0).meter()), position.game(0).name(),
          position};
}

QuotientAnswer ask_quotient(const Question& question) {
  const Settings& settings = question.settings;
  if (settings.has("normal"))
    settings.refuse("normal", "a quotient is for misère play; in normal play, use 'table' or 'period'");
  if (Game* const game = question.game_without_position())
    return answer_quotient(*game, settings.heap("to"), compound_choice(settings));
  if (settings.has("to"))
    throw InputError(settings.written("to") + " stands in for a position; give one or the other");
  return answer_quotient(question.position());
}

std::string why_stopped(const QuotientAnswer& answer, SettingWriter writer) {
  const std::optional<Limit> limit = answer.quotient.stopped_by;
  if (!limit) return {};
  const std::size_t done = answer.quotient.values.size();
  return fmt::format("at {}, where the quotient may be infinite, {} was reached; {}",
                     answer.position ? fmt::format("component {}", done + 1) : fmt::format("heap {}", done),
                     limit_in_words(*limit), remedy_for(*limit, writer));
}

Document quotient_document(const QuotientAnswer& answer, const std::optional<std::string>& title) {
  Document document = answer.position ? position_quotient_document(answer.quotient, *answer.position)
                                      : heap_quotient_document(answer.quotient, answer.game);
  if (title) document.entitle(*title);
  return document;
}

void write_json(const QuotientAnswer& answer, const Sink& sink) {
  const auto& [quotient, game, position] = answer;
  json::object object{{"status", name(quotient.status)},
                      {"order", quotient.elements.size()},
                      {"losing_order", quotient.losing.size()}};
  object["checked_to"] =
      position || quotient.values.empty() ? nullptr : integer_json(std::ssize(quotient.values) - 1);
  object["period"] = quotient.pattern ? integer_json(quotient.pattern->period) : nullptr;
  object["preperiod"] = quotient.pattern ? integer_json(quotient.pattern->preperiod) : nullptr;
  json::array values;
  for (const std::string& value : quotient.values)
    values.push_back(value.empty() ? nullptr : json::value(value));
  if (position) values.resize(position->size());
  object["values"] = std::move(values);
  json::array relations;
  for (const auto& [left, right] : quotient.relations) relations.push_back(words_json({left, right}));
  object["presentation"] = {{"generators", words_json(quotient.generators)},
                            {"relations", std::move(relations)}};
  object["losing"] = words_json(quotient.losing);
  object["stopped_by"] = quotient.stopped_by ? limit_json(*quotient.stopped_by) : nullptr;
  object["game"] = text_json(game);
  if (position) object["position"] = position_json(position->words());
  write_line(object, sink);
}

}  // namespace nimkit::detail

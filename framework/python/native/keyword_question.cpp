#include "keyword_question.hpp"

#include <fmt/format.h>

#include <boost/json/parse.hpp>

#include "nimkit/service/json.hpp"
#include "nimkit/teaching/typed_move.hpp"

namespace nimkit::python {

using namespace detail;

std::string as_keyword(const std::string& name, const std::string& detail) {
  // An empty keyword marks a flag that Python lacks: a program reads its own files of positions.
  static const std::map<std::string, std::string> other_keywords{{"misere", "misere=True"},
                                                                 {"normal", "misere=False"},
                                                                 {"guess", "guess=True"},
                                                                 {"from", "from_"},
                                                                 {"print", "only"},
                                                                 {"positions", ""},
                                                                 {"case", ""},
                                                                 {"each", ""}};
  const std::string& keyword = other_keywords.contains(name) ? other_keywords.at(name) : name;
  if (keyword.empty()) return {};
  if (detail.empty()) return fmt::format("`{}`", keyword);
  if (detail.find(' ') != std::string::npos) return fmt::format("`{}` {}", keyword, detail);
  return fmt::format("`{0}={1}{2}{1}`", keyword, all_of(detail, is_digit) ? "" : "'", detail);
}

Word KeywordQuestion::game(std::string_view hint) const {
  if (!terms_.at(0).second.empty()) throw InputError("a position was given; " + std::string(hint));
  return {terms_.front().first};
}

Situation KeywordQuestion::position() const {
  std::vector<Game*> games;
  std::vector<Component> components;
  for (const auto& [name, component_words] : terms_) {
    Game& named = workspace.open({name});
    for (const std::string& word : component_words) {
      workspace.meter()->spend(1);
      try {
        components.push_back(read_component(named, word));
      } catch (const InputError& error) {
        throw refusal(fmt::format("component {}: {}", components.size() + 1, error.what()),
                      remedies_of(error));
      }
      games.push_back(&named);
    }
  }
  if (games.empty()) throw InputError("a position is missing; give each of its components as an argument");
  const Convention convention = games.front()->convention().with(compound_choice(settings));
  require_one_game(convention, terms_.size());
  Situation situation(std::move(games), std::move(components), convention);
  warn_of_other_compounds(situation, settings);
  return situation;
}

Game* KeywordQuestion::game_without_position() const {
  return terms_.at(0).second.empty() ? &workspace.open({terms_.front().first}) : nullptr;
}

Move<Component> KeywordQuestion::move(const Situation& position) const {
  if (!settings.has("changes")) return Question::move(position);
  std::vector<Change<std::string>> changes;
  const json::value given = json::parse(settings.text("changes").value());
  for (const json::value& change : given.as_array()) {
    changes.push_back(
        {change.at("component").to_number<std::size_t>() - 1, std::string(change.at("from_").as_string())});
    for (const json::value& word : change.at("to").as_array())
      changes.back().to.emplace_back(word.as_string());
  }
  return read_move(position, changes);
}

std::vector<std::string> KeywordQuestion::words() const {
  std::vector<std::string> all;
  for (const auto& [name, component_words] : terms_) {
    all.push_back(name);
    all.insert(all.end(), component_words.begin(), component_words.end());
  }
  return all;
}

}  // namespace nimkit::python

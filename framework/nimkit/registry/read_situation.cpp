#include "nimkit/registry/read_situation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>
#include <set>
#include <sstream>
#include "nimkit/text/line_reader.hpp"

namespace nimkit::detail {
namespace {

bool is_bare_number(const Word& word) {
  return is_digit(word.text.front()) && word.text.find_first_of(",xX") == std::string::npos;
}

/// `staircase 0 2 1` would otherwise be three staircases of one step.
void refuse_forgotten_commas(const Game& game, std::span<const Word> words) {
  const Spelling spelling = game.shape().spelling;
  const std::string_view other_notation = spelling == Spelling::list
                                              ? ", or put each list in brackets"
                                              : facts_of(game.shape().look).other_notation;
  if (!takes_lists(game)) return;
  std::vector<std::string> numbers;
  for (const Word& word : words) {
    if (is_bare_number(word)) numbers.push_back(word.text);
  }
  if (numbers.size() < 2) return;
  throw std::find_if(words.begin(), words.end(), is_bare_number)
      ->error(fmt::format("a position of {} is a list of heaps; join them with commas, as in {}{}",
                          game.name(), quote(joined(numbers, ",")), other_notation));
}

/// `2 2 {1,2,3,4} 1` would otherwise be four components.
void refuse_pasted_case(const Game& game, std::span<const Word> words) {
  const auto is_small_number = [](const Word& word) {
    return word.text.size() < 5 && all_of(word.text, is_digit);
  };
  if (!game.has_contest() || words.size() < 4 || !is_small_number(words[0]) || !is_small_number(words[1]) ||
      !is_opening(words[2].text.front()))
    return;
  if (std::count(words[2].text.begin(), words[2].text.end(), ',') + 1 !=
      read_heap(words[0].text) * read_heap(words[1].text))
    return;
  throw words[0].error("this looks like a contest's case; if it is not one, leave out the brackets",
                       {{Fix::give, "case", "a file that holds it, or use 'judge'"}});
}

/// A board that was saved as a picture would otherwise be one board for each row.
void refuse_board_in_lines(const Game& game, std::span<const Word> words) {
  const std::string_view marks = facts_of(game.shape().look).cell_marks;
  if (marks.empty()) return;
  const auto are_rows = [marks](const Word& a, const Word& b) {
    return a.file && a.number + 1 == b.number && a.text.size() == b.text.size() &&
           (a.text + b.text).find_first_not_of(marks) == std::string::npos;
  };
  const auto row = std::adjacent_find(words.begin(), words.end(), are_rows);
  if (row != words.end())
    throw row->error(
        "it is unclear whether these lines are one board; join its rows with /, or put separate boards on "
        "one line");
}

/// Books space out a row of letters, as in `T H H`, which here is a component for each letter.
void warn_of_spaced_letters(const Game& game, std::span<const Word> words) {
  constexpr std::size_t fewest_letters = 3;
  const auto is_letter = [](const Word& word) {
    return word.text.size() == 1 && lower(word.text) >= "a" && lower(word.text) <= "z";
  };
  if (game.shape().spelling != Spelling::other || words.size() < fewest_letters || !all_of(words, is_letter))
    return;
  std::string together;
  for (const Word& word : words) together += word.text;
  game.meter()->warn("each letter is taken as a component of its own; for one component, write " +
                     quote(together));
}

/// Throws a more helpful error than the game's own, if a word that is no position seems meant as something
/// else.
void refuse_other_meaning(const Workspace& workspace, const Game& game, const Word& word) {
  const auto error = [&](const std::string& rest, Remedies remedies = {}) {
    return word.error(quote(word.text) + rest, std::move(remedies));
  };
  if (workspace.registry().has(word.text))
    throw error(" is a game; put '+' before it",
                {{Fix::give, "each", "and leave GAME out, if each line names its own game"}});
  const std::string plain = lower(word.text);
  if (plain == "misere" || plain == "misère" || plain == "normal")
    throw error(" is no position", {{Fix::give, plain == "normal" ? "normal" : "misere", "in its place"}});
  const std::size_t plus = word.text.find('+');
  if (plus != std::string::npos && workspace.registry().has(word.text.substr(plus + 1)))
    throw error(" is no position; put spaces around '+'");
  std::error_code no_such_file;
  if (game.shape().spelling == Spelling::text || !std::filesystem::is_regular_file(word.text, no_such_file))
    return;
  Remedies remedies{{Fix::give, "positions", "FILE"}};
  if (game.has_contest()) remedies.push_back({Fix::give, "case", "FILE for a contest's case"});
  throw error(" is a file", remedies);
}

void refuse_cut_thousands(std::span<const Word> words) {
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (words[i].file && words[i].number != words[i - 1].number) continue;
    try {
      detail::refuse_cut_thousands(std::array<std::string_view, 2>{words[i - 1].text, words[i].text});
    } catch (const InputError& error) {
      throw words[i].error(error.what());
    }
  }
}

Component read_word(const Workspace& workspace, Game& game, const Word& word) {
  try {
    return read_component(game, word.text);
  } catch (const InputError& error) {
    refuse_other_meaning(workspace, game, word);
    throw word.error(error.what());
  }
}

void add_components(const Workspace& workspace, Game& game, std::span<const Word> words,
                    std::vector<Component>& components) {
  refuse_forgotten_commas(game, words);
  refuse_pasted_case(game, words);
  if (game.shape().spelling != Spelling::text) refuse_cut_thousands(words);
  refuse_board_in_lines(game, words);
  // Equal words share one component, and so the tables of the rules that are bound to it.
  std::map<std::string_view, Component> seen;
  for (const Word& word : words) {
    workspace.meter()->spend(1);
    if (game.shape().spelling == Spelling::heap) {
      components.push_back(read_word(workspace, game, word));
    } else {
      const auto [entry, is_new] = seen.try_emplace(word.text);
      if (is_new) entry->second = read_word(workspace, game, word);
      components.push_back(entry->second);
    }
  }
  warn_of_spaced_letters(game, words);
}

}  // namespace

Component read_component(Game& game, std::string_view word) {
  return lower(word) == ended_word ? Component() : game.read(word);
}

bool takes_lists(const Game& game) {
  const Shape& shape = game.shape();
  return shape.spelling == Spelling::pair || shape.spelling == Spelling::list ||
         !facts_of(shape.look).other_notation.empty();
}

bool is_position(Game& game, std::string_view word) {
  try {
    read_component(game, word);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

bool is_comment(Game& game, std::string_view text) {
  if (!text.starts_with('#')) return false;
  std::istringstream line{std::string(text)};
  const std::vector<std::string> words(std::istream_iterator<std::string>(line), {});
  const auto is_read = [&](const std::string& word) { return is_position(game, word); };
  if (words.front() == "#") return !all_of(words, is_read);
  // Where positions may start with #, as boards do, a mistyped one must not pass for a comment.
  return game.shape().spelling != Spelling::text && !is_read("#") && !is_read(words.front());
}

std::vector<Word> read_position_words(WordReader& reader, Game& game) {
  reader.set_comment_test([&game](std::string_view text) { return is_comment(game, text); });
  return game.shape().spelling == Spelling::text ? reader.text_words() : reader.number_words();
}

Situation read_situation(Workspace& workspace, std::span<const Word> words, const CompoundChoice& choice) {
  WordReader reader(words);
  if (reader.at_end()) throw InputError("a game and a position are missing; 'nimkit games' has examples");
  std::vector<Component> components;
  std::vector<Game*> games;
  std::set<std::string> names;
  const auto is_game = [&](std::string_view word) { return workspace.registry().names_game(word); };
  for (Word name = reader.game(is_game);;) {
    if (name.text == "+") throw name.error("a game and its position must come before '+'");
    Game& game = workspace.open(name);
    const std::vector<Word> positions = read_position_words(reader, game);
    if (positions.empty()) {
      throw name.error(
          fmt::format("a position must follow {}; 'nimkit games' has examples", quote(name.text)));
    }
    add_components(workspace, game, positions, components);
    games.resize(components.size(), &game);
    names.insert(game.name());
    const std::optional<Word> plus = reader.plus();
    if (!plus) break;
    name = reader.at_end() ? Word{} : reader.game(is_game);
    if (all_of(name.text, is_digit)) {
      throw plus->error(
          "a game's name must follow '+'; components of one game need only spaces between them");
    }
  }
  const Convention convention = games.front()->convention().with(choice);
  require_one_game(convention, names.size());
  return {std::move(games), std::move(components), convention};
}

void for_each_case(Workspace& workspace, const Word& game_name, const std::string& path,
                   const CompoundChoice& choice, const std::function<void(const Situation&)>& on_case) {
  Game& game = workspace.open(game_name);
  if (!game.has_contest())
    throw game_name.error(game.name() + " has no contest format",
                          {{Fix::solve_with, "each"}, {Fix::give, "positions", "FILE to 'solve'"}});
  LineReader lines(path, *workspace.meter());
  Scanner input(lines);
  game.read_cases(input, [&](const Case<Component>& one) {
    on_case({game, one.components, game.convention().with(one.compound).with(choice)});
  });
}

}  // namespace nimkit::detail

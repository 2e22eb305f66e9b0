// Cuts a typed move into changes, finds the component and the option that each change names, and checks that
// the compound allows them together.
#include "nimkit/teaching/typed_move.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "nimkit/arena/distinct_options.hpp"
#include "nimkit/registry/read_situation.hpp"
#include "nimkit/teaching/legal_moves.hpp"
#include "nimkit/teaching/named_option.hpp"
#include "nimkit/text/numbers.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::string how_to_type(const Situation& situation) {
  const std::vector<Move<Component>> moves = list_moves(situation, 1).items;
  if (moves.empty()) return "write a component's number, a colon, and what is left of it";
  return fmt::format("write the {}'s number, a colon and what is left of it, as in {}", situation.noun(),
                     typed(situation, moves.front()));
}

/// The first index outside square brackets at which the rest of the text passes `test`, or `nowhere`.
std::size_t find_outside_brackets(std::string_view text, const auto& test) {
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (depth == 0 && test(text.substr(i))) return i;
    depth += (text[i] == '[' ? 1 : 0) - (text[i] == ']' && depth > 0 ? 1 : 0);
  }
  return nowhere;
}

/// The length of the label that starts the text: `2:`, `heap 2:`, or the `heap 2 ` of `heap 2 take 3`. It is
/// 0 if there is no label.
std::size_t label_length(std::string_view text, std::string_view noun) {
  const std::size_t digits =
      lower(text.substr(0, noun.size() + 1)) == std::string(noun) + " " ? noun.size() + 1 : 0;
  const std::size_t end = text.find_first_not_of("0123456789", digits);
  const std::size_t colon = end == digits ? nowhere : text.find_first_not_of(' ', end);
  if (digits > 0 && colon == end + 1 && text.substr(colon).starts_with("take")) return colon;
  return colon != nowhere && text[colon] == ':' ? colon + 1 : 0;
}

std::vector<std::string_view> cut_into_changes(std::string_view text, std::string_view noun) {
  std::vector<std::string_view> pieces;
  for (text = trim(text); !text.empty();) {
    const std::size_t label = label_length(text, noun);
    const std::size_t end = find_outside_brackets(text.substr(label), [&](std::string_view rest) {
      return rest[0] == ';' ||
             ((rest[0] == ',' || is_space(rest[0])) && label_length(trim(rest.substr(1)), noun) > 0);
    });
    const std::string_view piece = trim(text.substr(0, end == nowhere ? end : label + end));
    if (!piece.empty()) pieces.push_back(piece);
    text = end == nowhere ? "" : trim(text.substr(label + end + 1));
  }
  return pieces;
}

Option read_parts(Game& game, std::string_view text) {
  Option parts;
  for (std::size_t plus = 0; plus != nowhere; text.remove_prefix(plus + 1)) {
    plus = find_outside_brackets(text, [](std::string_view rest) { return rest[0] == '+'; });
    const std::string_view word = trim(text.substr(0, plus));
    if (word.empty()) throw InputError("a part is missing; write 'ended' if nothing is left");
    if (game.shape().spelling == Spelling::heap && word.find_first_of(", ") != nowhere)
      throw InputError(quote(word) + " is not one heap; put + between the parts of a split, as in 3+7");
    parts.push_back(read_component(game, word));
  }
  return parts;
}

std::size_t read_number(const Situation& situation, std::string_view label) {
  const Heap number = read_heap(label.substr(0, label.size() - 1).substr(label.find_first_of("0123456789")));
  if (number >= 1 && static_cast<std::uint64_t>(number) <= situation.size())
    return static_cast<std::size_t>(number - 1);
  throw InputError(fmt::format("there is no {} {}; they are numbered 1 to {}", situation.noun(), number,
                               situation.size()));
}

bool stands_at(const Situation& situation, std::size_t i, std::string_view word) {
  try {
    return situation.game(i).write(read_component(situation.game(i), word)) == situation.word(i);
  } catch (const InputError&) {
    return false;
  }
}

/// Removes the words that name a component, such as `2:`, `from heap 2` or `12->`, from the text. Returns
/// that component's index, or nothing if the text names none.
std::optional<std::size_t> take_component(const Situation& situation, std::string_view& text) {
  std::optional<std::size_t> named;
  if (const std::size_t length = label_length(text, situation.noun())) {
    named = read_number(situation, text.substr(0, length));
    text = trim(text.substr(length));
  } else if (const std::size_t from = lower(text).rfind(" from " + situation.noun() + " "); from != nowhere) {
    const std::string label = std::string(text.substr(from + std::string_view(" from ").size())) + ":";
    if (label_length(label, situation.noun()) == label.size()) {
      named = read_number(situation, label);
      text = trim(text.substr(0, from));
    }
  }
  // Accept a move as nimkit prints it, "take 2 (5 -> 3)", by reading only the part in brackets.
  const std::size_t bracket = text.find(" (");
  if (const std::size_t sign = text.find(" -> "); bracket < sign && sign != nowhere && text.ends_with(')'))
    text = text.substr(bracket + 2, text.size() - bracket - 3);
  const std::size_t arrow = find_outside_brackets(text, [](std::string_view rest) {
    return rest.starts_with("->") || rest.starts_with(" to ") || rest.starts_with("\u2192");
  });
  if (arrow == nowhere) return named;
  const std::string_view from = trim(text.substr(0, arrow));
  text = trim(text.substr(arrow + (text[arrow] == '-' ? 2 : 3)));
  for (std::size_t i = 0; i < situation.size(); ++i) {
    if (named.value_or(i) == i && stands_at(situation, i, from)) return i;
  }
  throw InputError(
      named ? fmt::format("{} is {}, not {}", situation.label(*named), situation.word(*named), quote(from))
            : fmt::format("no {} is {}; {}", situation.noun(), quote(from), how_to_type(situation)));
}

Change<Component> read_change(const Situation& situation, std::string_view text) {
  const std::optional<std::size_t> named = take_component(situation, text);
  if (!named && situation.live().size() > 1) {
    throw InputError(fmt::format("{} does not say in which {} to move; {}", quote(text), situation.noun(),
                                 how_to_type(situation)));
  }
  const std::size_t i = named.value_or(situation.live().front());
  const Component& from = situation.component(i);
  Game& game = situation.game(i);
  if (has_ended(from.ref()))
    throw InputError(fmt::format("{} has no move left; choose another", situation.label(i)));
  if (!named && game.shape().spelling == Spelling::heap && all_of(text, is_digit)) {
    throw InputError(
        fmt::format("{} could be what you take or what you leave; {}", quote(text), how_to_type(situation)));
  }
  if (const std::optional<Option> parts = game.read_move(from, text)) {
    // The game has vouched for the move, which is enough where its options are too many to look through.
    constexpr std::size_t most = effort::options_matched_to_typed_move;
    const bool is_listable = std::cmp_less(from.ref().arena->count_options(from.ref().node, most), most);
    return {i, from, is_listable ? find_by_parts(situation, i, *parts) : *parts};
  }
  if (const auto phrase = as_phrase(situation, i, text))
    return {i, from, find_by_phrase(situation, i, *phrase)};
  return {i, from, find_by_parts(situation, i, read_parts(game, text))};
}

void check_compound(const Situation& situation, const Move<Component>& move) {
  const auto& changes = move.changes;
  const auto twice = std::adjacent_find(changes.begin(), changes.end(), [](const auto& a, const auto& b) {
    return a.component == b.component;
  });
  if (twice != changes.end())
    throw InputError(situation.label(twice->component) + " is named twice; change it once");
  const MoveIn move_in = situation.compound().move_in;
  if (move_in == MoveIn::one && changes.size() > 1)
    throw InputError(fmt::format("a move changes only one {}; leave out the others", situation.noun()));
  if (move_in == MoveIn::all && changes.size() < situation.live().size()) {
    std::size_t k = 0;
    while (k < changes.size() && changes[k].component == situation.live()[k]) ++k;
    throw InputError(fmt::format("a move must change every {} that has a move, and this leaves out {}; {}",
                                 situation.noun(), situation.label(situation.live()[k]),
                                 how_to_type(situation)));
  }
}

}  // namespace

Move<Component> read_move(const Situation& situation, std::string_view text) {
  if (situation.result()) throw InputError("play is over, so there is no move");
  const bool has_names = any_of(
      situation.live(), [&](std::size_t i) { return situation.game(i).shape().spelling == Spelling::text; });
  const std::string plain = has_names ? std::string(text) : plain_typography(text);
  Move<Component> move;
  for (const std::string_view piece : cut_into_changes(plain, situation.noun()))
    move.changes.push_back(read_change(situation, piece));
  if (move.changes.empty()) throw InputError("the move is empty; " + how_to_type(situation));
  std::stable_sort(move.changes.begin(), move.changes.end(),
                   [](const auto& a, const auto& b) { return a.component < b.component; });
  check_compound(situation, move);
  return move;
}

Move<Component> read_move(const Situation& situation, const std::vector<Change<std::string>>& changes) {
  if (situation.result()) throw InputError("play is over, so there is no move");
  Move<Component> move;
  for (const auto& [i, from, words] : changes) {
    if (i >= situation.size() || !stands_at(situation, i, from))
      throw InputError(
          fmt::format("it is a move of another position, whose component {} is {}", i + 1, quote(from)));
    Option parts;
    for (const std::string& word : words) parts.push_back(read_component(situation.game(i), word));
    move.changes.push_back({i, situation.component(i), find_by_parts(situation, i, parts)});
  }
  check_compound(situation, move);
  return move;
}

std::string typed(const Situation& situation, const Move<Component>& move) {
  std::vector<std::string> changes;
  for (const auto& [i, from, parts] : move.changes) {
    if (has_cells(situation.game(i).shape().look)) {
      changes.push_back(fmt::format("{}:{}", i + 1, short_name(situation, i, parts)));
      continue;
    }
    std::vector<std::string> words;
    for (const Component& part : parts.empty() ? Option{Component()} : parts) {
      const std::string word = situation.game(i).write(part);
      const bool misleads = !word.starts_with('[') && (word.find_first_of("+;") != std::string::npos ||
                                                       word.find("->") != std::string::npos);
      words.push_back(misleads ? "[" + word + "]" : word);
    }
    changes.push_back(fmt::format("{}:{}", i + 1, joined(words, "+")));
  }
  return joined(changes, " ");
}

std::string plainly_typed(const Situation& situation, const Move<Component>& move) {
  std::string exact = typed(situation, move);
  const auto has_words = [&](const Change<Component>& change) {
    return prefers_own_words(situation, change.component);
  };
  if (none_of(move.changes, has_words)) return exact;
  std::vector<std::string> changes;
  for (const auto& [i, from, parts] : move.changes) {
    const std::string name = short_name(situation, i, parts);
    changes.push_back(fmt::format("{}:{}", i + 1, name.substr(0, name.find(" or "))));
  }
  try {
    std::string plain = joined(changes, " ");
    if (typed(situation, read_move(situation, plain)) == exact) return plain;
  } catch (const InputError&) {
    // Some name in the plain form reads as something else, so fall back on the exact form.
  }
  return exact;
}

}  // namespace nimkit::detail

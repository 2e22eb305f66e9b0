// The word reader. A "piece" here is a run of text without spaces; a word is made of one or more pieces.
#include "nimkit/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "nimkit/rules/ranges.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail {
namespace {

std::ptrdiff_t open_brackets(std::string_view text) {
  return count_if(text, is_opening) - count_if(text, is_closing);
}

bool has_inner_comma(std::string_view text) { return text.size() > 2 && text.find(',', 1) < text.size() - 1; }

/// Guesses whether an argument is a path, from a slash or a file extension.
bool names_file(std::string_view argument) {
  const std::size_t dot = argument.rfind('.');
  const bool has_ending = dot != std::string_view::npos && dot + 2 < argument.size() &&
                          !is_digit(argument[dot + 1]) && argument.find(' ', dot) == std::string_view::npos;
  return has_ending || file_word(argument, ".lua") || file_word(argument, ".rule") ||
         argument.substr(0, argument.find(' ')).find('/') != std::string_view::npos;
}

}  // namespace

WithRemedies<InputError> Word::error(std::string_view cause, Remedies remedies) const {
  if (!file && number == 0) return refusal(std::string(cause), std::move(remedies));
  const std::string place = !file         ? fmt::format("argument {}", number)
                            : number == 0 ? *file
                                          : fmt::format("{}:{}", *file, number);
  return refusal(fmt::format("{}: {}", place, cause), std::move(remedies));
}

std::vector<Word> numbered_arguments(const std::vector<std::string>& arguments) {
  std::vector<Word> words;
  for (const std::string& argument : arguments) {
    words.push_back({argument, nullptr, words.size() + 1});
    if (trim(argument).empty())
      throw words.back().error("is empty; write [] for an empty position, or leave it out");
  }
  return words;
}

std::optional<FileWord> file_word(std::string_view word, std::string_view ending) {
  const std::size_t stem = (lower(word) + ":").find(std::string(ending) + ":");
  if (stem == std::string::npos) return std::nullopt;
  const std::size_t length = stem + ending.size();
  return FileWord{std::string(word.substr(0, length)),
                  std::string(word.substr(std::min(length + 1, word.size())))};
}

std::vector<std::string> words_of(std::string_view line) {
  const std::array source{Word{std::string(line), std::make_shared<const std::string>("example"), 1}};
  WordReader reader(source);
  std::vector<std::string> words;
  while (!reader.at_end()) {
    for (Word& word : reader.text_words()) words.push_back(std::move(word.text));
    if (reader.plus()) words.emplace_back("+");
  }
  return words;
}

std::string_view WordReader::rest() const { return std::string_view(current_.text).substr(consumed_); }

std::string_view WordReader::next_piece() const {
  return rest().substr(0, std::find_if(rest().begin(), rest().end(), is_space) - rest().begin());
}

bool WordReader::at_end() {
  while (true) {
    while (!rest().empty() && is_space(rest().front())) ++consumed_;
    const bool is_comment = current_.file && rest().starts_with('#') && (!is_comment_ || is_comment_(rest()));
    if (is_comment) consumed_ = current_.text.size();
    if (!rest().empty()) return false;
    if (loaded_ == source_.size()) return true;
    current_ = source_[loaded_++];
    consumed_ = 0;
    is_plain_ = false;
  }
}

void WordReader::make_plain() {
  while (!at_end() && !std::exchange(is_plain_, true)) {
    current_.text = plain_typography(rest());
    consumed_ = 0;
  }
}

Word WordReader::take(std::size_t length) {
  Word word{std::string(rest().substr(0, length)), current_.file, current_.number};
  consumed_ += word.text.size();
  return word;
}

// Takes a piece, and appends the following pieces for as long as a bracket is open or a comma links them.
Word WordReader::take_joined() {
  Word word = take(next_piece().size());
  std::ptrdiff_t depth = open_brackets(word.text);
  bool had_inner_comma = has_inner_comma(word.text);
  while (true) {
    if (depth < 0) throw word.error(quote(word.text) + " closes a bracket that was never opened; remove it");
    make_plain();
    const bool may_continue =
        !at_end() && current_.file == word.file && (!word.file || current_.number == word.number);
    if (depth > 0 && !may_continue) throw word.error(quote(word.text) + " is cut short; close its bracket");
    const std::string_view piece = next_piece();
    if (!may_continue || (depth == 0 && !word.text.ends_with(',') && !piece.starts_with(','))) return word;
    if (depth == 0 && (had_inner_comma || has_inner_comma(piece))) {
      throw current_.error(
          fmt::format("it is unclear whether {} continues the list before it; "
                      "put spaces between components, and commas only inside them",
                      quote(piece)));
    }
    had_inner_comma = false;
    depth += open_brackets(piece);
    word.text += ' ' + take(piece.size()).text;
  }
}

Word WordReader::game(const std::function<bool(std::string_view)>& is_game) {
  at_end();
  const bool is_one_field = consumed_ == 0 && (!current_.file || current_.number == 0);
  if (is_one_field && has_arrow(rest()) && !(is_game && is_game(next_piece()))) return take(rest().size());
  if (!current_.file && consumed_ == 0 && names_file(rest()) && open_brackets(rest()) <= 0 &&
      !rest().ends_with(',')) {
    return take(rest().size());
  }
  make_plain();
  // `take_joined` makes the next piece's typography plain, which would alter a position that is text. So call
  // it only if the name visibly continues, with an open bracket or a final comma.
  const std::string_view piece = next_piece();
  return open_brackets(piece) != 0 || piece.ends_with(',') ? take_joined() : take(piece.size());
}

std::vector<Word> WordReader::number_words() {
  std::vector<Word> words;
  for (make_plain(); !at_plus_or_end(); make_plain()) words.push_back(take_joined());
  return words;
}

std::vector<Word> WordReader::text_words() {
  std::vector<Word> words;
  while (!at_plus_or_end()) {
    std::size_t length = current_.file ? next_piece().size() : rest().size();
    if (current_.file && rest().starts_with('[') && !next_piece().ends_with(']')) {
      const std::size_t closing = std::min(rest().find("] "), rest().rfind(']'));
      if (closing != std::string_view::npos) length = closing + 1;
    }
    words.push_back(take(length));
  }
  return words;
}

std::optional<Word> WordReader::plus() { return at_end() ? std::nullopt : std::optional(take(1)); }

}  // namespace nimkit::detail

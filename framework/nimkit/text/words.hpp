// Cuts command-line arguments and the lines of a file into words: game names, components, and the `+` between
// games. Each word remembers where it came from, for error messages.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "nimkit/rules/remedy.hpp"

namespace nimkit::detail {

/// A word, or a whole argument or line that is yet to be cut into words.
struct Word {
  std::string text;
  /// Where the word came from. In a file, `file` is the file's name and `number` the line. In a form, `file`
  /// is the field's name and `number` is 0. On the command line, `file` is null and `number` counts
  /// arguments. A word that a program gave has neither.
  std::shared_ptr<const std::string> file{};
  std::size_t number = 0;

  /// An error whose message starts with where the word came from.
  [[nodiscard]] WithRemedies<InputError> error(std::string_view cause, Remedies remedies = {}) const;
};

std::vector<Word> numbered_arguments(const std::vector<std::string>& arguments);

/// A word that names a game by its file, such as `my.lua:3,7`.
struct FileWord {
  std::string path;
  std::string parameters;
};

/// Nothing unless the word is a path with this ending, perhaps followed by a colon and parameters.
std::optional<FileWord> file_word(std::string_view word, std::string_view ending);

/// The words of one line of text, such as a game's example.
std::vector<std::string> words_of(std::string_view line);

/// How text is cut into positions depends on the game. So the caller alternates: it reads a game's name with
/// `game`, opens that game, and then reads its positions with `number_words` or `text_words`.
class WordReader {
 public:
  explicit WordReader(std::span<const Word> source) : source_(source) {}

  bool at_end();

  /// By default, a word in a file that starts with `#` begins a comment. Some positions start with `#` too,
  /// so after this call it begins a comment only if `is_comment` accepts the rest of the line.
  void set_comment_test(std::function<bool(std::string_view)> is_comment) {
    is_comment_ = std::move(is_comment);
  }

  /// Reads a game's name with its parameters. An argument that names a file or is a rule is taken whole,
  /// spaces and all. One that has `->` in it is a rule, unless `is_game` says that it starts with a game's
  /// name.
  Word game(const std::function<bool(std::string_view)>& is_game = {});

  /// Reads positions made of numbers, up to a `+` or the end. Spaces separate words, except inside brackets
  /// or beside a comma. So `{1, 3, 4}` and `1, 3, 4` are each one word, even if a shell has split them.
  std::vector<Word> number_words();

  /// Reads positions that are text, up to a `+` or the end. A command-line argument is one word as it stands.
  /// In a line of a file, spaces separate words except inside square brackets.
  std::vector<Word> text_words();

  /// Consumes the `+` that ended the last list of words. Returns nothing at the end of the input.
  std::optional<Word> plus();

 private:
  void make_plain();
  [[nodiscard]] std::string_view rest() const;
  [[nodiscard]] std::string_view next_piece() const;
  Word take(std::size_t length);
  Word take_joined();
  bool at_plus_or_end() { return at_end() || next_piece() == "+"; }

  std::span<const Word> source_;
  std::function<bool(std::string_view)> is_comment_;
  std::size_t loaded_ = 0;
  Word current_;
  std::size_t consumed_ = 0;
  bool is_plain_ = false;
};

}  // namespace nimkit::detail

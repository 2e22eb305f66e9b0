// Cuts the text of a rule or formula into tokens, each of which knows its line and column.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "nimkit/rules/errors.hpp"

namespace nimkit::detail::symbolic {

/// Longer text is refused. Comments and spaces do not count.
inline constexpr std::size_t most_tokens = 4000;

struct Place {
  std::size_t line = 1;
  std::size_t column = 1;

  /// The message, after "line 2, column 7: ".
  [[nodiscard]] std::string mark(std::string_view message) const;
  [[noreturn]] void refuse(std::string_view message) const { throw InputError(mark(message)); }
};

struct Token {
  /// A `separator` is a `;`, or the end of a line outside brackets. A `symbol` is any other character, or one
  /// of the operators of two characters.
  enum class Kind { number, word, symbol, separator, end };

  Kind kind;
  std::string text;
  Place place;
  bool follows_space;
};

class Tokens {
 public:
  explicit Tokens(std::string_view source);

  [[nodiscard]] const Token& peek() const { return tokens_[next_]; }
  /// The last token, of the kind `end`, is never passed.
  Token& take() { return tokens_[peek().kind == Token::Kind::end ? next_ : next_++]; }
  /// Takes the next token if it has this text.
  bool accept(std::string_view text);
  void expect(std::string_view text);
  /// Throws "expected WHAT, but found ...", at the next token. `if_bar` is the hint for a `|`, whose likely
  /// meaning depends on where it stands.
  [[noreturn]] void refuse_next(std::string_view what, std::string_view if_bar = "") const;

  /// How many tokens have been taken.
  [[nodiscard]] std::size_t taken() const { return next_; }
  /// The tokens that were taken from number `first` on, as one line that is spaced as they were.
  [[nodiscard]] std::string text_since(std::size_t first) const;

 private:
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
};

}  // namespace nimkit::detail::symbolic

// Reads terms and conditions. Every mistake throws an InputError that gives its line and column.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "nimkit/symbolic/expression.hpp"
#include "nimkit/symbolic/operators.hpp"
#include "nimkit/symbolic/tokens.hpp"

namespace nimkit::detail::symbolic {

/// The deepest that brackets and operators may nest.
inline constexpr int most_nesting = 64;

/// Each allows all that the one before it does.
enum class Language {
  /// Linear terms only. `|` and `&` are no operators, as they separate a rule's options and parts.
  rule,
  /// Adds `xor`, and `x if CONDITION else y`.
  provable,
  /// Adds products and quotients of names, and the other bit operations.
  evaluated
};

/// A recursive descent parser. Where a term has only numbers in it, the result is its value.
class Parser {
 public:
  /// `meaning` gives the expression that a name stands for, or refuses the name.
  Parser(Tokens& tokens, Language language, std::function<Expression(Token&)> meaning)
      : tokens_(tokens), language_(language), meaning_(std::move(meaning)) {}

  Expression term();
  /// A comma joins conditions as `and` does, but binds more loosely than `or`.
  Expression condition();

 private:
  Expression anything();
  Expression with_choice(Expression first, Place start);
  Expression at_level(Level level);
  Expression term_at(Level level);
  Expression junction(Op op, std::string_view word, const std::function<Expression()>& read);
  Expression comparison();
  Expression infix(Level level);
  Expression atom();
  Expression call(const Token& function);
  std::vector<Expression> terms_in_brackets();
  const Operator* accept_operator(Level level);
  void require_in_language(const Expression& term, Place place) const;

  Tokens& tokens_;
  Language language_;
  std::function<Expression(Token&)> meaning_;
  int nesting_ = 0;
};

/// Whether the token is a word that may name a heap or an amount, and so is none of the notation's own.
bool is_name(const Token& token);

/// The heap that has this name. Throws InputError if none has.
Expression heap_named(const std::string& word, Place place, const std::vector<std::string>& heaps);

enum class Sort { term, condition };

/// Reads a whole text as one formula over the heaps that have these names.
Expression read_formula(std::string_view text, const std::vector<std::string>& names, Sort sort,
                        Language language);

}  // namespace nimkit::detail::symbolic

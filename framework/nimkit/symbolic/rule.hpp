// The rules of a game in the one-line notation, as a syntax tree. docs/rules.md describes the notation.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "nimkit/rules/compound.hpp"
#include "nimkit/symbolic/expression.hpp"
#include "nimkit/symbolic/tokens.hpp"

namespace nimkit::detail::symbolic {

/// The most heaps in a position, amounts in a statement, and parts that one move leaves.
inline constexpr std::size_t most_heaps = 12;
inline constexpr std::size_t most_amounts = 12;
inline constexpr std::size_t most_parts_left = 6;

/// One of the alternatives that `|` separates, with its statement's condition. In its expressions the first
/// names are the heaps. The others are its *amounts*, which range over 0, 1, 2, ...
struct RuleMove {
  /// Each part that the move leaves, as a term for each heap.
  std::vector<std::vector<Expression>> parts;
  Expression condition{};
  std::vector<std::string> amounts{};
  Place place{};
  /// The index of its statement, which it shares with the other alternatives.
  std::size_t statement = 0;
};

struct Rule {
  std::vector<std::string> heaps;
  std::vector<RuleMove> moves;
  /// What `where` and `stop` say.
  Expression legal{Op::all};
  Expression stopped{Op::any};
  Compound compound;

  /// The statements on one line, with the parameters filled in, but without those that set the compound.
  std::string text;
  /// Messages about what is allowed, but may not be meant.
  std::vector<std::string> doubts;

  [[nodiscard]] bool splits() const;
  /// Whether these are as many heaps as a position has, and `where` allows them.
  [[nodiscard]] bool allows(std::span<const Heap> position) const;
};

/// The numbers that the rule mentions, without their signs.
std::set<Heap> constants_in(const Rule& rule);

/// Throws an InputError that gives the line and the column of a mistake.
Rule read_rule(std::string_view text, std::span<const Heap> parameters = {});

}  // namespace nimkit::detail::symbolic

// The operators that stand between two terms: how each is written, and how tightly it binds. The parser and
// the printer both read this table.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "nimkit/symbolic/expression.hpp"

namespace nimkit::detail::symbolic {

/// From the loosest to the tightest. The order is Python's.
enum class Level {
  choice,
  disjunction,
  conjunction,
  negation,
  comparison,
  bit_or,
  bit_xor,
  bit_and,
  shift,
  sum,
  product,
  sign,
  atom
};

constexpr Level next(Level level) { return static_cast<Level>(static_cast<int>(level) + 1); }

struct Operator {
  Op op;
  Level level;
  std::string_view notation;
  std::string_view prose = notation;
  std::string_view latex = prose;
  std::string_view lua = notation;
  std::string_view python = notation;
};

inline constexpr auto operators = std::to_array<Operator>({
    {Op::equal, Level::comparison, "==", "="},
    {Op::unequal, Level::comparison, "!=", "!=", R"(\ne)", "~="},
    {Op::less, Level::comparison, "<"},
    {Op::at_most, Level::comparison, "<=", "<=", R"(\le)"},
    {Op::greater, Level::comparison, ">"},
    {Op::at_least, Level::comparison, ">=", ">=", R"(\ge)"},
    {Op::bit_or, Level::bit_or, "|"},
    {Op::bit_xor, Level::bit_xor, "xor", "XOR", R"(\oplus)", "~", "^"},
    {Op::bit_and, Level::bit_and, "&", "&", R"(\mathbin{\&})"},
    {Op::shift_left, Level::shift, "<<"},
    {Op::shift_right, Level::shift, ">>"},
    {Op::add, Level::sum, "+"},
    {Op::subtract, Level::sum, "-"},
    {Op::multiply, Level::product, "*", "*", R"(\cdot)"},
    {Op::divide, Level::product, "//"},
    {Op::remainder, Level::product, "%", "mod", R"(\bmod)"},
});

inline const Operator& operator_of(Op op) {
  return *std::find_if(operators.begin(), operators.end(),
                       [op](const Operator& entry) { return entry.op == op; });
}

}  // namespace nimkit::detail::symbolic

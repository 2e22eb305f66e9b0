// Terms and conditions over whole numbers, as syntax trees. Rules, claims and laws are all made of these, so
// that one formula can be evaluated, printed and proved.
#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include <string_view>
#include "nimkit/theory/arithmetic.hpp"

namespace nimkit::detail::symbolic {

enum class Op {
  // Terms.
  number,
  name,
  negate,
  add,
  subtract,
  multiply,
  /// Rounds down, so -1 // 3 is -1 and -1 % 3 is 2.
  divide,
  remainder,
  min,
  max,
  abs,
  bit_xor,
  bit_and,
  bit_or,
  shift_left,
  shift_right,
  /// The second operand where the first, a condition, holds, and elsewhere the third.
  choice,
  /// The first operand is an index, from 0, into the others.
  item,
  /// The expression's `function`, with the operands as its arguments.
  call,
  // Conditions.
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,
  /// The first operand equals one of the others.
  among,
  /// The first operand is a power of the second, which is a number. 1 is a power of any number.
  power,
  /// Like `call`, for a function that gives true or false.
  test,
  /// These two take any number of operands. With none, `all` is true and `any` is false.
  all,
  any,
  negation
};

/// A function that the notation lacks, with its definition in each language that laws are written in.
struct Function {
  std::string_view name;
  std::string_view lua{};
  std::string_view python{};
  std::string_view cpp{};
  /// These two are for functions that are also evaluated and shown to people. `{0}` and `{1}` stand for the
  /// arguments.
  Wide (*evaluate)(std::span<const Wide> arguments) = nullptr;
  std::string_view prose{};
};

struct Expression {
  Op op = Op::all;
  std::vector<Expression> operands{};
  /// A number's value, or a name's index. The heaps of a position are the first names.
  Wide number = 0;
  const Function* function = nullptr;

  [[nodiscard]] bool is_condition() const { return op >= Op::equal; }
  [[nodiscard]] bool is_number() const { return op == Op::number; }
  const Expression& operator[](std::size_t operand) const { return operands[operand]; }
  bool operator==(const Expression& other) const {
    return op == other.op && number == other.number && function == other.function &&
           operands == other.operands;
  }
};

inline Expression number(Wide value) { return {Op::number, {}, value}; }
inline Expression named(std::size_t index) { return {Op::name, {}, static_cast<Wide>(index)}; }

inline Expression called(const Function& function, std::vector<Expression> arguments) {
  return {Op::call, std::move(arguments), 0, &function};
}
inline Expression tested(const Function& function, std::vector<Expression> arguments) {
  return {Op::test, std::move(arguments), 0, &function};
}
inline Expression choice(Expression condition, Expression then, Expression otherwise) {
  return {Op::choice, {std::move(condition), std::move(then), std::move(otherwise)}};
}

/// Joins terms with an operator from the left, as in (a + b) + c. There must be at least one.
Expression chained(Op op, const std::vector<Expression>& terms);
/// The first `count` names.
std::vector<Expression> first_names(std::size_t count);
/// `term + amount`, written with a minus if the amount is negative, and left alone if it is 0.
Expression shifted(Expression term, Wide amount);
/// The sum of each weight times the name of the same index: the positive terms first, then the negative ones.
Expression weighted_sum(std::span<const Heap> weights);

/// The value, where name i stands for `values[i]`. A condition gives 1 or 0. Throws LimitError if a number
/// passes 2^120, and InputError for a division by zero or a negative shift.
Wide evaluate(const Expression& expression, std::span<const Wide> values);

/// The value, where the first names stand for these heaps.
Wide value_at(const Expression& expression, std::span<const Heap> heaps);
/// The same for a condition. It costs nothing where there is no condition at all.
inline bool holds_at(const Expression& condition, std::span<const Heap> heaps) {
  return (condition.op == Op::all && condition.operands.empty()) || value_at(condition, heaps) != 0;
}

/// The conditions that `and` joins, however they are nested.
std::vector<Expression> conjuncts_of(const Expression& condition);

/// The expression with name i replaced by `terms[i]`.
Expression substituted(const Expression& expression, std::span<const Expression> terms);

/// Calls `visit` with the expression and with everything inside it.
void for_each_node(const Expression& expression, const std::function<void(const Expression&)>& visit);
std::set<std::size_t> names_in(const Expression& expression);
/// The number of nodes, by which formulas are compared.
std::size_t size_of(const Expression& expression);
/// Whether its form alone shows that the term is never negative, given that no name is.
bool is_natural(const Expression& term);

// Arithmetic on the values of expressions.

/// These two throw LimitError if the result passes 2^120.
Wide checked_sum(Wide a, Wide b);
Wide checked_product(Wide a, Wide b);
/// a / b, rounded down.
Wide floor_quotient(Wide a, Wide b);
inline Wide absolute(Wide value) { return value < 0 ? -value : value; }
Wide common_divisor(Wide a, Wide b);

}  // namespace nimkit::detail::symbolic

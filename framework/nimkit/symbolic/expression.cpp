#include "nimkit/symbolic/expression.hpp"

#include <algorithm>
#include <utility>

#include <boost/container/small_vector.hpp>
#include "nimkit/rules/ranges.hpp"

namespace nimkit::detail::symbolic {
namespace {

constexpr int most_value_bits = 120;

bool fits_a_word(Wide value) { return value == static_cast<Heap>(value); }

[[noreturn]] void throw_too_large() {
  throw LimitError(Limit::number_size, "a number in a rule or formula passes 2^120");
}

Wide power_of_two(Wide exponent) {
  if (exponent < 0) throw InputError("a formula shifts by a negative amount");
  return Wide{1} << std::min<Wide>(exponent, most_value_bits + 1);
}

bool is_power(Wide value, Wide base) {
  while (value > 1 && value % base == 0) value /= base;
  return value == 1;
}

Wide of_two(Op op, Wide a, Wide b) {
  switch (op) {
    case Op::add: return checked_sum(a, b);
    case Op::subtract: return checked_sum(a, -b);
    case Op::multiply: return checked_product(a, b);
    case Op::divide: return floor_quotient(a, b);
    case Op::remainder: return a - floor_quotient(a, b) * b;
    case Op::min: return std::min(a, b);
    case Op::max: return std::max(a, b);
    case Op::bit_xor: return a ^ b;
    case Op::bit_and: return a & b;
    case Op::bit_or: return a | b;
    case Op::shift_left: return checked_product(a, power_of_two(b));
    case Op::shift_right: return floor_quotient(a, power_of_two(b));
    case Op::equal: return static_cast<Wide>(a == b);
    case Op::unequal: return static_cast<Wide>(a != b);
    case Op::less: return static_cast<Wide>(a < b);
    case Op::at_most: return static_cast<Wide>(a <= b);
    case Op::greater: return static_cast<Wide>(a > b);
    case Op::at_least: return static_cast<Wide>(a >= b);
    default: return static_cast<Wide>(is_power(a, b));
  }
}

}  // namespace

Wide checked_sum(Wide a, Wide b) {
  if (absolute(a + b) >> most_value_bits != 0) throw_too_large();
  return a + b;
}

Wide checked_product(Wide a, Wide b) {
  // The division is slow, and two numbers below 2^60 do not need it.
  const bool are_small = (absolute(a) | absolute(b)) >> (most_value_bits / 2) == 0;
  if (!are_small && a != 0 && absolute(b) > (Wide{1} << most_value_bits) / absolute(a)) throw_too_large();
  return a * b;
}

Wide floor_quotient(Wide a, Wide b) {
  if (b == 0) throw InputError("a formula divides by zero");
  if (b == 1) return a;
  const Wide quotient =
      fits_a_word(a) && fits_a_word(b) && b > 0 ? static_cast<Heap>(a) / static_cast<Heap>(b) : a / b;
  return quotient * b != a && (a < 0) != (b < 0) ? quotient - 1 : quotient;
}

Wide common_divisor(Wide a, Wide b) {
  while (b != 0) a = std::exchange(b, a % b);
  return absolute(a);
}

Wide evaluate(const Expression& expression, std::span<const Wide> values) {
  // Most operands are leaves, and taking those here saves half the calls.
  const auto value = [values](const Expression& part) {
    if (part.op == Op::name) return values[static_cast<std::size_t>(part.number)];
    return part.is_number() ? part.number : evaluate(part, values);
  };
  const auto holds = [&](const Expression& part) { return value(part) != 0; };
  const std::vector<Expression>& operands = expression.operands;
  switch (expression.op) {
    case Op::number:
    case Op::name: return value(expression);
    case Op::negate: return -value(operands[0]);
    case Op::abs: return absolute(value(operands[0]));
    case Op::choice: return value(operands[holds(operands[0]) ? 1 : 2]);
    case Op::item: return value(operands.at(1 + static_cast<std::size_t>(value(operands[0]))));
    case Op::test:
    case Op::call: {
      boost::container::small_vector<Wide, 8> arguments;
      for (const Expression& operand : operands) arguments.push_back(value(operand));
      return expression.function->evaluate({arguments.data(), arguments.size()});
    }
    case Op::among: {
      const auto is_it = [&, sought = value(operands[0])](const Expression& item) {
        return value(item) == sought;
      };
      return static_cast<Wide>(std::any_of(operands.begin() + 1, operands.end(), is_it));
    }
    case Op::all: return static_cast<Wide>(all_of(operands, holds));
    case Op::any: return static_cast<Wide>(any_of(operands, holds));
    case Op::negation: return static_cast<Wide>(!holds(operands[0]));
    default: return of_two(expression.op, value(operands[0]), value(operands[1]));
  }
}

Wide value_at(const Expression& expression, std::span<const Heap> heaps) {
  const boost::container::small_vector<Wide, 12> values(heaps.begin(), heaps.end());
  return evaluate(expression, {values.data(), values.size()});
}

std::vector<Expression> conjuncts_of(const Expression& condition) {
  if (condition.op != Op::all) return {condition};
  std::vector<Expression> conjuncts;
  for (const Expression& operand : condition.operands) {
    for (Expression& conjunct : conjuncts_of(operand)) conjuncts.push_back(std::move(conjunct));
  }
  return conjuncts;
}

Expression chained(Op op, const std::vector<Expression>& terms) {
  Expression chain = terms.front();
  for (std::size_t i = 1; i < terms.size(); ++i) chain = {op, {chain, terms[i]}};
  return chain;
}

std::vector<Expression> first_names(std::size_t count) {
  std::vector<Expression> names;
  for (std::size_t i = 0; i < count; ++i) names.push_back(named(i));
  return names;
}

Expression shifted(Expression term, Wide amount) {
  if (term.is_number()) return number(term.number + amount);
  if (amount == 0) return term;
  return {amount > 0 ? Op::add : Op::subtract, {std::move(term), number(absolute(amount))}};
}

Expression weighted_sum(std::span<const Heap> weights) {
  std::vector<Expression> added;
  std::vector<Expression> taken;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const Wide size = absolute(weights[i]);
    if (size == 0) continue;
    (weights[i] > 0 ? added : taken)
        .push_back(size == 1 ? named(i) : Expression{Op::multiply, {number(size), named(i)}});
  }
  if (taken.empty()) return added.empty() ? number(0) : chained(Op::add, added);
  if (added.empty()) return {Op::negate, {chained(Op::add, taken)}};
  return {Op::subtract, {chained(Op::add, added), chained(Op::add, taken)}};
}

Expression substituted(const Expression& expression, std::span<const Expression> terms) {
  if (expression.op == Op::name) return terms[static_cast<std::size_t>(expression.number)];
  Expression result{expression.op, {}, expression.number, expression.function};
  for (const Expression& operand : expression.operands)
    result.operands.push_back(substituted(operand, terms));
  return result;
}

void for_each_node(const Expression& expression, const std::function<void(const Expression&)>& visit) {
  visit(expression);
  for (const Expression& operand : expression.operands) for_each_node(operand, visit);
}

std::set<std::size_t> names_in(const Expression& expression) {
  std::set<std::size_t> names;
  for_each_node(expression, [&](const Expression& node) {
    if (node.op == Op::name) names.insert(static_cast<std::size_t>(node.number));
  });
  return names;
}

std::size_t size_of(const Expression& expression) {
  std::size_t size = 0;
  for_each_node(expression, [&](const Expression& /*node*/) { ++size; });
  return size;
}

bool is_natural(const Expression& term) {
  switch (term.op) {
    case Op::number: return term.number >= 0;
    case Op::name:
    case Op::abs: return true;
    case Op::negate:
    case Op::subtract:
    case Op::call: return false;
    case Op::choice: return is_natural(term[1]) && is_natural(term[2]);
    case Op::remainder: return is_natural(term[1]);
    case Op::max: return any_of(term.operands, is_natural);
    default: return all_of(term.operands, is_natural);
  }
}

}  // namespace nimkit::detail::symbolic

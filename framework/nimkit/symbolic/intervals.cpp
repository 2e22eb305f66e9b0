// Interval arithmetic shows where a condition cannot hold, and bisection cuts off those ends of each range.
#include "nimkit/symbolic/intervals.hpp"

#include <algorithm>

namespace nimkit::detail::symbolic {
namespace {

/// A condition's values are 0 and 1.
struct Interval {
  Wide least;
  Wide most;
};

/// No term can be evaluated beyond this, so the ends of an interval are cut off there.
constexpr Wide beyond_terms = Wide{1} << 121;
constexpr Interval any_number{-beyond_terms, beyond_terms};
constexpr Interval either_truth{0, 1};

Interval between(std::initializer_list<Wide> ends) {
  return {std::clamp(std::min(ends), -beyond_terms, beyond_terms),
          std::clamp(std::max(ends), -beyond_terms, beyond_terms)};
}

Wide capped_product(Wide a, Wide b) {
  if (a == 0 || absolute(b) <= beyond_terms / absolute(a)) return a * b;
  return (a < 0) == (b < 0) ? beyond_terms : -beyond_terms;
}

Interval truth(bool must_hold, bool may_hold) { return {must_hold ? 1 : 0, may_hold ? 1 : 0}; }

Interval opposite_truth(Interval condition) { return {1 - condition.most, 1 - condition.least}; }

Interval interval_of_two(Op op, Interval a, Interval b) {
  switch (op) {
    case Op::add: return between({a.least + b.least, a.most + b.most});
    case Op::subtract: return between({a.least - b.most, a.most - b.least});
    case Op::multiply:
      return between({capped_product(a.least, b.least), capped_product(a.least, b.most),
                      capped_product(a.most, b.least), capped_product(a.most, b.most)});
    case Op::divide:
      if (b.least <= 0 || b.least != b.most) return any_number;
      return {floor_quotient(a.least, b.least), floor_quotient(a.most, b.least)};
    case Op::min:
    case Op::all: return {std::min(a.least, b.least), std::min(a.most, b.most)};
    case Op::max:
    case Op::any: return {std::max(a.least, b.least), std::max(a.most, b.most)};
    case Op::less: return truth(a.most < b.least, a.least < b.most);
    case Op::at_most: return truth(a.most <= b.least, a.least <= b.most);
    case Op::greater: return interval_of_two(Op::less, b, a);
    case Op::at_least: return interval_of_two(Op::at_most, b, a);
    case Op::equal:
      return interval_of_two(Op::all, interval_of_two(Op::at_most, a, b), interval_of_two(Op::at_most, b, a));
    case Op::unequal: return opposite_truth(interval_of_two(Op::equal, a, b));
    default: return any_number;
  }
}

Interval interval_of(const Expression& expression, const Bounds& bounds) {
  const auto operand = [&](std::size_t i) { return interval_of(expression[i], bounds); };
  const std::size_t operands = expression.operands.size();
  switch (expression.op) {
    case Op::number: return {expression.number, expression.number};
    case Op::name: {
      const auto name = static_cast<std::size_t>(expression.number);
      return {bounds.least.at(name), bounds.most.at(name)};
    }
    case Op::negate: return interval_of_two(Op::subtract, {0, 0}, operand(0));
    case Op::abs: {
      const auto [least, most] = operand(0);
      return {std::max<Wide>({least, -most, 0}), std::max(most, -least)};
    }
    case Op::negation: return opposite_truth(operand(0));
    case Op::all:
    case Op::any: {
      Interval joined = truth(expression.op == Op::all, expression.op == Op::all);
      for (std::size_t i = 0; i < operands; ++i) joined = interval_of_two(expression.op, joined, operand(i));
      return joined;
    }
    case Op::among: {
      const Interval term = operand(0);
      Interval joined = truth(false, false);
      for (std::size_t i = 1; i < operands; ++i)
        joined = interval_of_two(Op::any, joined, interval_of_two(Op::equal, term, operand(i)));
      return joined;
    }
    case Op::power:
    case Op::test: return either_truth;
    default: return operands == 2 ? interval_of_two(expression.op, operand(0), operand(1)) : any_number;
  }
}

bool may_hold(const Expression& condition, const Bounds& bounds) {
  return interval_of(condition, bounds).most == 1;
}

void narrow(Bounds& bounds, std::size_t name, const Expression& condition) {
  const auto fails_throughout = [&](Heap least, Heap most) {
    Bounds part = bounds;
    part.least[name] = least;
    part.most[name] = most;
    return !may_hold(condition, part);
  };
  Heap& least = bounds.least[name];
  Heap& most = bounds.most[name];
  for (Heap cut = Heap{1} << 62; cut > 0; cut /= 2) {
    if (cut <= most - least && fails_throughout(least, least + (cut - 1))) least += cut;
    if (cut <= most - least && fails_throughout(most - (cut - 1), most)) most -= cut;
  }
}

}  // namespace

Bounds narrowed(Bounds bounds, const Expression& condition) {
  const std::set<std::size_t> names = names_in(condition);
  // In a chain such as a < b < c < 9, each round hands the bound on by one name.
  for (std::size_t round = 0; round < names.size(); ++round) {
    const Bounds before = bounds;
    for (const std::size_t name : names) narrow(bounds, name, condition);
    if (bounds.least == before.least && bounds.most == before.most) break;
  }
  if (!may_hold(condition, bounds)) bounds.most = bounds.least;
  return bounds;
}

}  // namespace nimkit::detail::symbolic

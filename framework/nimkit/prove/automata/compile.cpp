#include "nimkit/prove/automata/compile.hpp"

#include <stdexcept>

#include "nimkit/rules/ranges.hpp"

namespace nimkit::detail::proving {
namespace {

/// Compiles one comparison. Each part of a term that is not linear gets a *helper* track, and an automaton
/// that defines the helper's value. Each definition has exactly one solution, so the comparison holds just if
/// it holds for some values of the helpers that meet their definitions. Tracks are never negative, and terms
/// may be; so such a term is a difference of tracks.
class ComparisonCompiler {
 public:
  ComparisonCompiler(const std::vector<Track>& names, const Arithmetic& arithmetic)
      : names_(names), math_(arithmetic) {}

  Automaton compile(const Expression& comparison) {
    Automaton on_helpers = compared(comparison);
    definitions_.push_back(std::move(on_helpers));
    return exists_all({helpers_.rbegin(), helpers_.rend()}, std::move(definitions_));
  }

 private:
  Automaton compared(const Expression& comparison) {
    const Linear a = form_of(comparison[0]);
    if (comparison.op == Op::among) {
      Automaton any = math_.equal(a, form_of(comparison[1]));
      for (std::size_t i = 2; i < comparison.operands.size(); ++i)
        any = any | math_.equal(a, form_of(comparison[i]));
      return any;
    }
    const Linear b = form_of(comparison[1]);
    switch (comparison.op) {
      case Op::equal: return math_.equal(a, b);
      case Op::unequal: return ~math_.equal(a, b);
      case Op::less: return math_.less(a, b);
      case Op::at_most: return math_.at_most(a, b);
      case Op::greater: return math_.less(b, a);
      case Op::at_least: return math_.at_most(b, a);
      default: return math_.is_power(chosen(math_.at_most({}, a), a, {}), b.constant);
    }
  }

  Linear form_of(const Expression& term) {
    if (term.is_number()) return {{}, term.number};
    if (term.op == Op::name) return Linear::variable(names_.at(static_cast<std::size_t>(term.number)));
    if (term.op == Op::choice) return either(term);
    const Linear a = form_of(term[0]);
    if (term.op == Op::negate) return -a;
    if (term.op == Op::abs) return larger(a, -a, true);
    const Linear b = form_of(term[1]);
    switch (term.op) {
      case Op::add: return a + b;
      case Op::subtract: return a - b;
      case Op::multiply: return term[0].is_number() ? a.constant * b : b.constant * a;
      case Op::divide: return quotient(a, b.constant);
      case Op::remainder: return a - b.constant * quotient(a, b.constant);
      case Op::max: return larger(a, b, is_natural(term));
      case Op::min:
        return is_natural(term) ? Linear::variable(chosen(math_.at_most(a, b), a, b))
                                : -larger(-a, -b, false);
      case Op::bit_xor: return is_natural(term) ? natural_xor(a, b) : signed_xor(a, b);
      default: throw std::logic_error("this term has no automaton");
    }
  }

  Track new_helper() { return helpers_.emplace_back(first_helper_track + helpers_.size()); }

  /// A helper that equals `then` where the condition holds, and `otherwise` elsewhere. Neither may be
  /// negative where it is chosen.
  Track chosen(const Automaton& condition, const Linear& then, const Linear& otherwise) {
    const Track helper = new_helper();
    const Linear value = Linear::variable(helper);
    definitions_.push_back((math_.equal(value, then) & condition) |
                           (math_.equal(value, otherwise) - condition));
    return helper;
  }

  Linear either(const Expression& choice) {
    const Automaton condition = proving::compile(choice[0], names_, math_);
    const Linear then = form_of(choice[1]);
    const Linear otherwise = form_of(choice[2]);
    if (is_natural(choice)) return Linear::variable(chosen(condition, then, otherwise));
    // Both are lifted by an amount that makes them natural.
    const Linear lift = larger(larger(-then, {}, true), -otherwise, true);
    return Linear::variable(chosen(condition, then + lift, otherwise + lift)) - lift;
  }

  Linear larger(const Linear& a, const Linear& b, bool is_never_negative) {
    if (is_never_negative) return Linear::variable(chosen(math_.at_most(b, a), a, b));
    return b + larger(a - b, {}, true);
  }

  Linear quotient(const Linear& dividend, Wide divisor) {
    // Whole multiples of the divisor are taken out first. What is left has no negative coefficient.
    Linear whole{{}, symbolic::floor_quotient(dividend.constant, divisor)};
    for (const auto& [track, coefficient] : dividend.coefficients)
      whole = whole.plus(symbolic::floor_quotient(coefficient, divisor), Linear::variable(track));
    const Linear rest = dividend - divisor * whole;
    const Linear times = Linear::variable(new_helper());
    definitions_.push_back(math_.at_most(divisor * times, rest) & math_.less(rest, divisor * (times + 1)));
    return whole + times;
  }

  Linear natural_xor(const Linear& a, const Linear& b) {
    const Tracks three{new_helper(), new_helper(), new_helper()};
    definitions_.push_back(exists_all({three[0], three[1]},
                                      {math_.xor_is_zero(three), math_.equal(Linear::variable(three[0]), a),
                                       math_.equal(Linear::variable(three[1]), b)}));
    return Linear::variable(three[2]);
  }

  /// In two's complement, turning all the bits of x gives -x - 1.
  Linear signed_xor(const Linear& a, const Linear& b) {
    const Linear natural_a = larger(a, -a - 1, true);
    const Linear bits = natural_xor(natural_a, larger(b, -b - 1, true));
    const Automaton signs_differ = math_.less(a, {}) ^ math_.less(b, {});
    const Track positive = chosen(signs_differ, {}, bits);
    return Linear::variable(positive) - Linear::variable(chosen(signs_differ, bits + 1, {}));
  }

  const std::vector<Track>& names_;
  const Arithmetic& math_;
  std::vector<Track> helpers_;
  std::vector<Automaton> definitions_;
};

}  // namespace

bool can_compile(const Expression& expression, Numeration numeration) {
  if (!all_of(expression.operands,
              [&](const Expression& operand) { return can_compile(operand, numeration); }))
    return false;
  switch (expression.op) {
    case Op::multiply: return expression[0].is_number() || expression[1].is_number();
    case Op::divide:
    case Op::remainder: return expression[1].is_number() && expression[1].number > 0;
    case Op::bit_xor: return numeration == binary;
    case Op::power: return exponent_in(numeration, expression[1].number) > 0;
    case Op::item:
    case Op::call:
    case Op::test:
    case Op::bit_and:
    case Op::bit_or:
    case Op::shift_left:
    case Op::shift_right: return false;
    default: return true;
  }
}

Automaton compile(const Expression& condition, const std::vector<Track>& names,
                  const Arithmetic& arithmetic) {
  if (condition.op == Op::negation) return ~compile(condition[0], names, arithmetic);
  if (condition.op != Op::all && condition.op != Op::any) {
    if (!can_compile(condition, arithmetic.numeration()))
      throw std::logic_error("this condition has no automaton");
    return ComparisonCompiler(names, arithmetic).compile(condition);
  }
  if (condition.operands.empty())
    return condition.op == Op::all ? arithmetic.everything({0}) : arithmetic.nothing({0});
  Automaton joined = compile(condition[0], names, arithmetic);
  for (std::size_t i = 1; i < condition.operands.size(); ++i) {
    const Automaton next = compile(condition[i], names, arithmetic);
    joined = condition.op == Op::all ? joined & next : joined | next;
  }
  return joined;
}

Automaton compile_term(const Expression& term, Track track, const std::vector<Track>& names,
                       const Arithmetic& arithmetic) {
  return compile({Op::equal, {term, symbolic::named(names.size())}}, names + Tracks{track}, arithmetic);
}

}  // namespace nimkit::detail::proving

// Each kind of curve is fixed by the first point or few, so no search for parameters is needed.
#include "nimkit/study/laws/curves.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include "nimkit/study/laws/features.hpp"

namespace nimkit::detail::laws {
namespace {

/// A well-known integer sequence, indexed from 0. `at` may overflow for an index above `longest`.
struct KnownSequence {
  std::string_view name;
  std::string_view meaning;
  Term longest;
  Term (*at)(Term);
  Expression (*program)(const Expression&);
};

Term bit_parity(Term i) { return std::popcount(static_cast<std::uint64_t>(i)) % 2; }

Term fibonacci_number(Term i) {
  Term a = 0;
  for (Term b = 1; i > 0; --i) a = std::exchange(b, a + b);
  return a;
}

constexpr Function fibonacci_function{"fib", R"(local function fib(i)
  local a, b = 0, 1
  for _ = 1, i do a, b = b, a + b end
  return a
end
)",
                                      R"(def fib(i):
    a, b = 0, 1
    for _ in range(i):
        a, b = b, a + b
    return a
)",
                                      R"(Int fib(Int i) {
  Int a = 0;
  for (Int b = 1; i > 0; --i) b += a, a = b - a;
  return a;
}
)"};

Expression bit_parity_program(const Expression& i) {
  return {Op::remainder, {digit_sum_of(i, 2), number(2)}};
}

constexpr std::array<KnownSequence, 6> known_sequences{{
    {"power", "", 62, [](Term i) { return Term{1} << i; },
     [](const Expression& i) {
       return Expression{Op::shift_left, {number(1), i}};
     }},
    {"odious", "1, 2, 4, 7, 8, ..., the numbers with an odd count of 1 bits", largest_heap / 2,
     [](Term i) { return 2 * i + 1 - bit_parity(i); },
     [](const Expression& i) {
       return Expression{Op::subtract, {Line{2, 1}.program(i), bit_parity_program(i)}};
     }},
    {"evil", "0, 3, 5, 6, 9, ..., the numbers with an even count of 1 bits", largest_heap / 2,
     [](Term i) { return 2 * i + bit_parity(i); },
     [](const Expression& i) {
       return Expression{Op::add, {Line{2, 0}.program(i), bit_parity_program(i)}};
     }},
    {"fib", "0, 1, 1, 2, 3, 5, ..., the Fibonacci numbers", 90, fibonacci_number,
     [](const Expression& i) { return called(fibonacci_function, {i}); }},
    {"triangular", "0, 1, 3, 6, 10, ...", Term{1} << 31, [](Term i) { return i * (i + 1) / 2; },
     [](const Expression& i) {
       return Expression{Op::divide, {{Op::multiply, {i, shifted(i, 1)}}, number(2)}};
     }},
    {"square", "0, 1, 4, 9, ...", Term{1} << 31, [](Term i) { return i * i; },
     [](const Expression& i) {
       return Expression{Op::multiply, {i, i}};
     }},
}};

void add_known(const KnownSequence& sequence, Term shift, Point point, const std::string& x,
               std::vector<Curve>& curves) {
  const auto term = [&sequence, shift](Term i) {
    return i + shift < 0 || i + shift > sequence.longest ? no_term : sequence.at(i + shift);
  };
  if (term(point.x) == no_term) return;
  const Line sum{1, point.y - term(point.x)};
  const std::string index = Line{1, shift}.text(x);
  const std::string call = fmt::format("{}({})", sequence.name, index);
  const std::string text =
      sequence.meaning.empty()
          ? sum.text(shift == 0 ? "2^" + index : "2^(" + index + ")")
          : fmt::format("{0} ({1}(0), {1}(1), ... are {2})", sum.text(call), sequence.name, sequence.meaning);
  curves.push_back({1 + (shift == 0 ? 0 : 1) + (sum.intercept == 0 ? 0 : 1),
                    [term, sum](Term i) { return term(i) == no_term ? no_term : sum.at(term(i)); }, text,
                    [&sequence, shift, sum](const Expression& i) {
                      return sum.program(sequence.program(shifted(i, shift)));
                    },
                    true});
}

void add_line(Point a, Point b, const std::string& x, std::vector<Curve>& curves) {
  if (a.y == b.y || (a.y - b.y) % (a.x - b.x) != 0) return;
  const Term slope = (a.y - b.y) / (a.x - b.x);
  const Line line{slope, Line{-slope, a.y}.at(a.x)};
  if (line.intercept == no_term) return;
  curves.push_back({1 + (slope == 1 ? 0 : 1) + (line.intercept == 0 ? 0 : 1),
                    [line](Term i) { return line.at(i); }, line.text(x),
                    [line](const Expression& i) { return line.program(i); }});
}

/// Adds a function of x mod `period`, provided that the points cover every residue and some residue twice.
void add_cycle(Term period, std::span<const Point> points, const Evidence& seen, const std::string& x,
               std::vector<Curve>& curves) {
  std::vector<Term> terms(static_cast<std::size_t>(period), no_term);
  for (const Point& point : points) {
    Term& term = terms[static_cast<std::size_t>(point.x % period)];
    if (term == no_term) term = point.y;
  }
  if (std::ssize(points) <= period || std::count(terms.begin(), terms.end(), no_term) > 0) return;
  std::vector<std::string> texts;
  bool counts_up = !seen.of_outcomes();
  for (const Term term : terms) {
    counts_up = counts_up && term == std::ssize(texts);
    texts.push_back(seen.text(term));
  }
  const auto at = [terms, period](Term i) { return terms[static_cast<std::size_t>(i % period)]; };
  const auto rest = [period](const Expression& i) { return Expression{Op::remainder, {i, number(period)}}; };
  if (counts_up) {
    curves.push_back({2, at, fmt::format("{} mod {}", x, period), rest});
  } else {
    curves.push_back({period, at,
                      fmt::format("{} as {} mod {} is {}", fmt::join(texts, ", "), x, period,
                                  period == 2 ? "0, 1" : fmt::format("0..{}", period - 1)),
                      [&seen, terms, rest](const Expression& i) { return item_of(seen, terms, rest(i)); }});
  }
}

/// Adds curves that give one outcome if x equals some number, or is at most that number, and the other
/// outcome otherwise.
void add_tests(std::span<const Point> points, const Evidence& seen, const std::string& x,
               std::vector<Curve>& curves) {
  for (const Point& point : points) {
    const Term other = point.y == win_term ? loss_term : win_term;
    for (const bool or_less : {false, true}) {
      curves.push_back({2, [=](Term i) { return i == point.x || (or_less && i < point.x) ? point.y : other; },
                        fmt::format("{} if {} {} {}, and otherwise {}", seen.text(point.y), x,
                                    or_less ? "<=" : "=", point.x, seen.text(other)),
                        [&seen, point, or_less](const Expression& i) {
                          return choice({or_less ? Op::at_most : Op::equal, {i, number(point.x)}},
                                        seen.result(point.y),
                                        seen.result(point.y == win_term ? loss_term : win_term));
                        }});
    }
  }
}

}  // namespace

std::vector<Curve> curves_through(std::span<const Point> points, const Evidence& seen, const std::string& x) {
  const Point first = points.front();
  std::vector<Curve> curves{{0, [y = first.y](Term /*x*/) { return y; }, seen.text(first.y),
                             [result = seen.result(first.y)](const Expression& /*x*/) { return result; }}};
  if (points.size() < 2) return curves;
  constexpr Term longest_cycle = 8;
  const bool is_heap = x == "n";  // The family of residues covers cycles and tests in n itself.
  for (Term period = 2; period <= longest_cycle && !is_heap; ++period)
    add_cycle(period, points, seen, x, curves);
  if (seen.of_outcomes()) {
    if (!is_heap) add_tests(points.first(std::min<std::size_t>(points.size(), 8)), seen, x, curves);
    return curves;
  }
  if (first.y == undefined_term) return curves;
  add_line(first, points[1], x, curves);
  for (const KnownSequence& sequence : known_sequences) {
    for (const Term shift : {0, -1, 1, -2, 2}) add_known(sequence, shift, first, x, curves);
  }
  return curves;
}

}  // namespace nimkit::detail::laws

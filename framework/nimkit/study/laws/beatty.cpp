// Laws for the outcomes of two heaps that are based on the irrational number a = (2 - t + sqrt(t^2 + 4)) / 2,
// whose continued fraction is [1; t, t, ...]. The P-positions may be Fraenkel's Beatty pairs (floor(ka),
// floor(ka) + tk), which for t = 1 are those of Wythoff's game. Or the outcome may depend on whether the
// ratio of the heaps is below a, as in Euclid's game.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <array>
#include "nimkit/study/laws/law_family.hpp"

namespace nimkit::detail::laws {
namespace {

/// Whether p/q < a, exactly, by comparing continued fractions.
bool is_below(Heap p, Heap q, Heap t) {
  Heap term = 1;
  bool same_way = true;
  for (; q > 0 && p / q == term; term = t, same_way = !same_way) p = std::exchange(q, p % q);
  return (q > 0 && p / q < term) == same_way;
}

constexpr Function below{"below", R"(-- Whether p/q is below the continued fraction [1; t, t, ...].
local function below(p, q, t)
  local term, same_way = 1, true
  while q > 0 and p // q == term do p, q, term, same_way = q, p % q, t, not same_way end
  return (q > 0 and p // q < term) == same_way
end
)",
                         R"(def below(p, q, t):
    """Whether p/q is below the continued fraction [1; t, t, ...]."""
    term, same_way = 1, True
    while q > 0 and p // q == term:
        p, q, term, same_way = q, p % q, t, not same_way
    return (q > 0 and p // q < term) == same_way
)",
                         R"(// Whether p/q is below the continued fraction [1; t, t, ...].
bool below(Int p, Int q, Int t, Int term = 1) {
  return q > 0 && p / q == term ? !below(q, p % q, t, t) : q > 0 && p / q < term;
}
)"};

std::string ratio_text(Heap t) {
  if (t == 1) return "the golden ratio, (1 + sqrt(5)) / 2";
  return t == 2 ? "sqrt(2)" : fmt::format("(sqrt({}) - {}) / 2", t * t + 4, t - 2);
}

Expression is_zero(const Expression& term) { return {Op::equal, {term, number(0)}}; }

Expression beatty_condition(Heap t) {
  const Expression x{Op::min, symbolic::first_names(2)};
  const Expression y{Op::max, symbolic::first_names(2)};
  const Expression gap{Op::abs, {{Op::subtract, symbolic::first_names(2)}}};
  const Expression k = t == 1 ? gap : Expression{Op::divide, {gap, number(t)}};
  Expression is_pair{
      Op::all,
      {tested(below, {x, k, number(t)}), {Op::negation, {tested(below, {shifted(x, 1), k, number(t)})}}}};
  if (t > 1) is_pair.operands.insert(is_pair.operands.begin(), is_zero({Op::remainder, {gap, number(t)}}));
  return {Op::any, {is_zero(y), is_pair}};
}

Candidate beatty_pairs(const Evidence& seen, Heap t) {
  const auto predict = [t](std::span<const Heap> heaps, std::span<const Term> /*earlier*/) {
    const auto [x, y] = std::minmax(heaps[0], heaps[1]);
    const Heap k = (y - x) / t;
    return y == 0 || ((y - x) % t == 0 && is_below(x, k, t) && !is_below(x + 1, k, t)) ? loss_term : win_term;
  };
  return {
      2, predict,
      fmt::format("P exactly when the heaps are floor(k * a) and floor(k * a) + {} for some k, where a is {}",
                  Line{t, 0}.text("k"), ratio_text(t)),
      seen.outcome_by(beatty_condition(t))};
}

/// The law that the outcome is `near` if larger / smaller is below a, and the opposite otherwise. Equal
/// heaps, and positions with a heap of 0, take their outcomes from the evidence.
Candidate within_ratio(const Evidence& seen, Heap t, Term near) {
  const Term far = near == loss_term ? win_term : loss_term;
  const auto seen_or = [&](Heap a, Heap b, Term otherwise) {
    const Term term = seen.at(seen.index_of(std::array{a, b}));
    return term == gap_term ? otherwise : term;
  };
  const Term equal = seen_or(seen.last, seen.last, near);
  const Term empty = seen_or(0, seen.last, far);
  const Expression x{Op::min, symbolic::first_names(2)};
  const Expression y{Op::max, symbolic::first_names(2)};
  const Expression by_ratio = seen.outcome_by(tested(below, {y, x, number(t)}), near);
  const auto predict = [=](std::span<const Heap> heaps, std::span<const Term> /*earlier*/) {
    const auto [smaller, larger] = std::minmax(heaps[0], heaps[1]);
    return smaller == 0 ? empty : smaller == larger ? equal : is_below(larger, smaller, t) ? near : far;
  };
  return {3, predict,
          fmt::format("{} if a heap is 0; {}otherwise {} exactly when larger / smaller is below {}",
                      seen.text(empty), equal == near ? "" : seen.text(equal) + " if they are equal; ",
                      seen.text(near), ratio_text(t)),
          choice(is_zero(x), seen.result(empty),
                 choice({Op::equal, symbolic::first_names(2)}, seen.result(equal), by_ratio))};
}

void propose_beatty_laws(const Evidence& seen, const Propose& propose) {
  constexpr Heap largest_step = 10;
  for (Heap t = 1; seen.of_outcomes() && seen.heaps == 2 && t <= largest_step; ++t) {
    propose(beatty_pairs(seen, t));
    for (const Term near : {loss_term, win_term}) propose(within_ratio(seen, t, near));
  }
}

}  // namespace

LawFamily beatty_family() { return {"beatty", is_of_lists, propose_beatty_laws}; }

}  // namespace nimkit::detail::laws

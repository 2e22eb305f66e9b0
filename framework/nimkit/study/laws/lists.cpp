// Laws for several heaps, from the XOR, the sum or the parities of some of them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include <map>
#include <numeric>
#include <set>
#include "nimkit/rules/ranges.hpp"
#include "nimkit/study/laws/law_family.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail::laws {
namespace {

constexpr Heap largest_modulus = 12;

/// A number made from the chosen heaps.
struct Combination {
  Heap size;
  Expression term;
  /// An equal term for Lua, if that one would overflow there.
  std::optional<Expression> for_lua{};
};

/// Joins the chosen heaps. With a modulus above 0, each heap is first replaced by its remainder.
Combination joined_heaps(const std::vector<std::size_t>& chosen, Op join, Heap modulus) {
  std::vector<Expression> terms;
  for (const std::size_t i : chosen)
    terms.push_back(modulus == 0 ? symbolic::named(i)
                                 : Expression{Op::remainder, {symbolic::named(i), number(modulus)}});
  return {modulus == 0 ? 1 : 2, chained(join, terms)};
}

Combination sum_modulo(const std::vector<std::size_t>& chosen, Heap modulus) {
  if (chosen.size() == 1) return joined_heaps(chosen, Op::add, modulus);
  return {2,
          {Op::remainder, {joined_heaps(chosen, Op::add, 0).term, number(modulus)}},
          Expression{Op::remainder, {joined_heaps(chosen, Op::add, modulus).term, number(modulus)}}};
}

void propose_combination(const Evidence& seen, const Combination& combination, const Propose& propose) {
  const auto propose_as = [&](Heap size, Term holds, const auto& law_of_term) {
    Candidate law = law_of_formula(seen, size, law_of_term(combination.term), holds);
    if (combination.for_lua)
      law.program = law_of_formula(seen, size, law_of_term(*combination.for_lua), holds).program;
    propose(law);
  };
  if (!seen.of_outcomes()) return propose_as(combination.size, loss_term, std::identity());
  // Try "P exactly when the combination equals t", and likewise for N. The number t is read off the last
  // position in the table that has the outcome.
  for (const Term outcome : {loss_term, win_term}) {
    const auto last = std::find(seen.terms.rbegin(), seen.terms.rend(), outcome);
    if (last == seen.terms.rend()) continue;
    std::vector<Wide> heaps(seen.heaps);
    Heap index = seen.terms.rend() - last - 1;
    for (auto heap = heaps.rbegin(); heap != heaps.rend(); ++heap, index /= seen.last + 1)
      *heap = index % (seen.last + 1);
    const Wide target = evaluate(combination.term, heaps);
    propose_as(combination.size + (target == 0 ? 0 : 1), outcome, [&](const Expression& term) {
      return Expression{Op::equal, {term, number(target)}};
    });
  }
}

constexpr Function places_balance{"places_balance", R"(local function places_balance(modulus, ...)
  for place = 0, 62 do
    local ones = 0
    for _, heap in ipairs({...}) do ones = ones + (heap >> place & 1) end
    if ones % modulus ~= 0 then return false end
  end
  return true
end
)",
                                  R"(def places_balance(modulus, *heaps):
    return all(sum(heap >> place & 1 for heap in heaps) % modulus == 0 for place in range(63))
)",
                                  R"(template <class... Heaps>
bool places_balance(Int modulus, Heaps... heaps) {
  for (int place = 0; place < 63; ++place) {
    if (((heaps >> place & 1) + ...) % modulus != 0) return false;
  }
  return true;
}
)"};

/// The rule for Moore's Nim: a position is P if, in each binary place, the number of heaps with a 1 is a
/// multiple of the modulus.
Candidate balanced_places(const Evidence& seen, Heap modulus) {
  std::vector<Expression> arguments = symbolic::first_names(seen.heaps);
  arguments.insert(arguments.begin(), number(modulus));
  const auto predict = [modulus](std::span<const Heap> heaps, std::span<const Term> /*earlier*/) {
    for (int place = 0; *std::max_element(heaps.begin(), heaps.end()) >> place != 0; ++place) {
      const auto has_one = [place](Heap heap) { return (heap >> place & 1) != 0; };
      if (count_if(heaps, has_one) % modulus != 0) return win_term;
    }
    return loss_term;
  };
  return {
      2, predict,
      fmt::format("P exactly when, in each binary place, the number of heaps with a 1 is a multiple of {}",
                  modulus),
      seen.outcome_by(tested(places_balance, arguments))};
}

/// Bouton's rule for misère Nim.
Candidate misere_xor(const Evidence& seen) {
  const std::vector<Expression> heaps = symbolic::first_names(seen.heaps);
  const auto when = [&](Op largest_to_1, Wide sum) {
    return Expression{Op::all,
                      {{largest_to_1, {chained(Op::max, heaps), number(1)}},
                       {Op::equal, {chained(Op::bit_xor, heaps), number(sum)}}}};
  };
  Candidate law = law_of_formula(seen, 2, {Op::any, {when(Op::greater, 0), when(Op::at_most, 1)}});
  law.text = "P exactly when the XOR of the heaps is 0; but if no heap is above 1, exactly when it is 1";
  return law;
}

/// Any function of the parities of the chosen heaps. `largest` are the last positions of the table.
Candidate by_parities(const Evidence& seen, const std::vector<std::size_t>& chosen,
                      std::span<const Heap> largest) {
  const auto pattern = [&chosen](std::span<const Heap> heaps) {
    std::size_t bits = 0;
    for (const std::size_t i : chosen) bits = 2 * bits + static_cast<std::size_t>(heaps[i] % 2);
    return bits;
  };
  // Read the term for each pattern of parities from the largest heaps that have it, since exceptions are
  // mostly small.
  std::vector<Term> terms(std::size_t{1} << chosen.size(), undefined_term);
  for (; !largest.empty(); largest = largest.subspan(seen.heaps))
    terms[pattern(largest)] = seen.at(seen.index_of(largest.first(seen.heaps)));
  std::vector<std::string> cases;
  for (const Term term : terms)
    cases.push_back(fmt::format("{} for {:0{}b}", seen.text(term), cases.size(), chosen.size()));
  std::vector<std::string> names;
  std::vector<Expression> bits;
  for (const std::size_t i : chosen) {
    names.push_back(seen.names[i]);
    const Line weight{Term{1} << (chosen.size() - names.size()), 0};
    bits.push_back(weight.program({Op::remainder, {symbolic::named(i), number(2)}}));
  }
  return {std::ssize(terms) + 1,
          [terms, pattern](std::span<const Heap> heaps, auto /*earlier*/) { return terms[pattern(heaps)]; },
          fmt::format("by the parities of {}: {}", fmt::join(names, ", "), fmt::join(cases, ", ")),
          item_of(seen, terms, chained(Op::add, bits))};
}

/// For each pattern of parities of all the heaps, the position with the largest sum. They stand one after
/// another, with the largest sum last.
std::vector<Heap> largest_of_each_parity(const Evidence& seen) {
  std::map<unsigned, std::pair<Heap, std::vector<Heap>>> largest;
  seen.all_of([&](std::span<const Heap> heaps, Term /*term*/) {
    unsigned parities = 0;
    for (const Heap heap : heaps) parities = 2 * parities + static_cast<unsigned>(heap % 2);
    const Heap sum = std::accumulate(heaps.begin(), heaps.end(), Heap{0});
    if (auto& best = largest[parities]; sum >= best.first) best = {sum, {heaps.begin(), heaps.end()}};
    return true;
  });
  std::set<std::pair<Heap, std::vector<Heap>>> by_sum;
  for (const auto& entry : largest) by_sum.insert(entry.second);
  std::vector<Heap> all;
  for (const auto& [sum, heaps] : by_sum) all.insert(all.end(), heaps.begin(), heaps.end());
  return all;
}

void propose_list_laws(const Evidence& seen, const Propose& propose) {
  const Term last = seen.terms.back();
  propose({0, [last](auto /*heaps*/, auto /*earlier*/) { return last; },
           (seen.of_outcomes() ? "every position is " : fmt::format("g({}) = ", fmt::join(seen.names, ","))) +
               seen.text(last),
           seen.result(last)});
  const std::vector<Heap> largest = largest_of_each_parity(seen);
  for (unsigned mask = 1; mask < 1U << seen.heaps; ++mask) {
    std::vector<std::size_t> chosen;
    for (std::size_t i = 0; i < seen.heaps; ++i) {
      if ((mask >> i & 1U) != 0) chosen.push_back(i);
    }
    propose_combination(seen, joined_heaps(chosen, Op::bit_xor, 0), propose);
    propose_combination(seen, joined_heaps(chosen, Op::add, 0), propose);
    for (Heap modulus = 2; modulus <= std::min(largest_modulus, seen.last + 1); ++modulus) {
      propose_combination(seen, sum_modulo(chosen, modulus), propose);
      propose_combination(seen, joined_heaps(chosen, Op::bit_xor, modulus), propose);
      propose_combination(seen, joined_heaps(chosen, Op::add, modulus), propose);
    }
    if (chosen.size() <= 6) propose(by_parities(seen, chosen, largest));
  }
  if (!seen.of_outcomes()) return;
  propose(misere_xor(seen));
  for (Heap modulus = 3; std::cmp_less_equal(modulus, seen.heaps); ++modulus)
    propose(balanced_places(seen, modulus));
}

}  // namespace

LawFamily list_family() { return {"list", is_of_lists, propose_list_laws}; }

}  // namespace nimkit::detail::laws

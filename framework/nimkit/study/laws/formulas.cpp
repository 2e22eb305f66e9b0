// Laws that are a small formula in the heaps, from the search that also words proved laws.
#include <algorithm>

#include <random>
#include "nimkit/rules/ranges.hpp"
#include "nimkit/study/laws/features.hpp"
#include "nimkit/synthesis/formula_search.hpp"

namespace nimkit::detail::laws {
namespace {

using synthesis::Sample;

/// Nothing has to be proved here, so the vocabulary is wider than the prover's.
synthesis::Vocabulary vocabulary_for(const Evidence& seen) {
  constexpr Heap largest_number = 12;
  synthesis::Vocabulary vocabulary{seen.heaps, {Op::bit_xor, Op::bit_and, Op::bit_or}};
  vocabulary.roots = {2, 3, 4};
  // The other families know far more about one heap than any short formula does.
  if (seen.heaps == 1) vocabulary.most_terms = 200;
  vocabulary.largest_number = std::clamp<Heap>(seen.last / 3, 2, largest_number);
  for (const Heap shift : {0, 1, -1}) {
    const Expression term = shifted(symbolic::named(0), shift);
    vocabulary.outer_terms.push_back(multiplicity_in(term, 2));
    vocabulary.outer_terms.push_back(shifted(multiplicity_in(term, 2), 1));
    vocabulary.outer_terms.push_back({Op::divide, {term, number(2)}});
    if (seen.heaps > 1) vocabulary.outer_terms.push_back({Op::bit_and, {term, {Op::negate, {term}}}});
  }
  return vocabulary;
}

/// Each number counts in full, and the heaps and operators for a quarter, as there are so few to choose from.
Heap size_as_law(const Expression& formula) {
  Heap quarters = 0;
  for_each_node(formula,
                [&](const Expression& node) { quarters += node.is_number() && node.number > 1 ? 4 : 1; });
  return (quarters + 3) / 4;
}

class FormulaGuesser {
 public:
  /// Positions with no heap above `irregular` are left out. The trial lists them as exceptions where it must.
  FormulaGuesser(const Evidence& seen, Heap irregular) : seen_(seen), irregular_(irregular) {}

  [[nodiscard]] std::optional<Expression> search() const {
    constexpr std::size_t first_samples = 48;
    constexpr std::size_t samples_per_round = 8;
    // Zeros may be rare, and the positions that say most are those right after one.
    std::vector<Sample> samples =
        some_where(first_samples, [](auto /*heaps*/, Term /*term*/) { return true; });
    for (const Heap distance : {0, 1}) {
      const auto is_near_zero = [&](std::span<const Heap> heaps, Term /*term*/) {
        const Heap index = seen_.index_of(heaps) - distance;
        return index >= 0 && code_of(seen_.at(index)) == 0;
      };
      for (Sample& sample : some_where(first_samples, is_near_zero)) samples.push_back(std::move(sample));
    }
    if (samples.empty()) return std::nullopt;
    const auto judge = [&](const Expression& formula) {
      return some_where(samples_per_round, [&](std::span<const Heap> heaps, Term term) {
        const Wide value = value_at(formula, heaps);
        return (formula.is_condition() ? 1 - value : value) != code_of(term);
      });
    };
    const auto search_for = seen_.of_outcomes() ? synthesis::search_condition : synthesis::search_term;
    return search_for(vocabulary_for(seen_), samples, judge, seen_.meter());
  }

 private:
  [[nodiscard]] Heap code_of(Term term) const {
    return !seen_.of_outcomes() ? term : term == loss_term ? 0 : 1;
  }

  /// At most `wanted` of the positions that pass the test, from all over the table.
  [[nodiscard]] std::vector<Sample> some_where(
      std::size_t wanted, const std::function<bool(std::span<const Heap>, Term)>& test) const {
    std::vector<Sample> samples;
    std::uint64_t passed = 0;
    std::mt19937_64 random(wanted);
    seen_.all_of([&](std::span<const Heap> heaps, Term term) {
      if (*std::max_element(heaps.begin(), heaps.end()) <= irregular_ || !test(heaps, term)) return true;
      // Reservoir sampling.
      const std::uint64_t place = ++passed <= wanted ? passed - 1 : random() % passed;
      if (place == samples.size() && place < wanted) samples.emplace_back();
      if (place < wanted) samples[place] = {{heaps.begin(), heaps.end()}, code_of(term)};
      return true;
    });
    return samples;
  }

  const Evidence& seen_;
  Heap irregular_;
};

void propose_formulas(const Evidence& seen, const Propose& propose) {
  Meter& meter = seen.meter();
  // Many laws start late. With four heaps or more, even the smallest positions would be too many exceptions.
  const Heap irregular = seen.heaps == 1 ? seen.first + 7 : seen.heaps == 2 ? 1 : 0;
  for (const Heap left_out : {Heap{-1}, irregular}) {
    std::optional<Expression> formula;
    meter.limit_that_stops(meter.scaled(effort::formula_guess),
                           [&] { formula = FormulaGuesser(seen, left_out).search(); });
    if (formula && propose(law_of_formula(seen, size_as_law(*formula), *formula)) &&
        size_as_law(*formula) <= 2)
      return;
  }
}

}  // namespace

LawFamily formula_family() {
  const auto has_only_numbers = [](const Evidence& table) {
    return std::count(table.terms.begin(), table.terms.end(), undefined_term) == 0;
  };
  return {"formula", has_only_numbers, propose_formulas, true};
}

}  // namespace nimkit::detail::laws

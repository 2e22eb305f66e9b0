#include "nimkit/synthesis/formula_search.hpp"

#include <algorithm>

#include <map>
#include "nimkit/synthesis/conjunction.hpp"

namespace nimkit::detail::synthesis {
namespace {

using symbolic::number;

constexpr std::size_t few_terms = 200;

/// Whether the term plays one heap off against itself, as `|n - 1| XOR n` does. That is short, but a riddle,
/// and a law with two cases reads better.
bool is_riddle(const Expression& term) {
  int mentions = 0;
  for_each_node(term, [&](const Expression& node) { mentions += node.op == Op::name ? 1 : 0; });
  return mentions > 1 && names_in(term).size() == 1;
}

class FormulaSearch {
 public:
  /// Proposes a formula that fits the samples, from a bank of terms.
  using Kind = std::optional<Expression> (FormulaSearch::*)(std::span<const SampledTerm>) const;

  FormulaSearch(const Vocabulary& vocabulary, const std::vector<Sample>& samples, const Judge& judge,
                Meter& meter)
      : vocabulary_(vocabulary), judge_(judge), meter_(meter) {
    add(samples);
    for (const Heap shift : {0, 1, -1, 2, -2}) outer_terms_.push_back(shifted(symbolic::named(0), shift));
    outer_terms_.insert(outer_terms_.end(), vocabulary.outer_terms.begin(), vocabulary.outer_terms.end());
  }

  /// Tries each kind of formula with that many terms, until the judge accepts one.
  std::optional<Expression> first_of(std::initializer_list<std::pair<Kind, std::size_t>> kinds) {
    constexpr int most_rounds = 8;
    for (const auto& [kind, terms] : kinds) {
      for (int round = 0; round < most_rounds; ++round) {
        std::optional<Expression> formula = (this->*kind)(bank_of(terms));
        if (!formula) break;
        const std::vector<Sample> counterexamples = judge_(*formula);
        if (counterexamples.empty()) return formula;
        add(counterexamples);
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Expression> one_term(std::span<const SampledTerm> terms) const {
    if (std::count(codes_.begin(), codes_.end(), 0) == std::ssize(codes_)) return number(0);
    std::optional<Expression> best;
    for_each_near_match(terms, [&](const Expression& term, const Separation& samples) {
      if (samples.inside.empty() && (!best || size_of(term) < size_of(*best))) best = term;
    });
    return best;
  }

  /// A term, except that the value is 0 where some condition holds, or where it does not.
  [[nodiscard]] std::optional<Expression> term_or_zero(std::span<const SampledTerm> terms) const {
    const std::span<const SampledTerm> small = terms.first(std::min(terms.size(), few_terms));
    std::optional<Expression> found;
    int tries_left = 4;
    for_each_near_match(terms, [&](const Expression& term, const Separation& samples) {
      if (found || samples.inside.empty() || tries_left-- <= 0) return;
      const auto is_zero = separating_conjunction(small, samples, vocabulary_, meter_);
      const auto is_term =
          separating_conjunction(small, {samples.outside, samples.inside}, vocabulary_, meter_);
      if (is_zero) found = choice(*is_zero, number(0), term);
      if (is_term && (!is_zero || size_of(*is_term) < size_of(*is_zero)))
        found = choice(*is_term, term, number(0));
    });
    return found;
  }

  [[nodiscard]] std::optional<Expression> conjunction(std::span<const SampledTerm> terms) const {
    return separating_conjunction(terms, zeros_among({Op::all}), vocabulary_, meter_);
  }

  [[nodiscard]] std::optional<Expression> plain_conjunction(std::span<const SampledTerm> terms) const {
    std::vector<SampledTerm> plain(terms.begin(), terms.end());
    std::erase_if(plain, [](const SampledTerm& sampled) { return is_riddle(sampled.term); });
    return conjunction(plain);
  }

  [[nodiscard]] std::optional<Expression> denied_conjunction(std::span<const SampledTerm> terms) const {
    const auto [zeros, others] = zeros_among({Op::all});
    const auto denied = separating_conjunction(terms, {others, zeros}, vocabulary_, meter_);
    return denied ? std::optional(Expression{Op::negation, {*denied}}) : std::nullopt;
  }

  [[nodiscard]] std::optional<Expression> two_cases(std::span<const SampledTerm> terms) const {
    const auto case_of = [&](const Expression& guard) {
      return separating_conjunction(terms, zeros_among(guard), vocabulary_, meter_);
    };
    std::optional<Expression> best;
    for (const Expression& guard : guards()) {
      const auto second = case_of({Op::negation, {guard}});
      const auto first = second ? case_of(guard) : std::nullopt;
      if (!first || first->operands.empty() || second->operands.empty()) continue;
      const Expression either{Op::any, {*first, *second}};
      if (!best || size_of(either) < size_of(*best)) best = either;
    }
    return best;
  }

 private:
  const std::vector<SampledTerm>& bank_of(std::size_t terms) {
    if (!banks_.contains(terms)) banks_[terms] = term_bank(vocabulary_, positions_, terms, meter_);
    return banks_[terms];
  }

  void add(const std::vector<Sample>& samples) {
    banks_.clear();
    for (const auto& [position, code] : samples) {
      positions_.push_back(position);
      codes_.push_back(code);
    }
  }

  /// Visits the terms that are right on every sample whose value is not 0. Those samples are given as
  /// `outside`, and the ones that the term gets wrong as `inside`.
  void for_each_near_match(std::span<const SampledTerm> terms,
                           const std::function<void(const Expression&, const Separation&)>& visit) const {
    for (const SampledTerm& sampled : terms) {
      for (const Expression& outer : outer_terms_) {
        Separation samples;
        std::size_t i = 0;
        for (; i < codes_.size(); ++i) {
          const bool is_right = value_at(outer, {&sampled.values[i], 1}) == codes_[i];
          if (!is_right && codes_[i] != 0) break;
          if (!is_right || codes_[i] != 0) (is_right ? samples.outside : samples.inside).push_back(i);
        }
        meter_.spend(static_cast<std::int64_t>(i) + 4);
        if (i == codes_.size()) visit(substituted(outer, {&sampled.term, 1}), samples);
      }
    }
  }

  /// The zeros that meet the guard, against all the samples that are not 0.
  [[nodiscard]] Separation zeros_among(const Expression& guard) const {
    Separation separation;
    for (std::size_t i = 0; i < codes_.size(); ++i) {
      if (codes_[i] != 0) separation.outside.push_back(i);
      if (codes_[i] == 0 && evaluate(guard, positions_[i]) != 0) separation.inside.push_back(i);
    }
    return separation;
  }

  /// The conditions on which a law often has two cases.
  [[nodiscard]] std::vector<Expression> guards() const {
    const std::vector<Expression> heaps = symbolic::first_names(vocabulary_.heaps);
    std::vector<Expression> all = vocabulary_.guards;
    for (const Heap small : {0, 1, 2}) all.push_back({Op::at_most, {chained(Op::max, heaps), number(small)}});
    if (heaps.size() == 1) return all;
    all.push_back({Op::equal, {chained(Op::min, heaps), number(0)}});
    for (const Expression& heap : {heaps.front(), heaps.back()}) {
      all.push_back({Op::equal, {heap, number(0)}});
      all.push_back({Op::equal, {{Op::remainder, {heap, number(2)}}, number(0)}});
    }
    for (const Op op : {Op::at_most, Op::equal}) all.push_back({op, {heaps.front(), heaps.back()}});
    return all;
  }

  const Vocabulary& vocabulary_;
  const Judge& judge_;
  Meter& meter_;
  std::vector<Expression> outer_terms_;
  std::vector<Tuple> positions_;
  std::vector<Heap> codes_;
  /// By their size.
  std::map<std::size_t, std::vector<SampledTerm>> banks_;
};

}  // namespace

std::optional<Expression> search_term(const Vocabulary& vocabulary, const std::vector<Sample>& samples,
                                      const Judge& judge, Meter& meter) {
  return FormulaSearch(vocabulary, samples, judge, meter)
      .first_of({{&FormulaSearch::one_term, few_terms},
                 {&FormulaSearch::one_term, vocabulary.most_terms},
                 {&FormulaSearch::term_or_zero, few_terms},
                 {&FormulaSearch::term_or_zero, vocabulary.most_terms}});
}

std::optional<Expression> search_condition(const Vocabulary& vocabulary, const std::vector<Sample>& samples,
                                           const Judge& judge, Meter& meter) {
  return FormulaSearch(vocabulary, samples, judge, meter)
      .first_of({{&FormulaSearch::plain_conjunction, few_terms},
                 {&FormulaSearch::two_cases, few_terms},
                 {&FormulaSearch::conjunction, vocabulary.most_terms},
                 {&FormulaSearch::denied_conjunction, few_terms}});
}

}  // namespace nimkit::detail::synthesis

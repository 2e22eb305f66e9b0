#include "nimkit/synthesis/term_bank.hpp"

#include <array>
#include <boost/container_hash/hash.hpp>
#include <unordered_set>
#include "nimkit/rules/ranges.hpp"

namespace nimkit::detail::synthesis {
namespace {

using symbolic::number;

/// The sums of up to four heaps with either sign, whose first sign is a plus.
void add_signed_sums(std::vector<Heap> weights, std::size_t heaps, std::vector<Expression>& sums) {
  const auto used = std::ssize(weights) - std::count(weights.begin(), weights.end(), 0);
  if (weights.size() == heaps) return sums.push_back(symbolic::weighted_sum(weights));
  weights.push_back(0);
  for (const Heap weight : {1, -1, 0}) {
    weights.back() = weight;
    if (weight == 0 || (used < (heaps <= 6 ? 4 : 2) && (weight > 0 || used > 0)))
      add_signed_sums(weights, heaps, sums);
  }
}

bool is_on_bits(const Expression& term) {
  return term.op == Op::bit_xor || term.op == Op::bit_and || term.op == Op::bit_or;
}

/// The XOR of every other gap in a row of coins, as in the silver dollar game. `row` has their places, from
/// the farthest down. Neighbours are `touching` apart when there is no gap, and so are the last coin and
/// `wall`.
Expression alternate_gaps(const std::vector<Expression>& row, Heap touching, Heap wall) {
  std::vector<Expression> gaps;
  for (std::size_t i = 0; i < row.size(); i += 2) {
    gaps.insert(gaps.begin(), i + 1 < row.size()
                                  ? symbolic::shifted({Op::subtract, {row[i], row[i + 1]}}, -touching)
                                  : shifted(row[i], -wall - touching));
  }
  return chained(Op::bit_xor, gaps);
}

std::vector<Expression> seed_terms(const Vocabulary& vocabulary) {
  const std::vector<Expression> heaps = symbolic::first_names(vocabulary.heaps);
  std::vector<Expression> seeds;
  add_signed_sums({}, heaps.size(), seeds);
  for (const Op op : {Op::add, Op::min, Op::max, Op::bit_xor}) seeds.push_back(chained(op, heaps));
  const auto add_xor_of_each = [&](Op op, Heap constant) {
    std::vector<Expression> changed;
    for (const Expression& heap : heaps) changed.push_back({op, {heap, number(constant)}});
    seeds.push_back(chained(Op::bit_xor, changed));
  };
  for (const Heap shift : {1, 2}) {
    add_xor_of_each(Op::add, shift);
    add_xor_of_each(Op::subtract, shift);
  }
  for (const auto& row : {heaps, std::vector(heaps.rbegin(), heaps.rend())}) {
    for (const auto [touching, wall] : {std::array{0, 0}, {1, 0}, {1, -1}})
      seeds.push_back(alternate_gaps(row, touching, wall));
  }
  for (const Heap divisor : vocabulary.divisors) {
    add_xor_of_each(Op::remainder, divisor);
    add_xor_of_each(Op::divide, divisor);
  }
  return seeds;
}

class TermBuilder {
 public:
  TermBuilder(const Vocabulary& vocabulary, std::span<const Tuple> samples, std::size_t wanted, Meter& meter)
      : vocabulary_(vocabulary), samples_(samples), wanted_(wanted), meter_(meter) {}

  std::vector<SampledTerm> build() {
    for (const Expression& heap : symbolic::first_names(vocabulary_.heaps)) add(heap);
    constexpr std::size_t largest_size = 11;
    for (std::size_t size = 2; size <= largest_size && terms_.size() < wanted_; ++size) add_all_of_size(size);
    std::vector<Expression> seeds = seed_terms(vocabulary_);
    // A seed that keeps clear of negative numbers goes before one that equals it.
    std::stable_partition(seeds.begin(), seeds.end(), [&](const Expression& seed) {
      return !is_on_bits(seed) || !is_ever_negative(seed.operands.back());
    });
    for (const Expression& seed : seeds) add(seed);
    std::stable_sort(terms_.begin(), terms_.end(),
                     [](const SampledTerm& a, const SampledTerm& b) { return a.size < b.size; });
    return std::move(terms_);
  }

 private:
  void add_all_of_size(std::size_t size) {
    const std::size_t known = terms_.size();
    for (std::size_t i = 0; i < known && terms_.size() < wanted_; ++i) {
      const Expression first = terms_[i].term;
      // A bit operation inside anything but another makes a riddle, however short.
      const bool is_open = !is_on_bits(first);
      const std::size_t rest = size - 1 - terms_[i].size;
      if (rest == 0 && is_open) add({Op::abs, {first}});
      if (rest == 1 && is_open) add_with_numbers(first);
      for (std::size_t j = 0; j < known && terms_[j].size <= rest && terms_.size() < wanted_; ++j) {
        if (terms_[j].size < rest || i == j) continue;
        add_pairs(first, Expression(terms_[j].term),
                  terms_[i].size > rest || (terms_[i].size == rest && i < j));
      }
    }
  }

  /// Most operators take their operands in either order. `is_in_order` picks one, with the longer operand
  /// first.
  void add_pairs(const Expression& first, const Expression& second, bool is_in_order) {
    // The bits of a negative number make a riddle too.
    if (is_in_order && !is_ever_negative(first) && !is_ever_negative(second)) {
      for (const Op op : vocabulary_.bit_operations) add({op, {first, second}});
    }
    if (is_on_bits(first) || is_on_bits(second)) return;
    add({Op::subtract, {first, second}});
    if (!is_in_order) return;
    for (const Op op : {Op::add, Op::min, Op::max}) add({op, {first, second}});
  }

  [[nodiscard]] bool is_ever_negative(const Expression& term) const {
    return !is_natural(term) &&
           any_of(samples_, [&](const Tuple& sample) { return evaluate(term, sample) < 0; });
  }

  void add_with_numbers(const Expression& term) {
    add(shifted(term, 1));
    add(shifted(term, -1));
    add({Op::multiply, {number(2), term}});
    for (const Heap divisor : vocabulary_.divisors) {
      add({Op::remainder, {term, number(divisor)}});
      add({Op::divide, {term, number(divisor)}});
    }
  }

  void add(const Expression& term) {
    if (is_on_bits(term) && !vocabulary_.bit_operations.contains(term.op)) return;
    SampledTerm sampled{term, size_of(term), {}};
    meter_.spend(static_cast<std::int64_t>(samples_.size() * sampled.size / 4));
    for (const Tuple& sample : samples_) sampled.values.push_back(static_cast<Heap>(evaluate(term, sample)));
    // Two terms with the same hash are taken to be equal. If they are not, that only costs a candidate.
    if (hashes_.insert(boost::hash_value(sampled.values)).second) terms_.push_back(std::move(sampled));
  }

  const Vocabulary& vocabulary_;
  std::span<const Tuple> samples_;
  std::size_t wanted_;
  Meter& meter_;
  std::vector<SampledTerm> terms_;
  std::unordered_set<std::size_t> hashes_;
};

}  // namespace

std::vector<SampledTerm> term_bank(const Vocabulary& vocabulary, std::span<const Tuple> samples,
                                   std::size_t wanted, Meter& meter) {
  return TermBuilder(vocabulary, samples, wanted, meter).build();
}

}  // namespace nimkit::detail::synthesis

#include "nimkit/synthesis/conjunction.hpp"

#include <boost/dynamic_bitset.hpp>
#include <map>
#include <numeric>

#include "nimkit/rules/ranges.hpp"

namespace nimkit::detail::synthesis {
namespace {

using symbolic::number;
using Bits = boost::dynamic_bitset<>;

/// A condition that holds on all the samples inside.
struct Atom {
  Expression condition;
  std::size_t size;
  /// The samples outside on which it holds too.
  Bits lets_in;
};

/// `a - b == 1` reads better as `a == b + 1`.
Expression comparison(Op op, const Expression& term, Heap bound) {
  if (term.op != Op::subtract || term[1].is_number()) return {op, {term, number(bound)}};
  return bound < 0 ? Expression{op, {shifted(term[0], -bound), term[1]}}
                   : Expression{op, {term[0], shifted(term[1], bound)}};
}

Expression one_of(const Expression& term, const std::set<Heap>& values) {
  if (values.size() == 1) return comparison(Op::equal, term, *values.begin());
  Expression among{Op::among, {term}};
  for (const Heap value : values) among.operands.push_back(number(value));
  return among;
}

/// The size of a condition, except that a term which treats all the heaps alike is as easy to read as one
/// heap.
std::size_t reading_cost(const Expression& expression, std::size_t heaps) {
  const bool may_be_symmetric =
      expression.op == Op::min || expression.op == Op::max || expression.op == Op::bit_xor;
  if (may_be_symmetric && heaps > 2 && expression == chained(expression.op, symbolic::first_names(heaps)))
    return 2;
  std::size_t cost = 1;
  for (const Expression& operand : expression.operands) cost += reading_cost(operand, heaps);
  return cost;
}

Heap residue(Heap value, Heap modulus) { return (value % modulus + modulus) % modulus; }

class AtomMaker {
 public:
  AtomMaker(const Separation& samples, const Vocabulary& vocabulary, Meter& meter)
      : samples_(samples), vocabulary_(vocabulary), meter_(meter) {}

  void add_atoms_of(const SampledTerm& sampled) {
    meter_.spend(std::ssize(sampled.values));
    const Expression& term = sampled.term;
    std::vector<Heap> inside;
    for (const std::size_t sample : samples_.inside) inside.push_back(sampled.values[sample]);
    std::sort(inside.begin(), inside.end());
    inside.erase(std::unique(inside.begin(), inside.end()), inside.end());
    const Heap least = inside.front();
    const Heap most = inside.back();
    const auto is_small = [&](Heap value) { return std::abs(value) <= vocabulary_.largest_number; };
    const auto is_inside = [&](Heap value) {
      return std::binary_search(inside.begin(), inside.end(), value);
    };

    if (inside.size() <= longest_list && is_small(least) && is_small(most))
      add(sampled, one_of(term, {inside.begin(), inside.end()}), is_inside);
    if (least == most || term.op == Op::bit_xor) return;
    if (is_small(most))
      add(sampled, comparison(Op::at_most, term, most), [&](Heap value) { return value <= most; });
    if (is_small(least))
      add(sampled, comparison(Op::at_least, term, least), [&](Heap value) { return value >= least; });
    if (least < 0 && most > 0 && !is_inside(0))
      add(sampled, comparison(Op::unequal, term, 0), [](Heap value) { return value != 0; });

    Heap step = 0;
    for (const Heap value : inside) step = std::gcd(step, value - least);
    if (step > 1 && inside.size() > 2) add_residues(sampled, inside, step);
    // The other kinds are hard to read, unless the term is short.
    constexpr std::size_t short_term = 3;
    if (sampled.size > short_term) return;
    for (const Heap modulus : vocabulary_.divisors) add_residues(sampled, inside, modulus);
    add_powers(sampled, inside);
  }

  [[nodiscard]] std::vector<Atom> atoms() const {
    std::vector<Atom> all;
    for (const auto& [lets_in, condition] : smallest_)
      all.push_back({condition, reading_cost(condition, vocabulary_.heaps), lets_in});
    return all;
  }

 private:
  static constexpr std::size_t longest_list = 12;

  void add_residues(const SampledTerm& sampled, std::span<const Heap> inside, Heap modulus) {
    std::set<Heap> residues;
    for (const Heap value : inside) {
      if (residues.insert(residue(value, modulus)).second && residues.size() > longest_list) return;
    }
    if (std::ssize(residues) == modulus) return;
    add(sampled, one_of({Op::remainder, {sampled.term, number(modulus)}}, residues),
        [&](Heap value) { return residues.contains(residue(value, modulus)); });
  }

  void add_powers(const SampledTerm& sampled, std::span<const Heap> inside) {
    for (const Heap root : vocabulary_.roots) {
      const auto is_power = [&](Heap value) {
        return symbolic::evaluate({Op::power, {number(value), number(root)}}, {}) != 0;
      };
      if (all_of(inside, is_power)) add(sampled, {Op::power, {sampled.term, number(root)}}, is_power);
    }
  }

  void add(const SampledTerm& sampled, const Expression& condition, const auto& holds) {
    meter_.spend(std::ssize(samples_.outside) / 2);
    Bits lets_in(samples_.outside.size());
    for (std::size_t i = 0; i < lets_in.size(); ++i) lets_in[i] = holds(sampled.values[samples_.outside[i]]);
    if (lets_in.all()) return;
    const auto [known, is_new] = smallest_.try_emplace(std::move(lets_in), condition);
    if (reading_cost(condition, vocabulary_.heaps) < reading_cost(known->second, vocabulary_.heaps))
      known->second = condition;
  }

  const Separation& samples_;
  const Vocabulary& vocabulary_;
  Meter& meter_;
  std::map<Bits, Expression> smallest_;
};

/// Set cover, by a depth-first search that follows only the most promising atoms.
class CoverSearch {
 public:
  CoverSearch(std::vector<Atom> atoms, Meter& meter) : atoms_(std::move(atoms)), meter_(meter) {}

  void extend(const Bits& let_in, std::size_t size) {
    if (let_in.none()) {
      best_ = chosen_;
      best_size_ = size;
      return;
    }
    constexpr std::size_t most_atoms = 4;
    constexpr std::size_t atoms_followed = 5;
    if (chosen_.size() == most_atoms) return;
    meter_.spend(4 * std::ssize(atoms_));
    // An atom that finishes the cover goes first. The others go by how many samples they shut out for their
    // size.
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t i = 0; i < atoms_.size(); ++i) {
      const std::size_t shut_out = (let_in - atoms_[i].lets_in).count();
      const double bonus = shut_out == let_in.count() ? 2 : 1;
      if (shut_out > 0 && size + atoms_[i].size < best_size_)
        ranked.emplace_back(-bonus * static_cast<double>(shut_out) / static_cast<double>(atoms_[i].size), i);
    }
    std::sort(ranked.begin(), ranked.end());
    for (std::size_t k = 0; k < ranked.size(); ++k) {
      const Atom& atom = atoms_[ranked[k].second];
      if (size + atom.size >= best_size_ || (k >= atoms_followed && let_in.intersects(atom.lets_in)))
        continue;
      chosen_.push_back(atom.condition);
      extend(let_in & atom.lets_in, size + atom.size);
      chosen_.pop_back();
    }
  }

  [[nodiscard]] std::optional<Expression> best() const {
    if (!best_) return std::nullopt;
    std::vector<Expression> conditions = *best_;
    std::stable_sort(conditions.begin(), conditions.end(),
                     [](const Expression& a, const Expression& b) { return names_in(a) < names_in(b); });
    return conditions.size() == 1 ? conditions[0] : Expression{Op::all, conditions};
  }

 private:
  static constexpr std::size_t largest_readable = 32;

  std::vector<Atom> atoms_;
  Meter& meter_;
  std::vector<Expression> chosen_;
  std::optional<std::vector<Expression>> best_;
  std::size_t best_size_ = largest_readable;
};

}  // namespace

std::optional<Expression> separating_conjunction(std::span<const SampledTerm> terms,
                                                 const Separation& samples, const Vocabulary& vocabulary,
                                                 Meter& meter) {
  if (samples.inside.empty()) return Expression{Op::any};
  AtomMaker maker(samples, vocabulary, meter);
  for (const SampledTerm& term : terms) maker.add_atoms_of(term);
  CoverSearch search(maker.atoms(), meter);
  search.extend(~Bits(samples.outside.size()), 0);
  return search.best();
}

}  // namespace nimkit::detail::synthesis

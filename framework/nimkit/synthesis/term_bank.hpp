// Small terms over the heaps in order of size, each with its values on some sample positions.
#pragma once

#include <set>
#include "nimkit/budget/budget.hpp"
#include "nimkit/symbolic/expression.hpp"

namespace nimkit::detail::synthesis {

using symbolic::Expression;
using symbolic::Op;

/// The heaps of a position.
using Tuple = std::vector<Wide>;

/// What formulas may be made of, besides the heaps, sums, differences, `min`, `max` and `abs`.
struct Vocabulary {
  std::size_t heaps;
  /// Those of `xor`, `&` and `|` that may be used.
  std::set<Op> bit_operations{};
  /// Numbers to divide by.
  std::set<Heap> divisors{2, 3};
  /// The numbers whose powers a condition may ask for.
  std::set<Heap> roots{};
  /// The largest number that a term may be compared with.
  Heap largest_number = 4;
  /// How many terms are tried at most.
  std::size_t most_terms = 3000;
  /// Terms in name 0 that are tried around each whole term, on top of adding a small number.
  std::vector<Expression> outer_terms{};
  /// Conditions on which the law may have two cases, on top of the usual ones.
  std::vector<Expression> guards{};
};

struct SampledTerm {
  Expression term;
  std::size_t size;
  std::vector<Heap> values;
};

/// About `wanted` terms, the smallest first. Of terms that agree on all the samples only the first is kept. A
/// few larger terms that treat all the heaps alike are added, as many laws have them.
std::vector<SampledTerm> term_bank(const Vocabulary& vocabulary, std::span<const Tuple> samples,
                                   std::size_t wanted, Meter& meter);

}  // namespace nimkit::detail::synthesis

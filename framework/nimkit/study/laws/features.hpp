// Arithmetic features of a number on which a heap's value may depend, such as its digit sum in some base or
// its number of prime factors.
#pragma once

#include "nimkit/study/laws/law_family.hpp"

namespace nimkit::detail::laws {

struct Feature {
  /// Completes "where f is ...". Empty for n itself.
  std::string meaning;
  /// The feature of n, or `no_term` if n lacks it.
  std::function<Term(Heap)> of;
  /// The same as a term in n, for programs. It gives -1 for the numbers that `lacking` describes.
  Expression term{};
  /// Words for the numbers that lack the feature, such as "n has no such digit". Empty if
  /// such numbers are few enough to count as exceptions.
  std::string lacking{};
  /// The base whose digits decide the feature, or 0 if primes do.
  Heap base = 0;
};

std::vector<Feature> digit_features();
/// These come from a sieve, and are valid for n up to `last`.
std::vector<Feature> prime_features(Heap last, Meter& meter);
/// n itself, and then all of those.
std::vector<Feature> all_features(Heap last, Meter& meter);

/// How often the base divides a term, and the term's digit sum. Only the first can be evaluated.
Expression multiplicity_in(const Expression& term, Heap base);
Expression digit_sum_of(const Expression& term, Heap base);

}  // namespace nimkit::detail::laws

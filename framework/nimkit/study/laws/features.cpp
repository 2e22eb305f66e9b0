// Each feature has a quick form here, for fitting laws. The law that the user is given calls its form in
// feature_functions.hpp.
#include "nimkit/study/laws/features.hpp"

#include <fmt/format.h>

#include <memory>
#include "nimkit/study/laws/feature_functions.hpp"

namespace nimkit::detail::laws {
namespace {

constexpr Heap largest_base = 10;

Feature multiplicity(Heap base) {
  const auto of = [base](Heap n) {
    Term times = 0;
    for (; n > 0 && n % base == 0; n /= base) ++times;
    return n == 0 ? no_term : times;
  };
  return {fmt::format("how often {} divides n", base), of, multiplicity_in(symbolic::named(0), base), "",
          base};
}

Feature lowest_digit(Heap base, Heap digit) {
  const auto of = [base, digit](Heap n) {
    Term place = 0;
    for (; n > 0 && n % base != digit; n /= base) ++place;
    return n % base == digit ? place : no_term;
  };
  return {fmt::format("the place, from 0, of the lowest digit {} of n in base {}", digit, base), of,
          called(functions::lowest_place, {symbolic::named(0), number(base), number(digit)}),
          digit == 0 ? "" : "n has no such digit", base};
}

Feature digit_sum(Heap base) {
  const auto of = [base](Heap n) {
    Term sum = 0;
    for (; n > 0; n /= base) sum += n % base;
    return sum;
  };
  return {fmt::format("the digit sum of n in base {}", base), of, digit_sum_of(symbolic::named(0), base), "",
          base};
}

/// A sieve for each number's least prime factor, which is stored as its rank among the primes: 1 for 2, 2 for
/// 3.
struct LeastFactors {
  LeastFactors(Heap last, Meter& meter)
      : primes(1, 1, meter), ranks(static_cast<std::size_t>(last) + 1, 0, meter) {
    for (std::size_t n = 2; n < ranks.size(); ++n) {
      if (ranks[n] != 0) continue;
      meter.spend(static_cast<std::int64_t>(ranks.size() / n));
      for (std::size_t multiple = n; multiple < ranks.size(); multiple += n) {
        if (ranks[multiple] == 0) ranks[multiple] = static_cast<std::uint32_t>(primes.size());
      }
      primes.push_back(static_cast<Heap>(n));
    }
  }

  [[nodiscard]] std::uint32_t rank(Heap n) const { return ranks[static_cast<std::size_t>(n)]; }

  MeteredVector<Heap> primes;
  MeteredVector<std::uint32_t> ranks;
};

Feature rank_of_least_factor(const std::shared_ptr<const LeastFactors>& factors) {
  return {"the rank, from 1, of the least prime factor of n among the primes",
          [factors](Heap n) { return n < 2 ? no_term : Term{factors->rank(n)}; },
          called(functions::least_prime_rank, {symbolic::named(0)})};
}

Feature prime_factors(const std::shared_ptr<const LeastFactors>& factors, bool distinct) {
  const auto of = [factors, distinct](Heap n) {
    Term count = 0;
    for (Heap last = 0; n > 1; n /= last) {
      const Heap prime = factors->primes[factors->rank(n)];
      count += distinct && prime == last ? 0 : 1;
      last = prime;
    }
    return n == 0 ? no_term : count;
  };
  return {distinct ? "the number of distinct prime factors of n"
                   : "the number of prime factors of n, with repeats",
          of, called(functions::prime_factors, {symbolic::named(0), number(distinct ? 1 : 64)})};
}

}  // namespace

std::vector<Feature> digit_features() {
  std::vector<Feature> features;
  for (Heap base = 2; base <= largest_base; ++base) features.push_back(multiplicity(base));
  for (Heap base = 2; base <= largest_base; ++base) {
    features.push_back(digit_sum(base));
    for (Heap digit = 0; digit < base; ++digit) features.push_back(lowest_digit(base, digit));
  }
  return features;
}

std::vector<Feature> prime_features(Heap last, Meter& meter) {
  const auto factors = std::make_shared<const LeastFactors>(last, meter);
  return {prime_factors(factors, false), prime_factors(factors, true), rank_of_least_factor(factors)};
}

std::vector<Feature> all_features(Heap last, Meter& meter) {
  std::vector<Feature> features{{"", [](Heap n) { return n; }, symbolic::named(0)}};
  for (const std::vector<Feature>& more : {digit_features(), prime_features(last, meter)})
    features.insert(features.end(), more.begin(), more.end());
  return features;
}

Expression multiplicity_in(const Expression& term, Heap base) {
  return called(functions::multiplicity, {term, number(base)});
}

Expression digit_sum_of(const Expression& term, Heap base) {
  return called(functions::digit_sum, {term, number(base)});
}

}  // namespace nimkit::detail::laws

// The features of features.cpp, as source in each language that a law is written in.
#pragma once

#include "nimkit/symbolic/expression.hpp"

namespace nimkit::detail::laws::functions {

using symbolic::Function;

inline Wide times_dividing(std::span<const Wide> n_and_base) {
  Wide times = 0;
  for (Wide n = n_and_base[0]; n > 0 && n % n_and_base[1] == 0; n /= n_and_base[1]) ++times;
  return times;
}

inline constexpr Function multiplicity{"multiplicity",
                                       R"(local function multiplicity(n, base)
  local times = 0
  while n > 0 and n % base == 0 do n, times = n // base, times + 1 end
  return times
end
)",
                                       R"(def multiplicity(n, base):
    times = 0
    while n > 0 and n % base == 0:
        n, times = n // base, times + 1
    return times
)",
                                       R"(Int multiplicity(Int n, Int base) {
  Int times = 0;
  for (; n > 0 && n % base == 0; n /= base) ++times;
  return times;
}
)",
                                       times_dividing,
                                       "the exponent of {1} in {0}"};

inline constexpr Function lowest_place{"lowest_place", R"(local function lowest_place(n, base, digit)
  local place = 0
  while n > 0 and n % base ~= digit do n, place = n // base, place + 1 end
  return n % base == digit and place or -1
end
)",
                                       R"(def lowest_place(n, base, digit):
    place = 0
    while n > 0 and n % base != digit:
        n, place = n // base, place + 1
    return place if n % base == digit else -1
)",
                                       R"(Int lowest_place(Int n, Int base, Int digit) {
  Int place = 0;
  for (; n > 0 && n % base != digit; n /= base) ++place;
  return n % base == digit ? place : -1;
}
)"};

inline constexpr Function digit_sum{
    "digit_sum", R"(local function digit_sum(n, base)
  local sum = 0
  while n > 0 do n, sum = n // base, sum + n % base end
  return sum
end
)",
    R"(def digit_sum(n, base):
    return n % base + digit_sum(n // base, base) if n > 0 else 0
)",
    R"(Int digit_sum(Int n, Int base) { return n > 0 ? n % base + digit_sum(n / base, base) : 0; }
)"};

inline constexpr Function prime_factors{"prime_factors", R"(-- Each prime counts at most `most` times.
local function prime_factors(n, most)
  local count, p = 0, 2
  while p * p <= n do
    local times = 0
    while n % p == 0 do n, times = n // p, times + 1 end
    if times > 0 then count = count + math.min(times, most) end
    p = p + 1
  end
  return n > 1 and count + 1 or count
end
)",
                                        R"(def prime_factors(n, most):
    """Each prime counts at most `most` times."""
    count, p = 0, 2
    while p * p <= n:
        times = 0
        while n % p == 0:
            n, times = n // p, times + 1
        count, p = count + min(times, most), p + 1
    return count + 1 if n > 1 else count
)",
                                        R"(// Each prime counts at most `most` times.
Int prime_factors(long long n, int most) {
  Int count = 0;
  for (long long p = 2; p <= n / p; ++p) {
    for (int times = 0; n % p == 0; n /= p) count += ++times <= most;
  }
  return n > 1 ? count + 1 : count;
}
)"};

// These keep no table of primes. They count the primes up to p by Legendre's sieve on the quotients floor(p /
// i), which takes about p^(3/4) steps.
inline constexpr Function least_prime_rank{"least_prime_rank", R"(local function least_prime_rank(n)
  local p = 2
  while p * p <= n and n % p ~= 0 do p = p + 1 end
  if n % p ~= 0 then p = n end
  local quotients, count = {p}, {[p] = p - 1}
  while quotients[#quotients] > 1 do
    local q = p // (p // quotients[#quotients] + 1)
    quotients[#quotients + 1], count[q] = q, q - 1
  end
  for d = 2, math.sqrt(p) // 1 do
    for _, q in ipairs(count[d] > count[d - 1] and quotients or {}) do
      if q < d * d then break end
      count[q] = count[q] - count[q // d] + count[d - 1]
    end
  end
  return count[p]
end
)",
                                           R"(def least_prime_rank(n):
    p = 2
    while p * p <= n and n % p != 0:
        p += 1
    p = p if n % p == 0 else n
    count, q = {}, p
    while q > 0:
        count[q], q = q - 1, p // (p // q + 1)
    for d in range(2, int(p**0.5) + 1):
        for q in count if count[d] > count[d - 1] else ():
            if q < d * d:
                break
            count[q] -= count[q // d] - count[d - 1]
    return count[p]
)",
                                           R"(Int least_prime_rank(long long n) {
  long long p = 2;
  while (p <= n / p && n % p != 0) ++p;
  if (n % p != 0) p = n;
  std::map<long long, long long, std::greater<>> count;
  for (long long q = p; q > 0; q = p / (p / q + 1)) count[q] = q - 1;
  for (long long d = 2; d <= p / d; ++d) {
    if (count[d] == count[d - 1]) continue;
    for (auto at = count.begin(); at->first >= d * d; ++at) at->second -= count[at->first / d] - count[d - 1];
  }
  return count[p];
}
)"};

}  // namespace nimkit::detail::laws::functions

// Tests a claim on every position in a range.
#pragma once

#include <functional>

#include "nimkit/study/heap_space.hpp"

namespace nimkit {

/// A position as a claim sees it. Values are worked out only if the claim asks for them.
class Sample {
 public:
  using Lookup = std::function<const Value&(ValuationKind)>;

  /// For the framework.
  Sample(std::span<const Heap> heaps, ValuationKind kind, const Lookup& lookup)
      : heaps_(heaps), kind_(kind), lookup_(lookup) {}

  [[nodiscard]] std::span<const Heap> heaps() const { return heaps_; }
  /// Both throw LimitError where the answer is unknown.
  [[nodiscard]] const Value& value() const { return lookup_(kind_); }
  [[nodiscard]] Outcome outcome() const { return lookup_(ValuationKind::outcome).outcome().value(); }

 private:
  std::span<const Heap> heaps_;
  ValuationKind kind_;
  const Lookup& lookup_;
};

using Claim = std::function<bool(const Sample&)>;

struct Verdict {
  /// The heaps of the first position on which the claim fails: least sum, then lexicographic.
  std::optional<std::vector<Heap>> counterexample{};
  /// How many positions passed.
  std::uint64_t passed = 0;

  [[nodiscard]] bool holds() const { return !counterexample; }
};

namespace detail {

Verdict check_claim(const HeapSpace& space, const Claim& claim, ValuationKind kind);

/// The heaps' names, as in a formula. None if there are so many that `n` would name one of several heaps.
std::vector<std::string> names_in_claims(const HeapSpace& space);

}  // namespace detail

/// The rules' positions are heaps, pairs or lists. A sample's value is the one that decides the compound.
template <class Rules>
Verdict check(Rules rules, const Claim& claim, const Range& range, const Options& options = {}) {
  const detail::SpaceOfRules<Rules> of(std::move(rules), range, options);
  return detail::check_claim(of.space, claim, of.space.valuation());
}

}  // namespace nimkit

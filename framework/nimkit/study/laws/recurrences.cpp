// Laws in which each residue class is linear, or repeats an earlier term: g(a*k + r) = g(b*k + s) + d. An
// example is g(2k) = k with g(2k + 1) = g(k).
#include <algorithm>

#include "nimkit/rules/ranges.hpp"
#include "nimkit/study/laws/law_family.hpp"

namespace nimkit::detail::laws {
namespace {

/// The clause for the heaps `step * k + rest` whose size plus exceptions is least. Returns nothing if every
/// clause has more than `spare` exceptions. The chosen clause's exceptions are subtracted from `spare`.
std::optional<Clause> best_clause(const Evidence& seen, Heap step, Heap rest, Heap& spare) {
  Heap last_k = (seen.last - rest) / step;
  while (last_k > 0 && seen.at(step * last_k + rest) == gap_term) --last_k;
  std::optional<Clause> best;
  Heap best_misses = std::min(spare, last_k / 3);
  Heap best_cost = largest_heap;
  const auto consider = [&](const Clause& clause) {
    const Heap allowed = best ? std::min(best_misses, best_cost - clause.size() - 1) : best_misses;
    Heap misses = 0;
    Heap k = 0;
    for (; k <= last_k && misses <= allowed; ++k) {
      const Heap n = step * k + rest;
      if (seen.at(n) == gap_term) continue;
      misses += clause.at(k, std::span(seen.terms).first(static_cast<std::size_t>(n))) == seen.at(n) ? 0 : 1;
    }
    seen.meter().spend(k);
    if (misses > allowed) return;
    best = clause;
    best_misses = misses;
    best_cost = clause.size() + misses;
  };
  consider({line_of_class(seen, step, rest)});
  // Keep b below the step: with b equal to the step, this class would only copy another class's clause.
  for (Heap b = 1; b < step; ++b) {
    for (Heap i = 0; i <= 4 * step; ++i) {
      const Line place{b, i % 2 == 1 ? i / 2 + 1 : -i / 2};
      if (place.at(last_k) < 0 || place.at(last_k) > seen.last) continue;
      consider({place, true});
      const Term added = seen.at(step * last_k + rest) - seen.at(place.at(last_k));
      if (added != 0 && !seen.of_outcomes() && seen.kind != ValuationKind::foreclosed)
        consider({place, true, added});
    }
  }
  spare -= best_misses;
  return best;
}

void propose_recurrences(const Evidence& seen, const Propose& propose) {
  constexpr Heap longest_step = 16;
  for (Heap step = 2; step <= std::min(longest_step, (seen.last + 1) / 4); ++step) {
    std::vector<Clause> clauses;
    Heap spare = seen.most_exceptions();
    for (Heap rest = 0; rest < step && std::ssize(clauses) == rest; ++rest) {
      if (const auto clause = best_clause(seen, step, rest, spare)) clauses.push_back(*clause);
    }
    if (std::ssize(clauses) < step) continue;
    // If no clause refers back, the family of residues already proposes this law.
    if (none_of(clauses, [](const Clause& clause) { return clause.refers_back; })) continue;
    propose(law_of_clauses(seen, clauses));
  }
}

}  // namespace

LawFamily recurrence_family() { return {"recurrence", is_sequence, propose_recurrences}; }

}  // namespace nimkit::detail::laws

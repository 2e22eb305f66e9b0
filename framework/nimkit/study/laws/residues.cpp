// Laws that are linear on each residue class modulo some period. Periodic sequences, with or without a
// saltus, are special cases.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "nimkit/study/laws/law_family.hpp"
#include "nimkit/text/layout.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail::laws {
namespace {

bool fits_class(const Evidence& seen, Heap period, Heap n) {
  return seen.at(n) == gap_term || line_of_class(seen, period, n % period).at(n / period) == seen.at(n);
}

/// Whether each residue class lies on a line, apart from a few exceptions. Exceptions gather among small
/// heaps, so going upwards rejects most periods within a few dozen terms.
bool fits_classes(const Evidence& seen, Heap period) {
  Heap spare = seen.most_exceptions();
  Heap n = seen.first;
  for (; n <= seen.last && spare >= 0; ++n) spare -= fits_class(seen, period, n) ? 0 : 1;
  seen.meter().spend(4 * (n - seen.first));
  return spare >= 0;
}

/// The width L if every `terms[r]` is floor(r / L), as in 0, 0, 1, 1, 2, 2. Otherwise 0.
Heap stair_width(std::span<const Term> terms) {
  const Heap width = std::find(terms.begin(), terms.end(), 1) - terms.begin();
  for (Heap r = 0; r < std::ssize(terms); ++r) {
    if (width == 0 || terms[static_cast<std::size_t>(r)] != r / width) return 0;
  }
  return width;
}

/// The indices at which `wanted` occurs, as runs: "0", "2..5".
std::vector<std::string> runs_of(std::span<const Term> terms, Term wanted) {
  std::vector<std::string> runs;
  for (auto run = terms.begin(); (run = std::find(run, terms.end(), wanted)) != terms.end();) {
    const auto end = std::find_if(run, terms.end(), [wanted](Term term) { return term != wanted; });
    runs.push_back(end - run == 1 ? std::to_string(run - terms.begin())
                                  : fmt::format("{}..{}", run - terms.begin(), end - terms.begin() - 1));
    run = end;
  }
  return runs;
}

/// floor((n mod period) / width) + saltus * floor(n / period), without the parts that do nothing.
Expression stairs(Heap period, Heap width, Term saltus) {
  std::vector<Expression> parts;
  const Expression rest = heap_by(Op::remainder, period);
  const Expression turns = heap_by(Op::divide, period);
  if (width < period) parts.push_back(width == 1 ? rest : Expression{Op::divide, {rest, number(width)}});
  if (saltus != 0) parts.push_back(saltus == 1 ? turns : Expression{Op::multiply, {number(saltus), turns}});
  return chained(Op::add, parts);
}

void word_outcomes(const Evidence& seen, std::span<const Term> terms, Candidate& law) {
  Expression losses{Op::among, {heap_by(Op::remainder, std::ssize(terms))}};
  for (Heap rest = 0; rest < std::ssize(terms); ++rest) {
    if (terms[rest] == loss_term) losses.operands.push_back(number(rest));
  }
  constexpr std::size_t most_in_condition = 12;
  const bool has_draws = std::count(terms.begin(), terms.end(), static_cast<Term>(Outcome::draw)) > 0;
  if (!has_draws && losses.operands.size() > 1 && losses.operands.size() <= 1 + most_in_condition)
    law.program = seen.outcome_by(losses);
  std::vector<std::string> clauses;
  law.size = 1;
  for (const Outcome outcome : {Outcome::loss, Outcome::draw}) {
    const std::vector<std::string> runs = runs_of(terms, static_cast<Term>(outcome));
    law.size += std::ssize(runs);
    if (runs.empty()) continue;
    clauses.push_back(fmt::format("{} exactly when n mod {} is {}", name(outcome), terms.size(),
                                  abridged(runs, ", ", most_listed)));
  }
  law.text = joined(clauses, "; ");
}

/// Rewrites a law whose classes all have the same slope, which makes it a period with that slope as its
/// saltus. `terms` is the first period.
void word_period(const Evidence& seen, const std::vector<Term>& terms, Term saltus, Candidate& law) {
  const Heap period = std::ssize(terms);
  const Line rise{saltus, 0};
  const std::string text_rise = saltus == 0 ? "" : " + " + rise.text(fmt::format("floor(n / {})", period));

  if (const Heap width = seen.of_outcomes() ? 0 : stair_width(terms); width != 0) {
    law = law_of_formula(seen, (width == 1 ? 1 : 2) + (saltus == 0 ? 0 : 1), stairs(period, width, saltus));
    return;
  }
  law.size = period + (saltus == 0 ? 0 : 1);
  // With a saltus and only a few classes, a formula for each class reads better than a table.
  constexpr Heap most_classes_written_out = 6;
  if (saltus != 0 && period <= most_classes_written_out) return;
  std::vector<std::string> texts;
  for (const Term term : terms) texts.push_back(saltus == 0 ? seen.text(term) : std::to_string(term));
  law.text = fmt::format("g(n) = t[n mod {}]{}, where t = {}", period, text_rise,
                         abridged(texts, ", ", most_listed));
  law.program = item_of(seen, terms, heap_by(Op::remainder, period));
  if (saltus != 0) {
    // With a saltus the table holds plain numbers, of which some may be negative.
    std::transform(terms.begin(), terms.end(), law.program.operands.begin() + 1, number);
    law.program = {Op::add, {law.program, rise.program(heap_by(Op::divide, period))}};
  }
  if (seen.of_outcomes()) word_outcomes(seen, terms, law);
}

/// Starts from a formula for each class, and puts the law more briefly if the classes have one slope.
Candidate law_of_period(const Evidence& seen, Heap period) {
  std::vector<Clause> clauses;
  for (Heap rest = 0; rest < period; ++rest) clauses.push_back({line_of_class(seen, period, rest)});
  Candidate law = law_of_clauses(seen, clauses);
  law.size = 2 * period;
  const Line first = clauses.front().line;
  std::vector<Term> terms;
  for (const Clause& clause : clauses) {
    if (clause.line.slope != first.slope) return law;
    terms.push_back(clause.line.intercept);
  }
  if (period == 1 ||
      (first.slope == 0 && std::count(terms.begin(), terms.end(), first.intercept) == period)) {
    law.size = period;
    law.text = (seen.of_outcomes() ? "every heap is " : "g(n) = ") + text_of(seen, first, "n");
    law.program = program_of(seen, first, symbolic::named(0));
  } else {
    word_period(seen, terms, first.slope, law);
  }
  return law;
}

/// Marks the multiples of a period that would give the same law again. A multiple is still worth trying if it
/// is the distance between two exceptions, which might then form a class of their own.
void rule_out_multiples(const Evidence& seen, Heap period, std::vector<bool>& is_repeat) {
  std::vector<Heap> exceptions;
  std::set<Heap> distances;
  for (Heap n = seen.first; n <= seen.last; ++n) {
    if (fits_class(seen, period, n)) continue;
    for (const Heap earlier : exceptions) distances.insert(n - earlier);
    exceptions.push_back(n);
  }
  for (Heap multiple = period; multiple <= seen.last; multiple += period) {
    if (!distances.contains(multiple)) is_repeat[static_cast<std::size_t>(multiple)] = true;
  }
}

void propose_residue_laws(const Evidence& seen, const Propose& propose) {
  std::vector<bool> is_repeat(static_cast<std::size_t>(seen.last) + 1);
  // Two terms of a class fix its line, so it takes a third to be evidence for a slope. If only two whole
  // periods are visible, they must be equal.
  const Heap length = std::ssize(seen.terms) - seen.first;
  for (Heap period = 1; 2 * period <= length; ++period) {
    if (is_repeat[static_cast<std::size_t>(period)] || !fits_classes(seen, period)) continue;
    if (3 * period > length &&
        !std::equal(seen.terms.end() - 2 * period, seen.terms.end() - period, seen.terms.end() - period))
      continue;
    // Go on even if this law passes: if it has exceptions, a multiple of the period may give a simpler law.
    propose(law_of_period(seen, period));
    rule_out_multiples(seen, period, is_repeat);
  }
}

}  // namespace

LawFamily residue_family() { return {"residues", is_sequence, propose_residue_laws}; }

}  // namespace nimkit::detail::laws

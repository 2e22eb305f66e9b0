// The interface between the families of laws and the trial that judges them. A family looks at the Evidence,
// a table of values, and proposes Candidates.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "nimkit/budget/metered.hpp"
#include "nimkit/rules/heap.hpp"
#include "nimkit/symbolic/expression.hpp"
#include "nimkit/theory/value.hpp"

namespace nimkit::detail::laws {

using symbolic::Expression;
using symbolic::Function;
using symbolic::number;
using symbolic::Op;

/// One entry of the table, as a number. An outcome is stored as the number of its enumerator.
using Term = std::int64_t;
inline constexpr Term undefined_term = -1;
/// Stands for heaps that are no position of the range. A law may say anything about them.
inline constexpr Term gap_term = -2;
inline constexpr Term win_term = static_cast<Term>(Outcome::win);
inline constexpr Term loss_term = static_cast<Term>(Outcome::loss);
/// What a law predicts where it has no answer. It equals no true term, so that position becomes an exception.
inline constexpr Term no_term = std::numeric_limits<Term>::min();

/// The values of all positions whose heaps are at most `last`, in lexicographic order. Gaps at the end are
/// left off.
struct Evidence {
  ValuationKind kind;
  /// What a law's text calls the heaps.
  std::vector<std::string> names;
  bool is_list;
  /// Positions with a smaller heap than this are gaps.
  Heap first;
  Heap last;
  MeteredVector<Term> terms;
  std::size_t heaps = names.size();
  /// How many terms are not gaps.
  Heap positions = 0;

  [[nodiscard]] bool of_outcomes() const { return kind == ValuationKind::outcome; }
  [[nodiscard]] bool is_sequence() const { return heaps == 1 && !is_list; }
  [[nodiscard]] Meter& meter() const { return terms.get_allocator().meter(); }
  [[nodiscard]] Term at(Heap index) const {
    return index < std::ssize(terms) ? terms[static_cast<std::size_t>(index)] : gap_term;
  }

  [[nodiscard]] Heap index_of(std::span<const Heap> position) const;
  /// Positions are added in order, and those that are skipped become gaps.
  void add(std::span<const Heap> position, Term term);

  /// How many of these positions a law may get wrong. Outcomes are easier to match by chance than numbers
  /// are, so a law for outcomes is allowed fewer exceptions.
  [[nodiscard]] Heap most_exceptions() const;
  /// Calls `visit(heaps, term)` in order for all but the gaps, for as long as it returns true. Returns
  /// whether it always did.
  bool all_of(const std::function<bool(std::span<const Heap>, Term)>& visit) const;

  /// For people: `3`, `P`, `undefined`.
  [[nodiscard]] std::string text(Term term) const;
  /// The same for a program.
  [[nodiscard]] Expression result(Term term) const;
  /// The program that gives the outcome `holds` where the condition holds, and the opposite elsewhere.
  [[nodiscard]] Expression outcome_by(const Expression& condition, Term holds = loss_term) const;
};

/// Predicts a position's term. `earlier` holds the true terms of all earlier positions, for recurrences.
using Predict = std::function<Term(std::span<const Heap> heaps, std::span<const Term> earlier)>;

/// A longer list is abridged in a law's text.
inline constexpr std::size_t most_listed = 100;

struct Candidate {
  /// The law's complexity: about how many numbers it takes to state. Smaller laws are preferred.
  Heap size;
  Predict predict;
  std::string text{};
  /// From this the law is written in each language; see symbolic/program.hpp.
  Expression program{};
};

/// The law whose prediction, text and program all come from one tree. A condition says where the outcome is
/// `holds`.
Candidate law_of_formula(const Evidence& seen, Heap size, const symbolic::Expression& formula,
                         Term holds = loss_term);

/// Submits a candidate to the trial. Returns whether it passed as the family's best so far, in which case the
/// family may stop proposing.
using Propose = std::function<bool(const Candidate&)>;

/// A family sees only the first part of the table. The trial finds a candidate's exceptions in that part, and
/// tests the candidate on the rest.
struct LawFamily {
  std::string_view name;
  bool (*suits)(const Evidence& table);
  void (*propose_laws)(const Evidence& seen, const Propose& propose);
  /// A slow family is left out once another has found a small law.
  bool is_slow = false;
};

inline bool is_sequence(const Evidence& table) { return table.is_sequence(); }
inline bool is_of_lists(const Evidence& table) { return !table.is_sequence(); }

LawFamily residue_family();
LawFamily recurrence_family();
LawFamily feature_family();
LawFamily list_family();
LawFamily beatty_family();
LawFamily sparse_family();
LawFamily formula_family();

/// slope * x + intercept.
struct Line {
  Term slope;
  Term intercept;

  /// Returns `no_term` on overflow.
  [[nodiscard]] Term at(Heap x) const {
    Term term = 0;
    return __builtin_mul_overflow(slope, x, &term) || __builtin_add_overflow(term, intercept, &term) ? no_term
                                                                                                     : term;
  }
  /// "4k - 1". If the variable's name is longer than one letter, "4 * k - 1".
  [[nodiscard]] std::string text(std::string_view x) const;
  [[nodiscard]] Expression program(const Expression& x) const;
};

/// The line, as a function of k, through the last two positions of the residue class `step * k + rest`. It is
/// constant if the terms are outcomes or undefined.
Line line_of_class(const Evidence& seen, Heap step, Heap rest);
std::string text_of(const Evidence& seen, const Line& line, std::string_view x);
Expression program_of(const Evidence& seen, const Line& line, const Expression& x);

/// The formula for one residue class, as a function of k: `line(k)`, or if it refers back,
/// `g(line(k)) + added`.
struct Clause {
  Line line;
  bool refers_back = false;
  Term added = 0;

  [[nodiscard]] Term at(Heap k, std::span<const Term> earlier) const {
    const Term place = line.at(k);
    if (!refers_back) return place;
    if (place < 0 || place >= std::ssize(earlier) || earlier[static_cast<std::size_t>(place)] == gap_term)
      return no_term;
    return Line{1, added}.at(earlier[static_cast<std::size_t>(place)]);
  }

  [[nodiscard]] Heap size() const { return 1 + (line.slope == 0 ? 0 : 1) + (added == 0 ? 0 : 1); }
};

/// The law with `clauses[r]` as its formula for the heaps `clauses.size() * k + r`.
Candidate law_of_clauses(const Evidence& seen, const std::vector<Clause>& clauses);

/// The program that gives `terms[index]`.
Expression item_of(const Evidence& seen, std::span<const Term> terms, const Expression& index);

/// `op` is a division or a remainder.
inline Expression heap_by(Op op, Heap divisor) { return {op, {symbolic::named(0), number(divisor)}}; }

}  // namespace nimkit::detail::laws

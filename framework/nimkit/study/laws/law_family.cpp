// Helpers that all families of laws share, for walking the evidence and for writing terms as text and as
// programs.
#include "nimkit/study/laws/law_family.hpp"

#include <fmt/format.h>
#include <boost/container/small_vector.hpp>

#include <algorithm>

#include "nimkit/symbolic/print.hpp"
#include "nimkit/symbolic/program.hpp"
#include "nimkit/text/layout.hpp"

namespace nimkit::detail::laws {

namespace {

/// The program that gives `programs[r]` for the remainders r from `first` up to `end`. Long lists are halved,
/// as every language limits how deep a program may nest.
Expression by_remainder(const std::vector<Expression>& programs, Heap first, Heap end) {
  constexpr Heap longest_chain = 16;
  if (end - first == 1) return programs[static_cast<std::size_t>(first)];
  const Expression rest = heap_by(Op::remainder, std::ssize(programs));
  const bool is_short = end - first <= longest_chain;
  const Heap middle = is_short ? first + 1 : (first + end) / 2;
  return choice(
      is_short ? Expression{Op::equal, {rest, number(first)}} : Expression{Op::less, {rest, number(middle)}},
      by_remainder(programs, first, middle), by_remainder(programs, middle, end));
}

}  // namespace

Heap Evidence::index_of(std::span<const Heap> position) const {
  Heap index = 0;
  for (const Heap heap : position) index = index * (last + 1) + heap;
  return index;
}

void Evidence::add(std::span<const Heap> position, Term term) {
  terms.resize(static_cast<std::size_t>(index_of(position)), gap_term);
  terms.push_back(term);
  ++positions;
}

Heap Evidence::most_exceptions() const { return std::min<Heap>(of_outcomes() ? 8 : 24, (positions + 1) / 4); }

bool Evidence::all_of(const std::function<bool(std::span<const Heap>, Term)>& visit) const {
  std::vector<Heap> position(heaps);
  for (const Term term : terms) {
    meter().spend(1);
    if (term != gap_term && !visit(position, term)) return false;
    for (std::size_t i = heaps; i-- > 0 && ++position[i] > last;) position[i] = 0;
  }
  return true;
}

std::string Evidence::text(Term term) const {
  if (of_outcomes() && term != undefined_term) return std::string(name(static_cast<Outcome>(term)));
  return term == undefined_term ? "undefined" : std::to_string(term);
}

Expression Evidence::result(Term term) const {
  using symbolic::Mark;
  if (term == undefined_term) return marked(Mark::undefined, heaps);
  if (!of_outcomes()) return number(term);
  return marked(term == loss_term ? Mark::loss : term == win_term ? Mark::win : Mark::draw, heaps);
}

Expression Evidence::outcome_by(const Expression& condition, Term holds) const {
  return symbolic::program_of(holds == loss_term ? condition : Expression{Op::negation, {condition}}, heaps);
}

Candidate law_of_formula(const Evidence& seen, Heap size, const Expression& formula, Term holds) {
  const Term fails = holds == loss_term ? win_term : loss_term;
  const auto predict = [=](std::span<const Heap> heaps, std::span<const Term> /*earlier*/) {
    const Wide value = value_at(formula, heaps);
    if (formula.is_condition()) return value != 0 ? holds : fails;
    return value >= 0 && value <= largest_heap ? static_cast<Term>(value) : no_term;
  };
  const std::string prose = print(formula, seen.names, symbolic::Dialect::prose);
  if (!formula.is_condition())
    return {size, predict, fmt::format("g({}) = {}", fmt::join(seen.names, ","), prose), formula};
  return {size, predict, fmt::format("{} exactly when {}", seen.text(holds), prose),
          seen.outcome_by(formula, holds)};
}

std::string Line::text(std::string_view x) const {
  if (slope == 0) return std::to_string(intercept);
  std::string product(x);
  if (slope != 1) product = fmt::format("{}{}{}", slope, x.size() > 1 ? " * " : "", x);
  if (intercept == 0) return product;
  return fmt::format("{} {} {}", product, intercept < 0 ? '-' : '+', std::abs(intercept));
}

Expression Line::program(const Expression& x) const {
  if (slope == 0) return number(intercept);
  return shifted(slope == 1 ? x : Expression{Op::multiply, {number(slope), x}}, intercept);
}

Line line_of_class(const Evidence& seen, Heap step, Heap rest) {
  const auto last_up_to = [&](Heap k) {
    while (k >= 0 && seen.at(step * k + rest) == gap_term) --k;
    return k;
  };
  const Heap k = last_up_to((seen.last - rest) / step);
  if (k < 0) return {0, undefined_term};
  const Term term = seen.at(step * k + rest);
  const Heap earlier = last_up_to(k - 1);
  const Term before = earlier < 0 ? term : seen.at(step * earlier + rest);
  if (seen.of_outcomes() || term == undefined_term || before == undefined_term) return {0, term};
  const Term slope = (term - before) / (k - earlier);
  const Term intercept = Line{-slope, term}.at(k);
  return intercept == no_term ? Line{0, term} : Line{slope, intercept};
}

std::string text_of(const Evidence& seen, const Line& line, std::string_view x) {
  return line.slope == 0 ? seen.text(line.intercept) : line.text(x);
}

Expression program_of(const Evidence& seen, const Line& line, const Expression& x) {
  return line.slope == 0 ? seen.result(line.intercept) : line.program(x);
}

Candidate law_of_clauses(const Evidence& seen, const std::vector<Clause>& clauses) {
  const Heap step = std::ssize(clauses);
  const auto predict = [clauses, step](std::span<const Heap> n, std::span<const Term> earlier) {
    return clauses[static_cast<std::size_t>(n[0] % step)].at(n[0] / step, earlier);
  };
  Candidate law{0, predict};
  std::vector<Expression> programs;
  const char symbol = seen.of_outcomes() ? 'o' : 'g';
  std::vector<std::string> equations;
  for (const Clause& clause : clauses) {
    const Heap rest = std::ssize(equations);
    std::string text = text_of(seen, clause.line, "k");
    Expression& program = programs.emplace_back(program_of(seen, clause.line, heap_by(Op::divide, step)));
    if (clause.refers_back) {
      const Line sum{1, clause.added};
      text = sum.text(fmt::format("{}({})", symbol, text));
      program = sum.program(called(symbolic::law_itself, {program}));
    }
    equations.push_back(fmt::format("{}({}) = {}", symbol, Line{step, rest}.text("k"), text));

    law.size += clause.size();
  }
  law.text = abridged(equations, "; ", most_listed);
  law.program = by_remainder(programs, 0, step);
  return law;
}

Expression item_of(const Evidence& seen, std::span<const Term> terms, const Expression& index) {
  Expression item{Op::item, {index}};
  for (const Term term : terms) item.operands.push_back(seen.result(term));
  return item;
}

}  // namespace nimkit::detail::laws

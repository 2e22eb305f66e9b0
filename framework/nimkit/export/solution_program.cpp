// Finds the best basis for a program: a proved period, a law proved from the rule, a table or a guess.
#include "nimkit/export/solution_program.hpp"

#include <fmt/format.h>

#include <cmath>
#include "nimkit/engines/sequences/heap_sequence.hpp"
#include "nimkit/engines/sequences/source.hpp"
#include "nimkit/prove/check/levine.hpp"
#include "nimkit/prove/search/search.hpp"
#include "nimkit/prove/wording/find_formula.hpp"
#include "nimkit/prove/wording/say_simply.hpp"
#include "nimkit/solver/choose.hpp"
#include "nimkit/solver/period.hpp"
#include "nimkit/study/guessed_law.hpp"
#include "nimkit/study/space_solver.hpp"
#include "nimkit/symbolic/program.hpp"

namespace nimkit::detail {
namespace {

using symbolic::Expression;
using symbolic::Mark;
using symbolic::number;
using symbolic::Op;
using Basis = SolutionProgram::Basis;
using Gives = SolutionProgram::Gives;

/// A longer table is no program to paste.
constexpr Heap most_entries = 1 << 20;

Expression outcome_mark(Outcome outcome, std::size_t heaps) {
  return marked(outcome == Outcome::loss  ? Mark::loss
                : outcome == Outcome::win ? Mark::win
                                          : Mark::draw,
                heaps);
}

/// The term for heap n, from the entries up to the end of the first period.
Expression periodic_term(const Pattern& pattern, const std::function<Expression(Heap)>& entry) {
  const auto [period, preperiod, saltus] = pattern;
  const Expression n = symbolic::named(0);
  const Expression settled = shifted(n, -preperiod);
  const Expression index = symbolic::shifted({Op::remainder, {settled, number(period)}}, preperiod);
  const Expression is_early{Op::less, {n, number(preperiod)}};
  Expression table{Op::item, {preperiod == 0 ? index : choice(is_early, n, index)}};
  for (Heap heap = 0; heap < preperiod + period; ++heap) table.operands.push_back(entry(heap));
  if (saltus == 0) return table;
  const Expression periods{Op::divide,
                           {preperiod == 0 ? n : Expression{Op::max, {settled, number(0)}}, number(period)}};
  return {Op::add, {std::move(table), {Op::multiply, {number(saltus), periods}}}};
}

std::string pattern_text(const Pattern& pattern) {
  return fmt::format("a proof, for all heaps: period {}{}, from heap {} on", pattern.period,
                     pattern.saltus == 0 ? "" : fmt::format(" with saltus {}", pattern.saltus),
                     pattern.preperiod);
}

class ProgramFinder {
 public:
  ProgramFinder(const HeapSpace& space, const ExportRequest& request)
      : space_(space),
        request_(request),
        meter_(space.meter()),
        compound_(space.convention().compound),
        arena_(*space.game().table_entry(std::vector<Heap>(space.width())).ref().arena) {
    const bool has_codes = has_valuation(space.convention(), space.game().engine());
    if (request.of.value_or(ValuationKind::outcome) == ValuationKind::outcome) {
      if (has_codes && !request.of) wanted_.push_back(Gives::code);
      wanted_.push_back(Gives::outcome);
    } else if (has_codes && request.of == space.valuation()) {
      wanted_.push_back(Gives::code);
    } else {
      throw refusal(fmt::format("{} values do not decide this compound", name(*request.of)),
                    {{Fix::leave_out, "of"}});
    }
  }

  /// Whether a table was asked for, and is short enough.
  [[nodiscard]] bool may_use_table() const {
    return request_.to && std::pow(static_cast<double>(*request_.to) + 1, space_.heaps()) <= most_entries;
  }

  /// A search that found nothing has met a limit. With no search to make, the request is at fault.
  [[noreturn]] void give_up() const {
    std::string message = request_.may_guess ? "no law was proved or guessed" : "no law was proved";
    if (request_.to) message += fmt::format(", and a program's table has at most {} entries", most_entries);
    Remedies remedies{request_.to ? Remedy{Fix::lower, "to"}
                                  : Remedy{Fix::give, "to", "N for a table up to heap N"}};
    if (!request_.may_guess) remedies.push_back({Fix::give, "guess", "for a conjecture"});
    if (has_searched_ || request_.may_guess) throw reworded(LimitError(Limit::work, ""), message, remedies);
    throw refusal(message, remedies);
  }

  [[nodiscard]] std::optional<SolutionProgram> by_proof() {
    if (space_.game().engine() != Engine::automatic || space_.convention().custom_rule) return std::nullopt;
    for (const Gives gives : wanted_) {
      if (auto program = by_period(gives)) return program;
      if (auto program = by_theorem(gives)) return program;
    }
    return std::nullopt;
  }

  [[nodiscard]] SolutionProgram by_table() const {
    const Heap to = request_.to.value();
    const HeapSpace table = space_.over({0, to, space_.heaps()});
    for (const Gives gives : wanted_) {
      if (std::optional<Expression> term = table_term(table, gives))
        return {Basis::table,
                fmt::format("the answers for all heaps up to {}, and refuses larger ones", to),
                std::move(*term),
                gives,
                false,
                {Op::all},
                to};
    }
    throw refusal("this game has cycles or no known end, and some of its values are not numbers",
                  {{Fix::leave_out, "of"}});
  }

  [[nodiscard]] std::optional<SolutionProgram> by_guess() const {
    // The other valuations have codes that no law gives.
    const ValuationKind kind = space_.valuation();
    const bool has_numbers = kind != ValuationKind::outcome && kind != ValuationKind::foreclosed;
    for (const Gives gives : wanted_) {
      if (gives == Gives::code && !has_numbers) continue;
      const std::optional<GuessedLaw> guessed =
          guess_law_of(space_, gives == Gives::code ? kind : ValuationKind::outcome);
      if (guessed)
        return SolutionProgram{
            Basis::guess, guessed->assumed.description, *guessed->law.program, gives, false, legal()};
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] Expression legal() const {
    const std::string rule = space_.game().rule_text();
    return rule.empty() ? Expression{Op::all} : symbolic::read_rule(rule).legal;
  }

  [[nodiscard]] std::optional<SolutionProgram> by_period(Gives gives) {
    HeapSequence* const sequence =
        gives == Gives::code ? HeapSequence::of(arena_, compound_)
                             : sequence_for_period(arena_, ValuationKind::outcome, space_.convention());
    if (sequence == nullptr) return std::nullopt;
    const auto* const set = std::get_if<Subtraction>(&sequence->structure());
    if (set != nullptr && set->largest_amount.value_or(most_entries) >= most_entries) return std::nullopt;
    has_searched_ = true;
    // A table that can stand in shortens this search as much as it does the search for a law.
    const std::int64_t share = may_use_table() ? effort::law_search / effort::brief_law_search : 1;
    sequence->advance(most_entries, meter_.scaled(effort::period_by_sequence / share));
    if (!sequence->proved()) return std::nullopt;
    const AnyValuation valuation(sequence->compound());
    const auto code = [&](Heap heap) {
      return gives == Gives::code ? sequence->code(heap)
                                  : static_cast<Code>(valuation.outcome(sequence->code(heap)));
    };
    const Pattern pattern = simplest_pattern(code, *sequence->proved());
    const auto entry = [&](Heap heap) {
      return gives == Gives::code ? number(code(heap)) : outcome_mark(static_cast<Outcome>(code(heap)), 1);
    };
    return SolutionProgram{Basis::proof, pattern_text(pattern), periodic_term(pattern, entry), gives};
  }

  [[nodiscard]] std::optional<SolutionProgram> by_theorem(Gives gives) {
    using namespace proving;
    // The sequence engine has had its chance with two-way splits, and automata would do no better.
    const bool is_octal = arena_.structure() != nullptr && most_parts(*arena_.structure()) == 2;
    if (space_.game().rule_text().empty() || is_octal) return std::nullopt;
    Rule rule = symbolic::read_rule(space_.game().rule_text());
    rule.compound = compound_;
    if (rule.heaps.size() != space_.width() ||
        (compound_ != Compound() && (gives == Gives::code || rule.splits())))
      return std::nullopt;
    // Many games have a simple law for who wins and none for their values, so those get only a brief look.
    const bool is_brief = may_use_table() || (gives != wanted_.back() && !rule.splits());
    has_searched_ = true;
    const Subject subject = gives == Gives::code ? Subject::grundy : Subject::outcome;
    Search search = begin_search(rule, subject, meter_);
    find_law(search, Aim::simplest_law,
             meter_.scaled(is_brief ? effort::brief_law_search : effort::law_search), meter_);
    if (!search.is_proved) return std::nullopt;
    Theorem& theorem = search.theorem;
    const std::optional<ProvedPattern> repeats = say_simply(theorem, subject, meter_);
    require_checked(theorem, meter_);
    SolutionProgram program = from_theorem(theorem, subject, repeats);
    program.legal = rule.legal;
    return program;
  }

  [[nodiscard]] SolutionProgram from_theorem(const proving::Theorem& theorem, proving::Subject subject,
                                             const std::optional<proving::ProvedPattern>& repeats) const {
    const std::string basis = "a proof, for all heaps: ";
    const Gives gives = subject == proving::Subject::grundy ? Gives::code : Gives::outcome;
    const std::string by_levine = basis + "Levine's theorem, whose hypothesis automata have checked";
    if (theorem.formula)
      return {Basis::proof,
              theorem.law ? basis + "automata have checked the formula against the rule" : by_levine,
              program_of(*theorem.formula, space_.width()), gives};
    if (repeats) {
      const auto entry = [&](Heap heap) { return number(repeats->cells[static_cast<std::size_t>(heap)]); };
      return {Basis::proof, pattern_text(repeats->pattern), periodic_term(repeats->pattern, entry), gives};
    }
    if (theorem.law) {
      return {Basis::proof,
              basis + "an automaton that reads their digits in " + theorem.numeration.name() +
                  " was checked against the rule",
              law_of_subject(theorem, subject), gives};
    }
    const proving::RuleAutomata game(theorem.rule, {theorem.numeration, meter_});
    const proving::Automaton most = most_taken(game).value();
    const std::optional<Expression> formula = find_formula(most, theorem.rule, game, std::nullopt);
    // One component that stays in one piece has the same winner in every compound of normal play.
    return {Basis::proof, by_levine, formula ? ComponentFunction(*formula) : most, gives, true};
  }

  /// Nothing if the game's cycles leave some position without a code.
  [[nodiscard]] std::optional<Expression> table_term(const HeapSpace& table, Gives gives) const {
    const BoxShape shape(std::vector(table.width(), table.to()));
    std::vector<Heap> strides(table.width(), 1);
    for (std::size_t i = strides.size() - 1; i-- > 0;) strides[i] = strides[i + 1] * (table.to() + 1);
    Expression term{Op::item, std::vector(1 + shape.size(), marked(Mark::undefined, table.width()))};
    term.operands[0] = symbolic::weighted_sum(strides);

    const bool by_evaluator = gives == Gives::code && table.valuation() != ValuationKind::grundy;
    const auto enter = [&](std::span<const Heap> heaps, const Value& value) {
      Expression& entry = term.operands[1 + shape.index_of(heaps)];
      if (value.is_unknown()) throw_unknown_value(heaps);
      if (by_evaluator) {
        entry =
            number(choose_evaluator(arena_, compound_).code_of(table.game().table_entry(heaps).ref().node));
      } else if (gives == Gives::outcome) {
        entry = outcome_mark(value.outcome().value(), table.width());
      } else {
        entry = number(value.number() ? *value.number() : throw CycleError());
      }
      return true;
    };
    const ValuationKind kind =
        gives == Gives::code && !by_evaluator ? ValuationKind::grundy : ValuationKind::outcome;
    return succeeds_as_finite([&] { SpaceSolver(table, kind).solve_ahead().for_each(enter); })
               ? std::optional(std::move(term))
               : std::nullopt;
  }

  const HeapSpace& space_;
  const ExportRequest& request_;
  Meter& meter_;
  Compound compound_;
  Arena& arena_;
  /// The best first.
  std::vector<Gives> wanted_;
  bool has_searched_ = false;
};

}  // namespace

SolutionProgram solution_program(const HeapSpace& space, const ExportRequest& request) {
  if (!space.is_one_component())
    throw refusal("a program takes any number of these heaps", {{Fix::leave_out, "heaps"}});
  if (space.heaps() > most_heaps_in_law)
    throw refusal(fmt::format("a program's components have at most {} heaps", most_heaps_in_law),
                  {{Fix::blame, "heaps"}});
  ProgramFinder finder(space, request);
  std::optional<SolutionProgram> program = finder.by_proof();
  const auto by_table = [&] { program = finder.by_table(); };
  if (!program && request.may_guess) {
    if (finder.may_use_table()) space.meter().limit_that_stops(patience_before_guess(space.game()), by_table);
    if (!program) program = finder.by_guess();
  }
  if (!program && finder.may_use_table()) by_table();
  if (!program) finder.give_up();
  if (const Shape& shape = space.game().shape(); !space.is_list() && shape.spelling != Spelling::heap)
    space.meter().warn(
        fmt::format("the program takes a {} only as one number, as 'table' does, and so does not cover every "
                    "position of this game",
                    shape.noun));
  return std::move(*program);
}

}  // namespace nimkit::detail

#include "nimkit/prove/search/search.hpp"

#include <fmt/format.h>

#include "nimkit/prove/check/induction.hpp"
#include "nimkit/prove/check/levine.hpp"
#include "nimkit/prove/search/learn.hpp"
#include "nimkit/prove/search/measures.hpp"
#include "nimkit/prove/search/turns.hpp"

namespace nimkit::detail::proving {

bool finishes_within(std::int64_t allowance, Meter& meter, const std::function<void()>& work) {
  const std::optional<Limit> limit = meter.limit_that_stops(allowance, work);
  if (limit == Limit::memory) meter.fall_short(Limit::memory);
  return !limit;
}

Search begin_search(const Rule& rule, Subject wanted, Meter& meter) {
  Search search{{rule, rule.splits() ? Subject::grundy : wanted}};
  Theorem& theorem = search.theorem;
  // One component that stays in one piece plays alike in all the compounds. Grundy values belong to normal
  // play.
  theorem.rule.compound = {.play = wanted == Subject::grundy ? Play::normal : rule.compound.play};
  if (rule.splits() && wanted == Subject::outcome && !(rule.compound == Compound()))
    throw InputError(
        "a rule that splits can be proved only in normal play, with moves in one part until the last has "
        "ended");

  const std::vector<Numeration> numerations = numerations_for(rule);
  if (numerations.empty()) {
    search.obstacle = fmt::format(
        "No numeration suits this rule. Its powers must all be powers of one base up to {}, and "
        "a split needs base 2.",
        largest_base);
    return search;
  }
  theorem.numeration = numerations.front();
  std::optional<std::vector<Expression>> measures;
  try {
    if (!meter.attempt(meter.scaled(effort::law_search), [&] {
          const RuleAutomata game(theorem.rule, {theorem.numeration, meter});
          measures = find_measures(rule, game);
          if (measures && !shows_that_play_ends(game, *measures)) measures.reset();
          if (!measures) search.obstacle = why_play_may_not_end(rule, game);
        }))
      throw LimitError(Limit::work, "their automata grew too large");
  } catch (const LimitError& error) {
    if (error.limit() == Limit::time) throw;
    search.obstacle = fmt::format("The moves could not be analysed: {}.", error.what());
    return search;
  }

  theorem.measures = measures.value_or(std::vector<Expression>());
  return search;
}

void find_law(Search& search, Aim aim, std::int64_t allowance, Meter& meter) {
  if (search.obstacle) return;
  Theorem& theorem = search.theorem;
  bool meets_levine = false;
  if (theorem.rule.heaps.size() == 1)
    finishes_within(meter.scaled(effort::law_search) / 4, meter, [&] {
      meets_levine = most_taken({theorem.rule, {theorem.numeration, meter}}).has_value();
    });
  if (!meets_levine || aim == Aim::simplest_law)
    search_automata(search, meets_levine ? meter.scaled(effort::brief_law_search) : allowance, meter);
  if (!theorem.law && !meets_levine) return;

  if (!theorem.law) theorem.subject = Subject::grundy;
  require_checked(theorem, meter);
  search.is_proved = true;
  search.obstacle.reset();
}

bool proves_pattern(const Rule& rule, Subject subject, std::span<const Cell> cells, const Pattern& pattern,
                    Meter& meter) {
  if (rule.splits() && subject != Subject::grundy) return false;
  Search search = begin_search(rule, subject, meter);
  Theorem& theorem = search.theorem;
  bool holds = false;
  if (!search.obstacle) {
    finishes_within(meter.scaled(effort::check_of_period), meter, [&] {
      const RuleAutomata game(theorem.rule, {theorem.numeration, meter});
      theorem.law = periodic_law(cells, pattern, subject, game.math);
      // A law of outcomes does not tell a win from an illegal heap, but the pattern does.
      std::vector<Cell> is_illegal;
      for (const Cell cell : cells) is_illegal.push_back(cell == SolvedBox::illegal ? 1 : 0);
      const Automaton legal =
          periodic_law(is_illegal, {pattern.period, pattern.preperiod, 0}, Subject::outcome, game.math);
      holds = legal == game.legal && !fault_in(theorem, meter);
    });
  }
  return holds;
}

}  // namespace nimkit::detail::proving

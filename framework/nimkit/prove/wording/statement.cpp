#include "nimkit/prove/wording/statement.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "nimkit/prove/check/induction.hpp"
#include "nimkit/prove/wording/columns.hpp"
#include "nimkit/symbolic/print.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail::proving {
namespace {

using Sentences = std::vector<std::string>;

std::string in_prose(const Expression& expression, const Theorem& theorem) {
  return print(expression, theorem.rule.heaps, symbolic::Dialect::prose);
}

std::string formula_in_words(const Expression& formula, const Theorem& theorem) {
  if (!formula.is_condition()) return "the Grundy value is " + in_prose(formula, theorem) + ".";
  if (formula.operands.empty())
    return formula.op == Op::all ? "the player to move always loses." : "the player to move always wins.";
  return "the player to move loses exactly when " + in_prose(formula, theorem) + ".";
}

std::string listed(std::span<const Cell> cells, Subject subject) {
  constexpr std::size_t most_listed = 200;
  Sentences words;
  for (const Cell cell : cells.first(std::min(cells.size(), most_listed)))
    words.push_back(cell < 0                     ? "-"
                    : subject == Subject::grundy ? std::to_string(cell)
                    : cell == 0                  ? "P"
                                                 : "N");
  return joined(words, " ") + (cells.size() > most_listed ? " ..." : ".");
}

Sentences pattern_in_words(const ProvedPattern& repeats, Subject subject) {
  const auto [period, preperiod, saltus] = repeats.pattern;
  const std::span<const Cell> cells = repeats.cells;
  Sentences sentences{fmt::format("the {} have period {}{}, from heap {} on.",
                                  subject == Subject::grundy ? "Grundy values" : "outcomes", period,
                                  saltus == 0 ? "" : fmt::format(" with saltus {}", saltus), preperiod)};
  if (preperiod > 0)
    sentences.push_back("Before that, from heap 0: " +
                        listed(cells.first(static_cast<std::size_t>(preperiod)), subject));
  sentences.push_back("The first period: " + listed(cells.last(static_cast<std::size_t>(period)), subject));
  return sentences;
}

Sentences levine_in_words(const Theorem& theorem, Subject subject) {
  const std::string& n = theorem.rule.heaps[0];
  return {fmt::format(
              fmt::runtime(subject == Subject::grundy ? "the Grundy value is g({}), as follows."
                                                      : "the player to move loses exactly when g({}) = 0."),
              n),
          fmt::format("Let f({0}) be the most that may be taken from {0}. Then g({0}) = f({0}) if {0} = 0 or "
                      "f({0}) > f({0} - 1), "
                      "and otherwise g({0}) = g({0} - f({0}) - 1).",
                      n),
          "That is Levine's theorem. Automata have checked its hypothesis: any amount from 1 to f may be "
          "taken, and f rises by 0 or 1 at each step."};
}

/// A line for each state, such as "  1 accepts: [00] to 0, [10] to 2".
Sentences transitions_in_words(const ColumnAutomaton& automaton) {
  std::vector<Sentences> ways(automaton.accepts.size());
  for (const auto& [ends, columns] : automaton.edges)
    ways[ends.first].push_back(fmt::format("[{}] to {}", joined(columns, "] ["), ends.second));
  Sentences lines{
      "It starts in state 0. Any column that is not listed leads to one more state, which rejects for good:"};
  for (std::size_t state = 0; state < ways.size(); ++state)
    lines.push_back(fmt::format("  {}{} {}", state, automaton.accepts[state] ? " accepts:" : ":        ",
                                joined(ways[state], ", ")));
  return lines;
}

Sentences automaton_in_words(const Automaton& law, const Theorem& theorem, Subject subject) {
  Sentences rows = theorem.rule.heaps;
  if (subject == Subject::grundy) rows.emplace_back("value");
  const std::string digits =
      fmt::format("the digits of ({}) in {}", joined(rows, ", "), theorem.numeration.name());
  const std::string lead = subject == Subject::grundy ? "the Grundy value is the one for which "
                                                      : "the player to move loses exactly when ";
  const std::size_t states = count_column_states(law);
  Sentences sentences{
      fmt::format("{}an automaton of {} accepts {}.", lead, counted(states, "state"), digits)};

  constexpr std::size_t most_states_in_words = 12;
  constexpr std::size_t most_columns_in_words = 64;
  if (states > most_states_in_words) return sentences;
  const ColumnAutomaton automaton(law);
  std::size_t columns = 0;
  for (const auto& edge : automaton.edges) columns += edge.second.size();
  if (columns == 0 || columns > most_columns_in_words) return sentences;

  sentences.emplace_back(rows.size() == 1
                             ? "The most significant digit comes first, and there may be leading zeros."
                             : "Write the numbers one below the other, with leading zeros. Each [..] is a "
                               "column, from the top down.");
  if (automaton.accepts == std::vector{true} && rows.size() > 1) {
    sentences[0] = fmt::format("{}every column of {} is one of [{}].", lead, digits,
                               joined(automaton.edges.begin()->second, "], ["));
  } else if (const std::optional<std::string> regex = regular_expression(automaton)) {
    sentences[0] = fmt::format("{}{} match {}", lead, digits, *regex);
  } else {
    for (std::string& line : transitions_in_words(automaton)) sentences.push_back(std::move(line));
  }
  return sentences;
}

std::string why_play_ends(const Theorem& theorem) {
  Sentences measures;
  for (const Expression& measure : theorem.measures) measures.push_back(in_prose(measure, theorem));
  if (measures.empty()) return "No position has a move.";
  return fmt::format("Play ends, as every move lowers {}{}.", joined(measures, ", or keeps that and lowers "),
                     theorem.rule.splits() ? " in each part" : "");
}

bool has_no_legal_position(const Theorem& theorem) {
  return theorem.law && theorem.law->is_empty() &&
         RuleAutomata(theorem.rule, Arithmetic(*theorem.law)).legal.is_empty();
}

}  // namespace

std::vector<std::string> sentences_of(const Theorem& theorem, Subject asked,
                                      const std::optional<ProvedPattern>& repeats) {
  if (has_no_legal_position(theorem))
    return {"Proved: no position is legal, as the rule's 'where' forbids them all."};
  Sentences sentences = theorem.formula ? Sentences{formula_in_words(*theorem.formula, theorem)}
                        : repeats       ? pattern_in_words(*repeats, asked)
                        : theorem.law   ? automaton_in_words(law_of_subject(theorem, asked), theorem, asked)
                                        : levine_in_words(theorem, asked);
  sentences[0] = fmt::format(
      "Proved for all {}: {}{}", theorem.rule.legal.operands.empty() ? "heaps" : "legal positions",
      theorem.rule.compound.play == Play::misere ? "in misère play, " : "", sentences[0]);
  if (theorem.formula && !theorem.law)
    sentences.emplace_back(
        "That follows from Levine's theorem. Automata have checked its hypothesis: just the amounts from 1 "
        "up to a fixed limit may be taken.");
  sentences.push_back(why_play_ends(theorem));
  if (theorem.law) {
    sentences.push_back(fmt::format(
        "The law{} is an automaton of {} in {}, which was checked against the rule for every size.",
        asked == theorem.subject ? "" : " of the Grundy values",
        counted(count_column_states(*theorem.law), "state"), theorem.numeration.name()));
  }
  return sentences;
}

}  // namespace nimkit::detail::proving

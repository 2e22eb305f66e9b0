#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

#include "nimkit/cli/texts.hpp"
#include "nimkit/teaching/reasoning/option_values.hpp"
#include "nimkit/text/layout.hpp"

namespace nimkit::cli {
namespace {

constexpr std::size_t components_shown = 40;

void print_verdict(const SolveAnswer& answer, Output& output) {
  constexpr std::array verdicts{"The player to move wins (N)", "The player to move loses (P)",
                                "Best play never ends: a draw (D)",
                                "The outcome is unknown: it depends on positions that are out of reach"};
  constexpr std::array styles{Style::good, Style::bad, Style::bold, Style::bold};
  const auto index = static_cast<std::size_t>(answer.outcome);
  std::string length;
  if (answer.turns)
    length = *answer.turns == 0 ? ": play is already over" : " in " + counted(*answer.turns, "turn");
  output.line(output.styled(styles[index], verdicts[index]) + length + ".");
}

std::string moves_heading(const SolveAnswer& answer) {
  const std::size_t listed = answer.winning_moves.size();
  if (!answer.winning_move_count && listed == 0 && answer.assumes)
    return "No winning move was found among the first options; the others were not tried.";
  if (!answer.winning_move_count)
    return listed == 0 ? "No winning move is known." : "Winning moves (there may be more):";
  const std::string& count = *answer.winning_move_count;
  constexpr std::size_t digits_shown = 60;
  const std::string moves =
      count.size() <= digits_shown
          ? fmt::format("{} winning move{}", count, count == "1" ? "" : "s")
          : fmt::format("About {}.{}e{} winning moves (--print count gives them exactly)", count[0],
                        count.substr(1, 3), count.size() - 1);
  if (listed == 0) return moves + ".";
  if (count == std::to_string(listed)) return moves + ":";
  return fmt::format("{}; the first {} (--limit lists more):", moves, listed);
}

void print_moves(const SolveAnswer& answer, Output& output) {
  if (answer.outcome == Outcome::win && answer.turns != 0) {
    output.line(moves_heading(answer));
    for (const auto& move : answer.winning_moves) output.line("  " + printable(move.text));
  }
  const bool is_only_move = answer.winning_move_count == "1" && !answer.winning_moves.empty();
  if (!answer.best_move || is_only_move) return;
  if (answer.outcome == Outcome::draw) {
    output.line("To keep the draw:");
  } else if (answer.turns) {
    output.line(answer.outcome == Outcome::win ? "Fastest win:" : "Longest defence:");
  } else if (answer.valuation == ValuationKind::suspense) {
    output.line(answer.outcome == Outcome::win ? "Slowest win:" : "Shortest defence:");
  } else {
    return;
  }
  output.line("  " + printable(answer.best_move->text));
}

std::vector<std::string> values_table(const SolveAnswer& answer) {
  constexpr std::array joins{"XOR", "together", "XOR", "least", "greatest"};
  const auto kind = static_cast<std::size_t>(answer.valuation);
  const auto& games = answer.position.games();
  const bool mixed = answer.position.mixes_games();

  std::vector<std::vector<std::string>> rows{{std::string(mixed ? "component" : games.front()->shape().noun),
                                              "position", value_heading(answer.valuation)}};
  for (std::size_t i = 0; i < std::min(games.size(), components_shown); ++i) {
    const std::string position = (mixed ? games[i]->name() + " " : "") + answer.position.word(i);
    rows.push_back({std::to_string(i + 1), printable(position), answer.component_values[i].text()});
  }
  if (games.size() > components_shown) rows.push_back({"..."});
  if (games.size() > 1) rows.push_back({"", joins[kind], answer.value.text()});
  return aligned(rows);
}

void print_misere_facts(const MisereFacts& facts, Output& output) {
  if (!facts.genus) return;
  output.line(fmt::format("Genus:    {}, so misère value {}{}{}", facts.genus->text(),
                          facts.genus->misere_value(),
                          !facts.is_tame   ? ""
                          : *facts.is_tame ? "; tame"
                                           : "; wild",
                          facts.form ? "; canonical form " + *facts.form : ""));
}

/// A word such as a file's name does not show how it was understood.
void print_sketches(const Situation& position, Output& output) {
  constexpr std::size_t width = 80;
  for (std::size_t i = 0; i < std::min(position.size(), components_shown); ++i) {
    const std::vector<std::string> lines =
        wrapped(printable(position.game(i).sketch(position.component(i))), width);
    if (lines.empty() || lines.front().empty()) continue;
    output.line(fmt::format("  {} {}: {}{}", position.game(i).shape().noun, i + 1, lines.front(),
                            lines.size() > 1 ? " ..." : ""));
  }
}

/// Says what was left unknown for want of effort, and what to raise to get it.
void print_limits(const SolveAnswer& answer, Output& output) {
  std::map<std::string, std::vector<std::string>> fields_by_remedy;
  for (const auto& [field, limit] : answer.unknown_because)
    fields_by_remedy[remedy_for(limit, as_flag)].push_back(
        boost::replace_all_copy(boost::replace_all_copy(field, "_", " "), "misere", "misère"));
  for (const auto& [remedy, fields] : fields_by_remedy) {
    const std::string text = fmt::format("Out of reach: {}; {}.", joined(fields, ", "), remedy);
    answer.wanted == Wanted::everything ? output.line(output.styled(Style::dim, text))
                                        : output.tell_person(text);
  }
}

void print_position(const SolveAnswer& answer, Output& output) {
  std::vector<std::string> words = answer.position.words();
  if (answer.position.size() > components_shown) {
    words.resize(components_shown);
    words.push_back(fmt::format("... ({} components)", answer.position.size()));
  }
  output.line();
  output.line("Position: " + printable(joined(words, " ")));
  print_sketches(answer.position, output);
  output.line("Compound: " + describe(answer.position.convention()));

  if (answer.misere) print_misere_facts(*answer.misere, output);
  const auto& values = answer.component_values;
  if (all_of(values, [](const Value& value) { return value.is_unknown(); })) return;
  const std::vector<std::string> lines = values_table(answer);
  output.line("  " + output.styled(Style::dim, lines.front()));
  for (std::size_t i = 1; i < lines.size(); ++i) output.line("  " + lines[i]);
}

}  // namespace

void print_answer(const SolveAnswer& answer, Output& output) {
  // A genus that is printed alone is always known. Its limits concern facts that only JSON shows.
  if (answer.wanted != Wanted::everything && answer.wanted != Wanted::genus) print_limits(answer, output);
  switch (answer.wanted) {
    case Wanted::outcome: return output.line(name(answer.outcome));
    case Wanted::value: return output.line(answer.value.text());
    case Wanted::count: return output.line(answer.winning_move_count.value_or("unknown"));
    case Wanted::genus: return output.line(answer.misere.value().genus.value().text());
    case Wanted::everything: break;
  }
  print_verdict(answer, output);
  print_moves(answer, output);
  print_limits(answer, output);
  print_position(answer, output);
}

}  // namespace nimkit::cli

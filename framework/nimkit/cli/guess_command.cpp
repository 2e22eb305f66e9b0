#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include "nimkit/cli/flags.hpp"
#include "nimkit/text/layout.hpp"

namespace nimkit::cli {
namespace {

void print_laws(const HeapSpace& space, const Guess& guess, Output& output) {
  if (guess.laws.empty()) {
    output.line(output.styled(Style::bold, "No law found") +
                fmt::format(" for the heaps up to {}.", guess.tested_to));
    if (guess.of != ValuationKind::outcome)
      output.line("Wins and losses alone may have one: try --of outcome.");
    if (space.heaps() == 1) output.line("'nimkit period' finds periods that start late.");
    return;
  }
  constexpr std::size_t width = 100;
  for (const Law& law : guess.laws) {
    const std::vector<std::string> lines = wrapped(law.text, width);
    output.line(output.styled(Style::bold, "Conjecture: ") + lines.front());
    for (std::size_t i = 1; i < lines.size(); ++i) output.line("            " + lines[i]);
    output.line();
    output.line(
        output.styled(Style::dim, "  " + boost::replace_all_copy(std::string(trim(law.lua)), "\n", "\n  ")));
    output.line();
  }
  output.line(fmt::format("Fitted to the heaps up to {} and tested up to {}, but not proved.",
                          guess.fitted_to, guess.tested_to));
  const std::optional<std::string>& formula = guess.laws.front().formula;
  const bool is_provable = guess.of == ValuationKind::outcome || guess.of == ValuationKind::grundy;
  if (formula && is_provable && space.is_one_component() && !space.filter() && space.from() == 0 &&
      !space.range().unordered && !space.game().rule_text().empty())
    output.line(fmt::format("'prove' settles it, given --{} '{}'.",
                            guess.of == ValuationKind::outcome ? "losing" : "value", *formula));
}

Exit run_guess(const Call& call) {
  const GuessAnswer answer = ask_guess(call);
  const auto& [space, guess] = answer;
  if (call.settings.has("json")) {
    write_json(answer, call.output.sink());
    return Exit::answered;
  }
  print_laws(space, guess, call.output);
  print_space(space, call.output);
  if (const std::optional<std::string> path = call.settings.text("output")) {
    call.output.line(guess.laws.empty() ? fmt::format("{} was not written.", printable(*path))
                                        : fmt::format("Wrote the first law to {}.", printable(*path)));
  }
  return Exit::answered;
}

}  // namespace

Command guess_command() {
  return {{"guess",
           "Propose the simplest laws that fit the table",
           "GAME --to N",
           with_space_flags({
               along_flag(),
               {"--of", "VALUATION", "As for table; outcome asks only who wins"},
               {"--output", "FILE", "Write the simplest law as Lua, for --assume or check --law"},
           }),
           {"GAME --to 1000", "GAME --heaps 3 --to 12 --of outcome --output law.lua"}},
          run_guess};
}

}  // namespace nimkit::cli

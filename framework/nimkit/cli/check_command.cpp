#include <fmt/format.h>

#include "nimkit/cli/flags.hpp"
#include "nimkit/teaching/reasoning/option_values.hpp"

namespace nimkit::cli {
namespace {

void print_check(const CheckAnswer& answer, Output& output) {
  if (answer.verdict.holds()) {
    output.line(output.styled(Style::good, "The claim holds") +
                fmt::format(" on {}.", counted(answer.verdict.passed, "position")));
    return print_space(answer.space, output);
  }
  output.line(output.styled(Style::bad, "The claim fails") +
              fmt::format(" at {}, the smallest counterexample.",
                          printable(joined(answer.position.value().component_words(), " "))));
  std::string facts = fmt::format("  Its outcome is {}", name(answer.outcome));
  if (answer.of != ValuationKind::outcome && !answer.value.is_unknown())
    facts += fmt::format(", and its {} is {}", value_heading(answer.of), answer.value.text());
  output.line(facts + ".");
  if (answer.winning_move) output.line("  A winning move is " + printable(answer.winning_move->text));
  print_space(answer.space, output);
}

Exit run_check(const Call& call) {
  const CheckAnswer answer = ask_check(call);
  call.report(answer, print_check);
  return answer.verdict.holds() ? Exit::answered : Exit::counterexample;
}

}  // namespace

Command check_command() {
  return {{"check",
           "Test a claim on every position in a range",
           "GAME --claim EXPR --to N",
           with_space_flags({
               {"--claim", "EXPR", "A Lua expression over the heaps' names or h[1]..h[K], value and outcome"},
               {"--law", "FILE", "Instead, claim that the file's law(n) gives each value"},
               along_flag(),
               {"--of", "VALUATION", "What value is, as for table"},
           }),
           {"GAME --claim 'value == n % 4' --to 1000",
            R"(GAME --heaps 2 --to 50 --claim '(outcome == "P") == (h[1] ~ h[2] == 0)')"}},
          run_check};
}

}  // namespace nimkit::cli

#include "nimkit/cli/command.hpp"

namespace nimkit::cli {
namespace {

void print_nimber(const NimberAnswer& answer, Output& output) { output.line(std::to_string(answer.value)); }

Exit run_nimber(const Call& call) {
  const std::string expression = joined(call.words(), " ");
  if (trim(expression).empty()) throw InputError("an expression is missing; put it in quotes, as in '24*17'");
  call.report(answer_nimber(expression), print_nimber);
  return Exit::answered;
}

}  // namespace

Command nimber_command() {
  return {{"nimber",
           "Work out nim sums, products, powers, inverses and square roots",
           "EXPRESSION",
           {},
           {"'24*17'", "'(3 + 5) / 7'", "'sqrt(8) * 2^-1'"}},
          run_nimber};
}

}  // namespace nimkit::cli

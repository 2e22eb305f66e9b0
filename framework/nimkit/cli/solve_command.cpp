#include <cstdio>
#include <utility>

#include "nimkit/cli/flags.hpp"
#include "nimkit/cli/texts.hpp"

namespace nimkit::cli {
namespace {

/// Text shows only the start of a move that touches very many components, so twenty would look alike.
std::size_t default_limit(const Situation& position, bool json) {
  constexpr std::size_t very_many = 1000;
  return !json && position.compound().move_in != MoveIn::one && position.size() > very_many
             ? 1
             : usual_most_moves;
}

Exit run_solve(const Call& call) {
  const Settings& settings = call.settings;
  settings.exclude("each", "checkpoint");
  const SolveChoice choice = solve_choice(call);
  const Wanted wanted = choice.wanted;

  bool first = true;
  std::optional<std::string> last_assumed;
  const auto print = [&](const SolveAnswer& answer, Output& output) {
    if (!std::exchange(first, false) && wanted == Wanted::everything) output.line();
    if (answer.assumes && wanted == Wanted::everything) output.line(conjecture_line(*answer.assumes));
    if (answer.assumes && wanted != Wanted::everything &&
        std::exchange(last_assumed, answer.assumes) != answer.assumes)
      print_to_stderr(conjecture_line(*answer.assumes));
    print_answer(answer, output);
    if (answer.is_by_proof && wanted == Wanted::everything) output.line(proof_line);
  };
  for_each_situation(call, [&](const Situation& position) {
    const std::size_t limit = choice.most_moves.value_or(default_limit(position, settings.has("json")));
    call.report(answer_solve(position, wanted, limit, choice.known), print);
    call.output.flush();
  });
  return Exit::answered;
}

}  // namespace

Command solve_command() {
  return {
      {"solve",
       "Say who wins a position, and how",
       "GAME POSITION... [+ GAME POSITION...]",
       with_position_flags({
           {"--each", "", "Take each line as a position of its own"},

           {"--print", "outcome|value|count|genus", "Print that alone, and work out no more than it needs"},
           {"--limit", "N|all", "How many winning moves to list (default: 20)"},
           checkpoint_flag(),
           assume_flag(),
           guess_flag(),
       }),
       {"GAME 3 4 5", "GAME 12 7 + OTHER 3,5 --ends first --misere",
        "GAME --positions heaps.txt --each --print outcome"}},
      run_solve};
}

}  // namespace nimkit::cli

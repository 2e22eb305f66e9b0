#include <fmt/format.h>

#include "nimkit/cli/flags.hpp"
#include "nimkit/text/layout.hpp"

namespace nimkit::cli {
namespace {

void print(const Verification& result, const std::string& game, Output& output) {
  if (const auto& found = result.disagreement) {
    output.line(output.styled(Style::bad, fmt::format("The check \"{}\" fails.", found->check)));
    output.line("Smallest disagreement: " + printable(joined(found->position, " ")));
    output.line("  " + printable(found->detail));
    return;
  }
  output.line(output.styled(Style::good, printable(game) + " agrees with brute force."));
  std::vector<std::vector<std::string>> rows;
  for (const auto& [name, cases] : result.checks) rows.push_back({name, counted(cases, "case")});
  for (const std::string& line : aligned(rows)) output.line("  " + line);
}

Exit run_verify(const Call& call) {
  const std::vector<Word> words = numbered_arguments(call.words());
  WordReader reader(words);

  Game& game = call.workspace.open(take_game(reader));
  VerifyOptions options;
  for (const Word& word : read_position_words(reader, game)) options.positions.push_back(word.text);
  if (const auto plus = reader.plus())
    throw plus->error("verify takes one game at a time; remove '+' and the rest");
  options.to = call.settings.heap("to").value_or(options.to);

  const Verification result = answer_verify(call.workspace, game.name(), options);
  call.report(result,
              [&](const Verification& answer, Output& output) { print(answer, game.name(), output); });
  return result.disagreement ? Exit::counterexample : Exit::answered;
}

}  // namespace

Command verify_command() {
  return {{"verify",
           "Hold a game's hooks and every engine against brute force",
           "GAME [POSITION...]",
           {{"--to", "N", "The largest heap to start from, when no position is given (default: 32)"}},
           {"GAME", "rules.lua 3,5,2"}},
          run_verify};
}

}  // namespace nimkit::cli

#include <fmt/format.h>

#include "nimkit/cli/command.hpp"
#include "nimkit/text/layout.hpp"

namespace nimkit::cli {
namespace {

void print_games(const std::vector<Listing>& games, Output& output) {
  for (const Listing& listing : games) {
    output.line(output.styled(Style::bold, fmt::format("{:<16}", listing.name)) + " " +
                output.styled(Style::dim, "solve " + listing.example));
    for (const std::string& line : wrapped(listing.rule, 76)) output.line("    " + line);
  }
}

Exit run_games(const Call& call) {
  if (!call.words().empty()) {
    throw InputError(fmt::format("games takes no words; remove {}", quote(call.words().front())));
  }
  call.report(answer_games(call.workspace), print_games);
  return Exit::answered;
}

}  // namespace

Command games_command() {
  return {{"games", "List the games, with their rules and an example", "", {}, {"--json"}}, run_games};
}

}  // namespace nimkit::cli

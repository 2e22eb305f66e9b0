#include "nimkit/cli/command_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <new>

#include "nimkit/budget/machine.hpp"
#include "nimkit/cli/flags.hpp"
#include "nimkit/cli/texts.hpp"
#include "nimkit/cli/watchdog.hpp"

namespace nimkit {
namespace cli {
namespace {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const auto make : command_makers) {
    Syntax& syntax = commands.emplace_back(make()).syntax;
    syntax.flags = with_general_flags(syntax.flags);
  }
  return commands;
}

void print_overview(const std::string& program, const std::vector<Command>& commands, Output& output) {
  output.line("Solves impartial games: who wins, and how.\n");
  output.line(fmt::format("Usage: {} COMMAND [ARGUMENTS]\n\nCommands:", program));
  for (const Command& command : commands) {
    output.line(fmt::format("  {:<10} {}", command.syntax.name, command.syntax.summary));
  }
  output.line(fmt::format(
      "\n'{0} COMMAND --help' describes a command, and '{0} --version' prints the version.", program));
}

/// Removes the command's name, which is the first argument unless flags come before it.
const Command& take_command(const std::vector<Command>& commands, std::vector<std::string>& arguments) {
  const auto last = arguments.front().starts_with('-') ? arguments.end() : arguments.begin() + 1;
  for (auto word = arguments.begin(); word != last; ++word) {
    for (const Command& command : commands) {
      if (command.syntax.name != lower(*word)) continue;
      arguments.erase(word);
      return command;
    }
  }
  std::vector<std::string> names;
  for (const Command& command : commands) names.push_back(command.syntax.name);
  throw InputError(fmt::format("there is no command {}{}", quote(arguments.front()),
                               suggestion(arguments.front(), names, "choose from " + joined(names, ", "))));
}

Exit run(const Command& command, const Arguments& arguments, const Registry& games, Output& output,
         Cluster* cluster) {
  Budget budget = budget_choice(arguments.settings);
  const Watchdog watchdog(budget.timeout);
  budget.cancel = &Watchdog::cancel_flag();
  budget.on_progress = [&output](const Progress& progress) {
    if (progress.elapsed < Seconds(1) || progress.positions == 0) return;
    output.show_progress(fmt::format("{}, {}, {:.0f} s",
                                     progress.stage.empty() ? fmt::format("{} positions", progress.positions)
                                                            : std::string(progress.stage),
                                     describe_bytes(static_cast<double>(progress.bytes)),
                                     progress.elapsed.count()));
  };
  budget.on_warning = [&output](const std::string& message) { output.warn(message); };
  if (cluster != nullptr && !budget.max_memory)
    budget.max_memory = default_max_memory() / cluster->processes_on_this_machine();
  Workspace workspace(games, engine_choice(arguments.settings), std::move(budget));
  const Exit exit = command.run({arguments, workspace, output, cluster});
  output.flush();  // Before the tables are freed, which can take a while.
  return exit;
}

Exit dispatch(const std::string& program, std::vector<std::string> arguments, const Registry& games,
              Output& output, Cluster* cluster) {
  const std::vector<Command> commands = all_commands();
  const auto end_of_flags = std::find(arguments.begin(), arguments.end(), "--");
  if (std::find(arguments.begin(), end_of_flags, "--version") != end_of_flags) {
    output.line("nimkit " NIMKIT_VERSION);
    return Exit::answered;
  }
  if (arguments.empty())
    throw InputError(fmt::format("a command is missing; '{} --help' lists them", program));
  std::replace(arguments.begin(), end_of_flags, std::string("-h"), std::string("--help"));
  if (arguments.front() == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  if (arguments == std::vector<std::string>{"--man"}) {
    std::vector<Syntax> syntaxes;
    for (const Command& command : commands) syntaxes.push_back(command.syntax);
    output.write(man_page(program, NIMKIT_VERSION, syntaxes));
    return Exit::answered;
  }
  if (arguments == std::vector<std::string>{"--help"}) {
    print_overview(program, commands, output);
    return Exit::answered;
  }
  if (games.names_game(arguments.front()) || has_arrow(arguments.front()))
    throw InputError(
        fmt::format("{} is a game; put a command such as 'solve' before it", quote(arguments.front())));
  const Command& command = take_command(commands, arguments);
  const Arguments parsed = parse_arguments(command.syntax, std::move(arguments));
  if (!parsed.settings.has("help")) return run(command, parsed, games, output, cluster);
  output.write(help_text(program, command.syntax));
  return Exit::answered;
}

}  // namespace
}  // namespace cli

int run_command_line(const Registry& games, int argc, const char* const* argv) {
  return detail::run_command_line(games, argc, argv, nullptr);
}

int detail::run_command_line(const Registry& games, int argc, const char* const* argv, Cluster* cluster) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);  // A file that grows too large is then an error of its own.
  const std::string path = argc > 0 ? argv[0] : "nimkit";
  const std::string program = path.substr(path.rfind('/') + 1);
  cli::Output output;
  try {
    const cli::Exit exit =
        cli::dispatch(program, {argv + std::min(argc, 1), argv + argc}, games, output, cluster);
    output.flush();
    return static_cast<int>(exit);
  } catch (...) {
    const cli::Failure failure = cli::current_failure();
    output.clear_progress();
    if (!failure.message.empty()) {
      std::fputs(fmt::format("{}: {}\n", program, detail::printable(failure.message)).c_str(), stderr);
    }
    return static_cast<int>(failure.exit);
  }
}

}  // namespace nimkit

// What each command declares, and what it is given when it runs.
#pragma once

#include <string_view>
#include <vector>

#include "nimkit/cli/arguments.hpp"
#include "nimkit/cli/output.hpp"
#include "nimkit/service/question.hpp"

namespace nimkit::cli {

enum class Exit { answered = 0, counterexample = 1, bad_input = 2, limit = 3, interrupted = 130 };

/// A question on the command line. Its members are in position_input.cpp.
class Call final : public Question {
 public:
  Call(const Arguments& arguments, Workspace& shared, Output& printed, Cluster* others)
      : Question(shared, arguments.settings), output(printed), cluster(others), words_(arguments.words) {}

  [[nodiscard]] Word game(std::string_view hint) const override;
  [[nodiscard]] Situation position() const override;
  [[nodiscard]] Game* game_without_position() const override;
  [[nodiscard]] std::vector<std::string> words() const override { return words_; }

  Output& output;
  /// Null unless other processes run the same command.
  Cluster* cluster;

  /// Prints the answer as JSON if that was asked for, and otherwise with `print`.
  template <class Answer>
  void report(const Answer& answer, const auto& print) const {
    settings.has("json") ? write_json(answer, output.sink()) : print(answer, output);
  }

 private:
  const std::vector<std::string>& words_;
};

struct Command {
  Syntax syntax;
  Exit (*run)(const Call& call);
};

/// Each command is made by a function of this type, in cli/NAME_command.cpp.
using CommandMaker = Command();
CommandMaker games_command, solve_command, judge_command, table_command, period_command, quotient_command,
    survey_command, list_command, guess_command, check_command, prove_command, count_command, export_command,
    nimber_command, verify_command, new_command, explain_command, play_command, draw_command,
    worksheet_command;
/// All of them, in the order of the help.
inline constexpr std::array command_makers{
    games_command,    solve_command,   judge_command,  table_command,  period_command,
    quotient_command, survey_command,  list_command,   guess_command,  check_command,
    prove_command,    count_command,   export_command, nimber_command, verify_command,
    new_command,      explain_command, play_command,   draw_command,   worksheet_command};

}  // namespace nimkit::cli

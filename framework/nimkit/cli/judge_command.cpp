#include <utility>

#include "nimkit/cli/flags.hpp"

namespace nimkit::cli {
namespace {

Exit run_judge(const Call& call) {
  std::vector<std::string> words = call.words();
  std::string path = "-";
  if (words.size() > 2)
    throw InputError("judge takes a game and one file; give the cases in the file or on standard input");
  if (words.size() == 2) {
    path = words.back();
    words.pop_back();
  }

  // A miscounted list shows only further on, so no answer is printed until all of the input has been read.
  std::vector<std::string> lines;
  const auto print = [](const std::vector<std::string>& answers, Output& output) {
    for (const std::string& line : answers) output.line(line);
  };
  try {
    answer_judge(call.workspace, only_game(words), path, lines);
  } catch (const LimitError&) {
    if (!lines.empty()) call.report(lines, print);
    call.output.flush();
    throw;
  }
  call.report(lines, print);
  return Exit::answered;
}

}  // namespace

Command judge_command() {
  return {{"judge",
           "Turn a contest's input into its output",
           "GAME [FILE]",
           {},
           {"GAME cases.txt", "GAME < cases.txt"}},
          run_judge};
}

}  // namespace nimkit::cli

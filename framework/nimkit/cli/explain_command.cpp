#include "nimkit/cli/flags.hpp"

namespace nimkit::cli {
namespace {

Exit run_explain(const Call& call) {
  const Settings& settings = call.settings;
  settings.exclude("json", "format");
  const DocumentFormat format = settings.get("format", read_document_format).value_or(plain_text);
  call.report(ask_explain(call),
              [&](const Explanation& answer, Output& output) { output.write(format(answer.document)); });
  return Exit::answered;
}

}  // namespace

Command explain_command() {
  return {{"explain",
           "Show the reasoning about a position, or why a move wins or loses",
           "GAME POSITION... [+ GAME POSITION...]",
           with_position_flags(
               {{"--move", "MOVE", "Explain this move instead; 2:3+7 turns component 2 into 3 and 7"},
                {"--method", "own|values|outcomes",
                 "Argue in the game's own theory if it has one (the default), by mex and the like, or by P "
                 "and N alone"},
                {"--part", "PARTS",
                 "Show only these of rules, method, components, outcome and advice, or the components with "
                 "these numbers"},
                {"--format", "text|markdown|html|latex", "(default: text)"},
                title_flag()}),
           {"GAME 12 19 27", "GAME 1 11 --move 2:10", "GAME 3 4 --part outcome --format latex"}},
          run_explain};
}

}  // namespace nimkit::cli

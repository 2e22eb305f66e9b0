#include "nimkit/cli/flags.hpp"

namespace nimkit::cli {
namespace {

Exit run_worksheet(const Call& call) {
  const Settings& settings = call.settings;
  settings.exclude("json", "format");
  const WorksheetAnswer answer = ask_worksheet(call);
  if (settings.has("json")) {
    write_json(answer.worksheet, call.output.sink());
  } else if (const std::optional<std::string> sheet = settings.text("output")) {
    call.output.report_files({{"file", *sheet}, {"key", answer.key_file.value()}}, false);
  } else {
    call.output.write(answer.format(answer.exercises));
  }
  return Exit::answered;
}

}  // namespace

Command worksheet_command() {
  return {{"worksheet",
           "Set exercises, half wins and half losses, with a separate key",
           "GAME [POSITION...]",
           with_position_flags({
               {"--output", "FILE", "Ending in .html, .md or .tex (default: standard output)"},
               {"--key", "FILE", "Where the key goes (default: beside --output, with -key in its name)"},
               {"--format", "markdown|html|latex", "For standard output (default: markdown)"},
               title_flag(),
               {"--count", "N", "How many exercises (default: 10)"},
               {"--seed", "N", "Which set of exercises (default: 1)"},
               {"--heaps", "K", "Without a position: how many components (default: 3 heaps, or 1 pair)"},
               {"--to", "N", "Without a position: the largest heap (default: 15)"},
           }),
           {"GAME --output sheet.html", "GAME 20 20 --count 6 --seed 2 --output sheet.md"}},
          run_worksheet};
}

}  // namespace nimkit::cli

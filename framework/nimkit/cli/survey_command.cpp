#include "nimkit/cli/flags.hpp"

namespace nimkit::cli {
namespace {

Exit run_survey_command(const Call& call) {
  if (ask_survey(call, call.cluster))
    call.output.report_files({{"file", call.settings.text("output").value()}}, call.settings.has("json"));
  return Exit::answered;
}

}  // namespace

Command survey_command() {
  return {{"survey",
           "Find the period of every game of a family, as CSV",
           "FAMILY --to N --output FILE",
           with_compound_flags({
               {"--to", "N", "How far to look in each game"},
               {"--output", "FILE", "Where the table goes"},
               {"--up-to", "M", "The largest number that a ? stands for (default for a digit: 7)"},
               {"--of", "VALUATION", "As for table"},
               {"--checkpoint", "FILE",
                "Where finished rows are kept (default: beside the output, until it is written)"},
           }),
           {"'GAME:0.??7' --to 10000 --output codes.csv",
            "'GAME:?,?,?' --up-to 20 --to 10000 --output sets.csv"}},
          run_survey_command};
}

}  // namespace nimkit::cli

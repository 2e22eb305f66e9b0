#include "nimkit/cli/flags.hpp"
#include "nimkit/cli/texts.hpp"

namespace nimkit::cli {
namespace {

Exit run_quotient(const Call& call) {
  const Settings& settings = call.settings;
  settings.exclude("json", "format");
  const DocumentFormat format = settings.get("format", read_document_format).value_or(plain_text);
  const QuotientAnswer answer = ask_quotient(call);
  call.report(answer, [&](const QuotientAnswer& /*same*/, Output& output) {
    output.write(format(quotient_document(answer, settings.text("title"))));
  });
  const std::optional<Limit> limit = answer.quotient.stopped_by;
  if (!limit) return Exit::answered;
  call.output.flush();
  print_to_stderr("nimkit: " + why_stopped(answer, as_flag));
  // Without an end to reach, using up the allowance of work is the usual way to stop.
  const bool has_end = answer.position || settings.has("to");
  return has_end || limit == Limit::time || limit == Limit::memory ? Exit::limit : Exit::answered;
}

}  // namespace

Command quotient_command() {
  return {{"quotient",
           "Find the misère quotient, which decides every misère sum",
           "GAME [POSITION...]",
           with_position_flags({
               {"--to", "N", "The last heap (default: until a period is proved, or a limit is met)"},
               {"--format", "text|markdown|html|latex", "(default: text)"},
               title_flag(),
           }),
           {"GAME", "GAME --to 30 --format latex"}},
          run_quotient};
}

}  // namespace nimkit::cli

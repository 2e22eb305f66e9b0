#include <algorithm>
#include <array>
#include <cstdio>

#include "nimkit/cli/flags.hpp"
#include "nimkit/cli/texts.hpp"
#include "nimkit/teaching/table_document.hpp"
#include "nimkit/text/layout.hpp"

namespace nimkit::cli {
namespace {

/// To add a format, write its function in table_text.cpp, and name it here and in `run_table`.
enum class Format { text, csv, json, bfile, latex };

void require_bfile_to_fit(const Call& call) {
  const Word game = call.game("give the last heap with --to");
  call.workspace.open(game);  // A wrong name should be the first thing that is said.
  const TableRequest request = table_choice(call.settings);
  if (table_space(call.workspace, game, request).is_list())
    call.settings.refuse("format", "a b-file has one value for each heap, not for each pair; use csv");
  if (request.of == ValuationKind::genus)
    call.settings.refuse("format", "a b-file holds numbers, not genera; use csv");
}

Exit run_table(const Call& call) {
  const Settings& settings = call.settings;
  const bool json = settings.has("json");
  const Format format = settings.choice<Format>("format", {"text", "csv", "json", "bfile", "latex"})
                            .value_or(json ? Format::json : Format::text);
  if (format != Format::json) settings.exclude("json", "format");
  if (format != Format::latex && settings.has("title")) throw InputError("--title is for --format latex");
  if (format == Format::bfile) require_bfile_to_fit(call);
  const Table table = ask_table(call);
  const std::string status =
      table.assumes ? conjecture_line(*table.assumes) : std::string(table.is_by_proof ? proof_line : "");
  if (!status.empty()) {
    if (format == Format::text) call.output.line(status);
    if (format == Format::bfile) call.output.line("# " + status);
    if (format == Format::csv) print_to_stderr(status);
  }
  switch (format) {
    case Format::text: print_table(table, call.output); break;
    case Format::csv: print_csv(table, call.output); break;
    case Format::json: write_json(table, call.output.sink()); break;
    case Format::bfile: print_bfile(table, call.output); break;
    case Format::latex: {
      Document document = table_document(table, settings.text("title"));
      if (table.assumes) document.paragraph(status);
      call.output.write(latex(document));
    }
  }
  return Exit::answered;
}

}  // namespace

Command table_command() {
  return {{"table",
           "Print a value for each heap, or each pair of heaps",
           "GAME --to N",
           with_compound_flags({
               {"--to", "N", "The last heap"},
               {"--from", "M", "The first heap (default: 0)"},
               {"--of", "VALUATION",
                "grundy, outcome, foreclosed, remoteness, suspense or genus (default: the compound's)"},
               {"--format", "text|csv|json|bfile|latex", "bfile is the OEIS form (default: text)"},
               title_flag(),
               along_flag(),
               checkpoint_flag(),
               assume_flag(),
               guess_flag(),
           }),
           {"GAME --to 100", "GAME --to 1e6 --of remoteness --format csv"}},
          run_table};
}

}  // namespace nimkit::cli

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "nimkit/cli/flags.hpp"
#include "nimkit/teaching/table_document.hpp"

namespace nimkit::cli {
namespace {

enum class ListFormat { text, csv, json, latex };

/// Standard output gets nothing but positions, so that `solve --each` can read it.
void print_list(const ListAnswer& answer, bool as_csv, Output& output) {
  const HeapSpace& space = answer.space;
  if (space.assumption()) print_to_stderr(conjecture_line(space.assumption()->description()));
  if (as_csv) output.line(joined(space.heap_names(), ","));
  const std::string_view separator = as_csv || space.is_list() ? "," : " ";
  bool has_any = false;
  const auto print = [&](std::span<const Heap> heaps) {
    has_any = true;
    output.line(fmt::format("{}", fmt::join(heaps, separator)));
  };
  const Grounds grounds = list_space(space, answer.value, {print, [&] { output.flush(); }});
  if (!has_any) output.tell_person("The range has no such position.");
  if (grounds == Grounds::proof) output.tell_person(proof_line);
  if (grounds == Grounds::sampled_law) print_to_stderr(sampled_law_line);
}

Exit run_list(const Call& call) {
  const Settings& settings = call.settings;
  const ListFormat format = settings.choice<ListFormat>("format", {"text", "csv", "json", "latex"})
                                .value_or(settings.has("json") ? ListFormat::json : ListFormat::text);
  if (format != ListFormat::json) settings.exclude("json", "format");
  if (format != ListFormat::latex && settings.has("title")) throw InputError("--title is for --format latex");
  const ListAnswer answer = ask_list(call);
  if (format == ListFormat::json) {
    write_json(answer, call.output.sink());
  } else if (format == ListFormat::latex) {
    auto [document, grounds] = list_document(answer.space, answer.value, settings.text("title"));
    if (answer.space.assumption())
      document.paragraph(conjecture_line(answer.space.assumption()->description()));
    if (grounds == Grounds::sampled_law) document.paragraph(std::string(sampled_law_line));
    call.output.write(latex(document));
  } else {
    print_list(answer, format == ListFormat::csv, call.output);
  }
  return Exit::answered;
}

}  // namespace

Command list_command() {
  return {{"list",
           "List the losing positions in a range",
           "GAME --to N",
           with_space_flags({
               {"--value", "V", "List those of this Grundy value instead"},
               along_flag(),
               assume_flag(),
               {"--format", "text|csv|json|latex", "text and csv have one position a line (default: text)"},
               title_flag(),
           }),
           {"GAME --to 100 --unordered", "GAME --heaps 3 --to 20 --value 1 --format csv"}},
          run_list};
}

}  // namespace nimkit::cli

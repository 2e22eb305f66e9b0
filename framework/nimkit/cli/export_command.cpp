#include <fmt/format.h>

#include "nimkit/cli/flags.hpp"
#include "nimkit/storage/output_file.hpp"

namespace nimkit::cli {
namespace {

symbolic::Dialect language_choice(const Arguments& arguments) {
  const auto index = arguments.choice<std::size_t>("--lang", {"cpp", "python"});
  if (!index) throw InputError("--lang is missing; give cpp or python");
  return index == 0 ? symbolic::Dialect::cpp : symbolic::Dialect::python;
}

void print_export(const ExportAnswer& answer, Output& output) {
  const SolutionProgram& program = answer.program;
  output.line(fmt::format("Wrote {} ({}).", printable(answer.file),
                          describe_bytes(static_cast<double>(answer.bytes))));
  output.line(fmt::format("status: {}, as it rests on {}", program.status(), printable(program.basis_text)));
  if (program.gives == SolutionProgram::Gives::outcome)
    output.line("It takes one component at a time, and refuses a sum.");
}

Exit run_export(const Call& call) {
  const Arguments& arguments = call.arguments;
  const Word game = only_game(arguments.words(), "the program reads its positions itself");
  if (call.workspace.open(game).shape().table_dimensions == 0)
    throw game.error("only a game whose positions are heaps, or lists of heaps, can be exported");
  const symbolic::Dialect language = language_choice(arguments);
  const std::optional<std::string> path = arguments.text("--output");
  if (!path) throw InputError("--output is missing; name the program's file, as in --output solution.cpp");
  require_free_output(*path, arguments.words());
  const HeapSpace space = open_space(call.workspace, game, {.heaps = arguments.get("--heaps", read_heap)},
                                     compound_choice(arguments), std::nullopt);
  const ExportRequest request{arguments.get("--to", read_heap), valuation_choice(arguments),
                              arguments.has("--guess")};
  call.report(answer_export(space, request, language, *path), print_export);
  return Exit::answered;
}

}  // namespace

Command export_command() {
  return {
      {"export",
       "Write a short program that says who wins",
       "GAME --lang cpp|python --output FILE",
       with_compound_flags({
           {"--lang", "cpp|python", "C++17 or Python 3, with no dependency"},
           {"--output", "FILE", "Where to write it"},
           {"--to", "N", "If no law is proved, use a table up to this heap"},
           {"--heaps", "K", "The length of a list position"},
           {"--of", "VALUATION", "grundy insists on values, which sums need; outcome settles for who wins"},
           guess_flag(),
       }),
       {"GAME --lang cpp --output solution.cpp", "GAME --lang python --to 1000 --output solution.py"}},
      run_export};
}

}  // namespace nimkit::cli

#include <fmt/format.h>

#include "nimkit/cli/flags.hpp"

namespace nimkit::cli {
namespace {

void print_export(const ExportAnswer& answer, Output& output) {
  const SolutionProgram& program = answer.program;
  output.line(fmt::format("Wrote {} ({}).", printable(answer.file),
                          describe_bytes(static_cast<double>(answer.bytes))));
  output.line(fmt::format("status: {}, as it rests on {}", program.status(), printable(program.basis_text)));
  if (program.gives == SolutionProgram::Gives::outcome)
    output.line("It takes one component at a time, and refuses a sum.");
}

Exit run_export(const Call& call) {
  call.report(ask_export(call), print_export);
  return Exit::answered;
}

}  // namespace

Command export_command() {
  return {
      {"export",
       "Write a short program that says who wins",
       "GAME --lang cpp|python --output FILE",
       with_compound_flags({
           {"--lang", "cpp|python", "C++17 or Python 3, with no dependency (default: by the file's ending)"},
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

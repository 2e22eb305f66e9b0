#include <fmt/format.h>

#include "nimkit/cli/flags.hpp"

namespace nimkit::cli {
namespace {

void print_counts(const CountAnswer& answer, Output& output) {
  const auto& [space, modulus, totals] = answer;
  const bool unordered = space.range().unordered;
  if (space.assumption()) output.line(conjecture_line(space.assumption()->description()));
  const Counts& counts = totals.counts;
  output.line(output.styled(Style::bold, "Losing (P):  " + counts.losing.str()));
  output.line("Winning (N): " + counts.winning.str());
  if (counts.drawn != 0) output.line("Drawn (D):   " + counts.drawn.str());
  if (totals.sum) output.line("Sum over P:  " + totals.sum->str());
  const std::string_view what = space.is_list() ? (unordered ? "lists in rising order" : "lists")
                                : unordered     ? "multisets"
                                                : "tuples";
  output.line(fmt::format("These count {}{}.", space.heaps() == 1 ? "single heaps" : what,
                          modulus ? fmt::format(", modulo {}", *modulus) : ""));
  print_space(space, output);
  if (totals.grounds == Grounds::proof) output.line(proof_line);
  if (totals.grounds == Grounds::sampled_law) output.line(sampled_law_line);
}

Exit run_count(const Call& call) {
  call.report(ask_count(call), print_counts);
  return Exit::answered;
}

}  // namespace

Command count_command() {
  return {{"count",
           "Count the losing and winning positions in a range",
           "GAME --heaps K --from A --to B",
           with_space_flags({
               along_flag(),
               {"--sum", "TERM", "Also add this up over the losing positions"},
               {"--mod", "M", "Give the counts modulo any M, such as 1e9+7"},
               assume_flag(),
               guess_flag(),
           }),
           {"GAME --heaps 3 --to 100 --unordered", "GAME --heaps 1e12 --from 1 --to 1e6 --mod 1e9+7"}},
          run_count};
}

}  // namespace nimkit::cli

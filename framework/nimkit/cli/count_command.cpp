#include <fmt/format.h>

#include "nimkit/cli/flags.hpp"
#include "nimkit/symbolic/parser.hpp"
#include "nimkit/theory/arithmetic.hpp"

namespace nimkit::cli {
namespace {

/// Contests write their moduli as `1e9+7`.
Heap read_modulus(std::string_view text) {
  const std::size_t sign = text.find_last_of("+-");
  if (sign == std::string_view::npos || sign == 0 || std::tolower(text[sign - 1]) == 'e')
    return read_heap(text);
  const Wide base = read_heap(trim(text.substr(0, sign)));
  const Wide change = read_heap(trim(text.substr(sign + 1)));
  const Wide modulus = text[sign] == '+' ? base + change : base - change;
  if (modulus > largest_heap) throw InputError(quote(text) + " is above 2^63-1");
  return static_cast<Heap>(modulus);
}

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
  const std::optional<Heap> modulus = call.arguments.get("--mod", read_modulus);
  const KnownValues known = known_values_choice(call);
  const HeapSpace space = space_choice(call, known.law ? known.law->heaps() : std::nullopt);
  const auto read_term = [&](std::string_view text) {
    return read_formula(text, space.heap_names(), symbolic::Sort::term, symbolic::Language::evaluated);
  };
  call.report(answer_count(space, {modulus, call.arguments.get("--sum", read_term)}, known), print_counts);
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

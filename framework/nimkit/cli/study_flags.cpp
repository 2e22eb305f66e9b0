#include <fmt/format.h>

#include "nimkit/cli/flags.hpp"
#include "nimkit/study/slice.hpp"
#include "nimkit/symbolic/print.hpp"

namespace nimkit::cli {

Flag along_flag() {
  return {"--along", "TEMPLATE",
          "Take a family such as '3x{n}' for a heap n, or '{m},{n},0' for heaps m and n"};
}

std::vector<Flag> with_space_flags(std::vector<Flag> flags) {
  const std::string group = "Positions";
  flags.insert(
      flags.end(),
      {{"--to", "N", "The largest heap", group},
       {"--from", "M", "The smallest heap (default: 0)", group},
       {"--heaps", "K", "The length of a list position, and otherwise the number of components", group},
       {"--unordered", "", "Only heaps in rising order: multisets, not tuples", group},
       {"--where", "CONDITION", "Only the positions that meet it, as in 'a < b and b % 2 == 0'", group}});
  return with_compound_flags(std::move(flags));
}

void print_space(const HeapSpace& space, Output& output) {
  output.line(fmt::format("Positions: {}, {}{} of {} to {}{}", printable(space.game().name()),
                          space.is_list() ? "a list of " : "", counted(space.heaps(), "heap"), space.from(),
                          space.to(), space.range().unordered ? ", in rising order" : ""));
  if (space.slice() != nullptr) output.line("Along:     " + printable(space.slice()->text()));
  if (space.filter()) output.line("Where:     " + print(*space.filter(), space.heap_names()));
  output.line("Compound:  " + describe(space.convention()));
}

Flag assume_flag() {
  return {"--assume", "FILE", "Take large positions' values from the file's law(n), as a conjecture"};
}

Flag guess_flag() {
  return {"--guess", "", "Where the answer is out of reach, guess a law and assume it, as a conjecture"};
}

Flag checkpoint_flag() {
  return {"--checkpoint", "FILE", "Save the values there as they grow, and start from those that it holds"};
}

std::string conjecture_line(const std::string& assumes) {
  return fmt::format("status: conjecture, as this assumes {}", printable(assumes));
}

}  // namespace nimkit::cli

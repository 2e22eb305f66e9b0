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

HeapSpace space_choice(const Call& call, std::optional<std::int64_t> default_heaps) {
  const Arguments& arguments = call.arguments;
  const Word game = only_game(arguments.words(), "give the largest heap with --to");
  call.workspace.open(game);  // A wrong name should be the first thing that is said.
  const TableRequest bounds = table_choice(arguments);
  const std::optional<Heap> heaps = arguments.get("--heaps", read_heap);
  const Range range{bounds.from, bounds.to, heaps ? heaps : default_heaps, arguments.has("--unordered"),
                    arguments.text("--where")};
  return open_space(call.workspace, game, range, bounds.compound, bounds.along);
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

std::optional<LuaLaw> law_choice(const Call& call, const std::string& flag) {
  const std::optional<std::string> path = call.arguments.text(flag);
  if (!path) return std::nullopt;
  return LuaLaw(*path, call.workspace.meter());
}

Flag checkpoint_flag() {
  return {"--checkpoint", "FILE", "Save the values there as they grow, and start from those that it holds"};
}

KnownValues known_values_choice(const Call& call) {
  call.arguments.exclude("--assume", "--checkpoint");
  for (const std::string flag : {"--assume", "--checkpoint"}) call.arguments.exclude("--guess", flag);
  return {law_choice(call, "--assume"), call.arguments.text("--checkpoint"), call.arguments.has("--guess")};
}

std::string conjecture_line(const std::string& assumes) {
  return fmt::format("status: conjecture, as this assumes {}", printable(assumes));
}

}  // namespace nimkit::cli

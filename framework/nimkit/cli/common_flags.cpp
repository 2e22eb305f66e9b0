#include <fmt/format.h>
#include <sched.h>
#include <thread>

#include "nimkit/cli/flags.hpp"

namespace nimkit::cli {
namespace {

std::size_t usable_cores() {
#ifdef CPU_COUNT
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return static_cast<std::size_t>(CPU_COUNT(&cores));
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

}  // namespace

std::optional<ValuationKind> valuation_choice(const Arguments& arguments) {
  return arguments.choice<ValuationKind>("--of", valuation_names());
}

std::vector<Flag> with_compound_flags(std::vector<Flag> flags) {
  const std::string group = "Compound (the default is the first game's own)";
  flags.insert(flags.end(), {{"--move-in", "one|some|all", "In how many components a player moves", group},
                             {"--ends", "first|last", "Which component's end stops play", group},
                             {"--misere", "", "The last mover loses", group},
                             {"--normal", "", "The last mover wins", group}});
  return flags;
}

CompoundChoice compound_choice(const Arguments& arguments) {
  arguments.exclude("--misere", "--normal");
  CompoundChoice choice{arguments.choice<MoveIn>("--move-in", {"one", "some", "all"}),
                        arguments.choice<Ends>("--ends", {"first", "last"})};
  if (arguments.has("--misere")) choice.play = Play::misere;
  if (arguments.has("--normal")) choice.play = Play::normal;
  return choice;
}

std::vector<Flag> with_general_flags(std::vector<Flag> flags) {
  const std::string group = "General";
  flags.insert(
      flags.end(),
      {{"--json", "", "Print JSON", group},
       {"--timeout", "SECONDS", "Give up after this long", group},
       {"--max-memory", "SIZE", "Such as 512M or 4G (default: half of what is available)", group},
       {"--max-positions", "N", "How far to explore, and to work on hard answers (default: 2e7)", group},
       {"--threads", "N", "For sequences, surveys and boards (default: one for each core)", group},
       {"--engine", "auto|memo|plain|whole|nimber", "Force an engine (default: the best that applies)",
        group},
       {"--help", "", "Print this help", group},
       {"--version", "", "Print the version", group}});
  return flags;
}

Engine engine_choice(const Arguments& arguments) {
  return arguments.choice<Engine>("--engine", {"auto", "memo", "plain", "whole", "nimber"})
      .value_or(Engine::automatic);
}

Budget budget_choice(const Arguments& arguments) {
  Budget budget;
  if (const auto seconds = arguments.get("--timeout", read_seconds)) budget.timeout = Seconds(*seconds);
  budget.max_memory = arguments.get("--max-memory", read_bytes);
  if (const auto most = arguments.get("--max-positions", read_heap)) budget.max_positions = *most;
  constexpr std::size_t most_threads = 1024;
  budget.threads =
      static_cast<unsigned>(arguments.number("--threads", 1, most_threads).value_or(usable_cores()));
  return budget;
}

TableRequest table_choice(const Arguments& arguments) {
  if (!arguments.has("--to")) throw InputError("--to is missing; give the last heap, as in --to 100");
  const Heap from = arguments.get("--from", read_heap).value_or(0);
  const Heap to = *arguments.get("--to", read_heap);
  // The framework checks this too, but cannot name the flags.
  if (from > to) throw InputError(fmt::format("--from {} is above --to {}; exchange them", from, to));
  return {from, to, valuation_choice(arguments), compound_choice(arguments), arguments.text("--along")};
}

PeriodRequest period_choice(const Arguments& arguments) {
  return {arguments.get("--to", read_heap), valuation_choice(arguments), compound_choice(arguments),
          arguments.text("--along")};
}

Word take_game(WordReader& reader) {
  if (reader.at_end()) throw InputError("a game is missing; 'nimkit games' lists them");
  return reader.game();
}

Word only_game(const std::vector<std::string>& arguments, std::string_view hint) {
  const std::vector<Word> words = numbered_arguments(arguments);
  WordReader reader(words);

  Word game = take_game(reader);
  if (reader.at_end()) return game;
  const Word extra = reader.game();
  throw extra.error(quote(extra.text) + " is one word too many; " + std::string(hint));
}

}  // namespace nimkit::cli

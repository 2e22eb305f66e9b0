#include "nimkit/cli/flags.hpp"

namespace nimkit::cli {

std::vector<Flag> with_compound_flags(std::vector<Flag> flags) {
  const std::string group = "Compound (the default is the first game's own)";
  flags.insert(flags.end(), {{"--move-in", "one|some|all", "In how many components a player moves", group},
                             {"--ends", "first|last", "Which component's end stops play", group},
                             {"--misere", "", "The last mover loses", group},
                             {"--normal", "", "The last mover wins", group}});
  return flags;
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

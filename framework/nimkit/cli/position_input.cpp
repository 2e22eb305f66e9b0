#include <fmt/format.h>

#include "nimkit/cli/flags.hpp"

namespace nimkit::cli {
namespace {

Situation read_case(const Call& call, const std::string& path, const CompoundChoice& choice) {
  std::optional<Situation> only;
  const std::string name = path == "-" ? "standard input" : path;
  for_each_case(call.workspace, only_game(call.words()), path, choice, [&](const Situation& one) {
    if (only) throw InputError(name + ": holds more than one case; give --case one, or use 'judge' for all");
    only = one;
  });
  if (!only) throw InputError(name + ": holds no case; give --case one");
  return std::move(*only);
}

/// The command line and the file may both name the game.
std::span<const Word> without_repeated_game(std::span<const Word> words, std::size_t given) {
  if (given != 1) return words;
  const std::string_view line = trim(words[1].text);
  const bool is_repeated = lower(line.substr(0, line.find_first_of(" \t"))) == lower(words[0].text);
  return words.subspan(is_repeated ? 1 : 0);
}

/// The last game that the command line names, to which the file's positions belong. Null if it names none.
Game* last_game(Workspace& workspace, std::span<const Word> words) {
  WordReader reader(words);
  Game* game = nullptr;
  for (; !reader.at_end(); reader.plus()) {
    game = &workspace.open(reader.game());
    read_position_words(reader, *game);
  }
  return game;
}

/// The words of the file follow those of the command line: all together, or one line at a time.
void read_positions(const Call& call, const std::string& path,
                    const std::function<void(std::span<const Word>)>& use) {
  std::vector<Word> words = numbered_arguments(call.words());
  const std::size_t given = words.size();
  // A mistyped name should not wait for the input.
  Game* const game = last_game(call.workspace, words);
  Meter& meter = *call.workspace.meter();
  LineReader lines(path, meter);
  const auto file = std::make_shared<const std::string>(lines.name());
  const bool each = call.settings.has("each");
  bool any = false;
  std::size_t characters = 0;
  for (std::string line; lines.next(line);) {
    const std::string text(trim(plain_typography(line)));
    if (text.empty()) continue;
    // After its first line a position may have gone on to another game, so later comments are left to its
    // reader.
    if (words.size() == given && (game != nullptr ? is_comment(*game, text) : text.starts_with('#')))
      continue;
    constexpr std::size_t bytes_per_character = 48;  // Of what its components come to need.
    characters = (each ? 0 : characters) + line.size() + 1;
    meter.require_room(characters, bytes_per_character);
    words.push_back({std::move(line), file, lines.line_number()});
    any = true;
    if (each) {
      use(without_repeated_game(words, given));
      words.resize(given);
    }
  }
  if (!any)
    throw InputError(lines.name() + ": holds no position; write its components with spaces between them");
  if (!each) use(without_repeated_game(words, given));
}

}  // namespace

std::vector<Flag> with_position_flags(std::vector<Flag> flags) {
  flags.insert(flags.end(),
               {{"--positions", "FILE", "Read the position's words from a file, or - for standard input"},
                {"--case", "FILE", "Read one case in the game's contest format"}});
  return with_compound_flags(std::move(flags));
}

void for_each_situation(const Call& call, const std::function<void(const Situation&)>& use) {
  const Settings& settings = call.settings;
  settings.exclude("case", "positions");
  settings.exclude("case", "each");
  const CompoundChoice choice = compound_choice(settings);
  const auto use_words = [&](std::span<const Word> words) {
    const Situation situation = read_situation(call.workspace, words, choice);
    warn_of_other_compounds(situation, call.settings);
    use(situation);
  };
  if (const auto path = settings.text("case")) {
    use(read_case(call, *path, choice));
  } else if (settings.has("positions") || settings.has("each")) {
    read_positions(call, settings.text("positions").value_or("-"), use_words);
  } else {
    use_words(numbered_arguments(call.words()));
  }
}

Word Call::game(std::string_view hint) const { return only_game(words_, hint); }

Game* Call::game_without_position() const {
  if (settings.has("positions") || settings.has("case")) return nullptr;
  const std::vector<Word> given = numbered_arguments(words_);
  WordReader reader(given);
  Game& named = workspace.open(take_game(reader));
  return reader.at_end() ? &named : nullptr;
}

Situation Call::position() const {
  std::optional<Situation> only;
  for_each_situation(*this, [&](const Situation& situation) { only = situation; });
  return only.value();
}

}  // namespace nimkit::cli

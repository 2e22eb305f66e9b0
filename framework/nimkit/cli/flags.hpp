// The flags that several commands take. service/question.hpp reads what was given.
#pragma once

#include "nimkit/cli/command.hpp"

namespace nimkit::cli {

// For every command, and for those with a compound. These are in common_flags.cpp.

/// Adds --move-in, --ends, --misere and --normal.
std::vector<Flag> with_compound_flags(std::vector<Flag> flags);

/// Adds those that every command takes.
std::vector<Flag> with_general_flags(std::vector<Flag> flags);

inline Flag title_flag() { return {"--title", "TEXT", "In place of the title that nimkit would write"}; }

/// The name of the game, which comes first.
Word take_game(WordReader& reader);

/// The game of a command that takes no position.
Word only_game(const std::vector<std::string>& arguments, std::string_view hint = "give only a game");

// The ways of giving a position. These are in position_input.cpp.

/// Adds --positions, --case and the compound's flags.
std::vector<Flag> with_position_flags(std::vector<Flag> flags);

/// Calls `use` with the position, or under --each with that of each line.
void for_each_situation(const Call& call, const std::function<void(const Situation&)>& use);

// For laws, checkpoints and ranges of positions. These are in study_flags.cpp.

Flag along_flag();
/// Adds --to, --from, --heaps, --unordered, --where and the compound's flags.
std::vector<Flag> with_space_flags(std::vector<Flag> flags);

/// Restates the positions that those flags gave.
void print_space(const HeapSpace& space, Output& output);

Flag assume_flag();
Flag guess_flag();
Flag checkpoint_flag();

std::string conjecture_line(const std::string& assumes);
inline constexpr std::string_view proof_line =
    "status: proved, as this rests on a law that holds for all heaps ('prove' states it)";
inline constexpr std::string_view sampled_law_line =
    "The law was not asked about every position. This also assumes that it keeps the form that a sample "
    "shows.";

}  // namespace nimkit::cli

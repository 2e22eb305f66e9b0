// Reads a whole position from its words, and catches the usual slips in typing one.
#pragma once

#include "nimkit/registry/situation.hpp"
#include "nimkit/registry/workspace.hpp"

namespace nimkit::detail {

/// Reads one component of a game, or the word for an ended one.
Component read_component(Game& game, std::string_view word);
/// Whether `read_component` accepts the word.
bool is_position(Game& game, std::string_view word);

/// Whether a position is a list of numbers, so that several bare numbers are likelier a mistake than a sum.
bool takes_lists(const Game& game);

/// Whether the rest of a line in a file is a comment: it starts with `#`, and is not positions of the game.
bool is_comment(Game& game, std::string_view text);
/// The words of the game's components, up to a `+` or the end.
std::vector<Word> read_position_words(WordReader& reader, Game& game);

/// Reads `GAME POSITION... [+ GAME POSITION...]...` from whole arguments and lines. The first game's compound
/// holds for all, with the changes in `choice`.
Situation read_situation(Workspace& workspace, std::span<const Word> words, const CompoundChoice& choice);

/// Calls `on_case` with each case in a file of the game's contest format. The path `-` is standard input.
void for_each_case(Workspace& workspace, const Word& game_name, const std::string& path,
                   const CompoundChoice& choice, const std::function<void(const Situation&)>& on_case);

}  // namespace nimkit::detail

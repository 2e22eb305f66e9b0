// Reads the moves that a player types, and writes moves in a form that can be typed back.
#pragma once

#include <string>
#include <string_view>

#include "nimkit/registry/situation.hpp"

namespace nimkit::detail {

/// Reads `2:3+7` (component 2 becomes 3 and 7), `12->8` or `2: take 4`. A move in several components has
/// spaces or semicolons between its changes. Throws InputError, with the reason, unless the move is legal.
Move<Component> read_move(const Situation& situation, std::string_view text);
/// The same for a move whose changes are already cut into words, in the order of their components.
Move<Component> read_move(const Situation& situation, const std::vector<Change<std::string>>& changes);

/// Writes the move in the form `2:3+7`, or `2:at 4 9` on a board.
std::string typed(const Situation& situation, const Move<Component>& move);

/// Like `typed`, but where the game's own words are easier to type it uses those, such as `1:cut a-b`,
/// provided that they read back as exactly this move.
std::string plainly_typed(const Situation& situation, const Move<Component>& move);

}  // namespace nimkit::detail

// The positions of a space as automata over their digits, so that they can be counted and listed at any size.
#pragma once

#include "nimkit/prove/automata/automaton.hpp"
#include "nimkit/study/grounds.hpp"
#include "nimkit/study/heap_space.hpp"

namespace nimkit::detail {

/// Neither automaton looks at the space's bounds.
struct DigitSets {
  proving::Automaton admitted;
  /// The admitted positions that are lost, or that have the Grundy value that was asked for.
  proving::Automaton chosen;
  Grounds grounds;
};

/// From a proved law, or from the formula of the law that the space assumes. Nothing if the space is small
/// enough for other methods, or if there is no such law; in that case `obstacle` says why. `would_search`
/// says whether the only other method is to solve each position.
std::optional<DigitSets> digit_sets(const HeapSpace& space, std::optional<Code> value, bool would_search,
                                    std::string& obstacle);

/// The admitted positions in base 2. Nothing if the conditions have no automaton, or one that is too large.
std::optional<proving::Automaton> admitted_in_binary(const HeapSpace& space);

/// The obstacle for a condition or a sum that cannot be written in the law's numeration.
std::string why_no_automaton(proving::Numeration numeration);

}  // namespace nimkit::detail

// The ways of counting, among which count.cpp picks. They may leave the modulus to it.
#pragma once

#include "nimkit/study/counting/count.hpp"
#include "nimkit/study/counting/selections.hpp"
#include "nimkit/study/space_solver.hpp"
#include "nimkit/theory/histogram.hpp"

namespace nimkit::detail {

/// By solving each position.
Totals count_by_search(const HeapSpace& space, const Tally& tally);

/// From the losses in a box that has been solved.
Totals count_in_box(const HeapSpace& space, const SpaceSolver& solver, const Tally& tally);

/// Over digits. Nothing if `digit_sets` gives none, or the sum has no automaton.
std::optional<Totals> count_over_digits(const HeapSpace& space, const Tally& tally, bool would_search,
                                        std::string& obstacle);

/// How many single heaps have each code. Nothing if the game is not finite.
std::optional<Histogram> histogram_by_solver(const HeapSpace& space);

/// The same for a rule that is proved to be "take 1 to m", in normal sums. Nothing for any other game.
std::optional<Histogram> histogram_of_remainders(const HeapSpace& space);

/// From such a histogram, or from one of those below.
Counts counts_from(const Histogram& histogram, const HeapSpace& space, const Selections& selections);

/// What the assumed law says of a heap, as far as the count needs it. For a position of one heap that is only
/// the number of its Outcome, which often has a simpler form than the value has.
Code code_under_law(const HeapSpace& space, Heap heap);

/// How many single heaps have each such code, by asking the law about each.
Histogram histogram_under_law(const HeapSpace& space);

/// The same from the form of the law. Nothing if no form is found.
std::optional<Histogram> histogram_by_form(const HeapSpace& space);

}  // namespace nimkit::detail

// The ways of counting, other than the usual one in count.cpp. They leave the modulus to the caller.
#pragma once

#include "nimkit/study/counting/count.hpp"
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

/// What the assumed law says of a heap, as far as the count needs it. For a position of one heap that is only
/// the number of its Outcome, which often has a simpler form than the value has.
Code code_under_law(const HeapSpace& space, Heap heap);

/// How many single heaps have each such code under the law that the space assumes, from the form of that law.
/// Nothing if no form is found.
std::optional<Histogram> histogram_by_form(const HeapSpace& space);

}  // namespace nimkit::detail

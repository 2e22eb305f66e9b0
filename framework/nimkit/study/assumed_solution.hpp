// A position's answers, when a law stands in for the solver.
#pragma once

#include "nimkit/study/assumption.hpp"

namespace nimkit::detail {

/// The space of a position's first component, or of all its components if they are single heaps.
HeapSpace space_around(const Situation& situation);

/// The winning moves that it finds are those among the first options of each component.
Solution<Component> assumed_solution(const Situation& situation, const AssumedLaw& assumed);

}  // namespace nimkit::detail

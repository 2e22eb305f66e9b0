#pragma once

#include <nimkit/game.hpp>

namespace fibonacci {

/// Reads the number of cases, then for each the number of piles and the piles.
void read_cases(nimkit::Scanner& input, const nimkit::OnCase<nimkit::Heap>& on_case);

}  // namespace fibonacci

// The library: concepts, valuations, the memoized solver, `solve`, `period`, `guess`, `check` and `count`.
#pragma once

#include "nimkit/analysis/check.hpp"
#include "nimkit/analysis/counting/count.hpp"
#include "nimkit/analysis/laws/guess.hpp"
#include "nimkit/engines/memo_solver.hpp"
#include "nimkit/engines/sequences/period.hpp"
#include "nimkit/engines/solve.hpp"
#include "nimkit/theory/arithmetic.hpp"
#include "nimkit/version.hpp"

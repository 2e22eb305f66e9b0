// A game whose rules are a Python function.
#pragma once

#include "interpreter.hpp"
#include "nimkit/registry/registry.hpp"

namespace nimkit::python {

/// `rules` is a `Rules` of nimkit/_rules.py, and must outlive every game that is made. Call this under the
/// GIL.
Registry::Maker python_game_maker(nb::handle rules, Interpreter& interpreter);

}  // namespace nimkit::python

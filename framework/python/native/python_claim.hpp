// `check`, for a claim that is a Python function.
#pragma once

#include "interpreter.hpp"
#include "replies.hpp"

namespace nimkit::python {

/// The names of the function's parameters say what it is given: `h`, `n`, `value`, `outcome` or a heap's
/// name.
Reply reply_to_claim(const KeywordQuestion& question, nb::handle claim,
                     const std::vector<std::string>& parameters, Interpreter& interpreter);

}  // namespace nimkit::python

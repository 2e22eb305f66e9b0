// Puts a proved law in its simplest form.
#pragma once

#include "nimkit/prove/check/theorem.hpp"
#include "nimkit/prove/wording/find_pattern.hpp"

namespace nimkit::detail::proving {

/// Gives the theorem a formula, if one is found. Returns the pattern in which the law repeats, if it does.
std::optional<ProvedPattern> say_simply(Theorem& theorem, Subject asked, Meter& meter);

}  // namespace nimkit::detail::proving

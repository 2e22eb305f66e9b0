// A theorem in words.
#pragma once

#include "nimkit/prove/wording/find_formula.hpp"

namespace nimkit::detail::proving {

/// The first sentence states the law. The others give what it refers to, and say how it was proved.
std::vector<std::string> sentences_of(const Theorem& theorem, Subject asked,
                                      const std::optional<ProvedPattern>& repeats = std::nullopt);

}  // namespace nimkit::detail::proving

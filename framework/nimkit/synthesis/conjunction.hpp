// Finds a small "A and B and ..." that holds on some samples and fails on others.
#pragma once

#include <optional>

#include "nimkit/synthesis/term_bank.hpp"

namespace nimkit::detail::synthesis {

/// Samples by their index.
struct Separation {
  std::vector<std::size_t> inside;
  std::vector<std::size_t> outside;
};

/// The conditions are comparisons of the terms with numbers, residues, and powers.
std::optional<Expression> separating_conjunction(std::span<const SampledTerm> terms,
                                                 const Separation& samples, const Vocabulary& vocabulary,
                                                 Meter& meter);

}  // namespace nimkit::detail::synthesis

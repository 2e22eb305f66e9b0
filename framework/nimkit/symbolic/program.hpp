// A law as a function in Lua, Python or C++.
#pragma once

#include <optional>

#include "nimkit/symbolic/print.hpp"
#include "nimkit/theory/value.hpp"

namespace nimkit::detail::symbolic {

// A law's *program* is a term that gives its result. Results that are no numbers are the names that follow
// the heaps, so that each language can write them in its own way.

enum class Mark { win, loss, draw, undefined };

inline Expression marked(Mark mark, std::size_t heaps) {
  return named(heaps + static_cast<std::size_t>(mark));
}

/// A call of this is a call of the law itself.
inline constexpr Function law_itself{"law"};

/// The program of a term for the value, or of a condition for a loss.
Expression program_of(const Expression& formula, std::size_t heaps);
/// The other way round. Nothing if a program that gives outcomes has more cases than that, or if a program
/// has parts that `prove` does not take.
std::optional<Expression> provable_formula(const Expression& program, std::size_t heaps);

/// A function that returns the term. `head` is its first line, and the definitions that it needs are added.
std::string function_source(std::string_view head, const Expression& term,
                            const std::vector<std::string>& names, Dialect dialect, Definitions& definitions);

/// A whole law file. A list is passed as `h`, and a single heap as `n`.
std::string law_file(const Expression& program, ValuationKind of, std::size_t heaps, bool is_list);

}  // namespace nimkit::detail::symbolic

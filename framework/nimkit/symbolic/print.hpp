// Writes an expression for a parser, for a person or for a programming language.
#pragma once

#include <string>
#include <vector>

#include "nimkit/symbolic/expression.hpp"

namespace nimkit::detail::symbolic {

enum class Dialect {
  /// What `read_formula` reads back: `abs(a - b) <= 1 and n % 5 in (0, 2)`.
  notation,
  /// `|a - b| <= 1 and n mod 5 is 0 or 2`.
  prose,
  /// Prose for math mode: `\left|a - b\right| \le 1 \text{ and } n \bmod 5 \in \{0, 2\}`.
  latex,
  /// `math.abs(a - b) <= 1 and (n % 5 == 0 or n % 5 == 2)`.
  lua,
  python,
  /// Its numbers have the type `Int`, which the program must define.
  cpp
};

/// The functions and tables that code needs before it, each once.
using Definitions = std::vector<std::string>;

/// `names` has the text of each name. Brackets stand only where they are needed, or help a reader.
std::string print(const Expression& expression, const std::vector<std::string>& names,
                  Dialect dialect = Dialect::notation);
/// The same for code that may need definitions, which are added to those given.
std::string print(const Expression& expression, const std::vector<std::string>& names, Dialect dialect,
                  Definitions& definitions);

/// The names of the heaps in a game that does not name them: n, or a, b, c, ...
std::vector<std::string> usual_names(std::size_t heaps);

}  // namespace nimkit::detail::symbolic

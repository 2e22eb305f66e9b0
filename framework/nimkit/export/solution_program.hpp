// A game's solution in a form that can be written as a program of its own.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "nimkit/prove/automata/automaton.hpp"
#include "nimkit/study/heap_space.hpp"
#include "nimkit/symbolic/print.hpp"

namespace nimkit::detail {

/// A function of one component's heaps. A term is a program as in symbolic/program.hpp. An automaton gives
/// the number on its value track, or without one 0 where it accepts and 1 elsewhere.
using ComponentFunction = std::variant<symbolic::Expression, proving::Automaton>;

struct SolutionProgram {
  enum class Basis { proof, table, guess };

  Basis basis;
  /// Completes "It rests on ...".
  std::string basis_text;
  ComponentFunction law;
  /// `outcome` if the law only tells who wins a component that is played alone. Otherwise it gives the codes
  /// of the compound's valuation, and the program takes any number of components.
  enum class Gives { outcome, code } gives;
  /// Whether `law` is only the most that may be taken, from which Levine's recurrence gives the value.
  bool is_levine = false;
  /// Which heaps the law covers, where those are not all.
  symbolic::Expression legal{symbolic::Op::all};
  std::optional<Heap> to{};

  [[nodiscard]] const char* status() const {
    return basis == Basis::proof ? "proved" : basis == Basis::table ? "table" : "conjecture";
  }
};

struct ExportRequest {
  /// The largest heap of a table, if one is needed.
  std::optional<Heap> to{};
  /// `outcome` asks only for single components, and the compound's own valuation insists on sums.
  std::optional<ValuationKind> of{};
  bool may_guess = false;
};

/// From a proof, or else a table, or else a guess. The space gives the game, the compound and the number of
/// heaps in a component.
SolutionProgram solution_program(const HeapSpace& space, const ExportRequest& request);

/// The whole source. `language` is Python or C++.
std::string program_source(const SolutionProgram& program, const HeapSpace& space,
                           symbolic::Dialect language);

/// A function `name` that runs the automaton on heaps with these names, with all that it needs.
std::string automaton_source(const proving::Automaton& automaton, std::string_view name,
                             const std::vector<std::string>& heaps, symbolic::Dialect language);

}  // namespace nimkit::detail

// Simple functions of one number that might fit a set of points: constants, lines, short cycles, thresholds,
// and well-known sequences such as the powers of two.
#pragma once

#include "nimkit/study/laws/law_family.hpp"

namespace nimkit::detail::laws {

struct Point {
  Term x;
  Term y;
  /// How many heaps have this x and y.
  Heap weight;
};

struct Curve {
  Heap size;
  std::function<Term(Term)> at;
  /// The function for people, in the variable's name, and as a program, given a term for the variable.
  std::string text;
  std::function<Expression(const Expression&)> program;
  /// Whether it is made from one of the well-known sequences.
  bool is_known_sequence = false;
};

/// Candidate curves in the variable named `x`. Each passes through some of the points, and the caller checks
/// the rest. There must be at least one point, and the most trusted must come first.
std::vector<Curve> curves_through(std::span<const Point> points, const Evidence& seen, const std::string& x);

}  // namespace nimkit::detail::laws

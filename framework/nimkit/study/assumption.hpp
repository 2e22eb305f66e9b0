// A conjectured law, put to work for positions that are too large to solve.
#pragma once

#include <map>

#include "nimkit/lua/lua_law.hpp"
#include "nimkit/study/heap_space.hpp"

namespace nimkit::detail {

struct AssumedLaw {
  LuaLaw law;
  /// Completes "this assumes ...": the law's file, or what was guessed.
  std::string description;
};

/// What a law's file says it gives, or else `fallback` unless it gives outcomes.
ValuationKind kind_of_law(const LuaLaw& law, const HeapSpace& space, ValuationKind fallback);

/// The code of a component that has this value, which is a number or undefined.
Code code_of(const Value& value, const std::function<bool()>& has_ended);

/// Whether the law takes the position's heaps as a list.
inline bool takes_list(const LuaLaw& law, const HeapSpace& space) {
  return space.is_list() || space.heaps() > 1 || law.heaps();
}

/// Small positions are solved. The smaller half keep their true values, as many laws start late, and the law
/// is held against the rest. Throws InputError if it fails there, or if none of the rest has a move.
class Assumption {
 public:
  /// The law is given all the heaps of a position in `space`, or if it is a law for one heap, each in turn.
  /// `wanted` is the kind of value that a law of numbers must give.
  Assumption(const HeapSpace& space, AssumedLaw assumed, std::optional<ValuationKind> wanted);

  /// The small positions, with as many heaps as the law takes.
  [[nodiscard]] const HeapSpace& space() const { return space_; }
  [[nodiscard]] ValuationKind kind() const { return kind_; }
  [[nodiscard]] const std::string& description() const { return description_; }

  /// Unknown if they are not as many as the law takes.
  [[nodiscard]] Value value(std::span<const Heap> heaps) const;
  /// The same as a code of the law's valuation, or the number of an Outcome.
  [[nodiscard]] Code code(std::span<const Heap> heaps) const;

  /// Throws InputError unless the law gives the positions of this space values of that kind.
  void require_values(const HeapSpace& space, ValuationKind kind) const;
  [[nodiscard]] Value value_in(const HeapSpace& space, std::span<const Heap> heaps, ValuationKind kind) const;

 private:
  void hold_against_small_positions();

  LuaLaw law_;
  std::string description_;
  HeapSpace space_;
  ValuationKind kind_;
  std::map<std::vector<Heap>, Value> solved_;
};

/// The space with its values from the law. `wanted` is the kind of value that will be asked for.
HeapSpace under_law(const HeapSpace& space, const AssumedLaw& assumed, std::optional<ValuationKind> wanted);

}  // namespace nimkit::detail

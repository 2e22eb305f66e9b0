// A user's claim about positions, written as one Lua expression such as `(outcome == "P") == (n % 3 == 0)`.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "nimkit/budget/budget.hpp"
#include "nimkit/rules/heap.hpp"
#include "nimkit/theory/value.hpp"

namespace nimkit::detail {

class LuaState;

class LuaClaim {
 public:
  /// Throws InputError if the text is not an expression. The claim may call the heaps by `heap_names`, except
  /// for a name that already means something in Lua or in a claim.
  LuaClaim(const std::string& text, const std::shared_ptr<Meter>& meter,
           const std::vector<std::string>& heap_names = {});

  /// Whether the claim may read `value`, or `outcome`. If it cannot, the caller need not compute that.
  [[nodiscard]] bool uses_value() const { return text_.find("value") != std::string::npos; }
  [[nodiscard]] bool uses_outcome() const { return text_.find("outcome") != std::string::npos; }
  /// Whether the claim contains `^`. People often mean XOR, but in Lua `^` is a power.
  [[nodiscard]] bool has_power() const { return text_.find('^') != std::string::npos; }

  /// Throws InputError if the claim fails to run, or gives something other than true or false.
  [[nodiscard]] bool holds(std::span<const Heap> heaps, const Value& value, Outcome outcome) const;

 private:
  std::string text_;

  std::shared_ptr<LuaState> state_;
  int function_ = 0;
};

}  // namespace nimkit::detail

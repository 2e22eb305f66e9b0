// A conjectured formula for a game's values, read from a Lua file that defines the function `law(n)`.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "nimkit/budget/budget.hpp"
#include "nimkit/rules/heap.hpp"
#include "nimkit/theory/value.hpp"

namespace nimkit::detail {

class LuaState;

class LuaLaw {
 public:
  /// Throws RulesError if the file does not run, or defines no law.
  LuaLaw(const std::string& path, const std::shared_ptr<Meter>& meter);
  /// The same for a law that is in no file. `name` stands for the file in messages.
  LuaLaw(const std::string& name, const std::string& text, const std::shared_ptr<Meter>& meter);

  [[nodiscard]] const std::string& file() const;
  /// The file's global `heaps`, if set: the law then takes a list of that many heaps.
  [[nodiscard]] std::optional<std::int64_t> heaps() const { return heaps_; }
  /// The file's global `of`, if set: the kind of value that the law gives.
  [[nodiscard]] std::optional<ValuationKind> of() const { return of_; }

  /// Calls the law. The result is a number, an outcome, or undefined if the law returns nil.
  [[nodiscard]] Value operator()(std::span<const Heap> heaps, bool as_list) const;

 private:
  std::shared_ptr<LuaState> state_;
  int function_ = 0;
  std::optional<std::int64_t> heaps_;
  std::optional<ValuationKind> of_;
};

/// Whether the text is a law file rather than a rules file: valid Lua that mentions the global `law` but not
/// `moves`. The text is compiled, but not run.
bool is_only_a_law(const std::string& text);

}  // namespace nimkit::detail

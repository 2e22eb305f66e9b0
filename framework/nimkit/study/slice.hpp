// A family of positions, written as a template such as `3x{n}`, which is studied as if it were heaps.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "nimkit/registry/situation.hpp"
#include "nimkit/registry/workspace.hpp"
#include "nimkit/symbolic/expression.hpp"

namespace nimkit::detail {

class Slice {
 public:
  /// `text` is the words of a position, with terms in braces. Throws InputError if it cannot be read.
  Slice(Workspace& workspace, Word game, std::string text, const CompoundChoice& choice);

  [[nodiscard]] const std::string& text() const { return text_; }
  /// `n`, or `m` and `n`.
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  /// Nothing if a term is negative, or if the game refuses the words. The first such refusal is a warning.
  [[nodiscard]] std::optional<Situation> at(std::span<const Heap> heaps) const;
  /// Throws the game's refusal if it accepts none of the first members, as the template is then mistyped.
  void require_some_member(Heap from, Heap to) const;

 private:
  /// Throws the game's refusal.
  [[nodiscard]] std::optional<Situation> read(std::span<const Heap> heaps) const;

  Workspace& workspace_;
  Word game_;
  std::string text_;
  CompoundChoice choice_;
  std::vector<std::string> names_{"m", "n"};
  /// The text before each term, and then the text after the last.
  std::vector<std::string> literals_;
  std::vector<symbolic::Expression> terms_;
  mutable bool has_warned_ = false;
};

}  // namespace nimkit::detail

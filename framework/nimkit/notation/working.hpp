// A position worked out in its game's own theory.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "nimkit/rules/compound.hpp"
#include "nimkit/rules/heap.hpp"
#include "nimkit/text/document.hpp"

namespace nimkit {
namespace detail {

/// What a working says of a position, in normal play: its Grundy value, or else only its outcome.
template <class Position>
struct StatedResult {
  Position position;
  Outcome outcome;
  std::optional<Heap> value;
};

struct WorkingText {
  Document theorem;
  Document steps;
  Document advice;
  /// Why the position has its value or outcome, in a phrase. Empty if the working reached no conclusion.
  std::string reason;
  Outcome outcome = Outcome::unknown;
  std::optional<Heap> value;
};

/// All that a hook wrote to its `Working`.
template <class Position>
struct WorkingRecord {
  WorkingText text;
  std::vector<StatedResult<Position>> claims;
};

/// The framework's way to read a `Working`, which a hook can only write to.
struct WorkingAccess {
  template <class Finished>
  static auto record_of(Finished finished) {
    return std::move(finished.record_);
  }
};

}  // namespace detail

/// What the hook `nimkit_explain` writes to. All text is plain. Pass each number that stands for a position
/// through `value` or `outcome`: nimkit then has the solver check it before anything is shown. If the hook
/// draws no conclusion, nimkit gives its general explanation.
template <class Position>
class Working {
 public:
  /// A paragraph of the theory, which must not depend on the position. A sum states it once.
  void theorem(std::string paragraph) { record_.text.theorem.paragraph(std::move(paragraph)); }
  /// A paragraph about this position.
  void step(std::string paragraph) { record_.text.steps.paragraph(std::move(paragraph)); }
  /// A table about this position, with its headings first.
  void table(std::vector<std::vector<std::string>> rows) { record_.text.steps.table(std::move(rows)); }
  /// A paragraph on how to find a winning move. It is shown if the position is played alone, and is a win.
  void advice(std::string paragraph) { record_.text.advice.paragraph(std::move(paragraph)); }

  /// States the Grundy value of a position, and returns that value as text.
  std::string value(Position position, Heap stated) {
    record_.claims.push_back({std::move(position), outcome_of(stated), stated});
    return std::to_string(stated);
  }
  /// States the outcome of a position, and returns "N" or "P".
  std::string outcome(Position position, Outcome stated) {
    record_.claims.push_back({std::move(position), stated, std::nullopt});
    return std::string(name(stated));
  }

  /// Ends with the position's Grundy value. `reason` is a phrase, such as "2 XOR 7 = 5".
  void conclude(Heap grundy_value, std::string reason) {
    conclude(outcome_of(grundy_value), std::move(reason));
    record_.text.value = grundy_value;
  }
  /// Ends with the outcome alone. Such a working explains a lone component, and no sum.
  void conclude(Outcome result, std::string reason) {
    detail::WorkingText& text = record_.text;
    text.outcome = result;
    text.reason = std::move(reason);
  }

 private:
  friend detail::WorkingAccess;

  static Outcome outcome_of(Heap grundy_value) { return grundy_value == 0 ? Outcome::loss : Outcome::win; }

  detail::WorkingRecord<Position> record_;
};

}  // namespace nimkit

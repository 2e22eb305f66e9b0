// Finds what a game's own theory says about a component, and has the solver check it.
#pragma once

#include <map>

#include "nimkit/registry/situation.hpp"

namespace nimkit::detail {

/// A proved law, which can work out any position of its game.
using LawWorker = std::function<WorkingText(std::span<const Heap> heaps)>;

/// Proves the law of a game that is a one-line rule. Empty if no law is found quickly.
LawWorker law_worker(const Game& game, Play play, bool needs_value);

class Theories {
 public:
  /// A proof may take a second, which suits a whole explanation but not a hint.
  explicit Theories(bool may_prove) : may_prove_(may_prove) {}

  /// The working of component `i`, from the hook `nimkit_explain` or a proved law. In a sum it gives the
  /// Grundy value. Nothing if no theory applies, or the solver cannot check it. Throws RulesError if the
  /// solver disagrees.
  std::optional<WorkingText> working_of(const Situation& situation, std::size_t i);

 private:
  WorkingRecord<Component> by_law(const Situation& situation, std::size_t i);

  bool may_prove_;
  std::map<std::pair<const Game*, bool>, LawWorker> laws_;
};

}  // namespace nimkit::detail

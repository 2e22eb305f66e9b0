// The answers about one position.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "nimkit/arena/component.hpp"
#include "nimkit/solver/choose.hpp"

namespace nimkit {

/// Each answer is worked out when it is first asked for, so any of them may throw what the solver throws.
/// `Position` is the game's own type, or Component for a sum of different games.
template <class Position>
class Solution {
 public:
  /// For the framework; users call `solve`.
  Solution(std::vector<Component> components, detail::Convention convention, Engine engine,
           std::shared_ptr<detail::Meter> meter)
      : components_(std::move(components)) {
    detail::Problem problem{{}, std::move(convention), engine, std::move(meter)};
    problem.components.reserve(components_.size());
    for (const Component& component : components_) problem.components.push_back(component.ref());
    analysis_ = detail::analyse(std::move(problem));
  }

  /// For the framework.
  Solution(std::vector<Component> components, std::unique_ptr<detail::Analysis> analysis)
      : components_(std::move(components)), analysis_(std::move(analysis)) {}

  /// What answered: "formula", "proof", "sequence", "box", "nimber", "memo", "plain", "whole", "misere",
  /// "retrograde", "smith" or "none". Where the components of a sum have different engines, their names are
  /// joined by `+`.
  [[nodiscard]] std::string engine() const {
    std::string joined;
    for (const std::string_view name : analysis_->engines())
      joined.append(joined.empty() ? "" : "+").append(name);
    return joined.empty() ? "none" : joined;
  }
  [[nodiscard]] Outcome outcome() const { return analysis_->outcome(); }

  [[nodiscard]] ValuationKind valuation() const { return analysis_->valuation(); }
  [[nodiscard]] Value value(Effort effort = Effort::full) const { return analysis_->value(effort); }
  /// Unknown where the compound gives a component no value of its own.
  [[nodiscard]] Value component_value(std::size_t component) const {
    if (component >= components_.size()) throw InputError("the position has no component at that index");
    return analysis_->component_value(component);
  }

  /// How long play lasts if the winner hurries and the loser stalls, where the valuation knows it.
  [[nodiscard]] std::optional<std::int64_t> turns() const { return analysis_->turns(); }

  /// Whether the solver met a cycle, or a position that grew, and did not show the game to be finite.
  [[nodiscard]] bool may_be_endless() const { return analysis_->may_be_endless(); }

  /// Only for finite games under misère "move in one, ends last", with the automatic engine.
  [[nodiscard]] std::optional<MisereFacts> misere_facts(Effort effort = Effort::full) const {
    return analysis_->misere_facts(effort);
  }

  /// Exact, or nothing where the engine cannot tell.
  [[nodiscard]] std::optional<Count> winning_move_count(Effort effort = Effort::full) const {
    return analysis_->winning_move_count(effort);
  }

  /// The first `limit`: by component, and within one in the order of the rules, leaving it alone last.
  [[nodiscard]] std::vector<Move<Position>> winning_moves(std::size_t limit = all_moves) const {
    std::vector<Move<Position>> moves;
    for (const auto& move : analysis_->winning_moves(limit)) moves.push_back(written(move));
    return moves;
  }

  /// The fastest win or longest defence where the valuation knows it, and otherwise a winning move, if any.
  [[nodiscard]] std::optional<Move<Position>> best_move() const {
    const auto move = analysis_->best_move();
    return move ? std::optional(written(*move)) : std::nullopt;
  }

 private:
  static Position written(const Component& component) {
    if constexpr (std::same_as<Position, Component>) {
      return component;
    } else {
      return component.as<Position>();
    }
  }

  [[nodiscard]] Move<Position> written(const Move<detail::Node>& move) const {
    Move<Position> result;
    result.changes.reserve(move.changes.size());
    for (const auto& change : move.changes) {
      const Component& from = components_[change.component];
      Parts<Position> parts;
      for (const detail::Node part : change.to) parts.push_back(written(from.at(part)));
      result.changes.push_back({change.component, written(from), std::move(parts)});
    }
    return result;
  }

  std::vector<Component> components_;
  std::unique_ptr<detail::Analysis> analysis_;
};

}  // namespace nimkit

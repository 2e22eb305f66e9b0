// Turns a mistake in a game into one short compiler error that names the missing piece.
#pragma once

#include <type_traits>

#include "nimkit/rules/concepts.hpp"

namespace nimkit::detail {

template <class>
inline constexpr bool never = false;

/// A hook with a wrong signature would otherwise be ignored in silence.
template <class Rules>
constexpr bool diagnose_hooks() {
  using State = typename Rules::Position;
  constexpr bool names_rank = requires { &Rules::rank; }
  || requires { &Rules::unrank; };
  constexpr bool misplaces_termination = !requires { &Rules::termination; }
  &&(
      requires { &Rules::ends; } || requires { &Rules::misere; } || requires { Play(Rules::play); } ||
      TerminationRule<Rules, State>);
  if constexpr (detected<DescendingHook, Rules> && !std::integral<State>) {
    static_assert(never<Rules>,
                  "nimkit: `descending` is for integer positions; write rank and unrank instead");
  } else if constexpr (names_rank && !Ranked<Rules>) {
    static_assert(never<Rules>,
                  "nimkit: write both `Rank rank(Position) const` and `Position unrank(Rank) const`");
  } else if constexpr (requires { &Rules::bind; } && !Bindable<Rules>) {
    static_assert(never<Rules>,
                  "nimkit: `bind(Position) const` must return rules with moves, start and written");
  } else if constexpr (requires { &Rules::canonical; } && !HasCanonicalForm<Rules>) {
    static_assert(never<Rules>, "nimkit: the hook must be `Position canonical(Position) const`");
  } else if constexpr (requires { &Rules::difficulty; } && !HasDifficulty<Rules>) {
    static_assert(never<Rules>, "nimkit: the hook must be `int difficulty(Position) const`");
  } else if constexpr (requires { &Rules::grundy; } && !HasGrundyFormula<Rules>) {
    static_assert(never<Rules>, "nimkit: the hook must be `Heap grundy(Position) const`");
  } else if constexpr (requires { &Rules::is_loss; } && !HasOutcomeFormula<Rules>) {
    static_assert(never<Rules>, "nimkit: the hook must be `bool is_loss(Position) const`");
  } else if constexpr (requires { &Rules::is_empty; } && !detected<EmptyHook, Rules>) {
    static_assert(never<Rules>, "nimkit: the hook must be `bool is_empty(Position) const`");
  } else if constexpr (misplaces_termination) {
    static_assert(never<Rules>, "nimkit: say how play ends in a member named `termination`");
  } else if constexpr (requires { &Rules::termination; }) {
    constexpr bool is_rule = requires(const Rules& rules) {
      { rules.termination } -> TerminationRule<State>;
    };
    static_assert(is_rule, "nimkit: `termination` needs `std::optional<Outcome> over(components) const`");
    return is_rule;
  } else {
    return true;
  }
  return false;
}

/// True for a well-formed game. Callers skip their body otherwise, so that no further errors follow.
template <class Rules>
constexpr bool diagnose() {
  if constexpr (!NamesPosition<Rules>) {
    static_assert(never<Rules>, "nimkit: the game needs `using Position = ...;`");
  } else if constexpr (!std::regular<typename Rules::Position>) {
    static_assert(never<Rules>, "nimkit: Position needs a default value, copying and operator==");
  } else if constexpr (!Hashable<typename Rules::Position>) {
    static_assert(never<Rules>,
                  "nimkit: Position needs a hash: write hash_value(Position) or specialise std::hash");
  } else if constexpr (!GeneratesMoves<Rules>) {
    static_assert(never<Rules>, "nimkit: the game needs `void moves(Position, auto&& leave) const`");
  } else {
    return diagnose_hooks<Rules>();
  }
  return false;
}

/// Stands in for a missing Position, so that the call resolves and `diagnose` gets to speak.
struct MissingPosition {
  MissingPosition(const auto&... /*anything*/) {}  // NOLINT(google-explicit-constructor)
};

template <class Rules>
struct PositionOfRules : std::type_identity<MissingPosition> {};
template <NamesPosition Rules>
struct PositionOfRules<Rules> : std::type_identity<typename Rules::Position> {};

template <class Rules>
using PositionOf = typename PositionOfRules<Rules>::type;

}  // namespace nimkit::detail

// Turns a mistake in a game into one short compiler error that names the missing piece.
#pragma once

#include <type_traits>

#include "nimkit/rules/concepts.hpp"
#include "nimkit/rules/hook_names.hpp"

namespace nimkit::detail {

template <class>
inline constexpr bool never = false;

template <class Rules>
using LeaveOf = Leave<typename Rules::Position, IgnoreOptions>;

template <class Rules>
concept SeeksGrundyValues = requires(const Rules& rules, const typename Rules::Position& position,
                                     LeaveOf<Rules>& leave) {
  { rules.moves_to_grundy(position, Heap{}, leave) } -> std::same_as<bool>;
};

template <class Rules>
concept SeeksLosses = requires(const Rules& rules, const typename Rules::Position& position,
                               LeaveOf<Rules>& leave) {
  { rules.moves_to_loss(position, leave) } -> std::same_as<bool>;
};

template <class Rules>
concept StopsExceptions = requires(const Rules& rules, const typename Rules::Position& position,
                                   LeaveOf<Rules>& leave) {
  { rules.moves(position, leave) }
  noexcept;
};

template <class Rules>
constexpr bool diagnose_compound() {
  constexpr bool has_move_in = requires(const Rules& rules) { MoveIn{rules.move_in}; };
  constexpr bool has_termination = requires(const Rules& rules) {
    { rules.termination } -> TerminationRule<typename Rules::Position>;
  };
  constexpr bool says_it_elsewhere = NIMKIT_DECLARES(ends) || NIMKIT_DECLARES(misere) ||
                                     NIMKIT_DECLARES(compound) || NIMKIT_DECLARES(over) || requires {
    Play(Rules::play);
  };
  if constexpr (NIMKIT_DECLARES(move_in) && !has_move_in) {
    static_assert(never<Rules>,
                  "nimkit: `move_in` must be public, as in `static constexpr auto move_in = MoveIn::all`");
  } else if constexpr (NIMKIT_DECLARES(termination) && !has_termination) {
    static_assert(
        never<Rules>,
        "nimkit: `termination` must be public, with `std::optional<Outcome> over(components) const`");
  } else if constexpr (says_it_elsewhere && !has_termination) {
    static_assert(never<Rules>,
                  "nimkit: say how play ends in a member named `termination`, or rename ends, misere, play, "
                  "compound or over");
  } else {
    return true;
  }
  return false;
}

/// The engines ignore a hook of the wrong form, so no further errors follow from these.
template <class Rules>
constexpr void diagnose_hooks() {
  constexpr bool may_descend = requires {
    requires !Rules::descending || OneWordInteger<typename Rules::Position>;
    std::bool_constant<Rules::descending>();
  };
  constexpr bool has_flag = requires { std::bool_constant<Rules::plays_like_nim>(); };
  constexpr bool has_empty = detected<EmptyHook, Rules>;
  constexpr bool has_both_ranks = Ranked<Rules> || !(NIMKIT_ATTEMPTS(rank) || NIMKIT_ATTEMPTS(unrank));
  static_assert(has_both_ranks,
                "nimkit: write both `Rank rank(Position) const` and `Position unrank(Rank) const`");
  static_assert(fits<NIMKIT_DECLARES(descending), may_descend>,
                "nimkit: write a public `static constexpr bool descending`, for integers of up to 64 bits; "
                "others need `rank`");
  static_assert(fits<NIMKIT_DECLARES(plays_like_nim), has_flag>,
                "nimkit: write a public `static constexpr bool plays_like_nim`");
  static_assert(
      fits<NIMKIT_ATTEMPTS(bind), Bindable<Rules>>,
      "nimkit: write a public `Bound bind(Position) const`, where Bound has `moves`, `start` and `written`");
  static_assert(fits<NIMKIT_ATTEMPTS(canonical), HasCanonicalForm<Rules>>,
                "nimkit: write a public `Position canonical(Position) const`");
  static_assert(fits<NIMKIT_ATTEMPTS(structure), HasStructure<Rules>>,
                "nimkit: write a public `HeapStructure structure() const`");
  static_assert(fits<NIMKIT_ATTEMPTS(is_empty), has_empty>,
                "nimkit: write a public `bool is_empty(Position) const`");
  static_assert(fits<NIMKIT_ATTEMPTS(split), HasSplit<Rules>>,
                "nimkit: write a public `void split(Position, auto&& add) const`");
  static_assert(fits<NIMKIT_ATTEMPTS(regions), HasRegions<Rules>>,
                "nimkit: write a public `void regions(Position, auto&& add) const`");
  static_assert(fits<NIMKIT_ATTEMPTS(difficulty), HasDifficulty<Rules>>,
                "nimkit: write a public `int difficulty(Position) const`");
  static_assert(fits<NIMKIT_ATTEMPTS(is_known_win), HasKnownWins<Rules>>,
                "nimkit: write a public `bool is_known_win(Position) const`");
  static_assert(fits<NIMKIT_ATTEMPTS(grundy), HasGrundyFormula<Rules>>,
                "nimkit: write a public `Heap grundy(Position) const`");
  static_assert(fits<NIMKIT_ATTEMPTS(moves_to_grundy), SeeksGrundyValues<Rules>>,
                "nimkit: write a public `bool moves_to_grundy(Position, Heap, auto&& leave) const`");
  static_assert(fits<NIMKIT_ATTEMPTS(is_loss), HasOutcomeFormula<Rules>>,
                "nimkit: write a public `bool is_loss(Position) const`");
  static_assert(fits<NIMKIT_ATTEMPTS(moves_to_loss), SeeksLosses<Rules>>,
                "nimkit: write a public `bool moves_to_loss(Position, auto&& leave) const`");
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
  } else if constexpr (StopsExceptions<Rules>) {
    static_assert(never<Rules>, "nimkit: `moves` may not be noexcept, as `leave` throws to stop it early");
  } else {
    diagnose_hooks<Rules>();
    if constexpr (Bindable<Rules>)
      diagnose_hooks<decltype(std::declval<const Rules&>().bind(typename Rules::Position()))>();
    return diagnose_compound<Rules>();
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

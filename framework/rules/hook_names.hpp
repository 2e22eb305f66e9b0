// Finds a member by its name alone. A hook that is private or has a wrong signature would otherwise be
// ignored in silence. Names cannot be template arguments, so these are macros; each speaks of a type `Rules`.
#pragma once

#include <type_traits>

namespace nimkit::detail {

struct HookNames {
  int move_in, termination, ends, misere, compound, over;
  int descending, rank, unrank, structure, canonical, bind, is_empty;
  int split, regions, difficulty, is_known_win;
  int grundy, moves_to_grundy, is_loss, moves_to_loss, plays_like_nim;
  int family, read, write, reads_text, describe, noun, from_heap, read_cases, write_ruling;
  int rule, look, sketch, numbers;
};

/// Here a name is ambiguous if the rules have it too. Final rules show only their public members.
template <class Rules>
struct BesideHookNames : std::conditional_t<std::is_final_v<Rules>, std::true_type, Rules>, HookNames {};

template <class Pointer>
concept PointsToData = std::is_member_object_pointer_v<Pointer> ||
    (std::is_pointer_v<Pointer>&& std::is_object_v<std::remove_pointer_t<Pointer>>);

constexpr bool implies(bool premise, bool conclusion) { return !premise || conclusion; }

/// As a variable, it keeps the compiler's error short.
template <bool IsMeant, bool IsSound>
inline constexpr bool fits = implies(IsMeant, IsSound);

}  // namespace nimkit::detail

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of members
#define NIMKIT_DECLARES(name) \
  implies(                    \
      requires { &BesideHookNames<Rules>::name; }, requires { &Rules::name; })

/// A game's own data may have the name of a hook that is a function.
#define NIMKIT_ATTEMPTS(name) \
  !implies(                   \
      NIMKIT_DECLARES(name), requires { requires PointsToData<decltype(&Rules::name)>; })
// NOLINTEND(bugprone-macro-parentheses)

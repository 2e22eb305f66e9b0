// The forms of the hooks for text and teaching, and a short compiler error for one that is misdeclared.
#pragma once

#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nimkit/registry/contest.hpp"
#include "nimkit/registry/family.hpp"
#include "nimkit/registry/look.hpp"
#include "nimkit/registry/notation.hpp"
#include "nimkit/rules/hook_names.hpp"

namespace nimkit::detail {

template <class Rules>
concept StatesRule = requires(const Rules& rules) {
  std::string(rules.rule());
};

template <class Rules>
concept DescribesMoves = requires(const Rules& rules, const typename Rules::Position& from,
                                  std::span<const typename Rules::Position> parts) {
  { rules.describe(from, parts) } -> std::convertible_to<std::string>;
};

template <class Rules>
concept Sketches = requires(const Rules& rules, const typename Rules::Position& position) {
  { rules.sketch(position) } -> std::convertible_to<std::string>;
};

template <class Rules>
concept GivesNumbers = requires(const Rules& rules, const typename Rules::Position& position) {
  { rules.numbers(position) } -> std::convertible_to<std::vector<Heap>>;
};

template <class Rules>
concept MakesFromHeap = requires(const Rules& rules) {
  { rules.from_heap(Heap{}) } -> std::convertible_to<typename Rules::Position>;
};

/// False if the game cannot be read and written.
template <class Rules>
constexpr bool diagnose_text_hooks() {
  constexpr bool has_notation = HasNotation<Rules>;
  static_assert(has_notation,
                "nimkit: this Position needs `Position read(std::string_view) const` and `std::string "
                "write(Position) const`");
  if constexpr (has_notation) {
    constexpr bool has_family = requires { std::integral_constant<Family, Rules::family>(); };
    constexpr bool has_look = requires { std::integral_constant<Look, Rules::look>(); };
    constexpr bool has_flag = requires { std::bool_constant<Rules::reads_text>(); };
    constexpr bool has_noun = requires { std::string_view(*&Rules::noun); };
    constexpr bool has_contest =
        HasContest<Rules> || !(NIMKIT_ATTEMPTS(read_cases) || NIMKIT_ATTEMPTS(write_ruling));
    static_assert(has_contest,
                  "nimkit: write both `void read_cases(Scanner&, const OnCase<Position>&) const` and "
                  "`std::string write_ruling(const Ruling&) const`");
    static_assert(fits<NIMKIT_DECLARES(family), has_family>,
                  "nimkit: write a public `static constexpr Family family`");
    static_assert(fits<NIMKIT_DECLARES(look), has_look>,
                  "nimkit: write a public `static constexpr Look look`");
    static_assert(fits<NIMKIT_DECLARES(reads_text), has_flag>,
                  "nimkit: write a public `static constexpr bool reads_text`");
    static_assert(fits<NIMKIT_DECLARES(noun), has_noun>,
                  "nimkit: write a public `static constexpr std::string_view noun`");
    static_assert(fits<NIMKIT_ATTEMPTS(read), ReadsPositions<Rules>>,
                  "nimkit: write a public `Position read(std::string_view) const`");
    static_assert(fits<NIMKIT_ATTEMPTS(write), WritesPositions<Rules>>,
                  "nimkit: write a public `std::string write(Position) const`");
    static_assert(fits<NIMKIT_ATTEMPTS(describe), DescribesMoves<Rules>>,
                  "nimkit: write a public `std::string describe(Position, std::span<const Position>) const`");
    static_assert(fits<NIMKIT_ATTEMPTS(from_heap), MakesFromHeap<Rules>>,
                  "nimkit: write a public `Position from_heap(Heap) const`");
    static_assert(fits<NIMKIT_ATTEMPTS(rule), StatesRule<Rules>>,
                  "nimkit: write a public `std::string rule() const`");
    static_assert(fits<NIMKIT_ATTEMPTS(sketch), Sketches<Rules>>,
                  "nimkit: write a public `std::string sketch(Position) const`");
    static_assert(fits<NIMKIT_ATTEMPTS(numbers), GivesNumbers<Rules>>,
                  "nimkit: write a public `std::vector<Heap> numbers(Position) const`");
  }
  return has_notation;
}

}  // namespace nimkit::detail

// A position's value as users see it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "nimkit/rules/compound.hpp"
#include "nimkit/theory/genus.hpp"

namespace nimkit {

enum class ValuationKind { grundy, outcome, foreclosed, remoteness, suspense, genus };

constexpr std::string_view name(ValuationKind kind) {
  constexpr std::array<std::string_view, 6> names{"grundy",     "outcome",  "foreclosed",
                                                  "remoteness", "suspense", "genus"};
  return names[static_cast<std::size_t>(kind)];
}

namespace detail {
/// The name of each ValuationKind, in the order of the enumeration.
std::vector<std::string> valuation_names();
/// The column heading for this kind of value, such as "Grundy value".
std::string value_heading(ValuationKind kind);

}  // namespace detail

/// A number, an outcome, a genus, undefined (as a foreclosed value can be), infinite (in a game with cycles)
/// or unknown. Values of different kinds are never equal: the outcome P does not equal the number 0.
class Value {
 public:
  /// An unknown value.
  Value() = default;
  Value(std::int64_t number) : content_(number) {}    // NOLINT(google-explicit-constructor): for `value == 3`
  Value(Outcome outcome) : content_(outcome) {}       // NOLINT(google-explicit-constructor)
  Value(Genus genus) : content_(std::move(genus)) {}  // NOLINT(google-explicit-constructor)
  static Value undefined();
  /// Smith's infinite Grundy value, with the finite values among the position's options.
  static Value infinite(std::vector<std::int64_t> option_values);

  [[nodiscard]] std::optional<std::int64_t> number() const;
  [[nodiscard]] std::optional<Outcome> outcome() const;
  [[nodiscard]] std::optional<Genus> genus() const;
  [[nodiscard]] bool is_undefined() const { return std::holds_alternative<Undefined>(content_); }
  [[nodiscard]] bool is_unknown() const { return *this == Value(); }

  /// The finite values among the options, in rising order, if the value is infinite.
  [[nodiscard]] std::optional<std::vector<std::int64_t>> infinite_options() const;

  /// "3", "N", "4^1.4.6", "inf(0,2)", "undefined" or "unknown".
  [[nodiscard]] std::string text() const;

  friend bool operator==(const Value&, const Value&) = default;
  friend std::ostream& operator<<(std::ostream& stream, const Value& value);

 private:
  using Undefined = std::monostate;
  std::variant<Outcome, std::int64_t, Undefined, std::vector<std::int64_t>, Genus> content_ =
      Outcome::unknown;
};

}  // namespace nimkit

#include "nimkit/theory/value.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <ostream>

namespace nimkit {

std::vector<std::string> detail::valuation_names() {
  std::vector<std::string> names;
  for (int kind = 0; kind <= static_cast<int>(ValuationKind::genus); ++kind)
    names.emplace_back(name(static_cast<ValuationKind>(kind)));
  return names;
}

std::string detail::value_heading(ValuationKind kind) {
  constexpr std::array headings{"Grundy value", "outcome alone", "foreclosed value",
                                "remoteness",   "suspense",      "genus"};
  return headings[static_cast<std::size_t>(kind)];
}

Value Value::undefined() {
  Value value;
  value.content_ = Undefined();
  return value;
}

Value Value::infinite(std::vector<std::int64_t> option_values) {
  std::sort(option_values.begin(), option_values.end());
  option_values.erase(std::unique(option_values.begin(), option_values.end()), option_values.end());
  Value value;
  value.content_ = std::move(option_values);
  return value;
}

std::optional<std::vector<std::int64_t>> Value::infinite_options() const {
  if (const auto* options = std::get_if<std::vector<std::int64_t>>(&content_)) return *options;
  return std::nullopt;
}

std::optional<std::int64_t> Value::number() const {
  if (const auto* number = std::get_if<std::int64_t>(&content_)) return *number;
  return std::nullopt;
}

std::optional<Outcome> Value::outcome() const {
  if (const auto* outcome = std::get_if<Outcome>(&content_)) return *outcome;
  return std::nullopt;
}

std::optional<Genus> Value::genus() const {
  if (const auto* genus = std::get_if<Genus>(&content_)) return *genus;
  return std::nullopt;
}

std::string Value::text() const {
  if (const auto* number = std::get_if<std::int64_t>(&content_)) return std::to_string(*number);
  if (const auto* outcome = std::get_if<Outcome>(&content_)) return std::string(name(*outcome));
  if (const auto* genus = std::get_if<Genus>(&content_)) return genus->text();
  if (const auto options = infinite_options()) return fmt::format("inf({})", fmt::join(*options, ","));
  return "undefined";
}

std::ostream& operator<<(std::ostream& stream, const Value& value) { return stream << value.text(); }

}  // namespace nimkit

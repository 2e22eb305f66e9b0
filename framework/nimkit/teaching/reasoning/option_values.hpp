// A component's options with their values, as a teacher lists them.
#pragma once

#include <string>
#include <vector>

#include "nimkit/registry/situation.hpp"
#include "nimkit/text/document.hpp"

namespace nimkit::detail {

struct ValuedOption {
  Option parts;
  Value value;
  /// Whether play would be over if this option were the whole position.
  bool ends_play;
};

/// The options of component `i`, each with its value. Returns nothing if the options are too many, or some
/// value would take too long to compute.
std::optional<std::vector<ValuedOption>> value_options(const Situation& situation, std::size_t i);

/// The distinct numbers among the options' values, in rising order.
std::vector<Code> numbers_among(const std::vector<ValuedOption>& options);

/// Writes sorted numbers as a set, such as "{0..4, 7}". The middle of a long set is left out.
std::string set_text(const std::vector<Code>& numbers);

/// A table with a row for each option, or for each value if the options are many. `join` names the operation
/// that combines the values of an option's parts, such as "XOR" or "min".
std::vector<Row> options_table(const Situation& situation, std::size_t i,
                               const std::vector<ValuedOption>& options, std::string_view join);

/// Writes out how the values are combined: "1 XOR 2" or "min(1, 2)".
std::string working(const std::vector<Value>& values, std::string_view join);

}  // namespace nimkit::detail

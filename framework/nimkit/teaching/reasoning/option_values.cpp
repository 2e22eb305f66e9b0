// Values each option by solving it as a position of its own, and abridges lists that are too long to read.
#include "nimkit/teaching/reasoning/option_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "nimkit/teaching/legal_moves.hpp"
#include "nimkit/teaching/named_option.hpp"
#include "nimkit/text/layout.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail {
namespace {

constexpr std::size_t most_rows = 12;

std::string value_text(const ValuedOption& option) {
  if (!option.value.is_undefined()) return option.value.text();
  return option.ends_play ? "none: it ends play" : "none: the next move can end play";
}

std::string option_text(const Situation& situation, std::size_t i, const Option& option) {
  return has_cells(situation.game(i).shape().look) ? situation.text(i, option)
                                                   : short_name(situation, i, option);
}

std::vector<Row> rows_by_value(const Situation& situation, std::size_t i,
                               const std::vector<ValuedOption>& options, const std::string& heading) {
  constexpr std::size_t most_options_per_row = 3;
  std::map<std::pair<Code, std::string>, std::vector<const ValuedOption*>> groups;
  for (const ValuedOption& option : options)
    groups[{option.value.number().value_or(-1), value_text(option)}].push_back(&option);
  std::vector<Row> rows{{heading, "options"}};
  for (const auto& [key, members] : groups) {
    std::vector<std::string> texts;
    for (std::size_t k = 0; k < std::min(members.size(), most_options_per_row); ++k)
      texts.push_back(option_text(situation, i, members[k]->parts));
    if (members.size() > texts.size())
      texts.push_back(fmt::format("and {} more", members.size() - texts.size()));
    rows.push_back({key.second, joined(texts, "; ")});
  }
  if (groups.size() > most_rows) {
    rows.erase(rows.begin() + most_rows / 2, rows.end() - 3);
    rows[most_rows / 2] = {"...", fmt::format("{} more values", groups.size() - (rows.size() - 2))};
  }
  return rows;
}

}  // namespace

std::optional<std::vector<ValuedOption>> value_options(const Situation& situation, std::size_t i) {
  std::vector<ValuedOption> valued;
  bool complete = false;
  situation.meter().attempt(situation.meter().scaled(effort::values_of_options), [&] {
    const Listed<Option> options = list_options(situation.component(i), effort::options_valued);
    if (!options.complete) return;
    for (const Option& parts : options.items) {
      const Situation left = situation.alone(i, parts);
      valued.push_back({parts, left.solution().value(Effort::modest), left.result().has_value()});
      if (valued.back().value.is_unknown()) return;
    }
    complete = true;
  });
  return complete ? std::optional(std::move(valued)) : std::nullopt;
}

std::vector<Code> numbers_among(const std::vector<ValuedOption>& options) {
  std::vector<Code> numbers;
  for (const ValuedOption& option : options) {
    if (option.value.number()) numbers.push_back(*option.value.number());
  }
  std::sort(numbers.begin(), numbers.end());
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

std::string set_text(const std::vector<Code>& numbers) {
  constexpr std::size_t shortest_range = 5;
  std::vector<std::string> items;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    std::size_t last = i;
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    const bool is_range = last - i + 1 >= shortest_range;
    items.push_back(is_range ? fmt::format("{}..{}", numbers[i], numbers[last]) : std::to_string(numbers[i]));
    if (is_range) i = last;
  }
  return "{" + abridged(std::move(items), ", ", most_rows) + "}";
}

std::vector<Row> options_table(const Situation& situation, std::size_t i,
                               const std::vector<ValuedOption>& options, std::string_view join) {
  const std::string heading = value_heading(valuation_kind(situation.compound()));
  if (options.size() > most_rows) return rows_by_value(situation, i, options, heading);
  std::vector<Row> rows{{"option", heading}};
  for (const ValuedOption& option : options) {
    std::string value = value_text(option);
    if (option.parts.size() > 1 && option.value.number()) {
      std::vector<Value> parts;
      for (const Component& part : option.parts)
        parts.push_back(situation.alone(i, {part}).value_at_a_glance());
      value = working(parts, join) + " = " + value;
    }
    rows.push_back({option_text(situation, i, option.parts), value});
  }
  return rows;
}

std::string working(const std::vector<Value>& values, std::string_view join) {
  std::vector<std::string> texts;
  for (const Value& value : values) texts.push_back(value.text());
  if (join == "XOR") return abridged(std::move(texts), " XOR ", most_rows);
  return fmt::format("{}({})", join, abridged(std::move(texts), ", ", most_rows));
}

}  // namespace nimkit::detail

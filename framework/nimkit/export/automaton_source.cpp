// An automaton as a table of states, and the loop that runs it.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "nimkit/export/solution_program.hpp"
#include "nimkit/prove/automata/tracks.hpp"
#include "nimkit/text/layout.hpp"

namespace nimkit::detail {
namespace {

constexpr std::string_view python_source = R"(WEIGHTS = [
    {weights}
]
NEXT = [
    {next}
]
ACCEPTS = {{
    {accepting}
}}


def {name}({parameters}):
    """Reads the heaps' digits, a column at a time, from the most significant on."""
    heaps = [{arguments}]
    runs = {{{start}: 0}}
    for weight in WEIGHTS:
        for i, heap in enumerate(heaps):
            digit, heaps[i] = divmod(heap, weight)
            runs = {{NEXT[state * {digits} + digit]: value for state, value in runs.items()}}
{read_value}    return next((value for state, value in runs.items() if state in ACCEPTS), 1)
)";

constexpr std::string_view python_value =
    R"(        # The value's digit is not known, so each is tried. Only the true value is accepted.
        runs = {{NEXT[state * {digits} + digit]: value + digit * weight
                for state, value in runs.items() for digit in range({digits})}}
)";

constexpr std::string_view cpp_source = R"(const Int weights[] = {{
  {weights}
}};
const int next_state[] = {{
  {next}
}};
const std::set<int> accepts = {{
  {accepting}
}};

// Reads the heaps' digits, a column at a time, from the most significant on.
Int {name}({parameters}) {{
  Int heaps[] = {{{arguments}}};
  std::map<int, Int> runs = {{{{{start}, 0}}}};
  for (const Int weight : weights) {{
    for (Int& heap : heaps) {{
      for (const auto& [state, value] : std::exchange(runs, {{}}))
        runs[next_state[state * {digits} + heap / weight]] = value;
      heap %= weight;
    }}
{read_value}  }}
  for (const auto& [state, value] : runs) {{
    if (accepts.count(state) > 0) return value;
  }}
  return 1;
}}
)";

constexpr std::string_view cpp_value =
    R"(    // The value's digit is not known, so each is tried. Only the true value is accepted.
    for (const auto& [state, value] : std::exchange(runs, {{}})) {{
      for (int digit = 0; digit < {digits}; ++digit)
        runs[next_state[state * {digits} + digit]] = value + digit * weight;
    }}
)";

/// C++ has no literal of more than 64 bits.
std::string literal(Wide number, bool is_cpp) {
  constexpr Wide scale = 1'000'000'000;
  return is_cpp && number > largest_heap ? fmt::format("Int({})*{}+{}", number / scale, scale, number % scale)
                                         : fmt::format("{}", number);
}

}  // namespace

std::string automaton_source(const proving::Automaton& automaton, std::string_view name,
                             const std::vector<std::string>& heaps, symbolic::Dialect language) {
  const bool is_cpp = language == symbolic::Dialect::cpp;
  const bool has_values = automaton.reads(proving::value_track());
  const int digits = automaton.numeration().digits;
  std::vector<std::string> weights;
  // A value may have more digits than any heap.
  const Wide largest = has_values ? Wide{largest_heap} << 16 : largest_heap;
  for (const Wide weight : automaton.numeration().weights()) {
    if (weight <= largest) weights.insert(weights.begin(), literal(weight, is_cpp));
  }
  std::vector<proving::State> next;
  std::vector<proving::State> accepting;
  for (proving::State state = 0; state < automaton.size(); ++state) {
    for (int digit = 0; digit < digits; ++digit) next.push_back(automaton.next(state, digit));
    if (automaton.accepts(state)) accepting.push_back(state);
  }
  const auto lines = [&](const auto& items) {
    constexpr std::size_t line_width = 100;
    return joined(wrapped(fmt::format("{}", fmt::join(items, ", ")), line_width), is_cpp ? "\n  " : "\n    ");
  };
  using fmt::arg;
  return fmt::format(
      fmt::runtime(is_cpp ? cpp_source : python_source), arg("name", name), arg("weights", lines(weights)),
      arg("next", lines(next)), arg("accepting", lines(accepting)), arg("start", automaton.start()),
      arg("digits", digits),
      arg("parameters", is_cpp ? "Int " + joined(heaps, ", Int ") : joined(heaps, ", ")),
      arg("arguments", joined(heaps, ", ")),
      arg("read_value",
          has_values ? fmt::format(fmt::runtime(is_cpp ? cpp_value : python_value), arg("digits", digits))
                     : ""));
}

}  // namespace nimkit::detail

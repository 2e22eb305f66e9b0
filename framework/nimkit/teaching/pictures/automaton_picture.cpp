#include "nimkit/teaching/pictures/automaton_picture.hpp"

#include <fmt/format.h>

#include "nimkit/prove/wording/columns.hpp"
#include "nimkit/prove/wording/statement.hpp"
#include "nimkit/teaching/pictures/graphviz.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail {

std::string automaton_dot(const proving::Theorem& theorem, proving::Subject asked,
                          const std::optional<std::string>& title, std::size_t most_states) {
  const proving::Automaton law = law_of_subject(theorem, asked);
  const std::size_t states = count_column_states(law);
  if (states > most_states)
    throw InputError(fmt::format("the automaton has {} states, and at most {} can be drawn in such a file",
                                 states, most_states));
  const proving::ColumnAutomaton automaton(law);

  const std::string left_out =
      states > automaton.accepts.size()
          ? fmt::format(
                "Of the {} states, one is not drawn: every missing arrow leads to it, and it rejects.\\n",
                states)
          : "";

  // The names of heaps are letters and digits, so only the title needs escapes.
  const bool of_values = asked == proving::Subject::grundy;
  std::string dot = fmt::format(
      "digraph automaton {{\n  rankdir=LR; labelloc=t; fontname=Helvetica; pad=\"0.4,0.15\";\n"
      "  label=\"{}Read the digits of {}{} in {} from the left. A label has one digit of each.\\n{}"
      "{} exactly when the path ends in a double circle.\";\n"
      "  node [fontname=Helvetica, shape=circle]; edge [fontname=Helvetica];\n  start [shape=plaintext];\n  "
      "start -> 0;\n",
      title ? dot_escaped(*title) + "\\n" : "", joined(theorem.rule.heaps, ", "),
      of_values ? " and a value" : "", theorem.numeration.name(), left_out,
      of_values ? "That is the Grundy value" : "The player to move loses");
  for (std::size_t state = 0; state < automaton.accepts.size(); ++state) {
    if (automaton.accepts[state]) dot += fmt::format("  {} [shape=doublecircle];\n", state);
  }
  for (const auto& [ends, columns] : automaton.edges) {
    constexpr std::size_t columns_per_line = 4;
    std::string label;
    for (std::size_t i = 0; i < columns.size(); ++i)
      label += (i == 0 ? "" : i % columns_per_line == 0 ? ",\\n" : ", ") + columns[i];
    dot += fmt::format("  {} -> {} [label=\"{}\"];\n", ends.first, ends.second, label);
  }
  return dot + "}\n";
}

}  // namespace nimkit::detail

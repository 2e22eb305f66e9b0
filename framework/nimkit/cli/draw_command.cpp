#include <fmt/format.h>

#include "nimkit/cli/flags.hpp"
#include "nimkit/storage/output_file.hpp"
#include "nimkit/teaching/pictures/position_graph.hpp"

namespace nimkit::cli {
namespace {

std::string draw_table(const Call& call, bool as_dot) {
  for (const std::string flag : {"--depth", "--positions", "--case"}) call.arguments.exclude(flag, "--to");
  if (as_dot) throw InputError("--output: DOT holds only graphs; for a table, end the name in .svg");
  const Word game = only_game(call.arguments.words(), "give either a position or --to");
  return answer_draw(call.workspace, game, table_choice(call.arguments)).second;
}

std::string draw_graph(const Call& call, bool as_dot) {
  const Arguments& arguments = call.arguments;
  if (arguments.has("--from") || arguments.has("--of") || arguments.has("--along"))
    throw InputError("--from, --of and --along are for a table; add --to, or remove them");
  return answer_draw(situation_choice(call), arguments.number("--depth", 0, largest_graph.positions), as_dot);
}

std::string draw_automaton(const Call& call, bool as_dot) {
  for (const std::string flag : {"--depth", "--positions", "--case", "--from", "--to", "--along"})
    call.arguments.exclude(flag, "--automaton");
  const Game& game =
      call.workspace.open(only_game(call.arguments.words(), "an automaton is for the whole game"));
  return answer_draw_automaton(game, valuation_choice(call.arguments), compound_choice(call.arguments),
                               as_dot);
}

Exit run_draw(const Call& call) {
  const std::optional<std::string> path = call.arguments.text("--output");
  if (!path) throw InputError("--output is missing; name the picture, as in --output game.svg");
  const std::string name = lower(*path);
  const bool as_dot = name.ends_with(".dot") || name.ends_with(".gv");
  if (!as_dot && !name.ends_with(".svg"))
    throw InputError(
        fmt::format("--output: {} has no ending that can be drawn; use .svg or .dot", quote(*path)));
  require_free_output(*path, call.arguments.words());
  const auto draw = call.arguments.has("--automaton") ? draw_automaton
                    : call.arguments.has("--to")      ? draw_table
                                                      : draw_graph;
  replace_file(*path, draw(call, as_dot));
  call.output.report_files({{"file", *path}}, call.arguments.has("--json"));
  return Exit::answered;
}

}  // namespace

Command draw_command() {
  return {{"draw",
           "Draw the graph of a position, or with --to the table of a game",
           "GAME [POSITION...] --output FILE",
           with_position_flags({
               {"--output", "FILE", "Ending in .svg, or for a graph in .dot"},
               {"--depth", "N", "Follow only this many moves"},
               {"--to", "N", "Draw the table up to this heap: a plot, a strip or a grid"},
               {"--from", "M", "The table's first heap (default: 0)"},
               along_flag(),
               {"--automaton", "", "Draw the automaton of the law that 'prove' finds"},
               {"--of", "VALUATION", "As for table; outcome gives wins and losses"},
           }),
           {"GAME 1 2 3 --output graph.svg", "GAME --to 100 --output values.svg",
            "GAME --to 30 --of outcome --output strip.svg"}},
          run_draw};
}

}  // namespace nimkit::cli

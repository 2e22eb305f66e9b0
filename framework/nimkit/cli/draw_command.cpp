#include "nimkit/cli/flags.hpp"

namespace nimkit::cli {
namespace {

Exit run_draw(const Call& call) {
  const std::string path = call.settings.required("output", "name the picture", "game.svg");
  ask_draw(call);
  call.output.report_files({{"file", path}}, call.settings.has("json"));
  return Exit::answered;
}

}  // namespace

Command draw_command() {
  return {{"draw",
           "Draw a position or its graph of moves, or with --to the table of a game",
           "GAME [POSITION...] --output FILE",
           with_position_flags({
               {"--output", "FILE", "Ending in .svg, in .tex for TikZ, or for a graph in .dot"},
               title_flag(),
               {"--graph", "", "Draw the graph of moves, even for a game that has a figure of its own"},
               {"--depth", "N", "Draw the graph of only this many moves"},
               {"--hints", "", "Mark the winning moves on a game's own figure"},
               {"--to", "N", "Draw the table up to this heap: a plot, a strip, a grid or a map"},
               {"--from", "M", "The table's first heap (default: 0)"},
               along_flag(),
               {"--automaton", "", "Draw the automaton of the law that 'prove' finds"},
               {"--of", "VALUATION", "As for table; outcome gives wins and losses"},
           }),
           {"GAME 1 2 3 --output graph.svg", "GAME --to 100 --title 'My game' --output values.tex",
            "GAME --to 30 --of outcome --output strip.svg"}},
          run_draw};
}

}  // namespace nimkit::cli

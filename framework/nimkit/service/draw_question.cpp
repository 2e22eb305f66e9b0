// `draw`: which picture the settings ask for.
#include <fmt/format.h>

#include "nimkit/service/question.hpp"
#include "nimkit/storage/output_file.hpp"
#include "nimkit/teaching/pictures/position_graph.hpp"
#include "nimkit/teaching/pictures/scene.hpp"

namespace nimkit::detail {
namespace {

std::string draw_table(const Question& question, const PictureStyle& style) {
  const Settings& settings = question.settings;
  for (const std::string name : {"depth", "graph", "hints", "positions", "case"})
    settings.exclude(name, "to");
  if (style.format == PictureFormat::dot)
    settings.refuse("output", "DOT holds only graphs; for a table, end the name in .svg or .tex");
  const Word game = question.game("give either a position or " + settings.written("to"));
  return answer_draw(question.workspace, game, table_choice(settings), style).second;
}

std::string draw_position(const Question& question, const PictureStyle& style) {
  const Settings& settings = question.settings;
  if (settings.has("from") || settings.has("of") || settings.has("along")) {
    throw InputError(fmt::format("{}, {} and {} are for a table; add {}, or remove them",
                                 settings.written("from"), settings.written("of"), settings.written("along"),
                                 settings.written("to")));
  }
  const Situation position = question.position();
  const bool wants_graph =
      settings.has("graph") || settings.has("depth") || style.format == PictureFormat::dot;
  if (wants_graph && settings.has("hints"))
    throw InputError(settings.written("hints") +
                     " is for a figure; a graph of positions always shows its winning moves");
  if (!wants_graph && (settings.has("hints") || has_figures(position)))
    return answer_draw_figure(position, settings.has("hints"), style);
  return answer_draw_graph(position, settings.number("depth", 0, largest_graph.positions), style);
}

std::string draw_automaton(const Question& question, const PictureStyle& style) {
  const Settings& settings = question.settings;
  for (const std::string name : {"depth", "graph", "hints", "positions", "case", "from", "to", "along"})
    settings.exclude(name, "automaton");
  const Game& game = question.workspace.open(question.game("an automaton is for the whole game"));
  return answer_draw_automaton(game, valuation_choice(settings), compound_choice(settings), style);
}

PictureFormat picture_format(std::string_view path) {
  const std::string name = lower(path);
  if (name.ends_with(".svg")) return PictureFormat::svg;
  if (name.ends_with(".tex")) return PictureFormat::tikz;
  if (name.ends_with(".dot") || name.ends_with(".gv")) return PictureFormat::dot;
  throw InputError(quote(path) + " has no ending that can be drawn; use .tex, .svg or .dot");
}

}  // namespace

std::string ask_draw(const Question& question) {
  const Settings& settings = question.settings;
  const PictureStyle style{settings.get("output", picture_format).value_or(PictureFormat::svg),
                           settings.text("title")};
  const std::optional<std::string> path = output_choice(question);
  const auto draw = settings.has("automaton") ? draw_automaton
                    : settings.has("to")      ? draw_table
                                              : draw_position;
  std::string picture = draw(question, style);
  if (path) replace_file(*path, picture);
  return picture;
}

}  // namespace nimkit::detail

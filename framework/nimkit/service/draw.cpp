// `draw`: a picture of a position, of its graph, of a game's table, or of the automaton of its law.
#include <fmt/format.h>

#include "nimkit/prove/search/search.hpp"
#include "nimkit/service/service.hpp"
#include "nimkit/teaching/pictures/automaton_picture.hpp"
#include "nimkit/teaching/pictures/graphviz.hpp"
#include "nimkit/teaching/pictures/position_graph.hpp"
#include "nimkit/teaching/pictures/scene.hpp"
#include "nimkit/teaching/pictures/table_picture.hpp"

namespace nimkit::detail {
namespace {

std::string picture_file(const Drawing& drawing, PictureFormat format) {
  return format == PictureFormat::tikz ? latex_file(tikz(drawing)) : svg(drawing);
}

/// Nothing if that needs Graphviz, and Graphviz is missing or fails.
std::optional<std::string> laid_out(const std::string& dot, PictureFormat format, Meter& meter) {
  if (format == PictureFormat::dot) return dot;
  if (format == PictureFormat::svg) return run_graphviz(dot, "svg", meter);
  const std::optional<Drawing> drawing = graphviz_drawing(dot, meter);
  return drawing ? std::optional(picture_file(*drawing, format)) : std::nullopt;
}

}  // namespace

std::string answer_draw_figure(const Situation& position, bool marks_winning_moves,
                               const PictureStyle& style) {
  constexpr std::size_t most_moves_marked = 1000;
  if (!has_figures(position)) {
    throw refusal(
        fmt::format("only a game with a figure, such as a graph of up to {} vertices and {} edges, can be "
                    "drawn as it is played",
                    Figure::most_spots, Figure::most_links),
        {{Fix::leave_out, "hints", "to draw the graph of positions, which marks the winning moves"}});
  }
  std::vector<Move<Component>> marked;
  if (marks_winning_moves) {
    // The picks of two moves would run together, unless each move is a single pick.
    const bool is_one_pick =
        position.compound().move_in == MoveIn::one && none_of(scenes_of(position), [](const Scene& scene) {
          return scene.figure.pick == Figure::Pick::several_spots;
        });
    marked = position.solution().winning_moves(is_one_pick ? most_moves_marked : 1);
    if (marked.empty()) position.meter().warn("there is no winning move to mark");
  }
  return picture_file(figure_picture(position, style.title.value_or(position.title()), marked), style.format);
}

std::string answer_draw_graph(const Situation& position, std::optional<std::size_t> depth,
                              const PictureStyle& style) {
  const bool as_dot = style.format == PictureFormat::dot;
  const GraphLimits limits = as_dot ? largest_graph : legible_graph;
  auto graph = position_graph(position, depth, limits);
  if (!graph) {
    throw refusal(
        fmt::format("the graph is too large to {}, at more than {} positions or {} moves",
                    as_dot ? "lay out" : "read", limits.positions, limits.moves),
        {{depth ? Fix::lower : Fix::give, "depth",
          as_dot ? "or choose a smaller position" : "or choose a smaller position or a .dot file"}});
  }
  if (style.title) (*graph)[boost::graph_bundle].title = *style.title;
  if (as_dot || suits_graphviz(*graph)) {
    if (auto file = laid_out(dot_text(*graph), style.format, position.meter())) return std::move(*file);
    position.meter().warn("Graphviz's dot is missing or failed, so the positions are drawn in one column");
  }
  return picture_file(arc_diagram(*graph), style.format);
}

std::pair<Table, std::string> answer_draw(Workspace& workspace, const Word& game, const TableRequest& request,
                                          const PictureStyle& style) {
  // These keep a file under a megabyte, and a picture within TeX's memory.
  const std::size_t most_boxes = style.format == PictureFormat::tikz ? 12'000 : 36'000;
  const Table table = drawable_table(workspace, game, request);
  return {table,
          picture_file(table_picture(table, style.title.value_or(title(table)), most_boxes), style.format)};
}

std::string answer_draw_automaton(const Game& game, std::optional<ValuationKind> of,
                                  const CompoundChoice& choice, const PictureStyle& style) {
  constexpr std::size_t most_legible_states = 80;
  constexpr std::size_t most_listed_states = 20'000;
  Meter& meter = *game.meter();
  const symbolic::Rule rule = rule_to_prove(game, choice);
  const proving::Subject subject = subject_of({of}, rule);
  proving::Search search = begin_search(rule, subject, meter);
  find_law(search, proving::Aim::simplest_law, meter.scaled(effort::law_search), meter);
  if (search.theorem.measures.empty() && search.obstacle)
    throw InputError("there is no automaton to draw. " + *search.obstacle);
  if (!search.theorem.law) throw LimitError(Limit::work, "no automaton was found for this game's law");

  const std::string dot =
      automaton_dot(search.theorem, subject, style.title,
                    style.format == PictureFormat::dot ? most_listed_states : most_legible_states);
  if (auto file = laid_out(dot, style.format, meter)) return std::move(*file);
  throw InputError("Graphviz's dot is missing or failed; install it, or write a .dot file");
}

}  // namespace nimkit::detail

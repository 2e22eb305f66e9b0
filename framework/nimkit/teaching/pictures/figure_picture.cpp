// Draws the scenes of a position side by side, in rows.
#include <algorithm>
#include <set>

#include "nimkit/teaching/pictures/figure_layout.hpp"
#include "nimkit/teaching/pictures/scene.hpp"

namespace nimkit::detail {
namespace {

using Picks = std::set<std::size_t>;

Picks picks_in(const Scene& scene, const Situation& situation, const std::vector<Move<Component>>& moves) {
  Picks picks;
  for (const Move<Component>& move : moves) {
    for (const auto& [i, from, parts] : move.changes) {
      if (std::find(scene.components.begin(), scene.components.end(), i) == scene.components.end()) continue;
      for (const std::size_t pick : situation.game(i).picks(from, {parts.data(), parts.size()}))
        picks.insert(pick);
    }
  }
  return picks;
}

void draw_ground(Point left, double width, Canvas& canvas) {
  constexpr int hatch = 8;
  for (int x = hatch; x <= width; x += hatch)
    canvas.line(left + Point{1.0 * x, 0}, left + Point{1.0 * (x - hatch + 2), 6}, colour::faint);
  canvas.line(left, left + Point{width, 0}, colour::ink, 2);
}

void draw_spot(const Scene& scene, std::size_t i, const PlacedSpot& placed, bool is_picked, Canvas& canvas) {
  const Figure::Spot& spot = scene.figure.spots[i];
  const bool is_coin = spot.mark == Figure::Mark::heads || spot.mark == Figure::Mark::tails;
  const bool has_token = spot.mark == Figure::Mark::token;
  const char* const fill = scene.figure.ground                ? colour::ink
                           : has_token                        ? colour::losing
                           : spot.mark == Figure::Mark::heads ? colour::gold
                                                              : colour::paper;
  if (i != scene.figure.ground)
    canvas.ellipse(placed.centre, placed.radii,
                   {is_picked ? colour::winning : colour::ink, fill, is_picked ? 3.5 : 1.2});
  if (is_coin)
    canvas.text(placed.centre, spot.mark == Figure::Mark::heads ? "H" : "T", Canvas::Anchor::middle,
                colour::ink, 16);
  canvas.text(placed.name_at, spot.name, Canvas::Anchor::middle, has_token ? colour::paper : colour::ink,
              is_coin ? 10 : 12);
  if (has_token && scene.components.size() > 1)
    canvas.text(placed.centre + Point{placed.radii.x, -placed.radii.y - 3}, scene.tokens[i],
                Canvas::Anchor::start, colour::losing, 11);
}

void draw_scene(const Scene& scene, const FigureLayout& layout, Point corner, const Picks& picks,
                Canvas& canvas) {
  const Figure& figure = scene.figure;
  const bool picks_links = figure.pick == Figure::Pick::one_link;
  if (layout.ground_level) draw_ground(corner + Point{0, *layout.ground_level}, layout.size.x, canvas);
  for (std::size_t i = 0; i < figure.links.size(); ++i) {
    if (figure.links[i].is_gone) continue;
    Curve curve = layout.links[i];
    for (Point& point : curve) point = point + corner;
    const bool is_picked = picks_links && picks.contains(i);
    const double width = (picks_links ? 2 : 1.2) + (is_picked ? 2.5 : 0);
    canvas.curve(curve, is_picked ? colour::winning : colour::ink, width, figure.has_arrows);
  }
  for (std::size_t i = 0; i < figure.spots.size(); ++i) {
    const auto& [centre, radii, name_at] = layout.spots[i];
    if (figure.spots[i].mark != Figure::Mark::gone)
      draw_spot(scene, i, {centre + corner, radii, name_at + corner}, !picks_links && picks.contains(i),
                canvas);
  }
}

}  // namespace

Drawing figure_picture(const Situation& situation, const std::string& title,
                       const std::vector<Move<Component>>& marked) {
  constexpr double row_width = 720;
  constexpr double gap = 28;
  const std::vector<Scene> scenes = scenes_of(situation);
  std::vector<FigureLayout> layouts;
  for (const Scene& scene : scenes) layouts.push_back(lay_out(scene.figure).value());
  Canvas canvas(title);
  for (std::size_t first = 0, end = 0; first < scenes.size(); first = end) {
    Point row;
    for (; end < scenes.size() && (end == first || row.x + layouts[end].size.x <= row_width); ++end)
      row = {row.x + layouts[end].size.x + gap, std::max(row.y, layouts[end].size.y)};
    // The scenes of a row stand on one line, as on a common ground.
    Point foot = canvas.below() + Point{0, row.y};
    for (std::size_t k = first; k < end; ++k) {
      const Point size = layouts[k].size;
      draw_scene(scenes[k], layouts[k], foot - Point{0, size.y}, picks_in(scenes[k], situation, marked),
                 canvas);
      if (scenes.size() > 1 && scenes[k].components.size() == 1)
        canvas.text(foot + Point{size.x / 2, 8}, situation.label(scenes[k].components[0]),
                    Canvas::Anchor::middle, colour::faint);
      foot.x += size.x + gap;
    }
  }
  if (!marked.empty())
    canvas.explain(marked.size() == 1 ? "A winning move is marked in thick red."
                                      : "Winning moves are marked in thick red.");
  return std::move(canvas).finish();
}

}  // namespace nimkit::detail

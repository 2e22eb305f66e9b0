#include "nimkit/study/heap_space.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "nimkit/study/slice.hpp"
#include "nimkit/symbolic/parser.hpp"
#include "nimkit/symbolic/print.hpp"
#include "nimkit/symbolic/rule.hpp"

namespace nimkit::detail {

HeapSpace::HeapSpace(Game& game, Range range, Convention convention, std::shared_ptr<const Slice> slice)
    : game_(game),
      range_(std::move(range)),
      convention_(std::move(convention)),
      slice_(std::move(slice)),
      is_list_(slice_ ? slice_->names().size() == 2 : game.shape().table_dimensions == 2) {
  if (!slice_ && game.shape().table_dimensions == 0) {
    throw refusal(fmt::format("the positions of {} are not heaps", game.name()),
                  {{Fix::give, "along", "a family of them, such as '3x{n}'"}, {Fix::solve_with, "each"}});
  }
  if (from() < 0) throw InputError("a heap cannot be negative");
  if (from() > to())
    throw refusal(fmt::format("the first heap, {}, is above the last, {}", from(), to()),
                  {{Fix::lower, "from"}, {Fix::raise, "to"}});

  const auto length = static_cast<std::int64_t>(
      slice_ || game.shape().spelling == Spelling::pair ? 2 : game.shape().list_length);
  if (!range_.heaps) range_.heaps = is_list() ? std::max<std::int64_t>(length, 2) : 1;
  if (heaps() < 1) throw refusal("a position has at least 1 heap", {{Fix::blame, "heaps"}});
  if (is_list() && length > 0 && heaps() != length)
    throw refusal(fmt::format("a position of {} has {} heaps", slice_ ? "this family" : game.name(), length),
                  {{Fix::leave_out, "heaps"}});

  if (!range_.where) return;
  try {
    filter_ =
        read_formula(*range_.where, heap_names(), symbolic::Sort::condition, symbolic::Language::evaluated);
  } catch (const InputError& error) {
    throw refusal(error.what(), {{Fix::blame, "where"}});
  }
}

HeapSpace HeapSpace::for_law(std::int64_t heaps, Heap to) const {
  return over(is_list() ? Range{0, to, heaps, range_.unordered, range_.where} : Range{0, to, heaps});
}

HeapSpace HeapSpace::assuming(std::shared_ptr<const Assumption> assumption) const {
  HeapSpace assumed = *this;
  assumed.assumption_ = std::move(assumption);
  return assumed;
}

std::size_t HeapSpace::width() const {
  if (heaps() > most_heaps)
    throw refusal(fmt::format("positions that are searched have at most {} heaps", most_heaps),
                  {{Fix::blame, "heaps"}});
  return static_cast<std::size_t>(heaps());
}

std::vector<std::string> HeapSpace::heap_names() const {
  if (slice_ && is_one_entry()) return slice_->names();
  if (is_one_component() && !game_.rule_text().empty()) {
    std::vector<std::string> own = symbolic::read_rule(game_.rule_text()).heaps;
    if (own.size() == width()) return own;
  }
  std::vector<std::string> names = symbolic::usual_names(width());
  if (names.size() < width())
    throw InputError(fmt::format("a formula can name at most {} heaps", names.size()));
  return names;
}

bool HeapSpace::meets_conditions(std::span<const Heap> heaps) const {
  if (range_.unordered && !std::is_sorted(heaps.begin(), heaps.end())) return false;
  try {
    return !filter_ || holds_at(*filter_, heaps);
  } catch (const InputError& error) {
    throw refusal(fmt::format("at {}, {}", write_heaps(heaps), error.what()), {{Fix::blame, "where"}});
  }
}

bool HeapSpace::admits(std::span<const Heap> heaps) const {
  // The game goes first, so that the filter may rely on a position being legal.
  const std::size_t step = is_list() ? heaps.size() : 1;
  for (std::size_t i = 0; !slice_ && game_.shape().has_illegal_heaps && i < heaps.size(); i += step) {
    if (!game_.allows(heaps.subspan(i, step))) return false;
  }
  if (!meets_conditions(heaps)) return false;
  for (std::size_t i = 0; slice_ && i < heaps.size(); i += step) {
    if (!slice_->at(heaps.subspan(i, step))) return false;
  }
  return true;
}

HeapSpace::Bounds HeapSpace::bounds() const {
  symbolic::Expression condition{symbolic::Op::all};
  if (is_one_component() && game_.shape().has_illegal_heaps && !game_.rule_text().empty())
    condition.operands.push_back(symbolic::read_rule(game_.rule_text()).legal);
  if (filter_) condition.operands.push_back(*filter_);
  return narrowed(Bounds{std::vector(width(), from()), std::vector(width(), to())}, condition);
}

double HeapSpace::size_estimate() const {
  const auto [least, most] = bounds();
  double positions = 1;
  for (std::size_t i = 0; i < width(); ++i) {
    const double sizes = static_cast<double>(most[i] - least[i]) + 1;
    const auto earlier = static_cast<double>(i);
    positions *= range_.unordered ? (sizes + earlier) / (earlier + 1) : sizes;
  }
  return positions;
}

Situation HeapSpace::situation(std::span<const Heap> heaps, const Convention& convention) const {
  std::vector<Game*> games;
  std::vector<Component> components;
  const std::size_t step = is_list() ? heaps.size() : 1;
  for (std::size_t i = 0; i < heaps.size(); i += step) {
    if (slice_) {
      const Situation member = slice_->at(heaps.subspan(i, step)).value();
      games.insert(games.end(), member.games().begin(), member.games().end());
      components.insert(components.end(), member.components().begin(), member.components().end());
    } else {
      games.push_back(&game_);
      components.push_back(game_.table_entry(heaps.subspan(i, step)));
    }
  }
  return {std::move(games), std::move(components), convention};
}

HeapSpace open_space(Workspace& workspace, const Word& game_name, const Range& range,
                     const CompoundChoice& choice, const std::optional<std::string>& along) {
  Game& game = workspace.open(game_name);
  const auto slice = along ? std::make_shared<const Slice>(workspace, game_name, *along, choice) : nullptr;
  HeapSpace space(game, range, game.convention().with(choice), slice);
  if (slice) slice->require_some_member(range.from, range.to);
  return space;
}

}  // namespace nimkit::detail

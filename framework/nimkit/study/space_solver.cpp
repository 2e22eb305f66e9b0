#include "nimkit/study/space_solver.hpp"

#include <fmt/format.h>

#include "nimkit/engines/boxes/box.hpp"
#include "nimkit/engines/proved/proved.hpp"
#include "nimkit/solver/choose.hpp"
#include "nimkit/study/assumption.hpp"
#include "nimkit/study/walk.hpp"

namespace nimkit::detail {
namespace {

std::span<const Heap> span_of(const HeapList& heaps) { return {heaps.data(), heaps.size()}; }

}  // namespace

SpaceSolver::SpaceSolver(HeapSpace space, ValuationKind kind)
    : space_(std::move(space)),
      kind_(kind),
      convention_(kind == ValuationKind::outcome
                      ? space_.convention()
                      : Convention{compound_valued_by(kind, space_.convention().compound)}) {
  if (kind == ValuationKind::genus && !space_.is_one_entry())
    throw refusal("a genus is for one component", {{Fix::blame, "of"}, {Fix::leave_out, "heaps"}});
  if (space_.assumption()) space_.assumption()->require_values(space_, kind);
}

SpaceSolver& SpaceSolver::solve_ahead(double lookups) {
  if (box_ || !space_.is_list() || !suits_table() || space_.width() < 2) return *this;
  const BoxShape shape(space_.bounds().most);
  const bool is_whole = space_.from() == 0 && !space_.has_gaps() && !space_.range().unordered;
  box_ = choose_box({*space_.game().table_entry(shape.corner()).ref().arena, shape, kind_, convention_,
                     is_whole, space_.size_estimate(), lookups});
  return *this;
}

void SpaceSolver::for_each_in_box(Code code, const std::function<void(std::span<const Heap>)>& visit) const {
  const BoxShape& shape = box_->shape();
  const BoxShape::Index size = shape.size();
  std::vector<Heap> position(shape.heaps());
  for (auto index = box_->find(code, 0); index < size; index = box_->find(code, index + 1)) {
    space_.meter().spend(4);
    shape.read_position(index, position);
    if (*std::min_element(position.begin(), position.end()) >= space_.from() && space_.admits(position))
      visit(position);
  }
}

Tabulation SpaceSolver::tabulation(std::size_t count, const PositionAt& position) const {
  return {kind_, convention_, count, [&game = space_.game(), position](std::size_t i) {
            return game.table_entry(span_of(position(i))).ref();
          }};
}

// A whole Solution for each position costs twenty times as much. But it knows when a huge heap calls for a
// proof, so this is only for heaps that are small or cheap.
std::function<Value(std::span<const Heap>)> SpaceSolver::by_joining_codes() const {
  constexpr Heap small_heap = 1 << 12;
  Game& game = space_.game();
  if (space_.assumption() || space_.slice() != nullptr || !has_valuation(convention_, game.engine()))
    return {};
  const Compound compound = convention_.compound;
  Arena& arena = *game.table_entry(std::array{space_.to()}).ref().arena;
  if (space_.to() > small_heap && arena.structure() == nullptr && !has_grundy_formula(arena, compound))
    return {};
  return [&game, evaluator = choose_evaluator(arena, compound).shared_from_this(),
          valuation = AnyValuation(compound),
          of_outcomes = kind_ == ValuationKind::outcome](std::span<const Heap> heaps) {
    const auto code_of_heap = [&](Heap heap) {
      return evaluator->code_of(game.table_entry({&heap, 1}).ref().node);
    };
    Code code = code_of_heap(heaps[0]);
    for (const Heap heap : heaps.subspan(1)) code = valuation.join(code, code_of_heap(heap));
    return of_outcomes ? valuation.outcome(code) : valuation.value(code);
  };
}

Value SpaceSolver::value_alone(std::span<const Heap> heaps) const {
  if (space_.assumption()) return space_.assumption()->value_in(space_, heaps, kind_);
  const Situation situation = space_.situation(heaps, convention_);
  const Solution<Component>& solution = situation.solution();
  if (kind_ == ValuationKind::outcome) return solution.outcome();
  if (kind_ != ValuationKind::genus) return solution.value();
  const std::optional<MisereFacts> facts = solution.misere_facts();
  return facts && facts->genus ? Value(*facts->genus) : Value();
}

ValueOfEntry SpaceSolver::solve(std::size_t count, const PositionAt& position) const {
  if (count == 0) return {};
  if (box_) {
    return [box = box_, position, of_outcomes = kind_ == ValuationKind::outcome](std::size_t i) {
      const Code code = box->code(box->shape().index_of(position(i)));
      return of_outcomes ? Value(code == 0 ? Outcome::loss : Outcome::win) : Value(code);
    };
  }
  if (suits_table()) return tabulate(tabulation(count, position));

  const auto values = std::make_shared<MeteredVector<Value>>(space_.meter());
  values->reserve(count);
  const auto fill_in = [&](const auto& value_of) {
    while (values->size() < count) {
      space_.meter().spend(space_.heaps());
      values->push_back(value_of(span_of(position(values->size()))));
    }
  };
  if (const auto joined_value = by_joining_codes()) succeeds_as_finite([&] { fill_in(joined_value); });
  fill_in([this](std::span<const Heap> heaps) { return value_alone(heaps); });
  return [values](std::size_t i) { return (*values)[i]; };
}

bool SpaceSolver::rests_on_proof(std::size_t count, const PositionAt& position) const {
  return count > 0 && !box_ && suits_table() && tabulate_by_proof(tabulation(count, position)) != nullptr;
}

std::vector<Value> SpaceSolver::values(std::span<const Heap> heaps) const {
  const std::size_t width = space_.width();
  const std::size_t count = heaps.size() / width;
  const ValueOfEntry value_of = solve(count, [=](std::size_t i) {
    const std::span<const Heap> position = heaps.subspan(i * width, width);
    return HeapList(position.begin(), position.end());
  });
  std::vector<Value> values;
  values.reserve(count);
  while (values.size() < count) values.push_back(value_of(values.size()));
  return values;
}

void SpaceSolver::for_each(const std::function<bool(std::span<const Heap>, const Value&)>& visit,
                           const std::function<void()>& after_batch) const {
  const std::size_t width = space_.width();
  Walk walk(space_);
  for (std::span<const Heap> batch = walk.next_batch(); !batch.empty(); batch = walk.next_batch()) {
    for (std::size_t i = 0; const Value& value : values(batch)) {
      if (!visit(batch.subspan(width * i++, width), value)) return;
    }
    if (after_batch) after_batch();
  }
}

void throw_unknown_value(std::span<const Heap> heaps) {
  throw LimitError(Limit::search, fmt::format("the answer for {} is unknown", write_heaps(heaps)));
}

}  // namespace nimkit::detail

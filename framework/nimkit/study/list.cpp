#include "nimkit/study/list.hpp"

#include <deque>

#include "nimkit/prove/automata/compile.hpp"
#include "nimkit/prove/automata/completions.hpp"
#include "nimkit/prove/automata/tracks.hpp"
#include "nimkit/study/digit_sets.hpp"
#include "nimkit/study/space_solver.hpp"

namespace nimkit::detail {
namespace {

/// Lists an automaton's positions one heap at a time. For each heap it keeps the automaton of the beginnings
/// that can be completed, so no time is lost on others.
class DigitLister {
 public:
  DigitLister(proving::Automaton positions, const HeapSpace& space) : position_(space.width()) {
    using namespace proving;
    const Arithmetic math(positions);
    for (const Track heap : position_tracks(space.width())) {
      const Linear size = Linear::variable(heap);
      positions = positions & (math.at_most({{}, space.from()}, size) & math.at_most(size, {{}, space.to()}));
    }
    beginnings_.push_front(std::move(positions));
    for (std::size_t heap = space.width() - 1; heap > 0; --heap)
      beginnings_.push_front(exists({heap_track(heap)}, beginnings_.front()));
    for (const Automaton& beginning : beginnings_)
      listings_.emplace_back(beginning, length_of(space.to(), beginning.numeration().weights()));
  }

  void list_from(std::size_t heap, const Listener& listener) {
    if (heap == position_.size()) return listener.take(position_);
    proving::Completions& sizes = listings_[heap];
    sizes.give(proving::position_tracks(heap), position_);
    const auto go_on = [&] {
      position_[heap] = static_cast<Heap>(sizes[proving::heap_track(heap)]);
      list_from(heap + 1, listener);
      return true;
    };
    sizes.for_each(go_on, proving::Completions::Order::rising);
  }

 private:
  std::deque<proving::Automaton> beginnings_;
  std::deque<proving::Completions> listings_;
  std::vector<Heap> position_;
};

}  // namespace

Grounds list_space(const HeapSpace& space, std::optional<Code> value, const Listener& listener) {
  if (value && *value < 0) throw InputError("a Grundy value cannot be negative");
  if (value && space.convention().compound.play == Play::misere)
    throw refusal("Grundy values belong to normal play", {{Fix::give, "normal"}, {Fix::leave_out, "value"}});
  SpaceSolver solver(space, value ? ValuationKind::grundy : ValuationKind::outcome);
  if (!solver.solve_ahead_if_quick().has_box()) {
    std::string obstacle;
    if (const std::optional<DigitSets> sets =
            digit_sets(space, value, !space.is_one_entry() || space.is_list(), obstacle)) {
      DigitLister(sets->chosen, space).list_from(0, listener);
      return sets->grounds;
    }
  }
  if (solver.solve_ahead().has_box()) {
    solver.for_each_in_box(value.value_or(0), listener.take);
    return Grounds::each_value;
  }
  const Value wanted = value ? Value(*value) : Value(Outcome::loss);
  const auto take_if_wanted = [&](std::span<const Heap> heaps, const Value& found) {
    if (found.is_unknown()) {
      listener.pause();
      throw_unknown_value(heaps);
    }
    if (found == wanted) listener.take(heaps);
    return true;
  };
  solver.for_each(take_if_wanted, listener.pause);
  return Grounds::each_value;
}

}  // namespace nimkit::detail

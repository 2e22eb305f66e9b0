#include "nimkit/cli/huge_heap_guard.hpp"

#include <fmt/core.h>

namespace nimkit::cli {
namespace {

std::optional<detail::Place> huge_heap(const detail::Setup& setup, const detail::Meter& meter) {
  constexpr detail::Node least = 1'000'000'000;
  for (std::size_t i = 0; i < setup.components.size(); ++i) {
    const detail::Place place = setup.components[i].place();
    const bool is_searched = setup.games[i]->shape() == detail::Shape::heap && place.arena != nullptr &&
                             !place.arena->is_ranked() && place.arena->formula() == nullptr;
    constexpr std::uint64_t bytes_per_heap = 32;
    if (is_searched && place.node >= least && !meter.has_room(place.node, bytes_per_heap)) return place;
  }
  return std::nullopt;
}

}  // namespace

HugeHeapGuard::HugeHeapGuard(const detail::Setup& setup, detail::Meter& meter) {
  const std::optional<detail::Place> heap = huge_heap(setup, meter);
  if (!heap) return;
  meter_ = &meter;
  meter.also_on_progress([&meter, heap = *heap, start = meter.progress()] {
    const Progress now = meter.progress();
    // Positions that wait on the stack show only as memory.
    constexpr std::uint64_t bytes_per_position = 64;
    const std::uint64_t met = now.positions - start.positions +
                              (std::max(now.bytes, start.bytes) - start.bytes) / bytes_per_position;
    // A game that may be endless has a limit of its own, and an answer when that is reached.
    if (met <= meter.budget().max_positions / 4 || heap.arena->allows_growth()) return;
    throw LimitError(
        Limit::search,
        fmt::format("heap {} leads to too many positions; it needs a law from 'guess', with --assume",
                    heap.node));
  });
}

HugeHeapGuard::~HugeHeapGuard() {
  if (meter_ != nullptr) meter_->also_on_progress({});
}

}  // namespace nimkit::cli

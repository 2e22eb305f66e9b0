#include "nimkit/study/check.hpp"

#include <fmt/format.h>
#include "nimkit/study/space_solver.hpp"
#include "nimkit/study/walk.hpp"

namespace nimkit::detail {

namespace {

void find_counterexample(const HeapSpace& space, const Claim& claim, ValuationKind kind, Verdict& verdict) {
  Walk walk(space, Walk::Order::by_sum);
  const std::size_t width = space.width();
  for (std::span<const Heap> batch = walk.next_batch(); !batch.empty(); batch = walk.next_batch()) {
    std::size_t index = 0;
    const auto heaps = [&] { return batch.subspan(index * width, width); };
    std::array<std::vector<Value>, 2> outcomes_and_values;
    const Sample::Lookup lookup = [&](ValuationKind wanted) -> const Value& {
      std::vector<Value>& known = outcomes_and_values[wanted == ValuationKind::outcome ? 0 : 1];
      if (known.empty()) known = SpaceSolver(space, wanted).values(batch);
      if (known[index].is_unknown()) throw_unknown_value(heaps());
      return known[index];
    };
    for (; index * width < batch.size(); ++index) {
      space.meter().spend(16);

      if (!claim(Sample(heaps(), kind, lookup))) {
        verdict.counterexample.emplace(heaps().begin(), heaps().end());
        return;
      }
      ++verdict.passed;
    }
  }
}

}  // namespace

Verdict check_claim(const HeapSpace& space, const Claim& claim, ValuationKind kind) {
  Verdict verdict;
  try {
    find_counterexample(space, claim, kind, verdict);
  } catch (const LimitError& error) {
    throw reworded(error, fmt::format("the claim holds on {}, but {}", counted(verdict.passed, "position"),
                                      error.what()));
  }

  return verdict;
}

std::vector<std::string> names_in_claims(const HeapSpace& space) {
  return space.heaps() <= 'n' - 'a' ? space.heap_names() : std::vector<std::string>();
}

}  // namespace nimkit::detail

// Grundy values of single positions, from a box that reaches up to them.
#include "nimkit/engines/boxes/box.hpp"

namespace nimkit::detail {
namespace {

std::optional<BoxPlan> plan_up_to(Arena& arena, BoxShape shape) {
  std::optional<BoxPlan> plan = plan_box(arena, std::move(shape), true);
  return plan && plan->is_crossed_by_lines() ? std::move(plan) : std::nullopt;
}

class BoxEvaluator final : public Evaluator {
 public:
  explicit BoxEvaluator(Arena& arena) : Evaluator(arena, {}, "box"), memo_(evaluate_by_memo(arena, {})) {}

  Code code_of(Node node) override {
    const std::vector<Heap> heaps = arena().heaps(node);
    if (!holds(heaps) && !has_failed_) grow_to(heaps);
    // An illegal position has no move, so the memoized solver gives it 0 at once.
    const Code code = holds(heaps) ? box_->code(box_->shape().index_of(heaps)) : -1;
    return code >= 0 ? code : memo_->code_of(node);
  }

 private:
  [[nodiscard]] bool holds(const std::vector<Heap>& heaps) const {
    return box_ && box_->shape().index_of(heaps) != BoxShape::outside;
  }

  /// Each box is solved afresh. So a new one holds the old one and some more, unless that is much larger than
  /// both, as it is for 1,1000 after 1000,1.
  [[nodiscard]] BoxShape roomy_shape(const std::vector<Heap>& heaps) const {
    BoxShape least(heaps);
    if (!box_ || box_->shape().heaps() != heaps.size()) return least;
    std::vector<Heap> corner = box_->shape().corner();
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      if (heaps[i] > corner[i]) corner[i] = std::max(heaps[i], corner[i] + corner[i] / 4);
    }
    constexpr double always_affordable = 1 << 24;
    const BoxShape roomy(corner);
    return roomy.volume() < always_affordable + 4 * (least.volume() + box_->shape().volume()) ? roomy : least;
  }

  void grow_to(const std::vector<Heap>& heaps) {
    const BoxShape shape = roomy_shape(heaps);
    box_.reset();
    if (const std::optional<BoxPlan> plan = plan_up_to(arena(), shape))
      box_ = solve_box(*plan, Play::normal, arena().meter());
    has_failed_ = !box_;
  }

  std::unique_ptr<Evaluator> memo_;
  std::unique_ptr<Box> box_;
  bool has_failed_ = false;
};

}  // namespace

std::unique_ptr<Evaluator> evaluate_by_box(Arena& arena) { return std::make_unique<BoxEvaluator>(arena); }

bool is_in_quick_box(Arena& arena, Node node) {
  if (!moves_along_lines(arena)) return false;
  const BoxShape shape(arena.heaps(node));
  if (shape.volume() > effort::box_before_proof) return false;
  const std::optional<BoxPlan> plan = plan_up_to(arena, shape);
  return plan && !plan->list_others && plan->work < effort::box_before_proof;
}

}  // namespace nimkit::detail

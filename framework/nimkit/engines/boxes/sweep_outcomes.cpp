// Outcomes of a box, at one bit for each position. Losses are usually few. Each loss marks as wins all the
// positions that can move to it, and the sweep skips marked positions 64 at a time.
#include <algorithm>
#include <bit>

#include "nimkit/engines/boxes/box.hpp"
#include "nimkit/rules/ranges.hpp"

namespace nimkit::detail {
namespace {

class OutcomeBox final : public Box {
  using Word = std::uint64_t;

 public:
  OutcomeBox(const BoxShape& shape, Meter& meter)
      : Box(shape), size_(shape.size()), wins_(size_ / 64 + 1, 0, meter) {}

  [[nodiscard]] Code code(Index index) const override {
    return static_cast<Code>(wins_[index / 64] >> (index % 64) & 1U);
  }

  [[nodiscard]] Index find(Code wanted, Index start) const override {
    const Word flip = wanted == 0 ? ~Word{0} : 0;
    for (; start < size_; start += 64 - start % 64) {
      if (const Word found = (wins_[start / 64] ^ flip) >> (start % 64); found != 0)
        return std::min(start + static_cast<Index>(std::countr_zero(found)), size_);
    }
    return size_;
  }

  void mark_as_won(Index index) { wins_[index / 64] |= Word{1} << (index % 64); }

 private:
  Index size_;
  MeteredVector<Word> wins_;
};

class OutcomeSweep {
  using Index = BoxShape::Index;

 public:
  OutcomeSweep(const BoxPlan& plan, Play play, OutcomeBox& box, Meter& meter)
      : plan_(plan),
        play_(play),
        box_(box),
        meter_(meter),
        position_(plan.shape.heaps()),
        other_(position_),
        others_(meter) {}

  void run() {
    const Index size = plan_.shape.size();
    for (index_ = box_.find(0, 0); index_ < size; index_ = box_.find(0, index_ + 1)) {
      meter_.count_position(4);
      plan_.shape.read_position(index_, position_);
      if (!holds_at(plan_.legal, position_) || !is_loss()) {
        box_.mark_as_won(index_);
        continue;
      }
      for (const Takes& takes : plan_.takes) {
        for (const TakeLine& line : takes.lines) mark_parents(takes, line.first, &line.step);
        for (const Take& take : takes.singles) mark_parents(takes, take, nullptr);
      }
    }
  }

 private:
  /// For a position from which no take leads to a loss.
  bool is_loss() {
    const Index alike = plan_.canonical ? plan_.canonical(position_) : BoxShape::outside;
    if (alike < index_) return box_.code(alike) == 0;
    if (plan_.list_others) plan_.list_others(position_, others_);
    meter_.spend(static_cast<std::int64_t>(others_.size()));
    bool can_win = false;
    for (std::size_t i = 0; i < others_.size(); ++i) {
      const std::span<const Node> parts = others_[i];
      if (parts.size() > 1 || (!parts.empty() && parts[0] >= index_)) throw LeavesBox();
      can_win = can_win || (parts.empty() ? play_ == Play::normal : box_.code(parts[0]) == 0);
    }
    const auto can_be_made = [this](const Takes& takes) { return has_move(takes); };
    return !can_win && (play_ == Play::normal || !others_.empty() || any_of(plan_.takes, can_be_made));
  }

  /// Returns whether the other position is still in the box.
  bool move_other(const Take& take, Heap sign) {
    for (std::size_t i = 0; i < take.size(); ++i) other_[i] += sign * take[i];
    return plan_.shape.index_of(other_) != BoxShape::outside;
  }

  bool has_move(const Takes& takes) {
    const auto leaves_legal = [this](const Take& first, const Take* step) {
      other_ = position_;
      for (const Take* take = &first; take != nullptr && move_other(*take, -1); take = step) {
        if (holds_at(plan_.legal, other_)) return true;
      }
      return false;
    };
    return holds_at(takes.condition, position_) &&
           (any_of(takes.lines, [&](const TakeLine& line) { return leaves_legal(line.first, &line.step); }) ||
            any_of(takes.singles, [&](const Take& take) { return leaves_legal(take, nullptr); }));
  }

  /// `step` is null for a single take.
  void mark_parents(const Takes& takes, const Take& first, const Take* step) {
    std::copy(position_.begin(), position_.end(), other_.begin());
    if (!move_other(first, 1)) return;
    Heap steps = step == nullptr ? 0 : largest_heap;
    for (std::size_t i = 0; step != nullptr && i < other_.size(); ++i) {
      if ((*step)[i] > 0) steps = std::min(steps, (plan_.shape.corner()[i] - other_[i]) / (*step)[i]);
    }
    meter_.spend(1 + steps);
    const Index stride = step == nullptr ? 0 : plan_.shape.index_of(*step);
    Index parent = plan_.shape.index_of(other_);
    if (takes.condition.operands.empty()) {
      for (; steps >= 0; --steps, parent += stride) box_.mark_as_won(parent);
      return;
    }
    for (; steps >= 0; --steps, parent += stride) {
      if (holds_at(takes.condition, other_)) box_.mark_as_won(parent);
      if (step != nullptr) move_other(*step, 1);
    }
  }

  const BoxPlan& plan_;
  Play play_;
  OutcomeBox& box_;
  Meter& meter_;
  Index index_ = 0;
  std::vector<Heap> position_;
  /// An option or a parent of the position.
  std::vector<Heap> other_;
  OptionList others_;
};

}  // namespace

std::unique_ptr<Box> sweep_outcomes(const BoxPlan& plan, Play play, Meter& meter) {
  auto box = std::make_unique<OutcomeBox>(plan.shape, meter);
  OutcomeSweep(plan, play, *box, meter).run();
  return box;
}

}  // namespace nimkit::detail

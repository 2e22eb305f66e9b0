// Grundy values of a box. Where takes run along a line, the options of a position are those of the position
// one step back, and one more. So each line through the box keeps a bit set of the values on it, and the mex
// is the first bit that none of a position's sets has.
#include <algorithm>
#include <bit>

#include <array>
#include "nimkit/engines/boxes/box.hpp"

namespace nimkit::detail {
namespace {

class ValueBox final : public Box {
 public:
  ValueBox(BoxShape shape, MeteredVector<Cell> cells) : Box(std::move(shape)), cells_(std::move(cells)) {}

  [[nodiscard]] Code code(Index index) const override { return cells_[index]; }

  [[nodiscard]] Index find(Code wanted, Index start) const override {
    const auto first = cells_.begin() + static_cast<std::ptrdiff_t>(start);
    return start + static_cast<Index>(std::find(first, cells_.end(), wanted) - first);
  }

 private:
  MeteredVector<Cell> cells_;
};

/// A number of bit sets of values, all of one width.
class ValueSets {
  using Word = std::uint64_t;

 public:
  /// Its first word counts the leading words that are full, which the search for a mex skips. Its last word
  /// stays empty, and so stops every search.
  class Set {
   public:
    explicit Set(Word* first = nullptr) : first_(first) {}

    [[nodiscard]] Word full_words() const { return first_[0]; }
    [[nodiscard]] Word word(Word index) const { return first_[1 + index]; }

    void insert(Cell value) const {
      first_[1 + value / 64] |= Word{1} << (value & 63);
      while (word(full_words()) == ~Word{0}) ++first_[0];
    }

    void clear(std::size_t words) const { std::fill_n(first_, 1 + words, 0); }

   private:
    Word* first_;
  };

  ValueSets(std::size_t count, Meter& meter) : count_(count), words_(count * stride_, 0, meter) {}

  Set operator[](std::size_t index) { return Set(&words_[index * stride_]); }

  void widen(std::size_t words) {
    const std::size_t stride = 1 + words + 1;
    MeteredVector<Word> wider(count_ * stride, 0, words_.get_allocator());
    for (std::size_t set = 0; set < count_; ++set)
      std::copy_n(&words_[set * stride_], stride_, &wider[set * stride]);
    words_ = std::move(wider);
    stride_ = stride;
  }

  /// Most rules have two or three lines, and the search is twice as fast where the compiler knows that.
  static Cell mex(std::span<const Set> sets) {
    if (sets.size() == 2) return mex_of(std::array{sets[0], sets[1]});
    return sets.size() == 3 ? mex_of(std::array{sets[0], sets[1], sets[2]}) : mex_of(sets);
  }

 private:
  static Cell mex_of(const auto& sets) {
    Word index = 0;
#pragma GCC unroll 3
    for (const Set& set : sets) index = std::max(index, set.full_words());
    for (;; ++index) {
      Word seen = 0;
#pragma GCC unroll 3
      for (const Set& set : sets) seen |= set.word(index);
      if (seen != ~Word{0}) return to_cell(static_cast<Code>(64 * index) + std::countr_one(seen));
    }
  }

  std::size_t count_;
  std::size_t stride_ = 1 + 1 + 1;
  MeteredVector<Word> words_;
};

/// A *row* is the positions that differ only in the last heap.
class ValueSweep {
  using Index = BoxShape::Index;
  using Set = ValueSets::Set;

  static constexpr Cell illegal = -1;

 public:
  ValueSweep(const BoxPlan& plan, Meter& meter)
      : plan_(plan),
        meter_(meter),
        cells_(meter),
        position_(plan.shape.heaps()),
        loose_(1, meter),
        others_(meter) {
    for (const Takes& takes : plan.takes) {
      Group& group = groups_.emplace_back(Group{takes.condition});
      for (const Take& take : takes.singles) group.singles.push_back(offset_of(take));
      for (const TakeLine& line : takes.lines) {
        const Offset step = offset_of(line.step);
        group.lines.push_back({offset_of(line.first), step, ValueSets(step.back, meter)});
      }
      sets_.resize(sets_.size() + takes.lines.size());
      work_per_position_ += 4 * std::ssize(takes.lines) + std::ssize(takes.singles);
    }
  }

  MeteredVector<Cell> run() {
    const Index size = plan_.shape.size();
    cells_.reserve(size);
    while (cells_.size() < size) {
      start_row();
      for (Heap& last = position_.back(); last <= plan_.shape.corner().back(); ++last) {
        add(solve_next());
        meter_.count_position(work_per_position_);
      }
    }
    return std::move(cells_);
  }

 private:
  /// A take, as a distance in the array.
  struct Offset {
    const Take* take;
    Index back;
    /// In this row, the least last heap from which the take can be made.
    Heap fits_from = 0;
  };

  /// A position and the one a step back have indices that differ by `step.back`. So that many sets, used in
  /// turn, are one for each line.
  struct Line {
    Offset first;
    Offset step;
    ValueSets sets;
    Index next_set = 0;
    /// Whether the takes are just the multiples of the step, so that the next position on the line can move
    /// to this one. Its value is then added at once, while the set is in the cache.
    bool is_plain = *first.take == *step.take;
  };

  struct Group {
    const symbolic::Expression& condition;
    std::vector<Line> lines{};
    std::vector<Offset> singles{};
  };

  [[nodiscard]] Offset offset_of(const Take& take) const { return {&take, plan_.shape.index_of(take)}; }

  void start_row() {
    plan_.shape.read_position(cells_.size(), position_);
    const auto place = [this](Offset& offset) {
      const Take& take = *offset.take;
      const bool fits = std::equal(take.begin(), take.end() - 1, position_.begin(), std::less_equal());
      offset.fits_from = fits ? take.back() : largest_heap;
    };
    for (Group& group : groups_) {
      std::for_each(group.singles.begin(), group.singles.end(), place);
      for (Line& line : group.lines) {
        place(line.first);
        place(line.step);
      }
    }
  }

  void insert_option(const Offset& take, Set set) const {
    if (position_.back() < take.fits_from) return;
    if (const Cell value = cells_[cells_.size() - take.back]; value != illegal) set.insert(value);
  }

  void add(Cell value) {
    cells_.push_back(value);
    if (value != illegal && static_cast<std::size_t>(value) >= 64 * words_) widen_sets();
    for (Group& group : groups_) {
      for (Line& line : group.lines) {
        if (line.is_plain && value != illegal) line.sets[line.next_set].insert(value);
        if (++line.next_set == line.step.back) line.next_set = 0;
      }
    }
  }

  Set options_on(Line& line) {
    const Set set = line.sets[line.next_set];

    if (position_.back() < line.step.fits_from) set.clear(words_);  // A new line starts here.
    if (!line.is_plain) insert_option(line.first, set);
    return set;
  }

  Cell solve_next() {
    std::size_t sets = 0;
    bool has_loose = false;
    for (Group& group : groups_) {
      const bool applies = holds_at(group.condition, position_);
      for (Line& line : group.lines) {
        sets_[sets] = options_on(line);
        sets += applies ? 1 : 0;
      }
      if (!applies || group.singles.empty()) continue;
      for (const Offset& take : group.singles) insert_option(take, loose_[0]);
      has_loose = true;
    }
    Cell value = illegal;
    if (holds_at(plan_.legal, position_)) {
      const Index alike = plan_.canonical ? plan_.canonical(position_) : BoxShape::outside;
      if (alike < cells_.size()) return cells_[alike];
      if (plan_.list_others) insert_others();
      has_loose = has_loose || plan_.list_others;
      if (has_loose) sets_[sets++] = loose_[0];
      value = ValueSets::mex({sets_.data(), sets});
    }
    if (has_loose) loose_[0].clear(words_);
    return value;
  }

  void insert_others() {
    plan_.list_others(position_, others_);
    meter_.spend(static_cast<std::int64_t>(others_.size()));
    for (std::size_t i = 0; i < others_.size(); ++i) {
      Cell value = 0;
      for (const Node part : others_[i]) {
        if (part >= cells_.size() || cells_[part] == illegal) throw LeavesBox();
        value ^= cells_[part];
      }
      loose_[0].insert(value);
    }
  }

  /// The width stays a power of two, so that it also holds the XOR of any two values.
  void widen_sets() {
    words_ *= 2;
    loose_.widen(words_);
    for (Group& group : groups_) {
      for (Line& line : group.lines) line.sets.widen(words_);
    }
  }

  const BoxPlan& plan_;
  Meter& meter_;
  MeteredVector<Cell> cells_;
  std::vector<Heap> position_;
  std::size_t words_ = 1;
  std::vector<Group> groups_;
  /// The values of the options that are on no line.
  ValueSets loose_;
  /// The sets that hold the options of the position.
  std::vector<Set> sets_{Set()};
  OptionList others_;
  std::int64_t work_per_position_ = 3;
};

}  // namespace

std::unique_ptr<Box> sweep_values(const BoxPlan& plan, Meter& meter) {
  return std::make_unique<ValueBox>(plan.shape, ValueSweep(plan, meter).run());
}

}  // namespace nimkit::detail

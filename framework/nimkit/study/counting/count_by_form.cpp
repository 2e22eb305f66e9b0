// Counts the heaps of each value under a law, without asking the law about each.
//
// A law is code, so its form is read off its first values: among the even heaps, and among the odd ones, the
// value must depend on one feature alone, such as a remainder or the power of 2 in the heap. The heaps are
// then counted by that feature, and the law is asked about one heap of each class. Scattered heaps put the
// form to the test.
#include <algorithm>
#include <map>

#include "nimkit/engines/sequences/repetition.hpp"
#include "nimkit/study/counting/methods.hpp"
#include "nimkit/study/guessed_law.hpp"
#include "nimkit/study/laws/curves.hpp"
#include "nimkit/study/laws/features.hpp"

namespace nimkit::detail {
namespace {

using laws::Feature;
using laws::Term;

/// The heaps up to here are asked about one by one, and all but the first few must show the form.
constexpr Heap last_asked = effort::heaps_counted_by_law;
constexpr Heap first_regular = last_asked / 64;

struct HeapClass {
  Heap largest = 0;
  std::uint64_t size = 0;
};

/// By a feature, and then by parity.
using Classes = MeteredMap<std::pair<Term, Heap>, HeapClass>;

void add(Classes& classes, const Feature& feature, Heap heap, std::uint64_t size) {
  classes.get_allocator().meter().spend(8);
  HeapClass& found = classes[{feature.of(heap), heap % 2}];
  found = {std::max(found.largest, heap), found.size + size};
}

/// The heaps from 0 to `last`. Heaps of one class stay in one class when the same digit is appended to them.
Classes classes_by_digits(const Feature& feature, Heap last, Meter& meter) {
  Classes classes(meter);
  const Heap base = feature.base;
  if (last >= base) {
    for (const auto& [key, shorter] : classes_by_digits(feature, last / base - 1, meter)) {
      for (Heap digit = 0; digit < base; ++digit)
        add(classes, feature, shorter.largest * base + digit, shorter.size);
    }
  }
  for (Heap digit = 0; digit <= last % base; ++digit) add(classes, feature, last - digit, 1);
  return classes;
}

class FormCounter {
 public:
  explicit FormCounter(const HeapSpace& space)
      : space_(space),
        meter_(space.meter()),
        first_(std::max(space.from(), last_asked + 1)),
        last_(space.to()),
        table_{space.heaps() == 1 ? ValuationKind::outcome : space.assumption()->kind(),
               {"n"},
               false,
               0,
               last_asked,
               MeteredVector<Term>(meter_)},
        ways_(meter_) {
    for (Heap heap = 0; heap <= last_asked; ++heap) {
      table_.terms.push_back(asked(heap));
      if (heap >= space.from()) ++ways_[table_.at(heap)];
    }
  }

  std::optional<Histogram> count() {
    if (!count_heaps_of(0) || !count_heaps_of(1)) return std::nullopt;
    Histogram histogram;
    for (const auto& [code, ways] : ways_) {
      if (ways > 0) histogram.push_back({code, ways});
    }
    return histogram;
  }

 private:
  [[nodiscard]] Code asked(Heap heap) const { return code_under_law(space_, heap); }

  /// Tries the features of digits first, as they reach any size.
  bool count_heaps_of(Heap parity) {
    const auto fits = [&](const Feature& feature) { return !points_of(feature, parity).empty(); };
    const auto counts = [&](const Feature& feature) {
      return fits(feature) && count_class_by_class(feature, parity);
    };
    if (counts(remainder_by_period()) || any_of(laws::digit_features(), counts)) return true;
    // A sieve up to the last heap is costly, so a small one first shows whether it is of any use.
    return any_of(laws::prime_features(last_asked, meter_), fits) &&
           any_of(laws::prime_features(last_, meter_), counts);
  }

  [[nodiscard]] Feature remainder_by_period() const {
    std::map<Code, Cell> numbers;
    std::vector<Cell> cells;
    for (const Term term : table_.terms)
      cells.push_back(numbers.try_emplace(term, numbers.size()).first->second);
    const std::optional<Pattern> pattern = observed_pattern(cells, meter_);
    // The digits in any base decide a remainder, and base 2 has the fewest to try.
    return {.meaning = "",
            .of = [period = pattern ? pattern->period : 1](Heap n) { return n % period; },
            .base = 2};
  }

  /// The code for each value of the feature. Empty unless the feature decides it.
  [[nodiscard]] std::vector<laws::Point> points_of(const Feature& feature, Heap parity) const {
    std::map<Term, Code> codes;
    for (Heap heap = first_regular + parity; heap <= last_asked; heap += 2) {
      meter_.spend(8);
      if (codes.try_emplace(feature.of(heap), table_.at(heap)).first->second != table_.at(heap)) return {};
    }
    std::vector<laws::Point> points;
    for (const auto& [x, code] : codes) points.push_back({x, code, 1});
    return points;
  }

  [[nodiscard]] Classes classes_of(const Feature& feature, Heap parity) const {
    if (feature.base == 0) {
      Classes classes(meter_);
      for (Heap heap = last_ - (last_ + parity) % 2; heap >= first_; heap -= 2)
        add(classes, feature, heap, 1);
      return classes;
    }
    Classes classes = classes_by_digits(feature, last_, meter_);
    for (const auto& [key, below] : classes_by_digits(feature, first_ - 1, meter_))
      classes[key].size -= below.size;
    erase_if(classes,
             [parity](const auto& entry) { return entry.first.second != parity || entry.second.size == 0; });
    return classes;
  }

  /// Where each prime is a class of its own, asking the law about each would be slow. A curve then stands in.
  [[nodiscard]] std::function<Code(Term, Heap)> code_of_class(const Feature& feature, Heap parity,
                                                              std::size_t classes) const {
    if (classes > last_asked) {
      const std::vector<laws::Point> points = points_of(feature, parity);
      for (const laws::Curve& curve : laws::curves_through(points, table_, "f")) {
        if (all_of(points, [&](const laws::Point& point) { return curve.at(point.x) == point.y; }))
          return [at = curve.at](Term x, Heap /*member*/) { return at(x); };
      }
    }
    return [this](Term /*x*/, Heap member) { return asked(member); };
  }

  /// Returns false if the form fails its test.
  bool count_class_by_class(const Feature& feature, Heap parity) {
    constexpr std::size_t heaps_tried = 2000;
    const Classes classes = classes_of(feature, parity);
    const auto code_of = code_of_class(feature, parity, classes.size());
    for (const Heap heap : scattered_heaps(first_, last_, heaps_tried)) {
      const Term x = feature.of(heap);
      if (heap % 2 == parity && code_of(x, classes.at({x, parity}).largest) != asked(heap)) return false;
    }
    for (const auto& [key, heaps] : classes) ways_[code_of(key.first, heaps.largest)] += heaps.size;
    return true;
  }

  const HeapSpace& space_;
  Meter& meter_;
  /// The heaps that are counted by their classes.
  Heap first_;
  Heap last_;
  laws::Evidence table_;
  MeteredMap<Code, std::uint64_t> ways_;
};

}  // namespace

Code code_under_law(const HeapSpace& space, Heap heap) {
  const Assumption& law = *space.assumption();
  if (space.heaps() > 1) return law.code({&heap, 1});
  return static_cast<Code>(law.value_in(space, {&heap, 1}, ValuationKind::outcome).outcome().value());
}

std::optional<Histogram> histogram_by_form(const HeapSpace& space) {
  return space.to() - space.from() > last_asked ? FormCounter(space).count() : std::nullopt;
}

}  // namespace nimkit::detail

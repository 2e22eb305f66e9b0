// Subtraction games, from Berlekamp, Conway and Guy, "Winning Ways", chapter 4.
#include <nimkit/game.hpp>

#include "subtract/amounts.hpp"

namespace {

using nimkit::Heap;
using nimkit::Wide;

class Subtract {
 public:
  using Position = Heap;
  static constexpr bool descending = true;
  static constexpr auto describe = nimkit::describe_taking;
  static constexpr auto family = nimkit::Family::sets;

  explicit Subtract(const nimkit::Parameters& parameters) : amounts_(parameters) {}

  void moves(Heap heap, auto&& leave) const {
    amounts_.for_each_up_to(heap, [&](Heap take) { leave(heap - take); });
  }

  [[nodiscard]] nimkit::Subtraction structure() const { return {amounts_.largest()}; }

  /// With the amounts from L to R, the values climb in steps L wide, and start again every L + R heaps.
  [[nodiscard]] bool nimkit_has_closed_form() const { return amounts_.range().has_value(); }

  [[nodiscard]] Heap grundy(Heap heap) const {
    const auto [least, most] = amounts_.range().value();
    return static_cast<Heap>(heap % (Wide{least} + most) / least);
  }

  bool moves_to_grundy(Heap heap, Heap target, auto&& leave) const {
    for (const auto [first, last] : options_worth(target, heap)) {
      for (Wide left = last; left >= first; --left) leave(static_cast<Heap>(left));
    }
    return true;
  }

  [[nodiscard]] Heap nimkit_count_moves_to_grundy(Heap heap, Heap target) const {
    Wide count = 0;
    for (const auto [first, last] : options_worth(target, heap)) count += std::max<Wide>(last - first + 1, 0);
    return static_cast<Heap>(count);
  }

  [[nodiscard]] std::string nimkit_rule() const {
    return amounts_.condition().empty() ? "" : "n -> n-k for " + amounts_.condition();
  }

  [[nodiscard]] std::string rule() const {
    return "From a heap take an amount that is in " + amounts_.text() + ".";
  }

 private:
  struct Run {
    Wide first;
    Wide last;
  };

  /// The options span less than a period, so they meet the step of a value in this period and in the last.
  [[nodiscard]] std::array<Run, 2> options_worth(Heap value, Heap heap) const {
    const auto [least, most] = amounts_.range().value();
    const Wide period = Wide{least} + most;
    const auto step_in_period_from = [&, least = least, most = most](Wide start) -> Run {
      const Wide first = start + Wide{value} * least;
      return {std::max<Wide>({first, heap - most, 0}),
              std::min<Wide>({first + least - 1, start + period - 1, heap - least})};
    };
    const Wide start = heap - heap % period;
    return {step_in_period_from(start), step_in_period_from(start - period)};
  }

  subtraction::Amounts amounts_;
};

}  // namespace

void register_subtract(nimkit::Registry& games) {
  games.add<Subtract>(
      {"subtract",
       "Take an amount in the set, which lists numbers, ranges such as 2..5, squares, primes or "
       "fibonacci.",
       "subtract:1,3,4 10"});
}

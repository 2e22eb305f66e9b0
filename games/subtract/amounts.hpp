// A set of amounts, perhaps endless, listed as far as it is needed.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <nimkit/game.hpp>
#include <optional>
#include <string>
#include <vector>

namespace subtraction {

using nimkit::Heap;

class Amounts {
 public:
  /// Reads numbers, ranges such as `2..5`, and the names `squares`, `primes` and `fibonacci`.
  explicit Amounts(const nimkit::Parameters& parameters);

  /// Calls `visit` with each amount up to `most`, in rising order.
  void for_each_up_to(Heap most, auto&& visit) const {
    for (std::size_t done = 0; done < listed_.size() || list_more(most);) {
      // Indices and not iterators, since `visit` may come back here and lengthen the list.
      const auto end =
          static_cast<std::size_t>(std::upper_bound(listed_.begin(), listed_.end(), most) - listed_.begin());
      const bool complete = end < listed_.size();
      for (; done < end; ++done) visit(listed_[done]);
      if (complete) return;
    }
  }

  /// Nothing if the set is endless.
  [[nodiscard]] std::optional<Heap> largest() const { return largest_; }

  /// The least and the largest amount, if the set is written as one range.
  [[nodiscard]] std::optional<nimkit::HeapPair> range() const { return range_; }

  /// "{1,3,4}".
  [[nodiscard]] const std::string& text() const { return text_; }

  /// That k is in the set, in the one-line notation: "k==1 or 3<=k<=5". Empty if the notation cannot say it.
  [[nodiscard]] const std::string& condition() const { return condition_; }

 private:
  /// Gives the least member above its argument, if there is one.
  using Successor = std::function<std::optional<Heap>(Heap)>;

  Successor read_item(std::string_view item);
  bool list_more(Heap most) const;

  struct Item {
    Successor after;
    std::optional<Heap> next;
  };

  std::string text_;
  std::string condition_;
  std::optional<Heap> largest_ = 0;
  std::optional<nimkit::HeapPair> range_;
  mutable std::vector<Item> items_;
  mutable std::vector<Heap> listed_;
};

}  // namespace subtraction

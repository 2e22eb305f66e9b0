// The bars that play can leave of one bar, numbered without gaps.
#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <nimkit/rules/errors.hpp>
#include <nimkit/rules/positions.hpp>
#include <numeric>
#include <vector>

namespace chomp {

/// A bar's number is its place in lexicographic order, which is a sum with one term for each row. So a bite
/// lowers it, by an amount that takes one addition to find, and a flat table has no unused entry.
class Bars {
  using Heap = nimkit::Heap;
  using Rows = boost::container::small_vector<Heap, 32>;

 public:
  using Position = Heap;
  static constexpr bool descending = true;

  /// Throws InputError if there are 2^63 or more.
  explicit Bars(const nimkit::HeapList& start) : start_(start.begin(), start.end()), terms_(start.size()) {
    for (std::size_t row = start.size(); row-- > 0;) {
      // Entry n counts the ways to fill the rows from this one on, if this one is shorter than n.
      std::vector<Heap>& terms = terms_[row];
      terms.assign(static_cast<std::size_t>(start[row]) + 2, 0);
      for (std::size_t n = row == 0 ? 1 : 0; n + 1 < terms.size(); ++n) {
        const Heap below =
            row + 1 == start.size() ? 1 : terms_[row + 1][std::min(n + 1, terms_[row + 1].size() - 1)];
        if (__builtin_add_overflow(terms[n], below, &terms[n + 1]))
          throw nimkit::InputError("this bar is too large: it has 2^63 positions or more, as 34x34 does");
      }
    }
  }

  [[nodiscard]] Heap start() const { return number_of(start_); }

  [[nodiscard]] nimkit::HeapList written(Heap number) const {
    const Rows rows = rows_of(number);
    return {rows.begin(), rows.end()};
  }

  void moves(Heap number, auto&& leave) const {
    const Rows rows = rows_of(number);
    // What is left by a bite in each column, as the bitten row goes up.
    Rows after(static_cast<std::size_t>(rows[0]), number);
    for (std::size_t row = rows.size(); row-- > 0;) {
      const Heap* const terms = terms_[row].data();
      const Heap length = rows[row];
      const Heap whole = terms[length];
      Heap* const left = after.data();
      for (Heap column = row == 0 ? 1 : 0; column < length; ++column)
        leave(left[column] += terms[column] - whole);
    }
  }

  /// Rows and columns may change places, where the result lies within the first bar.
  [[nodiscard]] Heap canonical(Heap number) const { return least_of_both(number, rows_of(number)); }

  /// Without the cell next to the poisoned one on the diagonal, the first row and column are two Nim heaps.
  void regions(Heap number, auto&& add) const {
    const Rows rows = rows_of(number);
    if (rows.size() > 1 && rows[1] > 1) return add(least_of_both(number, rows));
    add.nim_heap((rows[0] - 1) ^ (std::ssize(rows) - 1));
  }

  /// Strategy stealing: any reply that beats a bite of the last cell could have been the first bite.
  [[nodiscard]] bool is_known_win(Heap number) const {
    const Rows rows = rows_of(number);
    return number > 0 && rows.front() == rows.back();
  }

  [[nodiscard]] Heap difficulty(Heap number) const {
    const Rows rows = rows_of(number);
    return std::accumulate(rows.begin(), rows.end(), Heap{0});
  }

 private:
  [[nodiscard]] Heap number_of(const Rows& rows) const {
    Heap number = 0;
    for (std::size_t row = 0; row < rows.size(); ++row)
      number += terms_[row][static_cast<std::size_t>(rows[row])];
    return number;
  }

  [[nodiscard]] Rows rows_of(Heap number) const {
    Rows rows;
    Heap length = start_[0];
    for (std::size_t row = 0; row < start_.size() && (row == 0 || number > 0); ++row) {
      const Heap* const terms = terms_[row].data();
      for (length = std::min(length, start_[row]); terms[length] > number;) --length;
      number -= terms[length];
      rows.push_back(length);
    }
    return rows;
  }

  [[nodiscard]] Heap least_of_both(Heap number, const Rows& rows) const {
    if (rows[0] > std::ssize(start_)) return number;
    Heap turned = 0;
    std::size_t height = rows.size();
    for (std::size_t column = 0; std::cmp_less(column, rows[0]); ++column) {
      while (std::cmp_less_equal(rows[height - 1], column)) --height;
      if (std::cmp_greater(height, start_[column])) return number;
      turned += terms_[column][height];
    }
    return std::min(number, turned);
  }

  Rows start_;
  std::vector<std::vector<Heap>> terms_;
};

}  // namespace chomp

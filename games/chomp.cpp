// Chomp, from David Gale, "A curious Nim-type game" (1974).
#include <algorithm>
#include <nimkit/game.hpp>

#include "chomp/bars.hpp"

namespace {

using nimkit::Heap;
using nimkit::HeapList;
using nimkit::InputError;
using nimkit::quote;

struct Chomp {
  /// The lengths of the rows, which never rise. The poisoned cell starts the first.
  using Position = HeapList;
  static constexpr std::string_view noun = "bar";
  static constexpr auto look = nimkit::Look::bar;

  static void moves(const HeapList& rows, auto&& leave) {
    for (std::size_t row = rows.size(); row-- > 0;) {
      for (Heap column = row == 0 ? 1 : 0; column < rows[row]; ++column) {
        HeapList after = rows;
        for (std::size_t lower = row; lower < rows.size(); ++lower)
          after[lower] = std::min(after[lower], column);
        if (column == 0) after.resize(row);
        leave(after);
      }
    }
  }

  static chomp::Bars bind(const HeapList& rows) { return chomp::Bars(rows); }

  static HeapList read(std::string_view word) {
    constexpr Heap longest_side = 1000;
    const auto size = nimkit::read_dimensions(word);
    const std::vector<Heap> lengths =
        size ? std::vector<Heap>(static_cast<std::size_t>(std::min((*size)[0], longest_side + 1)), (*size)[1])
             : nimkit::read_heaps(word);
    if (!std::is_sorted(lengths.rbegin(), lengths.rend()))
      throw InputError(quote(word) +
                       " has a row longer than the one before; start with the poisoned row, as in 8,5,1");
    HeapList rows(lengths.begin(), std::find(lengths.begin(), lengths.end(), 0));
    if (rows.empty()) throw InputError(quote(word) + " lacks the poisoned cell; the smallest bar is 1x1");
    if (std::max<Heap>(rows[0], std::ssize(rows)) > longest_side)
      throw InputError(quote(word) + " is too large; a bar has at most 1,000 rows and 1,000 columns");
    return rows;
  }

  static std::string write(const HeapList& rows) {
    if (rows.front() != rows.back()) return nimkit::write_heaps({rows.data(), rows.size()});
    return std::to_string(rows.size()) + "x" + std::to_string(rows.front());
  }

  static std::string describe(const HeapList& from, std::span<const HeapList> parts) {
    if (parts.empty()) return {};
    const HeapList& to = parts[0];
    const auto bitten = std::mismatch(to.begin(), to.end(), from.begin()).first;
    return "bite row " + std::to_string(bitten - to.begin() + 1) + " column " +
           std::to_string(bitten == to.end() ? 1 : *bitten + 1);
  }
};

}  // namespace

void register_chomp(nimkit::Registry& games) {
  games.add<Chomp>(
      {"chomp",
       "Bite a cell of a bar, with all below it and to its right. The poisoned cell at the top left "
       "is never taken.",
       "chomp 3x4"});
}

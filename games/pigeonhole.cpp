// PigeonholeNim for the command: its rules, with their text forms. docs/pigeonhole.md has the theory.
#include <nimkit/game.hpp>

#include "pigeonhole/board.hpp"
#include "pigeonhole/contest_input.hpp"

namespace {

using nimkit::Heap;
using pigeonhole::Column;

pigeonhole::Digits read_banned_digits(const nimkit::Parameters& parameters) {
  if (parameters.empty()) return pigeonhole::Digits();
  std::bitset<10> banned;
  for (const Heap digit : parameters.numbers()) {
    if (digit > 9)
      throw nimkit::InputError(std::to_string(digit) + " is not a digit; ban digits like pigeonhole:3,9");
    banned.set(static_cast<std::size_t>(digit));
  }
  return pigeonhole::Digits(banned);
}

struct Pigeonhole : pigeonhole::Rules {
  static constexpr std::string_view noun = "column";
  static constexpr auto look = nimkit::Look::cabinet;
  static constexpr auto read_cases = pigeonhole::read_cases;

  explicit Pigeonhole(const nimkit::Parameters& parameters)
      : Rules(read_banned_digits(parameters)), banned(parameters.empty() ? "4,7" : parameters.restated()) {}

  [[nodiscard]] std::string rule() const {
    return "From a column's top cell take a number of tokens that has none of the digits " + banned +
           ". If that empties the cell, one token of the next cell may go too.";
  }

  static Column read(std::string_view word) {
    const std::vector<Heap> cells = nimkit::read_heaps(word);
    const auto name_of = [word](std::size_t i) {
      return "cell " + std::to_string(i + 1) + " of " + nimkit::quote(word);
    };
    return pigeonhole::column_of(cells, 0, cells.size(), name_of);
  }

  static std::string write(const Column& column) {
    return column.empty() ? "0" : nimkit::write_heaps(column);
  }

  static Column from_heap(Heap tokens) { return tokens == 0 ? Column{} : Column{tokens}; }

  static std::string describe(const Column& from, std::span<const Column> left) {
    const auto tokens = [](const Column& column) {
      return std::accumulate(column.begin(), column.end(), Heap{0});
    };
    const Heap taken = tokens(from) - (left.empty() ? 0 : tokens(left.front()));
    if (taken < from.front()) return "take " + std::to_string(taken) + " from the top cell";
    return taken == from.front() ? "take the whole top cell" : "take the whole top cell and 1 from the next";
  }

  static std::string write_ruling(const nimkit::Ruling& ruling) { return ruling.winning_move_count_text(); }

  std::string banned;
};

}  // namespace

void register_pigeonhole(nimkit::Registry& games) {
  games.add<Pigeonhole>({"pigeonhole",
                         "TopCoder's PigeonholeNim. From a column's top cell take a number with no digit 4 "
                         "or 7 (pigeonhole:3,9 bans others). If that empties the cell, one token of the next "
                         "may go too. Whoever first empties a column wins.",
                         "pigeonhole 2,19 2,5 2,111 2,33"});
}

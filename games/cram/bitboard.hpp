#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "board.hpp"
#include "shapes.hpp"

namespace cram {

using boards::DoubleWord;

/// One board as a bitboard, turned if need be so that it has no more rows than columns.
class Bitboard {
 public:
  using Position = std::array<std::uint64_t, 2>;

  explicit Bitboard(const Board& board)
      : board_(board),
        width_(std::max(board.rows, board.columns)),
        wide_(width_),
        narrow_(width_),
        whole_rows_(boards::ones<std::uint64_t>(64 / width_ * width_)) {}

  [[nodiscard]] Position start() const {
    DoubleWord cells = 0;
    for (unsigned cell = 0; cell < board_.size(); ++cell) cells |= board_.free[cell] ? bit_of(cell) : 0;
    return halves(cells);
  }

  [[nodiscard]] Board written(const Position& position) const {
    Board board = board_;
    for (unsigned cell = 0; cell < board.size(); ++cell)
      board.free[cell] = (whole(position) & bit_of(cell)) != 0;
    return board;
  }

  void moves(const Position& position, auto&& leave) const {
    with_shapes(position, [&]<class Word>(const Shapes<Word>& shapes, Word cells) {
      for (Word rest = cells & shapes.left(cells); rest != 0; rest &= rest - 1)
        leave(halves(cells ^ (rest & -rest) ^ (rest & -rest) << 1U));
      for (Word rest = cells & shapes.up(cells); rest != 0; rest &= rest - 1)
        leave(halves(cells ^ (rest & -rest) ^ shapes.down(rest & -rest)));
    });
  }

  [[nodiscard]] Position canonical(const Position& position) const {
    Position form{};
    with_shapes(position, [&](const auto& shapes, auto cells) { form = halves(shapes.canonical(cells)); });
    return form;
  }

  void split(const Position& position, auto&& add) const {
    with_shapes(position, [&](const auto& shapes, auto cells) {
      shapes.split(cells, [&](auto part) { add(halves(shapes.canonical(part))); });
    });
  }

  void regions(const Position& position, auto&& add) const {
    with_shapes(position, [&](const auto& shapes, auto cells) {
      shapes.regions(
          cells, [&](auto region) { add(halves(region)); }, [&] { add.nim_heap(1); });
    });
  }

  [[nodiscard]] int difficulty(const Position& position) const {
    int found = 0;
    with_shapes(position, [&](const auto& shapes, auto cells) { found = shapes.difficulty(cells); });
    return found;
  }

 private:
  static Position halves(DoubleWord cells) { return {boards::low(cells), boards::high(cells)}; }
  static DoubleWord whole(const Position& position) { return DoubleWord{position[1]} << 64U | position[0]; }

  /// Most shapes fit in one word, which is far quicker.
  void with_shapes(const Position& position, auto use) const {
    if ((position[1] | (position[0] & ~whole_rows_)) == 0) return use(narrow_, position[0]);
    use(wide_, whole(position));
  }

  [[nodiscard]] DoubleWord bit_of(unsigned cell) const {
    const bool is_turned = board_.rows > board_.columns;
    return DoubleWord{1} << (is_turned ? cell % board_.columns * width_ + cell / board_.columns : cell);
  }

  Board board_;
  unsigned width_;
  Shapes<DoubleWord> wide_;
  Shapes<std::uint64_t> narrow_;
  std::uint64_t whole_rows_;
};

}  // namespace cram

// Built with GNU extensions, as CMake builds a user's program by default.
#include <gtest/gtest.h>

#include <nimkit/nimkit.hpp>

namespace {

__extension__ using Bits = unsigned __int128;
static_assert(std::integral<Bits>);

struct ClearABit {
  using Position = Bits;
  static void moves(Bits bits, auto&& leave) {
    if (bits != 0) leave(bits & (bits - 1));
  }
};

struct ClearABitOfAList {
  using Position = std::vector<Bits>;
  static void moves(const Position& list, auto&& leave) {
    ClearABit::moves(list.front(), [&](Bits left) { leave(Position{left}); });
  }
};

TEST(WidePositions, AreNotCutToOneWord) {
  const Bits one = Bits{1} << 100U;
  EXPECT_EQ(nimkit::solve(ClearABit{}, {one}).value(), 1);
  EXPECT_EQ(nimkit::MemoSolver(ClearABit{}, nimkit::Grundy()).code(3 * one + 1), 1);
  EXPECT_EQ(nimkit::solve(ClearABitOfAList{}, {std::vector{one}}).value(), 1);
}

}  // namespace

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <nimkit/nimkit.hpp>
#include <numeric>

#include "support/command.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/random.hpp"
#include "support/small_games.hpp"

namespace {

using nimkit::Heap;
using testing::HasSubstr;

TEST(Check, PassesATrueClaim) {
  const boost::json::value answer = support::json_answer(
      R"(check nim --heaps 3 --to 7 --claim '(outcome == "P") == (h[1] ~ h[2] == h[3])')");
  EXPECT_EQ(answer.at("holds"), true);
  EXPECT_EQ(answer.at("counterexample"), nullptr);
  EXPECT_EQ(answer.at("passed"), 512);
}

TEST(Check, GivesTheSmallestCounterexampleWithItsWinningMove) {
  const support::Result result =
      support::shell(R"(nimkit check wythoff --to 50 --json --claim '(outcome == "P") == (h[1] == h[2])')");
  EXPECT_EQ(result.exit, 1);
  const boost::json::value answer = boost::json::parse(result.out);
  EXPECT_EQ(answer.at("counterexample"), boost::json::parse(R"(["1,1"])"));
  EXPECT_EQ(answer.at("winning_move").at("result"), boost::json::parse(R"(["wythoff", "0,0"])"));
}

RC_GTEST_PROP(Check, VisitsEachPositionOnceByLeastSumAndThenLexicographically, ()) {
  const Heap from = support::below(3);
  const nimkit::Range range{from, from + support::below(5), 1 + support::below(4)};
  std::vector<std::pair<Heap, std::vector<Heap>>> seen;
  const auto record = [&](const nimkit::Sample& sample) {
    const std::vector<Heap> heaps(sample.heaps().begin(), sample.heaps().end());
    seen.emplace_back(std::accumulate(heaps.begin(), heaps.end(), Heap{0}), heaps);
    const auto [least, greatest] = std::minmax_element(heaps.begin(), heaps.end());
    return *least >= range.from && *greatest <= range.to &&
           sample.value() == std::accumulate(heaps.begin(), heaps.end(), Heap{0}, std::bit_xor());
  };
  RC_ASSERT(nimkit::check(support::TakeAny{}, record, range).holds());
  RC_ASSERT(std::adjacent_find(seen.begin(), seen.end(), std::greater_equal()) == seen.end());
  RC_ASSERT(std::ssize(seen) == std::llround(std::pow(range.to - from + 1, *range.heaps)));
}

TEST(Check, LetsAClaimCallTheHeapsByTheirNames) {
  for (const std::string claim :
       {"nim --heaps 2 --claim 'value == a ~ b'",
        "'x,n -> x-k,n | x,n-k for k>=1' --claim 'x == h[1] and n == h[2]'", "'x -> x-1' --claim 'x == n'",
        "'h,math -> h-1,math' --claim 'value == math.fmod(h[1], 2)'",
        "nim --along '{m} {n} 1' --claim 'value == m ~ n ~ 1'"})
    EXPECT_EQ(support::json_answer("check --to 5 " + claim).at("holds"), true) << claim;
  EXPECT_TRUE(support::refuses("check wythoff --to 5 --claim 'c == 0'", {"no name c", "a, b or h"}));
  EXPECT_TRUE(support::refuses("check nim --heaps 14 --to 1 --claim 'n == 0'", {"several heaps"}));
  EXPECT_EQ(support::json_answer("check nim --heaps 30 --to 0 --claim 'h[30] == 0'").at("holds"), true);
}

TEST(Check, WarnsThatACaretIsNotXor) {
  const support::Result result =
      support::shell("nimkit check nim --heaps 2 --to 5 --claim 'value == h[1] ^ h[2]'");
  EXPECT_EQ(result.exit, 1);
  EXPECT_THAT(result.err, HasSubstr("XOR is written a ~ b"));
}

TEST(Check, RefusesAClaimThatCannotMeanWhatItSays) {
  for (const auto& [claim, fragment] : std::map<std::string, std::string>{{"outcome == P", "in quotes"},
                                                                          {"outcome == \"p\"", "no outcome"},
                                                                          {"value != 1", "~="},
                                                                          {"n % 3", "true or false"},
                                                                          {"valeu == n", "no name valeu"},
                                                                          {"h[0] == 1", "no h[0]"},
                                                                          {"h[2] == 1", "no h[2]"}}) {
    EXPECT_TRUE(support::refuses("check nim --to 9 --claim '" + claim + "'", {fragment}));
  }
}

TEST(Check, HoldsALawAgainstALongerTable) {
  // Subtract-a-factorial keeps a false period until heap 5,050.
  const support::Folder folder;
  const std::string game = "subtract:1,2,6,24,120,720,5040 ";
  support::answer("guess " + game + "--to 2000 --output " + folder.path("law.lua"));
  const std::string check = "check " + game + "--law " + folder.path("law.lua");
  EXPECT_EQ(support::json_answer(check + " --to 5000").at("holds"), true);
  EXPECT_THAT(support::shell("nimkit " + check + " --to 9000").out, HasSubstr("fails at 5050"));
}

}  // namespace

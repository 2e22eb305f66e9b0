#include <gmock/gmock.h>

#include "support/command.hpp"
#include "support/files.hpp"

namespace {

using support::answer;
using support::json_answer;

TEST(ClosedForms, EqualTheMemoizedSolver) {
  for (const std::string table :
       {"nim --to 300", "nim --to 60 --misere", "lasker --to 300", "ruler --to 200", "mock-turtles --to 100",
        "euclid --to 60", "staircase --to 20", "wythoff --to 60 --of outcome",
        "whinihan --to 300 --of outcome", "moore:1 --to 20 --of outcome", "moore:2 --to 20 --of outcome"}) {
    EXPECT_EQ(answer("table " + table), answer("table " + table + " --engine memo")) << table;
  }
}

TEST(ClosedForms, WinHugePositionsWithAMoveToALoss) {
  for (const auto& [position, flags] :
       std::vector<std::pair<std::string, std::string>>{{"nim 1e18 999999999999999999 5", ""},
                                                        {"nim 1e18 1 1", " --misere"},
                                                        {"lasker 1e18 7", ""},
                                                        {"euclid 1000000000000000000,7", ""},
                                                        {"staircase 5,1e18,3,12345", ""},
                                                        {"ruler 999999999999999996 3", ""},
                                                        {"mock-turtles 1e18 12", ""},
                                                        {"wythoff 1e18,1e17", ""},
                                                        {"whinihan 1e18", ""},
                                                        {"moore:2 1e18,1e17,5,1e16", ""}}) {
    const boost::json::value solved = json_answer("solve --timeout 60 " + position + flags);
    ASSERT_EQ(solved.at("outcome"), "N") << position;
    EXPECT_EQ(answer("solve --print outcome " + support::after_best_move(solved) + flags), "P\n") << position;
  }
}

TEST(ClosedForms, AreExactWhereDoublesAreNot) {
  // Neighbouring Fibonacci numbers in turn miss a losing pair by one, and hit one.
  EXPECT_EQ(answer("solve wythoff 259695496911122585,420196140727489673 --print outcome"), "N\n");
  EXPECT_EQ(answer("solve wythoff 259695496911122584,420196140727489672 --print outcome"), "P\n");
  EXPECT_EQ(answer("solve wythoff 420196140727489673,679891637638612258 --print outcome"), "P\n");
  EXPECT_EQ(answer("solve whinihan 679891637638612258 --print outcome"), "P\n");
  EXPECT_EQ(json_answer("solve lasker 1e18").at("value"), "999999999999999999");
  EXPECT_EQ(json_answer("solve ruler 1e18").at("value"), 1 << 18);
}

TEST(ClosedForms, LeaveNullWhatTheyDoNotGive) {
  EXPECT_TRUE(json_answer("solve wythoff 1e18,1e17").at("value").is_null());
  EXPECT_TRUE(json_answer("solve lasker 1e18 7").at("winning_move_count").is_null());
  EXPECT_EQ(json_answer("solve wythoff 1e18,1e17 + nim 3").at("outcome"), "unknown");
  EXPECT_EQ(json_answer("solve wythoff 1e18,1e17 1,2 --misere").at("outcome"), "unknown");
  EXPECT_EQ(json_answer("solve wythoff 1e18,1e17 1,2 --move-in some").at("outcome"), "N");
}

TEST(ClosedForms, NeverWrap) { EXPECT_TRUE(support::fails(3, "solve lasker 9223372036854775807", {"2^63"})); }

TEST(Subtract, ARangeHasTheValuesAndMovesOfThePlainSolver) {
  for (const std::string range : {"1..1", "1..4", "2..2", "3..7", "3..9", "5..6"}) {
    EXPECT_THAT(support::answer("verify subtract:" + range), testing::HasSubstr("closed form"));
    const std::string solve = "solve subtract:" + range + " 100 77 31 8 --limit all";
    for (const char* const field : {"winning_moves", "winning_move_count", "component_values"})
      EXPECT_EQ(support::json_answer(solve).at(field),
                support::json_answer(solve + " --engine plain").at(field))
          << range;
  }
  EXPECT_EQ(support::answer("solve subtract:4e18..9e18 9223372036854775807 --print value"), "2\n");
}

TEST(Hackenbush, HasNoLimitOfDepth) {
  EXPECT_EQ(support::answer("solve hackenbush path:1000001 --print value"), "1000000\n");
}

}  // namespace

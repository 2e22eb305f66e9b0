#include <gmock/gmock.h>

#include <random>

#include "support/command.hpp"
#include "support/files.hpp"

namespace {

using support::answer;
using support::json_answer;
using testing::HasSubstr;

// The presentation is that of Plambeck and Siegel, "Misère quotients for impartial games".
TEST(QuotientCommand, GivesThePresentationOfKayles) {
  const boost::json::value quotient = json_answer("quotient kayles");
  EXPECT_EQ(quotient.at("losing"),
            boost::json::parse(R"(["a","b^2","ac","ac^2","d","ad^2","e","ade","adf"])"));
  EXPECT_EQ(quotient.at("presentation").at("generators").as_array().size(), 7);
  EXPECT_THAT(quotient.at("presentation").at("relations").as_array(),
              testing::Contains(boost::json::array{"e^2", "de"}));
  EXPECT_EQ(quotient.at("values").at(17), "d^2e");
  EXPECT_THAT(answer("quotient kayles"),
              testing::AllOf(testing::StartsWith("The misère quotient of kayles has order 40\n"),
                             HasSubstr("Proved for all heaps")));
  EXPECT_THAT(answer("quotient kayles --format latex"), HasSubstr(R"(e\textsuperscript{2}=de)"));
}

// Plambeck and Whitehead, "The secrets of Notakto".
TEST(QuotientCommand, FindsOrder18ForNotaktoFromLuaRules) {
  const boost::json::value quotient =
      json_answer("quotient " + support::source_path("examples/lua/notakto.lua") + " .........");
  EXPECT_EQ(quotient.at("order"), 18);
  EXPECT_EQ(quotient.at("losing_order"), 4);
  EXPECT_TRUE(quotient.at("stopped_by").is_null());
}

TEST(QuotientCommand, ProvesARuleThatIsAnOctalGame) {
  for (const auto& [rule, game] : {std::pair{"n -> i & n-k-i for 1<=k<=2", "kayles"},
                                   {"n -> n-1 | n-3 | 0 & n-4", "subtract:1,3,4"},
                                   {"n -> 0 for n==1 or n==3; n -> n-2 | n-3 for n>2", "octal:0.123"}}) {
    const boost::json::value typed = json_answer("quotient '" + std::string(rule) + "'");
    const boost::json::value built_in = json_answer("quotient " + std::string(game));
    EXPECT_EQ(typed.at("status"), "proved");
    for (const std::string field : {"period", "preperiod", "presentation", "losing"})
      EXPECT_EQ(typed.at(field), built_in.at(field)) << rule;
  }
  const std::string heaps = " 1e18 999 77 --misere --print count";
  EXPECT_EQ(answer("solve 'n -> i & n-k-i for 1<=k<=2'" + heaps), answer("solve kayles" + heaps));
}

TEST(QuotientCommand, ProvesNothingWithoutTheTheorem) {
  // Each of these plays as an octal game does for as far as the quotient looks.
  for (const std::string exception :
       {"n -> n-2 for n==1000", "stop n==1000", "where n!=1000", "n -> n-1000"}) {
    const boost::json::value quotient = json_answer("quotient 'n -> n-1 | n-3; " + exception + "'");
    EXPECT_EQ(quotient.at("status"), "partial") << exception;
    EXPECT_TRUE(quotient.at("period").is_null());
  }
  EXPECT_EQ(json_answer("quotient kayles --to 100").at("status"), "partial");
}

TEST(QuotientCommand, ReadsTheGameFromAFileOfPositions) {
  EXPECT_EQ(json_answer("quotient --positions -", "kayles\n5 7\n"), json_answer("quotient kayles 5 7"));
}

TEST(QuotientCommand, TakesABoard) {
  EXPECT_EQ(json_answer("quotient cram 1x25").at("order"),
            json_answer("quotient dawsons-kayles 25").at("order"));
}

TEST(QuotientCommand, GivesWhatItHasVerifiedWhenALimitStopsIt) {
  for (const char* const flags : {"", " --to 20"}) {
    const support::Result result =
        support::shell(std::string("nimkit quotient octal:0.3122 --json --max-memory 4M") + flags);
    EXPECT_EQ(result.exit, 3);
    EXPECT_THAT(result.err, HasSubstr("at heap 7"));
    const boost::json::value quotient = boost::json::parse(result.out);
    EXPECT_EQ(quotient.at("status"), "partial");
    EXPECT_EQ(quotient.at("checked_to"), 6);
    EXPECT_EQ(quotient.at("stopped_by"), "memory");
    EXPECT_EQ(quotient.at("values"), json_answer("quotient octal:0.3122 --to 6").at("values"));
  }
}

TEST(QuotientCommand, SaysSoIfItReachesNoComponent) {
  const support::Result result = support::shell("nimkit quotient nim 1e18");
  EXPECT_EQ(result.exit, 3);
  EXPECT_THAT(result.out, testing::StartsWith("No misère quotient"));
  EXPECT_THAT(result.err, HasSubstr("too many options"));
}

// With the Nim heaps below 2^n the order is 2^n + 2.
TEST(QuotientCommand, ExtendsATameQuotientWithoutARepair) {
  EXPECT_EQ(json_answer("quotient nim --max-memory 16M").at("order"), 258);
  // Both heaps leave 100 when divided by 101.
  EXPECT_EQ(answer("solve subtract:1..100 1e18 100 --misere --print outcome"), "P\n");
}

TEST(QuotientCommand, RefusesWhatHasNoMisereQuotient) {
  EXPECT_TRUE(support::refuses("quotient kayles --normal", {"misère"}));
  EXPECT_TRUE(support::refuses("quotient pigeonhole 2,5", {"--ends last"}));
  EXPECT_TRUE(support::refuses("quotient wythoff", {"give a position"}));
  EXPECT_TRUE(support::refuses("quotient kayles 5 --to 5", {"--to"}));
  EXPECT_TRUE(support::refuses("quotient 'n -> (n+1) % 3' --to 2", {"finite"}));
}

TEST(SolveByQuotient, WinsAThousandHugeRowsOfKayles) {
  std::mt19937_64 random(1);
  std::string rows;
  for (int row = 0; row < 1000; ++row) rows += std::to_string(random() % 1'000'000'000'000'000'000) + " ";
  const boost::json::value solution = json_answer("solve kayles --misere --limit 1 --positions -", rows);
  EXPECT_EQ(solution.at("engine"), "quotient");
  ASSERT_EQ(solution.at("outcome"), "N");
  EXPECT_EQ(answer("solve --misere --print outcome " + support::after_best_move(solution)), "P\n");
}

TEST(SolveByQuotient, AgreesWithTheSearchWhereBothCanAnswer) {
  const std::string solve = "solve --misere --limit all dawsons-kayles 33 31 29 28 25";
  const boost::json::value by_quotient = json_answer(solve);
  const boost::json::value by_search = json_answer(solve + " --max-positions 3e8");
  EXPECT_EQ(by_quotient.at("engine"), "quotient");
  EXPECT_EQ(by_search.at("engine"), "misere");
  EXPECT_EQ(by_quotient.at("outcome"), by_search.at("outcome"));
  EXPECT_EQ(by_quotient.at("winning_moves"), by_search.at("winning_moves"));
}

TEST(SolveByQuotient, CountsTheSplitsOfAHugeRowByItsPeriod) {
  const auto count = [](std::int64_t row) {
    return std::stoll(answer("solve kayles --misere --print count 999 77 " + std::to_string(row)));
  };
  // The first two rows are short enough for every option to be tried. All three are equal modulo the period.
  constexpr std::int64_t row = 1'000'000'000'000'000'000;
  EXPECT_EQ(count(row), count(1000) + (count(1024) - count(1000)) * ((row - 1000) / 24));
  EXPECT_GT(count(1024), count(1000));
}

TEST(SolveByQuotient, IsExplainedAndPlayed) {
  const std::string position = "kayles --misere 1e18 999 77 --max-memory 64M";
  EXPECT_THAT(answer("explain " + position), HasSubstr("ab² · g · b²c = acg"));
  EXPECT_THAT(answer("play " + position, "1: take 1\nhint\nquit\n"), HasSubstr("You lose against best play"));
}

}  // namespace

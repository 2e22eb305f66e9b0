// The other commands, where they rest on a proof.
#include <gmock/gmock.h>

#include "support/command.hpp"

namespace {

using support::answer;
using support::json_answer;
using testing::HasSubstr;

const std::string wythoff_text = "'a,b -> a-k,b | a,b-k | a-k,b-k for k>=1'";

void expect_same_fields(const std::string& command, const std::string& oracle,
                        const std::vector<std::string>& fields) {
  const auto by_proof = json_answer(command);
  const auto expected = json_answer(oracle);
  EXPECT_EQ(by_proof.at("status"), "proved") << command;
  EXPECT_FALSE(expected.as_object().contains("status")) << oracle;
  for (const std::string& field : fields)
    EXPECT_EQ(by_proof.at(field), expected.at(field)) << command << ": " << field;
}

TEST(ByProof, SolveAgreesWithClosedFormsAndPeriodsAtHugeHeaps) {
  const std::vector<std::string> fields{"outcome", "value", "winning_move_count"};
  const std::string heaps = " 9223372036854775807 1e18 77 + nim 2";
  expect_same_fields("solve 'n -> n-k for k in (2,5,7)'" + heaps, "solve subtract:2,5,7" + heaps, fields);
  expect_same_fields("solve 'n -> i & n-k-i for 1<=k<=2'" + heaps, "solve kayles" + heaps,
                     {"outcome", "value", "component_values"});
  expect_same_fields("solve 'n -> n-k for k>=1; n -> i & n-i for 1<=i<n' 1e18 7", "solve lasker 1e18 7",
                     {"value"});
  expect_same_fields("solve " + wythoff_text + " 1e18,9e17 --print count",
                     "solve wythoff 1e18,9e17 --print count", {"winning_move_count"});
}

TEST(ByProof, SolveAgreesWithATableJustAboveWhereProofsStart) {
  const std::vector<std::string> fields{"outcome", "value", "winning_move_count", "winning_moves"};
  for (const std::string position :
       {"'n -> n-k for 1<=3*k<=n' 7300 12", "'n -> n-k for 1<=k<=n//40' 27000 77",
        "'n -> n-k for 1<=k<=min(n//2, 2500)' 7001 9 40"})
    expect_same_fields("solve " + position, "solve " + position + " --engine memo", fields);
}

TEST(ByProof, SolveGivesAValueAndAWinningMoveAtTenToTheEighteenth) {
  for (const std::string game : {"all-but:1,3", "'n -> n-k for 1<=k, 2*k<=n'"}) {
    const auto solved = json_answer("solve " + game + " 1e18");
    EXPECT_EQ(solved.at("value"), "500000000000000000");
    EXPECT_EQ(solved.at("engine"), "proof");
    EXPECT_EQ(answer("solve " + support::after_best_move(solved) + " --print outcome"), "P\n");
  }
  EXPECT_THAT(answer("solve 'n -> n-k for 1<=k, 2*k<=n' 1e18"), HasSubstr("-> 576460752303423487"));
}

TEST(ByProof, SolvePlaysOneComponentMisere) {
  const std::string nim = "solve 'a,b,c -> a-k,b,c | a,b-k,c | a,b,c-k for k>=1; misere' ";
  EXPECT_THAT(answer(nim + "1,1e18,1 --limit 1"), HasSubstr("-> 1,1,1"));
  EXPECT_EQ(answer(nim + "1e18,0,1e18 --print outcome"), "P\n");
}

TEST(ByProof, AMoveBeyondTheLargestHeapIsCountedButNotListed) {
  const auto solved = json_answer("solve 'a,b -> a-1,b+1' 1,9223372036854775807");
  EXPECT_EQ(solved.at("outcome"), "N");
  EXPECT_EQ(solved.at("winning_move_count"), 1);
  EXPECT_TRUE(solved.at("winning_moves").as_array().empty());
}

TEST(KnownLaws, AnUnknownOutcomeIsNotCalledProved) {
  const auto sum = json_answer("solve " + wythoff_text + " 1e18,5 3,4 --print outcome");
  EXPECT_EQ(sum.at("outcome"), "unknown");
  EXPECT_FALSE(sum.as_object().contains("status"));
}

TEST(ByProof, ABuiltInGameKeepsItsValueWhileATableCanBeFinished) {
  EXPECT_TRUE(json_answer("solve wythoff 210,220 --misere --print genus").at("genus").is_string());
}

TEST(ByProof, TableStartsAnywhere) {
  const std::string range = " --from 1e18 --to 1000000000000000040";
  expect_same_fields("table 'n -> n-k for k in (1,3,4)'" + range, "table subtract:1,3,4" + range, {"values"});
  expect_same_fields("table 'a,b -> a-k,b | a,b-k for k>=1' --from 1e9 --to 1000000003 --of outcome",
                     "table moore:1 --from 1e9 --to 1000000003 --of outcome", {"values"});
}

TEST(ByProof, PeriodProvesASaltusButNeverOneThatBreaks) {
  const auto hexadecimal = json_answer("period octal:0.B8");
  EXPECT_EQ(hexadecimal.at("status"), "proved");
  EXPECT_EQ(hexadecimal.at("period"), 7);
  EXPECT_EQ(hexadecimal.at("saltus"), 4);
  EXPECT_EQ(json_answer("period 'n -> n-k for k in (2,5,7)'").at("status"), "proved");
  EXPECT_EQ(json_answer("period 'n -> n-1; n -> n-2 for n > 10^12' --to 200").at("status"), "observed");
  EXPECT_EQ(json_answer("period 'n -> n-2; where n % 2 == 0' --of outcome --to 200").at("status"), "proved");
  EXPECT_EQ(
      json_answer("period 'n -> n-2 | 0 for n > 0; where n % 2 == 0 or n == 10^12 + 1' --of outcome --to 200")
          .at("status"),
      "observed");
}

TEST(KnownLaws, TheSeemingPeriodOfF6IsNotProved) {
  const auto seeming = json_answer("period octal:0.F6 --to 1500");
  EXPECT_EQ(seeming.at("period"), 43);
  EXPECT_EQ(seeming.at("status"), "observed");
}

TEST(ByProof, CountGivesPublishedNumbers) {
  EXPECT_EQ(json_answer("count " + wythoff_text + " --to 1e18").at("losing"), "763932022500210305");
  // Project Euler's problem 301.
  EXPECT_EQ(json_answer("count nim --heaps 3 --to 4e9 --where 'b==2*a and c==3*a and 1<=a<=1073741824'")
                .at("losing"),
            2178309);
}

TEST(ByProof, CountAgreesWithSolvingEachPosition) {
  for (const std::string space : {"'n -> n-k for k in (1,3,4); where n != 9' --heaps 3 --from 3 --to 68 "
                                  "--unordered --sum 'a - 2*max(b, 9)'",
                                  "'a,b -> a-2,b+1 | a,b-3; where a != b; misere' --from 5 --to 520 --where "
                                  "'a % 3 != 1' --sum 'a xor b' --mod 1e9+7"})
    expect_same_fields("count " + space, "count " + space + " --engine memo", {"losing", "winning", "sum"});
}

TEST(ByProof, CountTakesARemainderThatIsTooLargeForAnAutomaton) {
  const auto counts = json_answer("count 'n -> n-k for 1<=k<=10^9' --from 1 --to 1e18");
  EXPECT_EQ(counts.at("status"), "proved");
  EXPECT_EQ(counts.at("losing"), 999'999'999);
  EXPECT_EQ(counts.at("winning"), "999999999000000001");
  const std::string range = " --heaps 3 --from 7 --to 1e18 --mod 1e9+7";
  expect_same_fields("count 'n -> n-k for 1<=k<=20000'" + range, "count subtract:1..20000" + range,
                     {"losing", "winning"});
}

TEST(Count, TakesFormulasThatCannotBeProved) {
  const auto counts = json_answer("count nim --heaps 2 --to 5 --where 'a * b > 3' --sum 'a * b'");
  EXPECT_EQ(counts.at("losing"), 4);
  EXPECT_EQ(counts.at("sum"), 4 + 9 + 16 + 25);
  EXPECT_TRUE(support::refuses("count nim --to 5 --where 'a > 3'", {"--where", "(n)"}));
  EXPECT_TRUE(support::refuses("count nim --to 5 --heaps 2 --sum a//b", {"--sum: at 0,0, ", "by zero"}));
}

TEST(Guess, OffersItsLawToTheProver) {
  const std::string rule = "'n -> n-k for 3<=k<=7'";
  const std::string formula(
      json_answer("guess " + rule + " --to 100").at("laws").at(0).at("formula").as_string());
  EXPECT_EQ(json_answer("prove " + rule + " --value '" + formula + "'").at("status"), "proved");
}

TEST(Draw, ShowsTheAutomaton) {
  const support::Folder folder;
  answer("draw 'n -> n-1 | n-2' --automaton --output " + folder.path("law.dot"));
  EXPECT_THAT(support::read_file(folder.path("law.dot")),
              testing::AllOf(HasSubstr("0 [shape=doublecircle]"), HasSubstr("1 -> 0 [label=\"1\"]")));
  answer("draw 'a,b -> a-k,b+1 | a+1,b-k for k>=2' --automaton --output " + folder.path("law.dot"));
  EXPECT_THAT(support::read_file(folder.path("law.dot")), HasSubstr("Of the 4 states, one is not drawn"));
}

}  // namespace

// A one-line rule is an ordinary game, for every command.
#include <gmock/gmock.h>

#include <filesystem>
#include <nimkit/nimkit.hpp>

#include "support/command.hpp"

namespace {

using support::answer;
using support::refuses;
using testing::HasSubstr;

const std::string kayles_rule = "'n -> i & n-k-i for 1<=k<=2'";
const std::string welter_rule = "'a,b -> a-k,b | a,b-k for k>=1; where a!=b'";

TEST(RuleGames, PlayLikeTheirModulesInAllTwelveCompounds) {
  for (const nimkit::Compound compound : nimkit::all_compounds()) {
    const std::string flags = " --move-in " + std::string(name(compound.move_in)) + " --ends " +
                              std::string(name(compound.ends)) + " --" + std::string(name(compound.play));
    const std::string heaps = "1 2\n3 4 5\n7\n2 6\n";
    EXPECT_EQ(answer("solve " + kayles_rule + " --each --positions - --print count" + flags, heaps),
              answer("solve kayles --each --positions - --print count" + flags, heaps))
        << flags;
    EXPECT_EQ(support::table_values("'a,b -> a-k,b | a,b-k | a-k,b-k for k>=1' --to 6" + flags),
              support::table_values("wythoff --to 6" + flags))
        << flags;
  }
}

TEST(RuleGames, ComeFromFilesWithParametersAndCommentsAndSetTheirCompound) {
  const support::Folder folder;
  const std::string file = folder.write(
      "my range.rule", "\xEF\xBB\xBF# Note: take L to R.\r\ngiven L,R\r\nn -> n-k for L<=k<=R\r\nmisere\r\n");
  EXPECT_EQ(support::table_values("'" + file + ":2,4' --to 30"),
            support::table_values("subtract:2..4 --misere --to 30"));
  EXPECT_EQ(answer("solve 'given m; n -> n-k for 1<=k<=m:3' 10 + nim 1 --print value"), "3\n");
  EXPECT_TRUE(refuses("solve '" + file + "' 5", {"my range.rule", "2 numbers", ":L,R"}));
  EXPECT_TRUE(
      refuses("solve " + folder.write("bad.rule", "\nn -> n-\n") + " 5", {"bad.rule: line 2, column 8"}));
  EXPECT_TRUE(refuses("prove nim --output '" + file + "'", {"a game's rule"}));
}

TEST(RuleGames, LeaveAloneAGamesParameterWithTheSameEnding) {
  const support::Folder folder;
  EXPECT_EQ(answer("solve token:list:" + folder.write("graph.rule", "x y\n") + " x --print outcome"), "N\n");
}

TEST(RuleGames, HaveOnlyTheirLegalPositions) {
  EXPECT_TRUE(refuses("solve " + welter_rule + " 3,3", {"'3,3'", "'where'"}));
  EXPECT_TRUE(refuses("solve " + welter_rule + " 1,2,3", {"3 heaps", "a,b"}));
  EXPECT_THAT(answer("table " + welter_rule + " --to 1 --of outcome --json"),
              HasSubstr(R"([[null,"P"],["P",null]])"));
  const auto counts = support::json_answer("count " + welter_rule + " --to 9");
  EXPECT_EQ(counts.at("losing"), 10);
  EXPECT_EQ(counts.at("winning"), 80);
  EXPECT_THAT(answer("check " + welter_rule + " --to 9 --claim 'value == (h[1] ~ h[2]) - 1'"),
              HasSubstr("90 positions"));
  EXPECT_THAT(answer("guess " + welter_rule + " --to 12 --of outcome"), HasSubstr("a XOR b = 1"));
}

TEST(RuleGames, MayHaveAnAmountThatIsOnlyInOneSideOfAnOr) {
  EXPECT_EQ(support::table_values("'n -> n-k for 1<=k<=9, k%3==1 or k==2*j' --to 40"),
            support::table_values("subtract:1,2,4,6,7,8 --to 40"));
}

TEST(RuleGames, WarnOfAnOptionThatIsLostToAnotherOptionsCondition) {
  using support::warns;
  EXPECT_TRUE(warns("solve 'n -> n-1 | n-k for 2<=k<=n-1' 1 --print outcome", "P\n",
                    {"column 6", "no move from 1", "';'"}));
  EXPECT_TRUE(warns("solve 'a,b -> a-i,b | a,b-j for 1<=i<=a, 1<=j<=b' 1,0 --print outcome", "P\n",
                    {"column 8", "no move from 1,0"}));
  EXPECT_TRUE(warns("solve 'n -> n-1 | n//2 for n%2==0, n>0' 3 --print outcome", "P\n",
                    {"column 6", "over at 3", "';'", "'stop'"}));
  for (const std::string rule :
       {"n -> n-1; n -> n-k for 2<=k<=n-1", "n -> n-1 | n-k for 2<=k<=3", "n -> n-1 | n-k for 1<=k<=n",
        "n -> n-1 | n-k for 2<=k<n; n -> 0 for n==1; n -> 1 for n==2", "n -> n-k | n-j for k==2*j, 1<=j<=3",
        "n -> n//2 | n-1 for n>=1", "n -> n-2 | n-3 for n>2", "n -> n+1 | n+2 for n<10",
        "n -> n-1 | n-3 for n%2==0; n -> n-1 for n%2==1", "n -> n-1 | n-3 for n%2==0; stop n%2==1",
        "n -> n-1 | k for k<=10^18, n>100"})
    answer("solve '" + rule + "' 4");
}

TEST(RuleGames, MayHaveCycles) {
  EXPECT_EQ(answer("solve 'n -> n-1 | n+1; where 2<=n<=3' 2 --print outcome"), "D\n");
}

TEST(RuleGames, WorkWithTheOtherCommands) {
  const support::Folder folder;
  const std::string monotonic = "'a,b,c -> a-k,b,c | a,b-k,c | a,b,c-k for k>=1; where a<=b<=c'";
  for (const std::string& rule : {kayles_rule, monotonic}) {
    EXPECT_THAT(answer("verify " + rule + " --to 8"), HasSubstr("agrees with brute force"));
    EXPECT_THAT(answer("worksheet " + rule + " --count 3 --seed 1"), HasSubstr("The moves are"));
  }
  EXPECT_THAT(answer("explain " + monotonic + " 1,3,5"), HasSubstr("wins"));
  answer("draw " + welter_rule + " --to 8 --of outcome --output " + folder.path("table.svg"));
  answer("survey 'given m; n -> n-k for 1<=k<=m:?' --up-to 3 --to 99 --output " + folder.path("survey.csv"));
  EXPECT_THAT(support::read_file(folder.path("survey.csv")), HasSubstr("proved,4"));
  EXPECT_TRUE(refuses("table " + monotonic + " --to 3", {"one or two heaps"}));
}

TEST(RuleGames, AreRulesForTheLibrary) {
  const nimkit::OneLineRule<nimkit::Heap> rules("given m; n -> n-k for 1<=k<=m", {3});
  EXPECT_EQ(nimkit::solve(rules, {10, 5}).value(), 3);
  EXPECT_EQ(nimkit::solve(rules, {1'000'000'000'000'000'003}).value(), 3);
  EXPECT_THROW(nimkit::OneLineRule<nimkit::Heap>("a,b -> a-1,b"), nimkit::InputError);
}

TEST(RuleGames, InTheExamplesAreAllProved) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(support::source_path("examples/rules"))) {
    if (entry.path().extension() != ".rule") continue;
    ++files;
    const std::string text = support::read_file(entry.path());
    const std::size_t given = text.find("\ngiven ");
    const bool has_two = given != std::string::npos && text.find(',', given) < text.find('\n', given + 1);
    const std::string parameters = has_two ? ":3,7" : given != std::string::npos ? ":2" : "";
    EXPECT_EQ(support::json_answer("prove " + entry.path().string() + parameters).at("status"), "proved")
        << entry.path();
  }
  EXPECT_GE(files, 12);
}

}  // namespace

// `list`, slices, and the one way of naming a set of positions.
#include <gmock/gmock.h>

#include <nimkit/nimkit.hpp>

#include "nimkit/symbolic/parser.hpp"
#include "support/command.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/random_formulas.hpp"

namespace {

using support::answer;
using support::json_answer;
using support::refuses;
using testing::HasSubstr;

TEST(List, PrintsTextCsvAndJson) {
  EXPECT_EQ(answer("list wythoff --to 7 --unordered"), "0,0\n1,2\n3,5\n4,7\n");
  EXPECT_EQ(answer("list nim --heaps 3 --from 1 --to 3 --unordered"), "1 2 3\n");
  EXPECT_EQ(answer("list 'x,y -> x-k,y | x,y-k for k>=1' --to 2 --value 3 --format csv"), "x,y\n1,2\n2,1\n");
  EXPECT_EQ(json_answer("list kayles --to 45 --value 8").at("positions"),
            boost::json::parse("[[27],[33],[45]]"));
  EXPECT_EQ(json_answer("list nim --from 1 --to 9").at("positions"), boost::json::array());
  EXPECT_EQ(answer("solve wythoff --each --print outcome", answer("list wythoff --to 2")), "P\nP\nP\n");
}

TEST(List, StreamsAListWithNoEnd) {
  EXPECT_EQ(support::shell("nimkit list wythoff --to 1e18 --unordered | head -n 3").out, "0,0\n1,2\n3,5\n");
  EXPECT_EQ(support::shell("nimkit list cram --along '3x{n}' --from 1 --to 40 --timeout 2 | head -n 1").out,
            "3\n");
}

TEST(List, GoesOverDigitsAsAPlainSearchGoesOverPositions) {
  for (const std::string space : {"wythoff --from 900 --to 1500 --where 'a % 5 == 0 and b - a > 555'",
                                  "subtract:1,3,4 --heaps 3 --from 2 --to 70 --where 'a + b == 2*c'"}) {
    const boost::json::value listed = json_answer("list " + space);
    EXPECT_EQ(listed.at("status"), "proved") << space;
    EXPECT_NE(listed.at("count"), 0) << space;
    const std::string other = space.starts_with("wythoff")
                                  ? " --along '{m},{n}' --where 'm % 5 == 0 and n - m > 555'"
                                  : " --engine plain";
    const std::string searched = space.starts_with("wythoff") ? "wythoff --from 900 --to 1500" : space;
    EXPECT_EQ(listed.at("positions"), json_answer("list " + searched + other).at("positions")) << space;
  }
  EXPECT_EQ(
      answer("list 'a,b -> a-k,b | a,b-k for k>=1' --from 1e18 --to 2e18 --value 5 --where 'a <= 10^18 + 1'"),
      "1000000000000000000,1000000000000000005\n1000000000000000001,1000000000000000004\n");
}

TEST(List, IsALibraryCall) {
  const nimkit::OneLineRule<nimkit::HeapList> rules("a,b -> a-k,b | a,b-k | a-k,b-k for k>=1");
  EXPECT_THAT(nimkit::list_positions(rules, {.from = 1, .to = 7, .unordered = true, .where = "b != 5"}),
              testing::ElementsAre(testing::ElementsAre(1, 2), testing::ElementsAre(4, 7)));
}

TEST(Ranges, MeanTheSameInEveryCommand) {
  const std::string coins = support::source_path("examples/lua/sliding-coins.lua");
  for (const std::string& game :
       {std::string("kayles"), std::string("staircase"), std::string("nim --misere"), coins,
        std::string("'a,b,c -> a-k,b,c | a,b-k,c-k for k>=1; where a != c'")}) {
    for (const std::string range :
         {"", " --unordered", " --from 2", " --where 'c % 2 == 1 and a < b + 2' --from 1 --unordered"}) {
      const std::string space = game + " --heaps 3 --to 7" + range;
      const boost::json::value counts = json_answer("count " + space + " --sum 'a * c'");
      const boost::json::value listed = json_answer("list " + space);
      std::int64_t sum = 0;
      for (const boost::json::value& heaps : listed.at("positions").as_array())
        sum += heaps.at(0).as_int64() * heaps.at(2).as_int64();
      EXPECT_EQ(counts.at("sum"), sum) << space;
      EXPECT_EQ(counts.at("losing"), listed.at("count")) << space;
      EXPECT_EQ(listed, json_answer("list " + space + " --engine plain")) << space;
      EXPECT_EQ(json_answer("check " + space + " --claim true").at("passed"),
                counts.at("losing").as_int64() + counts.at("winning").as_int64())
          << space;
    }
  }
}

TEST(Ranges, EndWhereTheirConditionsDo) {
  EXPECT_EQ(answer("list wythoff --to 1e18 --value 1 --where 'a < b and a + b * b <= 20' --timeout 20"),
            "0,1\n");
  EXPECT_TRUE(refuses("list nim --heaps 2 --to 5 --where 'a // b > 0'", {"--where", "0,0", "zero"}));
}

TEST(Ranges, AreNeverNarrowedPastAPositionThatTheyAdmit) {
  using namespace nimkit::detail::symbolic;
  support::RandomFormulas formulas(9, true, 2);
  int narrower = 0;
  for (int i = 0; i < 500; ++i) {
    const std::string text = formulas.condition(2);
    const Expression condition = read_formula(text, {"a", "b", "c"}, Sort::condition, Language::evaluated);
    const Bounds whole{{0, 1, 2}, {9, 10, 11}};
    const Bounds bounds = narrowed(whole, condition);
    narrower += bounds.least != whole.least || bounds.most != whole.most ? 1 : 0;
    for (nimkit::Heap index = 0; index < 1000; ++index) {
      const std::array heaps{index % 10, index / 10 % 10 + 1, index / 100 + 2};
      for (std::size_t k = 0; k < 3 && holds_at(condition, heaps); ++k)
        ASSERT_TRUE(bounds.least[k] <= heaps.at(k) && heaps.at(k) <= bounds.most[k]) << text;
    }
  }
  EXPECT_GT(narrower, 50);
}

TEST(Ranges, NeverShowTheRulesAPositionThatIsLeftOut) {
  const support::Folder folder;
  const std::string picky = folder.write("picky.lua", R"(position = "list"
    function moves(p)
      assert(p[1] <= p[2])
      for x = 0, p[1] - 1 do move({x, p[2]}) end
    end)");
  EXPECT_EQ(json_answer("count " + picky + " --to 5 --unordered").at("losing"), 6);
  EXPECT_EQ(json_answer("guess " + picky + " --to 9 --where 'a <= b'").at("laws").at(0).at("formula"), "a");
}

TEST(Slices, HaveTheValuesThatSolveGives) {
  for (const auto& [game, along, second] : {std::tuple{"wythoff", "1,{n}", "1,2"},
                                            {"cram", "3x{n}", "3x2"},
                                            {"node-kayles", "grid:3x{n}", "grid:3x2"},
                                            {"nim", "{n} {2*n} {3*n+1}", "2 4 7"},
                                            {"kayles", "{n+3} + nim {n*n}", "5 + nim 4"}}) {
    const std::vector<std::string> values =
        support::table_values(std::string(game) + " --along '" + along + "' --from 1 --to 3");
    EXPECT_EQ(values.at(1) + "\n", answer(std::string("solve --print value ") + game + " " + second))
        << along;
  }
  EXPECT_EQ(json_answer("table nim --along '{m} {n} {m-n}' --to 2").at("values"),
            boost::json::parse("[[0,null,null],[0,0,null],[0,2,0]]"));
  EXPECT_EQ(answer("table wythoff --along '{m},{n}' --to 0 --format csv"), "m,n,grundy\n0,0,0\n");
}

TEST(Slices, WorkInEveryStudyCommand) {
  const support::Folder folder;
  EXPECT_EQ(json_answer("count nim --along '{n} {2*n} {3*n}' --from 1 --to 1024").at("losing"), 144);
  EXPECT_EQ(answer("list chomp --along '{m},{n},0' --from 1 --to 4 --where 'm >= n'"), "2,1\n3,2\n4,3\n");
  EXPECT_EQ(json_answer("guess chomp --along '{m},{n}' --from 1 --to 14 --where 'm >= n' --of outcome")
                .at("laws")
                .at(0)
                .at("formula"),
            "m == n + 1");
  EXPECT_EQ(json_answer("check wythoff --along '0,{n}' --to 50 --claim 'value == n'").at("holds"), true);
  const boost::json::value period = json_answer("period wythoff --along '1,{n}' --to 60");
  EXPECT_EQ(period.at("status"), "observed");
  EXPECT_EQ(period.at("saltus"), 3);
  answer("draw wythoff --along '2,{n}' --to 20 --output " + folder.path("row.svg"));
  EXPECT_THAT(support::read_file(folder.path("row.svg")), HasSubstr("wythoff 2,{n}"));
}

TEST(Slices, HaveAPeriodObservedAsFarAsTheyCanBeSolved) {
  const support::Result result = support::shell("nimkit period cram --along '2x{n}' --json");
  const boost::json::value period = boost::json::parse(result.out);
  EXPECT_EQ(period.at("status"), "observed");
  EXPECT_EQ(period.at("period"), 2);
  EXPECT_GE(period.at("checked_to").as_int64(), 20);
  EXPECT_THAT(result.err, HasSubstr("'2x0' has no cell"));
}

TEST(Slices, RefuseATemplateThatIsMistyped) {
  EXPECT_TRUE(refuses("table cram --along 3xn --to 4", {"--along", "in braces"}));
  EXPECT_TRUE(refuses("table cram --along '3x{n' --to 4", {"--along", "pairs"}));
  EXPECT_TRUE(refuses("table cram --along '3x{k}' --to 4", {"--along", "'k'"}));
  EXPECT_TRUE(refuses("table cram --along '3y{n}' --to 4", {"--along", "not a board"}));
  EXPECT_TRUE(refuses("period wythoff --along '{m},{n}'", {"--along", "n alone"}));
  EXPECT_TRUE(refuses("list cram --to 4", {"not heaps", "--along"}));
  EXPECT_TRUE(refuses("list nim --to 4 --misere --value 1", {"normal play"}));
}

}  // namespace

#include <gmock/gmock.h>

#include "support/command.hpp"

namespace {

using support::answer;
using support::refuses;
using support::table_values;
using testing::ElementsAre;

TEST(TableCommand, GivesEachValuation) {
  EXPECT_THAT(table_values("subtract:1,2 --to 4"), ElementsAre("0", "1", "2", "0", "1"));
  EXPECT_THAT(table_values("subtract:1,2 --to 4 --of outcome"), ElementsAre("P", "N", "N", "P", "N"));
  EXPECT_THAT(table_values("subtract:1,2 --to 4 --misere"), ElementsAre("N", "P", "N", "N", "P"));
  EXPECT_THAT(table_values("subtract:1,2 --to 4 --ends first"),
              ElementsAre("null", "null", "null", "0", "1"));
  EXPECT_THAT(table_values("subtract:1,2 --to 4 --of remoteness"), ElementsAre("0", "1", "1", "2", "3"));
  EXPECT_THAT(table_values("subtract:1,2 --to 4 --of suspense --misere"),
              ElementsAre("0", "1", "2", "2", "3"));
}

TEST(TableCommand, WritesEachFormat) {
  const std::string table = "table nim --from 1 --to 3 --ends first --misere";
  EXPECT_EQ(answer(table + " --format csv"), "n,foreclosed\n1,0\n2,1\n3,2\n");
  EXPECT_EQ(answer(table + " --format bfile"), "1 0\n2 1\n3 2\n");
  EXPECT_EQ(answer(table + " --format json"), answer(table + " --json"));
  EXPECT_EQ(support::json_answer(table).at("from"), 1);
  EXPECT_TRUE(
      support::warns("table pigeonhole --from 3 --to 4 --format bfile", "# 3 undefined\n4 0\n", {"OEIS"}));
}

TEST(TableCommand, HeadsItsColumnsWithATypedRulesNames) {
  EXPECT_EQ(answer("table 'x,y -> x-k,y | x,y-k for k>=1' --to 0 --format csv"), "x,y,grundy\n0,0,0\n");
  EXPECT_EQ(answer("table 'x -> x-1' --to 0 --format csv"), "x,grundy\n0,0\n");
  EXPECT_EQ(answer("table wythoff --to 0 --format csv"), "a,b,grundy\n0,0,0\n");
}

TEST(TableCommand, RefusesWhatItCannotAnswer) {
  EXPECT_TRUE(refuses("table nim", {"--to is missing"}));
  EXPECT_TRUE(refuses("table nim --from 5 --to 3", {"--from 5 is above --to 3"}));
  EXPECT_TRUE(refuses("table nim --to 3 --of grundi", {"--of", "did you mean 'grundy'"}));
  EXPECT_TRUE(refuses("table nim 3 --to 3", {"argument 2", "too many"}));
  EXPECT_TRUE(refuses("table nim --to 3 --json --format csv", {"do not go together"}));
  EXPECT_TRUE(support::fails(3, "table nim --to 9223372036854775807", {"--max-memory"}));
}

TEST(TableCommand, SaysWhenTheOeisWouldNotTakeABFile) {
  EXPECT_TRUE(
      support::warns("table nim --to 2 --of outcome --format bfile", "0 P\n1 N\n2 N\n", {"OEIS", "heap 0"}));
  EXPECT_TRUE(support::warns("table nim --from 1 --to 1 --ends first --format bfile", "# 1 undefined\n",
                             {"OEIS", "heap 1"}));
}

}  // namespace

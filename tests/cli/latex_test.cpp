// What the LaTeX says. tests/latex/run shows that it compiles.
#include <gmock/gmock.h>

#include "support/command.hpp"

namespace {

using support::answer;
using support::refuses;
using testing::AllOf;
using testing::HasSubstr;

TEST(Latex, ATableHasEveryValueUnderItsHeap) {
  EXPECT_THAT(answer("table wythoff --to 2 --format latex"),
              HasSubstr("a \\textbackslash{} b & 0 & 1 & 2 \\\\\n\\hline\n0 & 0 & 1 & 2 \\\\\n1 & 1 & 2 & 0 "
                        "\\\\\n2 & 2 & 0 & 1 \\\\\n"));
  EXPECT_THAT(answer("table subtract:1,2 --from 10 --to 26 --format latex"),
              HasSubstr("n & 25 & 26 \\\\\n\\hline\nvalue & 1 & 2 \\\\\n"));
  EXPECT_TRUE(refuses("table wythoff --to 400 --format latex", {"too many for paper", "--to"}));
  EXPECT_TRUE(refuses("table nim --to 4 --title x", {"--format latex"}));
}

TEST(Latex, AListNamesItsRange) {
  EXPECT_THAT(answer("list wythoff --to 7 --unordered --format latex"),
              AllOf(HasSubstr("from 0 to 7, in rising order"), HasSubstr("(0,~0), (1,~2), (3,~5), (4,~7).")));
  EXPECT_THAT(answer("list nim --to 7 --value 2 --format latex"),
              AllOf(HasSubstr("The positions n of nim ("), HasSubstr(") with Grundy value 2, from 0 to 7")));
}

TEST(Latex, AnAnswerLineStaysOnThePageOfItsExercise) {
  EXPECT_THAT(answer("worksheet nim --count 2 --seed 1 --format latex"),
              HasSubstr("\\nopagebreak\\medskip Win or lose"));
}

TEST(Latex, AConjectureSaysSoUnderAnyTitle) {
  const support::Folder folder;
  answer("guess nim --to 30 --output " + folder.path("law.lua"));
  for (const std::string command : {"table", "list"}) {
    EXPECT_THAT(
        answer(command + " nim --to 5 --format latex --title Mine --assume " + folder.path("law.lua")),
        AllOf(HasSubstr("\nMine\n"), HasSubstr("conjecture")));
  }
}

TEST(Latex, KeepsMarkupAsText) {
  EXPECT_THAT(answer(R"(explain nim 1 --format latex --title '\input{x} 5% #_ --')"),
              HasSubstr(R"(\section*{\textbackslash{}input$\{$x$\}$ 5\% \#\_ -\kern0pt-})"));
}

}  // namespace

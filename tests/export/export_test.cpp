// Exported programs are built, run, and held against `solve`.
#include <gmock/gmock.h>

#include <random>

#include <bit>
#include <numeric>
#include "nimkit/symbolic/parser.hpp"
#include "nimkit/symbolic/program.hpp"
#include "support/command.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/random_formulas.hpp"

namespace {

using testing::HasSubstr;

const std::string cpp_compiler = NIMKIT_COMPILER " -std=c++17 -Wall -Wextra -pedantic-errors -Werror ";

class Export : public testing::Test {
 protected:
  /// Writes both programs, and returns their status.
  std::string write_programs(const std::string& arguments) const {
    support::answer("export " + arguments + " --lang python --output " + folder.path("solution.py"));
    const boost::json::value written =
        support::json_answer("export " + arguments + " --lang cpp --output " + folder.path("solution.cpp"));
    EXPECT_EQ(written.at("file").as_string(), folder.path("solution.cpp"));
    const support::Result built =
        support::shell(cpp_compiler + folder.path("solution.cpp") + " -o " + folder.path("solution"));
    EXPECT_EQ(built.err, "") << arguments;
    std::string status = written.at("status").as_string().c_str();
    for (const std::string file : {"solution.py", "solution.cpp"})
      EXPECT_THAT(support::read_file(folder.path(file)).substr(0, 120), HasSubstr("status: " + status));
    return status;
  }

  std::vector<support::Result> run_programs(const std::string& input) const {
    return {support::run({folder.path("solution")}, input),
            support::run({NIMKIT_PYTHON, folder.path("solution.py")}, input)};
  }

  void expect_same_as_solve(const std::string& game, const std::string& input) const {
    const std::string expected =
        support::shell("nimkit solve " + game + " --each --print outcome", input).out;
    EXPECT_THAT(expected, testing::AllOf(HasSubstr("N"), HasSubstr("P"))) << game;
    for (const support::Result& result : run_programs(input))
      EXPECT_EQ(result.out + result.err, expected) << game;
  }

  void expect_refusal(const std::string& input, const std::string& cause) const {
    for (const support::Result& result : run_programs(input)) {
      EXPECT_EQ(result.exit, 2) << input;
      EXPECT_THAT(result.err, HasSubstr(cause)) << input;
    }
  }

  /// Positions of up to that many components, whose heaps have any number of digits up to `to`.
  static std::string random_lines(int heaps, int components, std::uint64_t to) {
    std::mt19937_64 random(to);
    std::string lines;
    for (int line = 0; line < 150; ++line) {
      const std::uint64_t most =
          std::max(to >> random() % std::bit_width(to), std::min<std::uint64_t>(to, 5));
      for (auto left = heaps * (1 + random() % components); left-- > 0;)
        lines += std::to_string(random() % (most + 1)) + (left == 0 ? "\n" : left % heaps == 0 ? " " : ",");
    }
    return lines;
  }

  support::Folder folder;
};

struct ExportCase {
  std::string name;
  std::string game;
  std::string flags;
  std::string status;
  int heaps;
  int components;
  std::uint64_t to;
};

void PrintTo(const ExportCase& one, std::ostream* stream) { *stream << one.name; }

class Exported : public Export, public testing::WithParamInterface<ExportCase> {};

TEST_P(Exported, ProgramsAnswerAsSolveDoes) {
  const auto& [name, game, flags, status, heaps, components, to] = GetParam();
  EXPECT_EQ(write_programs(game + " " + flags), status);
  expect_same_as_solve(game, random_lines(heaps, components, to));
}

constexpr std::uint64_t any_heap = 9'223'372'036'854'775'807;

INSTANTIATE_TEST_SUITE_P(
    Bases, Exported,
    testing::ValuesIn(std::vector<ExportCase>{
        {"formula", "'a,b -> a-k,b+1 | a+1,b-k for k>=2'", "", "proved", 2, 2, any_heap / 2},
        {"misere_formula", "'a,b,c -> a-k,b,c | a,b-k,c | a,b,c-k for k>=1' --misere", "", "proved", 3, 1,
         any_heap},
        {"automaton", "wythoff", "", "proved", 2, 1, any_heap},
        {"automaton_of_values", "'n -> n-1 for n>0; n -> n//2 for n>0'", "", "proved", 1, 3, any_heap},
        {"levine", "'n -> n-k for 1<=k, 3*k<=n'", "", "proved", 1, 3, any_heap},
        {"large_remainder", "'n -> n-k for 1<=k<=10^9'", "", "proved", 1, 3, any_heap},
        {"period", "kayles", "", "proved", 1, 3, any_heap},
        {"saltus", "subtract:2,5 --move-in all --ends first", "", "proved", 1, 3, any_heap / 4},
        {"period_in_some", "subtract:1,3,4 --move-in some --misere", "", "proved", 1, 3, any_heap},
        {"table", "subtract:squares", "--to 300", "table", 1, 3, 300},
        {"table_ending_first", "subtract:primes --ends first", "--to 90", "table", 1, 3, 90},
        {"table_after_brief_search", "kayles --ends first", "--to 12", "table", 1, 3, 12},
        {"proof_before_table", "wythoff", "--to 100", "proved", 2, 1, any_heap},
        {"table_of_lists", "staircase", "--heaps 3 --to 9", "table", 3, 2, 9},
        {"table_of_misere_heaps", "grundys-game --misere", "--to 20", "table", 1, 1, 20},
        {"guess_of_a_recurrence", support::source_path("examples/lua/at-most-half.lua"), "--guess",
         "conjecture", 1, 3, 2000},
        {"guess_of_a_feature", "mock-turtles", "--guess", "conjecture", 1, 4, 7},
        {"guess_of_a_ratio", "euclid", "--guess --of outcome", "conjecture", 2, 1, any_heap}}),
    [](const auto& tested) { return tested.param.name; });

TEST_F(Export, ReadsPositionsAsSolveDoesAndRefusesTheRest) {
  write_programs("'a,b -> a-k,b | a,b-k for k>=1; where a != b' --engine memo --to 40");
  expect_same_as_solve("'a,b -> a-k,b | a,b-k for k>=1; where a != b'", "1e1, 2^3\r\n\n [0,1] \t2 ,3\n007,1");
  expect_refusal("1,2\n41,3\n", "line 2: a heap is above 40");
  expect_refusal("1e30,1", "above 40");
  expect_refusal("4,4", "no position");
  expect_refusal("1,2,3", "2 heaps");
  for (const std::string word : {"-1,2", "1.5,2", "x,1", "1,", "1e,2"}) expect_refusal(word, "whole numbers");
}

TEST_F(Export, RefusesASumWhereOnlyOutcomesAreKnown) {
  write_programs("wythoff");
  expect_refusal("1,2 3,4", "single component");
  EXPECT_TRUE(
      support::refuses("export wythoff --of grundy --engine memo --lang cpp --output " + folder.path("x.cpp"),
                       {"--to", "--guess"}));
  EXPECT_TRUE(support::refuses("export cram --lang cpp --output " + folder.path("x.cpp"), {"heaps"}));
  EXPECT_TRUE(support::refuses("export nim --lang java --output " + folder.path("x.cpp"), {"cpp", "python"}));
}

TEST_F(Export, TakesTheLanguageFromTheEndingAndRefusesAnotherKindOfFile) {
  support::answer("export nim --output " + folder.path("x.py"));
  EXPECT_THAT(support::read_file(folder.path("x.py")), testing::HasSubstr("def law("));
  EXPECT_TRUE(
      support::refuses("export nim --lang cpp --output " + folder.path("x.py"), {"--lang", "ending"}));
  EXPECT_TRUE(support::refuses("export nim --output " + folder.path("x"), {"--lang is missing"}));
  EXPECT_TRUE(support::refuses("export nim --lang cpp --output " + folder.path("x.lua"), {"not Lua"}));
  EXPECT_TRUE(support::refuses("prove nim --output " + folder.path("x.lua"), {"--output", "certificate"}));
}

TEST_F(Export, SaysWhatItCouldNotCover) {
  const std::string output = " --lang cpp --output " + folder.path("x.cpp");
  const std::string endless = "export 'n -> n-1 | n+1'" + output;
  EXPECT_TRUE(support::fails(3, endless, {"no law was proved", "--to N", "--guess"}));
  EXPECT_TRUE(support::fails(3, endless + " --to 1e7", {"at most 1048576 entries", "lower --to"}));
  EXPECT_TRUE(support::fails(3, "export subtract:squares --engine memo --guess" + output, {"or guessed"}));
  EXPECT_TRUE(support::refuses("export nim --engine memo --to 1e7" + output, {"entries; lower --to"}));
  EXPECT_THAT(support::shell("nimkit export pigeonhole --to 20" + output).err,
              HasSubstr("takes a column only as one number"));
}

TEST_F(Export, KeepsANameOrRuleInsideItsComment) {
  const std::string file = folder.write("*\\ coding: utf-7 \"\"\"\n#error\r\xE2\x80\xAE\xFF\\.lua",
                                        "function moves(n) if n > 0 then move(n - 1) end end");
  for (const std::string& game :
       {"'" + file + "'", std::string("'n -> n-1 # */ \\\n# \"\"\" ?\?/\n#error \\'")}) {
    write_programs(game + " --to 5");
    for (const support::Result& result : run_programs("4\n5\n")) EXPECT_EQ(result.out + result.err, "P\nN\n");
  }
}

/// The laws of the other families, planted in Lua rules. Heap n plays as the Nim heap of its value.
TEST_F(Export, WritesEveryHelperOfAGuessInBothLanguages) {
  const std::string least_factor =
      "local p, rank = 2, 1 while n % p > 0 do p = p + 1 local d = 2 while p % d > 0 do d = d + 1 end "
      "if d == p then rank = rank + 1 end end";
  for (const std::string& loses :
       {least_factor + " return rank % 3 == 0",
        std::string(
            "local c = 0 for p = 2, n do while n % p == 0 do n, c = n // p, c + 1 end end return c % 2 == 0"),
        std::string(
            "local c = 0 while n % 3 ~= 1 and n > 0 do n, c = n // 3, c + 1 end return n > 0 and c % 3 == 1"),
        std::string("local r = math.sqrt(24 * n + 1) return r % 6 == 5"),
        std::string("local a, b = 1, 3 while a < n do a, b = b, a + b end return a == n")}) {
    const std::string game = folder.write(
        "game.lua",
        "local function loses(n) " + loses +
            " end\n"
            "function moves(n) if n > 1 then move(loses(n) and 1 or 0) elseif n == 1 then move(0) end end");
    EXPECT_EQ(write_programs(game + " --guess --of outcome"), "conjecture");
    std::string heaps;
    for (int heap = 0; heap < 400; ++heap) heaps += std::to_string(heap) + "\n";
    expect_same_as_solve(game, heaps);
  }
}

TEST_F(Export, PrintsFormulasThatMeanTheSameInEachLanguage) {
  using namespace nimkit::detail::symbolic;
  const std::vector<std::string> names{"a", "b", "c"};
  support::RandomFormulas formulas(5, true, 2);
  Definitions python;
  Definitions cpp;
  std::string python_main = "for a, b, c in [(0, 0, 0), (1, 8, 3), (16, 2, 7)]:\n";
  std::string cpp_main =
      "int main() { for (auto [a, b, c] : {std::array<Int, 3>{0, 0, 0}, {1, 8, 3}, {16, 2, 7}}) {\n";
  std::array<std::string, 3> expected;
  for (int i = 0; i < 200; ++i) {
    const std::string text =
        "(" + formulas.term(2) + " if " + formulas.condition(2) + " else 1 << a | b & 6) * 2";
    const Expression term = read_formula(text, names, Sort::term, Language::evaluated);
    const Expression again = read_formula(print(term, names), names, Sort::term, Language::evaluated);
    EXPECT_EQ(print(again, names), print(term, names));
    python_main += "    print(" + print(term, names, Dialect::python, python) + ")\n";
    cpp_main += "std::printf(\"%lld\\n\", (long long)(" + print(term, names, Dialect::cpp, cpp) + "));\n";
    for (std::size_t k = 0; const std::array<nimkit::Heap, 3> heaps :
                            {std::array<nimkit::Heap, 3>{0, 0, 0}, {1, 8, 3}, {16, 2, 7}})
      expected.at(k++) += std::to_string(static_cast<nimkit::Heap>(value_at(term, heaps))) + "\n";
  }
  const auto whole = [](const Definitions& definitions) {
    return std::accumulate(definitions.begin(), definitions.end(), std::string());
  };
  folder.write("solution.py", whole(python) + python_main);
  folder.write("solution.cpp",
               "#include <algorithm>\n#include <array>\n#include <cstdio>\nusing Int = __int128;\n" +
                   whole(cpp) + cpp_main + "}}");
  EXPECT_EQ(support::shell(NIMKIT_COMPILER " -std=c++17 " + folder.path("solution.cpp") + " -o " +
                           folder.path("solution"))
                .exit,
            0);
  for (const support::Result& result : run_programs(""))
    EXPECT_EQ(result.out, expected[0] + expected[1] + expected[2]);
}

}  // namespace

// Laws in several heaps, sparse sets of losses, and answers that rest on a guess.
#include <gmock/gmock.h>

#include <nimkit/nimkit.hpp>
#include <random>

#include "support/command.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace {

using nimkit::Heap;
using support::json_answer;
using testing::HasSubstr;

class LuaLaws : public testing::Test {
 protected:
  std::string list_rules(const std::string& moves) const {
    return folder.write("game.lua",
                        "position = 'list'\nfunction moves(p)\nlocal a, b = p[1], p[2]\n" + moves + "\nend");
  }

  /// The one law that is found. Its file must hold on a larger range too.
  std::string only_law(const std::string& space, int to, int further) const {
    const std::string file = folder.path("law.lua");
    const boost::json::value laws =
        json_answer("guess " + space + " --to " + std::to_string(to) + " --output " + file).at("laws");
    EXPECT_EQ(laws.as_array().size(), 1) << laws;
    support::answer("check " + space + " --law " + file + " --to " + std::to_string(further));
    return laws.at(0).at("text").as_string().c_str();
  }

  support::Folder folder;
};

constexpr const char* yama_moves =
    "for k = 2, a do move({a - k, b + 1}) end for k = 2, b do move({a + 1, b - k}) end";

TEST_F(LuaLaws, YamaNim) {
  EXPECT_EQ(only_law(list_rules(yama_moves), 20, 50),
            "g(a,b) = 0 if |a - b| <= 1, and otherwise min(a, b) + 1");
}

TEST_F(LuaLaws, DeleteNim) {
  EXPECT_EQ(only_law(list_rules("for _, n in ipairs(p) do for i = 0, n - 1 do move({i, n - 1 - i}) end end"),
                     20, 70),
            "g(a,b) = the exponent of 2 in (a | b) + 1");
}

TEST_F(LuaLaws, CircularNim) {
  const std::string game = list_rules(R"(for i = 1, 4 do
      local j = i % 4 + 1
      for x = 0, p[i] do for y = x == 0 and 1 or 0, p[j] do
        local q = {table.unpack(p)}
        q[i], q[j] = p[i] - x, p[j] - y
        move(q)
      end end
    end)");
  EXPECT_EQ(only_law(game + " --heaps 4 --of outcome", 5, 7), "P exactly when a = c and b = d");
}

// Kimura and Yamashita, arXiv:2310.06610.
TEST_F(LuaLaws, TheWythoffVariantOfTriangularNim) {
  const std::string game = list_rules(R"(
    for k = 2, a do for j = 1, k - 1 do move({a - k, b + j}) end end
    for k = 2, b do for j = 1, k - 1 do move({a + j, b - k}) end end
    for k = 1, math.min(a, b) do move({a - k, b - k}) end)");
  EXPECT_THAT(only_law(game + " --of outcome", 24, 36),
              HasSubstr("neighbours among the triangular numbers 0, 1, 3, 6"));
}

TEST_F(LuaLaws, WeltersGameWithTwoCoins) {
  const std::string moves =
      "for x = 0, a - 1 do if x ~= b then move({x, b}) end end\n"
      "for x = 0, b - 1 do if x ~= a then move({a, x}) end end";
  EXPECT_EQ(only_law(list_rules(moves) + " --where 'a != b'", 20, 70), "g(a,b) = (a XOR b) - 1");
  EXPECT_EQ(only_law(list_rules(moves + " end function nimkit_legal(p) return p[1] ~= p[2]"), 20, 70),
            "g(a,b) = (a XOR b) - 1");
  EXPECT_EQ(only_law(list_rules("if a == b then return end " + moves), 20, 70),
            "g(a,b) = 0 if a = b, and otherwise (a XOR b) - 1");
}

TEST_F(LuaLaws, SlidingCoins) {
  const std::string game = support::source_path("examples/lua/sliding-coins.lua");
  EXPECT_EQ(only_law(game + " --heaps 3", 12, 30), "g(a,b,c) = (a - 1) XOR (c - b - 1)");
  EXPECT_EQ(only_law(game + " --heaps 4", 12, 20), "g(a,b,c,d) = (b - a - 1) XOR (d - c - 1)");
  EXPECT_TRUE(support::refuses("solve " + game + " 3,3", {"nimkit_legal"}));
}

TEST_F(LuaLaws, SparseLosses) {
  for (const auto& [next, text] : {std::pair{"last + k", "triangular numbers"},
                                   {"last + 2 * k - 1", "squares"},
                                   {"last + 3 * k - 2", "3 longer"},
                                   {"math.max(5 * last, 1)", "powers 1, 5, 25"},
                                   {"math.max(last + before, k)", "Fibonacci numbers"},
                                   {"2 * last + 3", "2 * s(k) + 3"}}) {
    const std::string game =
        folder.write("sparse.lua", std::string(R"(local loses, before, last, k = {}, 0, 0, 0
      while last < 1e6 do loses[last], k = true, k + 1; before, last = last, )") +
                                       next + R"( end
      function moves(n) if not loses[n] then move(0) end end)");
    EXPECT_THAT(only_law(game + " --of outcome", 4000, 20000), HasSubstr(text)) << next;
  }
}

TEST_F(LuaLaws, FindTheLargestSquare) {
  const std::string game =
      folder.write("squares.lua", "function moves(n) if math.sqrt(n) % 1 > 0 then move(0) end end");
  only_law(game + " --of outcome", 4000, 5000);
  const std::string solve = "solve " + game + " --print outcome --assume " + folder.path("law.lua");
  EXPECT_EQ(json_answer(solve + " 9223372030926249001").at("outcome"), "P");
  EXPECT_EQ(json_answer(solve + " 9223372030926249002").at("outcome"), "N");
}

TEST_F(LuaLaws, AreTestedOnlyAsFarAsTheConditionsReach) {
  const std::string space = "subtract:1,2 --where 'n <= 100'";
  EXPECT_EQ(only_law(space, 3000, 3000), "g(n) = n mod 3");
  EXPECT_EQ(json_answer("guess " + space + " --to 3000").at("laws").at(0).at("tested_to"), 100);
  EXPECT_THAT(support::shell("cat " + folder.path("law.lua")).out,
              HasSubstr("only for positions where n <= 100"));
  EXPECT_TRUE(support::refuses("guess nim --heaps 2 --to 20 --where 'a + b < 3'", {"--where", "too few"}));
  EXPECT_TRUE(support::refuses("guess nim --to 20 --where 'n % 2 == 2'", {"no position"}));
}

TEST_F(LuaLaws, LeaveOutWhatIsNotInTheRange) {
  EXPECT_EQ(only_law("kayles --from 100 --where 'n % 5 != 0'", 400, 900).find("but"), std::string::npos);
  EXPECT_EQ(only_law("ruler --where 'n % 3 != 0'", 300, 900), "g(n) = 2^f, where f is how often 2 divides n");
  EXPECT_EQ(only_law("nim --heaps 3 --unordered --from 2", 12, 20), "g(a,b,c) = a XOR b XOR c");
}

struct RandomPairs {
  using Position = nimkit::HeapPair;
  std::vector<Heap> table;

  static void moves(const Position& /*pair*/, auto&& leave) { leave(); }
  [[nodiscard]] Heap grundy(const Position& pair) const { return table.at(pair[0] * 32 + pair[1]); }
};

TEST(Guess, FindsNothingInARandomTableOfPairs) {
  std::mt19937 random(1);
  for (const unsigned values : {2U, 3U, 10U, 40U}) {
    RandomPairs rules{std::vector<Heap>(std::size_t{32} * 32)};
    for (Heap& value : rules.table) value = static_cast<Heap>(random() % values);
    for (const auto kind : {nimkit::ValuationKind::grundy, nimkit::ValuationKind::outcome})
      EXPECT_THAT(nimkit::guess(rules, {.to = 20}, kind).laws, testing::IsEmpty()) << values;
  }
}

TEST(Guess, GivesAFormulaThatProveTakes) {
  const std::string rule = "'a,b -> a-k,b+1 | a+1,b-k for k>=2'";
  const std::string formula =
      json_answer("guess " + rule + " --to 20").at("laws").at(0).at("formula").as_string().c_str();
  EXPECT_EQ(formula, "0 if abs(a - b) <= 1 else min(a, b) + 1");
  EXPECT_EQ(json_answer("prove " + rule + " --value '" + formula + "'").at("status"), "proved");
  EXPECT_EQ(support::shell("nimkit prove " + rule + " --value '0 if a - b <= 1 else b + 1'").exit, 1);
}

TEST_F(LuaLaws, AreUsedOnlyWhereTheAnswerIsOutOfReach) {
  const std::string half = support::source_path("examples/lua/at-most-half.lua");
  EXPECT_EQ(json_answer("solve " + half + " 100 --guess"), json_answer("solve " + half + " 100"));
  EXPECT_EQ(json_answer("solve all-but:1,3 1e18 --guess").at("status"), "proved");
  const boost::json::value solved = json_answer("solve " + half + " 1e9 1e18 --guess --print value");
  EXPECT_EQ(solved.at("value"), "499999999912797440");
  EXPECT_EQ(solved.at("status"), "conjecture");
  EXPECT_THAT(solved.at("assumes").as_string().c_str(), HasSubstr("g(2k) = k"));
  const support::Result table =
      support::shell("nimkit table " + half + " --from 1e12 --to 1e12 --guess --format csv");
  EXPECT_EQ(table.out, "n,grundy\n1000000000000,500000000000\n");
  EXPECT_THAT(table.err, HasSubstr("status: conjecture"));
  EXPECT_TRUE(support::refuses("solve nim 1 --guess --assume law.lua", {"do not go together"}));
}

TEST_F(LuaLaws, AreNotInventedWhereThereAreNone) {
  const support::Result result = support::shell("nimkit count subtract:squares --heaps 2 --to 1e15 --guess");
  EXPECT_EQ(result.exit, 3);
  EXPECT_THAT(result.err, HasSubstr("no law could be guessed"));
}

/// A game in which heap n plays as the Nim heap that the Lua expression gives, and a law that says so.
class CountByLaw : public testing::Test {
 protected:
  void plant(const std::string& value) {
    const std::string helpers = R"(
      local function twos(n) return n % 2 == 0 and n > 0 and 1 + twos(n // 2) or 0 end
      local function digits(n, base) return n > 0 and n % base + digits(n // base, base) or 0 end
      local function factors(n)
        for p = 2, math.sqrt(n) // 1 do if n % p == 0 then return 1 + factors(math.tointeger(n // p)) end end
        return n > 1 and 1 or 0
      end
      local function value(n) return )" +
                                value + " end\n";
    // The heaps below 30 are Nim heaps, so that each value is at hand.
    game = folder.write("game.lua", helpers + R"(function moves(n)
      for v = 0, (n < 30 and n or value(n)) - 1 do move(v) end end)");
    assume = " --assume " +
             folder.write("law.lua", helpers + "function law(n) return n < 30 and n or value(n) end");
  }

  support::Folder folder;
  std::string game;
  std::string assume;
};

TEST_F(CountByLaw, EqualsTheCountBySolver) {
  for (const std::string value : {"n * n % 23", "twos(n)", "digits(n, 3) % 7",
                                  "n % 2 == 0 and twos(n) or digits(n, 10) % 5", "factors(n) * 5 % 11"}) {
    plant(value);
    for (const std::string range : {" --heaps 3 --from 7 --to 90001", " --from 66000 --to 140000"}) {
      const boost::json::value assumed =
          json_answer("count " + game + range + assume + " --max-positions 1000");
      EXPECT_EQ(assumed.at("status"), "conjecture");
      EXPECT_EQ(assumed.at("law_sampled"), true);
      EXPECT_EQ(assumed.at("losing"), json_answer("count " + game + range).at("losing")) << value << range;
    }
  }
}

TEST_F(CountByLaw, AsksAboutEachHeapWhereItCan) {
  plant("n == 77777 and 0 or 1");
  const boost::json::value counted = json_answer("count " + game + " --from 1 --to 100000" + assume);
  EXPECT_EQ(counted.at("losing"), 1);
  EXPECT_FALSE(counted.as_object().contains("law_sampled"));
  EXPECT_EQ(support::shell("nimkit list " + game + " --from 1 --to 100000" + assume).out, "77777\n");
  EXPECT_EQ(json_answer("list " + game + " --to 9" + assume).at("status"), "conjecture");
}

TEST_F(CountByLaw, ReachesAnySizeOrSaysWhyNot) {
  plant("n & (n - 1) == 0 and 0 or 1");
  EXPECT_EQ(json_answer("count " + game + " --from 30 --to 1e12" + assume).at("losing"), 35);
  EXPECT_THAT(support::answer("count " + game + " --to 1e12" + assume), HasSubstr("not asked about every"));
  plant("twos(n)");
  EXPECT_EQ(json_answer("count " + game + " --from 31 --to 1e18" + assume).at("losing"),
            "499999999999999985");
  plant("n * n // 1000 % 1009 * (n // 777) % 13");
  EXPECT_TRUE(support::fails(3, "count " + game + " --heaps 2 --to 1e9" + assume, {"no form"}));
  plant("n < 10^7 and n % 3 or 1");
  EXPECT_TRUE(support::fails(3, "count " + game + " --heaps 2 --to 1e9" + assume, {"no form"}));
}

TEST_F(LuaLaws, AreCountedOverDigitsWhereTheyAreFormulas) {
  const std::string game = list_rules(yama_moves);
  only_law(game, 20, 20);
  EXPECT_EQ(json_answer("count " + game + " --to 1e18 --assume " + folder.path("law.lua")).at("losing"),
            "3000000000000000001");
  const std::string half = support::source_path("examples/lua/at-most-half.lua");
  only_law(half, 500, 500);
  EXPECT_EQ(json_answer("count " + half + " --to 1e18 --assume " + folder.path("law.lua")).at("losing"), 60);
}

}  // namespace

// Problems from contests and forums, solved with the catalogue and the rules in examples/.
#include <gmock/gmock.h>

#include <nimkit/nimkit.hpp>
#include <nimkit/testing.hpp>
#include <random>

#include "../../examples/plugin/gale.hpp"
#include "support/command.hpp"
#include "support/files.hpp"

namespace {

using support::answer;
using support::json_answer;

std::string lua(const std::string& name) { return support::source_path("examples/lua/" + name + ".lua"); }

std::string outcomes(const std::string& game, const std::string& lines) {
  return answer("solve " + game + " --each --print outcome", lines);
}

TEST(Cses1729, StickGame) {
  EXPECT_THAT(support::table_values("subtract:1,3,4 --from 1 --to 10 --of outcome"),
              testing::ElementsAre("N", "P", "N", "N", "N", "N", "P", "N", "P", "N"));
}

TEST(Cses1729, AHundredAmountsAndAMillionSticks) {
  constexpr int sticks = 1'000'000;
  std::mt19937 random(1729);
  std::vector<int> amounts(100);
  std::string game = "subtract";
  for (int& amount : amounts) {
    amount = 1 + static_cast<int>(random() % 50'000);
    game += (&amount == amounts.data() ? ":" : ",") + std::to_string(amount);
  }
  std::vector<char> wins(sticks + 1);
  std::string losses;
  for (int heap = 0; heap <= sticks; ++heap) {
    if (wins[heap] != 0) continue;
    if (heap >= sticks - 20'000) losses += (losses.empty() ? "" : ",") + std::to_string(heap);
    for (const int amount : amounts) {
      if (heap + amount <= sticks) wins[heap + amount] = 1;
    }
  }
  ASSERT_NE(losses, "");
  EXPECT_EQ(support::heaps_with("P", game + " --from 980000 --to 1e6"), losses);
}

TEST(Cses2208, AnotherGame) {
  EXPECT_EQ(outcomes("subtract:1 --move-in some", "1 2 3\n2 2\n"), "N\nP\n");
  std::string heaps;
  for (int i = 0; i < 200'000; ++i) heaps += std::to_string(2 * i + 2) + " ";
  EXPECT_EQ(answer("solve subtract:1 --move-in some --positions - --print outcome", heaps), "P\n");
  EXPECT_EQ(answer("solve subtract:1 --move-in some --positions - --print count", heaps + "7"), "1\n");
}

TEST(Codeforces87C, InterestingGame) {
  const auto fewest_parts = [](const std::string& heap) {
    const boost::json::value solved = json_answer("solve " + lua("consecutive-heaps") + " " + heap);
    return solved.at("winning_moves").at(0).at("changes").at(0).at("to").as_array().size();
  };
  EXPECT_EQ(fewest_parts("3"), 2);
  EXPECT_EQ(fewest_parts("100"), 8);
  EXPECT_EQ(outcomes(lua("consecutive-heaps"), "6\n"), "P\n");
}

TEST(Codeforces850C, ArpaAndAGameWithMojtaba) {
  EXPECT_EQ(outcomes(lua("prime-powers"), "1,1,1,1\n1,1,17,17\n1,1,17,289\n"), "P\nN\nP\n");
  // Unsplit, the 25 primes would make more than 2^25 positions.
  const std::string primes = "2,3,5,7,11,13,17,19,23,29,31,37,41,43,47,53,59,61,67,71,73,79,83,89";
  EXPECT_EQ(answer("solve " + lua("prime-powers") + " --each --print count --max-memory 50M",
                   primes + "\n" + primes + ",999999937\n"),
            "0\n25\n");
}

// The benchmarks have the full size, 1000.
TEST(ProjectEuler260, StoneGame) {
  EXPECT_EQ(
      json_answer(
          "count 'a,b,c -> a-k,b,c | a,b-k,c | a,b,c-k | a-k,b-k,c | a-k,b,c-k | a,b-k,c-k | a-k,b-k,c-k "
          "for k>=1' --to 100 --unordered --sum a+b+c")
          .at("sum"),
      173895);
}

TEST(ProjectEuler509, DivisorNim) {
  const support::Folder folder;
  const std::string game = folder.write(
      "game.lua", "function moves(n) for d = 1, n // 2 do if n % d == 0 then move(n - d) end end end");
  const boost::json::value counts =
      json_answer("count " + game + " --heaps 3 --from 1 --to 123456787654321 --mod 1234567890 --guess");
  EXPECT_EQ(counts.at("winning"), 151725678);
  EXPECT_EQ(counts.at("status"), "conjecture");
}

TEST(NimWithOnePass, HasItsLossesListedUpToSixty) {
  const std::string list =
      "list 'a,b,c,p -> a-k,b,c,p | a,b-k,c,p | a,b,c-k,p for k>=1; a,b,c,p -> a,b,c,p-1 for a+b+c>0' "
      "--where p==1";
  const std::string losses = "\n" + answer(list + " --to 60");
  const std::string small = answer(list + " --to 14 --engine plain");
  EXPECT_THAT(small, testing::StartsWith("0,0,0,1\n0,1,2,1\n0,2,1,1\n0,3,4,1\n"));
  for (const std::string& line : support::split(small, '\n'))
    EXPECT_THAT(losses, testing::HasSubstr("\n" + line + "\n"));
  EXPECT_EQ(answer(list + " --to 14"), small);
}

TEST(AtCoderAbc297G, ConstrainedNim) {
  EXPECT_EQ(outcomes("subtract:3..14", "10 20 30 40 50 60 70\n"), "N\n");
  std::mt19937 random(297);
  for (const auto& [least, most] :
       {std::pair<std::int64_t, std::int64_t>{3, 14}, {123'456, 987'654'321}, {1, 1'000'000'000}}) {
    std::string heaps;
    std::int64_t value = 0;
    for (int i = 0; i < 200'000; ++i) {
      const auto heap = static_cast<std::int64_t>(1 + random() % 1'000'000'000);
      heaps += std::to_string(heap) + " ";
      value ^= heap % (least + most) / least;
    }
    const std::string game = "subtract:" + std::to_string(least) + ".." + std::to_string(most);
    EXPECT_EQ(answer("solve " + game + " --positions - --print value", heaps), std::to_string(value) + "\n");
  }
  EXPECT_EQ(answer("solve subtract:1e8..9e8 6e8 --print count"), "100000000\n");
}

TEST(AtCoderAgc017D, GameOnTree) {
  const support::Folder folder;
  std::mt19937 random(17);
  for (const int reach : {1, 3, 100'000}) {
    std::vector<int> parents(100'000);
    std::string edges;
    for (int vertex = 1; vertex < std::ssize(parents); ++vertex) {
      parents[vertex] = vertex - 1 - static_cast<int>(random() % std::min(reach, vertex));
      edges += std::to_string(parents[vertex] + 1) + " " + std::to_string(vertex + 1) + "\n";
    }
    std::vector<int> values(parents.size());
    for (std::size_t vertex = parents.size() - 1; vertex > 0; --vertex)
      values[parents[vertex]] ^= values[vertex] + 1;
    const boost::json::value solved =
        json_answer("solve hackenbush list:" + folder.write("tree.txt", edges) + " --limit 1");
    EXPECT_EQ(solved.at("value"), values[0]);
    EXPECT_EQ(answer("solve --print outcome " + support::after_best_move(solved)), "P\n");
  }
}

TEST(Hdu2486, ASimpleStoneGame) {
  const auto least_take = [](const std::string& position) {
    return json_answer("solve " + position).at("best_move").at("text");
  };
  EXPECT_EQ(least_take("whinihan:2 32"), "heap 1: take 3 (32,31 -> 29,6)");
  EXPECT_EQ(outcomes("whinihan:2", "34\n"), "P\n");
  EXPECT_EQ(least_take("whinihan:3 19"), "heap 1: take 4 (19,18 -> 15,12)");
  EXPECT_EQ(outcomes("whinihan:1", "67108864\n1e8\n"), "P\nN\n");
  EXPECT_EQ(outcomes("whinihan:100000", "100001\n100002\n100003\n1e8\n"), "P\nN\nP\nN\n");
  for (const std::string factor : {"1", "3", "4", "7"})
    EXPECT_THAT(answer("verify whinihan:" + factor + " --to 60"), testing::HasSubstr("closed form"));
  EXPECT_TRUE(support::refuses("solve whinihan:0 5", {"from 1 up"}));
}

TEST(GalesNim, InCppAndInLua) {
  EXPECT_EQ(nimkit::solve(Gale{}, {3, 4, 5, 6}).outcome(), nimkit::Outcome::win);
  EXPECT_EQ(nimkit::solve(Gale{}, {3, 4, 6, 9}).outcome(), nimkit::Outcome::loss);
  EXPECT_TRUE(nimkit::conforms<Gale>("", {.to = 8}));
  EXPECT_EQ(outcomes(lua("gale"), "3 4 5 6\n3 4 6 9\n"), "N\nP\n");
}

TEST(MathOverflow445015, AddOneOrDivideByAPrime) {
  EXPECT_EQ(support::heaps_with("P", lua("add-or-divide") + " --from 1 --to 34"),
            "1,4,6,10,14,16,22,25,27,34");
}

TEST(PigeonholeInLua, PlaysAsTheBundledGame) {
  const std::string boards = "2,19 2,5 2,111 2,33\n5,1,7 [44]\n0,0,9,1 8,8\n[4] [7]\n";
  for (const std::string rest : {"", " --misere", ":3,9"}) {
    const std::string flags = rest + " --each --print count";
    EXPECT_EQ(answer("solve " + lua("pigeonhole") + flags, boards),
              answer("solve pigeonhole" + flags, boards));
  }
}

TEST(LuaExamples, Conform) {
  for (const std::string name :
       {"add-or-divide", "consecutive-heaps", "gale", "halve", "pigeonhole", "prime-powers"}) {
    EXPECT_TRUE(nimkit::conforms({}, lua(name), {.to = 12})) << name;
  }
  EXPECT_TRUE(nimkit::conforms({}, lua("prime-powers"), {.positions = {"12,18,5,8"}}));
  EXPECT_TRUE(nimkit::conforms({}, lua("sliding-coins"), {.positions = {"2,5,6"}}));
  EXPECT_TRUE(nimkit::conforms({}, lua("flip-pair"), {.positions = {"HHHHTHH"}}));
}

}  // namespace

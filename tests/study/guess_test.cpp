#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <bit>
#include <nimkit/lua/lua_law.hpp>
#include <nimkit/nimkit.hpp>
#include <random>

#include "support/command.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

namespace {

using nimkit::Heap;
using support::below;
using testing::HasSubstr;

std::string example_rules(const std::string& name) { return support::source_path("examples/lua/" + name); }

std::string first_law(const std::string& arguments) {
  const boost::json::value answer = support::json_answer("guess " + arguments);
  const boost::json::array& laws = answer.at("laws").as_array();
  return laws.empty() ? "none" : laws.front().at("text").as_string().c_str();
}

TEST(Guess, FindsTheKnownLaws) {
  EXPECT_EQ(first_law(example_rules("at-most-half.lua") + " --to 500"), "g(2k) = k; g(2k + 1) = g(k)");
  EXPECT_THAT(first_law("lasker --to 200"),
              HasSubstr("g(4k) = 4k - 1; g(4k + 1) = 4k + 1; g(4k + 2) = 4k + 2; "
                        "g(4k + 3) = 4k + 4; but g(0) = 0"));
  EXPECT_THAT(first_law("ruler --to 200"), HasSubstr("g(n) = 2^f, where f is how often 2 divides n"));
  EXPECT_EQ(first_law("subtract:3..14 --to 200"), "g(n) = floor((n mod 17) / 3)");
  EXPECT_EQ(first_law("staircase --heaps 4 --to 6"), "g(a,b,c,d) = b XOR d");
  EXPECT_THAT(first_law("wythoff --to 60 --of outcome"), HasSubstr("the golden ratio"));
  EXPECT_THAT(first_law("mock-turtles --to 200"), HasSubstr("odious"));
}

TEST(Guess, TakesTheRemainderOfALoneHeapOnce) {
  EXPECT_THAT(support::answer("guess 'a,b -> a-1,b | a-2,b' --to 20 --of outcome"),
              HasSubstr(" h[1] % 3 == 0"));
}

TEST(Guess, TellsARareClassFromExceptions) {
  for (const int most : {6, 12, 20, 40}) {
    EXPECT_EQ(first_law("subtract:1.." + std::to_string(most) + " --to 300 --of outcome"),
              "P exactly when n mod " + std::to_string(most + 1) + " is 0");
  }
  EXPECT_EQ(first_law(example_rules("at-most-half.lua") + " --to 1100 --of outcome"),
            "P exactly when n + 1 is a power of 2");
  EXPECT_THAT(first_law("nim --heaps 4 --to 6 --misere"), HasSubstr("if no heap is above 1"));
}

TEST(Guess, FindsNothingWhereNoLawIsKnown) {
  for (const std::string game : {"grundys-game", "subtract:squares"}) {
    for (const std::string rest :
         {"100", "1000", "20000", "150 --of outcome", "200 --of outcome", "1000 --of outcome"})
      EXPECT_EQ(first_law(game + " --to " + rest), "none") << game << " " << rest;
  }
  EXPECT_THAT(support::answer("guess grundys-game --to 100"), testing::StartsWith("No law found"));
}

TEST(Guess, CallsEveryLawAConjecture) {
  const boost::json::value law = support::json_answer("guess kayles --to 400").at("laws").at(0);
  EXPECT_EQ(law.at("status"), "conjecture");
  EXPECT_EQ(law.at("tested_to"), 400);
  EXPECT_THAT(law.at("lua").as_string().c_str(), HasSubstr("function law(n)"));
}

TEST(Guess, RefusesWhatItCannotTest) {
  EXPECT_TRUE(support::refuses("guess nim --to 5", {"too few positions"}));
  EXPECT_TRUE(support::refuses("guess nim", {"--to"}));
  EXPECT_TRUE(support::refuses("guess wythoff --heaps 3 --to 20", {"has 2 heaps"}));
  EXPECT_TRUE(support::fails(3, "guess nim --heaps 8 --to 1000", {"memory"}));
}

/// Rules that have whatever values are planted in their closed form.
template <class State>
struct Planted {
  using Position = State;
  std::function<Heap(const State&)> value;
  static void moves(const State& /*position*/, auto&& leave) { leave(); }
  [[nodiscard]] Heap grundy(const State& position) const { return value(position); }
};

nimkit::detail::LuaLaw loaded(const nimkit::Law& law) {
  const support::Folder folder;
  return {folder.write("law.lua", law.lua), std::make_shared<nimkit::detail::Meter>()};
}

/// Some law's Lua gives the planted values, in the table and beyond it.
void assert_recovered(const std::function<Heap(const Heap&)>& value) {
  const nimkit::Guess guess = nimkit::guess(Planted<Heap>{value}, {.to = 700});
  RC_ASSERT(!guess.laws.empty());
  for (const nimkit::Law& law : guess.laws) {
    RC_LOG() << law.text << "\n";
    const nimkit::detail::LuaLaw lua = loaded(law);
    for (Heap n = 0; n <= (&law == guess.laws.data() ? 1200 : 700); ++n)
      RC_ASSERT(lua(std::array{n}, false) == nimkit::Value(value(n)));
  }
}

RC_GTEST_PROP(Guess, RecoversLinesOnResidueClasses, ()) {
  const int period = 1 + below(20);
  const int kind = below(3);
  const int saltus = kind == 0 ? 0 : below(9);
  std::vector<std::array<Heap, 2>> lines(period);
  for (auto& line : lines) line = {kind == 2 ? below(6) : saltus, below(12)};
  std::map<Heap, Heap> exceptions;
  for (int i = below(4); i > 0; --i) exceptions[below(60)] = below(50);
  assert_recovered([&](Heap n) {
    return exceptions.contains(n) ? exceptions.at(n)
                                  : lines[n % period][0] * (n / period) + lines[n % period][1];
  });
}

RC_GTEST_PROP(Guess, RecoversRecurrences, ()) {
  const int step = 2 + below(4);
  const int recurring = below(step);
  const int slope = 1 + below(step - 1);
  const int shift = below(2);
  std::vector<std::array<Heap, 2>> lines(step);
  for (auto& line : lines) line = {1 + below(4), below(4)};
  const std::function<Heap(const Heap&)> value = [&](Heap n) {
    const Heap earlier = slope * (n / step) + shift;
    if (n % step == recurring) return earlier < n ? value(earlier) : 0;
    return lines[n % step][0] * (n / step) + lines[n % step][1];
  };
  assert_recovered(value);
}

Heap planted_feature(int kind, Heap base, Heap n) {
  Heap found = 0;
  if (kind == 0) {
    for (; n % base == 0; n /= base) ++found;
  } else if (kind == 1) {
    for (; n % base != 0; n /= base) ++found;
  } else if (kind == 2) {
    for (; n > 0; n /= base) found += n % base;
  } else if (kind == 3) {
    for (Heap p = 2; n > 1; ++p) {
      for (; n % p == 0; n /= p) ++found;
    }
  } else {
    for (Heap p = 2; n > 1; ++p) {
      bool is_prime = true;
      for (Heap d = 2; d * d <= p; ++d) is_prime = is_prime && p % d != 0;
      found += is_prime ? 1 : 0;
      if (n % p == 0) break;
    }
  }
  return found;
}

RC_GTEST_PROP(Guess, RecoversFunctionsOfAFeature, ()) {
  const int kind = below(5);
  const Heap base = 2 + below(3);
  const int curve = below(kind == 4 ? 2 : 3);
  const Heap slope = 1 + below(3);
  const bool only_odd = kind != 0 && below(2) == 0;
  assert_recovered([&](Heap n) -> Heap {
    if (n == 0 || (only_odd && n % 2 == 0)) return 0;
    const Heap x = planted_feature(kind, base, n);
    const Heap odious = 2 * x + 1 - std::popcount(static_cast<std::uint64_t>(x)) % 2;
    return curve == 0 ? slope * x + 1 : curve == 1 ? odious : Heap{1} << x;
  });
}

RC_GTEST_PROP(Guess, RecoversLawsOfLists, ()) {
  const int chosen = 1 + below(7);
  const int kind = below(3);
  const auto value = [&](const nimkit::HeapList& heaps) {
    Heap joined = 0;
    for (int i = 0; i < 3; ++i) {
      if ((chosen >> i & 1) != 0) joined = kind == 0 ? joined ^ heaps[i] : joined + heaps[i];
    }
    return kind == 2 ? joined % 2 : joined;
  };
  const nimkit::Guess guess = nimkit::guess(Planted<nimkit::HeapList>{value}, {.to = 7, .heaps = 3});
  RC_ASSERT(!guess.laws.empty());
  const nimkit::HeapList far{below(1000), below(1000), below(1000)};
  RC_ASSERT(loaded(guess.laws.front())({far.data(), 3}, true) == nimkit::Value(value(far)));
}

/// Fraenkel's game: take from one heap, or from both if the amounts differ by less than `step`.
struct NearlyEqualAmounts {
  using Position = nimkit::HeapPair;
  Heap step;
  void moves(const Position& heaps, auto&& leave) const {
    for (Heap a = 1; a <= heaps[0]; ++a) leave({heaps[0] - a, heaps[1]});
    for (Heap b = 1; b <= heaps[1]; ++b) {
      leave({heaps[0], heaps[1] - b});
      for (Heap a = std::max<Heap>(b - step + 1, 1); a < b + step && a <= heaps[0]; ++a)
        leave({heaps[0] - a, heaps[1] - b});
    }
  }
};

TEST(Guess, RecoversBeattyPairs) {
  for (const Heap step : {1, 2, 3}) {
    const NearlyEqualAmounts rules{step};
    const nimkit::Guess guess = nimkit::guess(rules, {.to = 24}, nimkit::ValuationKind::outcome);
    ASSERT_EQ(guess.laws.size(), 1) << step;
    const nimkit::detail::LuaLaw law = loaded(guess.laws.front());
    const auto agrees = [&](const nimkit::Sample& at) { return law(at.heaps(), true) == at.outcome(); };
    EXPECT_TRUE(nimkit::check(rules, agrees, {.to = 40}).holds()) << step;
  }
}

RC_GTEST_PROP(Guess, FindsNothingInARandomTable, (std::uint64_t seed)) {
  std::mt19937_64 random(seed);
  std::vector<Heap> table(100 + below(400));
  const int values = 2 + below(8);
  for (Heap& value : table) value = static_cast<Heap>(random() % values);
  const Planted<Heap> rules{[&](Heap n) { return table.at(n); }};
  RC_ASSERT(nimkit::guess(rules, {.to = std::ssize(table) - 1}).laws.empty());
}

class Assume : public testing::Test {
 protected:
  std::string law_of(const std::string& arguments) const {
    support::answer("guess " + arguments + " --output " + folder.path("law.lua"));
    return " --assume " + folder.path("law.lua");
  }
  support::Folder folder;
};

TEST_F(Assume, AnswersForHugeHeapsAsAConjecture) {
  const std::string game = example_rules("at-most-half.lua");
  const std::string law = law_of(game + " --to 500");
  const boost::json::value answer = support::json_answer("solve " + game + " 1e9 999999999" + law);
  EXPECT_EQ(answer.at("status"), "conjecture");
  EXPECT_EQ(answer.at("component_values"), boost::json::parse("[500000000, 976562]"));
  EXPECT_EQ(answer.at("outcome"), "N");

  const std::string table = game + " --from 1000 --to 1100";
  EXPECT_EQ(support::table_values(table + law), support::table_values(table));
  EXPECT_EQ(support::json_answer("table " + table + law).at("status"), "conjecture");
  EXPECT_FALSE(support::json_answer("table " + table).as_object().contains("status"));
}

TEST_F(Assume, FindsTheSolversWinningMoves) {
  for (const std::string game : {"kayles", "lasker", "subtract:1,3,4"}) {
    const std::string solve = "solve " + game + " 1500 1201 77 --limit all";
    EXPECT_EQ(support::json_answer(solve + law_of(game + " --to 400")).at("winning_moves"),
              support::json_answer(solve).at("winning_moves"));
  }
}

TEST_F(Assume, AnswersEvenWhereOptionsCannotBeListed) {
  EXPECT_EQ(
      support::json_answer("solve ruler 1e6 12 --max-memory 200M" + law_of("ruler --to 200")).at("value"),
      68);
  const std::string slow = folder.write(
      "slow.lua", "function moves(n) for d = 1, n do if n % d == 0 and d < n then move(n - d) end end end");
  EXPECT_EQ(support::json_answer("solve " + slow + " 1e15" + law_of(slow + " --to 300")).at("value"), 15);
  EXPECT_TRUE(support::refuses("guess " + slow + " --to 300 --output " + slow, {"holds the rules"}));
}

TEST_F(Assume, TriesTheLawOnPositionsThatHaveAMove) {
  const std::string zero = " --assume " + folder.write("zero.lua", "function law(n) return 0 end");
  EXPECT_TRUE(support::refuses("solve subtract:5000..9000 6000" + zero, {"gives 0 for 5000"}));
  EXPECT_TRUE(support::refuses("table subtract:1e9 --from 1e9 --to 1e9" + zero, {"position with a move"}));
  const std::string slow =
      folder.write("slow.lua", "function moves(n) while n == 2 do end if n > 0 then move(n - 1) end end");
  EXPECT_TRUE(support::refuses("solve " + slow + " 1" + zero, {"position with a move", "too long"}));

  const std::string right =
      " --assume " + folder.write("right.lua", "function law(n) return n % 14000 // 5000 end");
  EXPECT_EQ(support::json_answer("solve subtract:5000..9000 14000000006000" + right).at("value"), 1);
}

TEST(Guess, OffersNoLawThatOnlyPositionsWithoutAMoveHaveTested) {
  for (const std::string space :
       {"subtract:5000..9000 --to 2000", "subtract:50 --heaps 2 --to 20 --of outcome"}) {
    const support::Result result = support::shell("nimkit guess --json " + space);
    EXPECT_THAT(result.out, testing::StartsWith(R"({"laws":[],)")) << space;
    EXPECT_THAT(result.err, testing::HasSubstr("has a move")) << space;
  }
}

TEST_F(Assume, RefusesALawThatIsWrongOrOfTheWrongKind) {
  EXPECT_TRUE(support::refuses("solve subtract:1..2000 2001" + law_of("nim --to 50"), {"the law is wrong"}));
  EXPECT_TRUE(support::refuses("solve kayles 1e9" + law_of("nim --to 50"), {"law.lua", "the law gives"}));
  EXPECT_TRUE(
      support::refuses("solve nim 5 6" + law_of("nim --to 50 --of outcome"), {"do not decide a sum"}));
  EXPECT_TRUE(support::refuses("solve nim 5 --ends first" + law_of("nim --to 50"), {"foreclosed"}));
  EXPECT_TRUE(support::refuses("solve nim 5 --assume " + folder.write("no.lua", "x = 1"), {"function law"}));
}

}  // namespace

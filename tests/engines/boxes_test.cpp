// Boxes of several heaps, against solvers that share no code with them.
#include <gmock/gmock.h>

#include <nimkit/nimkit.hpp>
#include <random>

#include "nimkit/engines/boxes/box.hpp"
#include "support/command.hpp"
#include "support/files.hpp"
#include "support/random_rules.hpp"

namespace {

using nimkit::Heap;
using nimkit::HeapList;
using nimkit::detail::BoxShape;

struct BoxedRule {
  explicit BoxedRule(const std::string& text)
      : adapter(nimkit::OneLineRule<HeapList>(text), std::make_shared<nimkit::detail::Meter>(),
                nimkit::Engine::automatic) {}

  std::optional<nimkit::detail::BoxPlan> plan(const std::vector<Heap>& corner, bool of_values) {
    return plan_box(*adapter.component(HeapList(corner.begin(), corner.end())).ref().arena, BoxShape(corner),
                    of_values);
  }

  /// Compares each position of the box with `truth`, which gives -1 for an illegal one. Returns whether there
  /// was a box.
  bool agrees(const std::vector<Heap>& corner, bool of_values, nimkit::Play play,
              const std::function<Heap(const std::vector<Heap>&)>& truth) {
    const auto planned = plan(corner, of_values);
    nimkit::detail::Meter meter;
    const auto box = planned ? solve_box(*planned, play, meter) : nullptr;
    std::vector<Heap> position(corner.size());
    for (BoxShape::Index index = 0; box && index < box->shape().size(); ++index) {
      box->shape().read_position(index, position);
      const Heap expected = truth(position);
      const bool is_right = of_values && expected >= 0 ? box->code(index) == expected
                                                       : (box->code(index) == 0) == (expected == 0);
      EXPECT_TRUE(is_right) << adapter.rules().nimkit_rule() << " at " << testing::PrintToString(position);
      if (!is_right) break;
    }
    return box != nullptr;
  }

  nimkit::detail::Adapter<nimkit::OneLineRule<HeapList>> adapter;
};

TEST(Boxes, EqualPlainCodeOnRandomRules) {
  int boxes = 0;
  for (std::uint64_t seed = 0; seed < 250; ++seed) {
    support::RandomRule rule(seed);
    if (rule.heaps() == 1) continue;
    const std::vector<Heap> corner =
        rule.heaps() == 2 ? std::vector<Heap>{17, 23} : std::vector<Heap>{7, 6, 9};
    BoxedRule boxed(rule.text());
    const auto truth = [&](const std::vector<Heap>& position) { return rule.code(position); };
    const nimkit::Play play = rule.is_misere() ? nimkit::Play::misere : nimkit::Play::normal;
    boxes += boxed.agrees(corner, false, play, truth) ? 1 : 0;
    if (!rule.is_misere()) boxed.agrees(corner, true, play, truth);
  }
  EXPECT_GT(boxes, 80);
}

/// Takes in all the ways that people write them, other moves, and restrictions.
std::string mixed_rule(std::mt19937& random) {
  const std::vector<std::string> moves{"a-k,b for k>=1",
                                       "a,b-k for 1<=k<=b",
                                       "x,b for x<a",
                                       "a-k,b-k for k>=2",
                                       "a-2*k,b-k for k>=1",
                                       "a-i,b-j for i>=1, j>=1, abs(i-j)<2",
                                       "a,b-k for k==2*j+1",
                                       "a-k,b for k>=1, k not in (2,5)",
                                       "a-i,b-j for i+j>=1",
                                       "a,b-k for k>=1, a>=b",
                                       "a-k,b-1 for k in (0,3)",
                                       "a//2,b for a>0",
                                       "a,b-k for 1<=k<=a",
                                       "a-k,b for power(k,2)",
                                       "a,0 for b>0",
                                       "a-1,i & a-1,b-i for i<=1",
                                       "a-k,b for k>=1, b%3==0"};
  const std::vector<std::string> restrictions{
      "", "", "", "where a<=b", "where a!=b", "where (a+b)%4!=3", "stop a==b", "stop min(a,b)<=1"};
  std::string text = restrictions[random() % restrictions.size()];
  for (auto count = 1 + random() % 3; count > 0; --count)
    text += "; a,b -> " + moves[random() % moves.size()];
  return text;
}

TEST(Boxes, EqualThePlainSolverOnMixedRules) {
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    const std::string text = mixed_rule(random);
    BoxedRule boxed(text);
    const nimkit::detail::symbolic::Rule rule = nimkit::detail::symbolic::read_rule(text);
    for (const nimkit::Play play : {nimkit::Play::normal, nimkit::Play::misere}) {
      const bool is_normal = play == nimkit::Play::normal;
      if (!is_normal && rule.splits()) continue;
      nimkit::Solver plain(nimkit::OneLineRule<HeapList>(text), {{.play = play}, nimkit::Engine::plain});
      const auto truth = [&](const std::vector<Heap>& heaps) -> Heap {
        if (!rule.allows(heaps)) return -1;
        const auto solution = plain.solve({HeapList(heaps.begin(), heaps.end())});
        return is_normal                                     ? solution.value().number().value()
               : solution.outcome() == nimkit::Outcome::loss ? 0
                                                             : 1;
      };
      EXPECT_TRUE(boxed.agrees({11, 13}, false, play, truth)) << text;
      EXPECT_TRUE(!is_normal || boxed.agrees({11, 13}, true, play, truth)) << text;
    }
  }
}

TEST(Boxes, FindLinesHoweverTheMoveIsWritten) {
  const auto lines_and_others = [](const std::string& text) {
    const nimkit::detail::BoxPlan plan = BoxedRule(text).plan({40, 40}, true).value();
    return std::pair(plan.takes.empty() ? 0 : plan.takes[0].lines.size(),
                     static_cast<bool>(plan.list_others));
  };
  EXPECT_THAT(lines_and_others("a,b -> a-k,b | a,b-k | a-k,b-k for k>=1"), testing::Pair(3, false));
  EXPECT_THAT(lines_and_others("a,b -> x,b for x<a; a,b -> a-k,b-k for 1<=k<=min(a,b)"),
              testing::Pair(2, false));
  EXPECT_THAT(lines_and_others("a,b -> a-i,b-j for i>=1, j>=1, abs(i-j)<2"), testing::Pair(3, false));
  EXPECT_THAT(lines_and_others("a,b -> a-k,b for 1<=k<=b"), testing::Pair(0, true));
  EXPECT_FALSE(BoxedRule("a,b -> a-k,b+1 for k>=2").plan({40, 40}, true));
}

TEST(Boxes, WidenTheirBitSets) {
  EXPECT_TRUE(BoxedRule("a,b -> a-k,b | a,b-k for k>=1")
                  .agrees({2100, 9}, true, nimkit::Play::normal,
                          [](const std::vector<Heap>& heaps) { return heaps[0] ^ heaps[1]; }));
}

TEST(Boxes, GiveEveryKindOfGameItsPlainTable) {
  const support::Folder folder;
  const std::string halves = folder.write("halves.lua", R"(position = "list"
    function moves(p)
      for k = 1, p[1] do move({p[1] - k, p[2]}) end
      for k = 1, p[2] // 2 do move({p[1], k}, {0, p[2] - k}) end
    end)");
  const std::string grows = folder.write("grows.lua", R"(position = "list"
    function moves(p) if p[1] == 3 and p[2] < 5 then move({2, 40}) elseif p[2] > 0 then move({p[1], p[2] - 1}) end end)");
  for (const std::string& game : {std::string("wythoff"), std::string("euclid"), halves, grows}) {
    for (const std::string rest :
         {"", " --of outcome", " --from 7", " --misere --to 5", " --move-in all --of outcome"}) {
      const std::string table = "table " + game + rest + (rest.ends_with("5") ? "" : " --to 12");
      EXPECT_EQ(support::json_answer(table), support::json_answer(table + " --engine plain")) << table;
    }
  }
}

TEST(Boxes, SolveSumsOfLargePairs) {
  const std::string solve = "solve wythoff 90,120 3,200 150,2 --limit all";
  const boost::json::value boxed = support::json_answer(solve);
  const boost::json::value plain = support::json_answer(solve + " --engine plain");
  EXPECT_EQ(boxed.at("component_values"), plain.at("component_values"));
  EXPECT_EQ(boxed.at("winning_moves"), plain.at("winning_moves"));
  EXPECT_EQ(support::json_answer("solve wythoff 1000,1200 700,3").at("engine"), "box");
}

}  // namespace

// Each operation on automata against plain arithmetic, in every numeration, and some statements against MONA.
#include <gmock/gmock.h>

#include <bitset>
#include <nimkit/prove/automata/compile.hpp>
#include <nimkit/prove/tally.hpp>
#include <nimkit/prove/wording/columns.hpp>
#include <nimkit/symbolic/parser.hpp>
#include <regex>

#include "support/process.hpp"
#include "support/random_formulas.hpp"

namespace {

namespace proving = nimkit::detail::proving;
namespace symbolic = nimkit::detail::symbolic;
using nimkit::Wide;
using proving::Automaton;
using proving::Numeration;

const proving::Tracks three_tracks = proving::position_tracks(3);

symbolic::Expression condition_of(const std::string& text) {
  return read_formula(text, {"a", "b", "c"}, symbolic::Sort::condition, symbolic::Language::provable);
}

/// Works out the digits by itself. `numbers` has an entry for each of a, b and c, whether or not it is read.
bool is_accepted(const Automaton& automaton, std::vector<Wide> numbers, int leading_zeros = 0) {
  const Numeration numeration = automaton.numeration();
  std::vector<Wide> weights{1, numeration.digits};
  while (weights.back() <= *std::max_element(numbers.begin(), numbers.end()) || leading_zeros-- > 0) {
    const Wide last = weights.back();
    weights.push_back(numeration.is_recurrent ? (numeration.digits - 1) * last + weights[weights.size() - 2]
                                              : numeration.digits * last);
  }
  proving::State state = automaton.start();
  for (auto weight = weights.rbegin() + 1; weight != weights.rend(); ++weight) {
    for (const proving::Track track : automaton.tracks()) {
      Wide& number = numbers[track / proving::copies_of_a_heap];
      state = automaton.next(state, static_cast<int>(number / *weight));
      number %= *weight;
    }
  }
  return automaton.accepts(state);
}

class InNumeration : public testing::TestWithParam<Numeration> {
 protected:
  Automaton automaton_of(const std::string& text) { return compile(condition_of(text), three_tracks, math); }
  static support::RandomFormulas formulas(std::uint64_t seed) {
    return {seed, GetParam() == proving::binary,
            GetParam().is_recurrent ? 0 : GetParam().digits * GetParam().digits};
  }

  nimkit::detail::Meter meter;
  proving::Arithmetic math{GetParam(), meter};
};

TEST_P(InNumeration, ConditionsAcceptWhatTheyEvaluateTo) {
  support::RandomFormulas random = formulas(1);
  std::mt19937_64 numbers(1);
  int compiled = 0;
  for (int i = 0; i < 60; ++i) {
    std::string text = random.condition(i % 3);
    if (i % 4 == 3)
      text = "(" + random.term(1) + " if " + random.condition(0) + " else " + random.term(1) + ") < b - 2";
    std::optional<Automaton> automaton;
    if (!meter.attempt(2'000'000, [&] { automaton = automaton_of(text); })) continue;
    ++compiled;
    ASSERT_TRUE(automaton.value().is_well_formed()) << text;
    const symbolic::Expression condition = condition_of(text);
    for (int k = 0; k < 150; ++k) {
      // Numbers that lie close together meet the equalities, however large they are.
      const Wide offset = k % 3 == 0 ? numbers() >> 1U : 0;
      const std::uint64_t spread = k % 2 == 0 ? 7 : 130;
      const std::vector<Wide> heaps{offset + numbers() % spread, offset + numbers() % spread,
                                    numbers() % spread};
      ASSERT_EQ(is_accepted(automaton.value(), heaps, k % 4), evaluate(condition, heaps) != 0) << text;
    }
  }
  EXPECT_GE(compiled, 40);
}

TEST_P(InNumeration, SetOperationsAndProjectionsEqualTheirDefinitions) {
  const Automaton x = automaton_of("a + 2 <= 2 * b");
  const Automaton y = automaton_of("(b + c) % 3 == 1");
  // The hidden number has more digits than the one that is shown.
  const Automaton larger = exists({three_tracks[1]}, automaton_of("b == 9 * a + 40 and b % 2 == 0"));
  const Automaton sums = exists({three_tracks[0], three_tracks[2]}, automaton_of("b == 3 * a + 5 * c"));
  const std::vector<Automaton> all{x & y, x | y, x - y, x ^ y, ~x, larger, sums};
  for (const Automaton& automaton : all) EXPECT_TRUE(automaton.is_well_formed());
  for (int n = 0; n < 1000; ++n) {
    const int a = n % 20;
    const int b = n / 20 % 17;
    const int c = n / 7;
    const bool p = a + 2 <= 2 * b;
    const bool q = (b + c) % 3 == 1;
    const std::vector<bool> expected{
        p && q, p || q, p && !q, p != q, !p, a % 2 == 0, b != 1 && b != 2 && b != 4 && b != 7};
    for (std::size_t i = 0; i < all.size(); ++i)
      ASSERT_EQ(is_accepted(all[i], {a, b, c}, n % 3), expected[i]) << i << " at " << n;
  }
  EXPECT_TRUE(x == ~~x);
  EXPECT_TRUE(exists(three_tracks, x - x).is_empty());
}

TEST_P(InNumeration, ConstantsNearTheLargestHeapAreExact) {
  const Wide most = nimkit::largest_heap;
  const Automaton sum = automaton_of("a + b == 9223372036854775807");
  const Automaton gap = automaton_of("a - 9223372036854775806 > b + 9223372036854775807 - 2 * c");
  for (const Wide change : {-1, 0, 1}) {
    EXPECT_EQ(is_accepted(sum, {most - 77 + change, 77, 0}), change == 0);
    EXPECT_EQ(is_accepted(gap, {4 + change, 5, most}), change == 1);
  }
  EXPECT_THROW(automaton_of("a % 9223372036854775807 == 1"), nimkit::LimitError);
}

TEST_P(InNumeration, CountsAndTotalsEqualALoop) {
  const Automaton positions = automaton_of("(a + b) % 3 == 0 and a <= 2 * b");
  int count = 0;
  int total = 0;
  for (int a = 7; a <= 60; ++a) {
    for (int b = 7; b <= 60; ++b) {
      if ((a + b) % 3 != 0 || a > 2 * b) continue;
      ++count;
      total += a - 2 * std::min(b, 20);
    }
  }
  EXPECT_TRUE(count_within(positions, 7, 60) == count);
  EXPECT_TRUE(total_within(positions, condition_of("a - 2 * min(b, 20) == 0")[0], 7, 60) == total);
}

INSTANTIATE_TEST_SUITE_P(Automata, InNumeration,
                         testing::Values(proving::binary, Numeration{3}, Numeration{5}, proving::zeckendorf,
                                         Numeration{3, true}, Numeration{4, true}));

TEST(Automata, RegularExpressionsMatchTheDigitsOfTheirMembers) {
  nimkit::detail::Meter meter;
  for (const std::string text : {"a % 3 == 0", "a % 4 == 2 or a == 1", "power(a + 1, 4)", "a < 6"}) {
    const Automaton automaton = proving::compile(condition_of(text), three_tracks, {proving::binary, meter});
    const std::regex regex(regular_expression(proving::ColumnAutomaton(automaton)).value());
    for (int n = 0; n < 128; ++n)
      EXPECT_EQ(std::regex_match(std::bitset<8>(n).to_string(), regex), is_accepted(automaton, {n, 0, 0}))
          << text << n;
  }
}

/// MONA decides statements about finite sets. A number is the set of the places of its binary ones.
bool mona_finds_valid(const std::string& statement) {
  const support::Folder folder;
  const std::string arithmetic = R"(
    pred odd(var0 x, var0 y, var0 z) = (x <=> y) <=> z;
    pred plus(var2 X, var2 Y, var2 Z) = ex2 C: 0 notin C & all1 i:
      (i + 1 in C <=> (i in X & i in Y | i in C & (i in X | i in Y))) & (i in Z <=> odd(i in X, i in Y, i in C));
    pred less(var2 X, var2 Y) = ex2 D: D ~= empty & plus(X, D, Y);
    pred xor(var2 X, var2 Y, var2 Z) = all1 i: ~odd(i in X, i in Y, i in Z);
    pred thrice(var2 X, var2 Y) = ex2 T: plus(X, X, T) & plus(T, X, Y);
    pred power(var2 X) = ex1 i: X = {i};
  )";
  const support::Result result =
      support::run({MONA, "-q", folder.write("statement.mona", arithmetic + statement + ";\n")});
  EXPECT_EQ(result.exit, 0) << result.out << result.err;
  return result.out.find("Formula is valid") != std::string::npos;
}

TEST(Automata, DecideStatementsAsMonaDoes) {
  if (!std::filesystem::exists(MONA)) GTEST_SKIP() << "MONA is not installed";
  // The same atoms in both languages. X, Y and Z are replaced by variables.
  const std::vector<std::pair<std::string, std::string>> atoms{
      {"X + Y == Z", "plus(X, Y, Z)"}, {"X < Y", "less(X, Y)"},     {"X xor Y == Z", "xor(X, Y, Z)"},
      {"3 * X == Y", "thrice(X, Y)"},  {"power(X, 2)", "power(X)"}, {"X % 3 == 0", "(ex2 Q: thrice(Q, X))"}};
  std::mt19937_64 random(1);
  nimkit::detail::Meter meter;
  int valid = 0;
  constexpr int statements = 60;
  for (int i = 0; i < statements; ++i) {
    std::string ours = "0 == 0";
    std::string theirs = "true";
    for (int k = 0; k < 3; ++k) {
      auto [mine, mona] = atoms[random() % atoms.size()];
      for (const char slot : {'X', 'Y', 'Z'}) {
        const char variable = "abc"[random() % 3];
        std::replace(mine.begin(), mine.end(), slot, variable);
        std::replace(mona.begin(), mona.end(), slot, variable);
      }
      const std::size_t joint = random() % 3;
      ours = "(" + ours + std::array{" and ", " or ", " and not "}[joint] + mine + ")";
      theirs = "(" + theirs + std::array{" & ", " | ", " & ~"}[joint] + mona + ")";
    }
    Automaton automaton = proving::compile(condition_of(ours), three_tracks, {proving::binary, meter});
    for (std::size_t variable = 3; variable-- > 0;) {
      const bool for_all = random() % 2 == 0;
      automaton = for_all ? ~exists({three_tracks[variable]}, ~automaton)
                          : exists({three_tracks[variable]}, automaton);
      theirs = (for_all ? "all2 " : "ex2 ") + std::string(1, "abc"[variable]) + ": " + theirs;
    }
    EXPECT_EQ(!automaton.is_empty(), mona_finds_valid(theirs)) << theirs;
    valid += automaton.is_empty() ? 0 : 1;
  }
  EXPECT_GT(std::min(valid, statements - valid), 10);
}

}  // namespace

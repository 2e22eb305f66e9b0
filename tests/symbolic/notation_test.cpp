// The one-line notation: reading it, printing it, and listing its moves.
#include <gmock/gmock.h>

#include <nimkit/symbolic/parser.hpp>
#include <nimkit/symbolic/print.hpp>
#include <nimkit/symbolic/rule_player.hpp>

#include "nimkit/text/strings.hpp"
#include "support/command.hpp"
#include "support/random_formulas.hpp"

namespace {

using namespace nimkit::detail::symbolic;
using nimkit::Heap;
using nimkit::Wide;
using testing::HasSubstr;

const std::vector<std::string> abc{"a", "b", "c"};

Heap value_of(const std::string& text, const std::vector<Wide>& heaps = {7, 3, 0}) {
  return static_cast<Heap>(evaluate(read_formula(text, abc, Sort::term, Language::evaluated), heaps));
}

std::string error_of(const std::string& rule) {
  try {
    const RulePlayer player(read_rule(rule));
  } catch (const nimkit::InputError& error) {
    return error.what();
  }
  return "no error";
}

std::string repeated(const std::string& text, int times) {
  return times == 0 ? "" : text + repeated(text, times - 1);
}

TEST(Notation, HasPythonsPrecedenceAndRounding) {
  EXPECT_EQ(value_of("a - b - 1"), 3);
  EXPECT_EQ(value_of("a + b * 2 % 4"), 9);
  EXPECT_EQ(value_of("-a // b"), -3);
  EXPECT_EQ(value_of("-a % b"), 2);
  EXPECT_EQ(value_of("a xor b + 1"), 3);
  EXPECT_EQ(value_of("a & b | 8 << 1"), 19);
  EXPECT_EQ(value_of("max(c, b, a - 5) + abs(b - a)"), 7);
}

TEST(Notation, GivesThePlaceOfAMistakeAndWhatWasExpected) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"n -> n-k for k=1", "line 1, column 15: expected a comparison, but found '='; write =="},
      {"n -> n-2k",
       "column 9: expected an operator, '|' and another option, '&' and another part, 'for' and a condition, "
       "or ';', but found 'k'; write *"},
      {"n -> n-1, n-2", "expected 1 heap here, as in n, but found 2; after an option comes '|'"},
      {"n -> n-1 or n-2", "column 10: expected an operator, '|' and another option"},
      {"n -> n-k if k<=3", "'for' and a condition, or ';', but found 'if'"},
      {"n -> n-k for k in 1..3", "column 19: expected a list, as in k in (1,3,4), but found '1'"},
      {"n -> n-k for k not in [1,3]", "k in (1,3,4), but found '['"},
      {"n -> n-k for k>=1 | n//2", "found '|'; a move with a 'for' of its own"},
      {"a,b -> a-1,b; where |a - b| <= 1", "found '|'; write abs(x)"},
      {"a,b -> a-1,b\n# more\na,b -> a-1", "line 3, column 8: expected 2 heaps"},
      {"a,b -> a-1,b; b,a -> a,b-1", "column 15: expected the heaps of the first move"},
      {"n -> n-1; where m > 0", "column 17: expected the name of a heap (n)"},
      {"n -> n-k*k for k>=1",
       "column 9: a rule cannot have a product of two names; write such a game in Lua"},
      {"n -> n+k", "column 6: no upper bound was found for 'k'"},
      {"n -> n % 0", "expected a divisor of at least 1"},
      {"n -> n - 9223372036854775808", "column 10"},
      {"n -> n - 4611686018427387904 * 2", "beyond 2^63-1"},
      {"given m; n -> n-m", "takes 1 number after a colon"},
      {"misere", "expected a move"},
      {"n -> " + repeated("(", 70) + "n" + repeated(")", 70), "nest more than 64 deep"},
      {repeated("n -> n-1;", 700), "too long"},
      {"a,b,c,d,e,f,g,h,i,j,k,l,m -> a", "at most 12 heaps"}};
  for (const auto& [rule, message] : mistakes) EXPECT_THAT(error_of(rule), HasSubstr(message)) << rule;
}

TEST(Notation, ReadsBackWhatItPrints) {
  support::RandomFormulas formulas(1, true, 4);
  for (int i = 0; i < 300; ++i) {
    const Expression read = read_formula(formulas.condition(2), abc, Sort::condition, Language::provable);
    const Expression again = read_formula(print(read, abc), abc, Sort::condition, Language::provable);
    for (Wide n = 0; n < 27; ++n) {
      const std::vector<Wide> heaps{n % 3 * 2, n / 3 % 3, n / 9 * 5};
      ASSERT_TRUE(evaluate(read, heaps) == evaluate(again, heaps)) << print(read, abc);
    }
  }
}

TEST(Notation, NeverLetsARemainderPassForACongruence) {
  const Expression read = read_formula("a == b % 2 and c - a % 2 > 0 and (a + b) % 3 in (0, 1)", abc,
                                       Sort::condition, Language::provable);
  EXPECT_EQ(print(read, abc, Dialect::prose),
            "a = (b mod 2) and c - (a mod 2) > 0 and ((a + b) mod 3 is 0 or 1)");
}

TEST(Notation, PrintsLuaThatMeansTheSame) {
  support::RandomFormulas formulas(2, true, 2);
  for (int i = 0; i < 12; ++i) {
    const std::string text = formulas.condition(2);
    const Expression read = read_formula(text, abc, Sort::condition, Language::provable);
    Definitions helpers;
    const std::string body = print(read, {"h[1]", "h[2]", "h[3]"}, Dialect::lua, helpers);
    const std::string lua =
        "(function() " + nimkit::detail::joined(helpers, "") + " return " + body + " end)()";
    support::answer("check nim --heaps 3 --to 5 --where '" + text + "' --claim '" + lua + "'");
    support::answer("check nim --heaps 3 --to 5 --where 'not " + text + "' --claim 'not (" + lua + ")'");
  }
}

/// The player's loops come from inequalities. Here every amount is simply tried.
TEST(RulePlayer, ListsTheOptionsThatTryingEveryAmountFinds) {
  support::RandomFormulas formulas(3, false, 2);
  int options_seen = 0;
  for (int i = 0; i < 300; ++i) {
    // `a` is the heap, and `b` and `c` are amounts.
    const std::string text = "a -> " + formulas.term(1) + " & b for b <= a, c <= 6, " + formulas.condition(1);
    const RulePlayer player(read_rule(text));
    const RuleMove& move = player.rule().moves[0];
    const bool b_is_first = move.amounts[0] == "b";
    for (const Heap heap : {0, 3, 8}) {
      std::set<std::vector<Heap>> expected;
      for (Wide n = 0; n < 81; ++n) {
        const std::vector<Wide> names{heap, b_is_first ? n / 9 : n % 9, b_is_first ? n % 9 : n / 9};
        const auto first = static_cast<Heap>(evaluate(move.parts[0][0], names));
        if (first >= 0 && evaluate(move.condition, names) != 0)
          expected.insert({first, static_cast<Heap>(n / 9)});
      }
      std::set<std::vector<Heap>> listed;
      EXPECT_TRUE(player.for_each_option({&heap, 1},
                                         [&](auto parts) { listed.emplace(parts.begin(), parts.end()); }));
      ASSERT_EQ(listed, expected) << text << " at " << heap;
      options_seen += static_cast<int>(listed.size());
    }
  }
  EXPECT_GT(options_seen, 1000);
}

}  // namespace

#include "support/command.hpp"

namespace {

std::string nimber_value(const std::string& expression) {
  std::string line = support::answer("nimber '" + expression + "'");
  std::erase(line, '\n');
  return line;
}

// These are from Ferguson's "Game Theory", part I, section 5.3.
TEST(NimberCommand, AgreesWithPublishedValues) {
  EXPECT_EQ(nimber_value("24*17"), "128");
  EXPECT_EQ(nimber_value("8^2"), "13");
  EXPECT_EQ(nimber_value("sqrt(13)"), "8");
  EXPECT_EQ(nimber_value("3 \u2297 (5 \u2295 6)"), "2");
  EXPECT_EQ(nimber_value("6/5"), "9");
  EXPECT_EQ(nimber_value("7^-1"), "11");
}

TEST(NimberCommand, BindsPowersFirstAndSumsLast) {
  EXPECT_EQ(nimber_value("3 + 5 * 6"), "11");
  EXPECT_EQ(nimber_value("3 xor 5 * 6 XOR 1"), "10");
  EXPECT_EQ(nimber_value("2 * 4^2"), nimber_value("2 * (4 * 4)"));
  EXPECT_EQ(nimber_value("9 / 5 * 5"), "9");
  EXPECT_EQ(nimber_value("9^(-2) * 9^3"), "9");
  EXPECT_EQ(support::answer("nimber 3 + 5"), "6\n");
}

TEST(NimberCommand, WritesLargeValuesAsStringsInJson) {
  EXPECT_EQ(support::json_answer("nimber '2^0'").at("value"), 1);
  EXPECT_EQ(support::json_answer("nimber '18446744073709551615 + 1'").at("value"), "18446744073709551614");
  EXPECT_EQ(support::json_answer("nimber 1e18").at("value"), "1000000000000000000");
}

TEST(NimberCommand, SaysWhatIsWrongWithAnExpression) {
  using support::refuses;
  EXPECT_TRUE(refuses("nimber", {"expression is missing"}));
  EXPECT_TRUE(refuses("nimber '5/(3+3)'", {"0 has no inverse"}));
  EXPECT_TRUE(refuses("nimber '0^-1'", {"0 has no inverse"}));
  EXPECT_TRUE(refuses("nimber 18446744073709551616", {"too large", "2^64-1"}));
  EXPECT_TRUE(refuses("nimber '3*'", {"expected a number", "the end"}));
  EXPECT_TRUE(refuses("nimber '1 000'", {"expected +", "'000'"}));
  EXPECT_TRUE(refuses("nimber '(3+4'", {"')'"}));
  EXPECT_TRUE(refuses("nimber '3+4)'", {"never opened"}));
  EXPECT_TRUE(refuses("nimber '5-3'", {"write +"}));
  EXPECT_TRUE(refuses("nimber '2^3^4'", {"brackets"}));
  EXPECT_TRUE(refuses("nimber '2^(1+1)'", {"ordinary number"}));
  EXPECT_TRUE(refuses("nimber 'sqrt 8'", {"'(' after sqrt"}));
  EXPECT_TRUE(refuses("nimber 1.5", {"not a whole number"}));
  EXPECT_TRUE(refuses("nimber '" + std::string(5000, '(') + "'", {"nested"}));
}

}  // namespace

// `prove`: known laws, claims and certificates.
#include <gmock/gmock.h>

#include <atomic>
#include <nimkit/prove/prove.hpp>

#include "support/command.hpp"

namespace {

using nimkit::Proof;
using support::refuses;
using testing::HasSubstr;

std::string rule_named(const std::string& name) {
  for (const support::Row& row : support::read_rows("rules.tsv")) {
    if (row.at("name") == name) return row.at("rule");
  }
  throw std::domain_error("no rule is named " + name);
}

std::string replaced_in(std::string text, const std::string& old_text, const std::string& new_text) {
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

TEST(KnownLaws, TheQuickRowsReachTheirWantedResults) {
  for (const support::Row& row : support::read_rows("rules.tsv")) {
    SCOPED_TRACE(row.at("name"));
    if (row.at("speed") != "quick") continue;
    if (row.at("wanted") == "refused") {
      EXPECT_TRUE(refuses("prove '" + row.at("rule") + "'", {"column", "Lua"}));
      continue;
    }
    const Proof proof = nimkit::prove(
        row.at("rule"),
        {row.at("of") == "grundy" ? nimkit::ValuationKind::grundy : nimkit::ValuationKind::outcome});
    ASSERT_EQ(proof.status, Proof::Status::proved);
    EXPECT_EQ(proof.numeration.value_or("-"), row.at("numeration"));
    EXPECT_EQ(proof.states ? std::to_string(*proof.states) : "-", row.at("states"));
    EXPECT_EQ(nimkit::check_certificate(proof.certificate).status, Proof::Status::proved);
  }
}

TEST(KnownLaws, HaveReadableFormulas) {
  const std::vector<std::pair<std::string, std::string>> laws{{"nim3", "a xor b xor c == 0"},
                                                              {"yama-nim", "abs(a - b) <= 1"},
                                                              {"delete-nim", "a % 2 == 0 and b % 2 == 0"},
                                                              {"circular-4-2", "a == c and b == d"},
                                                              {"chomp2", "a == b + 1"},
                                                              {"monotonic3", "a == c - b"},
                                                              {"staircase4", "a == c"},
                                                              {"take-1-100", "n % 101 == 0"}};
  for (const auto& [game, law] : laws) EXPECT_EQ(nimkit::prove(rule_named(game)).formula, law);
  EXPECT_EQ(nimkit::prove("n -> n-k for 1<=k<=3000").formula, "n % 3001 == 0");
  EXPECT_EQ(nimkit::prove("n -> n-1 | n//2 for n%2==0, n>0").formula, "n == 0 or n % 2 == 1");
  EXPECT_EQ(nimkit::prove("n -> n-k for power(k,4)").formula, "n % 5 in (0, 2)");
  EXPECT_EQ(nimkit::prove("n -> n-k for power(k,3)").formula, "n % 2 == 0");
  EXPECT_EQ(nimkit::prove(rule_named("take-3-7"), {nimkit::ValuationKind::grundy}).formula, "n % 10 // 3");
}

TEST(KnownLaws, TakingUpToAnyLimitHasItsRemainder) {
  const std::string rule = "n -> n-k for 1<=k<=10^9";
  const Proof proof = nimkit::prove(rule);
  EXPECT_EQ(proof.formula, "n % 1000000001 == 0");
  EXPECT_EQ(nimkit::prove(rule, {nimkit::ValuationKind::grundy}).formula, "n % 1000000001");
  EXPECT_EQ(nimkit::prove(rule, {.losing = proof.formula}).status, Proof::Status::proved);
  EXPECT_EQ(nimkit::prove("n -> n-k for 1<=k<=min(n//2, 10^9)").formula, std::nullopt);
  EXPECT_EQ(nimkit::check_certificate(proof.certificate).status, Proof::Status::proved);
  for (const auto& [truth, lie] : {std::pair{"% 1000000001", "% 1000000000"},
                                   {"== 0", "== 1"},
                                   {"10^9", "min(n//2, 10^9)"},
                                   {"10^9", "10^9; misere"}})
    EXPECT_EQ(nimkit::check_certificate(replaced_in(proof.certificate, truth, lie)).status,
              Proof::Status::rejected)
        << lie;
}

TEST(Prove, GivesALawFileThatCheckAccepts) {
  const support::Folder folder;
  const std::string rule = rule_named("misere-nim3");
  const std::string law = folder.write("law.lua", nimkit::prove(rule).lua.value());
  EXPECT_THAT(support::answer("check '" + rule + "' --to 6 --law " + law), HasSubstr("holds"));
}

TEST(Prove, RefutesAClaimAtItsSmallestCounterexample) {
  const std::string take = "n -> n-k for 1<=k<=3";
  EXPECT_EQ(nimkit::prove(take, {.losing = "n % 4 == 0"}).status, Proof::Status::proved);
  EXPECT_EQ(nimkit::prove(take, {.losing = "n % 4 == 0 and n < 5000000000001"}).counterexample,
            "5000000000004");
  EXPECT_EQ(nimkit::prove(take, {.losing = "n % 4 == 0 or n == 9223372036854775807"}).counterexample,
            "9223372036854775807");
  EXPECT_EQ(nimkit::prove(take, {.losing = "n % 4 == 0 and n <= 9223372036854775807"}).counterexample,
            "9223372036854775808");
  EXPECT_EQ(nimkit::prove(rule_named("nim2"), {.value = "a xor b"}).status, Proof::Status::proved);
  const Proof sum = nimkit::prove(rule_named("nim2"), {.value = "a + b"});
  EXPECT_EQ(sum.counterexample, "1,1");
  EXPECT_THAT(sum.sentences[1], HasSubstr("value is 0, and the claim gives 2"));
  EXPECT_EQ(nimkit::prove(rule_named("kayles"), {.losing = "n == 0"}).status, Proof::Status::proved);
  EXPECT_EQ(nimkit::prove(rule_named("dawsons-kayles"), {.losing = "n <= 1 or n % 4 == 1"}).counterexample,
            "13");
  // Here tokens move between heaps, so the first error in the order of play is not the one with the least
  // sum.
  EXPECT_EQ(
      nimkit::prove(rule_named("staircase4"), {.losing = "a == c and d != 2 and b != 3"}).counterexample,
      "0,0,0,2");
}

TEST(Prove, DoesNotCallACounterexampleSmallestUnlessItIs) {
  const Proof race = nimkit::prove("n -> n+k for 1<=k<=3; stop n>=10^6", {.losing = "n % 4 == 1"});
  EXPECT_THAT(race.sentences[0], HasSubstr("1000000, the counterexample nearest to the end of play"));
}

TEST(Prove, NeverCallsARuleWithACycleProved) {
  EXPECT_THAT(nimkit::prove("n -> n-1 | n//2").sentences[1], HasSubstr("from 0 leaves 0 again"));
  EXPECT_THAT(nimkit::prove("n -> n-k").sentences[1], HasSubstr("k may be 0"));
  EXPECT_THAT(nimkit::prove("n -> n-k for k>=1; n -> n//2").sentences[1], testing::EndsWith("that it does."));
  // In the first of these every claim of the form "even" or "odd" obeys the rule, so only the cycle stands in
  // the way.
  for (const std::string rule :
       {"n -> n+1 for n % 2 == 0; n -> n-1 for n % 2 == 1", "n -> n-1; n -> n for n == 10^15", "n -> n+1",
        "n -> n-1; n -> n+3 for n == 10^15", "n -> n-1 | n & 0"}) {
    EXPECT_EQ(nimkit::prove(rule).status, Proof::Status::none) << rule;
    EXPECT_EQ(nimkit::prove(rule, {.losing = "n % 2 == 0"}).status, Proof::Status::none) << rule;
  }
}

TEST(Prove, ShowsThatPlayEndsWhereHeapsGrow) {
  EXPECT_EQ(nimkit::prove("n -> n+k for 1<=k<=3; where n <= 21").formula, "n % 4 == 1");
  EXPECT_THAT(nimkit::prove("a,b -> a-1,b+5 | a,b-1").certificate, HasSubstr("measure"));
}

TEST(Prove, SaysWhenNoPositionIsLegal) {
  EXPECT_THAT(nimkit::prove("n -> n-1; where n<0").sentences[0], HasSubstr("no position is legal"));
  EXPECT_THAT(nimkit::prove("n -> n-1; where n<1; misere").sentences[0], HasSubstr("always wins"));
}

TEST(Prove, ObeysTheBudget) {
  const std::atomic<bool> cancel = true;
  EXPECT_THROW(nimkit::prove(rule_named("chomp3"), {}, {.cancel = &cancel}), nimkit::Cancelled);
  EXPECT_TRUE(support::fails(3, "prove '" + rule_named("chomp3") + "' --timeout 0.2", {"time limit"}));
  const support::Result cramped =
      support::shell("nimkit prove '" + rule_named("chomp3") + "' --max-memory 300K --json");
  EXPECT_EQ(cramped.exit, 3);
  EXPECT_THAT(cramped.out, HasSubstr(R"("status":"none")"));
}

TEST(Prove, HasItsExitCodesAndFields) {
  const auto proved = support::json_answer("prove nim --of grundy");
  EXPECT_EQ(proved.at("formula"), "n");
  EXPECT_TRUE(proved.at("counterexample").is_null());
  const support::Result refuted = support::shell("nimkit prove wythoff --losing 'a == b' --json");
  EXPECT_EQ(refuted.exit, 1);
  EXPECT_THAT(refuted.out, HasSubstr(R"("counterexample":["1,1"])"));
  EXPECT_TRUE(refuses("prove cram", {"one-line notation"}));
  EXPECT_TRUE(refuses("prove kayles --misere", {"splits", "normal play"}));
  EXPECT_TRUE(refuses("prove nim --misere --of grundy", {"normal play"}));
  EXPECT_TRUE(refuses("prove nim --losing 'm == 0'", {"--losing", "column 1", "(n)"}));
  EXPECT_TRUE(refuses("prove wythoff --losing 'a * b == 0'", {"--losing", "product"}));
}

TEST(Certificates, AreRejectedForAnyFalsePart) {
  const std::string yama = support::read_file(support::source_path("tests/data/yama.certificate"));
  const std::string half = support::read_file(support::source_path("tests/data/half.certificate"));
  const std::vector<std::pair<std::string, std::string>> faults{
      {replaced_in(yama, "k>=2", "k>=3"), "does not obey the rule"},
      {replaced_in(yama, "k>=2", "k>=2; misere"), "does not obey the rule"},
      {replaced_in(yama, "k>=2", "k>=1"), "play always ends"},
      {replaced_in(yama, "measure a + b", "measure a"), "play always ends"},
      {replaced_in(yama, "measure a + b", "measure a + b - 1"), "play always ends"},
      {replaced_in(yama, "<= 1", "<= 2"), "formula differs"},
      {replaced_in(yama, "base 2", "Zeckendorf"), "not valid"},
      {replaced_in(yama, "1 yes", "1 no"), "does not obey the rule"},
      {yama.substr(0, yama.size() - 4), "cannot be read"},
      {replaced_in(half, "1<=k", "2<=k"), "Levine"},
      {replaced_in(half, "2*k<=n", "k<=n%5"), "Levine"},
      {replaced_in(half, "2*k<=n", "k<=2*(n//4)"), "Levine"}};
  for (const auto& [certificate, fault] : faults) {
    const Proof proof = nimkit::check_certificate(certificate);
    EXPECT_EQ(proof.status, Proof::Status::rejected) << certificate;
    EXPECT_THAT(proof.sentences[0], HasSubstr(fault)) << certificate;
  }
  const support::Folder folder;
  EXPECT_EQ(support::shell("nimkit prove --check " + folder.write("wrong", faults[0].first)).exit, 1);
  EXPECT_TRUE(
      refuses("prove --check " + folder.write("later", replaced_in(yama, "certificate 1", "certificate 2")),
              {"format '2'"}));
  EXPECT_TRUE(refuses("prove --check " + folder.write("other", "n -> n-1\n"), {"no certificate"}));
}

}  // namespace

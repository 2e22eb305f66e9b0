// What released scripts and files rely on. Add to these lists; never take from them.
#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "support/checkpoints.hpp"
#include "support/command.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace {

TEST(Contract, EveryCommandKeepsItsFlags) {
  const std::string compound = " --move-in --ends --misere --normal";
  const std::string position = " --positions --case" + compound;
  const std::string range = " --to --from --heaps --unordered --where --along";
  const std::vector<std::pair<std::string, std::string>> flags{
      // Since 1.0.0.
      {"games", "--json"},
      {"solve", "--each --print --limit --checkpoint --assume" + position},
      {"judge", "--json"},
      {"table", "--to --from --of --format --checkpoint --assume" + compound},
      {"period", "--to --of --checkpoint" + compound},
      {"survey", "--to --output --up-to --of --checkpoint" + compound},
      {"guess", "--to --heaps --of --output" + compound},
      {"check", "--claim --law --to --from --heaps --of" + compound},
      {"count", "--heaps --from --to --unordered --mod" + compound},
      {"verify", "--to"},
      {"new", "--lua --from"},
      {"explain", "--move --format" + position},
      {"play", "--skill --second --seed" + position},
      {"draw", "--output --depth --to --from --of" + position},
      {"worksheet", "--output --key --format --count --seed --heaps --to" + position},
      // Since 1.1.0.
      {"solve", "--guess"},
      {"table", "--along --guess --title"},
      {"period", "--along"},
      {"quotient", "--to --format --title" + position},
      {"list", "--value --assume --format --title" + range + compound},
      {"guess", "--of" + range},
      {"check", "--of" + range},
      {"prove", "--of --losing --value --output --check" + compound},
      {"count", "--sum --assume --guess" + range},
      {"export", "--lang --output --to --heaps --of --guess" + compound},
      {"nimber", "--json"},
      {"explain", "--method --part --title"},
      {"draw", "--along --automaton --graph --hints --title"},
      {"worksheet", "--title"}};
  for (const auto& [command, own] : flags) {
    const std::string help = support::answer(command + " --help");
    for (const std::string& flag :
         support::split(own + " --json --timeout --max-memory --max-positions --threads --engine", ' '))
      EXPECT_THAT(help, testing::ContainsRegex("\n +" + flag + "[ \n]")) << command;
  }
}

TEST(Contract, FlagsKeepTheirChoices) {
  for (const std::string command : {"table nim --to 1", "list nim --to 1", "explain nim 1",
                                    "worksheet nim --count 1", "quotient nim --to 1"})
    EXPECT_THAT(support::answer(command + " --format latex"), testing::StartsWith("\\")) << command;
  EXPECT_THAT(support::answer("quotient nim --to 1 --format markdown"), testing::StartsWith("# "));
  EXPECT_THAT(support::answer("quotient nim --to 1 --format html"), testing::StartsWith("<"));
  EXPECT_EQ(support::answer("list nim --to 1 --format json"), support::answer("list nim --to 1 --json"));
  for (const std::string choice :
       {"--method own", "--method values", "--method outcomes", "--part rules", "--part method",
        "--part components", "--part outcome", "--part advice", "--part 2,outcome"})
    EXPECT_NE(support::answer("explain nim 1 2 " + choice), "") << choice;
}

TEST(Contract, CommandsKeepTheirExitCodes) {
  const support::Folder folder;
  folder.write(
      "wrong.proof",
      "nimkit certificate 1\nrule n -> n-2\nof grundy\nnumeration base 2\nmeasure n\ntheorem levine\n");
  folder.write("other.txt", "n -> n-1\n");
  const std::vector<std::pair<int, std::string>> exits{
      {0, "prove 'n -> n-1'"},
      {1, "prove 'n -> n-1' --losing 'n == 0'"},
      {1, "prove --check wrong.proof"},
      {2, "prove --check other.txt"},
      {2, "prove cram"},
      {2, "prove 'n -> n-k*k'"},
      {3, "prove 'n -> n-1 | n+1'"},
      {0, "quotient nim --to 3"},
      // A limit is a failure only if it keeps the command from what was asked for.
      {3, "quotient octal:0.07 --max-memory 1M"},
      {0, "quotient nim"},
      {3, "quotient octal:0.07 --max-memory 1M --to 100"},
      {2, "quotient fibonacci"},
      {0, "list nim --from 1 --to 3"},
      {2, "list nim --to 3 --where n"},
      {3, "list epstein --from 1e6 --to 1000005 --max-positions 100"},
      {0, "export nim --lang cpp --output nim.cpp"},
      {2, "export cram --lang cpp --output cram.cpp"},
      {0, "nimber 1/2"},
      {2, "nimber 1/0"}};
  for (const auto& [exit, arguments] : exits)
    EXPECT_EQ(support::shell("cd " + folder.path() + "; nimkit " + arguments).exit, exit) << arguments;
}

TEST(Contract, ListsAndSlicesKeepTheirColumns) {
  EXPECT_EQ(support::answer("list wythoff --to 2 --format text"), "0,0\n1,2\n2,1\n");
  EXPECT_EQ(support::answer("list nim --heaps 2 --to 1"), "0 0\n1 1\n");
  const std::vector<std::pair<std::string, std::string>> files{
      {"list nim --to 1", "n\n0\n"},
      {"list nim --heaps 3 --to 1 --unordered", "a,b,c\n0,0,0\n0,1,1\n"},
      {"list wythoff --to 2", "a,b\n0,0\n1,2\n2,1\n"},
      {"list 'x,y -> x-1,y' --to 1", "x,y\n0,0\n0,1\n"},
      {"list nim --along '{m} {n}' --to 1", "m,n\n0,0\n1,1\n"},
      {"table nim --along '{n} 1' --to 1", "n,grundy\n0,1\n1,0\n"},
      {"table nim --along '{m} {n}' --to 1", "m,n,grundy\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n"}};
  for (const auto& [command, csv] : files) EXPECT_EQ(support::answer(command + " --format csv"), csv);
}

TEST(Contract, AnExportedProgramKeepsItsInputAndItsFunction) {
  const support::Folder folder;
  support::shell("nimkit export nim --lang python --output " + folder.path("solution.py"));
  const support::Result result =
      support::run({NIMKIT_PYTHON, folder.path("solution.py")}, "5 1e3\n\n1000 10^3\nx\n");
  EXPECT_EQ(result.out, "N\nP\n");
  EXPECT_EQ(result.exit, 2);
  EXPECT_THAT(support::read_file(folder.path("solution.py")), testing::HasSubstr("\ndef law(n):"));
}

/// The expected fields are there, with those values. A string that is just "*" stands for any text. Of a list
/// of objects, or of "*", only the first item is compared.
void expect_within(const boost::json::value& expected, const boost::json::value& found,
                   const std::string& place) {
  if (const boost::json::object* const fields = expected.if_object()) {
    for (const auto& [key, value] : *fields) {
      ASSERT_TRUE(found.is_object() && found.as_object().contains(key)) << place << " lacks " << key;
      expect_within(value, found.at(key), place + "/" + std::string(key));
    }
  } else if (expected.is_array() && !expected.as_array().empty() &&
             (expected.at(0).is_object() || expected.at(0) == "*")) {
    expect_within(expected.at(0), found.at(0), place + "/0");
  } else {
    EXPECT_TRUE(expected == found || (expected == "*" && found.is_string())) << place << " is " << found;
  }
}

/// The rows share a folder, so one may use a file that an earlier one wrote.
void expect_pinned_answers(const std::string& file) {
  const support::Folder folder;
  for (const support::Row& row : support::read_rows(file)) {
    const support::Result result =
        support::shell("cd " + folder.path() + "; " + row.at("command") + " --json");
    expect_within(boost::json::parse(row.at("fields")), boost::json::parse(result.out), row.at("command"));
  }
}

TEST(Contract, EveryCommandKeepsItsJsonFields) { expect_pinned_answers("contract.tsv"); }

TEST(Contract, RulesFormulasAndPositionsKeepTheirMeaning) { expect_pinned_answers("notation.tsv"); }

TEST(Contract, EachKindOfBlockKeepsItsFields) {
  const boost::json::value explanation = support::json_answer("explain coins:ruler THH");
  std::set<std::string> fields;
  for (const boost::json::value& block : explanation.at("blocks").as_array()) {
    for (const auto& field : block.as_object())
      fields.insert(std::string(block.at("kind").as_string()) + "." + std::string(field.key()));
  }
  EXPECT_THAT(fields, testing::IsSupersetOf({"heading.level", "heading.texts", "paragraph.texts",
                                             "list.texts", "figure.texts", "table.rows", "table.has_total"}));
}

TEST(Contract, CertificatesOfFormatOneStillHold) {
  const std::vector<std::pair<std::string, std::string>> certificates{
      {"yama", R"json({"of":"outcome","play":"normal","numeration":"base 2","states":4})json"},
      {"half", R"json({"of":"grundy","numeration":null})json"},
      {"residues", R"json({"of":"grundy","formula":"*"})json"},
      {"misere", R"json({"play":"misere"})json"},
      {"thirds", R"json({"numeration":"base 3"})json"},
      {"wythoff", R"json({"numeration":"Zeckendorf","states":8})json"},
      {"fraenkel2", R"json({"numeration":"Pell (1,3,7,17)"})json"},
      {"fraenkel3", R"json({"numeration":"Ostrowski (1,4,13,43)"})json"}};
  for (const auto& [file, fields] : certificates) {
    const boost::json::value proof =
        support::json_answer("prove --check " + support::source_path("tests/data/" + file + ".certificate"));
    EXPECT_EQ(proof.at("status"), "proved") << file;
    expect_within(boost::json::parse(fields), proof, file);
  }
}

TEST(Contract, ASurveyResumesFromACheckpointOfFormatOne) {
  const support::Folder folder;
  const std::string saved =
      folder.write("saved", support::read_file(support::source_path("tests/data/survey.checkpoint")));
  support::answer("survey 'octal:0.?' --to 200 --output " + folder.path("resumed.csv") + " --checkpoint " +
                  saved);
  support::answer("survey 'octal:0.?' --to 200 --output " + folder.path("fresh.csv"));
  EXPECT_EQ(support::read_file(folder.path("resumed.csv")), support::read_file(folder.path("fresh.csv")));
}

TEST(Contract, ASurveyUsesTheRowsInACheckpointOfFormatOne) {
  const support::Folder folder;
  const std::string saved =
      folder.write("saved", support::read_file(support::source_path("tests/data/survey.checkpoint")));
  support::plant_in_checkpoint(saved, support::demote_first_proof);
  const std::string survey = "survey 'octal:0.?' --to 200 --output ";
  support::answer(survey + folder.path("resumed.csv") + " --checkpoint " + saved);
  support::answer(survey + folder.path("fresh.csv"));
  std::string expected = support::read_file(folder.path("fresh.csv"));
  support::demote_first_proof(expected);
  EXPECT_EQ(support::read_file(folder.path("resumed.csv")), expected);
}

}  // namespace

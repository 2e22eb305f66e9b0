// What released scripts and files rely on. Add to these lists; never take from them.
#include <gmock/gmock.h>

#include <filesystem>

#include "support/checkpoints.hpp"
#include "support/command.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace {

TEST(Contract, EveryCommandKeepsItsFlags) {
  const std::string compound = " --move-in --ends --misere --normal";
  const std::string position = " --positions --case" + compound;
  const std::map<std::string, std::string> flags{
      {"games", "--json"},
      {"solve", "--each --print --limit --checkpoint --assume" + position},
      {"judge", "--json"},
      {"table", "--to --from --of --format --checkpoint --assume" + compound},
      {"period", "--to --of --checkpoint" + compound},
      {"survey", "--to --output --up-to --of --checkpoint" + compound},
      {"guess", "--to --heaps --of --output" + compound},
      {"check", "--claim --law --to --from --heaps --of" + compound},
      {"count", "--heaps --from --to --unordered --mod" + compound},
      {"list", "--to --from --heaps --unordered --where --value --along --format" + compound},
      {"export", "--lang --output --to --heaps --of --guess" + compound},
      {"verify", "--to"},
      {"new", "--lua --from"},
      {"explain", "--move --format" + position},
      {"play", "--skill --second --seed" + position},
      {"draw", "--output --depth --to --from --of" + position},
      {"worksheet", "--output --key --format --count --seed --heaps --to" + position}};
  for (const auto& [command, own] : flags) {
    const std::string help = support::answer(command + " --help");
    for (const std::string& flag :
         support::split(own + " --json --timeout --max-memory --max-positions --threads --engine", ' '))
      EXPECT_THAT(help, testing::ContainsRegex("\n +" + flag + "[ \n]")) << command;
  }
}

/// The expected fields are there, with those values. A string that is just "*" stands for any text.
void expect_within(const boost::json::value& expected, const boost::json::value& found,
                   const std::string& place) {
  if (const boost::json::object* const fields = expected.if_object()) {
    for (const auto& [key, value] : *fields) {
      ASSERT_TRUE(found.is_object() && found.as_object().contains(key)) << place << " lacks " << key;
      expect_within(value, found.at(key), place + "/" + std::string(key));
    }
  } else if (expected.is_array() && !expected.as_array().empty() && expected.at(0).is_object()) {
    expect_within(expected.at(0), found.at(0), place + "/0");
  } else {
    EXPECT_TRUE(expected == found || (expected == "*" && found.is_string())) << place << " is " << found;
  }
}

TEST(Contract, EveryCommandKeepsItsJsonFields) {
  const support::Folder folder;
  for (const support::Row& row : support::read_rows("contract.tsv")) {
    const support::Result result =
        support::shell("cd " + folder.path() + "; " + row.at("command") + " --json");
    expect_within(boost::json::parse(row.at("fields")), boost::json::parse(result.out), row.at("command"));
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

#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <thread>

#include "support/checkpoints.hpp"
#include "support/command.hpp"
#include "support/process.hpp"

namespace {

using support::answer;
using support::read_file;
using support::refuses;

/// Starts the command, and sends the signal once its file has grown past this size.
int signalled(const std::vector<std::string>& words, const std::string& path, std::uintmax_t size,
              int signal) {
  support::Process process(words);
  for (int tries = 0;
       tries < 20'000 && !(std::filesystem::exists(path) && std::filesystem::file_size(path) > size); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(3));
  kill(process.id(), signal);
  return process.wait().exit;
}

/// Gives the first twelve heaps the code 0, and looks for that in a table. A small code is saved as one byte.
void expect_saved_values_are_used(const std::string& game, const std::string& path) {
  support::plant_in_checkpoint(path, [](std::string& codes) { codes.replace(0, 12, 12, '\2'); });
  const std::vector<std::string> resumed = support::table_values(game + " --to 11 --checkpoint " + path);
  EXPECT_THAT(resumed, testing::Each(resumed.at(0))) << game;
  EXPECT_NE(resumed, support::table_values(game + " --to 11")) << game;
}

TEST(Checkpoint, WorkResumesAfterAKillOrAnInterrupt) {
  for (const int signal : {SIGKILL, SIGINT}) {
    const support::Folder folder;
    const std::string path = folder.path("saved");
    EXPECT_EQ(signalled({NIMKIT_COMMAND, "period", "octal:0.354", "--to", "1e9", "--threads", "1",
                         "--checkpoint", path},
                        path, 4000, signal),
              128 + signal);
    const auto heaps = static_cast<std::int64_t>(std::filesystem::file_size(path));
    ASSERT_GT(heaps, 4000);
    const std::string table = "table octal:0.354 --format bfile --from " + std::to_string(heaps - 3000) +
                              " --to " + std::to_string(heaps + 3000);
    EXPECT_EQ(answer(table + " --checkpoint " + path), answer(table));
    expect_saved_values_are_used("octal:0.354", path);
  }
}

TEST(Checkpoint, GivesTheSameAnswersUnderEveryEngineAndValuation) {
  for (const std::string game :
       {"kayles", "octal:0.3F", "subtract:squares", "subtract:1,5,90", "subtract:1,2..200",
        "officers --ends first", "subtract:2,5 --move-in all", "kayles --move-in some --misere"}) {
    const support::Folder folder;
    for (const std::string command :
         {"period --to 150 ", "period --to 700 ", "period --to 100 ", "table --to 900 "})
      EXPECT_EQ(answer(command + game + " --checkpoint " + folder.path("saved")), answer(command + game))
          << command << game;
    expect_saved_values_are_used(game, folder.path("saved"));
  }
}

// This also shows that the saved values are used: nothing else could prove a period from so few positions.
TEST(Checkpoint, AFileOfFormat1Opens) {
  const support::Folder folder;
  const std::string path =
      folder.write("saved", read_file(support::source_path("tests/data/kayles.checkpoint")));
  EXPECT_TRUE(support::fails(3, "solve kayles 1e18 --max-positions 1", {"no period"}));
  EXPECT_EQ(answer("solve octal:.770 1e18 --print value --max-positions 1 --checkpoint " + path), "1\n");
}

TEST(Checkpoint, PeriodStartsFromTheSavedValues) {
  const support::Folder folder;
  const std::string period = "period kayles --checkpoint " + folder.path("saved");
  EXPECT_EQ(support::json_answer(period).at("preperiod"), 71);
  // A value that breaks the pattern at heap 71 moves the start of the period.
  support::plant_in_checkpoint(folder.path("saved"), [](std::string& codes) { codes.at(71) = codes.at(0); });
  EXPECT_EQ(support::json_answer(period).at("preperiod"), 72);
}

TEST(Checkpoint, ADamagedOrForeignFileIsRefusedAndKept) {
  const support::Folder folder;
  const std::string good = read_file(support::source_path("tests/data/kayles.checkpoint"));
  const auto is_refused = [&](const std::string& game, const std::string& content, const std::string& cause) {
    const std::string path = folder.write("saved", content);
    EXPECT_TRUE(refuses("period " + game + " --checkpoint " + path, {path, cause}));
    EXPECT_EQ(read_file(path), content);
  };
  is_refused("officers", good, "code 0.77");
  is_refused("kayles --ends first", good, "one, last, normal");
  is_refused("kayles", "my notes", "not a checkpoint");
  is_refused("kayles", "nimkit checkpoint 2\n", "later nimkit");
  for (std::size_t place = 0; place < good.size(); place += 13) {
    is_refused("kayles", good.substr(0, place), "damaged");
    is_refused("kayles", std::string(good).replace(place, 1, 1, static_cast<char>(good[place] ^ 1)),
               "damaged");
  }
  EXPECT_TRUE(refuses("solve kayles 5 + officers 9 --checkpoint " + folder.path("other"), {"one game"}));
  EXPECT_TRUE(refuses("period nim --checkpoint " + folder.path("other"), {"--checkpoint", "subtraction"}));
}

TEST(Survey, ResumesAfterAKill) {
  const support::Folder folder;
  const std::string path = folder.path("killed.csv");
  EXPECT_EQ(signalled({NIMKIT_COMMAND, "survey", "octal:0.0??", "--to", "12000", "--threads", "1", "--output",
                       path},
                      path + ".checkpoint", 250, SIGKILL),
            137);
  EXPECT_FALSE(std::filesystem::exists(path));
  EXPECT_TRUE(refuses("survey 'octal:0.0?\?' --to 99 --output " + path, {"holds a survey"}));
  support::plant_in_checkpoint(path + ".checkpoint", support::demote_first_proof);
  answer("survey 'octal:0.0?\?' --to 12000 --output " + path);
  answer("survey 'octal:0.0?\?' --to 12000 --output " + folder.path("whole.csv"));
  std::string expected = read_file(folder.path("whole.csv"));
  support::demote_first_proof(expected);
  EXPECT_EQ(read_file(path), expected);
  EXPECT_FALSE(std::filesystem::exists(path + ".checkpoint"));
}

}  // namespace

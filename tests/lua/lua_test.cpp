#include <gmock/gmock.h>

#include <nimkit/verify/verify.hpp>

#include "support/command.hpp"
#include "support/process.hpp"

namespace {

using support::answer;
using support::fails;
using support::refuses;

class Lua : public testing::Test {
 protected:
  std::string rules(const std::string& source) { return folder_.write("my.lua", source); }
  /// Rules whose second line is `body`.
  std::string moves(const std::string& body) { return rules("function moves(n)\n" + body + "\nend\n"); }

 private:
  support::Folder folder_;
};

TEST_F(Lua, SplitsGiveTheSameTablesAsACompiledGame) {
  const std::string kayles =
      moves("for take = 1, math.min(n, 2) do for a = 0, (n - take) // 2 do move(a, n - take - a) end end");
  for (const std::string flags : {"", " --ends first", " --move-in all", " --move-in some --misere"}) {
    EXPECT_EQ(support::table_values(kayles + " --to 60" + flags),
              support::table_values("kayles --to 60" + flags));
  }
}

TEST_F(Lua, ParametersArriveAsIntegersAndText) {
  const std::string game = rules(R"(local k, word = ...
    assert(math.type(k) == "integer" and word == "odd")
    function moves(n) if n >= k then move(n - k) end end)");
  EXPECT_EQ(answer("solve " + game + ":3,odd 5 --print value"), "1\n");
}

TEST_F(Lua, GlobalsSetTheCompoundAndFlagsOverrideThem) {
  const std::string game = rules(
      "move_in, ends, misere = 'all', 'first', true\nfunction moves(n) if n > 0 then move(n - 1) end end");
  EXPECT_EQ(answer("solve " + game + " 3 8 --print outcome"), "P\n");
  EXPECT_EQ(answer("solve " + game + " 3 8 --print outcome --ends last"), "N\n");
}

TEST_F(Lua, CyclesNeedNoDeclaration) {
  const std::string game = moves("if n == 1 then move(0) end if n > 1 then move(5 - n) move(1) end");
  EXPECT_THAT(support::table_values(game + " --to 3 --of outcome"), testing::ElementsAre("P", "N", "D", "D"));
}

TEST_F(Lua, ErrorsGiveFileAndLine) {
  EXPECT_TRUE(refuses("solve " + moves("if n then then") + " 3", {"my.lua:2:"}));
  EXPECT_TRUE(refuses("solve " + moves("move(n - take)") + " 3", {"my.lua:2:", "take", "moves of '3'"}));
  EXPECT_TRUE(refuses("solve " + moves("move(n - 2)") + " 3", {"my.lua:2:", "negative"}));
  EXPECT_TRUE(refuses("solve " + moves("move(n / 2)") + " 3", {"my.lua:2:", "//"}));
  EXPECT_TRUE(refuses("solve " + moves("move({1})") + " 3", {"my.lua:2:", "position = \"list\""}));
  EXPECT_TRUE(refuses("solve " + moves("error({})") + " 3", {"my.lua:2:"}));
  EXPECT_TRUE(
      refuses("solve " + rules("\nends = 'frist'\nfunction moves() end") + " 3", {"my.lua:2:", "'first'"}));
  EXPECT_TRUE(refuses("solve " + rules("x = 1") + " 3", {"my.lua", "no global function moves"}));
}

TEST_F(Lua, SlipsThatWouldChangeTheGameInSilenceAreRefused) {
  EXPECT_TRUE(refuses("solve " + moves("return n - 1") + " 3", {"my.lua:1:", "call move"}));
  EXPECT_TRUE(refuses("solve " + moves("move(n - 2^58)") + " 288230376151711745", {"my.lua:2:", "float"}));
}

TEST_F(Lua, AFiniteGameThatGrowsAndSplitsJoinsASumWithCycles) {
  const std::string game =
      moves("if n == 151 then move(150, 152) elseif n > 1 then move(n - 2) move(1, n // 2) end");
  EXPECT_EQ(support::json_answer("solve " + game + " 151 + token:edges:2:0-1,1-0 0").at("valuation"),
            "grundy");
}

TEST_F(Lua, AHeapThatCopiesItselfIsUnknown) {
  EXPECT_EQ(answer("solve " + moves("move(n, n)") + " 1 --print outcome"), "unknown\n");
}

TEST_F(Lua, HasNoFilesProcessesModulesDebugOrBinaryChunks) {
  for (const std::string name :
       {"io", "os", "require", "package", "debug", "dofile", "loadfile", "string.dump"}) {
    EXPECT_EQ(answer("solve " + moves("if " + name + " and n > 0 then move() end") + " 1 --print outcome"),
              "P\n")
        << name;
  }
  EXPECT_TRUE(refuses("solve " + moves(R"(assert(load("\27Lua", "x", "b")))") + " 1", {"binary chunk"}));
  EXPECT_TRUE(refuses("solve " + rules("\x1BLuaT") + " 1", {"binary chunk"}));
}

TEST_F(Lua, PrintStaysOutOfTheAnswer) {
  const support::Result result =
      support::shell("nimkit solve --print outcome " + moves("print('at', n)") + " 4");
  EXPECT_EQ(result.out, "P\n");
  EXPECT_THAT(result.err, testing::StartsWith("at\t4\n"));
}

TEST_F(Lua, TheLibraryStopsLoopsThatCatchErrors) {
  for (const std::string loop :
       {"while true do end", "while true do pcall(function() while true do end end) end",
        "while true do xpcall(error, function() while true do end end) end"}) {
    EXPECT_THROW(nimkit::verify({}, moves(loop), {.budget = {.timeout = nimkit::Seconds(0.05)}}),
                 nimkit::LimitError);
  }
}

TEST_F(Lua, TheCommandStopsALibraryCallThatStalls) {
  EXPECT_TRUE(fails(3, "solve --timeout 0.1 " + moves("('a'):rep(60):find(('a*'):rep(30) .. 'b')") + " 1",
                    {"--timeout"}));
}

TEST_F(Lua, KeepsToTheMemoryLimit) {
  EXPECT_TRUE(fails(
      3,
      "solve --max-memory 16M " + moves("local t = {} while true do pcall(table.insert, t, {}) end") + " 1",
      {"--max-memory"}));
  EXPECT_TRUE(
      fails(3, "solve --max-memory 16M " + moves("local s = ('x'):rep(1e9)") + " 1", {"--max-memory"}));
}

TEST_F(Lua, AHeapThatOutgrowsItsTypeIsUnknownAndNotWrapped) {
  EXPECT_EQ(answer("solve " + moves("move(n * 3)") + " 1 --print outcome"), "unknown\n");
}

TEST(LuaSplit, IsCheckedLikeAnyHook) {
  const support::Folder folder;
  const auto with_split = [&](const std::string& body) {
    return folder.write(
        "split.lua",
        "position = 'list'\nfunction moves(p) if p[1] > 0 then move({p[1] - 1, p[2]}) end end\n"
        "function nimkit_split(p) " +
            body + " end");
  };
  EXPECT_EQ(support::answer("solve " + with_split("return {}") + " 1,1 --move-in all --print outcome"),
            "N\n");
  EXPECT_THAT(support::shell("nimkit verify " + with_split("return {}") + " 1,1").out,
              testing::HasSubstr("nimkit_split"));
  EXPECT_TRUE(
      support::refuses("solve " + with_split("return p") + " 1,1", {"nimkit_split", "a position is a list"}));
  EXPECT_TRUE(support::refuses("solve " + with_split("return") + " 1,1", {"must return a list"}));
  EXPECT_TRUE(support::refuses("solve " + with_split("return {[7] = p}") + " 1,1", {"not numbered"}));
}

}  // namespace

// Input that has an obvious meaning to its author, and another to a literal reader.
#include "support/command.hpp"
#include "support/files.hpp"

namespace {

TEST(Misreading, AContestsCaseIsNotTakenForColumns) {
  EXPECT_TRUE(support::refuses("solve pigeonhole 2 2 '{2,19,2,5}' 1", {"--case"}));
  EXPECT_TRUE(support::refuses("judge pigeonhole", {"no count of cases"}, "2\n1 1 {5} 1\n1 1 {3} 0\n"));
}

TEST(Misreading, NoPartOfARulesFileIsIgnored) {
  const support::Folder folder;
  const std::string takes_one = "function moves(n) if n > 0 then move(n - 1) end ";
  EXPECT_TRUE(support::refuses(
      "solve " + folder.write("a.lua", takes_one + "if n > 1 then return n - 2 end end") + " 2",
      {"returned a value"}));
  EXPECT_TRUE(support::refuses(
      "solve " + folder.write("b.lua", "play = 'misere'\n" + takes_one + "end") + " 2", {"misere = true"}));
  const std::string plain = folder.write("c.lua", takes_one + "end");
  EXPECT_TRUE(support::refuses("solve " + plain + ":3 2", {"no parameters"}));
  EXPECT_TRUE(support::fails(3, "solve " + plain + " 1e18 --max-memory 1M", {"--assume"}));
}

}  // namespace

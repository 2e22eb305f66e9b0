#include <gmock/gmock.h>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphviz.hpp>
#include <boost/property_tree/xml_parser.hpp>
#include <regex>

#include "support/command.hpp"
#include "support/process.hpp"

namespace {

using support::answer;
using support::refuses;
using testing::AllOf;
using testing::HasSubstr;

std::string drawn(const std::string& arguments, const std::string& name = "picture.svg") {
  const support::Folder folder;
  answer("draw " + arguments + " --output " + folder.path(name));
  return support::read_file(folder.path(name));
}

void gather_texts(const boost::property_tree::ptree& tree, std::string& texts) {
  for (const auto& [tag, child] : tree) {
    if (tag == "text") texts += child.data() + ";";
    gather_texts(child, texts);
  }
}

/// What an XML parser finds in the picture's text elements, each followed by a semicolon.
std::string texts_in(const std::string& svg) {
  std::istringstream input(svg);
  boost::property_tree::ptree tree;
  read_xml(input, tree);
  std::string texts;
  gather_texts(tree, texts);
  return texts;
}

TEST(Draw, TheGraphHasEveryMoveAndMarksThoseThatWin) {
  using Graph =
      boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS, std::string, std::string>;
  Graph graph;
  boost::dynamic_properties properties(boost::ignore_other_properties);
  properties.property("label", get(boost::vertex_bundle, graph));
  properties.property("class", get(boost::edge_bundle, graph));
  std::string dot = drawn("subtract:1,2 3", "graph.dot");
  dot.erase(dot.find("graph ["), dot.find("node [") - dot.find("graph ["));
  boost::read_graphviz(dot, graph, properties);
  std::set<std::string> moves;
  for (const auto move : boost::make_iterator_range(edges(graph))) {
    moves.insert(graph[source(move, graph)] + (graph[move] == "winning" ? " => " : " -> ") +
                 graph[target(move, graph)]);
  }
  EXPECT_THAT(moves, testing::UnorderedElementsAre(R"(3\nP 0 -> 2\nN 2)", R"(3\nP 0 -> 1\nN 1)",
                                                   R"(2\nN 2 -> 1\nN 1)", R"(2\nN 2 => 0\nP 0)",
                                                   R"(1\nN 1 => 0\nP 0)"));
}

TEST(Draw, AGraphHasALegendWithOrWithoutGraphviz) {
  const std::string game = "token:edges:3:0-1,1-0,0-2 0 1 --graph";
  const auto has_legend = AllOf(HasSubstr("N: the player to move wins"),
                                HasSubstr("P: the player to move loses"), HasSubstr("thick arrow"));
  EXPECT_THAT(texts_in(drawn(game)), has_legend);
  const support::Folder folder;
  const support::Result bare =
      support::shell("PATH=/nowhere " NIMKIT_COMMAND " draw " + game + " --output " + folder.path("g.svg"));
  EXPECT_THAT(bare.err, HasSubstr("Graphviz"));
  EXPECT_THAT(texts_in(support::read_file(folder.path("g.svg"))), has_legend);
}

TEST(Draw, TablesBecomeAStripAGridOrAPlot) {
  EXPECT_THAT(texts_in(drawn("subtract:1,2 --to 4 --of outcome")), HasSubstr(";0;P;1;N;2;N;3;P;4;N;"));
  EXPECT_THAT(texts_in(drawn("wythoff --to 2")), HasSubstr(";0;1;2;1;2;0;2;0;1;N: the player"));
  const std::string plot = drawn("subtract:1,2 --to 29");
  std::size_t wins = 0;
  for (const std::string& line : support::split(plot, '\n')) wins += line.starts_with("<circle") ? 1 : 0;
  EXPECT_EQ(wins, 20);
  EXPECT_THAT(texts_in(plot), HasSubstr("A square is a loss"));
}

TEST(Draw, WhatWouldBeIllegibleIsRefusedAndLeavesTheOldFile) {
  const support::Folder folder;
  const std::string output = " --output " + folder.write("old.svg", "old");
  EXPECT_TRUE(refuses("draw nim 12 19 27" + output, {"100 positions", "--depth"}));
  EXPECT_TRUE(refuses("draw epstein 6" + output, {"100 positions"}));
  EXPECT_TRUE(refuses("draw wythoff --to 6000" + output, {"5001 heaps"}));
  EXPECT_TRUE(refuses("draw nim --to 5000 --of outcome" + output, {"2001 heaps"}));
  EXPECT_TRUE(refuses("draw nim 3 --output " + folder.path("a.png"), {".svg or .dot"}));
  EXPECT_EQ(support::read_file(folder.path("old.svg")), "old");
  EXPECT_THAT(texts_in(drawn("nim 12 19 27 --depth 1")), HasSubstr(";8 19 27;P 0 ...;"));
}

TEST(Draw, KeepsMarkupAsText) {
  const support::Folder folder;
  const std::string game =
      folder.write("<g>.lua", "position = 'text'\nfunction moves(p) if p ~= 'a' then move('a') end end");
  const std::string word = R"(<b>"&amp;\N</b>)";
  EXPECT_THAT(texts_in(drawn("'" + game + "' '" + word + "'")),
              AllOf(HasSubstr(word + ";"), HasSubstr("<g>.lua")));
}

TEST(Draw, ShowsABoardInRows) {
  EXPECT_THAT(texts_in(drawn("cram .../#.. --depth 0")), HasSubstr("...;#..;"));
  EXPECT_THAT(texts_in(drawn("chomp 2x3 --depth 0")), HasSubstr("Xoo;ooo;"));
}

std::size_t occurrences(const std::string& text, const std::string& piece) {
  std::size_t count = 0;
  for (auto at = text.find(piece); at != std::string::npos; at = text.find(piece, at + 1)) ++count;
  return count;
}

TEST(Draw, AGameWithAFigureShowsWhatIsLeftOfIt) {
  EXPECT_EQ(texts_in(drawn("hackenbush edges:4:0-1,1-2,0-3~0-1 --title Bush")), "Bush;0;3;");
  EXPECT_EQ(texts_in(drawn("node-kayles path:5~3 --title ''")), "0;1;2;4;");
  EXPECT_EQ(texts_in(drawn("coins:turtles THH --title ''")), "T;1;H;2;H;3;");
  // Both tokens stand on one graph, and are told apart by their numbers.
  EXPECT_EQ(texts_in(drawn("token:edges:3:0-1,1-2 1 1 --title ''")), "0;1;1, 2;2;");
  EXPECT_THAT(texts_in(drawn("hackenbush path:3 --graph")), HasSubstr("thick arrow"));
}

TEST(Draw, HintsMarkTheWinningMovesAndNothingElseDoes) {
  const std::string winning_colour = "#b3400a";
  EXPECT_EQ(occurrences(drawn("node-kayles path:3"), winning_colour), 0);
  EXPECT_EQ(occurrences(drawn("node-kayles path:3 --hints"), winning_colour), 1);
  EXPECT_EQ(occurrences(drawn("hackenbush edges:2:0-1,0-1,0-1 --hints"), winning_colour), 3);
  EXPECT_THAT(drawn("node-kayles path:3 --hints"), HasSubstr("A winning move is marked"));
  EXPECT_THAT(drawn("node-kayles path:3"), testing::Not(HasSubstr("is marked")));
  const support::Folder folder;
  EXPECT_TRUE(refuses("draw nim 3 --hints --output " + folder.path("a.svg"), {"only a game with a figure"}));
  EXPECT_TRUE(
      refuses("draw node-kayles path:3 --hints --graph --output " + folder.path("a.svg"), {"--hints"}));
}

TEST(Draw, ATitleReplacesTheUsualOne) {
  for (const std::string picture :
       {"nim 3", "nim 34", "nim --to 9", "wythoff --to 99", "node-kayles path:2"}) {
    EXPECT_THAT(texts_in(drawn(picture + " --title '<My> \"title\"'")), HasSubstr("<My> \"title\""))
        << picture;
    EXPECT_THAT(drawn(picture + " --title '50% a_b'", "picture.tex"),
                AllOf(HasSubstr("50\\% a\\_b"), testing::Not(HasSubstr("normal play"))))
        << picture;
  }
}

TEST(Draw, AMapOfLossesCoversEachLossAndNoWin) {
  // With 60 heaps, a position is 10 pixels square. The origin is at the first box of the bottom row.
  const std::string picture = drawn("wythoff --to 59");
  const std::regex box(R"(M([0-9.]+) ([0-9.]+)h10.3v10.3)");
  std::vector<std::array<double, 2>> corners;
  for (std::sregex_iterator found(picture.begin(), picture.end(), box); found != std::sregex_iterator();
       ++found)
    corners.push_back({std::stod((*found)[1]), std::stod((*found)[2])});
  std::string losses;
  for (const auto [x, y] : corners)
    losses += std::to_string(std::lround((corners[0][1] - y) / 10)) + "," +
              std::to_string(std::lround((x - corners[0][0]) / 10)) + "\n";
  EXPECT_EQ(losses, answer("list wythoff --to 59"));
}

TEST(Draw, ALargeTableMakesASmallFile) {
  const std::string heat = drawn("wythoff --to 700 --of grundy");
  EXPECT_THAT(texts_in(heat), HasSubstr("the mean value of"));
  EXPECT_LT(heat.size(), 1'000'000);
}

TEST(Draw, AGraphThatWouldStallGraphvizIsDrawnInOneColumn) {
  for (const std::string position : {"nim 34", "subtract:1..20 38"})
    EXPECT_THAT(drawn(position, "dense.svg"),
                testing::AllOf(HasSubstr("</svg>"), testing::Not(HasSubstr("graphviz"))));
  EXPECT_THAT(drawn("nim 8", "sparse.svg"), HasSubstr("graphviz"));
}

}  // namespace

// Files of graphs that have an obvious meaning to their author, and another to a literal reader.
#include <gmock/gmock.h>

#include "support/command.hpp"
#include "support/files.hpp"

namespace {

TEST(Misreading, AHeadingIsNotTakenForAnArc) {
  const support::Folder folder;
  const auto solve = [&](const std::string& edges) {
    return "solve node-kayles " + folder.write("g.csv", edges) + " --print value";
  };
  for (const std::string edges : {"u,v\na,b\nb,c\n", "id1 id2\n1 2\n2 3\n", "in-node,out-node\n1,2\n"})
    EXPECT_TRUE(support::refuses(solve(edges), {"g.csv:1", "heading"})) << edges;
  EXPECT_TRUE(support::refuses(solve("4,3\n1,2\n2,3\n3,4\n"), {"g.csv:1", "may count"}));
  EXPECT_EQ(support::answer(solve("u \u2192 v\n1 \u2192 2\n")), "0\n");
  EXPECT_EQ(support::answer(solve("u -> v\n1 -> 2\n2 -> 3\n")), "3\n");
  EXPECT_EQ(support::answer(solve("u,v\nv,w\n")), "2\n");
  EXPECT_TRUE(support::refuses(solve("My graph\nsource,target\na,b\n"), {"g.csv:2", "lines above"}));
  EXPECT_TRUE(support::refuses(solve("My graph,\n,\na,b\n"), {"g.csv:1", "title"}));
  for (const std::string edges :
       {"sep=;\nfrom;to\na;b\nb;c\n", "source -> target\ntarget -> c\n", "source c\nsource target\n"})
    EXPECT_EQ(support::answer(solve(edges)), "2\n") << edges;
  EXPECT_EQ(support::answer(solve("c,\na,b\n")), "0\n");
}

TEST(Misreading, ATitleIsNotTakenForPartOfTheGraph) {
  const support::Folder folder;
  const auto solve = [&](const std::string& edges) {
    return "solve node-kayles " + folder.write("g.txt", edges) + " --print value";
  };
  for (const std::string edges :
       {"Triangle\na b\nb c\n", "My graph\na b\nb c\n", "My graph\nRome,Paris\n", "Graph 1\n1 2\n2 3\n",
        "Edge list\nAnn Bob\nBob Eve\n", "Road map\n\nRome -- Paris\nParis -- Bern\n"})
    EXPECT_TRUE(support::refuses(solve(edges), {"g.txt:1", "title"})) << edges;
  for (const std::string edges :
       {"Rome Paris\nBern Oslo\n", "Rome,Paris\na,b\n", "\"Rome\"\na b\n", "a b\nRome\n", "Rome\nOslo\n"})
    EXPECT_EQ(support::answer(solve(edges)), "0\n") << edges;
  EXPECT_EQ(support::answer(solve("Rome\nRome,Paris\n")), "1\n");
}

/// The edges as `solve` restates them.
std::string edges_in(const std::string& text) {
  const support::Folder folder;
  const std::string answer = support::answer("solve node-kayles " + folder.write("g.txt", text));
  const std::size_t start = answer.find("graph 1: ", answer.find("Position:")) + 9;
  return answer.substr(start, answer.find('\n', start) - start);
}

testing::AssertionResult refuses_graph(const std::string& text, const std::vector<std::string>& words) {
  const support::Folder folder;
  return support::refuses("solve node-kayles " + folder.write("g.txt", text), words) << text;
}

TEST(Misreading, OnlyItsHeadingsDelimiterCutsARow) {
  EXPECT_EQ(edges_in("From Node\tTo Node\nRoom 1\tRoom 2\nRoom 3\t\n"), "Room 1-Room 2, Room 3");
  EXPECT_EQ(edges_in("source;target\na;Washington, DC\n"), "a-Washington, DC");
  EXPECT_EQ(edges_in("\tsource\ttarget\n0\t7\t8\n\t\t\n1\t8\t9\n"), "7-8, 8-9");
  EXPECT_EQ(edges_in("source\t\ttarget\na\t\tb\nlonger\tb\n"), "a-b, longer-b");
  EXPECT_EQ(edges_in("\"src_id\",\"size\",\"dst_id\"\n\"a,b\",5\" (wide),c\n"), "a,b-c");
  EXPECT_EQ(edges_in("source\t\ttarget\t\tweight\na\t\tb\n"), "a-b");
  EXPECT_EQ(edges_in("\tsource\t\ttarget\n\ta\t\tb\n"), "a-b");
  EXPECT_EQ(edges_in("source,target\na,b;\nb,c; # last\n"), "a-b, b-c");
  EXPECT_TRUE(refuses_graph("source\ttarget\tweight\nbo\t\tcy\n", {"g.txt:2", "one vertex"}));
  EXPECT_TRUE(refuses_graph("source,target\nSan Jose\n", {"g.txt:2", "one vertex"}));
  EXPECT_EQ(edges_in("target,source\na,b\nc -> d\n"), "b-a, c-d");
  EXPECT_TRUE(refuses_graph("source target\na b c\n", {"g.txt:2", "3 cells"}));
  EXPECT_TRUE(refuses_graph("source,target\na,Washington, DC\n", {"g.txt:2", "3 cells"}));
  EXPECT_TRUE(refuses_graph("\tsource\ttarget\na\tb\n", {"g.txt:2", "2 cells"}));
}

TEST(Misreading, TheEndsOfAnArcComeFromColumnsThatBelongTogether) {
  for (const std::string table : {"from,to,source\na,b,wiki", "src,dst,target\na,b,0",
                                  "source_id,source,target\n7,a,b", "source,target_name,target\na,Bob,b",
                                  "from_name,from_id,to_id,to_name\nAnn,a,b,Bob", "source,destination\na,b"})
    EXPECT_EQ(edges_in(table), "a-b") << table;
}

TEST(Misreading, AnArcIsNotTakenForAHeadingOrForCounts) {
  EXPECT_EQ(edges_in("node1 node2\nnode2 node3\n"), "node1-node2, node2-node3");
  EXPECT_EQ(edges_in("node3 node4\nnode1 node2\n"), "node3-node4, node1-node2");
  EXPECT_TRUE(refuses_graph("Node1,Node2\nNode5,Node7\n", {"g.txt:1", "heading or an arc"}));
  EXPECT_TRUE(refuses_graph("node1 node2 5\nnode2 node3 7\n", {"g.txt:1", "3 words"}));
  EXPECT_TRUE(refuses_graph("1 2,\n2 3,\n", {"g.txt:1", "may be an arc"}));
  EXPECT_EQ(edges_in("edge,core\ncore,db\n"), "edge-core, core-db");
  EXPECT_EQ(edges_in("node1 node2\n3 4\n"), "3-4");
  EXPECT_EQ(edges_in("origin,destination\nJFK,LAX\n"), "JFK-LAX");
  EXPECT_EQ(edges_in("0 1\n1 0\n"), "0-1, 1-0");
  EXPECT_TRUE(refuses_graph("source target\nsource a\na target\n", {"g.txt:1", "heading or an arc"}));
  EXPECT_TRUE(refuses_graph("4 3\n1 2\n2 3\n3 4\n1\n", {"g.txt:1", "may count"}));
}

TEST(Misreading, ANameIsNeitherCutNorPadded) {
  EXPECT_EQ(edges_in("#1,2\n\"Room #1\",Exit # out\nExit\u00A0,C# // back\n"), "Room #1-Exit, Exit-C#");
  EXPECT_EQ(edges_in("from,colour,to\na,#ff0000,b\u00A0\n"), "a-b");
  EXPECT_TRUE(refuses_graph("source,target\nStart,Room #1\n", {"g.txt:2", "'Room #1'", "double quotes"}));
  EXPECT_EQ(edges_in("graph { a\u3000b -- c }"), "a\u3000b-c");
  EXPECT_EQ(edges_in("graph\u00A0G\u00A0{a--b\u00A0b--c}"), "a-b, b-c");
  EXPECT_EQ(edges_in("graph {\u00A0a\u00A0--\u2009b; b--c\u00A0[label=x-y] c -- -1 }"), "a-b, b-c, c--1");
  EXPECT_TRUE(refuses_graph("graph { label=\u201CMy map\u201D }", {"straight double quotes"}));
  EXPECT_TRUE(refuses_graph("graph {\na -- new-york }", {"g.txt:2", "'new-york'"}));
  EXPECT_TRUE(refuses_graph("graph { a -- \u201Cb c\u201D }", {"straight double quotes"}));
}

}  // namespace

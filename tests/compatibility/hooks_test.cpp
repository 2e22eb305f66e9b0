// Hooks are found by name, so one that was renamed would be ignored in silence. Each that no concept looks
// for must show here. Add to this file; never change what is in it.
#include <gmock/gmock.h>

#include <nimkit/cli/command_line.hpp>
#include <nimkit/game.hpp>
#include <nimkit/nimkit.hpp>
#include <set>

#include "support/command.hpp"
#include "support/files.hpp"

namespace released_hooks {
namespace {

using namespace nimkit;

struct Coins {
  Heap count = 0;

  [[nodiscard]] static std::size_t outside_bytes() { return 1 << 20; }
  friend bool operator==(const Coins&, const Coins&) = default;
  friend std::size_t hash_value(const Coins& coins) { return static_cast<std::size_t>(coins.count); }
};

struct Spoken {
  using Position = Coins;
  static constexpr bool reads_text = true;
  static constexpr std::string_view noun = "purse";
  static constexpr auto look = Look::pins;
  static constexpr auto family = Family::sets;

  explicit Spoken(const Parameters& parameters) : currency(parameters.text()) {}
  Spoken() = default;

  static void moves(Coins coins, auto&& leave) {
    if (coins.count > 0) leave(Coins{coins.count - 1});
  }
  static bool is_empty(Coins coins) { return coins.count == 0; }
  static Coins read(std::string_view word) { return {std::ssize(word)}; }
  static std::string write(Coins coins) { return std::string(static_cast<std::size_t>(coins.count), 'o'); }
  static Coins from_heap(Heap heap) { return {2 * heap}; }
  static std::string describe(Coins /*from*/, std::span<const Coins> /*parts*/) { return "pay"; }
  [[nodiscard]] std::string rule() const { return "Pay in " + currency; }
  static std::string sketch(Coins /*coins*/) { return "a purse"; }
  static std::vector<Heap> numbers(Coins coins) { return {coins.count, 7}; }
  static void read_cases(Scanner& /*input*/, const OnCase<Coins>& on_case) {
    on_case({.components = {Coins{1}}, .compound = {}});
  }
  static std::string write_ruling(const Ruling& ruling) { return ruling.turns_text(); }

  std::string currency;
};

struct Pinned : Spoken {
  static std::vector<Heap> numbers(Coins coins) { return {coins.count + 4}; }
};

/// What the command prints when it knows only these two games.
std::string printed_by(const Registry& games, std::vector<const char*> arguments) {
  arguments.insert(arguments.begin(), "nimkit");
  testing::internal::CaptureStdout();
  const int exit = run_command_line(games, static_cast<int>(arguments.size()), arguments.data());
  std::string output = testing::internal::GetCapturedStdout();
  EXPECT_EQ(exit, 0) << arguments.at(1);
  return output;
}

std::string printed(std::vector<const char*> arguments) {
  Registry games;
  games.add<Spoken>({"spoken", "", ""});
  games.add<Pinned>({"pinned", "", ""});
  return printed_by(games, std::move(arguments));
}

TEST(Hooks, ForTextAndTeaching) {
  using testing::HasSubstr;
  // reads_text, read, write, noun and describe
  EXPECT_THAT(printed({"solve", "spoken:gold", "a b", "--json"}), HasSubstr("purse 1: pay (ooo -> oo)"));
  // from_heap
  EXPECT_EQ(printed({"table", "spoken:gold", "--from", "2", "--to", "2", "--of", "remoteness", "--format",
                     "bfile"}),
            "2 4\n");
  EXPECT_THAT(printed({"explain", "spoken:gold", "o"}), HasSubstr("Pay in gold"));
  EXPECT_THAT(printed({"solve", "spoken:gold", "o"}), HasSubstr("a purse"));
  // look and numbers
  EXPECT_THAT(printed({"worksheet", "pinned", "o", "--count", "1"}), HasSubstr(" iiiii\n"));
  // read_cases and write_ruling
  EXPECT_EQ(printed({"judge", "spoken:gold", "/dev/null"}), "unknown\n");

  // With Family::sets, each number is above the one before.
  const support::Folder folder;
  const std::string rows = folder.path("rows.csv");
  printed({"survey", "spoken:?,?", "--up-to", "2", "--to", "3", "--output", rows.c_str()});
  EXPECT_THAT(support::split(support::read_file(rows), '\n'),
              testing::ElementsAre(testing::_, HasSubstr("spoken:1,2")));
}

TEST(Hooks, OfAPosition) {
  EXPECT_TRUE(solve(Spoken(), {Coins{1}}).best_move().value().changes.at(0).to.empty());
  EXPECT_THROW(std::ignore = solve(Spoken(), {Coins{50}}, {.budget = {.max_memory = 1 << 24}}).outcome(),
               LimitError);
}

struct Nim {
  using Position = Heap;
  static void moves(Heap heap, auto&& leave) {
    for (Heap left = heap - 1; left >= 0; --left) leave(left);
  }
};

struct ByValue : Nim {
  static constexpr bool plays_like_nim = true;
  static Heap grundy(Heap heap) { return heap; }
  static bool moves_to_grundy(Heap heap, Heap target, auto&& leave) {
    if (target < heap) leave(target);
    return true;
  }
};

struct ByOutcome : Nim {
  static bool is_loss(Heap heap) { return heap == 0; }
  static bool moves_to_loss(Heap heap, auto&& leave) {
    if (heap > 0) leave(0);
    return true;
  }
};

TEST(Hooks, ForClosedForms) {
  constexpr Heap huge = Heap{1} << 60;
  EXPECT_EQ(solve(ByValue(), {huge, 1}, {.compound = {.play = Play::misere}}).winning_move_count(), Count(1));
  EXPECT_EQ(solve(ByOutcome(), {huge}).winning_move_count(), Count(1));
}

struct Searched : Nim {
  int* expanded;
  void moves(Heap heap, auto&& leave) const {
    ++*expanded;
    Nim::moves(heap, leave);
  }
  static void split(Heap heap, auto&& add) { add(heap); }
  static bool is_known_win(Heap heap) { return heap > 0; }
};

/// Its positions are not plain bytes.
struct SearchedText {
  using Position = std::string;
  int* asked;
  static void moves(const std::string& text, auto&& leave) {
    if (!text.empty()) leave("");
  }
  static void split(const std::string& text, auto&& add) { add(text); }
  [[nodiscard]] bool is_known_win(const std::string& text) const {
    ++*asked;
    return !text.empty();
  }
};

TEST(Hooks, ForNimberSearch) {
  int asked = 0;
  EXPECT_EQ(solve(SearchedText{&asked}, {std::string("a")}).outcome(), Outcome::win);
  EXPECT_GT(asked, 0);

  int expanded = 0;
  EXPECT_EQ(solve(Searched{{}, &expanded}, {50}).outcome(), Outcome::win);
  EXPECT_EQ(expanded, 0);
}

template <bool IgnoresOrder>
struct Watched : Nim {
  struct Rule {
    static constexpr bool ignores_order = IgnoresOrder;
    std::set<std::vector<Heap>>* seen;

    [[nodiscard]] std::optional<Outcome> over(std::span<const Standing<Heap>> components) const {
      seen->insert({components[0].position, components[1].position});
      return std::nullopt;
    }
  } termination;
};

TEST(Hooks, OfATerminationRule) {
  std::set<std::vector<Heap>> merged;
  std::set<std::vector<Heap>> ordered;
  EXPECT_EQ(solve(Watched<true>{{}, {&merged}}, {5, 5}).outcome(),
            solve(Watched<false>{{}, {&ordered}}, {5, 5}).outcome());
  EXPECT_EQ(ordered.size(), 6U * 6);
  EXPECT_EQ(merged.size(), 6U * 7 / 2);
}

// Since 1.1.0.

struct SplitIntoBits : Nim {
  int* asked;
  [[nodiscard]] std::vector<Heap> nimkit_split(Heap heap) const {
    ++*asked;
    return {heap & 1, heap & ~1};
  }
};

struct Deciding : Nim {
  int* asked;
  static void regions(Heap heap, auto&& add) { add(heap); }
  std::optional<bool> nimkit_has_value(Heap heap, Heap value, std::int64_t& work) const {
    ++*asked;
    ++work;
    return heap == value;
  }
};

struct Batched : Nim {
  int* asked;
  static void regions(Heap heap, auto&& add) { add(heap); }
  bool nimkit_regions_of_options(Heap heap, auto&& take) const {
    ++*asked;
    // Each option is a batch of its own: a Nim heap of its lowest bit, beside a region of the other bits.
    for (Heap left = 0; left < heap; ++left) {
      const std::array heaps{left & 1};
      const std::array owners{0};
      if (!take(std::span(heaps), std::span(owners), [&](std::size_t /*k*/) { return left & ~1; })) break;
    }
    return true;
  }
};

template <class Rules>
void expect_hook_in_use() {
  int asked = 0;
  EXPECT_EQ(solve(Rules{{}, &asked}, {7}).outcome(), Outcome::win);
  EXPECT_EQ(solve(Rules{{}, &asked}, {5, 6, 3}).outcome(), Outcome::loss);
  EXPECT_GT(asked, 0);
}

TEST(Hooks, ForPartsOfAStart) { expect_hook_in_use<SplitIntoBits>(); }
TEST(Hooks, ForTheValueOfARegion) { expect_hook_in_use<Deciding>(); }
TEST(Hooks, ForBatchesOfRegions) { expect_hook_in_use<Batched>(); }

struct WithoutItsFormula : Nim {
  static Heap grundy(Heap /*heap*/) { return 0; }
  static bool nimkit_has_closed_form() { return false; }
};

struct Counted : Nim {
  static Heap grundy(Heap heap) { return heap; }
  static std::optional<Heap> nimkit_count_moves_to_grundy(Heap heap, Heap target) {
    return target < heap ? 1 : 0;
  }
};

struct Provable {
  using Position = Heap;
  static void moves(Heap heap, auto&& leave) {
    for (Heap take = 1; take <= std::min<Heap>(heap, 2); ++take) leave(heap - take);
  }
  static std::string nimkit_rule() { return "n -> n-1 | n-2"; }
};

TEST(Hooks, ForHugeHeaps) {
  constexpr Heap huge = Heap{1} << 60;
  EXPECT_EQ(solve(WithoutItsFormula(), {5}).value().number(), 5);
  EXPECT_EQ(solve(Counted(), {huge, 1}).winning_move_count(), Count(1));
  EXPECT_EQ(solve(Provable(), {huge}, {.budget = {.max_memory = 1 << 28}}).value().number(), huge % 3);
}

/// A move takes one bead from a string.
struct Beads {
  using Position = Heap;
  static inline int picks_asked = 0;

  static void moves(Heap beads, auto&& leave) {
    if (beads > 0) leave(beads - 1);
  }
  static Figure nimkit_figure(Heap beads) {
    Figure figure{.spots = {},
                  .links = {},
                  .pick = Figure::Pick::one_spot,
                  .has_arrows = false,
                  .ground = {},
                  .is_shared = false};
    for (std::size_t i = 0; std::cmp_less(i, beads); ++i) {
      figure.spots.push_back(Figure::Spot{.name = "bead" + std::to_string(i),
                                          .mark = Figure::Mark::vertex,
                                          .place = std::array{static_cast<double>(i), 0.0}});
      if (i > 0) figure.links.push_back(Figure::Link{.from = i - 1, .to = i, .is_gone = false});
    }
    return figure;
  }
  static std::vector<std::size_t> nimkit_picks(Heap from, std::span<const Heap> /*parts*/) {
    ++picks_asked;
    return {static_cast<std::size_t>(from - 1)};
  }
  static std::optional<std::vector<Heap>> nimkit_read_move(Heap from, std::string_view words) {
    if (words != "pluck") return std::nullopt;
    return std::vector{from - 1};
  }
  static void nimkit_explain(Heap beads, Working<Heap>& working) {
    working.theorem("Parity decides.");
    working.step("One bead is worth " + working.value(1, 1) + ".");
    working.table({{"beads", "who wins"}, {"a pair", working.outcome(2, Outcome::loss)}});
    working.advice("Pluck a bead.");
    if (beads % 2 == 1) return working.conclude(1, "the count is odd");
    working.conclude(Outcome::loss, "the count is even");
  }
};

/// A move goes to the next legal heap below.
struct NeverTwo {
  using Position = Heap;
  static void moves(Heap heap, auto&& leave) {
    if (heap > 0) leave(heap == 3 ? 1 : heap - 1);
  }
  static bool nimkit_legal(Heap heap) { return heap != 2; }
};

/// What the command prints when it knows these rules as `mine`.
template <class Rules>
std::string printed_with(std::vector<const char*> arguments) {
  Registry games;
  games.add<Rules>({"mine", "A rule.", "mine 1"});
  return printed_by(games, std::move(arguments));
}

TEST(Hooks, ForFigures) {
  const support::Folder folder;
  const std::string picture = folder.path("beads.svg");
  Beads::picks_asked = 0;
  printed_with<Beads>({"draw", "mine", "3", "--hints", "--output", picture.c_str()});
  EXPECT_THAT(support::read_file(picture), testing::HasSubstr("bead2"));
  EXPECT_GT(Beads::picks_asked, 0);
}

TEST(Hooks, ForAGamesOwnWordsAndTheory) {
  using testing::HasSubstr;
  EXPECT_THAT(printed_with<Beads>({"explain", "mine", "3", "--move", "1:pluck", "--json"}),
              HasSubstr(R"("result":["mine","2"])"));
  EXPECT_THAT(
      printed_with<Beads>({"explain", "mine", "3", "--json"}),
      testing::AllOf(HasSubstr("Parity decides."), HasSubstr("One bead is worth 1."),
                     HasSubstr(R"(["a pair","P"])"), HasSubstr("Pluck a bead."), HasSubstr("count is odd")));
  EXPECT_THAT(printed_with<Beads>({"explain", "mine", "2", "--json"}), HasSubstr("count is even"));
}

TEST(Hooks, ForIllegalPositions) {
  const auto leaves_out_two = testing::HasSubstr(R"("values":[0,1,null,0])");
  EXPECT_THAT(printed_with<NeverTwo>({"table", "mine", "--to", "3", "--json"}), leaves_out_two);

  const support::Folder folder;
  const std::string rules = folder.write("legal.lua", R"(
    function moves(n) if n > 0 then move(n == 3 and 1 or n - 1) end end
    function nimkit_legal(n) return n ~= 2 end)");
  EXPECT_THAT(support::answer("table " + rules + " --to 3 --json"), leaves_out_two);
}

TEST(Hooks, ForPartsOfAStartInLua) {
  // The parts are not those of this game, so the value shows that they were used.
  const support::Folder folder;
  const std::string rules = folder.write("split.lua", R"(
    function moves(n) for left = 0, n - 1 do move(left) end end
    function nimkit_split(n) return {n, 8} end)");
  EXPECT_EQ(support::answer("solve " + rules + " 5 --print value"), "13\n");
}

}  // namespace
}  // namespace released_hooks

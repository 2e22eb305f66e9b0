// Uses the public names as a released program may. Add to this file; never change what is in it.
#include <gmock/gmock.h>

#include <nimkit/catalogue.hpp>
#include <nimkit/cli/command_line.hpp>
#include <nimkit/engines/game_graph.hpp>
#include <nimkit/game.hpp>
#include <nimkit/nimkit.hpp>
#include <nimkit/testing.hpp>
#include <thread>

#include "support/files.hpp"

namespace released {
namespace {

using namespace nimkit;

struct UpToTwo {
  using Position = Heap;
  static constexpr bool descending = true;
  static constexpr auto move_in = MoveIn::one;
  static constexpr StockTermination termination{Ends::last, Play::normal};
  static constexpr auto look = Look::tokens;
  static constexpr auto family = Family::numbers;
  static constexpr std::string_view noun = "pile";

  static void moves(Heap heap, auto&& leave) {
    for (Heap take = 1; take <= std::min<Heap>(heap, 2); ++take) leave(heap - take);
  }
  static HeapStructure structure() { return Subtraction{.largest_amount = 2}; }
  static std::string describe(Heap from, std::span<const Heap> parts) { return describe_taking(from, parts); }
};

static_assert(NIMKIT_VERSION_MAJOR >= 1 && NIMKIT_VERSION_MINOR + NIMKIT_VERSION_PATCH >= 0);
static_assert(Position<HeapPair> && Position<HeapList> && MoveGenerator<UpToTwo> && Ranked<UpToTwo> &&
              HasStructure<UpToTwo>);
static_assert(!(Bindable<UpToTwo> || BoundRules<UpToTwo, Heap> || HasCanonicalForm<UpToTwo> ||
                HasSplit<UpToTwo> || HasRegions<UpToTwo> || HasDifficulty<UpToTwo> || HasKnownWins<UpToTwo> ||
                HasGrundyFormula<UpToTwo> || HasOutcomeFormula<UpToTwo> || HasContest<UpToTwo>));
static_assert(TerminationRule<StockTermination, Heap>);
static_assert(Valuation<Grundy> && Valuation<ForeclosedGrundy> && Valuation<Remoteness> &&
              Valuation<Suspense> && Valuation<FirstEndOutcome> && Valuation<LastEndOutcome>);
static_assert(OptionFold<Grundy> && !OptionFold<UpToTwo>);
static_assert(std::same_as<Heap, std::int64_t> && std::same_as<Rank, std::int64_t> &&
              std::same_as<Code, std::int64_t>);
static_assert(std::derived_from<InputError, std::invalid_argument> &&
              std::derived_from<RulesError, std::logic_error> &&
              std::derived_from<CycleError, std::runtime_error> &&
              std::derived_from<Cancelled, std::runtime_error> &&
              std::derived_from<OptionTooLarge, LimitError>);
static_assert(std::same_as<decltype(run_command_line), int(const Registry&, int, const char* const*)>);
static_assert(std::same_as<OnCase<Heap>, std::function<void(const Case<Heap>&)>>);
static_assert(std::same_as<decltype(TakeAndBreak{.digits = {0, 7}, .unequal_parts = false}.digits),
                           std::vector<unsigned>>);

/// Nim, with every hook that a concept looks for.
struct Hooked {
  using Position = Heap;
  static constexpr bool plays_like_nim = true;

  static void moves(Heap heap, auto&& leave) {
    if (heap > 1000) leave.too_large();
    for (Heap left = 0; left < heap; ++left) leave.parts(std::array{left});
  }
  static Rank rank(Heap heap) { return heap; }
  static Heap unrank(Rank rank) { return rank; }
  static Heap canonical(Heap heap) { return heap; }
  static void split(Heap heap, auto&& add) { add(heap); }
  static void regions(Heap heap, auto&& add) { add.nim_heap(heap); }
  static int difficulty(Heap /*heap*/) { return 1; }
  static Heap grundy(Heap heap) { return heap; }
  static bool is_loss(Heap heap) { return heap == 0; }
  static Heap start() { return 0; }
  static Heap written(Heap heap) { return heap; }
  static Hooked bind(Heap /*heap*/) { return {}; }
};

static_assert(Ranked<Hooked> && Bindable<Hooked> && HasCanonicalForm<Hooked> && HasSplit<Hooked> &&
              HasRegions<Hooked> && HasDifficulty<Hooked> && HasGrundyFormula<Hooked> &&
              HasOutcomeFormula<Hooked>);

template <class Input, class Verdicts, class Given>
concept ReleasedReaders = requires(Input& input, const Verdicts& ruling, const Given& given) {
  input.peek() == Input::Token::word, input.text(), input.rest_of_line(), input.at_label(), input.skip(),
      input.skip_brackets(), input.skip_line();
  input.integer(""), input.at_least(0, ""), input.line(), input.set_case(1), input.fail(""),
      input.fail_at(1, "");
  ruling.outcome(), ruling.turns_text(), ruling.winning_move_count_text();
  given.empty(), given.text(), given.items(), given.numbers(), given.file_lines(), given.restated(),
      given.with_text(""), given.require_room(1, 1);
};
static_assert(ReleasedReaders<Scanner, Ruling, Parameters>);

/// Takes long enough for progress to be reported.
struct Slow {
  using Position = Heap;
  static constexpr bool descending = true;
  static void moves(Heap heap, auto&& leave) {
    if (heap == 0) return std::this_thread::sleep_for(Seconds(0.11));
    leave(0);
  }
};

TEST(Api, Solving) {
  const std::atomic<bool> cancel = false;
  const Options options{
      .compound = {.move_in = MoveIn::one, .ends = Ends::last, .play = Play::normal},
      .engine = Engine::automatic,
      .budget = {.timeout = Seconds(600),
                 .max_memory = 1 << 26,
                 .max_positions = 1000,
                 .cancel = &cancel,
                 .on_progress =
                     [](const Progress& now) {
                       EXPECT_GE(now.elapsed.count() + static_cast<double>(now.positions + now.bytes), 0);
                     },
                 .threads = 1}};
  const Solution<Heap> solution = Solver(UpToTwo{}, options).solve({4, 3});
  EXPECT_EQ(solution.outcome(), Outcome::win);
  EXPECT_EQ(solution.valuation(), ValuationKind::grundy);
  EXPECT_EQ(solution.value(Effort::modest).number(), 1);
  EXPECT_EQ(solution.component_value(1).text(), "0");
  EXPECT_EQ(solution.winning_move_count(Effort::full), Count(2));
  EXPECT_FALSE(solution.turns() || solution.may_be_endless());
  const Move<Heap> move{.changes = {Change<Heap>{.component = 0, .from = 4, .to = Parts<Heap>{3}}}};
  EXPECT_EQ(solution.best_move(), move);
  EXPECT_EQ(solution.winning_moves(all_moves).front(), move);

  for (const Engine engine : {Engine::memo, Engine::plain, Engine::whole, Engine::nimber}) {
    const Solution<Component> sum = Sum({.engine = engine}).add(UpToTwo{}, {3}).add(UpToTwo{}, {1}).solve();
    const Component from = sum.winning_moves().front().changes.front().from;
    EXPECT_TRUE(!from.is_gone() && from.as<Heap>() == 3);
  }
  EXPECT_EQ(MemoSolver(UpToTwo{}, Grundy{}, Budget{}).code(5), 2);
  const GameGraph<Heap> graph = game_graph(UpToTwo{}, 2, Budget{});
  const GraphVertex<Heap>& start = graph[0];
  const GraphArc& arc = graph[*out_edges(0, graph).first];
  EXPECT_TRUE(start.position == 2 && start.complete && arc.option == 0);
}

// Api.Solving is too quick for a report, and the sum that it checks could not be negative.
TEST(Api, ProgressGivesTheTimePositionsAndMemorySoFar) {
  std::vector<Progress> reports;
  const Budget budget{.on_progress = [&](const Progress& now) { reports.push_back(now); }};
  constexpr Heap last = 1'000'000;
  const auto start = std::chrono::steady_clock::now();
  EXPECT_EQ(MemoSolver(Slow{}, Grundy{}, budget).code(last), 1);
  const Seconds taken = std::chrono::steady_clock::now() - start;
  ASSERT_FALSE(reports.empty());
  const Progress& now = reports.back();
  EXPECT_GE(now.elapsed.count(), 0.11);
  EXPECT_LE(now.elapsed.count(), taken.count());
  EXPECT_GT(now.positions, 0);
  EXPECT_LE(now.positions, last + 1);
  // The table takes 4 bytes a heap.
  EXPECT_GE(now.bytes, 4 * last);
  EXPECT_LT(now.bytes, 8 * last);
}

struct Misere : UpToTwo {
  static constexpr StockTermination termination{Ends::last, Play::misere};
};

// Copies would share their tables, also across threads.
static_assert(std::movable<Solver<UpToTwo>> && !std::copy_constructible<Solver<UpToTwo>>);
static_assert(std::movable<Sum> && !std::copy_constructible<Sum>);
static_assert(!std::is_move_assignable_v<MemoSolver<UpToTwo, Grundy>>);

TEST(Api, ASumDoesNotChooseBetweenItsGamesCompounds) {
  const Sum undecided = Sum().add(UpToTwo{}, {1}).add(Misere{}, {1});
  EXPECT_THROW(std::ignore = undecided.solve(), InputError);
  Sum chosen({.compound = {.play = Play::misere}});
  chosen.add(UpToTwo{}, {1}).add(Misere{}, {1});
  EXPECT_THROW(chosen.add(UpToTwo{}, {1, -1}), InputError);
  EXPECT_EQ(chosen.solve().outcome(), Outcome::win);
}

TEST(Api, ValuesAndCompounds) {
  const Compound misere{.move_in = MoveIn::one, .ends = Ends::last, .play = Play::misere};
  const MisereFacts facts = solve(UpToTwo{}, {2}, {choose(misere)}).misere_facts(Effort::full).value();
  EXPECT_EQ(facts.genus, Genus(2, {2, 0}));
  EXPECT_EQ(Value(*facts.genus).genus()->text(3), "2^2.0.2");
  EXPECT_EQ(facts.genus->normal_value(), facts.genus->misere_value(2));
  EXPECT_TRUE(facts.is_tame == true && facts.form == "*2");
  EXPECT_EQ(valuation_kind(all_compounds()[1]), ValuationKind::outcome);
  EXPECT_EQ(misere.termination().over(std::vector{Standing<Heap>{.position = 0, .ended = true}}),
            final_outcome(Play::misere));
  EXPECT_TRUE(Value().is_unknown() && Value::undefined().is_undefined() &&
              Value::infinite({1}).infinite_options() && Value(Outcome::draw).outcome());
  EXPECT_THAT(
      (std::array{name(MoveIn::some), name(MoveIn::all), name(Ends::first), name(Play::misere),
                  name(Outcome::unknown), name(ValuationKind::foreclosed), name(ValuationKind::remoteness),
                  name(ValuationKind::suspense), name(ValuationKind::genus)}),
      testing::ElementsAre("some", "all", "first", "misere", "unknown", "foreclosed", "remoteness",
                           "suspense", "genus"));
  EXPECT_THAT((std::array{name(Look::none), name(Look::pins), name(Look::cabinet), name(Look::grid),
                          name(Look::dominoes), name(Look::bar)}),
              testing::ElementsAre("none", "pins", "cabinet", "grid", "dominoes", "bar"));
  for (const Limit limit :
       {Limit::time, Limit::memory, Limit::number_size, Limit::positions, Limit::search, Limit::digits})
    EXPECT_EQ(LimitError(limit, "").limit(), limit);
}

TEST(Api, PeriodsLawsAndCounts) {
  const Period found = period(UpToTwo{}, 100, Options{});
  const Pattern pattern = found.pattern.value();
  EXPECT_TRUE(found.status == Period::Status::proved && found.checked_to <= 100);
  EXPECT_TRUE(pattern.period == 3 && pattern.preperiod == 0 && pattern.saltus == 0);

  const Range range{.from = 0, .to = 29, .heaps = 1};
  const Guess guessed = guess(UpToTwo{}, range, ValuationKind::grundy, Options{});
  const Law& law = guessed.laws.at(0);
  EXPECT_TRUE(!law.text.empty() && !law.family.empty() && law.lua.find("law") != std::string::npos);
  EXPECT_TRUE(guessed.of == ValuationKind::grundy && guessed.fitted_to < guessed.tested_to);

  const Claim claim = [](const Sample& at) {
    return at.value() == at.heaps()[0] || at.outcome() == Outcome::win;
  };
  const Verdict verdict = check(UpToTwo{}, claim, range, Options{});
  EXPECT_TRUE(!verdict.holds() && verdict.counterexample == std::vector<Heap>{3} && verdict.passed == 3);
  EXPECT_EQ(count(UpToTwo{}, range, Counting{.unordered = false, .modulus = 7}, Options{}),
            (Counts{.losing = 3, .winning = 6, .drawn = 0}));
}

TEST(Api, RegistryAndText) {
  Registry games;
  add_catalogue(games);
  games.add<UpToTwo>(Listing{.name = "two", .rule = "Take 1 or 2.", .example = "two 4"});
  games.add_alias({"pair", "The same.", "pair 4"}, "two");
  games.add_example("none", "function moves(n) end");
  EXPECT_TRUE(games.has("pair") && games.listing_of("two")->rule == "Take 1 or 2." &&
              games.examples().contains("none") && games.listings().size() > 2);

  const Verification verified =
      verify(games, "two", VerifyOptions{.positions = {"3"}, .to = 3, .budget = {}});
  EXPECT_TRUE(verified.checks.at(0).name == "moves" && verified.checks.at(0).cases == 3);
  EXPECT_EQ(verified.disagreement.value_or(Disagreement{.check = "none", .position = {}, .detail = ""}).check,
            "none");
  EXPECT_TRUE(conforms(games, "pair", {.to = 3}) && conforms<UpToTwo>("", {.to = 3}));

  EXPECT_EQ(Parameters("1, 3").numbers(), (std::vector<Heap>{1, 3}));
  EXPECT_EQ(read_integer("-3") + read_heap("1e1"), 7);
  EXPECT_EQ(write_heaps(read_heaps("{1, 2}")), "1,2");
  EXPECT_EQ(split_list("a,b").size(), read_choice("C", {"a", "b", "c"}));
  EXPECT_EQ(read_dimensions("4x5"), (std::array<Heap, 2>{4, 5}));
  EXPECT_EQ(quote(read_text(write_text("a b"))), "'a b'");
  EXPECT_TRUE(Wide{checked_add(largest_heap - 6, nim_sum(3, 5))} == largest_heap);
}

TEST(Api, EachQuestionHasTheWholeTimeout) {
  // The clock of a question starts when it is asked, so it cannot show the time before that.
  const auto start = std::chrono::steady_clock::now();
  constexpr Seconds pause(0.15);
  std::vector<bool> counts_from_question;
  const Budget budget{
      .timeout = Seconds(600), .on_progress = [&](const Progress& now) {
        counts_from_question.push_back(now.elapsed + pause <= std::chrono::steady_clock::now() - start);
      }};
  Solver solver(Slow{}, {.budget = budget});
  Sum sum({.budget = budget});
  MemoSolver memo(Slow{}, Grundy{}, budget);
  std::this_thread::sleep_for(pause);
  EXPECT_EQ(solver.solve({1}).outcome(), Outcome::win);
  EXPECT_EQ(sum.add(Slow{}, {1}).solve().outcome(), Outcome::win);
  EXPECT_EQ(memo.code(1), 1);
  EXPECT_THAT(counts_from_question, testing::AllOf(testing::SizeIs(testing::Ge(3)), testing::Each(true)));
}

// Since 1.1.0.

constexpr std::string_view one_or_two = "n -> n-1 | n-2";

/// Nim, with every hook that a concept of 1.1.0 looks for.
struct HookedFurther : Hooked {
  static bool nimkit_regions_of_options(Heap /*heap*/, auto&& /*take*/) { return false; }
  static std::optional<bool> nimkit_has_value(Heap heap, Heap value, std::int64_t& /*work*/) {
    return heap == value;
  }
  static bool nimkit_has_closed_form() { return true; }
  static std::optional<Heap> nimkit_count_moves_to_grundy(Heap heap, Heap target) {
    return target < heap ? 1 : 0;
  }
  static std::vector<Heap> nimkit_split(Heap heap) { return {heap}; }
  static bool nimkit_legal(Heap /*heap*/) { return true; }
  static std::string nimkit_rule() { return "n -> n-k for k>=1"; }
};

static_assert(BatchesRegions<HookedFurther> && DecidesValues<HookedFurther> &&
              MayLackClosedForm<HookedFurther> && CountsMovesToGrundy<HookedFurther> &&
              SplitsStart<HookedFurther> && HasIllegalPositions<HookedFurther> && HasRuleText<HookedFurther>);
static_assert(!(BatchesRegions<Hooked> || DecidesValues<Hooked> || MayLackClosedForm<Hooked> ||
                CountsMovesToGrundy<Hooked> || SplitsStart<Hooked> || HasIllegalPositions<Hooked> ||
                HasRuleText<Hooked>));
static_assert(std::same_as<decltype(Progress::stage), std::string_view>);
static_assert(Limit::work != Limit::options);
static_assert(Figure::most_spots >= 400 && Figure::most_links >= 2000);
static_assert(std::array{Figure::Mark::vertex, Figure::Mark::gone, Figure::Mark::token, Figure::Mark::heads,
                         Figure::Mark::tails}
                  .size() == 5);
static_assert(
    std::array{Figure::Pick::one_spot, Figure::Pick::one_link, Figure::Pick::several_spots}.size() == 3);

TEST(Api, OneLineRules) {
  const OneLineRule<Heap> rules("given m; n -> n-k for 1<=k<=m", {3});
  const Solution<Heap> solution = solve(rules, {1'000'000'000'000'000'003});
  EXPECT_EQ(solution.value().number(), 3);
  EXPECT_EQ(solution.engine(), "proof");
  EXPECT_EQ(solve(OneLineRule<HeapList>("a,b -> a-k,b | a,b-k for k>=1"), {HeapList{3, 5}}).value().number(),
            6);
  EXPECT_THROW(OneLineRule<Heap>("n -> "), InputError);
}

TEST(Api, Proofs) {
  const Proof proof = prove(one_or_two, ProofRequest{.of = ValuationKind::grundy}, Budget{});
  EXPECT_TRUE(proof.status == Proof::Status::proved && proof.of == ValuationKind::grundy &&
              proof.play == Play::normal);
  EXPECT_TRUE(proof.formula && proof.lua && proof.numeration == "base 2" && proof.states > 0 &&
              !proof.sentences.empty());
  EXPECT_EQ(check_certificate(proof.certificate, Budget{}).status, Proof::Status::proved);
  EXPECT_EQ(prove(one_or_two).of, ValuationKind::outcome);
  EXPECT_EQ(prove(one_or_two, {.losing = "n % 2 == 0"}).counterexample, "2");
  EXPECT_EQ(prove(one_or_two, {.value = "n % 4"}).counterexample, "3");
  EXPECT_THROW(check_certificate("no certificate"), InputError);
  EXPECT_THAT((std::array{name(Proof::Status::proved), name(Proof::Status::refuted),
                          name(Proof::Status::none), name(Proof::Status::rejected)}),
              testing::ElementsAre("proved", "refuted", "none", "rejected"));
}

TEST(Api, Quotients) {
  const MisereQuotient all = heap_quotient(UpToTwo{});
  EXPECT_TRUE(all.status == MisereQuotient::Status::proved && name(all.status) == "proved" &&
              !all.stopped_by);
  EXPECT_TRUE(all.elements.size() == 6 && all.losing.size() == 2 && all.generators.size() == 2);
  EXPECT_EQ(all.pattern.value().period, 3);

  const MisereQuotient first = heap_quotient(UpToTwo{}, 1, Budget{});
  EXPECT_TRUE(first.status == MisereQuotient::Status::partial && name(first.status) == "partial");
  EXPECT_THAT(first.values, testing::ElementsAre("1", "a"));
  EXPECT_THAT(first.relations, testing::ElementsAre(testing::Pair("a^2", "1")));
  EXPECT_EQ(position_quotient(UpToTwo{}, {2}, Budget{}).elements.size(), 6U);
}

TEST(Api, RangesAndLists) {
  using Listed = std::vector<std::vector<Heap>>;
  const Range range{.from = 0, .to = 4, .heaps = 2, .unordered = true, .where = "a < b"};
  EXPECT_EQ(list_positions(UpToTwo{}, range), (Listed{{0, 3}, {1, 4}}));
  EXPECT_EQ(list_positions(UpToTwo{}, {.to = 7}, 1, Options{}), (Listed{{1}, {4}, {7}}));
  EXPECT_EQ(count(UpToTwo{}, range, Counting{}, Options{}), (Counts{.losing = 2, .winning = 8, .drawn = 0}));
  const Guess guessed = guess(UpToTwo{}, Range{.to = 29}, ValuationKind::grundy, Options{});
  EXPECT_EQ(prove(one_or_two, {.value = guessed.laws.at(0).formula.value()}).status, Proof::Status::proved);
}

TEST(Api, NimArithmetic) {
  EXPECT_EQ(nim_product(2, 2), 3U);
  EXPECT_EQ(nim_power(4, 2), 6U);
  EXPECT_EQ(nim_inverse(2), 3U);
  EXPECT_EQ(nim_square_root(6), 4U);
}

/// A fold with only the members that MemoSolver needs.
struct LongestPlay {
  struct Tally {
    Code longest = 0;
    void add(Code option) { longest = std::max(longest, option); }
  };
  static Code ended() { return 0; }
  static Tally start() { return {}; }
  static Code finish(Tally options) { return options.longest + 1; }
};

TEST(Api, AFoldThatIsNoValuation) {
  static_assert(OptionFold<LongestPlay> && !Valuation<LongestPlay>);
  EXPECT_EQ(MemoSolver(UpToTwo{}, LongestPlay{}).code(7), 7);
}

struct Wary : UpToTwo {
  explicit Wary(const Parameters& parameters) { parameters.warn("doubtful " + parameters.text()); }
};

TEST(Api, WarningsAndFilesOfParameters) {
  Registry games;
  games.add<Wary>({"wary", "", "wary:x 1"});
  std::vector<std::string> warnings;
  const Budget budget{.on_warning = [&](const std::string& message) { warnings.push_back(message); }};
  std::ignore = verify(games, "wary:x", VerifyOptions{.positions = {"1"}, .budget = budget});
  EXPECT_THAT(warnings, testing::Contains(testing::HasSubstr("doubtful x")));

  const support::Folder folder;
  EXPECT_THAT(Parameters("other").file_lines(folder.write("lines", "a\nb")), testing::ElementsAre("a", "b"));
}

}  // namespace
}  // namespace released

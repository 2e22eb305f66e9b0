#include "nimkit/engines/misere/misere.hpp"

#include <algorithm>
#include <utility>

#include "nimkit/engines/evaluator.hpp"
#include "nimkit/engines/misere/sums.hpp"
#include "nimkit/engines/one_component_moves.hpp"

namespace nimkit::detail {
namespace {

bool plays_like_nim(const Place& place) {
  return place.arena == nullptr ||
         (place.arena->formula() != nullptr && place.arena->formula()->plays_like_nim());
}

/// A Nim heap's code would overflow, so a sum of tame components is kept as its two facts.
struct TameSum {
  Code normal = 0;
  std::int64_t firm_parts = 0;

  [[nodiscard]] TameSum with(TameSum other) const {
    return {normal ^ other.normal, firm_parts + other.firm_parts};
  }
  [[nodiscard]] TameSum without(TameSum other) const {
    return {normal ^ other.normal, firm_parts - other.firm_parts};
  }
  [[nodiscard]] Code misere() const { return firm_parts == 0 ? normal ^ 1 : normal; }
};

template <class Rules>
Code tameness_by(Arena& arena, Node node) {
  using Solver = MemoSolver<Rules, Tameness>;
  const auto make = [&] { return std::make_unique<Solver>(Rules(arena), Tameness(), arena.shared_meter()); };
  return arena.tables<Solver>(0, make).code(arena.canonical(node));
}

/// Nothing if the component can reach a wild position.
std::optional<TameSum> tame_value(Place place) {
  if (place.arena == nullptr) return TameSum();
  if (plays_like_nim(place)) {
    const Code heap = place.arena->formula()->code(place.node);
    return TameSum{heap, heap > 1 ? 1 : 0};
  }
  const Code code = place.arena->is_ranked() ? tameness_by<RankedArenaRules>(*place.arena, place.node)
                                             : tameness_by<ArenaRules>(*place.arena, place.node);
  if (code == Tameness::wild) return std::nullopt;
  return TameSum{Tameness::normal_value(code), 1 - code % 2};
}

std::vector<Place> places_of(Arena* arena, std::span<const Node> parts) {
  std::vector<Place> places;
  for (const Node part : parts) places.push_back({arena, part});
  return places;
}

std::optional<TameSum> tame_sum(std::span<const Place> components) {
  TameSum sum;
  for (const Place& place : components) {
    const std::optional<TameSum> next = tame_value(place);
    if (!next) return std::nullopt;
    sum = sum.with(*next);
  }
  return sum;
}

class MisereAnalysis final : public Analysis {
 public:
  explicit MisereAnalysis(Problem problem) : problem_(std::move(problem)) {}

  Outcome outcome() override {
    if (is_lone_line()) return whole().outcome();
    return (tame() ? tame().value().misere() == 0 : sums().loses(bag())) ? Outcome::loss : Outcome::win;
  }

  std::optional<std::int64_t> turns() override {
    if (std::all_of(problem_.components.begin(), problem_.components.end(), has_ended)) return 0;
    return is_small() ? whole().turns() : std::nullopt;
  }

  std::optional<Count> winning_move_count(Effort effort) override {
    if (is_lone_line()) return whole().winning_move_count(effort);
    return outcome() == Outcome::loss ? 0 : count_one_component_moves(problem_, winning_options());
  }

  std::vector<Move<Node>> winning_moves(std::size_t limit) override {
    if (is_lone_line()) return whole().winning_moves(limit);
    return list_one_component_moves(problem_, winning_options(), outcome() == Outcome::loss ? 0 : limit);
  }

  std::optional<Move<Node>> best_move() override {
    return is_small() ? whole().best_move() : first_of(winning_moves(1));
  }

  std::optional<MisereFacts> misere_facts(Effort effort) override {
    MisereFacts facts;
    if (effort == Effort::full) {
      facts.genus = genus();
    } else if (!try_briefly(10 * brief, [&] { facts.genus = genus(); })) {
      return facts;
    }
    const Code normal = facts.genus.value().normal_value();
    const Code misere = facts.genus.value().misere_value();
    if (tame() || (normal != misere && (normal | misere) > 1)) facts.is_tame = tame().has_value();
    return with_form(facts);
  }

  Genus genus() {
    if (!tame()) return sums().genus(bag());
    const Code value = tame().value().normal;
    return tame().value().firm_parts == 0 ? Tameness::genus(2 * value + 1) : Genus(value, {value, value ^ 2});
  }

 private:
  static constexpr std::int64_t brief = 400'000;

  bool try_briefly(std::int64_t allowance, const std::function<void()>& work) const {
    try {
      return problem_.meter->attempt(allowance, work);
    } catch (const LimitError& error) {
      if (error.limit() == Limit::time) throw;
      return false;
    }
  }

  MisereFacts with_form(MisereFacts facts) {
    if (all_play_like_nim(problem_.components)) return facts;
    try_briefly(brief, [&] {
      Pieces& pieces = sums().pieces();
      if (pieces.tameness(bag()) != Tameness::wild) facts.is_tame = true;
      const std::optional<Forms::Id> form = pieces.form(bag());
      if (!form) return;
      facts.is_tame = pieces.forms().tameness(*form) != Tameness::wild;
      facts.form = pieces.forms().text(*form);
    });
    return facts;
  }

  /// One live component that never splits is no sum, and whole-position search has a quick way with it.
  bool is_lone_line() {
    if (is_lone_line_) return *is_lone_line_;
    const std::vector<Place>& all = problem_.components;
    const auto live = std::find_if_not(all.begin(), all.end(), has_ended);
    if (live == all.end() || plays_like_nim(*live) || !std::all_of(live + 1, all.end(), has_ended))
      return is_lone_line_.emplace(false);
    Evaluator& remoteness = Evaluator::of(*live->arena, {MoveIn::all, Ends::first, Play::misere});
    if (!remoteness.met_split()) remoteness.code(live->node);
    return is_lone_line_.emplace(!remoteness.met_split());
  }

  /// Equal forms may differ in length, so only whole-position search knows the turns and the fastest win.
  bool is_small() {
    if (!is_small_) {
      is_small_ = is_lone_line() || (!all_play_like_nim(problem_.components) &&
                                     try_briefly(brief, [this] { whole().outcome(); }));
    }
    return *is_small_;
  }

  Analysis& whole() {
    if (!whole_) whole_ = analyse_whole_position(problem_);
    return *whole_;
  }

  const std::optional<TameSum>& tame() {
    if (!knows_tame_) tame_ = tame_sum(problem_.components);
    knows_tame_ = true;
    return tame_;
  }

  MisereSums& sums() {
    const auto make = [this] { return std::make_unique<MisereSums>(problem_.meter); };
    if (sums_ != nullptr) return *sums_;
    Arena* const arena = common_arena(problem_.components);
    if (arena == nullptr) own_sums_ = make();
    sums_ = arena == nullptr ? own_sums_.get() : &arena->tables<MisereSums>(0, make);
    return *sums_;
  }

  Bag bag() { return sums().pieces().bag_of(problem_.components); }

  static FoundOptions options_where(Place place, const std::function<bool(std::span<const Place>)>& loses) {
    OptionList options = distinct_options(*place.arena, place.node, [&](std::span<const Node> parts) {
      return loses(places_of(place.arena, parts));
    });
    const std::size_t count = options.size();
    return {std::move(options), count};
  }

  WinningOptionsOf winning_options() {
    return [this](std::size_t i, std::size_t wanted, bool thorough) {
      const Place place = problem_.components[i];
      if (!tame()) {
        std::vector<Place> rest = problem_.components;
        rest[i] = {};
        Pieces& pieces = sums().pieces();
        return options_where(place, [&, others = pieces.bag_of(rest)](std::span<const Place> parts) {
          return sums().loses(pieces.merged(others, pieces.bag_of(parts)));
        });
      }
      const TameSum others = tame().value().without(tame_value(place).value());
      if (plays_like_nim(place))
        return options_by_formula(*place.arena, place.node, others.misere(), wanted, thorough);
      return options_where(place, [&](std::span<const Place> parts) {
        return others.with(tame_sum(parts).value()).misere() == 0;
      });
    };
  }

  Problem problem_;
  std::optional<bool> is_lone_line_;
  std::optional<bool> is_small_;
  bool knows_tame_ = false;
  std::optional<TameSum> tame_;
  std::unique_ptr<Analysis> whole_;
  std::unique_ptr<MisereSums> own_sums_;
  MisereSums* sums_ = nullptr;
};

}  // namespace

bool is_misere_sum(const Convention& convention) {
  return !convention.custom_rule && !AnyValuation::exists_for(convention.compound);
}

bool all_play_like_nim(std::span<const Place> components) {
  return std::all_of(components.begin(), components.end(), plays_like_nim);
}

Genus genus_of(Problem problem) { return MisereAnalysis(std::move(problem)).genus(); }

std::unique_ptr<Analysis> analyse_misere_sum(Problem problem) {
  return std::make_unique<MisereAnalysis>(std::move(problem));
}

}  // namespace nimkit::detail

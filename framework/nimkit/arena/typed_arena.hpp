// The adapter from a game's rules to an arena: the only engine code that a game's own file instantiates.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <utility>
#include <variant>

#include "nimkit/arena/arena.hpp"
#include "nimkit/arena/numbering.hpp"
#include "nimkit/arena/typed_formula.hpp"
#include "nimkit/arena/typed_nimbers.hpp"
#include "nimkit/rules/concepts.hpp"

namespace nimkit::detail {

template <MoveGenerator Rules, class Written = typename Rules::Position>
class TypedArena final : public ArenaOf<Written> {
  using State = typename Rules::Position;
  static constexpr bool is_searchable = HasRegions<Rules> || HasSplit<Rules>;

 public:
  TypedArena(std::shared_ptr<const Rules> rules, std::shared_ptr<Meter> meter, Engine engine)
      : ArenaOf<Written>(std::move(meter), engine), rules_(std::move(rules)), numbering_(this->meter()) {
    if constexpr (HasStructure<Rules>) {
      static_assert(std::same_as<State, Heap> && detected<DescendingHook, Rules>,
                    "nimkit: `structure` needs `Position = Heap` and `descending = true`");
      if (engine == Engine::automatic) structure_ = rules_->structure();
    }
    if constexpr (HasGrundyFormula<Rules> || HasOutcomeFormula<Rules>) {
      bool applies = engine == Engine::automatic;
      if constexpr (MayLackClosedForm<Rules>) applies = applies && rules_->nimkit_has_closed_form();
      if (applies) formula_ = std::make_unique<TypedFormula<Rules>>(*rules_, numbering_, this->meter());
    }
  }

  Node node(const State& state) { return numbering_.node(state); }

  [[nodiscard]] Written position(Node node) const override {
    if constexpr (BoundRules<Rules, Written>) {
      return rules_->written(numbering_.position(node));
    } else {
      return numbering_.position(node);
    }
  }

  [[gnu::flatten]] void options(Node from, Form form, OptionList& list) override {
    list.clear();
    const State state = numbering_.position(from);
    // A rank already promises that the game is finite.
    const std::uint64_t bound = Ranked<Rules> || this->allows_growth() ? no_bound : magnitude(state);
    const auto to_node = [&](const State& part) {
      const auto [result, size] = form == Form::written ? numbering_.measured_node(part) : reduced(part);
      if (!Ranked<Rules> && size > bound) throw MayBeEndless();
      return result;
    };
    for_each_option(
        *rules_, state, [&](const State& part) { list.add(to_node(part)); },
        [&](const auto& parts) { list.add(parts, to_node); });
    this->meter().spend(static_cast<std::int64_t>(list.size()));
  }

  std::int64_t count_options(Node node, std::int64_t most) override {
    std::int64_t options = 0;
    const Ending ending = visit_options<State>(moves_from(*rules_, numbering_.position(node)),
                                               [&](const auto& /*parts*/) { return ++options < most; });
    if (ending == Ending::complete) this->meter().spend(options + 1);
    return ending == Ending::too_large ? options + 1 : options;
  }

  /// Stopping the rules takes a slow exception, so they get some time to finish by themselves. A large
  /// position takes that long over fewer options.
  bool has_move(Node node) override {
    const std::size_t patience = 1000 / (1 + outside_bytes(numbering_.position(node)));
    return count_options(node, static_cast<std::int64_t>(patience) + 1) > 0;
  }

  bool first_options(Node from, std::size_t most, OptionList& list) override {
    list.clear();
    const auto add = [&](const auto& parts) {
      if (list.size() == most) return false;
      list.add(parts, [this](const State& part) { return node(part); });
      return true;
    };
    return visit_options<State>(moves_from(*rules_, numbering_.position(from)), add) == Ending::complete;
  }

  Node canonical(Node node) override {
    if constexpr (HasCanonicalForm<Rules>) return reduced(State(numbering_.position(node))).first;
    return node;
  }

  [[nodiscard]] bool looks_empty(Node node) const override {
    const bool is_empty = detail::looks_empty(*rules_, numbering_.position(node));
    has_met_empty_ = has_met_empty_ || is_empty;
    return is_empty;
  }

  /// Whether play has reached an empty position, which shows that the rules accept one.
  [[nodiscard]] bool has_met_empty() const { return has_met_empty_; }

  [[nodiscard]] bool is_ranked() const override { return Ranked<Rules> && uses_hooks(this->engine()); }

  [[nodiscard]] Rank rank([[maybe_unused]] Node node) const override {
    if constexpr (Ranked<Rules>) return rank_of(*rules_, numbering_.position(node));
    return 0;
  }

  Node unrank([[maybe_unused]] Rank rank) override {
    if constexpr (Ranked<Rules>) return node(position_at(*rules_, rank));
    return 0;
  }

  void extend([[maybe_unused]] AnyFlatTable table, [[maybe_unused]] Rank last) override {
    if constexpr (Ranked<Rules>) {
      const auto on_position = [&meter = this->meter()](std::int64_t options) {
        meter.count_position(options);
      };
      std::visit([&](auto* typed) { typed->extend(*rules_, last, on_position); }, table);
    }
  }

  void split(Node from, Parts<Node>& parts) override {
    if constexpr (HasSplit<Rules>) {
      if (can_split())
        return rules_->split(State(numbering_.position(from)),
                             [&](const State& part) { parts.push_back(node(part)); });
    }
    parts.push_back(canonical(from));
  }

  [[nodiscard]] bool can_split() const override { return HasSplit<Rules> && uses_hooks(this->engine()); }

  std::optional<std::vector<Node>> split_start([[maybe_unused]] Node from) override {
    if constexpr (SplitsStart<Rules>) {
      if (!uses_hooks(this->engine())) return std::nullopt;
      const std::optional<std::vector<State>> parts = rules_->nimkit_split(State(numbering_.position(from)));
      if (!parts) return std::nullopt;
      std::vector<Node> nodes;
      for (const State& part : *parts) nodes.push_back(node(part));
      return nodes;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool has_regions() const override { return is_searchable; }

  std::unique_ptr<Nimbers> make_nimbers() override {
    if constexpr (is_searchable && PlainBytes<State>) {
      const auto state_of = [this](Node node) { return numbering_.position(node); };
      return std::make_unique<TypedNimbers<Rules>>(rules_, state_of, this->meter(),
                                                   this->meter().budget().threads);
    }
    return nimbers_of_nodes(*this, is_searchable || Ranked<Rules>);
  }

  Heap regions(Node from, OptionList& list) override {
    if constexpr (HasRegions<Rules>) {
      list.clear();
      Heap nim_heaps = 0;
      rules_->regions(State(numbering_.position(from)),
                      RegionCallbacks{[&](const State& region) { list.add(node(region)); },
                                      [&](Heap size) { nim_heaps ^= size; }});
      return nim_heaps;
    }
    return Arena::regions(from, list);
  }

  [[nodiscard]] std::int64_t difficulty(Node node) const override {
    if constexpr (HasDifficulty<Rules>)
      return static_cast<std::int64_t>(rules_->difficulty(numbering_.position(node)));
    return Ranked<Rules> ? rank(node) : static_cast<std::int64_t>(magnitude(numbering_.position(node)));
  }

  [[nodiscard]] bool is_known_win([[maybe_unused]] Node node) const override {
    if constexpr (HasKnownWins<Rules>) return rules_->is_known_win(numbering_.position(node));
    return false;
  }

  [[nodiscard]] bool is_bound() const override { return BoundRules<Rules, Written>; }
  void recharge_positions() override { numbering_.recharge(); }

  Formula* formula() override { return formula_.get(); }
  [[nodiscard]] const HeapStructure* structure() const override {
    return structure_ ? &*structure_ : nullptr;
  }

  [[nodiscard]] std::string rule_text() const override {
    if constexpr (HasRuleText<Rules>) return rules_->nimkit_rule();
    return {};
  }

  [[nodiscard]] std::vector<Heap> heaps([[maybe_unused]] Node node) const override {
    if constexpr (std::same_as<State, Heap>) {
      return {numbering_.position(node)};
    } else if constexpr (HasRuleText<Rules>) {
      const State& state = numbering_.position(node);
      return std::vector<Heap>(state.begin(), state.end());
    }
    return {};
  }

  Node node_of([[maybe_unused]] std::span<const Heap> given) override {
    if constexpr (std::same_as<State, Heap>) {
      return node(given[0]);
    } else if constexpr (HeapTuple<State>) {
      return node(tuple_of<State>(given));
    }
    return 0;
  }

  void options_in_box([[maybe_unused]] std::span<const Heap> given, [[maybe_unused]] const BoxShape& box,
                      OptionList& list) override {
    list.clear();
    if constexpr (HeapTuple<State>) {
      const auto index_of = [&box](const State& part) { return box.index_of(part); };
      for_each_option(
          *rules_, tuple_of<State>(given), [&](const State& part) { list.add(index_of(part)); },
          [&](const auto& parts) { list.add(parts, index_of); });
    }
  }

  BoxShape::Index canonical_in_box(std::span<const Heap> given, const BoxShape& box) override {
    if constexpr (HeapTuple<State> && HasCanonicalForm<Rules>)
      return box.index_of(State(rules_->canonical(tuple_of<State>(given))));
    return box.index_of(given);
  }

 private:
  static constexpr std::uint64_t no_bound = std::numeric_limits<std::uint64_t>::max();

  /// The node and the magnitude of the canonical form.
  std::pair<Node, std::uint64_t> reduced(const State& state) {
    if constexpr (HasCanonicalForm<Rules>) {
      if (!uses_hooks(this->engine())) return numbering_.measured_node(state);
      // An ended part ends play where an empty one is dropped, so a reduction must not turn one into the
      // other.
      const State form = rules_->canonical(state);
      if (detail::looks_empty(*rules_, form) == detail::looks_empty(*rules_, state))
        return numbering_.measured_node(form);
    }
    return numbering_.measured_node(state);
  }

  std::shared_ptr<const Rules> rules_;
  Numbering<State> numbering_;

  std::unique_ptr<Formula> formula_;

  std::optional<HeapStructure> structure_;
  mutable bool has_met_empty_ = false;
};

}  // namespace nimkit::detail

// A game with its types erased. The engines compile once against this, so a game's own file stays thin.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <typeindex>
#include <utility>
#include <variant>
#include <vector>

#include "nimkit/arena/box_shape.hpp"
#include "nimkit/arena/formula.hpp"
#include "nimkit/arena/nimbers.hpp"
#include "nimkit/arena/option_list.hpp"
#include "nimkit/arena/options.hpp"
#include "nimkit/budget/metered.hpp"
#include "nimkit/memo/flat_table.hpp"
#include "nimkit/rules/positions.hpp"
#include "nimkit/rules/structure.hpp"
#include "nimkit/theory/valuation.hpp"

namespace nimkit::detail {

template <class Variant>
struct FlatTablesOf;
template <class... Valuations>
struct FlatTablesOf<std::variant<Valuations...>> {
  using Pointer = std::variant<FlatTable<Valuations, Metered<Cell>>*...>;
};
using AnyFlatTable = FlatTablesOf<AnyValuation::Variant>::Pointer;

/// Searches want one representative of positions with the same game tree; users want moves as written.
enum class Form { written, canonical };

/// A move made a position larger, so a depth-first search might never come back.
class MayBeEndless : public std::runtime_error {
 public:
  MayBeEndless() : std::runtime_error("positions grow, so the game may be endless") {}
};

/// The positions of one game, each under a number that is called its node, and the tables that engines have
/// built on them. Rules that are bound to one starting component get an arena of their own.
class Arena : public Interface {
 public:
  Arena(std::shared_ptr<Meter> meter, Engine engine)
      : engine_(engine), meter_(std::move(meter)), overhead_(*meter_) {
    constexpr std::size_t bytes_of_bookkeeping = 2048;  // It counts when each of many components is bound.
    overhead_.add(bytes_of_bookkeeping);
  }

  /// Replaces the contents of `list` by the options exactly as the rules give them. Throws MayBeEndless
  /// unless a GrowthAllowed is alive.
  virtual void options(Node node, Form form, OptionList& list) = 0;
  /// Counts options as the rules give them, but stops at `most`.
  virtual std::int64_t count_options(Node node, std::int64_t most) = 0;
  /// Lists up to `most` options as written, whether or not they grow. Returns whether those are all.
  virtual bool first_options(Node node, std::size_t most, OptionList& list) = 0;
  virtual bool has_move(Node node) = 0;

  virtual Node canonical(Node node) = 0;
  [[nodiscard]] virtual bool looks_empty(Node node) const = 0;
  /// Whether a move that leaves this part leaves nothing.
  bool is_dropped(Node node) { return looks_empty(node) && !has_move(node); }

  // The members that have a body here stand for hooks, and the body is for a game without the hook.

  [[nodiscard]] virtual bool is_ranked() const { return false; }
  /// These three are for ranked arenas only.
  [[nodiscard]] virtual Rank rank(Node /*node*/) const { return 0; }
  virtual Node unrank(Rank /*rank*/) { return 0; }
  virtual void extend(AnyFlatTable /*table*/, Rank /*last*/) {}

  /// Adds to `parts` the canonical parts of the position, or just its canonical form if the rules have no
  /// hook.
  virtual void split(Node node, Parts<Node>& parts) = 0;
  [[nodiscard]] virtual bool can_split() const { return false; }

  /// The parts from the hook `nimkit_split`. Nothing if it does not cut the position, or may not be used.
  virtual std::optional<std::vector<Node>> split_start(Node /*node*/) { return std::nullopt; }

  /// Whether the rules have the hook `split` or `regions`, without which nimber search gains little.
  [[nodiscard]] virtual bool has_regions() const { return false; }
  /// A new nimber search on this game, with a table of its own.
  virtual std::unique_ptr<Nimbers> make_nimbers() { return nimbers_of_nodes(*this, false); }
  /// This and the next two are the hooks of nimber search. Replaces `list` by the regions, and returns the
  /// XOR of any Nim heaps.
  virtual Heap regions(Node node, OptionList& list) {
    Parts<Node> parts;
    split(node, parts);
    list.clear();
    for (const Node part : parts) list.add(part);
    return 0;
  }
  [[nodiscard]] virtual std::int64_t difficulty(Node /*node*/) const { return 0; }
  [[nodiscard]] virtual bool is_known_win(Node /*node*/) const { return false; }

  /// Null if the game has no closed form, or the engine may not use it.
  virtual Formula* formula() = 0;
  /// Null if the game has no structure, or the engine may not use it. With a structure, a node is its heap.
  [[nodiscard]] virtual const HeapStructure* structure() const { return nullptr; }

  /// The rule in the one-line notation. Empty if the game gives none, and then the next two are not used.
  [[nodiscard]] virtual std::string rule_text() const { return {}; }
  [[nodiscard]] virtual std::vector<Heap> heaps(Node /*node*/) const { return {}; }
  virtual Node node_of(std::span<const Heap> /*heaps*/) { return 0; }

  /// Like `options` and `canonical`, for positions that are pairs or lists of heaps. They give indices in the
  /// box instead of nodes, so no position is stored.
  virtual void options_in_box(std::span<const Heap> /*heaps*/, const BoxShape& /*box*/,
                              OptionList& /*list*/) {}
  virtual BoxShape::Index canonical_in_box(std::span<const Heap> heaps, const BoxShape& box) {
    return box.index_of(heaps);
  }

  /// Whether these rules were bound to one starting component.
  [[nodiscard]] virtual bool is_bound() const { return false; }

  /// The engine that the caller asked for, which decides the hooks that may be used.
  [[nodiscard]] Engine engine() const { return engine_; }
  [[nodiscard]] Meter& meter() const { return *meter_; }
  [[nodiscard]] const std::shared_ptr<Meter>& shared_meter() const { return meter_; }

  /// An engine's tables for this arena, made by `make` on first use. Later questions share them.
  template <class Tables, class Make>
  std::shared_ptr<Tables> tables(int key, Make make) {
    // What was solved while growth was allowed is kept apart. Otherwise a later question would find its
    // answer without noticing the growth, and end up with another engine than if it were asked alone.
    std::shared_ptr<void>& slot = tables_[{typeid(Tables), key, allows_growth() && !is_ranked()}];
    if (!slot) slot = std::shared_ptr<Tables>(make());
    return std::static_pointer_cast<Tables>(slot);
  }
  /// Whether there are tables that an earlier question may have filled.
  [[nodiscard]] bool has_stale_tables() const {
    return !tables_.empty() && fresh_for_question_ != meter_->question();
  }
  /// All the meter's work since `start_afresh`, which bounds what the tables have cost.
  [[nodiscard]] std::int64_t work_since_fresh() const { return meter_->work() - work_when_fresh_; }

  /// Forgets the work of earlier questions. Tables make work cheaper, so a step with an allowance would get
  /// further in a used arena than in a new one. Returns false, and keeps the tables, if the current question
  /// has already done this.
  bool start_afresh() {
    if (std::exchange(fresh_for_question_, meter_->question()) == meter_->question()) return false;
    tables_.clear();
    recharge_positions();
    work_when_fresh_ = meter_->work();
    return true;
  }
  /// Makes every position cost as much work as a new one when it is next met. Nodes stay valid.
  virtual void recharge_positions() = 0;

  [[nodiscard]] bool allows_growth() const { return growth_allowances_ > 0; }

  /// What engines/proved/ knows of the game. Unlike the tables it is kept by `start_afresh`.
  std::unique_ptr<Interface>& proofs() { return proofs_; }

 private:
  friend class GrowthAllowed;

  Engine engine_;
  std::uint64_t fresh_for_question_ = 0;
  std::int64_t work_when_fresh_ = 0;
  int growth_allowances_ = 0;
  std::shared_ptr<Meter> meter_;
  Charge overhead_;
  std::map<std::tuple<std::type_index, int, bool>, std::shared_ptr<void>> tables_;
  std::unique_ptr<Interface> proofs_;
};

/// The parts of an option in a game with a rule text, from their heaps one after another.
inline Parts<Node> nodes_of_parts(Arena& arena, std::span<const Heap> heaps, std::size_t heaps_per_part) {
  Parts<Node> parts;
  for (; !heaps.empty(); heaps = heaps.subspan(heaps_per_part))
    parts.push_back(arena.node_of(heaps.first(heaps_per_part)));
  return parts;
}

/// An arena that can give back its positions as they are written.
template <class Position>
class ArenaOf : public Arena {
 public:
  using Arena::Arena;
  [[nodiscard]] virtual Position position(Node node) const = 0;
};

/// A component that does not keep its arena alive. One with no arena has ended.
struct ComponentRef {
  Arena* arena = nullptr;
  Node node = 0;

  friend bool operator==(const ComponentRef&, const ComponentRef&) = default;
  friend std::size_t hash_value(const ComponentRef& ref) {
    return std::hash<Arena*>{}(ref.arena) * 31 + static_cast<std::size_t>(ref.node ^ (ref.node >> 32U));
  }
};

/// While it lives, a move may make these components' positions larger without MayBeEndless being thrown. It
/// is for engines that cope with endless games, or have shown the components to be finite.
class GrowthAllowed {
 public:
  explicit GrowthAllowed(std::span<const ComponentRef> components) : components_(components) { add(1); }
  GrowthAllowed(const GrowthAllowed&) = delete;
  GrowthAllowed& operator=(const GrowthAllowed&) = delete;
  ~GrowthAllowed() { add(-1); }

 private:
  void add(int change) const {
    for (const ComponentRef& ref : components_) {
      if (ref.arena != nullptr) ref.arena->growth_allowances_ += change;
    }
  }

  std::span<const ComponentRef> components_;
};

}  // namespace nimkit::detail

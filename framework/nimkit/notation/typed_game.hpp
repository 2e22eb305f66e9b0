// Makes a Game from rules, filling in a default for each text hook that they lack.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "nimkit/arena/adapter.hpp"
#include "nimkit/notation/game.hpp"
#include "nimkit/notation/text_hooks.hpp"

namespace nimkit::detail {

template <MoveGenerator Rules>
class TypedGame : public Game {
  using Position = typename Rules::Position;
  static constexpr bool has_from_heap = MakesFromHeap<Rules>;

  static constexpr Spelling spelling = [] {
    if constexpr (requires { typename std::enable_if_t<*&Rules::reads_text>; }) return Spelling::text;
    if constexpr (requires { Notation<Position>::spelling; } && !ReadsPositions<Rules>)
      return Notation<Position>::spelling;
    return Spelling::other;
  }();

  static Shape shape_of_rules() {
    Shape shape{spelling, spelling == Spelling::pair || spelling == Spelling::list ? 2 : 0, Look::none,
                "component"};
    if (spelling == Spelling::heap) shape = {spelling, 1, Look::tokens, "heap"};
    if (has_from_heap) shape.table_dimensions = 1;
    shape.has_illegal_heaps = HasIllegalPositions<Rules>;
    if constexpr (requires { requires PointsToConstant<decltype(&Rules::look), Look>; })
      shape.look = Rules::look;
    if constexpr (requires { requires PointsToConstant<decltype(&Rules::noun), std::string_view>; })
      shape.noun = Rules::noun;
    return shape;
  }

 public:
  TypedGame(std::string name, Rules rules, const std::shared_ptr<Meter>& meter, Engine engine)
      : Game(std::move(name), shape_of_rules(), meter, engine), adapter_(std::move(rules), meter, engine) {
    if constexpr (StatesRule<Rules>) state_rule(std::string(this->rules().rule()));
  }

  [[nodiscard]] Convention convention() const override { return adapter_.convention(); }

  [[nodiscard]] std::string rule_text() const override {
    if constexpr (HasRuleText<Rules>) return rules().nimkit_rule();
    return {};
  }

  Component read(std::string_view word) override {
    const Position position = read_position(word);
    if constexpr (HasIllegalPositions<Rules>) {
      if (!rules().nimkit_legal(position))
        throw InputError(quote(word) + " is no position of this game, as its nimkit_legal forbids it");
    }
    return adapter_.component(position);
  }

  std::string write(const Component& component) override {
    if (component.is_gone()) return heap_zero_has_ended() ? "0" : std::string(ended_word);
    if constexpr (WritesPositions<Rules>) {
      return rules().write(component.as<Position>());
    } else {
      return Notation<Position>::write(component.as<Position>());
    }
  }

  [[nodiscard]] std::string describe([[maybe_unused]] const Component& from,
                                     [[maybe_unused]] std::span<const Component> parts) const override {
    if constexpr (DescribesMoves<Rules>)
      return rules().describe(from.as<Position>(), std::span<const Position>(positions_of(parts)));
    return {};
  }

  std::optional<Parts<Component>> read_move([[maybe_unused]] const Component& from,
                                            [[maybe_unused]] std::string_view words) override {
    if constexpr (ReadsMoves<Rules>) {
      if (const std::optional<std::vector<Position>> left =
              rules().nimkit_read_move(from.as<Position>(), words)) {
        Parts<Component> parts;
        for (const Position& part : *left) parts.push_back(adapter_.component(part));
        return parts;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] Figure figure([[maybe_unused]] const Component& component) const override {
    if constexpr (HasFigure<Rules>) {
      if (!component.is_gone()) return rules().nimkit_figure(component.as<Position>());
    }
    return {};
  }

  [[nodiscard]] std::vector<std::size_t> picks(
      [[maybe_unused]] const Component& from,
      [[maybe_unused]] std::span<const Component> parts) const override {
    if constexpr (HasPicks<Rules>)
      return rules().nimkit_picks(from.as<Position>(), std::span<const Position>(positions_of(parts)));
    return {};
  }

  WorkingRecord<Component> working([[maybe_unused]] const Component& component) override {
    WorkingRecord<Component> erased;
    if constexpr (HasOwnTheory<Rules>) {
      Working<Position> written;
      if (!component.is_gone()) rules().nimkit_explain(component.as<Position>(), written);
      auto typed = WorkingAccess::record_of(std::move(written));
      erased.text = std::move(typed.text);
      for (const auto& [position, outcome, value] : typed.claims)
        erased.claims.push_back({adapter_.component(position), outcome, value});
    }
    return erased;
  }

  [[nodiscard]] std::vector<Heap> numbers(const Component& component) const override {
    if (component.is_gone()) return {};
    if constexpr (GivesNumbers<Rules>) {
      return rules().numbers(component.as<Position>());
    } else if constexpr (std::same_as<Position, Heap>) {
      return {component.as<Heap>()};
    } else if constexpr (is_integer_list<Position>) {
      const auto list = component.as<Position>();
      return std::vector<Heap>(list.begin(), list.end());
    }
    return {};
  }

  [[nodiscard]] std::string sketch([[maybe_unused]] const Component& component) const override {
    if constexpr (Sketches<Rules>) {
      if (!component.is_gone()) return rules().sketch(component.as<Position>());
    }
    return {};
  }

  Component table_entry(std::span<const Heap> heaps) override {
    return shape().table_dimensions == 0 ? Component() : adapter_.unbound_component(entry_position(heaps));
  }

  [[nodiscard]] bool allows([[maybe_unused]] std::span<const Heap> heaps) const override {
    if constexpr (HasIllegalPositions<Rules>) return rules().nimkit_legal(entry_position(heaps));
    return true;
  }

  [[nodiscard]] bool has_contest() const override { return HasContest<Rules>; }

  void read_cases([[maybe_unused]] Scanner& input,
                  [[maybe_unused]] const OnCase<Component>& on_case) override {
    if constexpr (HasContest<Rules>) {
      rules().read_cases(input, [&](const Case<Position>& written) {
        Case<Component> adapted{{}, written.compound};
        for (const Position& position : written.components)
          adapted.components.push_back(adapter_.component(position));
        on_case(adapted);
      });
    }
  }

  [[nodiscard]] std::string write_ruling([[maybe_unused]] const Ruling& ruling) const override {
    if constexpr (HasContest<Rules>) return rules().write_ruling(ruling);
    return {};
  }

 protected:
  [[nodiscard]] const Rules& rules() const { return adapter_.rules(); }

 private:
  static std::vector<Position> positions_of(std::span<const Component> parts) {
    std::vector<Position> positions;
    for (const Component& part : parts) positions.push_back(part.as<Position>());
    return positions;
  }

  [[nodiscard]] Position read_position(std::string_view word) const {
    if constexpr (ReadsPositionsFrom<Rules, Parameters>) {
      return rules().read(Parameters(std::string(word), meter()));
    } else if constexpr (ReadsPositions<Rules>) {
      return rules().read(word);
    } else {
      return Notation<Position>::read(word);
    }
  }

  [[nodiscard]] Position entry_position([[maybe_unused]] std::span<const Heap> heaps) const {
    if constexpr (has_from_heap) {
      return rules().from_heap(heaps[0]);
    } else if constexpr (spelling == Spelling::heap) {
      return heaps[0];
    } else if constexpr (spelling == Spelling::list || spelling == Spelling::pair) {
      return tuple_of<Position>(heaps);
    }
    return {};
  }

  /// Whether heap 0 can stand for a component with nothing left. Only rules known to accept it are asked.
  bool heap_zero_has_ended() {
    const bool has_met_zero = std::same_as<Position, Heap> && adapter_.has_met_empty();
    if (!detected<DescendingHook, Rules> && !has_from_heap && !has_met_zero) return false;
    const ComponentRef zero = table_entry(std::array<Heap, 1>{}).ref();
    return zero.arena != nullptr && zero.arena->is_dropped(zero.node);
  }

  Adapter<Rules> adapter_;
};

}  // namespace nimkit::detail

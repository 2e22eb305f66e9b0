// A game behind its name: text in, components out, and back.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nimkit/arena/component.hpp"
#include "nimkit/arena/convention.hpp"
#include "nimkit/notation/contest.hpp"
#include "nimkit/notation/figure.hpp"
#include "nimkit/notation/look.hpp"
#include "nimkit/notation/notation.hpp"
#include "nimkit/notation/working.hpp"

namespace nimkit::detail {

/// The word for an ended component of any game.
inline constexpr std::string_view ended_word = "ended";

/// What a game's positions are like. It is worked out once, from the position type and the text hooks.
struct Shape {
  Spelling spelling;
  /// How many heaps index the game's table: 1, 2, or 0 if it has no table.
  int table_dimensions;
  Look look;
  /// What a component is called: "heap", "column".
  std::string_view noun;
  /// The length that every list position has, or 0 if lists may have any.
  std::size_t list_length = 0;
  /// Whether some heaps make no legal position. `Game::allows` tells which.
  bool has_illegal_heaps = false;
};

/// A game's rules with their types erased, for code that deals in words. TypedGame makes one from rules.
class Game : public Interface {
 public:
  Game(std::string name, Shape shape, std::shared_ptr<Meter> meter, Engine engine)
      : name_(std::move(name)), shape_(shape), meter_(std::move(meter)), engine_(engine) {}

  [[nodiscard]] const Shape& shape() const { return shape_; }
  void set_look(Look look) { shape_.look = look; }
  void restrict_positions(std::size_t heaps, bool has_illegal_heaps) {
    shape_.list_length = shape_.spelling == Spelling::list ? heaps : 0;
    shape_.has_illegal_heaps = has_illegal_heaps;
  }
  /// The meter and the engine that the game was opened with.
  [[nodiscard]] const std::shared_ptr<Meter>& meter() const { return meter_; }
  [[nodiscard]] Engine engine() const { return engine_; }

  /// With its parameters, as `solve` takes it.
  [[nodiscard]] const std::string& name() const { return name_; }
  void rename(std::string name) { name_ = std::move(name); }

  /// The moves in one component, as a sentence or two for players. It may be empty.
  [[nodiscard]] const std::string& rule() const { return rule_; }
  void state_rule(std::string rule) { rule_ = std::move(rule); }
  /// The text of rules that were read from a file, which may change while their name stays.
  [[nodiscard]] virtual std::string source() const { return {}; }

  /// The rule in the one-line notation. Empty if the game gives none.
  [[nodiscard]] virtual std::string rule_text() const = 0;
  /// Whether the game was given as a one-line rule, and so has no code of its own.
  [[nodiscard]] virtual bool is_one_line_rule() const { return false; }

  [[nodiscard]] virtual Convention convention() const = 0;

  virtual Component read(std::string_view word) = 0;
  virtual std::string write(const Component& component) = 0;
  /// A move in words, such as "take 3". Empty if the game has none for it.
  [[nodiscard]] virtual std::string describe(const Component& from,
                                             std::span<const Component> parts) const = 0;

  /// The parts that a move leaves, if the game itself can read these words for it. They are not yet known to
  /// be an option. Throws InputError, with the rule, for words that name a forbidden move.
  virtual std::optional<Parts<Component>> read_move(const Component& from, std::string_view words) = 0;

  /// The position as a diagram. It has no spots if the game gives none.
  [[nodiscard]] virtual Figure figure(const Component& component) const = 0;
  /// The spots or links of that diagram that a player points at to make this move.
  [[nodiscard]] virtual std::vector<std::size_t> picks(const Component& from,
                                                       std::span<const Component> parts) const = 0;

  /// The position in the game's own theory, not yet checked. It has no conclusion if there is no such theory.
  virtual WorkingRecord<Component> working(const Component& component) = 0;

  /// The heaps that a position consists of, for its picture.
  [[nodiscard]] virtual std::vector<Heap> numbers(const Component& component) const = 0;

  /// A line that shows a position which no look draws, or nothing.
  [[nodiscard]] virtual std::string sketch(const Component& component) const = 0;

  /// The component that these heaps index in the game's table. A list takes any number of heaps.
  virtual Component table_entry(std::span<const Heap> heaps) = 0;
  /// Whether the heaps of such an entry make a legal position.
  [[nodiscard]] virtual bool allows(std::span<const Heap> /*heaps*/) const { return true; }

  [[nodiscard]] virtual bool has_contest() const = 0;
  virtual void read_cases(Scanner& input, const OnCase<Component>& on_case) = 0;
  [[nodiscard]] virtual std::string write_ruling(const Ruling& ruling) const = 0;

 private:
  std::string name_;
  std::string rule_;
  Shape shape_;
  std::shared_ptr<Meter> meter_;
  Engine engine_;
};

}  // namespace nimkit::detail

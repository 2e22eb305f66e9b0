#include "python_game.hpp"

#include <nanobind/stl/string.h>

#include "generator.hpp"

namespace nimkit::python {
namespace {

template <class State>
struct GeneratorRules {
  using Position = State;
  std::shared_ptr<Generator<Position>> generator;

  void moves(const Position& from, auto&& leave) const {
    generator->for_each_batch(from,
                              [&](std::string_view bytes) { OptionRecord::replay<Position>(bytes, leave); });
  }
};

/// Heaps and lists have nimkit's own notation. Other objects are written as Python writes them.
struct ObjectRules : GeneratorRules<Object> {
  [[nodiscard]] Object read(std::string_view word) const {
    return {generator->ask<std::uint64_t>("number_of_word", std::string(word))};
  }
  [[nodiscard]] std::string write(Object object) const {
    return generator->ask<std::string>("word_of_number", object.number);
  }
};

/// A game that starts from a number has a table, whatever its later positions are.
struct NumberedRules : ObjectRules {
  [[nodiscard]] Object from_heap(Heap heap) const { return {generator->ask<std::uint64_t>("number", heap)}; }
};

template <class Rules>
Registry::Maker maker_of(nb::handle rules, Interpreter& interpreter) {
  using Position = typename Rules::Position;
  return [rules, &interpreter, name = nb::cast<std::string>(rules.attr("name"))](
             const std::string& /*key*/, const Parameters& /*none*/,
             const std::shared_ptr<detail::Meter>& meter, Engine engine) -> std::unique_ptr<detail::Game> {
    Rules typed;
    typed.generator = std::make_shared<Generator<Position>>(rules, interpreter, meter);
    auto game = std::make_unique<detail::TypedGame<Rules>>(name, typed, meter, engine);
    game->restrict_positions(typed.generator->heaps(), false);
    return game;
  };
}

}  // namespace

Registry::Maker python_game_maker(nb::handle rules, Interpreter& interpreter) {
  const auto kind = nb::cast<std::string>(rules.attr("kind"));
  if (kind == "heap") return maker_of<GeneratorRules<Heap>>(rules, interpreter);
  if (kind == "list") return maker_of<GeneratorRules<HeapList>>(rules, interpreter);
  if (kind == "numbered") return maker_of<NumberedRules>(rules, interpreter);
  return maker_of<ObjectRules>(rules, interpreter);
}

}  // namespace nimkit::python

// Wraps a rules file as a Game. The file's setting `position` picks the C++ type: a heap, a list or text.
#include "nimkit/lua/lua_game.hpp"

#include "nimkit/lua/rules_file.hpp"
#include "nimkit/notation/look.hpp"
#include "nimkit/notation/typed_game.hpp"

namespace nimkit::detail {
namespace {

template <class Position>
class LuaGame final : public TypedGame<LuaRules<Position>> {
 public:
  LuaGame(std::string name, const RulesFile& file, const LuaScript& functions,
          const std::shared_ptr<Meter>& meter, Engine engine)
      : TypedGame<LuaRules<Position>>(std::move(name), LuaRules<Position>(functions), meter, engine),
        convention_{{static_cast<MoveIn>(file.choice("move_in", {"one", "some", "all"})),
                     file.choice("ends", {"last", "first"}) == 0 ? Ends::last : Ends::first,
                     file.flag("misere") ? Play::misere : Play::normal}},
        source_(file.text()) {
    this->set_look(chosen_look(file));
    this->state_rule(file.rule());
    this->restrict_positions(0, static_cast<bool>(functions.legal));
    if (!functions.over) return;
    declare_termination<Position>(
        typename LuaRules<Position>::Rule{this->rules(), file.flag("ignores_order")}, convention_);
  }

  [[nodiscard]] Convention convention() const override { return convention_; }

  [[nodiscard]] std::string source() const override { return source_; }

 private:
  /// Reads the setting `look`, which must name a look that can draw this type of position.
  static Look chosen_look(const RulesFile& file) {
    std::vector<Look> fitting{Look::none};  // The default comes first.
    if (std::same_as<Position, Heap>) fitting = {Look::tokens, Look::pins, Look::none};
    if (std::same_as<Position, HeapList>) fitting = {Look::none, Look::cabinet, Look::grid};
    std::vector<std::string> names;
    for (const Look look : fitting) names.emplace_back(nimkit::name(look));
    return fitting[file.choice("look", names)];
  }

  Convention convention_;
  std::string source_;
};

}  // namespace

std::unique_ptr<Game> open_lua_game(const FileWord& word, const std::shared_ptr<Meter>& meter,
                                    Engine engine) {
  std::string name = word.path;
  const Parameters parameters(word.parameters, meter);
  const RulesFile file(name, parameters, meter);
  if (!parameters.empty()) name += ":" + parameters.restated();

  const LuaScript functions = file.functions();
  switch (file.choice("position", {"heap", "list", "text"})) {
    case 0: return std::make_unique<LuaGame<Heap>>(name, file, functions, meter, engine);
    case 1: return std::make_unique<LuaGame<HeapList>>(name, file, functions, meter, engine);
    default: return std::make_unique<LuaGame<std::string>>(name, file, functions, meter, engine);
  }
}

}  // namespace nimkit::detail

#include "nimkit/registry/rule_game.hpp"

#include <fmt/format.h>

#include "nimkit/notation/parameters.hpp"
#include "nimkit/notation/typed_game.hpp"
#include "nimkit/symbolic/lost_options.hpp"
#include "nimkit/symbolic/one_line_rule.hpp"
#include "nimkit/text/line_reader.hpp"

namespace nimkit::detail {
namespace {

template <class Position>
class RuleGame final : public TypedGame<OneLineRule<Position>> {
 public:
  RuleGame(std::string name, const symbolic::RulePlayer& player, const std::shared_ptr<Meter>& meter,
           Engine engine)
      : TypedGame<OneLineRule<Position>>(std::move(name), OneLineRule<Position>(player), meter, engine),
        rule_(player.rule()) {
    this->state_rule("The moves are " + rule_.text + ".");
    this->restrict_positions(rule_.heaps.size(), !rule_.legal.operands.empty());
  }

  Component read(std::string_view word) override {
    Component component = TypedGame<OneLineRule<Position>>::read(word);
    const std::vector<Heap> heaps = this->numbers(component);
    if (heaps.size() != rule_.heaps.size()) {
      throw InputError(fmt::format("{} has {}, but a position of this rule has {}, as in {}", quote(word),
                                   counted(heaps.size(), "heap"), rule_.heaps.size(),
                                   joined(rule_.heaps, ",")));
    }
    if (!allows(heaps))
      throw InputError(quote(word) + " is no position of this game, as the rule's 'where' forbids it");
    return component;
  }

  [[nodiscard]] bool allows(std::span<const Heap> heaps) const override { return rule_.allows(heaps); }
  [[nodiscard]] std::string source() const override { return rule_.text; }
  [[nodiscard]] bool is_one_line_rule() const override { return true; }

 private:
  symbolic::Rule rule_;
};

/// `origin` starts each message about the text.
std::unique_ptr<Game> open_rule(std::string name, std::string_view text, const Parameters& parameters,
                                const std::string& origin, const std::shared_ptr<Meter>& meter,
                                Engine engine) {
  try {
    const symbolic::RulePlayer player(symbolic::read_rule(text, parameters.numbers()), meter);
    for (const std::string& doubt : player.rule().doubts) meter->warn(printable(origin) + doubt);
    if (const auto doubt = doubt_about_lost_option(player.rule())) meter->warn(printable(origin) + *doubt);
    if (!parameters.empty()) name += ":" + parameters.restated();
    if (player.rule().heaps.size() == 1)
      return std::make_unique<RuleGame<Heap>>(std::move(name), player, meter, engine);
    return std::make_unique<RuleGame<HeapList>>(std::move(name), player, meter, engine);
  } catch (const InputError& error) {
    throw InputError(origin + error.what());
  }
}

}  // namespace

std::unique_ptr<Game> open_rule_file(const FileWord& file, const std::shared_ptr<Meter>& meter,
                                     Engine engine) {
  return open_rule(file.path, joined(read_lines(file.path, *meter), "\n"), {file.parameters, meter},
                   file.path + ": ", meter, engine);
}

std::unique_ptr<Game> open_rule_text(std::string_view word, const std::shared_ptr<Meter>& meter,
                                     Engine engine) {
  // The notation itself has no colon, but a comment may.
  const std::size_t last_line = word.rfind('\n') + 1;
  const std::size_t mark = word.find_first_of(":#", last_line);
  const bool has_parameters = mark != std::string_view::npos && word[mark] == ':';
  const std::string_view text = has_parameters ? word.substr(0, mark) : word;
  return open_rule(std::string(trim(text)), text,
                   {std::string(has_parameters ? word.substr(mark + 1) : ""), meter}, "", meter, engine);
}

}  // namespace nimkit::detail

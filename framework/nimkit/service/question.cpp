#include "nimkit/service/question.hpp"

#include <fmt/format.h>

#include "nimkit/budget/machine.hpp"
#include "nimkit/storage/output_file.hpp"
#include "nimkit/study/slice.hpp"

namespace nimkit::detail {

CompoundChoice compound_choice(const Settings& settings) {
  settings.exclude("misere", "normal");
  CompoundChoice choice{settings.choice<MoveIn>("move_in", {"one", "some", "all"}),
                        settings.choice<Ends>("ends", {"first", "last"})};
  if (settings.has("misere")) choice.play = Play::misere;
  if (settings.has("normal")) choice.play = Play::normal;
  return choice;
}

std::optional<ValuationKind> valuation_choice(const Settings& settings) {
  return settings.choice<ValuationKind>("of", valuation_names());
}

Engine engine_choice(const Settings& settings) {
  return settings.choice<Engine>("engine", {"auto", "memo", "plain", "whole", "nimber"})
      .value_or(Engine::automatic);
}

Budget budget_choice(const Settings& settings) {
  Budget budget;
  if (const auto seconds = settings.get("timeout", read_seconds)) budget.timeout = Seconds(*seconds);
  budget.max_memory = settings.get("max_memory", read_bytes);
  if (const auto most = settings.heap("max_positions")) budget.max_positions = *most;
  constexpr std::size_t most_threads = 1024;
  budget.threads =
      static_cast<unsigned>(settings.number("threads", 1, most_threads).value_or(usable_cores()));
  return budget;
}

TableRequest table_choice(const Settings& settings) {
  static_cast<void>(settings.required("to", "give the last heap", "100"));
  const Heap from = settings.heap("from").value_or(0);
  const Heap to = settings.heap("to").value();
  // The study commands check this too, but cannot name the settings.
  if (from > to) {
    throw InputError(fmt::format("{} is above {}; exchange them",
                                 settings.written("from", std::to_string(from)),
                                 settings.written("to", std::to_string(to))));
  }
  return {from, to, valuation_choice(settings), compound_choice(settings), settings.text("along")};
}

PeriodRequest period_choice(const Settings& settings) {
  return {settings.heap("to"), valuation_choice(settings), compound_choice(settings), settings.text("along")};
}

HeapSpace space_choice(const Question& question, std::optional<std::int64_t> default_heaps) {
  const Settings& settings = question.settings;
  const Word game = question.game("give the largest heap with " + settings.written("to"));
  question.workspace.open(game);  // A wrong name should be the first thing that is said.
  const TableRequest bounds = table_choice(settings);
  const std::optional<Heap> heaps = settings.heap("heaps");
  const Range range{bounds.from, bounds.to, heaps ? heaps : default_heaps, settings.has("unordered"),
                    settings.text("where")};
  return open_space(question.workspace, game, range, bounds.compound, bounds.along);
}

std::optional<LuaLaw> law_choice(const Question& question, const std::string& name) {
  const std::optional<std::string> path = question.settings.text(name);
  if (!path) return std::nullopt;
  return LuaLaw(*path, question.workspace.meter());
}

KnownValues known_values_choice(const Question& question) {
  const Settings& settings = question.settings;
  settings.exclude("assume", "checkpoint");
  for (const std::string other : {"assume", "checkpoint"}) settings.exclude("guess", other);
  return {law_choice(question, "assume"), settings.text("checkpoint"), settings.has("guess")};
}

std::optional<std::string> output_choice(const Question& question) {
  std::optional<std::string> path = question.settings.text("output");
  if (path) require_free_output(*path, question.words());
  return path;
}

void warn_of_other_compounds(const Situation& position, const Settings& settings) {
  for (std::size_t i = 1; i < position.size(); ++i) {
    if (&position.game(i) == &position.game(i - 1)) continue;
    const std::string own = describe(position.game(i).convention().with(compound_choice(settings)));
    if (own == describe(position.convention())) continue;
    position.meter().warn(fmt::format(
        "the games' compounds differ: the first game's holds ({}), though {} alone has another ({}); "
        "to choose one, give {}, {} and {} or {}",
        describe(position.convention()), printable(position.game(i).name()), own, settings.written("move_in"),
        settings.written("ends"), settings.written("normal"), settings.written("misere")));
  }
}

}  // namespace nimkit::detail

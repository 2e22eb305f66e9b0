// From what a user gave to the typed functions of service.hpp. The command and the Python package each make a
// Question, and the `ask_` function for a command reads it, refuses what does not fit, and writes any file.
#pragma once

#include "nimkit/service/service.hpp"
#include "nimkit/service/settings.hpp"

namespace nimkit::detail {

/// The game and the position are read only when they are needed, since a command may take either.
class Question : public Interface {
 public:
  Question(Workspace& shared, const Settings& given) : workspace(shared), settings(given) {}

  /// Throws InputError, which ends with `hint`, if a position was given too.
  [[nodiscard]] virtual Word game(std::string_view hint) const = 0;
  [[nodiscard]] virtual Situation position() const = 0;
  /// The game, if it was given with no position. Null otherwise.
  [[nodiscard]] virtual Game* game_without_position() const = 0;
  /// The move that the setting `move` names in this position.
  [[nodiscard]] virtual Move<Component> move(const Situation& position) const;
  /// The words of the games and positions. No output may overwrite a file that they name.
  [[nodiscard]] virtual std::vector<std::string> words() const = 0;

  Workspace& workspace;
  const Settings& settings;
};

// Settings that several commands share. These are in question.cpp.

/// `move_in`, `ends`, `misere` and `normal`.
CompoundChoice compound_choice(const Settings& settings);
/// `of`.
std::optional<ValuationKind> valuation_choice(const Settings& settings);
Engine engine_choice(const Settings& settings);
/// `timeout`, `max_memory`, `max_positions` and `threads`.
Budget budget_choice(const Settings& settings);
/// `from`, `to`, `of`, `along` and the compound. `to` must be given.
TableRequest table_choice(const Settings& settings);
PeriodRequest period_choice(const Settings& settings);
/// The game, the settings of a table, and `heaps`, `unordered` and `where`.
HeapSpace space_choice(const Question& question, std::optional<std::int64_t> default_heaps = std::nullopt);
/// The law in the file that this setting names.
std::optional<LuaLaw> law_choice(const Question& question, const std::string& name);
/// `assume`, `checkpoint` and `guess`.
KnownValues known_values_choice(const Question& question);
/// The path in `output`, if any. Throws now if the file could not be written later.
std::optional<std::string> output_choice(const Question& question);
/// The first game's compound holds for all, which is easily overlooked where a later game has another.
void warn_of_other_compounds(const Situation& position, const Settings& settings);

// The commands. Each is in the file of its answer.

/// `solve` reads its settings once, and may then be given many positions.
struct SolveChoice {
  Wanted wanted;
  std::optional<std::size_t> most_moves;
  KnownValues known;
};
inline constexpr std::size_t usual_most_moves = 20;
SolveChoice solve_choice(const Question& question);

Table ask_table(const Question& question);
PeriodAnswer ask_period(const Question& question);
QuotientAnswer ask_quotient(const Question& question);
/// Says at which heap or component a limit stopped the quotient, and what to do. Empty if none did.
std::string why_stopped(const QuotientAnswer& answer, SettingWriter writer);
/// Returns whether this process wrote the file.
bool ask_survey(const Question& question, Cluster* cluster = nullptr);
ListAnswer ask_list(const Question& question);
GuessAnswer ask_guess(const Question& question);
CheckAnswer ask_check(const Question& question);
CountAnswer ask_count(const Question& question);
ProveAnswer ask_prove(const Question& question);
ExportAnswer ask_export(const Question& question);
Explanation ask_explain(const Question& question);
/// The text of the picture, which is SVG unless the ending of `output` says otherwise.
std::string ask_draw(const Question& question);

struct WorksheetAnswer {
  Worksheet worksheet;
  Document exercises;
  /// The format that was asked for, and the file that the key was written to, if any.
  DocumentFormat format;
  std::optional<std::string> key_file;
};
WorksheetAnswer ask_worksheet(const Question& question);

}  // namespace nimkit::detail

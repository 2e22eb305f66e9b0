// What nimkit can be asked: one function for each command, from a typed request to a typed answer.
//
// Front ends only translate. The command and the Python package reach these functions through question.hpp,
// which reads their settings. The web page calls them through page.cpp, which adds what only a page needs,
// such as a board to click on.
//
// The function for a command is in service/COMMAND.cpp, with the `write_json` for its answer, unless it is
// short enough to stand here. The JSON of `solve` is in solve_json.cpp.
#pragma once

#include "nimkit/export/solution_program.hpp"
#include "nimkit/lua/lua_claim.hpp"
#include "nimkit/lua/lua_law.hpp"
#include "nimkit/prove/prove.hpp"
#include "nimkit/registry/read_situation.hpp"
#include "nimkit/solver/quotient.hpp"
#include "nimkit/study/assumption.hpp"
#include "nimkit/study/check.hpp"
#include "nimkit/study/counting/count.hpp"
#include "nimkit/study/laws/guess.hpp"
#include "nimkit/study/list.hpp"
#include "nimkit/study/survey.hpp"
#include "nimkit/teaching/explain.hpp"
#include "nimkit/teaching/worksheet.hpp"
#include "nimkit/verify/verify.hpp"

namespace nimkit::detail {

/// Takes an answer's JSON piece by piece, so that a long one is never held whole. The JSON is one line.
using Sink = std::function<void(std::string_view)>;

/// Where values may come from, besides the solver. Give one at most.
struct KnownValues {
  /// A law to assume for large positions, which makes the answer a conjecture.
  std::optional<LuaLaw> law{};
  /// A checkpoint file, which is read first and then kept up to date.
  std::optional<std::string> checkpoint{};
  /// Whether a law may be guessed and assumed, where the true answer is out of reach.
  bool may_guess = false;
};

/// Runs `work` on the space: under the known law, or as it is, or if that takes too long under a guessed law.
/// `work` returns whether it has the whole answer. `of` is the kind of value that it asks for.
void with_known_values(const HeapSpace& space, std::optional<ValuationKind> of, const KnownValues& known,
                       const std::function<bool(const HeapSpace&)>& work);

// games

inline std::vector<Listing> answer_games(const Workspace& workspace) {
  return workspace.registry().listings();
}
void write_json(const std::vector<Listing>& listings, const Sink& sink);

// solve

/// Which answers to work out. `everything` gives modest effort to each. Any other choice works out that
/// answer alone, with full effort.
enum class Wanted { everything, outcome, value, count, genus };

struct SolveAnswer {
  Situation position;
  Wanted wanted;
  /// The law that it rests on, if that is only assumed.
  std::optional<std::string> assumes{};
  Outcome outcome = Outcome::unknown;
  ValuationKind valuation = ValuationKind::outcome;
  Value value{};
  /// In decimal.
  std::optional<std::string> winning_move_count{};
  std::optional<MisereFacts> misere{};
  /// For each field of the JSON that is unknown for want of effort, the limit that was met.
  std::map<std::string, Limit> unknown_because{};
  /// Whether it rests on a law that was proved for the purpose.
  bool is_by_proof = false;

  // The rest is filled in only when everything is wanted.
  std::string engine{};
  std::vector<Value> component_values{};
  std::optional<std::int64_t> turns{};
  std::optional<WrittenMove> best_move{};
  std::vector<WrittenMove> winning_moves{};

  [[nodiscard]] bool wants(Wanted part) const { return wanted == part || wanted == Wanted::everything; }
};

SolveAnswer answer_solve(const Situation& position, Wanted wanted, std::size_t most_moves,
                         const KnownValues& known = {});
void write_json(const SolveAnswer& answer, const Sink& sink);

// judge

/// Adds the contest's answer for each case in the file to `lines`. Those stay there if a later case meets a
/// limit.
void answer_judge(Workspace& workspace, const Word& game, const std::string& path,
                  std::vector<std::string>& lines);
void write_json(const std::vector<std::string>& lines, const Sink& sink);

// table

Table answer_table(Workspace& workspace, const Word& game, const TableRequest& request,
                   const KnownValues& known = {});
void write_json(const Table& table, const Sink& sink);

// period

PeriodAnswer answer_period(Workspace& workspace, const Word& game, const PeriodRequest& request,
                           const std::optional<std::string>& checkpoint = {});
void write_json(const PeriodAnswer& answer, const Sink& sink);

// quotient

struct QuotientAnswer {
  MisereQuotient quotient;
  std::string game;
  /// Nothing if the quotient is of the game's heaps.
  std::optional<Situation> position{};
};

QuotientAnswer answer_quotient(Game& game, std::optional<Heap> to, const CompoundChoice& choice);
QuotientAnswer answer_quotient(const Situation& position);
Document quotient_document(const QuotientAnswer& answer, const std::optional<std::string>& title);
void write_json(const QuotientAnswer& answer, const Sink& sink);

// survey

struct SurveyRequest {
  /// A game with `?` in its parameters, and the largest number that a `?` stands for.
  Word family;
  std::optional<Heap> up_to;
  PeriodRequest period;
  /// The path of the CSV file.
  std::string output;
  /// Where finished rows are kept. The default is a file beside the output, which is removed at the end.
  std::optional<std::string> checkpoint;
};

/// Returns whether this process wrote the file. In a cluster, only the leader does.
bool answer_survey(Workspace& workspace, const SurveyRequest& request, Cluster* cluster = nullptr);

// list

struct ListAnswer {
  HeapSpace space;
  /// The Grundy value that the positions have. Nothing for the losing positions.
  std::optional<Code> value;
};

ListAnswer answer_list(const HeapSpace& space, std::optional<Code> value, const std::optional<LuaLaw>& law);
/// The positions are found while they are written, as there may be too many to hold.
void write_json(const ListAnswer& answer, const Sink& sink);

// guess, check and count. Each answer keeps the space of positions that it is about.

struct GuessAnswer {
  HeapSpace space;
  Guess guess;
};

GuessAnswer answer_guess(const HeapSpace& space, std::optional<ValuationKind> of);
void write_json(const GuessAnswer& answer, const Sink& sink);

struct CheckAnswer {
  HeapSpace space;
  Verdict verdict;
  ValuationKind of;
  // The rest describes the counterexample, if there is one.
  std::optional<Situation> position{};
  Outcome outcome = Outcome::unknown;
  Value value{};
  std::optional<WrittenMove> winning_move{};
};

CheckAnswer answer_check(const HeapSpace& space, const Claim& claim, ValuationKind kind);
CheckAnswer answer_check(const HeapSpace& space, const LuaClaim& claim, std::optional<ValuationKind> of);
/// The claim is that the law gives each position's value.
CheckAnswer answer_check(const HeapSpace& space, const LuaLaw& law, std::optional<ValuationKind> of);
void write_json(const CheckAnswer& answer, const Sink& sink);

struct CountAnswer {
  HeapSpace space;
  std::optional<std::int64_t> modulus;
  Totals totals;
};

CountAnswer answer_count(const HeapSpace& space, const Tally& tally, const KnownValues& known = {});
void write_json(const CountAnswer& answer, const Sink& sink);

// prove

struct ProveAnswer {
  /// Nothing for the check of a certificate.
  std::optional<std::string> game;
  Proof proof;
};

ProveAnswer answer_prove(const Game& game, const ProofRequest& request, const CompoundChoice& choice);
ProveAnswer answer_certificate(const std::string& path, Meter& meter);
void write_json(const ProveAnswer& answer, const Sink& sink);
/// The rule of the game under that compound. Throws InputError if the game has none in the one-line notation.
symbolic::Rule rule_to_prove(const Game& game, const CompoundChoice& choice);

// export

struct ExportAnswer {
  HeapSpace space;
  std::string file;
  SolutionProgram program;
  std::size_t bytes;
};

/// Writes the file.
ExportAnswer answer_export(const HeapSpace& space, const ExportRequest& request, symbolic::Dialect language,
                           const std::string& path);
void write_json(const ExportAnswer& answer, const Sink& sink);

// nimber

struct NimberAnswer {
  std::uint64_t value;
};

NimberAnswer answer_nimber(const std::string& expression);
void write_json(const NimberAnswer& answer, const Sink& sink);

// verify

inline Verification answer_verify(const Workspace& workspace, const std::string& game,
                                  VerifyOptions options) {
  options.budget = workspace.meter()->budget();
  return verify(workspace.registry(), game, options);
}
void write_json(const Verification& verification, const Sink& sink);

// new

/// A working game for the user to edit.
struct Starter {
  /// The game's name as `solve` takes it, which for Lua is its file.
  std::string game;
  std::string file;
  std::string content;
};

/// Rules in Lua, copied from a bundled example if one is named, or else a module in C++.
Starter answer_new(const Registry& games, std::string name, bool in_lua,
                   const std::optional<std::string>& example);

// explain. The command `play` has no function here: it is a conversation, which calls teaching/ directly.

struct Explanation {
  Situation position;
  /// Of the move that was asked about, if one was.
  std::optional<Assessment> assessment;
  Document document;
};

Explanation answer_explain(const Situation& position, const std::optional<Move<Component>>& move,
                           const ExplainOptions& options = {});
void write_json(const Explanation& explanation, const Sink& sink);

// draw

enum class PictureFormat { svg, tikz, dot };

struct PictureStyle {
  /// Only graphs can be written as DOT.
  PictureFormat format = PictureFormat::svg;
  /// In place of the one that nimkit would write.
  std::optional<std::string> title{};
};

// Each returns the text of a file.

/// The position as it is played. Throws InputError unless it has figures.
std::string answer_draw_figure(const Situation& position, bool marks_winning_moves,
                               const PictureStyle& style);
/// The graph of the positions within `depth` moves.
std::string answer_draw_graph(const Situation& position, std::optional<std::size_t> depth,
                              const PictureStyle& style);
/// The game's table, and its picture.
std::pair<Table, std::string> answer_draw(Workspace& workspace, const Word& game, const TableRequest& request,
                                          const PictureStyle& style = {});
std::string answer_draw_automaton(const Game& game, std::optional<ValuationKind> of,
                                  const CompoundChoice& choice, const PictureStyle& style);

// worksheet

/// A position to bound the exercises, where the user gives none: some heaps, all of size `to`.
Situation largest_exercise(Game& game, std::optional<std::size_t> heaps, Heap to,
                           const CompoundChoice& choice);
inline Worksheet answer_worksheet(const Situation& largest, std::size_t count, std::uint64_t seed) {
  return make_worksheet(largest, count, seed);
}
void write_json(const Worksheet& worksheet, const Sink& sink);

}  // namespace nimkit::detail

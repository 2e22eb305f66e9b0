// `solve`: who wins, and how.
#include "nimkit/engines/misere/misere.hpp"
#include "nimkit/service/question.hpp"
#include "nimkit/storage/sequence_checkpoint.hpp"
#include "nimkit/study/assumed_solution.hpp"
#include "nimkit/study/assumption.hpp"
#include "nimkit/study/guessed_law.hpp"

namespace nimkit::detail {
namespace {

bool is_known(const Value& value) { return !value.is_unknown(); }
template <class T>
bool is_known(const std::optional<T>& result) {
  return result.has_value();
}

[[noreturn]] void refuse_genus(const Situation& position) {
  const std::string rule = "a genus is for misère play, moving in one component until the last has ended";
  if (position.compound().play != Play::misere) throw refusal(rule, {{Fix::give, "misere"}});
  if (position.compound().move_in != MoveIn::one) throw refusal(rule, {{Fix::give, "move_in", "one"}});
  if (!is_misere_sum(position.convention())) throw refusal(rule, {{Fix::give, "ends", "last"}});
  if (position.game(0).engine() != Engine::automatic)
    throw refusal("a forced engine gives no genus", {{Fix::leave_out, "engine"}});
  throw InputError("a genus is for finite games, and this position may be endless or is too large to search");
}

void add_misere_facts(SolveAnswer& answer, const std::optional<MisereFacts>& facts) {
  if (answer.wanted == Wanted::genus && !facts) refuse_genus(answer.position);
  answer.misere = facts;
  // The facts are found one after another, so the limit that stopped one has stopped the later ones too.
  const std::optional<Limit> limit = answer.position.meter().take_shortfall();
  if (!facts || !limit) return;
  if (!facts->genus) answer.unknown_because["genus"] = answer.unknown_because["misere_value"] = *limit;
  if (!facts->is_tame) answer.unknown_because["tame"] = *limit;
  if (!facts->form) answer.unknown_because["misere_form"] = *limit;
}

void fill_in(SolveAnswer& answer, const Solution<Component>& solution, std::size_t most_moves) {
  const Situation& position = answer.position;
  const Effort effort = answer.wanted == Wanted::everything ? Effort::modest : Effort::full;
  // Every result passes through this. If it is unknown, it notes any limit that the engine has just met.
  const auto noted = [&](const char* field, auto result) {
    const std::optional<Limit> limit = position.meter().take_shortfall();
    if (limit && !is_known(result)) answer.unknown_because[field] = *limit;
    return result;
  };
  position.meter().take_shortfall();

  if (answer.wants(Wanted::outcome)) answer.outcome = noted("outcome", solution.outcome());
  if (answer.wants(Wanted::value)) {
    answer.valuation = solution.valuation();
    answer.value = noted("value", solution.value(effort));
  }
  std::optional<Count> count;
  if (answer.wants(Wanted::count)) count = noted("winning_move_count", solution.winning_move_count(effort));
  if (count) answer.winning_move_count = count->str();
  if (answer.wants(Wanted::genus)) add_misere_facts(answer, solution.misere_facts(effort));
  const bool has_answer = answer.wanted == Wanted::everything ? answer.outcome != Outcome::unknown
                                                              : answer.unknown_because.empty();
  answer.is_by_proof = has_answer && !answer.assumes && position.rests_on_proof();
  if (answer.wanted != Wanted::everything) return;

  answer.turns = noted("turns", solution.turns());
  answer.component_values.resize(position.size());
  // Once play is over the components' values are of no use, and may be hard to find.
  for (std::size_t i = 0; answer.turns != 0 && i < position.size(); ++i)
    answer.component_values[i] = noted("component_values", solution.component_value(i));
  if (const auto best = noted("best_move", solution.best_move())) answer.best_move = position.write(*best);
  // A listing that plainly cannot fit is refused at once.
  if (count)
    position.meter().require_room(*count < most_moves ? count->convert_to<std::uint64_t>() : most_moves,
                                  sizeof(WrittenMove));
  for (const Move<Component>& move : solution.winning_moves(most_moves)) {
    position.meter().spend(std::ssize(move.changes));
    answer.winning_moves.push_back(position.write(move));
  }
  answer.engine = solution.engine();
}

/// A heap that is too large for a table, in a game with no closed form.
std::optional<ComponentRef> huge_heap(const Situation& position) {
  constexpr std::uint64_t bytes_per_heap = 32;
  for (std::size_t i = 0; i < position.size(); ++i) {
    const ComponentRef ref = position.component(i).ref();
    const bool is_searched = position.game(i).shape().spelling == Spelling::heap && ref.arena != nullptr &&
                             !ref.arena->is_ranked() && ref.arena->formula() == nullptr;
    if (is_searched && ref.node >= effort::least_huge_heap &&
        !position.meter().has_room(ref.node, bytes_per_heap))
      return ref;
  }
  return std::nullopt;
}

/// A huge heap can be solved if few positions follow from it, as when every move halves it. So it is not
/// refused unseen, but searched up to a number of positions. Beyond that it needs a law, which the error then
/// suggests.
void with_huge_heap_guard(const Situation& position, bool has_guessed, const std::function<void()>& work) {
  const std::optional<ComponentRef> huge = huge_heap(position);
  if (!huge) return work();
  Meter& meter = position.meter();
  huge->arena->start_afresh();  // Positions that earlier questions have solved would not be counted.
  const auto guard = [&meter, heap = *huge, start = meter.progress()] {
    // Positions that wait on the search's stack show only as memory.
    constexpr std::uint64_t bytes_per_position = 64;
    const Progress now = meter.progress();
    const std::uint64_t met = now.positions - start.positions +
                              (std::max(now.bytes, start.bytes) - start.bytes) / bytes_per_position;
    // A game that may be endless has a limit of its own, and an answer when that is reached.
    if (met <= meter.budget().max_positions / effort::huge_heap_share_of_positions ||
        heap.arena->allows_growth())
      return;
    throw LimitError(Limit::search, "heap " + std::to_string(heap.node) + " leads to too many positions");
  };
  try {
    meter.watch(guard, work);
  } catch (const LimitError& error) {
    if (position.mixes_games() && error.limit() != Limit::search) throw;
    Remedies remedies{{Fix::give, "assume", "with a law of your own"}};
    if (!has_guessed) remedies.insert(remedies.begin(), {Fix::give, "guess", "for a conjecture"});
    throw reworded(error, error.what(), remedies);
  }
}

std::size_t read_most_moves(std::string_view text) {
  if (lower(text) == "all") return all_moves;
  return static_cast<std::size_t>(std::min<std::uint64_t>(read_heap(text), all_moves));
}

}  // namespace

SolveAnswer answer_solve(const Situation& position, Wanted wanted, std::size_t most_moves,
                         const KnownValues& known) {
  if (known.checkpoint && position.mixes_games())
    throw refusal("a checkpoint holds the values of one game",
                  {{Fix::leave_out, "checkpoint", "or the other games"}});
  position.meter().begin_question();
  SolveAnswer answer{position, wanted};
  const auto with_law = [&](const AssumedLaw& assumed) {
    answer = {position, wanted, assumed.description};
    fill_in(answer, assumed_solution(position, assumed), most_moves);
  };
  const auto exactly = [&] {
    // A try that was cut short may have left its solution half made.
    answer = {known.may_guess ? position.with(position.components(), position.games()) : position, wanted};
    with_huge_heap_guard(position, known.may_guess,
                         [&] { fill_in(answer, answer.position.solution(), most_moves); });
    return wanted == Wanted::everything ? answer.outcome != Outcome::unknown : answer.unknown_because.empty();
  };
  try {
    if (known.law) {
      with_law({*known.law, known.law->file()});
    } else if (known.may_guess) {
      const auto guess = [&] {
        const bool needs_value = wanted == Wanted::value ||
                                 (position.size() > 1 && position.game(0).shape().table_dimensions == 2);
        return guess_law_for(space_around(position),
                             needs_value ? position.convention().valuation() : ValuationKind::outcome);
      };
      answer_or_guess(position.game(0), exactly, guess, with_law);
    } else {
      with_checkpoint(known.checkpoint, position.game(0), sequence_under(position.convention()), exactly);
    }
    return answer;
  } catch (const LimitError& error) {
    if (answer.outcome == Outcome::unknown) throw;
    throw reworded(error,
                   "the outcome is " + std::string(name(answer.outcome)) +
                       ", but the rest was cut short: " + error.what(),
                   {{Fix::give, "print", "outcome"}});
  }
}

SolveChoice solve_choice(const Question& question) {
  const Settings& settings = question.settings;
  return {settings.choice<Wanted>("print", {"all", "outcome", "value", "count", "genus"})
              .value_or(Wanted::everything),
          settings.get("limit", read_most_moves), known_values_choice(question)};
}

}  // namespace nimkit::detail

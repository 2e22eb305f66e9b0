#include "nimkit/study/guessed_law.hpp"

#include <fmt/format.h>

#include <bit>
#include <random>

#include "nimkit/symbolic/program.hpp"

namespace nimkit::detail {

std::optional<GuessedLaw> guess_law_of(const HeapSpace& space, ValuationKind kind) {
  const Guess guess = guess_within_effort(space.for_law(space.heaps(), 0), kind);
  if (guess.laws.empty()) return std::nullopt;
  const Law& law = guess.laws.front();
  return GuessedLaw{{LuaLaw("the guessed law", law.lua, space.game().meter()),
                     fmt::format("a guess that fits the heaps up to {}: {}", guess.tested_to, law.text)},
                    law};
}

std::optional<GuessedLaw> guess_law_for(const HeapSpace& space, ValuationKind kind) {
  const ValuationKind of_entries = kind == ValuationKind::outcome ? space.valuation() : kind;
  std::optional<GuessedLaw> found;
  if (of_entries != ValuationKind::outcome)
    found = guess_law_of(space.for_law(space.is_list() ? space.heaps() : 1, 0), of_entries);
  if (found || kind != ValuationKind::outcome || space.heaps() > most_heaps_in_law) return found;
  return guess_law_of(space, kind);
}

std::int64_t patience_before_guess(Game& game) {
  // The sequence engine's units of work are far quicker than a search's.
  const bool has_sequence = game.shape().table_dimensions == 1 &&
                            game.table_entry(std::array<Heap, 1>{}).ref().arena->structure() != nullptr;
  return game.meter()->scaled(has_sequence ? effort::period_by_sequence : effort::answer_before_guess);
}

void answer_or_guess(Game& game, const std::function<bool()>& exact,
                     const std::function<std::optional<GuessedLaw>()>& guess,
                     const std::function<void(const AssumedLaw&)>& with_law) {
  Meter& meter = *game.meter();
  bool is_answered = false;
  meter.limit_that_stops(patience_before_guess(game), [&] { is_answered = exact(); });
  if (is_answered) return;
  meter.begin_question();
  if (const std::optional<GuessedLaw> guessed = guess()) return with_law(guessed->assumed);
  meter.warn("no law could be guessed, so nothing is assumed");
  exact();
}

std::optional<symbolic::Expression> formula_of_law(const HeapSpace& space, ValuationKind kind) {
  constexpr std::size_t positions_tried = 2000;
  const Assumption& assumption = *space.assumption();
  const HeapSpace& small = assumption.space();
  if (small.heaps() > most_heaps_in_law) return std::nullopt;
  const Guess guess = guess_within_effort(small.assuming(space.assumption()), kind);
  for (const Law& law : guess.laws) {
    std::optional<symbolic::Expression> formula = provable_formula(*law.program, small.width());
    if (!formula) continue;
    std::vector<Heap> heaps = scattered_heaps(space.from(), space.to(), positions_tried * small.width());
    bool agrees = true;
    for (std::span<Heap> rest = heaps; agrees && !rest.empty(); rest = rest.subspan(small.width())) {
      const std::span<Heap> position = rest.first(small.width());
      if (!small.admits(position)) std::sort(position.begin(), position.end());
      if (!small.admits(position)) continue;
      const Wide found = value_at(*formula, position);
      const Value given = assumption.value_in(small, position, kind);
      agrees = formula->is_condition() ? given == (found != 0 ? Outcome::loss : Outcome::win)
                                       : given.number() == found;
    }
    if (agrees) return formula;
  }
  return std::nullopt;
}

std::vector<Heap> scattered_heaps(Heap from, Heap to, std::size_t count) {
  std::mt19937_64 random(count);
  const auto width = static_cast<std::uint64_t>(to - from);
  std::vector<Heap> heaps;
  while (heaps.size() < count) {
    const std::uint64_t reach = width >> random() % std::max<std::uint64_t>(std::bit_width(width), 1);
    heaps.push_back(from + static_cast<Heap>(random() % (reach + 1)));
  }
  return heaps;
}

}  // namespace nimkit::detail

// The usual way of counting: finds how many single heaps have each code, and combines those numbers.
#include <algorithm>

#include "nimkit/engines/sequences/heap_sequence.hpp"
#include "nimkit/memo/memo.hpp"
#include "nimkit/prove/check/levine.hpp"
#include "nimkit/solver/choose.hpp"
#include "nimkit/study/assumption.hpp"
#include "nimkit/study/counting/methods.hpp"

namespace nimkit::detail {
namespace {

Histogram histogram_of_heaps(const HeapSpace& space) {
  const Compound compound = space.convention().compound;
  const auto ref = [&](Heap heap) { return space.game().table_entry(std::array{heap}).ref(); };
  Arena& arena = *ref(space.from()).arena;
  Meter& meter = space.meter();
  Evaluator& evaluator = choose_evaluator(arena, compound);
  HeapSequence* const sequence = HeapSequence::of(arena, compound);
  const auto code = [&](Heap heap) {
    return sequence ? sequence->code(heap) : evaluator.code_of(ref(heap).node);
  };
  // A flat table is sized once if its last entry is asked for first, and a sequence looks for its period.
  if (arena.is_ranked()) code(space.to());

  // Heaps from `repeated` on stand for all those a whole number of periods above them.
  Heap repeated = largest_heap;
  Heap period = 1;
  if (sequence != nullptr && sequence->proved() && sequence->proved()->saltus == 0) {
    repeated = std::max(sequence->proved()->preperiod, space.from());
    period = sequence->proved()->period;
  }
  const Heap last = space.to() - repeated < period ? space.to() : repeated + (period - 1);
  if ((sequence == nullptr || sequence->proved()) &&
      !meter.has_room(static_cast<std::uint64_t>(last - space.from()), sizeof(Cell))) {
    throw LimitError(
        Limit::memory,
        "without a proved period, whose values repeat exactly, a count needs the value of each heap, and "
        "they do not fit in memory");
  }
  MeteredMap<Code, std::uint64_t> ways(meter);
  for (Heap heap = space.from();; ++heap) {
    meter.spend(2);
    ways[code(heap)] += 1 + static_cast<std::uint64_t>(heap < repeated ? 0 : (space.to() - heap) / period);
    if (heap == last) break;
  }
  meter.require_room(ways.size(), 2 * sizeof(Bar));
  Histogram histogram;
  for (const auto& [found, how_many] : ways) histogram.push_back({found, how_many});
  return histogram;
}

Count heaps_where(const Histogram& histogram, const std::function<bool(Code)>& accept) {
  Count heaps = 0;
  for (const auto& [code, ways] : histogram) heaps += accept(code) ? ways : 0;
  return heaps;
}

/// An undefined value prevails over the XOR, and an ended heap over one that can be ended, which is a win.
Count losing_by_xor(Histogram histogram, const AnyValuation& valuation, const Selections& selections,
                    Meter& meter) {
  Count losing = 0;
  if (valuation.ends == Ends::first && valuation.is_loss(valuation.ended())) {
    losing = selections.among(heaps_where(histogram, [](Code) { return true; })) -
             selections.among(heaps_where(histogram, [&](Code code) { return code != valuation.ended(); }));
  }
  std::erase_if(histogram, [](const Bar& bar) { return bar.code < 0; });
  const Spectrum spectrum = spectrum_of(histogram, meter);
  return losing + selections.with_xor_zero(spectrum.entries.front().balance, spectrum.entries, spectrum.bits);
}

/// A selection has the code of its prevailing heap, so each run of losing codes adds a difference.
Count losing_by_order(Histogram histogram, const AnyValuation& valuation, const Selections& selections) {
  std::sort(histogram.begin(), histogram.end(),
            [&](const Bar& a, const Bar& b) { return valuation.join(a.code, b.code) != a.code; });
  Count losing = 0;
  Count passed = 0;
  bool in_run = false;
  for (const auto& [code, ways] : histogram) {
    if (valuation.is_loss(code) != in_run) losing += selections.among(passed) * (in_run ? 1 : -1);
    in_run = valuation.is_loss(code);
    passed += ways;
  }
  return in_run ? losing + selections.among(passed) : losing;
}

/// "Move in some, ends last": every heap must lose in normal play, unless a lone live one is played misère.
Count losing_by_all(const Histogram& histogram, Compound compound, const Selections& selections) {
  const AnyValuation played(compound);
  const AnyValuation normal({compound.move_in, compound.ends, Play::normal});
  const Count all_lose = heaps_where(histogram, [&](Code code) { return normal.is_loss(code); });
  if (compound.play == Play::normal) return selections.among(all_lose);
  const Count ended = heaps_where(histogram, [&](Code code) { return code == played.ended(); });
  const Count lose_alone = heaps_where(histogram, [&](Code code) { return played.is_loss(code); });
  return selections.among(all_lose) - selections.among(ended) +
         (lose_alone - (all_lose - ended)) * selections.with_one_and(ended);
}

}  // namespace

Histogram histogram_under_law(const HeapSpace& space) {
  Meter& meter = space.meter();
  if (static_cast<std::uint64_t>(space.to() - space.from()) > meter.budget().max_positions)
    throw LimitError(
        Limit::search,
        "the law has no form that it can be counted by, and the heaps are too many to ask it about each");
  MeteredMap<Code, std::uint64_t> ways(meter);
  for (Heap below = space.to() - space.from(); below >= 0; --below)
    ++ways[code_under_law(space, space.to() - below)];
  Histogram histogram;
  for (const auto& [code, how_many] : ways) histogram.push_back({code, how_many});
  return histogram;
}

std::optional<Histogram> histogram_by_solver(const HeapSpace& space) {
  Histogram histogram;
  const auto entry = [&](std::size_t i) {
    return space.game().table_entry(std::array{space.from() + static_cast<Heap>(i)}).ref();
  };
  const Tabulation table{space.valuation(), space.convention(),
                         static_cast<std::size_t>(space.to() - space.from()) + 1, entry};
  return run_if_finite(table, [&] { histogram = histogram_of_heaps(space); }) ? std::optional(histogram)
                                                                              : std::nullopt;
}

std::optional<Histogram> histogram_of_remainders(const HeapSpace& space) {
  const std::string text = space.game().rule_text();
  if (text.empty() || space.assumption() || space.convention().compound != Compound()) return std::nullopt;
  const symbolic::Rule rule = symbolic::read_rule(text);
  Meter& meter = space.meter();
  std::optional<Heap> modulus;
  if (proving::can_compile(rule, proving::binary)) {
    meter.limit_that_stops(meter.scaled(effort::brief_law_search), [&] {
      modulus = proving::modulus_of_values({rule, {proving::binary, meter}});
    });
  }
  if (!modulus) return std::nullopt;

  const auto heaps_with = [&](Heap value) {
    const auto periods_up_to = [&](Heap heap) {
      return symbolic::floor_quotient(Wide{heap} - value, *modulus);
    };
    return to_count(periods_up_to(space.to()) - periods_up_to(space.from() - 1));
  };
  // For a lone heap all the wins are alike.
  if (space.heaps() == 1)
    return Histogram{{0, heaps_with(0)}, {1, Count(space.to()) - space.from() + 1 - heaps_with(0)}};
  meter.require_room(static_cast<std::uint64_t>(*modulus), 2 * sizeof(Bar));
  Histogram histogram;
  for (Heap value = 0; value < *modulus; ++value) {
    meter.spend(8);
    if (Count ways = heaps_with(value); ways > 0) histogram.push_back({value, std::move(ways)});
  }
  return histogram;
}

Counts counts_from(const Histogram& histogram, const HeapSpace& space, const Selections& selections) {
  if (space.assumption() && space.heaps() == 1) {
    const auto heaps_with = [&](Outcome outcome) {
      return heaps_where(histogram, [=](Code code) { return code == static_cast<Code>(outcome); });
    };
    return {heaps_with(Outcome::loss), heaps_with(Outcome::win), heaps_with(Outcome::draw)};
  }
  const Compound compound = space.convention().compound;
  const AnyValuation valuation(compound);
  const Count losing = compound.move_in == MoveIn::one
                           ? losing_by_xor(histogram, valuation, selections, space.meter())
                       : valuation.join_selects() ? losing_by_order(histogram, valuation, selections)
                                                  : losing_by_all(histogram, compound, selections);
  const Count heaps = Count(space.to()) - space.from() + 1;
  return {selections.reduced(losing), selections.reduced(selections.among(heaps) - losing), 0};
}

}  // namespace nimkit::detail

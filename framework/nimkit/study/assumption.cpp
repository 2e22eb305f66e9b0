#include "nimkit/study/assumption.hpp"

#include <fmt/format.h>

#include <cmath>

#include "nimkit/arena/distinct_options.hpp"
#include "nimkit/solver/choose.hpp"
#include "nimkit/study/space_solver.hpp"
#include "nimkit/study/walk.hpp"

namespace nimkit::detail {
namespace {

/// The largest heap of about a thousand small positions.
Heap largest_small_heap(std::int64_t heaps) {
  return static_cast<Heap>(std::pow(1024.5, 1 / static_cast<double>(heaps))) - 1;
}

HeapSpace small_positions(const HeapSpace& space, const LuaLaw& law) {
  const std::int64_t heaps = space.is_list() || law.heaps() ? space.heaps() : 1;
  return space.for_law(heaps, largest_small_heap(heaps));
}

struct Solved {
  std::vector<Heap> heaps;
  Value value;
  bool has_move;
};

/// The law is tried on the later half. This counts the positions there that can show it to be wrong.
std::ptrdiff_t real_trials(const std::vector<Solved>& solved) {
  return std::count_if(solved.begin() + (std::ssize(solved) + 1) / 2, solved.end(),
                       [](const Solved& position) { return position.has_move; });
}

/// Solves the positions in order of size. `solved` is replaced as soon as more are known than it holds.
void solve_in_order(const HeapSpace& space, ValuationKind kind, std::vector<Solved>& solved) {
  Walk walk(space, Walk::Order::by_sum);
  std::vector<Solved> found;
  for (std::span<const Heap> batch = walk.next_batch(); !batch.empty(); batch = walk.next_batch()) {
    for (std::size_t i = 0; Value & value : SpaceSolver(space, kind).values(batch)) {
      const std::span<const Heap> heaps = batch.subspan(space.width() * i++, space.width());
      space.meter().spend(16);
      if (!value.is_unknown())
        found.push_back({{heaps.begin(), heaps.end()}, std::move(value), space.has_move(heaps)});
    }
    if (found.size() > solved.size()) solved = found;
  }
}

}  // namespace

Code code_of(const Value& value, const std::function<bool()>& has_ended) {
  if (const auto number = value.number()) return *number;
  return has_ended() ? ForeclosedGrundy::ended() : ForeclosedGrundy::about_to_end;
}

ValuationKind kind_of_law(const LuaLaw& law, const HeapSpace& space, ValuationKind fallback) {
  if (law.heaps() && law.heaps() != space.heaps()) {
    throw InputError(fmt::format("{}: the law is for {}, not for {}", law.file(),
                                 counted(*law.heaps(), "heap"), space.heaps()));
  }
  if (law.of()) return *law.of();
  const std::vector<Heap> largest(space.width(), space.to());
  return law(largest, takes_list(law, space)).outcome() ? ValuationKind::outcome : fallback;
}

Assumption::Assumption(const HeapSpace& space, AssumedLaw assumed, std::optional<ValuationKind> wanted)
    : law_(std::move(assumed.law)),
      description_(std::move(assumed.description)),
      space_(small_positions(space, law_)),
      kind_(kind_of_law(law_, space_, wanted.value_or(space_.valuation()))) {
  if (kind_ != ValuationKind::outcome && kind_ != wanted.value_or(kind_)) {
    throw refusal(fmt::format("{}: the law gives {} values, but this question needs {}", law_.file(),
                              name(kind_), name(*wanted)),
                  {{Fix::give, "of", fmt::format("{} to 'guess', for a law that fits", name(*wanted))}});
  }
  hold_against_small_positions();
}

void Assumption::hold_against_small_positions() {
  constexpr std::ptrdiff_t enough_trials = 64;
  std::vector<Solved> solved;
  // How far the trial gets must not depend on what earlier questions have solved.
  if (space_.slice() == nullptr)
    space_.game().table_entry(std::vector<Heap>(space_.width())).ref().arena->start_afresh();
  space_.meter().attempt(space_.meter().scaled(effort::trial_of_law), [&] {
    // Where moves start late, the range is widened until it reaches them.
    for (Heap to = space_.to(); real_trials(solved) < enough_trials; to = 2 * to + 1) {
      solve_in_order(space_.for_law(space_.heaps(), to), kind_, solved);
    }
  });
  if (real_trials(solved) == 0) {
    throw InputError(fmt::format(
        "{}: the law could not be tried on a position with a move, so it is not used: {}", law_.file(),
        solved.empty()
            ? "even the smallest positions take too long to solve"
            : fmt::format("there is none from {} to {}", write_heaps(solved[solved.size() / 2].heaps),
                          write_heaps(solved.back().heaps))));
  }
  for (std::size_t i = 0; i < solved.size(); ++i) {
    const auto& [heaps, truth, has_move] = solved[i];
    if (2 * i < solved.size()) {
      solved_.emplace(heaps, truth);
      continue;
    }
    const Value claimed = law_(heaps, takes_list(law_, space_));
    if (claimed == truth) continue;
    if (kind_ == ValuationKind::outcome && claimed.number())
      throw InputError(law_.file() +
                       R"(: the law gives numbers, but this question needs "N" or "P" for each position)");
    throw InputError(
        fmt::format("{}: the law gives {} for {}, but {} has {} there; 'nimkit guess' proposes laws",
                    law_.file(), claimed.text(), write_heaps(heaps), space_.game().name(), truth.text()));
  }
}

Value Assumption::value(std::span<const Heap> heaps) const {
  const bool takes_any_length = space_.is_list() && !law_.heaps() && !heaps.empty();
  if (heaps.size() != space_.width() && !takes_any_length) return {};
  if (const auto found = solved_.find({heaps.begin(), heaps.end()}); found != solved_.end())
    return found->second;
  Value value = law_(heaps, takes_list(law_, space_));
  const bool suits = kind_ == ValuationKind::outcome
                         ? value.outcome().has_value()
                         : value.number() || (value.is_undefined() && kind_ == ValuationKind::foreclosed);
  if (suits) return value;
  throw RulesError(fmt::format("{}: the law gives {} for {}, which is no {} value", law_.file(),
                               value.is_undefined() ? "nil" : value.text(), write_heaps(heaps), name(kind_)));
}

Code Assumption::code(std::span<const Heap> heaps) const {
  const Value found = value(heaps);
  if (const std::optional<Outcome> outcome = found.outcome()) return static_cast<Code>(*outcome);
  return code_of(found, [&] { return !space_.has_move(heaps); });
}

void Assumption::require_values(const HeapSpace& space, ValuationKind kind) const {
  if (kind != kind_ && (kind != ValuationKind::outcome || kind_ != space.valuation())) {
    throw refusal(fmt::format("{}: the law does not give {} values", law_.file(), name(kind)),
                  {{Fix::give, "of", std::string(name(kind_))}});
  }
  if (space.heaps() != space_.heaps() && kind_ == ValuationKind::outcome) {
    throw refusal(
        law_.file() + ": the outcomes of single components do not decide a sum",
        {{Fix::give, "heaps", fmt::format("{} to 'guess', or guess a law for values", space.heaps())}});
  }
}

Value Assumption::value_in(const HeapSpace& space, std::span<const Heap> heaps, ValuationKind kind) const {
  const std::size_t step = space_.width();
  if (kind == kind_ && heaps.size() == step) return value(heaps);
  const AnyValuation valuation(compound_valued_by(kind_, space.convention().compound));
  Code joined = code(heaps.first(step));
  for (const Heap& heap : heaps.subspan(step)) joined = valuation.join(joined, code({&heap, 1}));
  return kind == kind_ ? valuation.value(joined) : valuation.outcome(joined);
}

HeapSpace under_law(const HeapSpace& space, const AssumedLaw& assumed, std::optional<ValuationKind> wanted) {
  // Outcomes follow from the values that decide the compound.
  const bool needs_those = wanted == ValuationKind::outcome && space.valuation() != ValuationKind::outcome;
  return space.assuming(
      std::make_shared<Assumption>(space, assumed, needs_those ? space.valuation() : wanted));
}

}  // namespace nimkit::detail

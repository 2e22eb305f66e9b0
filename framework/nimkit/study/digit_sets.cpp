#include "nimkit/study/digit_sets.hpp"

#include <cmath>

#include "nimkit/engines/proved/proofs.hpp"
#include "nimkit/prove/search/search.hpp"
#include "nimkit/prove/tally.hpp"
#include "nimkit/study/guessed_law.hpp"

namespace nimkit::detail {
namespace {

using proving::Automaton;
using proving::Subject;
using symbolic::Expression;

std::size_t heaps_in_entry(const HeapSpace& space) { return space.is_list() ? space.width() : 1; }

/// All that `admits` tests, as one condition. Nothing if some of it is known only to the game's code.
std::optional<Expression> admission(const HeapSpace& space) {
  using symbolic::named;
  if (space.slice() != nullptr || space.heaps() > std::int64_t{symbolic::most_heaps}) return std::nullopt;
  Expression all{symbolic::Op::all};
  if (space.game().shape().has_illegal_heaps) {
    if (space.game().rule_text().empty()) return std::nullopt;
    const Expression legal = symbolic::read_rule(space.game().rule_text()).legal;
    const std::vector<Expression> names = symbolic::first_names(space.width());
    for (std::size_t first = 0; first < names.size(); first += heaps_in_entry(space))
      all.operands.push_back(substituted(legal, std::span(names).subspan(first)));
  }
  if (space.filter()) all.operands.push_back(*space.filter());
  for (std::size_t heap = 1; space.range().unordered && heap < space.width(); ++heap)
    all.operands.push_back({symbolic::Op::at_most, {named(heap - 1), named(heap)}});
  return all;
}

Automaton automaton_of(const Expression& condition, std::size_t heaps, const proving::Arithmetic& math) {
  const proving::Tracks tracks = proving::position_tracks(heaps);
  return math.everything(tracks) & proving::compile(condition, tracks, math);
}

/// Whether the other methods would be slow, or could not finish at all.
bool is_large(const HeapSpace& space, bool would_search, bool has_sequence) {
  const double sizes = static_cast<double>(space.to() - space.from()) + 1;
  return would_search ? std::pow(sizes, space.heaps()) > effort::positions_counted_before_proof
                      : !has_sequence && sizes > effort::heaps_counted_before_proof;
}

/// An automaton is needed here, so Levine's theorem is of no use.
std::optional<Automaton> proved_automaton(symbolic::Rule rule, Subject subject, Compound compound,
                                          Meter& meter) {
  rule.compound = compound;
  if (rule.splits() && compound != Compound()) return std::nullopt;
  std::optional<Automaton> law;
  meter.aside([&] {
    proving::Search search = begin_search(rule, subject, meter);
    find_law(search, proving::Aim::simplest_law, meter.scaled(effort::law_search), meter);
    if (search.theorem.law) law = law_of_subject(search.theorem, subject);
  });
  return law;
}

std::optional<Automaton> assumed_automaton(const HeapSpace& space, Subject subject) {
  const std::size_t heaps = heaps_in_entry(space);
  const Assumption& law = *space.assumption();
  const bool of_values = subject == Subject::grundy;
  if (law.space().width() != heaps || (of_values && law.kind() != ValuationKind::grundy)) return std::nullopt;
  const std::optional<Expression> formula =
      formula_of_law(space, of_values ? ValuationKind::grundy : ValuationKind::outcome);
  if (!formula || !proving::can_compile(*formula, proving::binary)) return std::nullopt;
  const proving::Arithmetic math(proving::binary, space.meter());
  if (!of_values) return automaton_of(*formula, heaps, math);
  return automaton_of({symbolic::Op::all}, heaps, math) &
         proving::compile_term(*formula, proving::value_track(), proving::position_tracks(heaps), math);
}

/// The law of one entry. `was_wanted` is set if one was looked for.
std::optional<Automaton> law_of_entry(const HeapSpace& space, Subject subject, Compound compound,
                                      bool would_search, bool& was_wanted) {
  if (space.assumption()) {
    was_wanted = is_large(space, would_search, false);
    return was_wanted ? assumed_automaton(space, subject) : std::nullopt;
  }
  const ComponentRef largest = space.game().table_entry(std::vector(heaps_in_entry(space), space.to())).ref();
  Proofs* const proofs = Proofs::of(*largest.arena);
  was_wanted = space.game().engine() == Engine::automatic && proofs != nullptr &&
               proofs->rule().heaps.size() == heaps_in_entry(space) &&
               (is_large(space, would_search, largest.arena->structure() != nullptr) ||
                (largest.arena->formula() == nullptr && proofs->patience_for(largest.node)));
  const bool can_add_up = space.is_one_entry() || compound == Compound();
  return was_wanted && can_add_up ? proved_automaton(proofs->rule(), subject, compound, space.meter())
                                  : std::nullopt;
}

}  // namespace

std::optional<DigitSets> digit_sets(const HeapSpace& space, std::optional<Code> value, bool would_search,
                                    std::string& obstacle) {
  using namespace proving;
  const std::optional<Expression> condition = admission(space);
  const bool is_sum = !space.is_one_entry();
  if (!condition || space.convention().custom_rule || (is_sum && value.value_or(0) != 0)) return std::nullopt;
  const Subject subject = is_sum || value ? Subject::grundy : Subject::outcome;
  bool was_wanted = false;
  const std::optional<Automaton> law = law_of_entry(
      space, subject, value ? Compound() : space.convention().compound, would_search, was_wanted);
  if (!law || (is_sum && law->numeration() != binary)) {
    if (was_wanted) obstacle = "no automaton was found for these positions, to go over their digits";
    return std::nullopt;
  }
  if (!can_compile(*condition, law->numeration())) {
    obstacle = why_no_automaton(law->numeration());
    return std::nullopt;
  }
  const Arithmetic math(*law);
  const Automaton admitted = automaton_of(*condition, space.width(), math);
  const Grounds grounds = space.assumption() ? Grounds::sampled_law : Grounds::proof;
  if (is_sum) return DigitSets{admitted, admitted & losing_sums(*law, space.width()), grounds};
  if (!value) return DigitSets{admitted, admitted & *law, grounds};
  const Automaton has_value = math.equal(Linear::variable(value_track()), {{}, *value});
  return DigitSets{admitted, admitted & exists({value_track()}, *law & has_value), grounds};
}

std::optional<Automaton> admitted_in_binary(const HeapSpace& space) {
  const std::optional<Expression> condition = admission(space);
  std::optional<Automaton> admitted;
  if (condition && proving::can_compile(*condition, proving::binary)) {
    space.meter().limit_that_stops(effort::brief_law_search, [&] {
      admitted = automaton_of(*condition, space.width(), {proving::binary, space.meter()});
    });
  }
  return admitted;
}

std::string why_no_automaton(proving::Numeration numeration) {
  return "the law is in " + numeration.name() +
         ", and the formulas cannot be counted over those digits (they must be linear, and xor needs base 2)";
}

}  // namespace nimkit::detail

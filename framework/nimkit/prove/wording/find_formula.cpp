#include "nimkit/prove/wording/find_formula.hpp"

#include "nimkit/prove/automata/completions.hpp"
#include "nimkit/prove/search/search.hpp"
#include "nimkit/synthesis/formula_search.hpp"

namespace nimkit::detail::proving {
namespace {

using symbolic::number;

/// About `wanted` of the positions for each number of digits, until there are twice as many as that.
std::set<Tuple> some_members(const Automaton& positions, std::size_t wanted) {
  constexpr std::size_t most_listed = 20'000;
  // The terms of larger heaps might not fit in 64 bits.
  const std::size_t longest = length_of(Wide{1} << 48, positions.numeration().weights());
  std::set<Tuple> members;
  for (std::size_t length = 0; length < longest && members.size() < 2 * wanted; ++length) {
    Completions listing(positions, length);
    std::vector<Tuple> all;
    listing.for_each([&] {
      all.emplace_back();
      for (const Track track : positions.tracks()) all.back().push_back(listing[track]);
      return all.size() < most_listed;
    });
    // A prime stride is unlikely to fall in step with the law.
    constexpr std::size_t stride = 104'729;
    for (std::size_t i = 0; i < std::min(wanted, all.size()); ++i)
      members.insert(all[i * stride % all.size()]);
  }
  return members;
}

/// What can be proved in the law's numeration, with the numbers that the rule and the period suggest.
synthesis::Vocabulary vocabulary_for(Numeration numeration, const Rule& rule,
                                     const std::optional<ProvedPattern>& repeats) {
  constexpr std::size_t most_divisors = 10;
  constexpr Heap largest_divisor = 1 << 16;
  synthesis::Vocabulary vocabulary{rule.heaps.size()};
  if (numeration == binary) vocabulary.bit_operations = {Op::bit_xor};
  if (!numeration.is_recurrent)
    vocabulary.roots = {numeration.digits, Heap{numeration.digits} * numeration.digits};
  if (repeats) {
    const auto [period, preperiod, saltus] = repeats->pattern;
    if (period > 1) vocabulary.divisors.insert(period);
    if (preperiod > 0) vocabulary.guards.push_back({Op::less, {symbolic::named(0), number(preperiod)}});
    vocabulary.largest_number = std::max(vocabulary.largest_number, preperiod);
  }
  for (const Heap constant : constants_in(rule)) {
    vocabulary.largest_number = std::max(vocabulary.largest_number, std::min(constant, largest_heap / 4) + 2);
    if (constant > 1 && constant < largest_divisor && vocabulary.divisors.size() < most_divisors)
      vocabulary.divisors.insert({constant, constant + 1});
  }
  return vocabulary;
}

std::set<Tuple> first_samples(const Automaton& law, const RuleAutomata& game) {
  constexpr std::size_t wanted = 48;
  std::set<Tuple> samples = some_members(game.legal, wanted);
  if (law.reads(value_track())) return samples;
  // The wins that say most are those right beside a loss.
  Completions legal(game.legal);
  std::size_t turn = 0;
  for (Tuple position : some_members(law, wanted)) {
    samples.insert(position);
    ++position[turn++ % game.heaps];
    if (code_at(legal, position) == 0) samples.insert(position);
  }
  return samples;
}

std::optional<Expression> search(const Automaton& law, const RuleAutomata& game,
                                 const synthesis::Vocabulary& vocabulary) {
  Completions lookup(law);
  const auto with_codes = [&](const std::set<Tuple>& positions) {
    std::vector<synthesis::Sample> samples;
    for (const Tuple& position : positions)
      samples.push_back({position, static_cast<Heap>(code_at(lookup, position).value_or(-1))});
    return samples;
  };
  const auto judge = [&](const Expression& formula) {
    constexpr std::size_t samples_per_round = 8;
    const Automaton differences = exists({value_track()}, game.automaton_for(formula) ^ law);
    const std::set<Tuple> positions = some_members(differences, samples_per_round);
    if (positions.empty() && !differences.is_empty())
      throw LimitError(Limit::number_size, "the formula fails only at huge positions");
    return with_codes(positions);
  };
  const auto search_for = law.reads(value_track()) ? synthesis::search_term : synthesis::search_condition;
  return search_for(vocabulary, with_codes(first_samples(law, game)), judge, law.meter());
}

}  // namespace

std::optional<Expression> find_formula(const Automaton& law, const Rule& rule, const RuleAutomata& game,
                                       const std::optional<ProvedPattern>& repeats) {
  std::optional<Expression> formula;
  finishes_within(law.meter().scaled(effort::formula_search), law.meter(),
                  [&] { formula = search(law, game, vocabulary_for(law.numeration(), rule, repeats)); });
  return formula;
}

}  // namespace nimkit::detail::proving

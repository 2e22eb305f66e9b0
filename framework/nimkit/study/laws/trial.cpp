// The trial guards against overfitting in two ways: it holds back part of the table, and it requires a law to
// be much smaller than the data that it explains.
#include "nimkit/study/laws/trial.hpp"
#include "nimkit/symbolic/print.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/range/adaptor/reversed.hpp>
#include "nimkit/symbolic/program.hpp"

namespace nimkit::detail::laws {
namespace {

struct Exception {
  std::vector<Heap> heaps;
  Term term;
};

struct Survivor {
  Heap size;
  Law law;
};

bool is_within(std::span<const Heap> heaps, Heap last) {
  return all_of(heaps, [last](Heap heap) { return heap <= last; });
}

/// The part of the table that the families may see: heaps up to half the range. With several heaps that would
/// be far less than half the positions, so then it is two thirds of the range.
Evidence first_part(const Evidence& table) {
  const Heap span = table.last - table.first;
  const Heap last = table.first + (table.heaps == 1 ? span / 2 : span * 2 / 3);
  Evidence seen{table.kind,  table.names, table.is_list,
                table.first, last,        MeteredVector<Term>(table.meter())};
  table.all_of([&](std::span<const Heap> heaps, Term term) {
    if (is_within(heaps, last)) seen.add(heaps, term);
    return true;
  });
  return seen;
}

/// The positions that the candidate gets wrong. Returns nothing if they are too many, or if any lies outside
/// the part that was seen.
std::optional<std::vector<Exception>> exceptions_to(const Candidate& candidate, const Evidence& seen,
                                                    const Evidence& table) {
  std::vector<Exception> exceptions;
  const bool holds = table.all_of([&](std::span<const Heap> heaps, Term term) {
    const auto earlier = std::span(table.terms).first(static_cast<std::size_t>(table.index_of(heaps)));
    if (candidate.predict(heaps, earlier) == term) return true;
    exceptions.push_back({{heaps.begin(), heaps.end()}, term});
    return is_within(heaps, seen.last) && std::ssize(exceptions) <= seen.most_exceptions();
  });
  return holds ? std::optional(exceptions) : std::nullopt;
}

/// A table's majority term, and how many positions have a different one.
struct Background {
  Term term = 0;
  Heap others = 0;

  explicit Background(const Evidence& table) {
    // The Boyer-Moore vote finds the majority term if there is one. If not, any term will do, since at least
    // half the positions differ from it.
    Heap lead = 0;
    for (const Term next : table.terms) {
      if (next == gap_term) continue;
      if (lead == 0) term = next;
      lead += next == term ? 1 : -1;
    }
    others = table.positions - std::count(table.terms.begin(), table.terms.end(), term);
  }
};

/// If nearly all terms are equal, almost any law gets most of them right. So a law must predict at least
/// twice as many of the other terms as it takes numbers to state, exceptions included. A tiny law whose
/// exceptions are all small heaps passes too.
bool explains_enough(const Candidate& candidate, const std::vector<Exception>& exceptions,
                     const Evidence& table, const Background& background) {
  const auto is_rare = [&](const Exception& at) { return at.term != background.term; };
  const Heap explained = background.others - count_if(exceptions, is_rare);
  const auto is_early = [&](const Exception& at) {
    return is_within(at.heaps, table.first + std::max<Heap>((table.last - table.first) / 8, 1));
  };
  return explained >= 2 * (candidate.size + std::ssize(exceptions)) ||
         (candidate.size <= 3 && all_of(exceptions, is_early));
}

std::string text_with(const Candidate& candidate, const std::vector<Exception>& exceptions,
                      const Evidence& seen) {
  std::vector<std::string> items;
  for (const auto& [heaps, term] : exceptions) {
    items.push_back(seen.of_outcomes() ? fmt::format("{} is {}", fmt::join(heaps, ","), seen.text(term))
                                       : fmt::format("g({}) = {}", fmt::join(heaps, ","), seen.text(term)));
  }
  return items.empty() ? candidate.text : fmt::format("{}; but {}", candidate.text, fmt::join(items, ", "));
}

Expression program_with(const Candidate& candidate, const std::vector<Exception>& exceptions,
                        const Evidence& seen) {
  Expression program = candidate.program;
  for (const Exception& exception : boost::adaptors::reverse(exceptions)) {
    Expression is_there{Op::all};
    for (const Heap heap : exception.heaps)
      is_there.operands.push_back({Op::equal, {symbolic::named(is_there.operands.size()), number(heap)}});
    program = choice(is_there, seen.result(exception.term), std::move(program));
  }
  return program;
}

Law law_of(const Candidate& candidate, const std::vector<Exception>& exceptions, const LawFamily& family,
           const Evidence& seen, const std::vector<std::string>& names) {
  const auto program = std::make_shared<const Expression>(program_with(candidate, exceptions, seen));
  const std::optional<Expression> formula = provable_formula(*program, seen.heaps);
  return {text_with(candidate, exceptions, seen),
          law_file(*program, seen.kind, seen.heaps, !seen.is_sequence()), std::string(family.name),
          formula ? std::optional(print(*formula, names)) : std::nullopt, program};
}

}  // namespace

Guess best_laws(const Evidence& table, const std::vector<std::string>& names) {
  const Evidence seen = first_part(table);
  const Heap tested = table.positions - seen.positions;
  const Background background(table);
  std::vector<Survivor> survivors;
  for (const LawFamily& family : {residue_family(), feature_family(), recurrence_family(), list_family(),
                                  beatty_family(), sparse_family(), formula_family()}) {
    const auto is_small = [](const Survivor& survivor) { return survivor.size <= 2; };
    if (seen.positions == 0 || !family.suits(table) || (family.is_slow && any_of(survivors, is_small)))
      continue;
    std::optional<Survivor> best;
    family.propose_laws(seen, [&](const Candidate& candidate) {
      // The unseen part must have at least twice as many terms as the law takes numbers to state.
      if (2 * candidate.size > tested || (best && candidate.size >= best->size)) return false;
      const auto exceptions = exceptions_to(candidate, seen, table);
      if (!exceptions || !explains_enough(candidate, *exceptions, table, background)) return false;
      const Heap size = candidate.size + std::ssize(*exceptions);
      if (2 * size > tested || (best && size >= best->size)) return false;
      best = {size, law_of(candidate, *exceptions, family, seen, names)};
      return true;
    });
    if (best) survivors.push_back(std::move(*best));
  }
  std::stable_sort(survivors.begin(), survivors.end(),
                   [](const Survivor& a, const Survivor& b) { return a.size < b.size; });
  Guess guess{table.kind, {}, seen.last, table.last};
  for (Survivor& survivor : survivors) {
    if (survivor.size <= 2 * survivors.front().size) guess.laws.push_back(std::move(survivor.law));
  }
  return guess;
}

}  // namespace nimkit::detail::laws

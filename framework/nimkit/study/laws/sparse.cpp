// Laws for outcomes where losses are rare, and follow a recurrence s(k+2) = p s(k+1) + q s(k) + c. That
// covers the squares and other polygonal numbers, powers, and the Fibonacci numbers. With two heaps, each
// heap of the k-th loss has such a sequence.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "nimkit/rules/ranges.hpp"
#include "nimkit/study/laws/law_family.hpp"

namespace nimkit::detail::laws {
namespace {

// Lua's integers wrap, so it first estimates each term as a float. A term that is a little too large passes
// that test, but has wrapped to a negative number.
constexpr Function place_in_quadratic{
    "place_in_quadratic", R"(-- The k for which x is first + step * k + growth * k * (k - 1) / 2, or -1.
local function place_in_quadratic(x, first, step, growth)
  local function term(k) return first + step * k + growth * (k // 2) * ((k - 1) | 1) end
  local k = 0
  for bit = 61, 0, -1 do
    local next = k + (1 << bit)
    local fits = first + (step + growth * (next - 1) / 2) * next < 1e19
    if fits and 0 <= term(next) and term(next) <= x then k = next end
  end
  return term(k) == x and k or -1
end
)",
    R"(def place_in_quadratic(x, first, step, growth):
    """The k for which x is first + step * k + growth * k * (k - 1) / 2, or -1."""
    def term(k):
        return first + step * k + growth * k * (k - 1) // 2
    k = 0
    for bit in range(62, -1, -1):
        if term(k + (1 << bit)) <= x:
            k += 1 << bit
    return k if term(k) == x else -1
)",
    R"(// The k for which x is first + step * k + growth * k * (k - 1) / 2, or -1.
Int place_in_quadratic(Int x, Int first, Int step, Int growth) {
  const auto term = [=](Int k) { return first + step * k + growth * k * (k - 1) / 2; };
  Int k = 0;
  for (Int stride = Int(1) << (growth > 0 ? 32 : 62); stride > 0; stride /= 2) {
    if (term(k + stride) <= x) k += stride;
  }
  return term(k) == x ? k : -1;
}
)"};

constexpr Function place_in_recurrence{
    "place_in_recurrence", R"(-- The place of x, from 0, in the sequence a, b, p * b + q * a + c, ..., or -1.
local function place_in_recurrence(x, a, b, p, q, c)
  local k = 0
  while 0 <= b and b < x and p * (b + 0.0) + q * (a + 0.0) < 1e19 do
    a, b, k = b, p * b + q * a + c, k + 1
  end
  return a == x and k or b == x and k + 1 or -1
end
)",
    R"(def place_in_recurrence(x, a, b, p, q, c):
    """The place of x, from 0, in the sequence a, b, p * b + q * a + c, ..., or -1."""
    k = 0
    while a < x:
        a, b, k = b, p * b + q * a + c, k + 1
    return k if a == x else -1
)",
    R"(// The place of x, from 0, in the sequence a, b, p * b + q * a + c, ..., or -1.
Int place_in_recurrence(Int x, Int a, Int b, Int p, Int q, Int c, Int k = 0) {
  return a < x ? place_in_recurrence(x, b, p * b + q * a + c, p, q, c, k + 1) : a == x ? k : -1;
}
)"};

/// Three members fix a sequence of each kind, and a fourth is the least evidence for it.
constexpr std::size_t fewest_members = 4;

/// A rising sequence that follows s(k+2) = p s(k+1) + q s(k) + c.
struct Sequence {
  Term p;
  Term q;
  Term c = 0;
  std::vector<Term> members{};

  [[nodiscard]] bool is_quadratic() const { return p == 2 && q == -1; }
  [[nodiscard]] bool is_linear() const { return is_quadratic() && c == 0; }
  [[nodiscard]] Term after(Term a, Term b) const { return p * b + q * a + c; }

  void extend_beyond(Heap last) {
    while (members.back() <= last) members.push_back(after(members.end()[-2], members.back()));
  }

  /// The index of x among the members, or -1 if it is not one.
  [[nodiscard]] Term place_of(Heap x) const {
    const auto found = std::lower_bound(members.begin(), members.end(), x);
    return found != members.end() && *found == x ? found - members.begin() : -1;
  }

  [[nodiscard]] Expression place_of(const Expression& x) const {
    if (is_quadratic())
      return called(place_in_quadratic, {x, number(members[0]), number(members[1] - members[0]), number(c)});
    return called(place_in_recurrence,
                  {x, number(members[0]), number(members[1]), number(p), number(q), number(c)});
  }

  /// What a well-known sequence calls its members. Empty for any other.
  [[nodiscard]] std::string name() const {
    const Term first = members[0];
    const Term step = members[1] - first;
    if (is_quadratic() && c == 1 && 2 * first == step * (step - 1)) return "triangular number";
    if (is_quadratic() && c == 2 && 4 * first == (step - 1) * (step - 1)) return "square";
    if (q == 0 && c == 0 && symbolic::evaluate({Op::power, {number(first), number(p)}}, {}) != 0)
      return "power";
    // This is 1 or -1 only for neighbouring Fibonacci numbers.
    const Term norm = members[1] * step - first * first;
    return p == 1 && q == 1 && c == 0 && std::abs(norm) == 1 ? "Fibonacci number" : "";
  }

  /// "the squares 0, 1, 4, 9, ...".
  [[nodiscard]] std::string text() const {
    const std::string start =
        fmt::format("{}, ...", fmt::join(std::span(members).first(fewest_members), ", "));
    if (!name().empty()) return fmt::format("the {}s {}", name(), start);
    if (is_quadratic()) return fmt::format("{} (each step is {} longer than the last)", start, c);
    std::string next = Line{p, 0}.text("s(k)");
    if (q != 0) next += (q < 0 ? " - " : " + ") + Line{std::abs(q), 0}.text("s(k - 1)");
    return fmt::format("{} (s(k + 1) = {})", start, Line{1, c}.text(next));
  }
};

/// The sequences that the numbers end with. Each starts as early as it can.
std::vector<Sequence> sequences_ending(const std::vector<Term>& numbers) {
  constexpr Term largest_ratio = 10;
  std::vector<Sequence> kinds;
  for (Term ratio = 2; ratio <= largest_ratio; ++ratio) kinds.push_back({ratio, 0});
  kinds.insert(kinds.end(), {{2, -1}, {1, 1}, {2, 1}, {3, 1}, {3, -1}, {4, -1}, {1, 2}});
  std::vector<Sequence> found;
  for (Sequence& kind : kinds) {
    auto start = numbers.end() - 3;
    kind.c = start[2] - kind.after(start[0], start[1]);
    if (start[1] <= start[0] || start[2] - start[1] < start[1] - start[0]) break;
    while (start != numbers.begin() && start[-1] < start[0] && kind.after(start[-1], start[0]) == start[1])
      --start;
    // With q = 0 the first member counts too, and must lead to the second.
    if (kind.q == 0 && kind.after(0, start[0]) != start[1]) ++start;
    kind.members.assign(start, numbers.end());
    if (kind.members.size() >= fewest_members) found.push_back(kind);
  }
  return found;
}

Candidate law_of_one_heap(const Evidence& seen, const Sequence& losses) {
  return {losses.name().empty() ? 3 : 2,
          [losses](std::span<const Heap> n, auto /*earlier*/) {
            return losses.place_of(n[0]) >= 0 ? loss_term : win_term;
          },
          fmt::format("P exactly when {} is one of {}", seen.names[0], losses.text()),
          seen.outcome_by({Op::at_least, {losses.place_of(symbolic::named(0)), number(0)}})};
}

/// The sequences have their first members from the same loss.
Candidate law_of_pairs(const Evidence& seen, const Sequence& first, const Sequence& second,
                       bool in_any_order) {
  const std::vector<Expression> heaps = symbolic::first_names(2);
  const Expression place = first.place_of(in_any_order ? Expression{Op::min, heaps} : heaps[0]);
  const Expression other_place = second.place_of(in_any_order ? Expression{Op::max, heaps} : heaps[1]);
  const auto predict = [=](std::span<const Heap> pair, auto /*earlier*/) {
    const std::size_t lead = in_any_order && pair[1] < pair[0] ? 1 : 0;
    const Term k = first.place_of(pair[lead]);
    return k >= 0 && second.place_of(pair[1 - lead]) == k ? loss_term : win_term;
  };
  const bool are_neighbours = in_any_order &&
                              std::equal(second.members.begin(), second.members.begin() + fewest_members - 1,
                                         first.members.begin() + 1) &&
                              std::tie(first.p, first.q, first.c) == std::tie(second.p, second.q, second.c);
  const std::string subject =
      in_any_order ? "the smaller and the larger heap" : seen.names[0] + " and " + seen.names[1];
  return {
      (first.name().empty() ? 3 : 2) + (are_neighbours ? 0 : 2), predict,
      are_neighbours ? "P exactly when the heaps are neighbours among " + first.text()
                     : fmt::format("P exactly when {} stand at the same place in {} and in {}", subject,
                                   first.text(), second.text()),
      seen.outcome_by({Op::all, {{Op::at_least, {place, number(0)}}, {Op::equal, {other_place, place}}}})};
}

/// For each heap, its size in each loss.
std::vector<std::vector<Term>> sizes_in_losses(const Evidence& seen, bool only_rising) {
  std::vector<std::vector<Term>> sizes(seen.heaps);
  seen.all_of([&](std::span<const Heap> heaps, Term term) {
    if (term != loss_term || (only_rising && heaps.front() > heaps.back())) return true;
    for (std::size_t i = 0; i < heaps.size(); ++i) sizes[i].push_back(heaps[i]);
    return true;
  });
  return sizes;
}

void propose_sparse_laws(const Evidence& seen, const Propose& propose) {
  const Heap beyond_table = 2 * seen.last + 2;
  for (const bool in_any_order : {true, false}) {
    const std::vector<std::vector<Term>> sizes = sizes_in_losses(seen, in_any_order);
    if (sizes[0].size() < fewest_members) continue;
    for (const Sequence& first : sequences_ending(sizes.front())) {
      for (const Sequence& second : seen.heaps == 1 ? std::vector{first} : sequences_ending(sizes.back())) {
        if (first.is_linear() && second.is_linear()) continue;  // Other families put those more simply.
        std::array both{first, second};
        const std::ptrdiff_t common = std::min(std::ssize(first.members), std::ssize(second.members));
        for (Sequence& sequence : both) {
          sequence.members.erase(sequence.members.begin(), sequence.members.end() - common);
          sequence.extend_beyond(beyond_table);
        }
        propose(seen.heaps == 1 ? law_of_one_heap(seen, both[0])
                                : law_of_pairs(seen, both[0], both[1], in_any_order));
      }
    }
  }
}

}  // namespace

LawFamily sparse_family() {
  return {"sparse", [](const Evidence& table) { return table.of_outcomes() && table.heaps <= 2; },
          propose_sparse_laws};
}

}  // namespace nimkit::detail::laws

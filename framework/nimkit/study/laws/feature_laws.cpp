// Laws in which the value of heap n is a simple function of one feature of n, such as how often 2 divides n.
// Even and odd heaps may each have their own feature and function.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "nimkit/rules/ranges.hpp"
#include "nimkit/study/laws/curves.hpp"
#include "nimkit/study/laws/features.hpp"

namespace nimkit::detail::laws {
namespace {

/// The heaps `step * k + rest`.
struct Heaps {
  Heap step;
  Heap rest;
};

struct Fit {
  Feature feature;
  Curve curve;
  /// The term for the heaps that lack the feature, or `no_term` if those heaps count as exceptions.
  Term otherwise;
  Heap cost;

  [[nodiscard]] Term at(Heap n) const {
    const Term x = feature.of(n);
    return x == no_term ? otherwise : curve.at(x);
  }
};

/// A point for each value of the feature, with the commonest term among the heaps that have that value.
/// Points with the most heaps come first. `misses` gets the number of heaps that disagree with their point,
/// and the result is empty if there are too many.
std::vector<Point> points_of(const Feature& feature, Heaps heaps, const Evidence& seen, Heap& misses) {
  // If the feature is n itself, each heap is a point of its own, and a few of them are enough to fix a curve.
  const Heap most_points = feature.meaning.empty() ? 64 : largest_heap;
  std::map<Term, std::map<Term, Heap>> counts;
  Heap clashes = 0;
  const Heap first = seen.last - (seen.last - heaps.rest) % heaps.step;
  for (Heap n = first; n >= seen.first && std::ssize(counts) < most_points; n -= heaps.step) {
    seen.meter().spend(8);
    if (seen.at(n) == gap_term) continue;
    std::map<Term, Heap>& terms = counts[feature.of(n)];
    const Heap count = ++terms[seen.at(n)];
    const auto is_as_common = [&](const auto& other) {
      return other.first != seen.at(n) && other.second >= count;
    };
    if (any_of(terms, is_as_common) && ++clashes > seen.most_exceptions()) return {};
  }
  misses = clashes;
  std::vector<Point> points;
  for (const auto& [x, terms] : counts) {
    const auto commonest = std::max_element(terms.begin(), terms.end(),
                                            [](const auto& a, const auto& b) { return a.second < b.second; });
    points.push_back({x, commonest->first, commonest->second});
  }
  std::reverse(points.begin(), points.end());
  std::stable_sort(points.begin(), points.end(),
                   [](const Point& a, const Point& b) { return a.weight > b.weight; });
  return points;
}

/// Removes the point for the heaps that lack the feature, and returns their term. If the feature has no words
/// for lacking it, those heaps are added to `misses` instead, and the result is `no_term`.
Term take_lacking(const Feature& feature, std::vector<Point>& points, Heap& misses) {
  const auto lacking =
      std::find_if(points.begin(), points.end(), [](const Point& p) { return p.x == no_term; });
  if (lacking == points.end()) return no_term;
  const Point point = *lacking;
  points.erase(lacking);
  if (!feature.lacking.empty()) return point.y;
  misses += point.weight;
  return no_term;
}

Heap weight_off(const Curve& curve, std::span<const Point> points) {
  Heap weight = 0;
  for (const Point& point : points) weight += curve.at(point.x) == point.y ? 0 : point.weight;
  return weight;
}

/// The few fits of least cost, which counts a fit's size and its exceptions. Several are kept because the
/// visible part of the table may suit them equally, while only one holds on the rest.
std::vector<Fit> best_fits(const std::vector<Feature>& features, Heaps heaps, const Evidence& seen,
                           const std::string& name) {
  std::vector<Fit> fits;
  bool has_constant = false;
  for (const Feature& feature : features) {
    Heap misses = 0;
    std::vector<Point> points = points_of(feature, heaps, seen, misses);
    const Term otherwise = take_lacking(feature, points, misses);
    if (points.empty()) continue;
    for (Curve& curve : curves_through(points, seen, feature.meaning.empty() ? "n" : name)) {
      const bool is_constant = curve.size == 0 && (otherwise == no_term || otherwise == curve.at(0));
      if (is_constant && !feature.meaning.empty()) continue;
      const Heap wrong = misses + weight_off(curve, points);
      if (wrong > seen.most_exceptions()) continue;
      has_constant =
          has_constant || (is_constant && wrong == 0 && std::ssize(points) * heaps.step > seen.last);
      const Heap cost = 1 + curve.size + (otherwise == no_term ? 0 : 1) + wrong;
      fits.push_back({feature, std::move(curve), otherwise, cost});
    }
    if (has_constant) break;
  }
  constexpr std::size_t most_fits_kept = 6;
  std::stable_sort(fits.begin(), fits.end(), [](const Fit& a, const Fit& b) { return a.cost < b.cost; });
  fits.erase(fits.begin() + static_cast<std::ptrdiff_t>(std::min(fits.size(), most_fits_kept)), fits.end());
  return fits;
}

/// Appends the fit to the law's text as one more case, and returns the case's program. `name` is the variable
/// for the fit's feature.
Expression add_case(const Fit& fit, const std::string& name, const Evidence& seen, Candidate& law) {
  law.size += 1 + fit.curve.size + (fit.otherwise == no_term ? 0 : 1);
  law.text += (seen.of_outcomes() ? "n is " : "g(n) = ") + fit.curve.text;
  if (!fit.feature.meaning.empty()) {
    if (fit.curve.size == 0) law.text += fmt::format(" for any {}", name);
    law.text += fmt::format(", where {} is {}", name, fit.feature.meaning);
  }
  Expression program = fit.curve.program(fit.feature.term);
  if (fit.otherwise == no_term) return program;
  law.text += fmt::format(" ({} if {})", seen.text(fit.otherwise), fit.feature.lacking);
  return choice({Op::less, {fit.feature.term, number(0)}}, seen.result(fit.otherwise), program);
}

/// Whether the fit is a constant or a line in n, which the family of residues already proposes.
bool is_plain(const Fit& fit) { return fit.feature.meaning.empty() && !fit.curve.is_known_sequence; }

void propose_feature_laws(const Evidence& seen, const Propose& propose) {
  const std::vector<Feature> features = all_features(2 * seen.last + 1, seen.meter());
  bool found = false;
  for (const Fit& fit : best_fits(features, {1, 0}, seen, "f")) {
    if (is_plain(fit)) continue;
    Candidate law{0, [&](std::span<const Heap> n, auto /*earlier*/) { return fit.at(n[0]); }};
    law.program = add_case(fit, "f", seen, law);
    found = propose(law) || found;
  }
  if (found) return;
  const std::vector<Fit> odds = best_fits(features, {2, 1}, seen, "f");
  if (odds.empty()) return;
  for (const Fit& even : best_fits(features, {2, 0}, seen, "e")) {
    for (const Fit& odd : odds) {
      if (is_plain(even) && is_plain(odd)) continue;
      const auto predict = [&](std::span<const Heap> n, std::span<const Term> /*earlier*/) {
        return (n[0] % 2 == 0 ? even : odd).at(n[0]);
      };
      Candidate law{0, predict, "for even n, "};
      const Expression if_even = add_case(even, "e", seen, law);
      law.text += "; for odd n, ";
      law.program =
          choice({Op::equal, {heap_by(Op::remainder, 2), number(0)}}, if_even, add_case(odd, "f", seen, law));
      propose(law);
    }
  }
}

}  // namespace

LawFamily feature_family() { return {"feature", is_sequence, propose_feature_laws}; }

}  // namespace nimkit::detail::laws

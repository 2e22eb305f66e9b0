// `count`: how many positions in a range are lost.
#include "nimkit/service/json.hpp"

namespace nimkit::detail {

CountAnswer answer_count(const HeapSpace& space, const Tally& tally, const KnownValues& known) {
  std::optional<CountAnswer> answer;
  with_known_values(space, ValuationKind::outcome, known, [&](const HeapSpace& counted) {
    answer.emplace(CountAnswer{counted, tally.modulus, tally_positions(counted, tally)});
    return true;
  });
  return answer.value();
}

void write_json(const CountAnswer& answer, const Sink& sink) {
  json::object counts{{"losing", count_json(answer.totals.counts.losing.str())},
                      {"winning", count_json(answer.totals.counts.winning.str())},
                      {"drawn", count_json(answer.totals.counts.drawn.str())},
                      {"unordered", answer.space.range().unordered},
                      {"mod", integer_json(answer.modulus)}};
  if (answer.totals.sum) counts["sum"] = count_json(answer.totals.sum->str());
  mark_grounds(counts, answer.totals.grounds);
  write_line(with_space(counts, answer.space), sink);
}

}  // namespace nimkit::detail

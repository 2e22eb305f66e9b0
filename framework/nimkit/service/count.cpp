// `count`: how many positions in a range are lost.
#include "nimkit/service/json.hpp"
#include "nimkit/service/question.hpp"
#include "nimkit/symbolic/parser.hpp"
#include "nimkit/theory/arithmetic.hpp"

namespace nimkit::detail {
namespace {

/// Contests write their moduli as `1e9+7`.
Heap read_modulus(std::string_view text) {
  const std::size_t sign = text.find_last_of("+-");
  if (sign == std::string_view::npos || sign == 0 || std::tolower(text[sign - 1]) == 'e')
    return read_heap(text);
  const Wide base = read_heap(trim(text.substr(0, sign)));
  const Wide change = read_heap(trim(text.substr(sign + 1)));
  const Wide modulus = text[sign] == '+' ? base + change : base - change;
  if (modulus > largest_heap) throw InputError(quote(text) + " is above 2^63-1");
  return static_cast<Heap>(modulus);
}

}  // namespace

CountAnswer answer_count(const HeapSpace& space, const Tally& tally, const KnownValues& known) {
  std::optional<CountAnswer> answer;
  with_known_values(space, ValuationKind::outcome, known, [&](const HeapSpace& counted) {
    answer.emplace(CountAnswer{counted, tally.modulus, tally_positions(counted, tally)});
    return true;
  });
  return answer.value();
}

CountAnswer ask_count(const Question& question) {
  const std::optional<Heap> modulus = question.settings.get("mod", read_modulus);
  const KnownValues known = known_values_choice(question);
  const HeapSpace space = space_choice(question, known.law ? known.law->heaps() : std::nullopt);
  const auto read_term = [&](std::string_view text) {
    return read_formula(text, space.heap_names(), symbolic::Sort::term, symbolic::Language::evaluated);
  };
  return answer_count(space, {modulus, question.settings.get("sum", read_term)}, known);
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

// `guess`: the simplest laws that fit a table.
#include <fmt/format.h>

#include "nimkit/service/json.hpp"
#include "nimkit/service/question.hpp"
#include "nimkit/storage/output_file.hpp"
#include "nimkit/study/slice.hpp"

namespace nimkit::detail {
namespace {

/// The comments that open a law file, which say where the law was seen to hold.
std::string law_heading(const HeapSpace& space, const Guess& guess) {
  std::string heading = fmt::format("-- A conjecture for {}, tested up to {}.\n",
                                    printable(space.game().name()), guess.tested_to);
  const Range& range = space.range();
  if (const Slice* const slice = space.slice())
    heading += fmt::format("-- It is only for the family {}.\n", printable(slice->text()));
  if (range.from > 0) heading += fmt::format("-- It is only for heaps from {} on.\n", range.from);
  if (range.unordered) heading += "-- It is only for heaps in rising order.\n";
  if (range.where) heading += fmt::format("-- It is only for positions where {}.\n", printable(*range.where));
  return heading;
}

}  // namespace

GuessAnswer answer_guess(const HeapSpace& space, std::optional<ValuationKind> of) {
  return {space, guess_laws(space, of.value_or(space.valuation()))};
}

GuessAnswer ask_guess(const Question& question) {
  const std::optional<std::string> path = output_choice(question);
  const HeapSpace space = space_choice(question);
  GuessAnswer answer = answer_guess(space, valuation_choice(question.settings));
  if (path && !answer.guess.laws.empty())
    replace_file(*path, law_heading(space, answer.guess) + answer.guess.laws.front().lua);
  return answer;
}

void write_json(const GuessAnswer& answer, const Sink& sink) {
  const auto& [space, guess] = answer;
  json::array laws;
  for (const Law& law : guess.laws) {
    laws.push_back(json::object{{"text", law.text},
                                {"status", "conjecture"},
                                {"tested_to", integer_json(guess.tested_to)},
                                {"lua", law.lua},
                                {"family", law.family},
                                {"formula", optional_text_json(law.formula)}});
  }
  write_line(
      with_space(
          {{"laws", std::move(laws)}, {"of", name(guess.of)}, {"fitted_to", integer_json(guess.fitted_to)}},
          space),
      sink);
}

}  // namespace nimkit::detail

// Chooses between the solver, a given law and a guessed one, for the commands that work on a space.
#include "nimkit/service/service.hpp"
#include "nimkit/study/guessed_law.hpp"

namespace nimkit::detail {

void with_known_values(const HeapSpace& space, std::optional<ValuationKind> of, const KnownValues& known,
                       const std::function<bool(const HeapSpace&)>& work) {
  const auto with_law = [&](const AssumedLaw& assumed) { work(under_law(space, assumed, of)); };
  if (known.law) return with_law({*known.law, known.law->file()});
  if (!known.may_guess) {
    work(space);
    return;
  }
  answer_or_guess(
      space.game(), [&] { return work(space); },
      [&] { return guess_law_for(space, of.value_or(space.valuation())); }, with_law);
}

}  // namespace nimkit::detail

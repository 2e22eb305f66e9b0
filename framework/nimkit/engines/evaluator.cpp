#include "nimkit/engines/evaluator.hpp"
#include "nimkit/arena/erased_rules.hpp"
#include "nimkit/memo/memo_solver.hpp"

namespace nimkit::detail {
namespace {

template <MoveGenerator Rules, Valuation V>
class MemoEvaluator final : public Evaluator {
 public:
  MemoEvaluator(Arena& arena, Compound compound, const V& valuation)
      : Evaluator(arena, compound, uses_hooks(arena.engine()) ? "memo" : "plain"),
        solver_(Rules(arena), valuation, arena.shared_meter()) {}

  Code code_of(Node node) override {
    const auto parts = std::same_as<V, Grundy> ? arena().split_start(node) : std::nullopt;
    if (!parts) return solved(node);
    Code sum = 0;
    for (const Node part : *parts) sum ^= solved(part);
    return sum;
  }
  [[nodiscard]] bool met_split() const override { return solver_.met_split(); }

 private:
  Code solved(Node node) { return solver_.code(Ranked<Rules> ? node : arena().canonical(node)); }

  MemoSolver<Rules, V> solver_;
};

}  // namespace

Code Evaluator::code_of_option(std::span<const Node> parts) {
  if (parts.size() == 1) return code_of(parts.front());
  return join_parts(
      valuation_, parts, [this](Node part) { return code_of(part); },
      [this](Node part) { return arena_.looks_empty(part); });
}

std::unique_ptr<Evaluator> evaluate_by_memo(Arena& arena, Compound compound) {
  const auto make = [&]<Valuation V>(const V& valuation) -> std::unique_ptr<Evaluator> {
    if (arena.is_ranked())
      return std::make_unique<MemoEvaluator<RankedErasedRules, V>>(arena, compound, valuation);
    return std::make_unique<MemoEvaluator<ErasedRules, V>>(arena, compound, valuation);
  };
  return std::visit(make, AnyValuation(compound).variant());
}

bool has_grundy_formula(Arena& arena, Compound compound) {
  return arena.formula() != nullptr && arena.formula()->kind() == Formula::Kind::grundy &&
         valuation_kind(compound) == ValuationKind::grundy;
}

std::vector<Code> codes_of(const Problem& problem) {
  const std::vector<ComponentRef>& components = problem.components;
  const Compound compound = problem.convention.compound;
  const auto code = [&, ended = AnyValuation(compound).ended()](const ComponentRef& ref) {
    return ref.arena == nullptr ? ended : problem.chooser.evaluator(*ref.arena, compound).code_of(ref.node);
  };
  // The highest rank goes first, so that its table is sized once, or refused before any work is done.
  const auto rank = [](const ComponentRef& ref) {
    return ref.arena != nullptr && ref.arena->is_ranked() ? ref.arena->rank(ref.node) : -1;
  };
  code(*std::max_element(components.begin(), components.end(),
                         [&](const ComponentRef& a, const ComponentRef& b) { return rank(a) < rank(b); }));
  std::vector<Code> codes(components.size());
  std::transform(components.begin(), components.end(), codes.begin(), code);
  return codes;
}

}  // namespace nimkit::detail

// The adapter from a game's closed-form hooks to a Formula.
#pragma once

#include <cstddef>
#include <cstdint>

#include "nimkit/arena/formula.hpp"
#include "nimkit/arena/numbering.hpp"
#include "nimkit/rules/concepts.hpp"
#include "nimkit/theory/grundy.hpp"

namespace nimkit::detail {

template <MoveGenerator Rules>
class TypedFormula final : public Formula {
  using State = typename Rules::Position;

 public:
  TypedFormula(const Rules& rules, Numbering<State>& numbering, Meter& meter)
      : rules_(rules), numbering_(numbering), meter_(meter) {}

  [[nodiscard]] Kind kind() const override { return HasGrundyFormula<Rules> ? Kind::grundy : Kind::outcome; }

  [[nodiscard]] bool plays_like_nim() const override {
    return HasGrundyFormula<Rules> && requires { typename std::enable_if_t<*&Rules::plays_like_nim>; };
  }

  [[nodiscard]] Code code(Node node) const override { return code_of(numbering_.position(node)); }

  Ending ask_hook(Node node, [[maybe_unused]] Code target, std::size_t most, OptionList& list) override {
    const auto hook = [&, state = State(numbering_.position(node))]([[maybe_unused]] auto& leave) -> bool {
      if constexpr (SeeksGrundyValues<Rules>) {
        return rules_.moves_to_grundy(state, target, leave);
      } else if constexpr (!HasGrundyFormula<Rules> && SeeksLosses<Rules>) {
        return rules_.moves_to_loss(state, leave);
      } else {
        return false;
      }
    };
    return collect(
        hook, [](const auto& /*parts*/) { return true; }, most, list);
  }

  Ending try_options(Node node, Code target, std::size_t most, OptionList& list) override {
    const auto has_target = [&](const auto& parts) {
      Code joined = Grundy::ended();
      for (const State& part : parts) joined = Grundy::join(joined, code_of(part));
      return joined == target;
    };
    const Ending ending = collect(moves_from(rules_, numbering_.position(node)), has_target, most, list);
    // Nothing is known of an option that is too large, not even whether it counts.
    return ending == Ending::complete ? ending : Ending::cut_short;
  }

  [[nodiscard]] bool counts_options() const override { return CountsMovesToGrundy<Rules>; }

  [[nodiscard]] std::optional<Heap> count_options([[maybe_unused]] Node node,
                                                  [[maybe_unused]] Code target) const override {
    if constexpr (CountsMovesToGrundy<Rules>)
      return rules_.nimkit_count_moves_to_grundy(numbering_.position(node), target);
    return std::nullopt;
  }

 private:
  [[nodiscard]] Code code_of(const State& state) const {
    if constexpr (HasGrundyFormula<Rules>) {
      const Code code = rules_.grundy(state);
      if (code < 0) throw RulesError("the closed form gives a negative Grundy value");
      return code;
    } else {
      return rules_.is_loss(state) ? 0 : 1;
    }
  }

  Ending collect(auto generate, auto accept, std::size_t most, OptionList& list) {
    list.clear();
    return visit_options<State>(generate, [&](const auto& parts) {
      if (most-- == 0) return false;
      meter_.spend(static_cast<std::int64_t>(parts.size()) + 1);
      if (accept(parts)) list.add(parts, [this](const State& part) { return numbering_.node(part); });
      return true;
    });
  }

  const Rules& rules_;
  Numbering<State>& numbering_;
  Meter& meter_;
};

}  // namespace nimkit::detail

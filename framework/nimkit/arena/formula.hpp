// A game's closed form, with its types erased.
#pragma once

#include <cstddef>
#include <string_view>

#include "nimkit/arena/option_list.hpp"
#include "nimkit/arena/visit_options.hpp"
#include "nimkit/rules/interface.hpp"
#include "nimkit/theory/code.hpp"

namespace nimkit::detail {

/// The engine's name for a formula that nimkit has proved, where the game did not bring it.
inline constexpr std::string_view proof_engine = "proof";

class Formula : public Interface {
 public:
  /// What the formula gives: a Grundy value, or only whether that is 0.
  enum class Kind { grundy, outcome };

  [[nodiscard]] virtual Kind kind() const = 0;
  /// The play that it is about. Only a proved law is ever for misère play.
  [[nodiscard]] virtual Play play() const { return Play::normal; }
  /// The name under which answers report it.
  [[nodiscard]] virtual std::string_view engine() const { return "formula"; }
  /// Whether each position plays as the Nim heap of its Grundy value in misère sums too.
  [[nodiscard]] virtual bool plays_like_nim() const = 0;

  /// The Grundy value. An outcome formula gives 0 for a loss and 1 for a win.
  [[nodiscard]] virtual Code code(Node node) const = 0;

  /// Lists up to `most` options whose code is `target`, from the game's own hook for that.
  virtual Ending ask_hook(Node node, Code target, std::size_t most, OptionList& list) = 0;
  /// The same, by trying the formula on the first `most` options.
  virtual Ending try_options(Node node, Code target, std::size_t most, OptionList& list) = 0;

  /// Whether the game counts such options itself. If so, its hooks have the last word, and no option is
  /// tried.
  [[nodiscard]] virtual bool counts_options() const { return false; }
  /// Nothing where the game cannot tell.
  [[nodiscard]] virtual std::optional<Heap> count_options(Node /*node*/, Code /*target*/) const {
    return std::nullopt;
  }
};

}  // namespace nimkit::detail

// From a rule to a theorem. docs/proofs.md says what can be proved, and what is trusted.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nimkit/budget/budget.hpp"
#include "nimkit/theory/value.hpp"

namespace nimkit {

/// Give one of these at most. With none, the law of the outcomes is sought.
struct ProofRequest {
  /// `outcome` or `grundy`.
  std::optional<ValuationKind> of{};
  /// A claim: the condition on which the player to move loses, or the term for the Grundy value.
  std::optional<std::string> losing{};
  std::optional<std::string> value{};
};

struct Proof {
  /// `none` says only that no proof was found. `rejected` is for a certificate that does not hold.
  enum class Status { proved, refuted, none, rejected };

  Status status = Status::none;
  ValuationKind of = ValuationKind::outcome;
  /// The result for people. The first sentence is the answer, and the others explain it.
  std::vector<std::string> sentences{};
  Play play = Play::normal;

  /// The proved law in the notation of rules, and as the text of a law file in Lua, if it has a formula.
  std::optional<std::string> formula{};
  std::optional<std::string> lua{};
  /// These two describe the automaton, if the proof has one.
  std::optional<std::string> numeration{};
  std::optional<std::int64_t> states{};
  /// The text that `check_certificate` takes. Empty unless the law is proved.
  std::string certificate{};

  /// A position at which a refuted claim fails, as `solve` takes it. It is the smallest, unless the sentences
  /// say otherwise. Its heaps may pass 2^63.
  std::optional<std::string> counterexample{};

  /// The formula for LaTeX's math mode.
  std::optional<std::string> latex{};
};

constexpr std::string_view name(Proof::Status status) {
  constexpr std::array<std::string_view, 4> names{"proved", "refuted", "none", "rejected"};
  return names[static_cast<std::size_t>(status)];
}

/// Finds and proves the law of one component of the game with this rule, or settles a claim about it.
/// Throws InputError for a mistake in the rule or the claim.
Proof prove(std::string_view rule, const ProofRequest& request = {}, const Budget& budget = {});

/// Checks a certificate, and trusts nothing in it. Throws InputError if the text is no certificate at all.
Proof check_certificate(std::string_view certificate, const Budget& budget = {});

namespace detail {
namespace symbolic {
struct Rule;
}

namespace proving {
enum class Subject;
}

/// Throws InputError if the request is not one that can be proved for the rule.
proving::Subject subject_of(const ProofRequest& request, const symbolic::Rule& rule);
Proof prove_rule(const symbolic::Rule& rule, const ProofRequest& request, Meter& meter);
Proof check_certificate_lines(const std::vector<std::string>& lines, Meter& meter);

}  // namespace detail
}  // namespace nimkit

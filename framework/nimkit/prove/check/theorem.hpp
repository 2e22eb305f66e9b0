// A law with all that its proof needs, and the check of that proof. Whatever found the law is not trusted.
#pragma once

#include <optional>
#include <string>

#include "nimkit/prove/check/rule_automata.hpp"

namespace nimkit::detail::proving {

/// What a law tells of a position.
enum class Subject { outcome, grundy };

constexpr std::string_view name(Subject subject) {
  return subject == Subject::outcome ? "outcome" : "grundy";
}

struct Theorem {
  /// Its compound is the usual one, in normal or misère play.
  Rule rule;
  Subject subject = Subject::outcome;
  Numeration numeration{};
  /// Natural numbers that every move lowers, in lexicographic order.
  std::vector<Expression> measures{};
  /// The losing positions, or each position with its Grundy value. Nothing if Levine's theorem gives the
  /// values.
  std::optional<Automaton> law{};
  /// A condition that holds at just the losing positions, or a term for the Grundy value.
  std::optional<Expression> formula{};
};

/// The rule as text, with `misere` if that is its play.
std::string rule_with_play(const Theorem& theorem);

/// The tracks that the law reads.
Tracks tracks_of_law(std::size_t heaps, Subject subject);

/// The automaton that answers the question. For the outcomes of a game whose law gives Grundy values, it
/// accepts the positions of value 0.
Automaton law_of_subject(const Theorem& theorem, Subject asked);

/// What is wrong with the proof, for people. Nothing if the theorem holds.
std::optional<std::string> fault_in(const Theorem& theorem, Meter& meter);
/// For a theorem that nimkit has found itself, in which a fault would be one of nimkit's own.
void require_checked(const Theorem& theorem, Meter& meter);

}  // namespace nimkit::detail::proving

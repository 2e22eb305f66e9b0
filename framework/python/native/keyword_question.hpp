// A question from Python: games with the words of their components, and keyword arguments as settings.
#pragma once

#include "nimkit/service/question.hpp"

namespace nimkit::python {

/// A setting as a keyword argument: ("move_in", "one") is "`move_in='one'`".
std::string as_keyword(const std::string& name, const std::string& detail);

/// A game's word, and a word for each of its components.
using Term = std::pair<std::string, std::vector<std::string>>;

class KeywordQuestion final : public detail::Question {
 public:
  KeywordQuestion(detail::Workspace& shared, const detail::Settings& given, std::vector<Term> terms)
      : Question(shared, given), terms_(std::move(terms)) {}

  [[nodiscard]] detail::Word game(std::string_view hint) const override;
  [[nodiscard]] detail::Situation position() const override;
  [[nodiscard]] detail::Game* game_without_position() const override;
  [[nodiscard]] std::vector<std::string> words() const override;
  /// A Python `Move` arrives as JSON in the setting `changes`. Without that, the text of `move` is read.
  [[nodiscard]] Move<Component> move(const detail::Situation& position) const override;

  [[nodiscard]] const std::vector<Term>& terms() const { return terms_; }

 private:
  std::vector<Term> terms_;
};

}  // namespace nimkit::python

#include "pasted_examples.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <cctype>
#include <string_view>

namespace pigeonhole {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr auto nowhere = std::string_view::npos;

/// A number, a list in brackets, and a 0 or 1 to end the line.
bool has_case(std::string_view line) {
  const std::size_t opening = line.find_first_of("{[");
  const std::size_t closing = line.find_last_of("}]");
  if (opening == nowhere || closing == nowhere || line.find_first_of(digits) > opening) return false;
  const std::size_t flag = line.find_first_of(digits, closing);
  return flag != nowhere && line[flag] <= '1' && line.find_first_not_of(" \t,;)", flag + 1) == nowhere;
}

void skip_answer(nimkit::Scanner& input) {
  const bool has_number = input.text().find_first_of(digits) != nowhere;
  input.skip();
  if (input.text() == ":") input.skip();
  if (!has_number) input.integer("the number after 'Returns:'");
}

/// An explanation starts with a word. Where examples are numbered it runs to the next label, and may hold a
/// picture; otherwise it ends at the first line that starts with a number.
void skip_explanation(nimkit::Scanner& input, bool is_numbered) {
  std::size_t line_of_numbers = 0;
  for (bool has_begun = false; input.peek() != nimkit::Scanner::Token::end; has_begun = true) {
    const bool is_prose = std::isalpha(static_cast<unsigned char>(input.text().front())) != 0;
    if (input.at_label() || (!is_prose && !(has_begun && is_numbered))) return;
    if (at_returns_line(input) || has_case(input.rest_of_line())) {
      input.fail(is_numbered
                     ? "a case seems to stand in the explanation after it; give each case a number such as 1)"
                     : "a case seems to stand in the explanation after it; start each case's line with R");
    }
    if (!is_prose && line_of_numbers == 0) line_of_numbers = input.line();
    input.skip_line();
  }
  if (line_of_numbers != 0)
    input.fail_at(
        line_of_numbers,
        "this line may be explanation or a further case; remove it, or give it a number such as 1)");
}

}  // namespace

bool at_returns_line(nimkit::Scanner& input) { return boost::istarts_with(input.text(), "returns"); }

bool skip_to_case(nimkit::Scanner& input, bool is_numbered) {
  bool has_label = false;
  for (input.skip_brackets(); at_returns_line(input) || input.at_label(); input.skip_brackets()) {
    if (input.at_label()) {
      has_label = true;
      input.skip();
    } else {
      skip_answer(input);
      skip_explanation(input, is_numbered);
    }
  }
  return has_label;
}

}  // namespace pigeonhole

// `nimber`: works out an expression in nim arithmetic. The reader has one function for each line of the
// grammar:
//
//     sum      = product { ("+" | "xor") product }
//     product  = power { ("*" | "/") power }
//     power    = operand [ "^" exponent ]
//     exponent = [ "-" ] number | "(" [ "-" ] number ")"
//     operand  = number | [ "sqrt" ] "(" sum ")"
#include "nimkit/theory/nimber.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <limits>

#include "nimkit/service/json.hpp"

namespace nimkit::detail {
namespace {

/// Text from a book may have its signs for the nim sum and the nim product.
std::string with_plain_operators(std::string text) {
  boost::replace_all(text, "\u2295", "+");
  boost::replace_all(text, "\u2297", "*");
  boost::replace_all(text, "\u00d7", "*");
  return lower(plain_typography(text));
}

class NimberReader {
 public:
  explicit NimberReader(std::string_view text) : rest_(trim(text)) {}

  std::uint64_t whole() {
    const std::uint64_t value = sum();
    if (rest_.starts_with(')')) throw InputError("a bracket is closed that was never opened; remove it");
    if (!rest_.empty()) throw_expected("+, xor, *, / or ^");
    return value;
  }

 private:
  std::uint64_t sum() {
    std::uint64_t value = product();
    while (take("+") || take("xor")) value ^= product();
    if (rest_.starts_with('-'))
      throw InputError("nim subtraction is the same as nim addition; write + for -");
    return value;
  }

  std::uint64_t product() {
    std::uint64_t value = power();
    while (true) {
      const bool divides = take("/");
      if (!divides && !take("*")) return value;
      const std::uint64_t factor = power();
      value = nim_product(value, divides ? nim_inverse(factor) : factor);
    }
  }

  std::uint64_t power() {
    const std::uint64_t base = operand();
    if (!take("^")) return base;
    const std::uint64_t value = raised_to_exponent(base);
    if (rest_.starts_with('^'))
      throw InputError("it is unclear which ^ comes first; write brackets, as in (2^3)^4");
    return value;
  }

  std::uint64_t raised_to_exponent(std::uint64_t base) {
    const bool has_brackets = take("(");
    const bool is_negative = take("-");
    const std::uint64_t exponent = number("an exponent, which is an ordinary whole number,");
    if (has_brackets && !take(")")) throw_expected("')', as an exponent is one ordinary number,");
    const std::uint64_t value = nim_power(base, exponent);
    return is_negative ? nim_inverse(value) : value;
  }

  std::uint64_t operand() {
    const bool is_root = take("sqrt");
    if (!take("(")) {
      if (is_root) throw_expected("'(' after sqrt");
      return number("a number, '(' or sqrt");
    }
    constexpr int deepest_brackets = 200;
    if (++depth_ > deepest_brackets)
      throw InputError(fmt::format("brackets are nested more than {} deep", deepest_brackets));
    const std::uint64_t value = sum();
    if (!take(")")) throw_expected("an operator or ')'");
    --depth_;
    return is_root ? nim_square_root(value) : value;
  }

  std::uint64_t number(std::string_view expected) {
    if (rest_.empty() || !is_digit(rest_.front())) throw_expected(expected);
    const std::string_view word = rest_.substr(0, rest_.find_first_not_of("0123456789_.e"));
    take(word);
    std::string digits(word);
    std::erase(digits, '_');
    if (!all_of(digits, is_digit)) return read_heap(word);
    std::uint64_t value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc()) return value;
    throw InputError(fmt::format("{} is too large; the largest number is 2^64-1 = {}", quote(word),
                                 std::numeric_limits<std::uint64_t>::max()));
  }

  bool take(std::string_view token) {
    if (!rest_.starts_with(token)) return false;
    rest_ = trim(rest_.substr(token.size()));
    return true;
  }

  [[noreturn]] void throw_expected(std::string_view what) const {
    throw InputError(fmt::format("expected {} at {}", what, rest_.empty() ? "the end" : quote(rest_)));
  }

  std::string_view rest_;
  int depth_ = 0;
};

}  // namespace

NimberAnswer answer_nimber(const std::string& expression) {
  const std::string plain = with_plain_operators(expression);
  try {
    return {NimberReader(plain).whole()};
  } catch (const InputError& error) {
    throw InputError(fmt::format("in {}: {}", quote(expression), error.what()));
  }
}

void write_json(const NimberAnswer& answer, const Sink& sink) {
  write_line(json::object{{"value", count_json(std::to_string(answer.value))}}, sink);
}

}  // namespace nimkit::detail

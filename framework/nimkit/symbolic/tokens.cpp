#include "nimkit/symbolic/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "nimkit/rules/ranges.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail::symbolic {
namespace {

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

/// The kind and the length of the token that starts the text.
std::pair<Token::Kind, std::size_t> first_token(std::string_view text) {
  std::size_t length = 1;
  const auto has_at = [&](std::size_t index, auto test) { return index < text.size() && test(text[index]); };
  if (is_letter(text[0])) {
    while (has_at(length, is_letter) || has_at(length, is_digit)) ++length;
    return {Token::Kind::word, length};
  }
  if (is_digit(text[0])) {
    // Numbers are written as on the command line: 1_000, 2.5e3, 10^18.
    const auto is_inside_number = [](char c) {
      return std::string_view("_.eE^").find(c) != std::string_view::npos;
    };
    while (has_at(length, is_digit) || (has_at(length, is_inside_number) && has_at(length + 1, is_digit)))
      ++length;
    return {Token::Kind::number, length};
  }
  if (text[0] == ';' || text[0] == '\n') return {Token::Kind::separator, 1};
  constexpr std::array pairs{"->", "<=", ">=", "==", "!=", "//", "<<", ">>"};
  if (any_of(pairs, [&](const char* pair) { return text.starts_with(pair); }))
    return {Token::Kind::symbol, 2};
  while (has_at(length, continues_character)) ++length;
  return {Token::Kind::symbol, length};
}

}  // namespace

std::string Place::mark(std::string_view message) const {
  return fmt::format("line {}, column {}: {}", line, column, message);
}

Tokens::Tokens(std::string_view source) {
  const std::string plain = plain_typography(source);
  Place place;
  int open_brackets = 0;
  bool follows_space = false;
  for (std::string_view rest = plain; !rest.empty();) {
    auto [kind, length] = first_token(rest);
    if (rest[0] == '#') length = std::min(rest.find('\n'), rest.size());
    const bool ends_line = rest[0] == '\n';
    const bool ends_statement =
        ends_line && open_brackets == 0 && !tokens_.empty() && tokens_.back().kind != kind;
    const bool is_blank = rest[0] == '#' || (is_space(rest[0]) && !ends_statement);
    if (!is_blank) tokens_.push_back({kind, std::string(rest.substr(0, length)), place, follows_space});
    if (tokens_.size() > most_tokens)
      place.refuse(
          fmt::format("the text is too long, at more than {} names, numbers and signs", most_tokens));
    follows_space = is_blank;
    open_brackets += rest[0] == '(' ? 1 : rest[0] == ')' ? -1 : 0;
    place = ends_line ? Place{place.line + 1, 1} : Place{place.line, place.column + length};
    rest.remove_prefix(length);
  }
  tokens_.push_back({Token::Kind::end, "", place, false});
}

bool Tokens::accept(std::string_view text) {
  if (peek().text != text) return false;
  take();
  return true;
}

void Tokens::expect(std::string_view text) {
  if (!accept(text)) refuse_next(quote(text));
}

void Tokens::refuse_next(std::string_view what, std::string_view if_bar) const {
  // Other languages give these signs the meanings that people most often try here.
  static const std::map<std::string, std::string> hints{
      {"=", "; write == to compare"},
      {"/", "; write // to divide and round down"},
      {"^", "; write xor, or power(k, 2) for the powers of 2"}};
  const Token& token = peek();
  const std::string found = token.kind == Token::Kind::end ? "the end"
                            : token.text == "\n"           ? "the end of the line"
                                                           : quote(token.text);
  const bool lacks_times = token.kind == Token::Kind::word && !token.follows_space && next_ > 0 &&
                           tokens_[next_ - 1].kind == Token::Kind::number;
  std::string hint = hints.contains(token.text) ? hints.at(token.text) : "";
  if (lacks_times) hint = "; write * to multiply";
  if (token.text == "|" && !if_bar.empty()) hint = fmt::format("; {}", if_bar);
  token.place.refuse(fmt::format("expected {}, but found {}{}", what, found, hint));
}

std::string Tokens::text_since(std::size_t first) const {
  std::string text;
  for (std::size_t i = first; i < next_; ++i)
    text += (i > first && tokens_[i].follows_space ? " " : "") + tokens_[i].text;
  return text;
}

}  // namespace nimkit::detail::symbolic

#include "nimkit/symbolic/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "nimkit/rules/ranges.hpp"
#include "nimkit/text/numbers.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail::symbolic {
namespace {

int depth_of(const Expression& expression) {
  int deepest = 0;
  for (const Expression& operand : expression.operands) deepest = std::max(deepest, depth_of(operand));
  return deepest + 1;
}

[[noreturn]] void refuse_nesting(Place place) {
  place.refuse(fmt::format("brackets and operators nest more than {} deep", most_nesting));
}

Expression as_term(Expression expression, Place start) {
  if (expression.is_condition()) start.refuse("expected a number or a term, but found a condition");
  return expression;
}

Expression as_condition(Expression expression, Place start) {
  if (!expression.is_condition()) start.refuse("expected a condition, such as k >= 1, but found only a term");
  return expression;
}

/// The term, or its value if it has no name in it.
Expression folded(Expression term, Place place) {
  if (depth_of(term) > most_nesting) refuse_nesting(place);
  if (!all_of(term.operands, [](const Expression& operand) { return operand.is_number(); })) return term;
  try {
    if (const Wide value = evaluate(term, {}); absolute(value) <= largest_heap) return number(value);
  } catch (const LimitError&) {
    // It is refused below, like any other number that is too large.
  } catch (const InputError& error) {
    place.refuse(error.what());
  }
  place.refuse("this makes a number beyond 2^63-1");
}

}  // namespace

bool is_name(const Token& token) {
  static const std::set<std::string> own_words{"abs",   "and",  "ends",   "for",     "given", "in",
                                               "max",   "min",  "misere", "move_in", "not",   "or",
                                               "power", "stop", "where",  "xor"};
  return token.kind == Token::Kind::word && !own_words.contains(token.text);
}

Expression heap_named(const std::string& word, Place place, const std::vector<std::string>& heaps) {
  const auto found = std::find(heaps.begin(), heaps.end(), word);
  if (found == heaps.end())
    place.refuse(
        fmt::format("expected the name of a heap ({}), but found {}", joined(heaps, ", "), quote(word)));
  return named(static_cast<std::size_t>(found - heaps.begin()));
}

Expression Parser::condition() {
  const Place start = tokens_.peek().place;
  Expression read = anything();
  // What stopped the reading says more than that the comparison is missing.
  if (!read.is_condition() && tokens_.peek().kind != Token::Kind::end) tokens_.refuse_next("a comparison");
  return as_condition(std::move(read), start);
}

Expression Parser::term() {
  const Place start = tokens_.peek().place;
  return with_choice(term_at(Level::bit_or), start);
}

Expression Parser::anything() {
  const Place start = tokens_.peek().place;
  return with_choice(junction(Op::all, ",", [this] { return at_level(Level::disjunction); }), start);
}

Expression Parser::with_choice(Expression first, Place start) {
  if (language_ == Language::rule || !tokens_.accept("if")) return first;
  if (++nesting_ > most_nesting) refuse_nesting(start);
  const Place place = tokens_.peek().place;
  Expression condition = as_condition(at_level(Level::disjunction), place);
  tokens_.expect("else");
  Expression otherwise = term();
  --nesting_;
  return choice(std::move(condition), as_term(std::move(first), start), std::move(otherwise));
}

Expression Parser::term_at(Level level) {
  const Place start = tokens_.peek().place;
  return as_term(at_level(level), start);
}

Expression Parser::at_level(Level level) {
  const Place place = tokens_.peek().place;
  const auto tighter = [&] { return at_level(next(level)); };
  switch (level) {
    case Level::disjunction: return junction(Op::any, "or", tighter);
    case Level::conjunction: return junction(Op::all, "and", tighter);
    case Level::comparison: return comparison();
    case Level::atom: return atom();
    case Level::negation:
    case Level::sign: break;
    default: return infix(level);
  }
  if (!tokens_.accept(level == Level::sign ? "-" : "not")) return tighter();
  if (++nesting_ > most_nesting) refuse_nesting(place);
  const Place start = tokens_.peek().place;
  Expression operand = at_level(level);
  --nesting_;
  if (level == Level::sign) return folded({Op::negate, {as_term(std::move(operand), start)}}, place);
  return {Op::negation, {as_condition(std::move(operand), start)}};
}

Expression Parser::junction(Op op, std::string_view word, const std::function<Expression()>& read) {
  Expression joined{op};
  do {
    const Place start = tokens_.peek().place;
    Expression item = read();
    if (joined.operands.empty() && tokens_.peek().text != word) return item;
    if (!item.is_condition() && tokens_.peek().kind == Token::Kind::symbol)
      tokens_.refuse_next("a comparison");
    joined.operands.push_back(as_condition(std::move(item), start));
  } while (tokens_.accept(word));
  return joined;
}

Expression Parser::comparison() {
  const Place start = tokens_.peek().place;
  Expression left = at_level(Level::bit_or);
  if (const bool is_denied = tokens_.accept("not"); is_denied || tokens_.peek().text == "in") {
    tokens_.expect("in");
    if (tokens_.peek().text != "(") tokens_.refuse_next("a list, as in k in (1,3,4)");
    Expression among{Op::among, terms_in_brackets()};
    among.operands.insert(among.operands.begin(), as_term(std::move(left), start));
    return is_denied ? Expression{Op::negation, {among}} : among;
  }
  // Comparisons chain: 1 <= k <= 3 is 1 <= k and k <= 3.
  Expression chain{Op::all};
  while (const Operator* const op = accept_operator(Level::comparison)) {
    Expression right = term_at(Level::bit_or);
    chain.operands.push_back({op->op, {as_term(left, start), right}});
    left = std::move(right);
  }
  return chain.operands.empty() ? left : chain.operands.size() == 1 ? chain[0] : chain;
}

Expression Parser::infix(Level level) {
  const Place start = tokens_.peek().place;
  Expression left = at_level(next(level));
  while (true) {
    const Place place = tokens_.peek().place;
    const Operator* const op = accept_operator(level);
    if (op == nullptr) return left;
    Expression both{op->op};
    both.operands.push_back(as_term(std::move(left), start));
    both.operands.push_back(term_at(next(level)));
    left = folded(std::move(both), place);
    require_in_language(left, place);
  }
}

const Operator* Parser::accept_operator(Level level) {
  if (language_ == Language::rule && (level == Level::bit_or || level == Level::bit_and)) return nullptr;
  for (const Operator& op : operators) {
    if (op.level == level && tokens_.accept(op.notation)) return &op;
  }
  return nullptr;
}

void Parser::require_in_language(const Expression& term, Place place) const {
  if (language_ == Language::evaluated) return;
  const auto refuse = [&](const std::string& what) {
    place.refuse(language_ == Language::rule
                     ? "a rule cannot have " + what + "; write such a game in Lua (see 'new')"
                     : "a formula with " + what + " cannot be proved; 'check' tests one");
  };
  switch (term.op) {
    case Op::multiply:
      if (!term[0].is_number() && !term[1].is_number()) refuse("a product of two names");
      break;
    case Op::divide:
    case Op::remainder:
      if (!term[1].is_number()) refuse("a division by a name");
      if (term[1].number < 1) place.refuse("expected a divisor of at least 1");
      break;
    case Op::bit_xor:
      if (language_ == Language::rule) refuse("xor");
      break;
    case Op::bit_and:
    case Op::bit_or:
    case Op::shift_left:
    case Op::shift_right: refuse(quote(operator_of(term.op).notation)); break;
    default: break;
  }
}

Expression Parser::atom() {
  const Token& token = tokens_.peek();
  if (token.kind == Token::Kind::number) {
    try {
      return number(read_integer(tokens_.take().text));
    } catch (const InputError& error) {
      token.place.refuse(error.what());
    }
  }
  if (is_name(token)) {
    Token& word = tokens_.take();
    if (tokens_.peek().text == "(")
      word.place.refuse(quote(word.text) +
                        " is no function; there are min, max, abs and power, and * multiplies");
    return meaning_(word);
  }
  if (++nesting_ > most_nesting) refuse_nesting(token.place);
  Expression inside;
  if (tokens_.accept("(")) {
    inside = anything();
    tokens_.expect(")");
  } else if (token.text == "min" || token.text == "max" || token.text == "abs" || token.text == "power") {
    inside = call(tokens_.take());
  } else {
    tokens_.refuse_next("a number, a name or '('", "write abs(x) for |x|");
  }
  --nesting_;
  return inside;
}

Expression Parser::call(const Token& function) {
  const std::vector<Expression> terms = terms_in_brackets();
  if (function.text == "power") {
    if (terms.size() != 2 || !terms[1].is_number() || terms[1].number < 2)
      function.place.refuse("expected a term and a number from 2 up, as in power(k, 4)");
    return {Op::power, terms};
  }
  if (function.text == "abs") {
    if (terms.size() != 1) function.place.refuse("expected one term, as in abs(a - b)");
    return folded({Op::abs, terms}, function.place);
  }
  if (terms.size() < 2)
    function.place.refuse("expected two terms or more, as in " + function.text + "(a, b)");
  Expression result = terms[0];
  for (std::size_t i = 1; i < terms.size(); ++i)
    result = folded({function.text == "min" ? Op::min : Op::max, {result, terms[i]}}, function.place);
  return result;
}

std::vector<Expression> Parser::terms_in_brackets() {
  tokens_.expect("(");
  std::vector<Expression> terms{term()};
  while (tokens_.accept(",")) terms.push_back(term());
  if (!tokens_.accept(")")) tokens_.refuse_next("',' or ')'");
  return terms;
}

Expression read_formula(std::string_view text, const std::vector<std::string>& names, Sort sort,
                        Language language) {
  Tokens tokens(trim(text));
  Parser parser(tokens, language,
                [&](const Token& word) { return heap_named(word.text, word.place, names); });
  Expression formula = sort == Sort::term ? parser.term() : parser.condition();
  if (tokens.peek().kind != Token::Kind::end)
    tokens.refuse_next(sort == Sort::term ? "the end of the term" : "the end of the condition");
  return formula;
}

}  // namespace nimkit::detail::symbolic

// Reads the statements of a rule. parser.cpp reads the terms and conditions inside them.
#include "nimkit/symbolic/rule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "nimkit/rules/ranges.hpp"
#include "nimkit/symbolic/parser.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail::symbolic {
namespace {

constexpr std::string_view what_follows_option =
    "'|' and another option, '&' and another part, 'for' and a condition, or ';'";

/// A `where` or a `stop`. It may stand before the move that names the heaps, so its names are looked up last.
struct Restriction {
  /// The rule's condition that it is a part of.
  Expression* whole;
  Expression condition{};
  std::vector<std::string> names{};
  std::vector<Place> places{};
};

/// Whether the name is used as j is in `k == 2*j + 1`, which says that k is odd.
bool is_multiplier(const Expression& condition, std::size_t name, bool is_in_equation = false) {
  if (is_in_equation && condition.op == Op::multiply) return names_in(condition).contains(name);
  return any_of(condition.operands, [&](const Expression& part) {
    return is_multiplier(part, name, is_in_equation || condition.op == Op::equal);
  });
}

class RuleReader {
 public:
  RuleReader(std::string_view text, std::span<const Heap> parameters)
      : tokens_(text), parameters_(parameters) {}

  Rule read() {
    while (tokens_.peek().kind != Token::Kind::end) {
      if (!at_separator()) statement();
      if (!at_separator()) tokens_.refuse_next("an operator, or the end of the statement");
      tokens_.take();
    }
    if (rule_.moves.empty()) tokens_.refuse_next("a move, such as n -> n-k for 1<=k<=3");
    if (given_.size() < parameters_.size()) refuse_parameters({});
    for (const Restriction& restriction : restrictions_) apply(restriction);
    rule_.text = joined(statements_, "; ");
    return rule_;
  }

 private:
  [[nodiscard]] bool at_separator() const {
    return tokens_.peek().kind == Token::Kind::separator || tokens_.peek().kind == Token::Kind::end;
  }

  void statement() {
    const std::size_t first = tokens_.taken();
    if (tokens_.accept("given")) return given();
    if (tokens_.accept("misere")) {
      rule_.compound.play = Play::misere;
    } else if (tokens_.accept("move_in")) {
      rule_.compound.move_in = one_of({MoveIn::one, MoveIn::some, MoveIn::all}, "'one', 'some' or 'all'");
    } else if (tokens_.accept("ends")) {
      rule_.compound.ends = one_of({Ends::first, Ends::last}, "'first' or 'last'");
    } else {
      if (tokens_.accept("where")) {
        restrictions_.push_back(restriction(rule_.legal));
      } else if (tokens_.accept("stop")) {
        restrictions_.push_back(restriction(rule_.stopped));
      } else {
        moves();
      }
      statements_.push_back(tokens_.text_since(first));
    }
  }

  template <class Enum>
  Enum one_of(std::initializer_list<Enum> choices, std::string_view expected) {
    for (const Enum choice : choices) {
      if (tokens_.accept(name(choice))) return choice;
    }
    tokens_.refuse_next(expected);
  }

  std::vector<std::string> new_names(std::string_view expected) {
    std::vector<std::string> names;
    do {
      if (!is_name(tokens_.peek())) tokens_.refuse_next(names.empty() ? expected : "a name");
      const Token& word = tokens_.take();
      if (given_.contains(word.text) || std::count(names.begin(), names.end(), word.text) > 0)
        word.place.refuse(quote(word.text) + " is already in use; choose another name");
      names.push_back(word.text);
    } while (tokens_.accept(","));
    return names;
  }

  void given() {
    const Place place = tokens_.peek().place;
    if (!statements_.empty() || !given_.empty())
      place.refuse("'given' stands once, before the other statements");
    const std::vector<std::string> names = new_names("the name of a parameter");
    for (std::size_t i = 0; i < names.size(); ++i)
      given_[names[i]] = i < parameters_.size() ? parameters_[i] : 0;
    if (names.size() != parameters_.size()) refuse_parameters(names);
  }

  [[noreturn]] void refuse_parameters(const std::vector<std::string>& names) const {
    if (names.empty())
      throw InputError("the rule has no parameters; declare them with 'given', or leave them out");
    throw InputError(fmt::format("the rule takes {} after a colon, as in :{}, but was given {}",
                                 counted(names.size(), "number"), joined(names, ","), parameters_.size()));
  }

  /// A parameter's value, which also takes its place in the rule's text; or else the name's place in `names`,
  /// to which a new name is added.
  Expression meaning(Token& word, std::vector<std::string>& names) {
    if (const auto parameter = given_.find(word.text); parameter != given_.end()) {
      word.text = std::to_string(parameter->second);
      return number(parameter->second);
    }
    const auto index =
        static_cast<std::size_t>(std::find(names.begin(), names.end(), word.text) - names.begin());
    if (index == names.size()) names.push_back(word.text);
    return named(index);
  }

  Restriction restriction(Expression& whole) {
    Restriction read{&whole};
    read.condition = Parser(tokens_, Language::rule, [&](Token& word) {
                       Expression meant = meaning(word, read.names);
                       read.places.resize(read.names.size(), word.place);
                       return meant;
                     }).condition();
    return read;
  }

  void apply(const Restriction& restriction) const {
    std::vector<Expression> heaps;
    for (const std::string& word : restriction.names)
      heaps.push_back(heap_named(word, restriction.places[heaps.size()], rule_.heaps));
    restriction.whole->operands.push_back(substituted(restriction.condition, heaps));
  }

  void heap_names() {
    const Place place = tokens_.peek().place;
    const std::vector<std::string> names =
        new_names("a move, or one of where, stop, given, misere, move_in and ends");
    if (!tokens_.accept("->")) tokens_.refuse_next("'->' after the heap " + quote(names.back()));
    if (names.size() > most_heaps) place.refuse(fmt::format("a position has at most {} heaps", most_heaps));
    if (!rule_.heaps.empty() && names != rule_.heaps)
      place.refuse("expected the heaps of the first move, " + joined(rule_.heaps, ","));
    rule_.heaps = names;
  }

  std::vector<Expression> part(Parser& parser) {
    const Place place = tokens_.peek().place;
    std::vector<Expression> terms{parser.term()};
    while (tokens_.accept(",")) terms.push_back(parser.term());
    const bool is_short = terms.size() < rule_.heaps.size();
    if (!at_separator() && tokens_.peek().text != "|" && tokens_.peek().text != "&" &&
        tokens_.peek().text != "for")
      tokens_.refuse_next(is_short ? "an operator or ','"
                                   : fmt::format("an operator, {}", what_follows_option));
    if (terms.size() == rule_.heaps.size()) return terms;
    place.refuse(fmt::format("expected {} here, as in {}, but found {}{}",
                             counted(rule_.heaps.size(), "heap"), joined(rule_.heaps, ","), terms.size(),
                             is_short ? "" : fmt::format("; after an option comes {}", what_follows_option)));
  }

  void moves() {
    heap_names();
    std::vector<std::string> names = rule_.heaps;
    std::map<std::string, std::vector<Place>> uses;
    Parser parser(tokens_, Language::rule, [&](Token& word) {
      uses[word.text].push_back(word.place);
      Expression meant = meaning(word, names);
      if (names.size() > rule_.heaps.size() + most_amounts)
        word.place.refuse(fmt::format("a statement has at most {} names besides the heaps", most_amounts));
      return meant;
    });

    std::vector<RuleMove> alternatives;
    do {
      RuleMove& move = alternatives.emplace_back(RuleMove{.parts = {}, .place = tokens_.peek().place});
      do move.parts.push_back(part(parser));
      while (tokens_.accept("&"));
      if (move.parts.size() > most_parts_left)
        move.place.refuse(fmt::format("a move leaves at most {} parts", most_parts_left));
    } while (tokens_.accept("|"));
    const std::size_t names_in_options = names.size();
    const Expression condition = tokens_.accept("for") ? parser.condition() : Expression{Op::all};
    if (!at_separator())
      tokens_.refuse_next("an operator, or the end of the statement",
                          "a move with a 'for' of its own starts after a semicolon");

    for (RuleMove& move : alternatives) {
      move.condition = condition;
      move.statement = statements_.size();
      move.amounts.assign(names.begin() + std::ssize(rule_.heaps), names.end());
      rule_.moves.push_back(std::move(move));
    }
    // Such a name is nearly always a slip of the finger, or a parameter that was not declared.
    for (std::size_t i = names_in_options; i < names.size(); ++i) {
      if (uses[names[i]].size() > 1 || is_multiplier(condition, i)) continue;
      rule_.doubts.push_back(uses[names[i]].front().mark(
          quote(names[i]) +
          " is used only here, and so stands for any number; 'given' declares a parameter"));
    }
  }

  Tokens tokens_;
  std::span<const Heap> parameters_;
  std::map<std::string, Heap> given_;
  std::vector<std::string> statements_;
  std::vector<Restriction> restrictions_;
  Rule rule_;
};

}  // namespace

bool Rule::splits() const {
  return any_of(moves, [](const RuleMove& move) { return move.parts.size() > 1; });
}

bool Rule::allows(std::span<const Heap> position) const {
  return position.size() == heaps.size() && all_of(position, [](Heap heap) { return heap >= 0; }) &&
         holds_at(legal, position);
}

std::set<Heap> constants_in(const Rule& rule) {
  std::set<Heap> constants;
  const auto collect = [&](const Expression& expression) {
    for_each_node(expression, [&](const Expression& node) {
      if (node.is_number()) constants.insert(static_cast<Heap>(absolute(node.number)));
    });
  };
  collect(rule.legal);
  collect(rule.stopped);
  for (const RuleMove& move : rule.moves) {
    collect(move.condition);
    for (const std::vector<Expression>& part : move.parts) std::for_each(part.begin(), part.end(), collect);
  }
  return constants;
}

Rule read_rule(std::string_view text, std::span<const Heap> parameters) {
  return RuleReader(text, parameters).read();
}

}  // namespace nimkit::detail::symbolic

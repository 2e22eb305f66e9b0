#include "nimkit/symbolic/print.hpp"

#include <fmt/format.h>

#include <array>

#include "nimkit/rules/ranges.hpp"
#include "nimkit/symbolic/operators.hpp"
#include "nimkit/text/document.hpp"
#include "nimkit/text/layout.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail::symbolic {
namespace {

struct Printed {
  std::string text;
  Level level;

  /// The text, in brackets unless it binds at least this tightly.
  [[nodiscard]] std::string at(Level needed) const { return level < needed ? "(" + text + ")" : text; }
};

constexpr Function power_test{"is_power", R"(local function is_power(x, base)
  while x > 1 and x % base == 0 do x = x // base end
  return x == 1
end
)",
                              R"(def is_power(x, base):
    while x > 1 and x % base == 0:
        x //= base
    return x == 1
)",
                              R"(bool is_power(Int x, Int base) {
  while (x > 1 && x % base == 0) x /= base;
  return x == 1;
}
)"};

// C++ rounds towards 0, and has no abs for integers of 128 bits.
constexpr Function cpp_remainder{.name = "floor_mod",
                                 .cpp = "Int floor_mod(Int x, Int m) { return (x % m + m) % m; }\n"};
constexpr Function cpp_quotient{.name = "floor_div",
                                .cpp = "Int floor_div(Int x, Int m) { return (x - (x % m + m) % m) / m; }\n"};
constexpr Function cpp_abs{.name = "absolute", .cpp = "Int absolute(Int x) { return x < 0 ? -x : x; }\n"};

class Printer {
 public:
  Printer(const std::vector<std::string>& names, Dialect dialect, Definitions& definitions)
      : names_(names), dialect_(dialect), definitions_(definitions) {}

  Printed operator()(const Expression& e) const {
    switch (e.op) {
      case Op::number: return {fmt::format("{}", e.number), e.number < 0 ? Level::sign : Level::atom};
      case Op::name: return {name(names_.at(static_cast<std::size_t>(e.number))), Level::atom};
      case Op::negate: return {"-" + (*this)(e[0]).at(Level::atom), Level::sign};
      case Op::abs:
        if (dialect_ == Dialect::cpp) return call(cpp_abs, e);
        return {
            fill({"abs({})", "|{}|", R"(\left|{}\right|)", "math.abs({})", "abs({})"}, (*this)(e[0]).text),
            Level::atom};
      case Op::min:
      case Op::max:
        return {fill({"{}({})", "{}({})", R"(\{}({}))", "math.{}({})", "{}({})", "std::{}<Int>({{{}}})"},
                     e.op == Op::min ? "min" : "max", arguments(e, e.op)),
                Level::atom};
      case Op::choice: return choice(e);
      case Op::item: return item(e);
      case Op::test:
      case Op::call: return call(*e.function, e);
      case Op::among: return among(e);
      case Op::power: return power(e);
      case Op::all: return junction(e, word(" and "), Level::conjunction);
      case Op::any: return junction(e, word(" or "), Level::disjunction);
      case Op::negation: return {word("not ") + (*this)(e[0]).at(Level::atom), Level::negation};
      default: return infix(e);
    }
  }

 private:
  /// Picks this dialect's pattern, in the order of the enumeration, and fills it in.
  [[nodiscard]] std::string fill(std::array<std::string_view, 6> patterns, const auto&... items) const {
    return fmt::format(fmt::runtime(patterns[static_cast<std::size_t>(dialect_)]), items...);
  }

  /// min(min(a, b), c) is written min(a, b, c).
  [[nodiscard]] std::string arguments(const Expression& e, Op op) const {
    return e.op == op ? arguments(e[0], op) + ", " + (*this)(e[1]).text : (*this)(e).text;
  }

  [[nodiscard]] Printed among(const Expression& e) const {
    std::vector<std::string> items;
    Expression equalities{Op::any};
    for (std::size_t i = 1; i < e.operands.size(); ++i) {
      items.push_back((*this)(e[i]).text);
      equalities.operands.push_back({Op::equal, {e[0], e[i]}});
    }
    if (dialect_ == Dialect::lua || dialect_ == Dialect::cpp || items.size() == 1) return (*this)(equalities);
    const std::string sought = (*this)(e[0]).at(Level::comparison);
    const std::string last = items.back();
    items.pop_back();
    // In prose the list has an "or" of its own, so it needs brackets wherever an "or" would.
    return {fill({"{} in ({}, {})", "{} is {} or {}", R"({} \in \{{{}, {}\}})", "", "{} in ({}, {})"}, sought,
                 joined(items, ", "), last),
            dialect_ == Dialect::prose ? Level::disjunction : Level::comparison};
  }

  [[nodiscard]] bool is_code() const { return dialect_ >= Dialect::lua; }

  [[nodiscard]] bool is_for_people() const {
    return dialect_ == Dialect::prose || dialect_ == Dialect::latex;
  }

  [[nodiscard]] std::string word(const std::string& text) const {
    return dialect_ == Dialect::latex ? R"( \text{)" + text + "} " : text;
  }

  /// LaTeX would take a longer name for a product of its letters, and its underscore for a subscript.
  [[nodiscard]] std::string name(const std::string& text) const {
    if (dialect_ != Dialect::latex || (text.size() == 1 && text != "_")) return text;
    return R"(\mathit{)" + latex_escaped(text) + "}";
  }

  void define(const std::string& definition) const {
    const bool is_new = std::count(definitions_.begin(), definitions_.end(), definition) == 0;
    if (is_new && !definition.empty()) definitions_.push_back(definition);
  }

  [[nodiscard]] Printed call(const Function& function, const Expression& e) const {
    std::vector<std::string> items;
    for (const Expression& operand : e.operands) items.push_back((*this)(operand).text);
    if (dialect_ == Dialect::prose)
      return {fmt::format(fmt::runtime(function.prose), items.front(), items.back()), Level::choice};
    define(fill({"", "", "", "{0}", "{1}", "{2}"}, function.lua, function.python, function.cpp));
    return {fmt::format("{}({})", function.name, joined(items, ", ")), Level::atom};
  }

  [[nodiscard]] Printed item(const Expression& e) const {
    constexpr std::size_t line_width = 100;
    std::string entries;
    for (std::size_t i = 1; i < e.operands.size(); ++i) entries += (*this)(e[i]).text + ", ";
    const std::string name = fmt::format("table{}", definitions_.size() + 1);
    define(fill({"", "", "", "local {} = {{\n  {}\n}}\n", "{} = [\n    {}\n]\n",
                 "const long long {}[] = {{\n  {}\n}};\n"},
                name,
                joined(wrapped(trim(entries), line_width), dialect_ == Dialect::python ? "\n    " : "\n  ")));
    return {fmt::format("{}[{}]", name, (*this)(shifted(e[0], dialect_ == Dialect::lua ? 1 : 0)).text),
            Level::atom};
  }

  [[nodiscard]] Printed choice(const Expression& e) const {
    const bool is_lua = dialect_ == Dialect::lua;
    constexpr std::string_view as_in_python = "{1} if {0} else {2}";
    return {fill({as_in_python, "{1} if {0}, and otherwise {2}",
                  R"({1} \text{{ if }} {0} \text{{, and otherwise }} {2})", "{} and {} or {}", as_in_python,
                  "{} ? {} : {}"},
                 (*this)(e[0]).at(is_lua ? Level::conjunction : Level::disjunction),
                 (*this)(e[1]).at(Level::comparison), (*this)(e[2]).text),
            Level::choice};
  }

  [[nodiscard]] Printed power(const Expression& e) const {
    if (is_code()) return call(power_test, e);
    return {fill({"power({}, {})", "{} is a power of {}", R"({} \text{{ is a power of }} {})"},
                 (*this)(e[0]).text, e[1].number),
            is_for_people() ? Level::comparison : Level::atom};
  }

  [[nodiscard]] Printed junction(const Expression& e, std::string_view between, Level level) const {
    if (e.operands.empty())
      return (*this)({e.op == Op::all ? Op::equal : Op::unequal, {number(0), number(0)}});
    if (e.operands.size() == 1) return (*this)(e[0]);
    std::vector<std::string> items;
    // An "and" inside an "or" gets brackets too, as few readers are sure which binds tighter.
    for (const Expression& operand : e.operands) items.push_back((*this)(operand).at(Level::negation));
    return {joined(items, between), level};
  }

  [[nodiscard]] Printed infix(const Expression& e) const {
    const Operator& op = operator_of(e.op);
    const bool divides = e.op == Op::divide || e.op == Op::remainder;
    if (dialect_ == Dialect::cpp && divides && !all_of(e.operands, is_natural))
      return call(e.op == Op::divide ? cpp_quotient : cpp_remainder, e);
    // Nor are they sure of the bit operations, so a sum or product beside one gets brackets.
    const bool is_on_bits = op.level > Level::comparison && op.level < Level::sum;
    const Level tighter = is_on_bits ? Level::sign : next(op.level);
    const std::string left = (*this)(e[0]).at(e[0].op == e.op || !is_on_bits ? op.level : tighter);
    const std::string right = (*this)(e[1]).at(tighter);
    if (is_for_people() && e.op == Op::divide)
      return {fill({"", "floor({} / {})", R"(\left\lfloor {} / {} \right\rfloor)"},
                   (*this)(e[0]).at(Level::sign), right),
              Level::atom};
    if (dialect_ == Dialect::cpp) {
      // There a plain number has too few bits to shift, and comparisons bind more tightly than bits do.
      return {fmt::format(fmt::runtime(e.op == Op::shift_left ? "Int({}) {} {}" : "{} {} {}"), left,
                          e.op == Op::divide ? "/" : op.python, right),
              is_on_bits ? Level::negation : op.level};
    }
    // "a = b mod 2" would be read as a congruence, so in prose a remainder goes bare only to the left of a
    // comparison.
    const Level level = is_for_people() && e.op == Op::remainder ? Level::comparison : op.level;
    return {fmt::format("{} {} {}", left,
                        std::array{op.notation, op.prose, op.latex, op.lua, op.python}.at(
                            static_cast<std::size_t>(dialect_)),
                        right),
            level};
  }

  const std::vector<std::string>& names_;
  Dialect dialect_;
  Definitions& definitions_;
};

}  // namespace

std::string print(const Expression& expression, const std::vector<std::string>& names, Dialect dialect) {
  Definitions unused;
  return print(expression, names, dialect, unused);
}

std::string print(const Expression& expression, const std::vector<std::string>& names, Dialect dialect,
                  Definitions& definitions) {
  return Printer(names, dialect, definitions)(expression).text;
}

std::vector<std::string> usual_names(std::size_t heaps) {
  if (heaps == 1) return {"n"};
  std::vector<std::string> names;
  for (char letter = 'a'; names.size() < heaps && letter <= 'z'; ++letter) names.emplace_back(1, letter);
  return names;
}

}  // namespace nimkit::detail::symbolic

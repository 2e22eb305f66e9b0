// Writes a solution as a whole program: what it rests on, the law of one component, how components add up,
// and a `main` that reads positions.
#include <fmt/format.h>

#include "nimkit/export/solution_program.hpp"
#include "nimkit/symbolic/program.hpp"
#include "nimkit/text/layout.hpp"

namespace nimkit::detail {
namespace {

using symbolic::Dialect;
using symbolic::Expression;
using symbolic::number;
using symbolic::Op;

/// The code of heaps that make no position. No valuation has it.
constexpr Code no_position = -3;

struct Language {
  std::string_view comment;
  std::string_view preamble;
  /// Between two definitions.
  std::string_view gap;
  std::string_view levine;
  std::string_view main;
};

constexpr Language python{"# ", "import re\nimport sys\n", "\n\n", R"(def law(n):
    while n > 0 and most(n - 1) == most(n):
        # The values repeat for as long as the most that may be taken stays the same.
        skip = most(n) + 1
        while 2 * skip <= n and most(n - 2 * skip + most(n)) == most(n):
            skip *= 2
        n -= skip
    return most(n)
)",
                          R"text(def read_heap(word):
    """Reads 1000, 1e3 or 10^3."""
    match = re.fullmatch(r"([0-9]{{1,40}})(?:([e^])([0-9]{{1,2}}))?", word)
    if not match:
        raise ValueError("expected whole numbers")
    number, exponent = int(match[1]), int(match[3] or 0)
    return number**exponent if match[2] == "^" else number * 10**exponent


def solve(line):
    codes = []
    for component in re.sub(r"\s*,\s*", ",", line).split():
        heaps = [read_heap(word) for word in component.strip("[]").split(",")]
        if len(heaps) != {heaps}:
            raise ValueError("{wrong_length}")
        if max(heaps) > {to}:
            raise ValueError("a heap is above {to}")
        codes.append({code}(*heaps))
    if {no_position} in codes:
        raise ValueError("this is no position of the game")
{join}

def main():
    for number, line in enumerate(sys.stdin, 1):
        try:
            if line.strip():
                print(solve(line))
        except ValueError as error:
            print(f"line {{number}}: {{error}}", file=sys.stderr)
            sys.exit(2)


if __name__ == "__main__":
    main()
)text"};

constexpr Language cpp{"// ", R"(#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// Wide enough that no sum of heaps overflows. GCC and Clang have it.
__extension__ typedef __int128 Int;
)",
                       "\n", R"(Int law(Int n) {
  while (n > 0 && most(n - 1) == most(n)) {
    // The values repeat for as long as the most that may be taken stays the same.
    Int skip = most(n) + 1;
    while (2 * skip <= n && most(n - 2 * skip + most(n)) == most(n)) skip *= 2;
    n -= skip;
  }
  return most(n);
}
)",
                       R"text(// Reads 1000, 1e3 or 10^3.
Int read_heap(const std::string& word) {{
  std::istringstream text(word);
  unsigned long long number = 0;
  char sign = 'e';
  unsigned exponent = 0;
  const bool is_read = word[0] != '-' && text >> number && (text.eof() || text >> sign >> exponent);
  if (!is_read || !text.eof() || (sign != 'e' && sign != '^') || exponent > 99)
    throw std::invalid_argument("expected whole numbers");
  Int heap = sign == 'e' ? number : 1;
  for (; exponent > 0 && heap <= {to}; --exponent) heap *= sign == 'e' ? 10 : number;
  if (heap > {to}) throw std::invalid_argument("a heap is above {to}");
  return heap;
}}

char solve(const std::string& line) {{
  std::vector<Int> codes;
  std::istringstream words(line);
  for (std::string word, more; words >> word;) {{
    while ((word.back() == ',' || (words >> std::ws).peek() == ',') && words >> more) word += more;
    if (word.front() == '[' && word.back() == ']') word = word.substr(1, word.size() - 2);
    std::istringstream heaps(word + ",");
    std::vector<Int> h;
    for (std::string heap; std::getline(heaps, heap, ',');) h.push_back(read_heap(heap));
    if (h.size() != {heaps}) throw std::invalid_argument("{wrong_length}");
    codes.push_back({code}({arguments}));
    if (codes.back() == {no_position}) throw std::invalid_argument("this is no position of the game");
  }}
{join}}}

int main() {{
  std::ios::sync_with_stdio(false);
  std::string line;
  for (long long number = 1; std::getline(std::cin, line); ++number) {{
    try {{
      if (line.find_first_not_of(" \t\r\f\v") != std::string::npos) std::cout << solve(line) << '\n';
    }} catch (const std::invalid_argument& error) {{
      std::cerr << "line " << number << ": " << error.what() << '\n';
      return 2;
    }}
  }}
}}
)text"};

/// The code of two components side by side, which are names 0 and 1.
Expression join_of(const AnyValuation& valuation, ValuationKind kind) {
  const std::vector<Expression> both = symbolic::first_names(2);
  const Expression least{Op::min, both};
  if (kind == ValuationKind::grundy) return {Op::bit_xor, both};
  if (kind == ValuationKind::foreclosed)
    return choice({Op::less, {least, number(0)}}, least, {Op::bit_xor, both});
  if (valuation.join_selects()) return valuation.join(0, 1) == 0 ? least : Expression{Op::max, both};
  constexpr Code codes = 8;
  Expression table{Op::item, {symbolic::weighted_sum(std::array<Heap, 2>{codes, 1})}};
  for (Code pair = 0; pair < codes * codes; ++pair)
    table.operands.push_back(number(valuation.join(pair / codes, pair % codes)));
  return table;
}

/// Whether the code in name 0 is a loss.
Expression loss_of(const AnyValuation& valuation, ValuationKind kind) {
  const Expression code = symbolic::named(0);
  if (kind == ValuationKind::remoteness || kind == ValuationKind::suspense)
    return {Op::equal, {{Op::remainder, {code, number(2)}}, number(valuation.is_loss(0) ? 0 : 1)}};
  Expression losses{Op::among, {code}};
  const Code most = kind == ValuationKind::outcome ? 7 : 0;
  for (Code value = std::min<Code>(valuation.ended(), 0); value <= most; ++value) {
    if (valuation.is_loss(value)) losses.operands.push_back(number(value));
  }
  return losses;
}

class SourceWriter {
 public:
  SourceWriter(const SolutionProgram& program, const HeapSpace& space, Dialect dialect)
      : program_(program),
        space_(space),
        dialect_(dialect),
        is_cpp_(dialect == Dialect::cpp),
        language_(is_cpp_ ? cpp : python),
        heaps_(symbolic::usual_names(space.width())),
        takes_sums_(program.gives == SolutionProgram::Gives::code) {}

  std::string source() {
    add_law();
    const Expression law = called(symbolic::law_itself, symbolic::first_names(heaps_.size()));
    const bool has_illegal = !program_.legal.operands.empty();
    // Levine's recurrence gives Grundy values even where only the outcome is wanted.
    const Expression result =
        program_.is_levine && !takes_sums_ ? Expression{Op::min, {law, number(1)}} : law;
    needs_code_function_ = has_illegal || result != law;
    if (needs_code_function_)
      add_function("code", heaps_,
                   has_illegal ? choice(program_.legal, result, number(no_position)) : result);
    if (takes_sums_) {
      const AnyValuation valuation(space_.convention().compound);
      add_function("join", {"x", "y"}, join_of(valuation, space_.valuation()));
      add_function("is_loss", {"x"}, loss_of(valuation, space_.valuation()));
    }
    parts_.push_back(main());
    return heading() + std::string(language_.preamble) + std::string(language_.gap) +
           joined(parts_, language_.gap);
  }

 private:
  /// The user's text must not escape its comment. So it is made printable, which keeps it on one line. A full
  /// stop follows it, since in C++ a backslash at the end would join the next line. And it stays out of the
  /// first two lines, where Python looks for the file's encoding.
  [[nodiscard]] std::string heading() const {
    constexpr std::size_t line_width = 100;
    std::vector<std::string> lines{"Says who wins a position of a game. Written by nimkit.",
                                   fmt::format("status: {}", program_.status())};
    for (std::string& line : wrapped("It rests on " + program_.basis_text + ".", line_width))
      lines.push_back(std::move(line));
    lines.push_back("Game: " + printable(space_.game().name()) + ".");
    lines.push_back("Compound: " + describe(space_.convention()) + ".");
    std::string example = write_heaps(std::vector<Heap>(heaps_.size(), 3));
    if (takes_sums_) example += " " + write_heaps(std::vector<Heap>(heaps_.size(), 5));
    lines.push_back(fmt::format("Each line of input is {}, such as {}.",
                                takes_sums_ ? "a position" : "one component", example));
    lines.emplace_back("The answer is N if the player to move wins, and P if that player loses.");
    std::string text;
    for (const std::string& line : lines) text += std::string(language_.comment) + line + "\n";
    return text;
  }

  void add_function(std::string_view name, std::vector<std::string> names, const Expression& term) {
    const std::string head = is_cpp_ ? fmt::format("{} {}(Int {}) {{", term.is_condition() ? "bool" : "Int",
                                                   name, joined(names, ", Int "))
                                     : fmt::format("def {}({}):", name, joined(names, ", "));
    names.insert(names.end(), {"1", "0", "2", std::to_string(no_position)});
    std::string function = function_source(head, term, names, dialect_, parts_);
    parts_.push_back(std::move(function));
  }

  void add_law() {
    const std::string_view name = program_.is_levine ? "most" : "law";
    if (const auto* const term = std::get_if<Expression>(&program_.law)) {
      add_function(name, heaps_, *term);
    } else {
      parts_.push_back(automaton_source(std::get<proving::Automaton>(program_.law), name, heaps_, dialect_));
    }
    if (program_.is_levine) parts_.emplace_back(language_.levine);
    const std::string meaning =
        !takes_sums_ && !program_.is_levine ? "0 for a loss, 1 for a win, and 2 for a draw"
        : space_.valuation() == ValuationKind::outcome
            ? "a code for who wins one component"
            : fmt::format("the {} of one component",
                          value_heading(program_.is_levine ? ValuationKind::grundy : space_.valuation()));
    const std::size_t head = parts_.back().find(is_cpp_ ? "Int law(" : "def law(");
    parts_.back().insert(head, fmt::format("{}Gives {}.\n", language_.comment, meaning));
  }

  [[nodiscard]] std::string joining_lines() const {
    constexpr std::string_view only_one = "only a single component is covered";
    if (is_cpp_) {
      return takes_sums_ ? "  Int sum = codes[0];\n  for (std::size_t i = 1; i < codes.size(); ++i) sum = "
                           "join(sum, codes[i]);\n"
                           "  return is_loss(sum) ? 'P' : 'N';\n"
                         : fmt::format(
                               "  if (codes.size() > 1) throw std::invalid_argument(\"{}\");\n  return "
                               "\"PND\"[codes[0]];\n",
                               only_one);
    }
    return takes_sums_
               ? "    total = codes[0]\n    for other in codes[1:]:\n        total = join(total, other)\n"
                 "    return \"P\" if is_loss(total) else \"N\"\n"
               : fmt::format(
                     "    if len(codes) > 1:\n        raise ValueError(\"{}\")\n    return "
                     "\"PND\"[codes[0]]\n",
                     only_one);
  }

  [[nodiscard]] std::string main() const {
    std::vector<std::string> arguments;
    for (std::size_t i = 0; i < heaps_.size(); ++i) arguments.push_back(fmt::format("h[{}]", i));
    using fmt::arg;
    return fmt::format(
        fmt::runtime(language_.main), arg("heaps", heaps_.size()),
        arg("to", program_.to.value_or(largest_heap)), arg("no_position", no_position),
        arg("join", joining_lines()), arg("arguments", joined(arguments, ", ")),
        arg("code", needs_code_function_ ? "code" : "law"),
        arg("wrong_length",
            heaps_.size() == 1
                ? "put spaces between heaps, with no commas"
                : fmt::format("a component is {} heaps, with commas between them", heaps_.size())));
  }

  const SolutionProgram& program_;
  const HeapSpace& space_;
  Dialect dialect_;
  bool is_cpp_;
  const Language& language_;
  std::vector<std::string> heaps_;
  bool takes_sums_;
  bool needs_code_function_ = false;
  /// Tables and functions, each after those that it uses.
  symbolic::Definitions parts_;
};

}  // namespace

std::string program_source(const SolutionProgram& program, const HeapSpace& space, Dialect language) {
  return SourceWriter(program, space, language).source();
}

}  // namespace nimkit::detail

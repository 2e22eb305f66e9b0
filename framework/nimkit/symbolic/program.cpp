#include "nimkit/symbolic/program.hpp"

#include <fmt/format.h>

#include "nimkit/text/strings.hpp"

namespace nimkit::detail::symbolic {
namespace {

struct Syntax {
  std::string_view indent;
  std::string_view result;
  std::string_view short_if;
  std::string_view long_if;
  /// Ends a long `if`, and the function. Python has no such line.
  std::string_view end;
};

Syntax syntax_of(Dialect dialect) {
  if (dialect == Dialect::lua) return {"  ", "return {}", "if {} then return {} end", "if {} then", "end"};
  if (dialect == Dialect::cpp) return {"  ", "return {};", "if ({}) return {};", "if ({}) {{", "}"};
  return {"    ", "return {}", "", "if {}:", ""};
}

/// Choices at the top of a term become statements.
class BodyWriter {
 public:
  BodyWriter(const std::vector<std::string>& names, Dialect dialect, Definitions& definitions)
      : names_(names), dialect_(dialect), syntax_(syntax_of(dialect)), definitions_(definitions) {}

  std::string block(const Expression& term, const std::string& outer_indent) {
    const std::string indent = outer_indent + std::string(syntax_.indent);
    const auto line = [&](std::string_view pattern, const auto&... items) {
      return indent + fmt::format(fmt::runtime(pattern), items...) + "\n";
    };
    std::string lines;
    const Expression* rest = &term;
    for (; rest->op == Op::choice; rest = &(*rest)[2]) {
      const std::string condition = text((*rest)[0]);
      const Expression& then = (*rest)[1];
      const bool is_short = then.op != Op::choice && !syntax_.short_if.empty();
      lines += is_short ? line(syntax_.short_if, condition, text(then))
                        : line(syntax_.long_if, condition) + block(then, indent);
    }
    lines += line(syntax_.result, text(*rest));
    return syntax_.end.empty() ? lines : lines + outer_indent + std::string(syntax_.end) + "\n";
  }

 private:
  std::string text(const Expression& part) { return print(part, names_, dialect_, definitions_); }

  const std::vector<std::string>& names_;
  Dialect dialect_;
  Syntax syntax_;
  Definitions& definitions_;
};

bool is_provable(const Expression& node, std::size_t heaps) {
  switch (node.op) {
    case Op::name: return node.number < static_cast<Wide>(heaps);
    case Op::multiply: return node[0].is_number() || node[1].is_number();
    case Op::bit_and:
    case Op::bit_or:
    case Op::shift_left:
    case Op::shift_right:
    case Op::item:
    case Op::test:
    case Op::call: return false;
    default: return true;
  }
}

}  // namespace

Expression program_of(const Expression& formula, std::size_t heaps) {
  return formula.is_condition() ? choice(formula, marked(Mark::loss, heaps), marked(Mark::win, heaps))
                                : formula;
}

std::optional<Expression> provable_formula(const Expression& program, std::size_t heaps) {
  const bool tells_losses = program.op == Op::choice && program == program_of(program[0], heaps);
  const Expression& formula = tells_losses ? program[0] : program;
  bool is_all_provable = true;
  for_each_node(formula, [&](const Expression& node) {
    is_all_provable = is_all_provable && is_provable(node, heaps);
  });
  return is_all_provable ? std::optional(formula) : std::nullopt;
}

std::string function_source(std::string_view head, const Expression& term,
                            const std::vector<std::string>& names, Dialect dialect,
                            Definitions& definitions) {
  return fmt::format("{}\n{}", head, BodyWriter(names, dialect, definitions).block(term, ""));
}

std::string law_file(const Expression& program, ValuationKind of, std::size_t heaps, bool is_list) {
  std::vector<std::string> names;
  for (std::size_t i = 1; i <= heaps; ++i) names.push_back(is_list ? fmt::format("h[{}]", i) : "n");
  names.insert(names.end(), {R"("N")", R"("P")", R"("D")", "nil"});
  Definitions definitions;
  const std::string law = function_source(is_list ? "function law(h)" : "function law(n)", program, names,
                                          Dialect::lua, definitions);
  return fmt::format("of = \"{}\"\n{}{}{}", name(of), is_list ? fmt::format("heaps = {}\n", heaps) : "",
                     joined(definitions, ""), law);
}

}  // namespace nimkit::detail::symbolic

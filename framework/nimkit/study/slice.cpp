#include "nimkit/study/slice.hpp"

#include <fmt/format.h>

#include "nimkit/registry/read_situation.hpp"
#include "nimkit/rules/ranges.hpp"
#include "nimkit/symbolic/parser.hpp"

namespace nimkit::detail {
namespace {

[[noreturn]] void refuse_template(const std::string& cause) { throw refusal(cause, {{Fix::blame, "along"}}); }

symbolic::Expression read_term(std::string_view text, const std::vector<std::string>& names) {
  try {
    return read_formula(text, names, symbolic::Sort::term, symbolic::Language::evaluated);
  } catch (const InputError& error) {
    refuse_template(fmt::format("in {}: {}", quote(fmt::format("{{{}}}", text)), error.what()));
  }
}

}  // namespace

Slice::Slice(Workspace& workspace, Word game, std::string text, const CompoundChoice& choice)
    : workspace_(workspace), game_(std::move(game)), text_(std::move(text)), choice_(choice) {
  std::string_view rest = text_;
  for (std::size_t open = 0; (open = rest.find_first_of("{}")) != std::string_view::npos;) {
    const std::size_t close = rest.find_first_of("{}", open + 1);
    if (rest[open] != '{' || close == std::string_view::npos || rest[close] != '}')
      refuse_template(
          "braces come in pairs around one term each, as in '3x{n}'; a list needs none, as in '1,{n}'");
    literals_.emplace_back(rest.substr(0, open));
    terms_.push_back(read_term(rest.substr(open + 1, close - open - 1), names_));
    rest.remove_prefix(close + 1);
  }
  literals_.emplace_back(rest);
  const std::set<std::size_t> used = symbolic::names_in({symbolic::Op::all, terms_});
  if (!used.contains(1))
    refuse_template("the template must have n in braces, as in '3x{n}', or both m and n");
  if (used.contains(0)) return;
  names_ = {"n"};
  for (symbolic::Expression& term : terms_) term = substituted(term, std::vector(2, symbolic::named(0)));
}

std::optional<Situation> Slice::read(std::span<const Heap> heaps) const {
  constexpr std::int64_t work_of_reading = 100;
  workspace_.meter()->spend(work_of_reading);
  std::string line = literals_[0];
  for (std::size_t i = 0; i < terms_.size(); ++i) {
    const Wide value = value_at(terms_[i], heaps);
    if (value < 0) return std::nullopt;
    line += fmt::format("{}{}", value, literals_[i + 1]);
  }
  const auto place =
      std::make_shared<const std::string>(fmt::format("at {} = {}", joined(names_, ","), write_heaps(heaps)));
  return read_situation(workspace_, std::array{game_, Word{line, place}}, choice_);
}

std::optional<Situation> Slice::at(std::span<const Heap> heaps) const {
  try {
    return read(heaps);
  } catch (const InputError& error) {
    if (!std::exchange(has_warned_, true))
      workspace_.meter()->warn(
          printable(fmt::format("{}; such members of the family are left out", error.what())));
    return std::nullopt;
  }
}

void Slice::require_some_member(Heap from, Heap to) const {
  constexpr Heap most_tried = 64;
  const Heap sizes = std::min(to - from, most_tried - 1) + 1;
  std::optional<std::string> last_refusal;
  for (Heap i = 0; i < (names_.size() == 1 ? sizes : sizes * sizes); ++i) {
    try {
      const std::array both{from + i / sizes, from + i % sizes};
      if (read(std::span(both).last(names_.size()))) return;
    } catch (const InputError& error) {
      last_refusal = error.what();
    }
  }
  if (last_refusal) refuse_template(*last_refusal);
}

}  // namespace nimkit::detail

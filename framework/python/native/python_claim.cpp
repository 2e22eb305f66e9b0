#include "python_claim.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace nimkit::python {
namespace {

using namespace detail;

/// What one parameter is given. Nothing stands for the tuple of all heaps.
using ClaimArgument = std::function<std::optional<Value>(const Sample&)>;

ClaimArgument argument_named(const std::string& name, const HeapSpace& space, const Settings& settings) {
  if (name == "h") return [](const Sample& /*sample*/) { return std::nullopt; };
  if (name == "value") return [](const Sample& sample) { return sample.value(); };
  if (name == "outcome") return [](const Sample& sample) { return Value(sample.outcome()); };
  std::vector<std::string> names = space.heap_names();
  if (name == "n" && space.heaps() == 1) names = {name};
  const auto heap = static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
  if (heap < names.size()) return [heap](const Sample& sample) { return Value(sample.heaps()[heap]); };
  names.insert(names.end(), {"h", "value", "outcome"});
  settings.refuse("claim", fmt::format("its parameter {} is none of {}", quote(name), joined(names, ", ")));
}

nb::object value_to_python(const Value& value) {
  if (const std::optional<Heap> number = value.number()) return nb::int_(*number);
  return value.is_undefined() ? nb::none() : nb::object(python_text(value.text()));
}

}  // namespace

Reply reply_to_claim(const KeywordQuestion& question, nb::handle claim,
                     const std::vector<std::string>& parameters, Interpreter& interpreter) {
  question.settings.exclude("claim", "law");
  const HeapSpace space = space_choice(question);
  std::vector<ClaimArgument> arguments;
  for (const std::string& name : parameters)
    arguments.push_back(argument_named(name, space, question.settings));

  const auto holds = [&](const Sample& sample) {
    // Solving may let go of the GIL, so it comes before any Python object is made.
    std::vector<std::optional<Value>> values;
    for (const ClaimArgument& argument : arguments) values.push_back(argument(sample));
    space.meter().check();
    return interpreter.call([&] {
      nb::list given;
      for (const auto& value : values)
        given.append(value ? value_to_python(*value) : heaps_to_python(sample.heaps()));
      const nb::object verdict = claim(*given);
      if (verdict.is_none()) question.settings.refuse("claim", "it returned None; return True or False");
      return static_cast<bool>(nb::bool_(verdict));
    });
  };
  return json_reply(
      answer_check(space, holds, valuation_choice(question.settings).value_or(space.valuation())));
}

}  // namespace nimkit::python

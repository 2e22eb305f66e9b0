// `list`: the losing positions in a range, or those of one Grundy value.
#include "nimkit/service/json.hpp"
#include "nimkit/service/question.hpp"
#include "nimkit/study/assumption.hpp"

namespace nimkit::detail {

ListAnswer answer_list(const HeapSpace& space, std::optional<Code> value, const std::optional<LuaLaw>& law) {
  const ValuationKind kind = value ? ValuationKind::grundy : ValuationKind::outcome;
  return {law ? under_law(space, {*law, law->file()}, kind) : space, value};
}

ListAnswer ask_list(const Question& question) {
  const std::optional<LuaLaw> law = law_choice(question, "assume");
  const HeapSpace space = space_choice(question, law ? law->heaps() : std::nullopt);
  return answer_list(space, question.settings.heap("value"), law);
}

json::object list_json_without_positions(const ListAnswer& answer, std::uint64_t count, Grounds grounds) {
  json::object object{{"count", count}, {"value", integer_json(answer.value)}};
  mark_grounds(object, grounds);
  return with_space(std::move(object), answer.space);
}

void write_json(const ListAnswer& answer, const Sink& sink) {
  std::uint64_t count = 0;
  const auto write = [&](std::span<const Heap> heaps) {
    std::string text = count++ == 0 ? "[" : ",[";
    for (const Heap heap : heaps)
      text += (heap <= largest_json_integer ? std::to_string(heap) : json_text(integer_json(heap))) + ",";
    text.back() = ']';
    sink(text);
  };
  sink(R"({"positions":[)");
  const Grounds grounds = list_space(answer.space, answer.value, {write});
  sink("]," + json_text(list_json_without_positions(answer, count, grounds)).substr(1) + "\n");
}

}  // namespace nimkit::detail

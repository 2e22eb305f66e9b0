#include "nimkit/service/settings.hpp"

#include <fmt/format.h>

#include "nimkit/rules/remedy.hpp"

namespace nimkit::detail {

std::optional<std::string> Settings::text(const std::string& name) const {
  const auto found = given_.find(name);
  return found == given_.end() ? std::nullopt : std::optional(found->second);
}

std::string Settings::required(const std::string& name, std::string_view advice,
                               const std::string& example) const {
  if (!has(name))
    throw InputError(
        fmt::format("{} is missing; {}, as in {}", written(name), advice, written(name, example)));
  return given_.at(name);
}

std::optional<Heap> Settings::heap(const std::string& name) const { return get(name, read_heap); }

std::optional<std::size_t> Settings::number(const std::string& name, std::size_t least,
                                            std::size_t most) const {
  return get(name, [=](std::string_view value) { return read_in_range(value, least, most); });
}

std::optional<std::size_t> Settings::index_among(const std::string& name,
                                                 const std::vector<std::string>& words) const {
  return get(name, [&](std::string_view value) { return read_choice(value, words); });
}

void Settings::exclude(const std::string& name, const std::string& other) const {
  if (has(name) && has(other))
    throw InputError(fmt::format("{} and {} do not go together; give one", written(name), written(other)));
}

void Settings::refuse(const std::string& name, std::string_view reason) const {
  throw InputError(fmt::format("{}: {}", written(name), reason));
}

std::string remedy_for(Limit limit, SettingWriter writer) {
  switch (limit) {
    case Limit::time: return "raise it with " + writer("timeout", "");
    case Limit::memory: return "ask for less, or raise it with " + writer("max_memory", "");
    case Limit::positions: return "look further with " + writer("max_positions", "");
    case Limit::search: return "ask for less, or raise the limit with " + writer("max_positions", "");
    case Limit::digits: return "ask for the count modulo a number, with " + writer("mod", "");
    case Limit::work: return "raise " + writer("max_positions", "") + " (by default 2e7) to allow more work";
    case Limit::options: return "there are too many options to try, and no setting raises that limit";
    case Limit::number_size: break;
  }
  return "no setting raises this limit";
}

std::string with_remedies(const std::exception& error, SettingWriter writer) {
  std::string blamed;
  std::vector<std::string> remedies;
  const Remedies own = remedies_of(error);
  const auto* const limited = dynamic_cast<const LimitError*>(&error);
  // "No setting raises this limit" would contradict a remedy that follows it.
  if (limited != nullptr && (own.empty() || limited->limit() != Limit::number_size))
    remedies.push_back(remedy_for(limited->limit(), writer));
  for (const auto& [fix, name, detail] : own) {
    const std::string setting = writer(name, detail);
    if (setting.empty()) continue;
    switch (fix) {
      case Fix::blame: blamed = setting + ": "; break;
      case Fix::give: remedies.push_back("give " + setting); break;
      case Fix::raise: remedies.push_back("raise " + setting); break;
      case Fix::lower: remedies.push_back("lower " + setting); break;
      case Fix::leave_out: remedies.push_back("leave out " + setting); break;
      case Fix::solve_with: remedies.push_back("use 'solve " + setting + "'"); break;
    }
  }
  return blamed + error.what() + (remedies.empty() ? "" : "; ") + joined(remedies, ", or ");
}

}  // namespace nimkit::detail

// The one file that includes CLI11, which is slow to compile.
#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "nimkit/cli/arguments.hpp"
#include "nimkit/rules/ranges.hpp"

namespace nimkit::cli {
namespace {

void declare(const Syntax& syntax, CLI::App& app) {
  app.set_help_flag();
  // Words are taken as extras, because CLI11 would cut a positional such as [2,19] into a list.
  app.allow_extras();
  for (const Flag& flag : syntax.flags) {
    CLI::Option* option = flag.value.empty() ? app.add_flag(flag.name, flag.help)->disable_flag_override()
                                             : app.add_option(flag.name, flag.help)->type_name(flag.value);
    option->group(flag.group)->ignore_case()->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
}

bool looks_like_flag(std::string_view word) {
  const std::size_t dashes = std::min(word.find_first_not_of('-'), word.size());
  if (dashes == 0 || dashes == word.size()) return false;
  const char first = lower(word.substr(dashes, 1)).front();
  return first >= 'a' && first <= 'z';
}

/// Word processors turn the two hyphens of a flag into a dash.
void restore_hyphens(const Syntax& syntax, std::string& word) {
  std::string_view rest = word;
  for (const std::string_view dash : {"-", "\u2013", "\u2014", "\u2212", "-"}) {
    while (rest.starts_with(dash)) rest.remove_prefix(dash.size());
  }
  if (word.size() - rest.size() < std::string_view("\u2013").size() || word.starts_with("--")) return;
  const std::string name = "--" + lower(rest.substr(0, rest.find('=')));
  if (any_of(syntax.flags, [&](const Flag& flag) { return flag.name == name; }))
    word = "--" + std::string(rest);
}

[[noreturn]] void throw_unknown_flag(const Syntax& syntax, const std::string& word) {
  std::vector<std::string> names;
  for (const Flag& flag : syntax.flags) names.push_back(flag.name);
  const std::string name = word.substr(0, word.find('='));
  throw InputError(fmt::format("{} has no flag {}{}", syntax.name, quote(name),
                               suggestion(name, names, fmt::format("see 'nimkit {} --help'", syntax.name))));
}

[[noreturn]] void throw_missing_value(const Flag& flag) {
  throw InputError(fmt::format("{} needs its value: {}", flag.name, flag.value));
}

std::map<std::string, std::string> given_flags(const Syntax& syntax, const CLI::App& app) {
  std::map<std::string, std::string> flags;
  for (const Flag& flag : syntax.flags) {
    for (const std::string& value : app.get_option(flag.name)->results()) {
      if (value.starts_with("--")) throw_missing_value(flag);
      const std::string setting = boost::replace_all_copy(flag.name.substr(2), "-", "_");
      if (flags.try_emplace(setting, value).first->second != value) {
        throw InputError(fmt::format("{} is given twice with different values; give one", flag.name));
      }
    }
  }
  return flags;
}

class UsageFormatter final : public CLI::Formatter {
 public:
  explicit UsageFormatter(std::string usage) : usage_(std::move(usage)) {}
  std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override { return usage_; }

 private:
  std::string usage_;
};

}  // namespace

std::string as_flag(const std::string& name, const std::string& detail) {
  return "--" + boost::replace_all_copy(name, "_", "-") + (detail.empty() ? "" : " " + detail);
}

Arguments parse_arguments(const Syntax& syntax, std::vector<std::string> arguments) {
  const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
  const std::vector<std::string> literal(dashes == arguments.end() ? dashes : dashes + 1, arguments.end());
  arguments.erase(dashes, arguments.end());
  for (std::string& word : arguments) restore_hyphens(syntax, word);

  CLI::App app;
  declare(syntax, app);
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string text = error.what();
    for (const Flag& flag : syntax.flags) {
      if (text.starts_with(flag.name + ":")) throw_missing_value(flag);
      if (text.starts_with(flag.name.substr(2) + " ")) throw InputError(flag.name + " takes no value");
    }
    throw InputError(text);
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}; see 'nimkit {} --help'", printable(error.what()), syntax.name));
  }
  std::vector<std::string> words = app.remaining();
  const auto unknown = std::find_if(words.begin(), words.end(), looks_like_flag);
  if (unknown != words.end()) throw_unknown_flag(syntax, *unknown);
  words.insert(words.end(), literal.begin(), literal.end());
  return {std::move(words), {given_flags(syntax, app), as_flag}};
}

std::string help_text(const std::string& program, const Syntax& syntax) {
  CLI::App app(syntax.summary);
  declare(syntax, app);
  const std::string words = syntax.words.empty() ? "" : " " + syntax.words;
  app.formatter(std::make_shared<UsageFormatter>(
      fmt::format("\nUsage: {} {}{} [OPTIONS]\n", program, syntax.name, words)));
  app.get_formatter()->column_width(34);
  std::string text = std::string(trim(app.help())) + "\n\nExamples:\n";
  for (const std::string& example : syntax.examples)
    text += fmt::format("  {} {} {}\n", program, syntax.name, example);
  return text;
}

}  // namespace nimkit::cli

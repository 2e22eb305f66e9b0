// The settings of one question, as the text that the user gave: the command's flags, or Python's keyword
// arguments. Both are read here, so that they mean the same and are refused for the same reasons.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nimkit/rules/errors.hpp"
#include "nimkit/text/numbers.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail {

/// How a front end writes a setting in a message, with any value or words after it. The command writes
/// ("move_in", "one") as "--move-in one". The result is empty for a setting that the front end lacks.
using SettingWriter = std::string (*)(const std::string& name, const std::string& detail);

class Settings {
 public:
  /// The names are those of the flags, as in "move_in". The text of a switch is not read.
  Settings(std::map<std::string, std::string> given, SettingWriter writer)
      : given_(std::move(given)), writer_(writer) {}

  [[nodiscard]] bool has(const std::string& name) const { return given_.contains(name); }
  [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
  /// Throws if the setting is missing, and then gives this advice with the example.
  [[nodiscard]] std::string required(const std::string& name, std::string_view advice,
                                     const std::string& example) const;

  /// The value as `read` makes it. An error names the setting.
  template <class Read>
  [[nodiscard]] auto get(const std::string& name, Read read) const
      -> std::optional<decltype(read(std::string_view()))> {
    const std::optional<std::string> value = text(name);
    if (!value) return std::nullopt;
    try {
      return read(plain_typography(*value));
    } catch (const InputError& error) {
      refuse(name, error.what());
    }
  }

  [[nodiscard]] std::optional<Heap> heap(const std::string& name) const;
  [[nodiscard]] std::optional<std::size_t> number(const std::string& name, std::size_t least,
                                                  std::size_t most) const;

  /// The member of an enumeration whose word stands at the same index in `words`.
  template <class Enum>
  [[nodiscard]] std::optional<Enum> choice(const std::string& name,
                                           const std::vector<std::string>& words) const {
    const std::optional<std::size_t> index = index_among(name, words);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  /// Throws if both are given.
  void exclude(const std::string& name, const std::string& other) const;
  /// Throws an InputError that blames this setting.
  [[noreturn]] void refuse(const std::string& name, std::string_view reason) const;
  /// The setting as the user would write it.
  [[nodiscard]] std::string written(const std::string& name, const std::string& detail = "") const {
    return writer_(name, detail);
  }

 private:
  [[nodiscard]] std::optional<std::size_t> index_among(const std::string& name,
                                                       const std::vector<std::string>& words) const;

  std::map<std::string, std::string> given_;
  SettingWriter writer_;
};

/// What the user can do about a limit, such as "raise it with --timeout".
std::string remedy_for(Limit limit, SettingWriter writer);
/// The error's message, followed by the remedy for any limit and by the remedies that the error carries.
std::string with_remedies(const std::exception& error, SettingWriter writer);

}  // namespace nimkit::detail

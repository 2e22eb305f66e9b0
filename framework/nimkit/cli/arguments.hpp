// A command's flags and words.
#pragma once

#include <string>
#include <vector>

#include "nimkit/service/settings.hpp"

namespace nimkit::cli {

using namespace detail;

struct Flag {
  std::string name;
  /// What the help calls its value. Empty for a switch.
  std::string value;
  std::string help;
  std::string group = "Options";
};

struct Syntax {
  std::string name;
  std::string summary;
  /// The words that it takes, for the help: "GAME [FILE]".
  std::string words;
  std::vector<Flag> flags;
  std::vector<std::string> examples;
};

/// A setting as a flag: ("move_in", "one") is "--move-in one".
std::string as_flag(const std::string& name, const std::string& detail);

struct Arguments {
  std::vector<std::string> words;
  Settings settings;
};

/// Throws InputError for an unknown or incomplete flag.
Arguments parse_arguments(const Syntax& syntax, std::vector<std::string> arguments);

std::string help_text(const std::string& program, const Syntax& syntax);

}  // namespace nimkit::cli

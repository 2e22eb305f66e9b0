// Standard output, which carries answers and nothing else.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nimkit/service/service.hpp"

namespace nimkit::cli {

using namespace detail;

/// The reader has gone away. That is no fault, and ends the program quietly.
struct PipeClosed {};

enum class Style { bold, dim, good, bad };

class Output {
 public:
  Output();

  void write(std::string_view text);
  void line(std::string_view text = {});
  void flush();
  [[nodiscard]] Sink sink() {
    return [this](std::string_view text) { write(text); };
  }

  /// Coloured on a terminal, unless NO_COLOR is set.
  [[nodiscard]] std::string styled(Style style, std::string_view text) const;

  /// Says which files were written: in words, or as JSON under these keys.
  void report_files(const std::vector<std::pair<std::string, std::string>>& keys_and_paths, bool as_json,
                    std::string_view advice = {});

  /// Writes a warning to standard error, unless the same one has been given before.
  void warn(const std::string& message);

  /// Writes a line to standard error if that is a terminal. Programs that read a lone answer see nothing new.
  void tell_person(std::string_view text);

  /// Shows a line of progress on standard error, if that is a terminal, until something else is printed.
  void show_progress(std::string_view text);
  void clear_progress();

 private:
  std::string pending_;
  std::set<std::string> warnings_;
  bool colour_;
  bool progress_shown_ = false;
};

/// Writes a line to standard error, whether or not that is a terminal.
void print_to_stderr(std::string_view line);

}  // namespace nimkit::cli

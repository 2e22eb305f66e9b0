#include "nimkit/cli/output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "nimkit/service/json.hpp"
#include "nimkit/storage/output_file.hpp"

namespace nimkit::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
  return value == nullptr ? "" : value;
}

bool is_capable_terminal(int descriptor) { return isatty(descriptor) != 0 && environment("TERM") != "dumb"; }

}  // namespace

Output::Output() : colour_(is_capable_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty()) {}

void Output::write(std::string_view text) {
  constexpr std::size_t batch = 1 << 16;
  pending_ += text;
  if (pending_.size() >= batch) flush();
}

void Output::line(std::string_view text) {
  write(text);
  write("\n");
}

void Output::flush() {
  clear_progress();
  const std::string text = std::exchange(pending_, {});
  for (std::string_view rest = text; !rest.empty();) {
    const ssize_t written = ::write(STDOUT_FILENO, rest.data(), rest.size());
    if (written >= 0) {
      rest.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EPIPE) {
      throw PipeClosed();
    } else if (errno != EINTR && errno != EAGAIN) {
      throw WriteError("the answer could not be written: " + std::generic_category().message(errno));
    }
  }
}

std::string Output::styled(Style style, std::string_view text) const {
  constexpr std::array codes{"1", "2", "1;32", "1;31"};
  return colour_ ? fmt::format("\x1B[{}m{}\x1B[0m", codes[static_cast<std::size_t>(style)], text)
                 : std::string(text);
}

void Output::report_files(const std::vector<std::pair<std::string, std::string>>& keys_and_paths,
                          bool as_json, std::string_view advice) {
  json::object object;
  std::vector<std::string> paths;
  for (const auto& [key, path] : keys_and_paths) object[key] = text_json(paths.emplace_back(path));
  line(as_json ? json_text(object)
               : printable(fmt::format("Wrote {}.{}{}", joined(paths, " and "), advice.empty() ? "" : " ",
                                       advice)));
}

void Output::warn(const std::string& message) {
  if (!warnings_.insert(message).second) return;
  clear_progress();
  std::fputs(fmt::format("nimkit: warning: {}\n", message).c_str(), stderr);
}

void Output::tell_person(std::string_view text) {
  flush();
  if (isatty(STDERR_FILENO) != 0) print_to_stderr(text);
}

void Output::show_progress(std::string_view text) {
  if (!is_capable_terminal(STDERR_FILENO)) return;
  std::fputs(fmt::format("\r{}\x1B[K", text).c_str(), stderr);
  progress_shown_ = true;
}

void Output::clear_progress() {
  if (std::exchange(progress_shown_, false)) std::fputs("\r\x1B[K", stderr);
}

void print_to_stderr(std::string_view line) { std::fputs(fmt::format("{}\n", line).c_str(), stderr); }

}  // namespace nimkit::cli

#include "nimkit/cli/output_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "nimkit/cli/output.hpp"
#include "nimkit/registry/lua/lua_code.hpp"
#include "nimkit/rules/errors.hpp"

namespace nimkit::cli {
namespace {

/// Each returns 0 or an errno.
int write_whole(const std::string& path, std::string_view content) {
  std::FILE* const file = std::fopen(path.c_str(), "wbx");
  if (file == nullptr) return errno;
  const bool written = std::fwrite(content.data(), 1, content.size(), file) == content.size() &&
                       std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  const int error = written ? 0 : errno;
  return std::fclose(file) != 0 && written ? errno : error;
}

int take_over_name(const std::string& draft, const std::string& path) {
  return std::rename(draft.c_str(), path.c_str()) == 0 ? 0 : errno;
}

int give_name(const std::string& draft, const std::string& path) {
  if (link(draft.c_str(), path.c_str()) == 0) return 0;
  if (errno == EEXIST || access(path.c_str(), F_OK) == 0) return EEXIST;
  return take_over_name(draft, path);  // Some file systems have no links.
}

void require_writable(const std::string& path) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  if (path == "-" || (exists(status) && !is_regular_file(status)))
    throw InputError(path + " is not a plain file; name one");
  const std::filesystem::path folder = std::filesystem::path(path).parent_path() / ".";
  if (access(folder.c_str(), W_OK) != 0)
    throw InputError(fmt::format("{} cannot be written: {}; choose another folder", path,
                                 std::generic_category().message(errno)));
}

/// A law may be guessed again, but any other Lua is someone's own work.
bool holds_rules(const std::string& path) {
  if (!path.ends_with(".lua")) return false;
  std::ifstream file(path);
  const std::string text(std::istreambuf_iterator<char>(file), {});
  const std::string code = detail::bare_code(text);
  return !text.empty() && (detail::count_name(code, "law") == 0 || detail::count_name(code, "moves") > 0);
}

void publish(const std::string& path, std::string_view content,
             int (*name)(const std::string&, const std::string&)) {
  const std::string draft = fmt::format("{}.{}.part", path, getpid());
  std::remove(draft.c_str());  // A killed process may have had the same number.
  int error = write_whole(draft, content);
  if (error == 0) error = name(draft, path);
  std::remove(draft.c_str());
  if (error == 0) return;
  if (error == EEXIST)
    throw InputError(path + " already exists; choose another name, or move that file away");
  const std::string message =
      fmt::format("{} cannot be written: {}", path, std::generic_category().message(error));
  if (error == ENOSPC || error == EDQUOT || error == EFBIG) throw WriteError(message);
  throw InputError(message + "; choose another folder");
}

}  // namespace

void create_file(const std::string& path, std::string_view content) { publish(path, content, give_name); }

void replace_file(const std::string& path, std::string_view content) {
  require_writable(path);
  publish(std::filesystem::is_symlink(path) ? std::filesystem::weakly_canonical(path).string() : path,
          content, take_over_name);
}

void require_free_output(const std::string& path, const std::vector<std::string>& words) {
  require_writable(path);
  for (const std::string& word : words) {
    // As in token:FILE, FILE:PARAMETERS and FILE~REMOVED.
    for (const std::string& name : {word, word.substr(word.find(':') + 1), word.substr(0, word.find(':')),
                                    word.substr(0, word.rfind('~'))}) {
      std::error_code no_such_file;
      if (std::filesystem::equivalent(path, name, no_such_file))
        throw InputError(path + " holds the rules or the position, and would be lost; write to another file");
    }
  }
  if (holds_rules(path))
    throw InputError(path + " holds Lua other than a law, and would be lost; write to another file");
}

}  // namespace nimkit::cli

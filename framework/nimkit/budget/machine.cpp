#include "nimkit/budget/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <thread>

namespace nimkit::detail {
namespace {

std::uint64_t address_space() {
  std::uint64_t bytes = std::numeric_limits<std::size_t>::max();
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  return bytes;
}

std::uint64_t usable_memory() {
  std::uint64_t bytes = address_space();
  const auto pages = sysconf(_SC_PHYS_PAGES);
  if (pages > 0) bytes = std::min(bytes, static_cast<std::uint64_t>(pages) * sysconf(_SC_PAGESIZE));
  return std::min(bytes, control_group_limit().value_or(bytes));
}

}  // namespace

std::uint64_t default_max_memory() {
  static const std::uint64_t half = usable_memory() / 2;
  return half;
}

std::optional<std::uint64_t> control_group_limit(const std::string& root) {
  std::optional<std::uint64_t> tightest;
  std::ifstream groups(root + "/proc/self/cgroup");
  // A line is `0::PATH` in version 2 of control groups, and `NUMBER:CONTROLLERS:PATH` in version 1.
  for (std::string number, controllers, path; std::getline(groups, number, ':') &&
                                              std::getline(groups, controllers, ':') &&
                                              std::getline(groups, path);) {
    if (!controllers.empty() && controllers.find("memory") == std::string::npos) continue;
    const char* const file = controllers.empty() ? "memory.max" : "memory.limit_in_bytes";
    path += '/';
    for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
      std::uint64_t limit = 0;
      if (std::ifstream(root + "/sys/fs/cgroup/" + controllers + path.substr(0, slash + 1) + file) >> limit)
        tightest = std::min(tightest.value_or(limit), limit);
    }
  }
  return tightest;
}

unsigned usable_cores() {
#ifdef CPU_COUNT
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return static_cast<unsigned>(CPU_COUNT(&cores));
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

unsigned affordable_threads(unsigned wanted) {
  // Each thread reserves a stack and up to 128 MiB for its allocator. Half the space is kept for the tables.
  constexpr std::uint64_t bytes_per_thread = std::uint64_t{144} << 20U;
  return static_cast<unsigned>(
      std::max<std::uint64_t>(std::min<std::uint64_t>(wanted, address_space() / 2 / bytes_per_thread), 1));
}

}  // namespace nimkit::detail

// What the machine, and the limits that it puts on this process, leave to work with.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace nimkit::detail {

/// Half of the least of the machine's memory, the process's limits and the limits of its control groups.
std::uint64_t default_max_memory();

/// The tightest memory limit on the process's control group or on any group above it. Containers, Slurm and
/// systemd all set their limits there. `root` stands before /proc and /sys.
std::optional<std::uint64_t> control_group_limit(const std::string& root = "");

/// The cores that this process may run on.
unsigned usable_cores();

/// As many of the wanted threads as a limit on address space (`ulimit -v`) has room for, and at least one.
unsigned affordable_threads(unsigned wanted);

}  // namespace nimkit::detail

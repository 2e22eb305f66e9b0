// Boards and graphs: against the times of other solvers, and against the published values.
#include <set>

#include "race.hpp"
#include "support/files.hpp"

namespace {

/// `peer` is the other solver's CPU time, in units of the baseline's time for Officers to 2^18.
void against_peer(benchmark::State& state, const std::string& position, const std::string& value,
                  double peer) {
  std::vector<double> ratios;
  while (state.KeepRunning()) {
    const double unit = support::run({SPARSE_OCTAL_BASELINE, "0.6", "262144"}).cpu_seconds;
    const support::Result mine =
        support::shell("exec nimkit solve " + position + " --print value --threads 1");
    if (mine.out != value + "\n") return state.SkipWithError("the value is wrong");
    state.SetIterationTime(mine.cpu_seconds);
    state.counters["peak_MB"] = mine.peak_megabytes;
    ratios.push_back(peer * unit / mine.cpu_seconds);
  }
  state.counters["times_as_fast"] = race::median(ratios);
}

BENCHMARK_CAPTURE(against_peer, cram_4x9, "cram 4x9", "1", 0.25)->Apply(race::rounds<3>);
BENCHMARK_CAPTURE(against_peer, cram_9x4, "cram 9x4", "1", 0.25)->Apply(race::rounds<3>);
BENCHMARK_CAPTURE(against_peer, cram_5x7, "cram 5x7", "1", 0.62)->Apply(race::rounds<3>);
BENCHMARK_CAPTURE(against_peer, cram_7x5, "cram 7x5", "1", 0.62)->Apply(race::rounds<3>);
BENCHMARK_CAPTURE(against_peer, cram_5x8, "cram 5x8", "1", 3.95)->Apply(race::rounds<3>);
BENCHMARK_CAPTURE(against_peer, cram_8x5, "cram 8x5", "1", 3.95)->Apply(race::rounds<3>);
BENCHMARK_CAPTURE(against_peer, chomp_12x12, "chomp 12x12", "41", 4.7)->Apply(race::rounds<3>);
BENCHMARK_CAPTURE(against_peer, queens_12, "node-kayles queens:12", "0", 2.6)->Apply(race::rounds<3>);

void published_board(benchmark::State& state, const support::Row& row) {
  while (state.KeepRunning()) {
    const support::Result mine =
        support::shell("exec nimkit solve " + row.at("game") + " " + row.at("position") +
                       " --print value --threads 1 --timeout 60");
    if (mine.out != row.at("grundy") + "\n")
      return state.SkipWithError(mine.exit == 3 ? "it took a minute" : "the value is wrong");
    state.SetIterationTime(mine.cpu_seconds);
    state.counters["peak_MB"] = mine.peak_megabytes;
  }
}

const bool has_published_boards = [] {
  const std::set<std::string> over_a_minute{"3x16", "3x19", "3x20", "4x13", "4x15", "5x10", "5x11",
                                            "5x12", "6x7",  "6x9",  "7x7",  "7x8",  "7x9"};
  for (const support::Row& row : support::read_rows("boards.tsv")) {
    if (row.at("recomputed") == "yes" || over_a_minute.contains(row.at("position"))) continue;
    const std::string name = "published_board/" + row.at("game") + "/" + row.at("position");
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns it
    benchmark::RegisterBenchmark(name.c_str(), published_board, row)->Apply(race::rounds<1>);
  }
  return true;
}();

}  // namespace

// Tables of several heaps, and problems from contests at their full size.
#include <random>

#include "race.hpp"

namespace {

/// The whole box is solved, and only its corner is printed.
void wythoff_table(benchmark::State& state, const std::string& game) {
  const auto ours = [&] {
    support::Result result =
        support::run({NIMKIT_COMMAND, "table", game, "--from", "2999", "--to", "3000", "--format", "csv"});
    result.out.erase(0, result.out.rfind(',') + 1);
    return result;
  };
  race::compare(state, ours, [] { return support::run({WYTHOFF_BASELINE, "3000"}); });
}

BENCHMARK_CAPTURE(wythoff_table, catalogue, "wythoff")->Apply(race::rounds<9>);
BENCHMARK_CAPTURE(wythoff_table, rule, "a,b -> a-k,b | a,b-k | a-k,b-k for k>=1")->Apply(race::rounds<9>);

/// Fails unless the output has the known answer in it.
void problem(benchmark::State& state, const std::string& arguments, const std::string& known,
             const std::string& input = "") {
  while (state.KeepRunning()) {
    const support::Result result = support::shell("exec nimkit " + arguments, input);
    if (result.out.find(known) == std::string::npos) return state.SkipWithError("the answer is wrong");
    state.SetIterationTime(result.cpu_seconds);
    state.counters["peak_MB"] = result.peak_megabytes;
  }
}

BENCHMARK_CAPTURE(
    problem, euler_260,
    "count 'a,b,c -> a-k,b,c | a,b-k,c | a,b,c-k | a-k,b-k,c | a-k,b,c-k | a,b-k,c-k | a-k,b-k,c-k for k>=1' "
    "--to 1000 --unordered --sum a+b+c",
    "167542057")
    ->Apply(race::rounds<1>);
BENCHMARK_CAPTURE(problem, nim_with_one_pass,
                  "list 'a,b,c,p -> a-k,b,c,p | a,b-k,c,p | a,b,c-k,p for k>=1; a,b,c,p -> a,b,c,p-1 for "
                  "a+b+c>0' --to 60 --where p==1",
                  "\n0,59,60,1\n")
    ->Apply(race::rounds<3>);
BENCHMARK_CAPTURE(problem, hdu_2486, "solve whinihan:100000 1e8", "(N)")->Apply(race::rounds<3>);
BENCHMARK_CAPTURE(problem, agc017_d, "solve hackenbush path:100000", "cut 0-1")->Apply(race::rounds<3>);
BENCHMARK_CAPTURE(problem, a_million_edges, "solve hackenbush path:1000001", "cut 0-1")
    ->Apply(race::rounds<3>);

void abc297_g(benchmark::State& state) {
  std::mt19937 random(1);
  std::string heaps;
  for (int i = 0; i < 200'000; ++i) heaps += std::to_string(1 + random() % 1'000'000'000) + " ";
  race::measure(state, "solve subtract:100000..1e9 --positions -", heaps);
}

BENCHMARK(abc297_g)->Apply(race::rounds<3>);

void euler_560(benchmark::State& state) {
  const support::Folder folder;
  const std::string game = folder.write("coprime.lua", R"(
    local function gcd(a, b) while b > 0 do a, b = b, a % b end return a end
    function moves(n) for k = 1, n do if gcd(n, k) == 1 then move(n - k) end end end)");
  problem(state, "count " + game + " --heaps 1e7 --from 1 --to 9999999 --mod 1e9+7 --guess", "994345168");
}

BENCHMARK(euler_560)->Apply(race::rounds<1>);

}  // namespace

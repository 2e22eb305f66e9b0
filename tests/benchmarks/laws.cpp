// `count` and `guess`, each against the cheapest command that needs the same table.
#include "race.hpp"

namespace {

void against(benchmark::State& state, const std::string& arguments, const std::string& baseline) {
  const auto without_answer = [](const std::string& words) {
    return [words] { return support::shell("exec nimkit " + words + " >/dev/null"); };
  };
  race::compare(state, without_answer(arguments), without_answer(baseline));
}

/// Each distinct entry of the transform is raised to the power K.
void count_tuples(benchmark::State& state) {
  const std::string count = "count subtract:squares --to 1e5 --mod 1e9+6 --heaps ";
  against(state, count + "1e" + std::to_string(state.range(0)), count + "1");
}

void count_multisets(benchmark::State& state) {
  const std::string count = "count subtract:squares --to 1e5 --mod 1e9+6 --heaps ";
  against(state, count + std::to_string(state.range(0)) + " --unordered", count + "1");
}

void guess_law(benchmark::State& state, const std::string& game) {
  against(state, "guess " + game + " --to 1e5", "table " + game + " --to 1e5");
}

BENCHMARK(count_tuples)->DenseRange(3, 18, 3)->Apply(race::rounds<15>);
BENCHMARK(count_multisets)->Arg(1000)->Arg(5000)->Apply(race::rounds<3>);
BENCHMARK_CAPTURE(guess_law, none, "grundys-game")->Apply(race::rounds<5>);
BENCHMARK_CAPTURE(guess_law, period, "kayles")->Apply(race::rounds<5>);
BENCHMARK_CAPTURE(guess_law, feature, "ruler")->Apply(race::rounds<5>);

}  // namespace

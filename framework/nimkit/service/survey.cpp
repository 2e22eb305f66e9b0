// `survey`: the periods of a family of games, as a CSV file. An interrupted survey resumes from its
// checkpoint.
#include <fmt/format.h>
#include <boost/algorithm/string/split.hpp>
#include <filesystem>

#include "nimkit/service/question.hpp"
#include "nimkit/storage/checkpoint.hpp"
#include "nimkit/storage/output_file.hpp"

namespace nimkit::detail {
namespace {

/// All that decides the rows. These words are part of the checkpoint's format.
std::string survey_subject(Workspace& workspace, const Survey& survey) {
  const Table first = period_table(workspace, {survey.games.front()}, survey.request);
  const Compound compound = first.convention.compound;
  const std::string source = workspace.open({survey.games.front()}).source();
  return fmt::format("a survey of {} games, {} ... {}, to {} ({}; {}, {}, {}; engine {}; {})",
                     survey.games.size(), survey.games.front(), survey.games.back(),
                     survey.request.to.value(), name(first.of), name(compound.move_in), name(compound.ends),
                     name(compound.play), workspace.engine() == Engine::automatic ? "auto" : "forced",
                     checksum(joined(survey.games, " ") + source));
}

std::vector<std::string> saved_rows(const Checkpoint& checkpoint, std::size_t count, const Meter& meter) {
  const std::optional<std::string> saved = checkpoint.load(meter);
  if (!saved) return std::vector<std::string>(count);
  std::vector<std::string> rows;
  boost::split(rows, *saved, [](char c) { return c == '\n'; });
  rows.pop_back();
  if (rows.size() != count) checkpoint.refuse("is damaged: it has another number of rows");
  return rows;
}

/// Keeps the ledger of rows, does a share of the games, and writes the file.
void lead(Workspace& workspace, const Survey& survey, const SurveyRequest& request, Cluster* cluster) {
  const std::string& path = request.output;
  const std::string draft = request.checkpoint.value_or(path + ".checkpoint");
  if (std::filesystem::weakly_canonical(draft) == std::filesystem::weakly_canonical(path))
    throw refusal("the checkpoint and the output are one file",
                  {{Fix::give, "checkpoint", "a file of its own"}});
  require_free_output(path, {request.family.text});
  Meter& meter = *workspace.meter();
  const Checkpoint checkpoint(draft, survey_subject(workspace, survey));
  Ledger ledger(saved_rows(checkpoint, survey.games.size(), meter));
  std::size_t counted = 0;
  const auto poll = [&] {
    const std::size_t done = ledger.done();
    meter.count_positions(static_cast<std::int64_t>(done - std::exchange(counted, done)), 0);
    return cluster != nullptr && cluster->serve(ledger);
  };
  try {
    checkpoint.keep(
        meter, [&] { return ledger.done(); }, [&] { return ledger.lines(); },
        [&] {
          run_survey(workspace, survey, ledger, poll);
          if (ledger.done() < survey.games.size())
            throw LimitError(Limit::memory,
                             "another rank left games unfinished, for the reason that it printed");
        });
  } catch (const LimitError& error) {
    const std::string cause = error.limit() == Limit::time ? "the time limit was reached" : error.what();
    throw reworded(error, fmt::format("{}; {} of {} games are saved in {}, where the next run starts", cause,
                                      ledger.done(), survey.games.size(), draft));
  }
  replace_file(path, fmt::format("{}\n{}", survey_heading, ledger.lines()));
  if (!request.checkpoint) std::filesystem::remove(draft);
}

}  // namespace

bool answer_survey(Workspace& workspace, const SurveyRequest& request, Cluster* cluster) {
  const Survey survey = plan_survey(workspace, request.family, request.up_to, request.period);
  if (cluster != nullptr && !cluster->is_leader()) {
    run_survey(workspace, survey, *cluster, [] { return false; });
    return false;
  }
  lead(workspace, survey, request, cluster);
  return true;
}

bool ask_survey(const Question& question, Cluster* cluster) {
  const Settings& settings = question.settings;
  const Word family = question.game("give one family, in quotes so that the shell leaves its ? alone");
  static_cast<void>(settings.required("to", "give the last heap", "10000"));
  const std::string path = settings.required("output", "name the table", "periods.csv");
  return answer_survey(
      question.workspace,
      {family, settings.heap("up_to"), period_choice(settings), path, settings.text("checkpoint")}, cluster);
}

}  // namespace nimkit::detail

#include <fmt/format.h>

#include <filesystem>

#include "nimkit/cli/command.hpp"
#include "nimkit/storage/output_file.hpp"

namespace nimkit::cli {
namespace {

Exit run_new(const Call& call) {
  const std::vector<std::string> words = call.words();
  if (words.size() != 1 || trim(words.front()).empty())
    throw InputError("new takes one name, as in: nimkit new my-game");
  const std::optional<std::string> example = call.settings.text("from");
  auto [game, file, content] =
      answer_new(call.workspace.registry(), words.front(), call.settings.has("lua"), example);
  std::string advice = example ? "Its first lines say how to run it."
                               : fmt::format("Edit its rules, then try: nimkit table {} --to 20", game);
  if (game != file && std::filesystem::is_directory("games")) {
    advice = fmt::format("Edit its rules, then try: ./run table {} --to 20", game);
    file = "games/" + file;
  } else if (game != file) {
    advice =
        fmt::format("Move it to games/ in nimkit's source, or call register_{} from a main() of your own.",
                    std::filesystem::path(file).stem().string());
  }
  create_file(file, content);
  call.output.report_files({{"file", file}}, call.settings.has("json"), advice);
  return Exit::answered;
}

}  // namespace

Command new_command() {
  return {{"new",
           "Write a working starter game",
           "NAME",
           {{"--lua", "", "Write NAME.lua, which needs no compiler, instead of games/NAME.cpp"},
            {"--from", "EXAMPLE", "Copy the Lua rules of a bundled example"}},
           {"my-game --lua", "my-game"}},
          run_new};
}

}  // namespace nimkit::cli

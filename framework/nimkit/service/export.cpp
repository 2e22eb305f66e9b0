// `export`: a program of its own that says who wins.
#include "nimkit/service/json.hpp"
#include "nimkit/service/question.hpp"
#include "nimkit/storage/output_file.hpp"
#include "nimkit/study/slice.hpp"

namespace nimkit::detail {
namespace {

/// The language that `lang` names, or else the one that the file's ending does.
symbolic::Dialect language_choice(const Settings& settings, const std::string& path) {
  constexpr std::array languages{symbolic::Dialect::cpp, symbolic::Dialect::python};
  const std::optional<std::size_t> named = settings.choice<std::size_t>("lang", {"cpp", "python"});
  std::optional<std::size_t> by_ending;
  if (lower(path).ends_with(".cpp")) by_ending = 0;
  if (lower(path).ends_with(".py")) by_ending = 1;
  if (named && by_ending && named != by_ending)
    settings.refuse("lang", quote(path) + " has the ending of the other language; change one of the two");
  if (!named && !by_ending) throw InputError(settings.written("lang") + " is missing; give cpp or python");
  return languages.at(named ? *named : by_ending.value());
}

}  // namespace

ExportAnswer answer_export(const HeapSpace& space, const ExportRequest& request, symbolic::Dialect language,
                           const std::string& path) {
  SolutionProgram program = solution_program(space, request);
  const std::string source = program_source(program, space, language);
  replace_file(path, source);
  return {space, path, std::move(program), source.size()};
}

ExportAnswer ask_export(const Question& question) {
  const Settings& settings = question.settings;
  const Word game = question.game("the program reads its positions itself");
  if (question.workspace.open(game).shape().table_dimensions == 0)
    throw game.error("only a game whose positions are heaps, or lists of heaps, can be exported");
  const std::string path = settings.required("output", "name the program's file", "solution.cpp");
  const symbolic::Dialect language = language_choice(settings, path);
  require_free_output(path, question.words());
  if (lower(path).ends_with(".lua"))
    settings.refuse("output", "the program is not Lua; end its name in .cpp or .py");
  const HeapSpace space = open_space(question.workspace, game, {.heaps = settings.heap("heaps")},
                                     compound_choice(settings), std::nullopt);
  return answer_export(space, {settings.heap("to"), valuation_choice(settings), settings.has("guess")},
                       language, path);
}

void write_json(const ExportAnswer& answer, const Sink& sink) {
  const SolutionProgram& program = answer.program;
  json::object object;
  object["file"] = text_json(answer.file);
  object["game"] = text_json(answer.space.game().name());
  object["compound"] = compound_json(answer.space.convention());
  object["status"] = program.status();
  object["rests_on"] = text_json(program.basis_text);
  object["takes_sums"] = program.gives == SolutionProgram::Gives::code;
  object["to"] = integer_json(program.to);
  write_line(object, sink);
}

}  // namespace nimkit::detail

// `export`: a program of its own that says who wins.
#include "nimkit/service/json.hpp"
#include "nimkit/service/service.hpp"
#include "nimkit/storage/output_file.hpp"

namespace nimkit::detail {

ExportAnswer answer_export(const HeapSpace& space, const ExportRequest& request, symbolic::Dialect language,
                           const std::string& path) {
  SolutionProgram program = solution_program(space, request);
  const std::string source = program_source(program, space, language);
  replace_file(path, source);
  return {path, std::move(program), source.size()};
}

void write_json(const ExportAnswer& answer, const Sink& sink) {
  const SolutionProgram& program = answer.program;
  json::object object;
  object["file"] = text_json(answer.file);
  object["status"] = program.status();
  object["rests_on"] = text_json(program.basis_text);
  object["takes_sums"] = program.gives == SolutionProgram::Gives::code;
  object["to"] = integer_json(program.to);
  write_line(object, sink);
}

}  // namespace nimkit::detail

// The module nimkit._native. nimkit/_native.pyi describes it, and the rest of the package gives it its shape.
#include <nanobind/stl/map.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "conversions.hpp"
#include "nimkit/catalogue.hpp"
#include "nimkit/cli/command_line.hpp"
#include "nimkit/service/json.hpp"
#include "nimkit/storage/output_file.hpp"
#include "nimkit/version.hpp"
#include "python_claim.hpp"
#include "python_game.hpp"

namespace nimkit::python {
namespace {

using namespace detail;
using Keywords = std::map<std::string, std::string>;

Registry catalogue() {
  Registry games;
  add_catalogue(games);
  return games;
}

/// A workspace that lasts from one question to the next, and so keeps its tables.
class Session {
 public:
  explicit Session(const Keywords& limits) : Session(Settings(limits, as_keyword)) {}

  void add_rules(const std::string& key, const std::string& description, nb::handle rules) {
    games_.add_maker({key, description, ""}, python_game_maker(rules, interpreter_));
  }

  Reply ask(const std::string& command, std::vector<Term> terms, const Keywords& keywords, nb::handle claim,
            const std::vector<std::string>& claim_parameters, nb::handle on_progress, bool takes_interrupt) {
    const Settings settings(keywords, as_keyword);
    const KeywordQuestion question(workspace_, settings, std::move(terms));
    workspace_.meter()->restart_clock(budget_choice(settings).timeout);
    workspace_.meter()->set_stage("");
    workspace_.meter()->begin_question();
    Reply reply;
    const auto work = [&] {
      reply = claim.is_none() ? reply_to(command, question)
                              : reply_to_claim(question, claim, claim_parameters, interpreter_);
    };
    interpreter_.run(work, on_progress, takes_interrupt);
    return reply;
  }

  void cancel() { interpreter_.cancel(); }

  nb::list take_warnings() {
    nb::list taken;
    for (const std::string& message : std::exchange(warnings_, {})) taken.append(python_text(message));
    return taken;
  }

 private:
  explicit Session(const Settings& limits)
      : workspace_(games_, engine_choice(limits), watched(budget_choice(limits))) {}

  Budget watched(Budget budget) {
    interpreter_.watch(budget);
    budget.on_warning = [this](const std::string& message) {
      if (std::count(warnings_.begin(), warnings_.end(), message) == 0) warnings_.push_back(message);
    };
    return budget;
  }

  Interpreter interpreter_;
  std::vector<std::string> warnings_;
  Registry games_ = catalogue();
  Workspace workspace_;
};

void raise_in_python(const std::exception_ptr& failure, void* /*payload*/) {
  const auto raise = [](const char* type, const std::exception& error, auto... more) {
    const nb::object raised = nb::module_::import_("nimkit._errors")
                                  .attr(type)(python_text(with_remedies(error, as_keyword)), more...);
    PyErr_SetObject(raised.type().ptr(), raised.ptr());
  };
  try {
    std::rethrow_exception(failure);
  } catch (const Cancelled&) {
    PyErr_SetNone(PyExc_KeyboardInterrupt);
  } catch (const LimitError& error) {
    raise("LimitError", error, std::string(limit_json(error.limit()).as_string()));
  } catch (const InputError& error) {
    raise("InputError", error);
  } catch (const RulesError& error) {
    raise("RulesError", error);
  } catch (const WriteError& error) {
    PyErr_SetObject(PyExc_OSError, python_text(error.what()).ptr());
  }
}

/// The arguments are bytes, as the system gave them.
int run_command(const std::vector<nb::bytes>& arguments) {
  std::vector<const char*> words;
  for (const nb::bytes& argument : arguments) words.push_back(argument.c_str());
  return run_command_line(catalogue(), static_cast<int>(words.size()), words.data());
}

nb::str render(const Document& document, const std::string& format) {
  if (format == "fragment") return python_text(html_fragment(document));
  return python_text(
      Settings({{"format", format}}, as_keyword).get("format", read_document_format).value()(document));
}

void define_module(nb::module_& module) {
  // A game that is still in a global when Python ends is no leak.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_in_python);
  module.attr("version") = nb::make_tuple(NIMKIT_VERSION_MAJOR, NIMKIT_VERSION_MINOR, NIMKIT_VERSION_PATCH);
  module.def("run_command", run_command);

  nb::class_<Document>(module, "Document")
      .def(nb::init<>())

      .def("paragraph", &Document::paragraph)
      .def("list", &Document::list)
      .def("table", &Document::table)
      .def("grid", &Document::grid)

      .def("render", render);

  nb::class_<Reply>(module, "Reply")
      .def_prop_ro("json", [](const Reply& reply) { return python_text(reply.json); })
      .def_prop_ro("text", [](const Reply& reply) { return python_text(reply.text); })
      .def("documents", [](const Reply& reply) { return reply.documents; })
      .def("rows", [](const Reply& reply, std::size_t width,
                      const nb::list& others) { return rows_of(reply.numbers, width, others); })
      .def("tuples", [](const Reply& reply, std::size_t width) { return tuples_of(reply.numbers, width); });

  nb::class_<Session>(module, "Session")
      .def(nb::init<const Keywords&>())
      .def("add_rules", &Session::add_rules)
      .def("ask", &Session::ask, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg(),
           nb::arg())
      .def("cancel", &Session::cancel)
      .def("abandon", [](nb::handle session) { session.inc_ref(); })
      .def("take_warnings", &Session::take_warnings);
}

}  // namespace
}  // namespace nimkit::python

NB_MODULE(_native, module) { nimkit::python::define_module(module); }

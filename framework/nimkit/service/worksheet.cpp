// `worksheet`: exercises, with a key.
#include <fmt/format.h>

#include <filesystem>

#include "nimkit/service/json.hpp"
#include "nimkit/service/question.hpp"
#include "nimkit/storage/output_file.hpp"

namespace nimkit::detail {
namespace {

/// The exercises' bound: the position, if one is given, or else heaps of size `to`.
Situation largest_position(const Question& question) {
  const Settings& settings = question.settings;
  Game* const game = question.game_without_position();
  if (game == nullptr) {
    if (settings.has("to") || settings.has("heaps")) {
      throw InputError(fmt::format("{} and {} stand in for a position; give one or the other",
                                   settings.written("to"), settings.written("heaps")));
    }
    return question.position();
  }
  const Heap to = settings.heap("to").value_or(15);
  return largest_exercise(*game, settings.number("heaps", 1, 20), to, compound_choice(settings));
}

/// A worksheet is for printing, so it has every format but plain text.
DocumentFormat read_sheet_format(std::string_view name) {
  const DocumentFormat format = read_document_format(name);
  if (format == plain_text) throw InputError("a worksheet is not plain text; choose html, markdown or latex");
  return format;
}

/// The format of the file that this setting names.
DocumentFormat format_by_ending(const Settings& settings, const std::string& name, const std::string& path) {
  const std::string ending = lower(std::filesystem::path(path).extension().string());
  if (ending == ".tex" || ending == ".latex") return latex;
  if (ending == ".html" || ending == ".htm") return html;
  if (ending == ".md" || ending == ".markdown") return markdown;
  settings.refuse(name, quote(path) + " has no ending that can be written; use .tex, .html or .md");
}

std::optional<std::string> key_path(const Settings& settings) {
  if (!settings.has("output")) return settings.text("key");
  const std::filesystem::path sheet = settings.text("output").value();
  const std::filesystem::path key = settings.text("key").value_or(
      sheet.parent_path() / (sheet.stem().string() + "-key" + sheet.extension().string()));
  if (absolute(key).lexically_normal() == absolute(sheet).lexically_normal()) {
    throw InputError(fmt::format("{} and {} name one file; give the key its own", settings.written("key"),
                                 settings.written("output")));
  }
  return key;
}

void write_document(const std::string& path, DocumentFormat format, const Document& document) {
  replace_file(path, format == latex ? latex_file(latex(document)) : format(document));
}

}  // namespace

Situation largest_exercise(Game& game, std::optional<std::size_t> heaps, Heap to,
                           const CompoundChoice& choice) {
  std::vector<Component> components;
  if (game.shape().spelling == Spelling::list && game.shape().look == Look::none) {
    components = {game.read(write_heaps(
        std::vector(heaps.value_or(game.shape().list_length > 0 ? game.shape().list_length : 3), to)))};
  } else if (game.shape().look == Look::cabinet) {
    components.assign(heaps.value_or(3), game.read(write_heaps(std::array{to, to})));
  } else if (game.shape().table_dimensions > 0) {
    components.assign(heaps.value_or(game.shape().spelling == Spelling::heap ? 3 : 1),
                      game.table_entry(std::array{to, to}));
  } else {
    throw InputError(
        "this game's positions are not heaps; give one, and the exercises will be those that follow from it");
  }
  return {game, components, game.convention().with(choice)};
}

WorksheetAnswer ask_worksheet(const Question& question) {
  const Settings& settings = question.settings;
  const std::optional<std::string> sheet = settings.text("output");
  const std::optional<DocumentFormat> chosen = settings.get("format", read_sheet_format);
  const DocumentFormat format =
      sheet ? format_by_ending(settings, "output", *sheet) : chosen.value_or(markdown);
  if (chosen && chosen != format) {
    throw InputError(fmt::format("{} differs from the ending of {}; leave it out", settings.written("format"),
                                 settings.written("output")));
  }
  const std::optional<std::string> key = key_path(settings);
  const DocumentFormat key_format = key ? format_by_ending(settings, "key", *key) : nullptr;
  for (const auto& path : {sheet, key}) {
    if (path) require_free_output(*path, question.words());
  }

  const Situation largest = largest_position(question);
  const Worksheet worksheet = answer_worksheet(largest, settings.number("count", 1, 1000).value_or(10),
                                               static_cast<std::uint64_t>(settings.heap("seed").value_or(1)));
  const Document exercises = exercise_sheet(worksheet, settings.text("title"));
  if (key) write_document(*key, key_format, answer_key(worksheet, settings.text("title")));
  if (sheet) write_document(*sheet, format, exercises);
  return {worksheet, exercises, format, key};
}

void write_json(const Worksheet& worksheet, const Sink& sink) {
  json::object object{{"seed", integer_json(static_cast<std::int64_t>(worksheet.seed))}};
  object["compound"] = compound_json(worksheet.exercises.front().convention());
  json::array& exercises = object["exercises"].emplace_array();
  for (const Situation& exercise : worksheet.exercises) {
    json::object entry{{"outcome", name(exercise.solution().outcome())}};
    entry["position"] = position_json(exercise.words());
    json::array& moves = entry["winning_moves"].emplace_array();
    for (const Move<Component>& move : exercise.solution().winning_moves())
      moves.push_back(move_json(exercise.write(move), exercise));
    exercises.push_back(std::move(entry));
  }
  write_line(object, sink);
}

}  // namespace nimkit::detail

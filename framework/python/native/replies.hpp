// Passes each command's question to service/, and collects what Python needs of the answer. No Python is used
// here.
#pragma once

#include "keyword_question.hpp"

namespace nimkit::python {

struct Reply {
  /// What the command prints as JSON, but for the values of a table and the positions of a list.
  std::string json{};
  /// Those values, or the heaps of those positions one after another. A value that is no number stands as
  /// -1 - i, where i is its place in the JSON's field "other_values".
  std::vector<Heap> numbers{};
  /// An explanation or a quotient, or a worksheet and its key.
  std::vector<detail::Document> documents{};
  /// A picture or a certificate.
  std::string text{};
};

/// Besides the commands there are "open", which tells of the game itself, and "moves", which lists them all.
Reply reply_to(const std::string& command, const KeywordQuestion& question);

template <class Answer>
Reply json_reply(const Answer& answer) {
  Reply reply;
  detail::write_json(answer, [&](std::string_view text) { reply.json += text; });
  return reply;
}

}  // namespace nimkit::python

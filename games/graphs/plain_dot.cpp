// Boost's parser stumbles on HTML labels, unquoted accents and bare `{a b}`, and drops the loops of a strict
// graph. So names are quoted, groups are named as subgraphs, and attributes and `strict` are left out.
#include <algorithm>
#include <nimkit/registry/text/strings.hpp>
#include <nimkit/rules/errors.hpp>
#include <utility>

#include "formats.hpp"

namespace graphs {
namespace {

using nimkit::InputError;

bool is_in_name(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' || (c & 0x80) != 0;
}

std::size_t length_through(std::string_view rest, std::string_view ending) {
  const std::size_t end = rest.find(ending, 1);
  if (end == std::string_view::npos) throw InputError("a comment is never closed");
  return end + ending.size();
}

std::size_t quoted_length(std::string_view rest) {
  for (std::size_t i = 1; i < rest.size(); i += rest[i] == '\\' ? 2 : 1) {
    if (rest[i] == '"') return i + 1;
  }
  throw InputError("a quote is never closed");
}

std::size_t html_length(std::string_view rest) {
  int depth = 0;
  for (std::size_t i = 0; i < rest.size(); ++i) {
    depth += (rest[i] == '<' ? 1 : 0) - (rest[i] == '>' ? 1 : 0);
    if (depth == 0) return i + 1;
  }
  throw InputError("a '<' is never closed");
}

/// A hyphen inside it is kept, so that the name is refused rather than cut. A wide or no-break space inside
/// it is part of the name, as Graphviz has it, unless the text has only such spaces. The text ends in a
/// newline.
std::size_t bare_name_length(std::string_view rest, bool has_plain_spaces) {
  using nimkit::detail::space_length;
  for (std::size_t length = 1;; ++length) {
    std::size_t joint = rest[length] == '-' ? 1 : 0;
    if (has_plain_spaces && is_in_name(rest[length])) joint = space_length(rest.substr(length));
    if (!is_in_name(rest[length + joint]) || space_length(rest.substr(length + joint)) > 0) return length;
    length += joint;
  }
}

void refuse_unquoted(std::string_view name) {
  if (name.find('-', 1) != std::string_view::npos || name.starts_with("\u201C") || name.ends_with("\u201D"))
    throw InputError(
        nimkit::quote(name) +
        " is no name in DOT; put a name in straight double quotes, and write an edge as a -- b or a -> b");
}

/// The next token, or nothing for a space or a comment.
std::string_view take_token(std::string_view& rest, bool has_plain_spaces) {
  std::size_t length = 1;
  bool is_blank = false;
  if (const std::size_t space = nimkit::detail::space_length(rest); space > 0) {
    length = space;
    is_blank = true;
  } else if (rest.starts_with("//") || rest.starts_with('#') || rest.starts_with("/*")) {
    length = length_through(rest, rest.starts_with("/*") ? "*/" : "\n");
    is_blank = true;
  } else if (rest.starts_with("->") || rest.starts_with("--")) {
    length = 2;
  } else if (rest.starts_with('"') || rest.starts_with('<')) {
    length = rest.starts_with('"') ? quoted_length(rest) : html_length(rest);
  } else if (is_in_name(rest.front()) || rest.starts_with('-')) {
    length = bare_name_length(rest, has_plain_spaces);
  }
  const std::string_view token = rest.substr(0, is_blank ? 0 : length);
  rest.remove_prefix(length);
  return token;
}

class Rewriter {
 public:
  void add(std::string_view token) {
    const std::string word = nimkit::detail::lower(token);
    if (token == "[" || token == "]") in_attributes_ = token == "[";
    is_strict_ = is_strict_ || (word == "strict" && tokens_.empty());
    if (in_attributes_ || token == "]" || word == "strict" || std::exchange(skips_value_, false)) return;
    if (!groups_.empty() && (word == "graph" || word == "node" || word == "edge")) return;
    if (token == "=") {
      if (!tokens_.empty()) tokens_.pop_back();
      skips_value_ = true;
      return;
    }
    if (token == ",") throw InputError("a comma stands between vertices; write a group as {a b}");
    if (token == ";" && (tokens_.empty() || tokens_.back() == ";" || tokens_.back() == "{")) return;
    if (token == "{") open_group();
    if (token == "}") close_group();
    if (token == "--" || token == "->") left_ends_ = last_size_;
    const bool is_keyword = word == "graph" || word == "digraph" || word == "subgraph";
    const bool is_bare_name = is_in_name(token.back()) && !is_keyword;
    if (is_bare_name) refuse_unquoted(token);
    if (is_bare_name || token.starts_with('"') || token.starts_with('<')) count_name();
    tokens_.push_back(is_keyword ? word : is_bare_name ? '"' + std::string(token) + '"' : std::string(token));
  }

  [[nodiscard]] std::uint64_t names_and_arcs() const { return names_ + arcs_; }

  [[nodiscard]] PlainDot text() const {
    if (!groups_.empty() || in_attributes_) throw InputError("the DOT text is cut short, inside a bracket");
    return {nimkit::detail::joined(tokens_, " ") + "\n", is_strict_};
  }

 private:
  /// An arrow between groups stands for an arc from each name to each, so a short text can be a huge graph.
  struct Group {
    std::uint64_t names_before;
    std::uint64_t left_ends;
  };

  void count_name() {
    ++names_;
    last_size_ = 1;
    if (tokens_.empty() || tokens_.back() != "subgraph") arcs_ += std::exchange(left_ends_, 0);
  }

  void close_group() {
    if (groups_.empty()) throw InputError("a brace closes that was never opened");
    last_size_ = names_ - groups_.back().names_before;
    arcs_ += groups_.back().left_ends * last_size_;
    groups_.pop_back();
  }

  void open_group() {
    const bool is_named = tokens_.size() > 1 &&
                          (tokens_.back() == "subgraph" || tokens_.end()[-2] == "subgraph") &&
                          tokens_.back() != "{";
    if (!groups_.empty() && !is_named) tokens_.emplace_back("subgraph");
    groups_.push_back({names_, std::exchange(left_ends_, 0)});
    if (std::ssize(groups_) > deepest_nesting)
      throw InputError("its braces nest too deeply; flatten the graph");
  }

  std::vector<std::string> tokens_;

  bool in_attributes_ = false;
  bool skips_value_ = false;
  bool is_strict_ = false;
  std::vector<Group> groups_;
  std::uint64_t names_ = 0;
  std::uint64_t arcs_ = 0;
  std::uint64_t last_size_ = 0;
  std::uint64_t left_ends_ = 0;
};

}  // namespace

PlainDot plain_dot(const File& file) {
  const std::string text = nimkit::detail::joined(file.lines, "\n") + "\n";
  const bool has_plain_spaces = text.find(' ') != std::string::npos;
  std::string_view rest = text;
  try {
    Rewriter rewriter;
    while (!rest.empty()) {
      if (const std::string_view token = take_token(rest, has_plain_spaces); !token.empty())
        rewriter.add(token);
    }
    constexpr std::uint64_t bytes_in_parser = 250;
    file.parameters.require_room(rewriter.names_and_arcs(), bytes_in_parser);
    return rewriter.text();
  } catch (const InputError& error) {
    const auto index = std::count(text.data(), std::min(rest.data(), &text.back()), '\n');
    throw InputError(file.place(static_cast<std::size_t>(index)) + error.what());
  }
}

}  // namespace graphs

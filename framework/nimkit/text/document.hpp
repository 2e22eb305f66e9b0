// Prose and tables, apart from the format in which they are shown. All text is plain, never markup.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>
#include "nimkit/text/drawing.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail {

using Row = std::vector<std::string>;

struct Block {
  enum class Kind { heading, paragraph, list, table, figure, answer_space };

  Kind kind;
  /// A heading's or paragraph's one text, a list's items or a figure's lines.
  std::vector<std::string> texts{};
  /// A table's, with its headings first.
  std::vector<Row> rows{};
  /// Whether the table's last row sums up the others.
  bool has_total = false;
  /// A heading's, from 1 for the title.
  int level = 0;
  /// Whether the table is a grid of numbers, whose first column holds headings too.
  bool is_grid = false;
  /// What the formats that have pictures show in place of a figure's lines.
  std::shared_ptr<const Drawing> drawing{};
};

class Document {
 public:
  void heading(int level, std::string text) {
    blocks_.push_back({Block::Kind::heading, {std::move(text)}, {}, false, level});
  }
  void paragraph(std::string text) { blocks_.push_back({Block::Kind::paragraph, {std::move(text)}}); }
  void list(std::vector<std::string> items) { blocks_.push_back({Block::Kind::list, std::move(items)}); }
  void table(std::vector<Row> rows, bool has_total = false) {
    blocks_.push_back({Block::Kind::table, {}, std::move(rows), has_total});
  }
  void grid(std::vector<Row> rows) {
    blocks_.push_back({.kind = Block::Kind::table, .rows = std::move(rows), .is_grid = true});
  }
  /// Lines for a font of fixed width, and perhaps a drawing of the same thing.
  void figure(std::vector<std::string> lines, std::shared_ptr<const Drawing> drawing = nullptr) {
    blocks_.push_back(
        {.kind = Block::Kind::figure, .texts = std::move(lines), .drawing = std::move(drawing)});
  }
  /// A prompt, with room to write after it.
  void answer_space(std::string prompt) {
    blocks_.push_back({Block::Kind::answer_space, {std::move(prompt)}});
  }

  void append(const Document& other) {
    blocks_.insert(blocks_.end(), other.blocks_.begin(), other.blocks_.end());
  }
  /// Puts a title on top, in place of any that is there.
  void entitle(std::string title) {
    if (!blocks_.empty() && blocks_[0].level == 1) blocks_.erase(blocks_.begin());
    blocks_.insert(blocks_.begin(), {Block::Kind::heading, {std::move(title)}, {}, false, 1});
  }

  [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }

 private:
  std::vector<Block> blocks_;
};

std::string plain_text(const Document& document);
std::string markdown(const Document& document);
/// A whole page, ready to print.
std::string html(const Document& document);
/// The same without its style, to go inside another page.
std::string html_fragment(const Document& document);
/// Text to paste into a LaTeX document. It needs no package, except TikZ for drawings.
std::string latex(const Document& document);
/// Wraps such text as a file that works both ways: included in a document, and compiled on its own.
std::string latex_file(const std::string& body);

using DocumentFormat = std::string (*)(const Document&);
/// The format with this name. Throws InputError if there is none.
inline DocumentFormat read_document_format(std::string_view name) {
  // To add a format, write its function in formats/, and add it to both lists.
  constexpr std::array formats{plain_text, markdown, html, latex, markdown};
  return formats[read_choice(name, {"text", "markdown", "html", "latex", "md"})];
}

/// Text for HTML or SVG, also inside an attribute.
std::string xml_escaped(std::string_view text);
std::string latex_escaped(std::string_view text, bool has_fixed_width = false);

}  // namespace nimkit::detail

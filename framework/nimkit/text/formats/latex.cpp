#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "nimkit/text/document.hpp"

namespace nimkit::detail {
namespace {

/// About how many characters fit on a line of an article.
constexpr std::size_t latex_line_width = 66;
constexpr std::size_t latex_column_gap = 2;

/// At most how many characters wide the text is. A character outside ASCII may be shown as its code.
std::size_t latex_width(std::string_view text) {
  return text.size() + 2 * static_cast<std::size_t>(std::count_if(text.begin(), text.end(),
                                                                  [](char c) { return (c & 0x80) != 0; }));
}

/// The columns of a tabular. Long cells are wrapped in the room that the short ones leave.
std::string latex_columns(const Block& block) {
  std::vector<std::size_t> widths(block.rows.front().size());
  for (const Row& row : block.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths.at(i) = std::max(widths.at(i), latex_width(row[i]));
  }
  const auto total_within = [&](std::size_t cap) {
    return std::accumulate(
        widths.begin(), widths.end(), std::size_t{0},
        [cap](std::size_t sum, std::size_t width) { return sum + std::min(width, cap) + latex_column_gap; });
  };
  constexpr std::size_t narrowest_wrapped = 14;
  std::size_t cap = latex_line_width;
  while (cap > narrowest_wrapped && total_within(cap) > latex_line_width) --cap;
  std::string columns;
  for (const std::size_t width : widths) {
    columns += width > cap
                   ? fmt::format("p{{{:.2f}\\linewidth}}", static_cast<double>(cap) / latex_line_width)
               : block.is_grid ? "r"
                               : "l";
    if (block.is_grid && columns.size() == 1) columns += "|";
  }
  return columns;
}

std::string latex_row(const Row& row) {
  std::vector<std::string> cells;
  for (const std::string& cell : row) cells.push_back(latex_escaped(cell));
  return joined(cells, " & ") + " \\\\\n";
}

/// A tabular cannot break across pages, so a long table is several, each with the headings.
std::string latex_table(const Block& block) {
  constexpr std::size_t rows_per_tabular = 35;
  const std::string columns = latex_columns(block);
  std::vector<std::string> tabulars;
  for (std::size_t first = 1; first == 1 || first < block.rows.size(); first += rows_per_tabular) {
    std::string text =
        fmt::format("\\noindent\\begin{{tabular}}{{{}}}\n{}\\hline\n", columns, latex_row(block.rows[0]));
    for (std::size_t i = first; i < std::min(first + rows_per_tabular, block.rows.size()); ++i)
      text += (block.has_total && i + 1 == block.rows.size() ? "\\hline\n" : "") + latex_row(block.rows[i]);
    tabulars.push_back(text + "\\end{tabular}\n");
  }
  return joined(tabulars, "\n");
}

std::string latex_figure(const Block& block) {
  if (block.drawing) return tikz(*block.drawing);
  std::string text = "\\noindent{\\small\\ttfamily\\begin{tabular}{l}\n";
  for (const std::string& line : block.texts) text += latex_escaped(line, true) + " \\\\\n";
  return text + "\\end{tabular}}\n";
}

std::string latex_of(const Block& block) {
  constexpr std::array sections{"section", "subsection", "subsubsection"};
  std::string items;
  switch (block.kind) {
    case Block::Kind::heading:
      return fmt::format("\\{}*{{{}}}\n", sections.at(static_cast<std::size_t>(block.level - 1)),
                         latex_escaped(block.texts.at(0)));
    case Block::Kind::paragraph: return latex_escaped(block.texts.at(0)) + "\n";
    case Block::Kind::answer_space:
      return "\\nopagebreak\\medskip " + latex_escaped(block.texts.at(0)) + " \\hrulefill\\null\n";
    case Block::Kind::table: return latex_table(block);
    case Block::Kind::figure: return latex_figure(block);
    case Block::Kind::list: break;
  }
  for (const std::string& item : block.texts) items += "\\item " + latex_escaped(item) + "\n";
  return items.empty() ? "" : "\\begin{itemize}\n" + items + "\\end{itemize}\n";
}

}  // namespace

std::string latex(const Document& document) {
  std::vector<std::string> blocks;
  for (const Block& block : document.blocks()) blocks.push_back(latex_of(block));
  const bool has_drawing = std::any_of(document.blocks().begin(), document.blocks().end(),
                                       [](const Block& block) { return block.drawing != nullptr; });
  return fmt::format(
      "{}\\begingroup\\raggedright\\parskip=\\medskipamount\\tabcolsep=4pt\\def\\arraystretch{{1.1}}\n\n{}"
      "\n\\endgroup\n",
      has_drawing ? "% The preamble needs \\usepackage{tikz}.\n" : "", joined(blocks, "\n"));
}

std::string latex_file(const std::string& body) {
  // LaTeX makes \@nodocument harmless at \begin{document}, so that tells whether a document has begun.
  return R"(% Use \input on this file in a document that has \usepackage{tikz}, or run pdflatex on the file itself.
\expandafter\ifx\csname @nodocument\endcsname\relax\def\nimkitend{}\else
\documentclass{article}\usepackage{tikz}\pagestyle{empty}\def\nimkitend{\end{document}}\begin{document}\fi
)" + body +
         "\\nimkitend\n";
}

}  // namespace nimkit::detail

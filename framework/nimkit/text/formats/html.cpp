#include <fmt/format.h>

#include "nimkit/text/document.hpp"
#include "nimkit/text/strings.hpp"

namespace nimkit::detail {
namespace {

constexpr std::string_view style = R"(
@page { margin: 18mm; }
body { font: 11pt/1.4 Georgia, serif; max-width: 46em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
@media print { body { margin: 0; padding: 0; } }
section { break-inside: avoid; }
h1 { font-size: 1.5em; }
h2 { font-size: 1.1em; margin: 1.3em 0 0.4em; }
h3 { font-size: 1em; margin: 0.8em 0 0.2em; }
p, ul, pre, table { margin: 0.4em 0; }
pre { line-height: 1.15; }
svg { max-width: 100%; height: auto; }
table { border-collapse: collapse; }
th, td { padding: 0.05em 0.8em 0.05em 0; text-align: left; }
th { font-weight: normal; font-style: italic; border-bottom: 1px solid #888; }
.total td { border-top: 1px solid; font-weight: bold; }
.answer { display: flex; gap: 0.5em; margin-top: 1em; }
.answer::after { content: ""; flex: 1; border-bottom: 1px solid #888; }
)";

std::string each_in(std::string_view tag, const std::vector<std::string>& texts) {
  std::string result;
  for (const std::string& text : texts) result += fmt::format("<{0}>{1}</{0}>", tag, xml_escaped(text));
  return result;
}

std::string html_of(const Block& block) {
  std::vector<std::string> lines;
  switch (block.kind) {
    case Block::Kind::heading: return each_in(fmt::format("h{}", block.level), block.texts);
    case Block::Kind::paragraph: return each_in("p", block.texts);
    case Block::Kind::list: return "<ul>" + each_in("li", block.texts) + "</ul>";
    case Block::Kind::answer_space: return "<p class=\"answer\">" + xml_escaped(block.texts.at(0)) + "</p>";
    case Block::Kind::figure:
      if (block.drawing) return svg(*block.drawing);
      for (const std::string& line : block.texts) lines.push_back(xml_escaped(line));
      return "<pre>" + joined(lines, "\n") + "</pre>";
    case Block::Kind::table: break;
  }
  for (const Row& row : block.rows) {
    lines.push_back((block.has_total && &row == &block.rows.back() ? "<tr class=\"total\">" : "<tr>") +
                    each_in(lines.empty() ? "th" : "td", row) + "</tr>");
  }
  return "<table>\n" + joined(lines, "\n") + "\n</table>";
}

}  // namespace

std::string xml_escaped(std::string_view text) {
  constexpr std::string_view special = "&<>\"'";
  std::string result;
  for (const char c : printable(text)) {
    result += special.find(c) == std::string_view::npos ? std::string(1, c) : fmt::format("&#{};", int{c});
  }
  return result;
}

std::string html_fragment(const Document& document) {
  // Sections let a printer keep each exercise on one page.
  std::string body = "<section>\n";
  for (const Block& block : document.blocks()) {
    if (block.kind == Block::Kind::heading && block.level == 2) body += "</section>\n<section>\n";
    body += html_of(block) + "\n";
  }
  return body + "</section>\n";
}

std::string html(const Document& document) {
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>{}</title>\n<style>{}</style>\n{}</html>\n",
      xml_escaped(joined(document.blocks().at(0).texts, " ")), style, html_fragment(document));
}

}  // namespace nimkit::detail

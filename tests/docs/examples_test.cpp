// Runs every command that the README and the manual show in a `console` block, and compares its output.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "support/process.hpp"

namespace {

struct Example {
  std::string command;
  std::string output;
};

struct Page {
  std::vector<Example> examples;
  /// A Lua block whose first line is `-- NAME.lua` is a file that the page's commands can use.
  std::map<std::string, std::string> files;
  /// The images that it shows, each of which one of its commands must draw.
  std::vector<std::string> pictures;
};

Page read_page(const std::string& path) {
  Page page;
  std::string fence;
  std::string file;
  for (const std::string& line : support::split(support::read_file(support::source_path(path)), '\n')) {
    if (line.starts_with("```")) {
      fence = line;
      file.clear();
    } else if (fence == "```console" && line.starts_with("$ ")) {
      page.examples.push_back({line.substr(2), ""});
    } else if (fence == "```console") {
      page.examples.at(page.examples.size() - 1).output += line + "\n";
    } else if (line.starts_with("![") && line.ends_with(".svg)")) {
      const std::size_t start = line.rfind('(') + 1;
      page.pictures.push_back(line.substr(start, line.size() - start - 1));
    } else if (fence == "```lua") {
      if (line.starts_with("-- ") && line.ends_with(".lua")) file = line.substr(3);
      if (!file.empty()) page.files[file] += line + "\n";
    }
  }
  return page;
}

std::vector<std::string> pages_with_examples() {
  std::vector<std::string> pages{"README.md"};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(support::source_path("docs"))) {
    const std::string path = entry.path().lexically_relative(support::source_path(""));
    if (path.ends_with(".md") && !read_page(path).examples.empty()) pages.push_back(path);
  }
  std::sort(pages.begin(), pages.end());
  return pages;
}

/// Without their places, which depend on the fonts that Graphviz finds.
std::multiset<std::string> labels_in(const std::string& path) {
  std::multiset<std::string> labels;
  for (const std::string& line : support::split(support::read_file(path), '\n')) {
    if (line.starts_with("<text") || line.starts_with("<title")) labels.insert(line.substr(line.find('>')));
  }
  return labels;
}

class Manual : public testing::TestWithParam<std::string> {};

TEST_P(Manual, EveryCommandPrintsWhatIsShown) {
  const Page page = read_page(GetParam());
  ASSERT_FALSE(page.examples.empty());
  // A page's commands share a scratch folder that is laid out as the top of a checkout.
  const support::Folder folder;
  std::filesystem::create_directory_symlink(support::source_path("examples"), folder.path("examples"));
  std::filesystem::create_directory(folder.path("games"));

  for (const auto& [name, text] : page.files) folder.write(name, text);

  // The script would rebuild the command, which after the tutorial has one more game.
  const std::string rebuilt = GetParam() == "docs/add-a-game.md" ? "nimkit_tutorial" : "nimkit";
  for (const auto& [shown, output] : page.examples) {
    const std::string command = shown.starts_with("./run ") ? rebuilt + shown.substr(5) : shown;
    EXPECT_EQ(support::shell("cd " + folder.path() + "; { " + command + "; } 2>&1").out, output) << shown;
  }
  for (const std::string& picture : page.pictures) {
    const auto shown = std::filesystem::path(support::source_path(GetParam())).parent_path() / picture;
    EXPECT_THAT(labels_in(shown),
                testing::AllOf(testing::Not(testing::IsEmpty()), labels_in(folder.path(shown.filename()))))
        << picture;
  }
}

std::string page_name(const testing::TestParamInfo<std::string>& info) {
  std::string name = std::filesystem::path(info.param).replace_extension();
  std::replace_if(
      name.begin(), name.end(), [](char c) { return c == '/' || c == '-'; }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual, testing::ValuesIn(pages_with_examples()), page_name);

}  // namespace

// Every link of the README and the manual leads to a file, and to a heading in it.
#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "support/files.hpp"

namespace {

namespace fs = std::filesystem;

std::set<std::string> anchors_of(const fs::path& page) {
  std::set<std::string> anchors{""};
  for (const std::string& line : support::split(support::read_file(page), '\n')) {
    if (!line.starts_with('#')) continue;
    std::string anchor;
    for (const unsigned char c : line.substr(line.find(' ') + 1)) {
      if (c == ' ' || c == '-') anchor += '-';
      if (std::isalnum(c) != 0) anchor += static_cast<char>(std::tolower(c));
    }
    anchors.insert(anchor);
  }
  return anchors;
}

TEST(Links, LeadSomewhere) {
  std::vector<fs::path> pages{support::source_path("README.md")};
  for (const auto& entry : fs::recursive_directory_iterator(support::source_path("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  int links = 0;
  for (const fs::path& page : pages) {
    const std::string text = support::read_file(page);
    for (std::size_t at = 0; (at = text.find("](", at)) != std::string::npos; ++links) {
      at += 2;
      const std::string link = text.substr(at, text.find(')', at) - at);
      const std::size_t hash = std::min(link.find('#'), link.size());
      const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
      ASSERT_TRUE(exists(target)) << page << ": " << link;
      if (hash == link.size()) continue;
      EXPECT_THAT(anchors_of(target), testing::Contains(link.substr(hash + 1))) << page << ": " << link;
    }
  }
  EXPECT_GT(links, 100);
}

}  // namespace

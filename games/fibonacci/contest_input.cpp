#include "contest_input.hpp"

#include <string>
#include <vector>

namespace fibonacci {
namespace {

using nimkit::Heap;
using nimkit::Scanner;

/// Numbers may stand on any lines, so a wrong count can shift the later cases and still use up the input.
/// That shows where the lines have the contest's own layout: a count alone, then a line of piles.
class Layout {
 public:
  void add(std::size_t line, Heap number) {
    if (lines_.empty() || lines_.back().place != line) lines_.push_back({line, number, 0});
    ++lines_.back().numbers;
  }

  void refuse_miscount(const Scanner& input, std::int64_t cases) const {
    if (std::ssize(lines_) != 2 * cases) return;
    for (std::size_t i = 0; i < lines_.size(); i += 2) {
      if (lines_[i].numbers != 1) return;
    }
    for (std::size_t i = 0; i < lines_.size(); i += 2) {
      if (lines_[i].first == lines_[i + 1].numbers) continue;
      input.fail_at(lines_[i].place, "the number of piles is " + std::to_string(lines_[i].first) +
                                         ", but the next line has " + std::to_string(lines_[i + 1].numbers) +
                                         "; correct it, or put each case on one line");
    }
  }

 private:
  struct Line {
    std::size_t place;
    Heap first;
    Heap numbers;
  };
  std::vector<Line> lines_;
};

}  // namespace

void read_cases(Scanner& input, const nimkit::OnCase<Heap>& on_case) {
  const std::int64_t cases = input.at_least(0, "the number of cases");
  Layout layout;
  const auto read = [&](std::int64_t least, const std::string& what) {
    const Heap number = input.at_least(least, what);
    layout.add(input.line(), number);
    return number;
  };
  for (std::int64_t done = 0; done < cases; ++done) {
    input.set_case(static_cast<std::size_t>(done) + 1);
    const std::int64_t count = read(1, "the number of piles");
    std::vector<Heap> piles;
    while (std::ssize(piles) < count)
      piles.push_back(read(0, "pile " + std::to_string(piles.size() + 1) + " of " + std::to_string(count)));
    on_case({piles});
  }
  input.set_case(0);
  input.skip_brackets();
  if (input.peek() != Scanner::Token::end)
    input.fail(nimkit::quote(input.text()) +
               " follows the last case; check the numbers of cases and of piles");
  layout.refuse_miscount(input, cases);
}

}  // namespace fibonacci

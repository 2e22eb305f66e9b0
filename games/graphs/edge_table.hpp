// An edge list under a heading, which says where in each row the arc's ends are.
#pragma once

#include <optional>

#include "edge_line.hpp"

namespace graphs {

class Heading {
 public:
  struct Ends {
    std::size_t source;
    std::size_t target;
  };

  /// Nothing unless the line names a column for each end.
  static std::optional<Heading> read(std::string_view text);

  /// The two ends in a line below it, or no names if it is blank. Throws InputError if the line does not fit.
  [[nodiscard]] EdgeLine read_row(std::string_view text) const;

  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

 private:
  Heading(std::vector<std::string> words, Ends ends, char delimiter, bool is_aligned);

  std::vector<std::string> words_;
  Ends ends_;
  /// Where Gephi says whether an edge is directed.
  std::size_t type_;
  /// 0 where spaces part the words.
  char delimiter_;
  /// Whether several tabs in a row only line the columns up.
  bool is_aligned_;
};

}  // namespace graphs

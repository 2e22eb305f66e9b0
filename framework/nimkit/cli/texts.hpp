// The longer texts that the command prints. Each has a file of its own, and shorter ones stand with their
// command.
#pragma once

#include "nimkit/cli/command.hpp"

namespace nimkit::cli {

/// The answer of `solve` for people: the winner first, then the moves, then the position and its values.
void print_answer(const SolveAnswer& answer, Output& output);

/// The verdict, and the table folded by its period with the exceptions marked.
void print_period(const PeriodAnswer& answer, Output& output);

/// The manual page in roff, from the same declarations as the help.
std::string man_page(const std::string& program, std::string_view version,
                     const std::vector<Syntax>& commands);

// The formats of a table of values.
void print_table(const Table& table, Output& output);
void print_csv(const Table& table, Output& output);
void print_bfile(const Table& table, Output& output);

struct Failure {
  Exit exit;
  /// Empty if there is nothing to say.
  std::string message;
};

/// Call this only while handling an exception.
Failure current_failure();

}  // namespace nimkit::cli

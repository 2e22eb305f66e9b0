// CodeChef's QUCOATO, as its editorial by grebnesieh gives it. docs/fibonacci.md has the theory.
#include <nimkit/game.hpp>

#include "fibonacci/contest_input.hpp"

namespace {

using nimkit::Heap;

struct Fibonacci {
  using Position = Heap;
  static constexpr auto move_in = nimkit::MoveIn::all;
  static constexpr nimkit::StockTermination termination{nimkit::Ends::first, nimkit::Play::normal};
  static constexpr bool descending = true;
  static constexpr std::string_view noun = "pile";
  static constexpr auto describe = nimkit::describe_taking;
  static constexpr auto read_cases = fibonacci::read_cases;

  static void moves(Heap pile, auto&& leave) {
    // Unsigned, so that the number after the last one that fits a pile does not overflow.
    for (std::uint64_t before = 1, take = 1; take <= static_cast<std::uint64_t>(pile);
         take += std::exchange(before, take)) {
      leave(pile - static_cast<Heap>(take));
    }
  }

  static std::string rule() {
    return "From a pile take a Fibonacci number of tokens: 1, 2, 3, 5, 8, 13, ...";
  }

  static std::string write_ruling(const nimkit::Ruling& ruling) {
    return (ruling.outcome() == nimkit::Outcome::win ? "Alice " : "Bob ") + ruling.turns_text();
  }
};

}  // namespace

void register_fibonacci(nimkit::Registry& games) {
  games.add<Fibonacci>(
      {"fibonacci",
       "Take a Fibonacci number of tokens from every pile; whoever faces an empty pile loses. "
       "This is not Whinihan's Fibonacci Nim.",
       "fibonacci 6 10"});
}

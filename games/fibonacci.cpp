// CodeChef's QUCOATO, as its editorial by grebnesieh gives it. docs/fibonacci.md has the theory.
#include <nimkit/game.hpp>

namespace {

using nimkit::Heap;

struct Fibonacci {
  using Position = Heap;
  static constexpr auto move_in = nimkit::MoveIn::all;
  static constexpr nimkit::StockTermination termination{nimkit::Ends::first, nimkit::Play::normal};
  static constexpr bool descending = true;
  static constexpr std::string_view noun = "pile";
  static constexpr auto describe = nimkit::describe_taking;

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

  static void read_cases(nimkit::Scanner& input, const nimkit::OnCase<Heap>& on_case) {
    const std::int64_t cases = input.at_least(0, "the number of cases");
    for (std::int64_t done = 0; done < cases; ++done) {
      input.set_case(static_cast<std::size_t>(done) + 1);
      const std::int64_t count = input.at_least(1, "the number of piles");
      std::vector<Heap> piles;
      while (std::ssize(piles) < count) {
        piles.push_back(
            input.at_least(0, "pile " + std::to_string(piles.size() + 1) + " of " + std::to_string(count)));
      }
      on_case({piles});
    }
    input.set_case(0);
    input.skip_brackets();
    if (input.peek() != nimkit::Scanner::Token::end) {
      input.fail(nimkit::quote(input.text()) +
                 " follows the last case; check the numbers of cases and of piles");
    }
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

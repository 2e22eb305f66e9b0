#include <fmt/format.h>
#include <unistd.h>

#include <random>

#include "nimkit/cli/flags.hpp"
#include "nimkit/teaching/legal_moves.hpp"
#include "nimkit/teaching/opponent.hpp"
#include "nimkit/teaching/text_board.hpp"
#include "nimkit/teaching/typed_move.hpp"
#include "nimkit/text/layout.hpp"

namespace nimkit::cli {
namespace {

constexpr std::string_view instructions =
    "Or type hint, moves, why (the reasoning), why MOVE, undo, board, help or quit.";

class Match {
 public:
  Match(Situation start, unsigned skill, std::uint64_t seed, Output& output)
      : now_(std::move(start)),
        skill_(skill),
        seed_(seed),
        dice_(seed),
        output_(output),
        input_("-", now_.meter()) {}

  void play(bool computer_starts) {
    Document rules;
    rules.heading(2, fmt::format("{} (skill {}, seed {})", now_.title(), skill_, seed_));
    add_rules(now_, rules);
    output_.write(plain_text(rules));
    show_help();
    if (computer_starts) {
      if (ends_with_turn_of(Player::computer)) return;
      computer_moves();
    }
    while (!ends_with_turn_of(Player::person) && person_moves() && !ends_with_turn_of(Player::computer))
      computer_moves();
  }

 private:
  enum class Player { person, computer };

  void say(const std::string& text) {
    for (const std::string& line : wrapped(printable(text), 90)) output_.line(line);
  }

  void show_board() {
    output_.line();
    for (const std::string& line : text_board(now_)) output_.line("  " + line);
    output_.line();
  }

  void show_help() {
    const std::vector<Move<Component>> moves = list_moves(now_, 1).items;
    if (!moves.empty())
      say(fmt::format("Type a move like {} for \"{}\".", plainly_typed(now_, moves[0]), now_.text(moves[0])));
    say(std::string(instructions));
  }

  /// Shows the board, and announces the winner if play is over.
  bool ends_with_turn_of(Player player) {
    const std::optional<Outcome> result = now_.result();
    if (result || player == Player::person || history_.empty()) show_board();
    if (!result) return false;
    const bool person_wins = (result == Outcome::win) == (player == Player::person);
    output_.line("Play is over. " + (person_wins ? output_.styled(Style::good, "You win.")
                                                 : output_.styled(Style::bad, "The computer wins.")));
    return true;
  }

  void computer_moves() {
    output_.flush();
    const ChosenMove move = opponents_move(now_, skill_, dice_);
    say("The computer plays " + now_.text(move) + ".");
    if (move.is_unproved) say("That move is unproved: the position is too hard to solve in a few seconds.");
    now_ = now_.after(move);
  }

  /// False if the person leaves instead.
  bool person_moves() {
    for (std::string line; read_line(line);) {
      const std::string command = lower(trim(plain_typography(line)));
      if (command == "quit" || command == "q" || command == "exit") return false;
      try {
        if (obeys(command, line)) continue;
        const Move<Component> move = read_move(now_, line);
        say("You play " + now_.text(move) + ".");
        history_.push_back(std::exchange(now_, now_.after(move)));
        return true;
      } catch (const InputError& error) {
        const bool is_word = command.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
        say(fmt::format("That is no move: {}.{}", error.what(),
                        is_word ? " " + std::string(instructions) : ""));
      }
    }
    return false;
  }

  bool read_line(std::string& line) {
    output_.write(output_.styled(Style::bold, "Your move> "));
    output_.flush();
    const bool has_line = input_.next(line);
    // A terminal has shown what was typed. Without one, a transcript needs it.
    if (!has_line || isatty(STDIN_FILENO) == 0) output_.line(printable(line));
    return has_line;
  }

  /// False if the line is no command.
  bool obeys(const std::string& command, const std::string& line) {
    if (command == "hint") {
      give_hint();
    } else if (command == "moves") {
      list_legal_moves();
    } else if (command == "why" || command == "explain") {
      output_.line(plain_text(explain(now_)));
    } else if (command.starts_with("why ")) {
      output_.line(plain_text(explain(now_, assess(now_, read_move(now_, trim(line).substr(3))))));
    } else if (command == "undo") {
      undo();
    } else if (command == "board") {
      show_board();
    } else if (command == "help" || command == "?") {
      show_help();
    } else {
      return command.empty();
    }
    return true;
  }

  void give_hint() {
    constexpr std::array prospects{"You can win", "You lose against best play", "You can hold a draw",
                                   "The outcome is unknown"};
    constexpr std::array advice{"Play", "To make it hard, try", "Play", "Try"};
    const Outcome outcome = outcome_while_waiting(now_);
    const std::string reason = outcome == Outcome::unknown
                                   ? "the position is too hard to solve in a few seconds"
                                   : reason_in_a_phrase(now_);
    Dice dice(seed_);  // Asking must not change what the computer does next.
    const Move<Component> move = strongest_move(now_, dice);
    const auto index = static_cast<std::size_t>(outcome);
    say(fmt::format("{}: {}. {} {}, that is {}.", prospects[index], reason, advice[index],
                    plainly_typed(now_, move), now_.text(move)));
  }

  void list_legal_moves() {
    constexpr std::size_t most = 30;
    const Listed<Move<Component>> moves = list_moves(now_, most);
    std::vector<std::vector<std::string>> rows;
    for (const Move<Component>& move : moves.items)
      rows.push_back({printable(plainly_typed(now_, move)), printable(now_.text(move))});
    for (const std::string& line : aligned(rows)) output_.line("  " + line);
    if (!moves.complete) output_.line("  ... and more");
  }

  void undo() {
    if (history_.empty()) return say("There is no move of yours to undo.");
    now_ = history_.back();
    history_.pop_back();
    say("Your last move and the computer's answer are taken back.");
    show_board();
  }

  Situation now_;
  /// The positions before each of the person's moves.
  std::vector<Situation> history_;
  unsigned skill_;
  std::uint64_t seed_;
  Dice dice_;
  Output& output_;
  LineReader input_;
};

Exit run_play(const Call& call) {
  const Settings& settings = call.settings;
  if (settings.has("json"))
    throw InputError("--json: play talks to a person; a program gets each best move from 'solve --json'");
  if (settings.text("positions") == "-" || settings.text("case") == "-") {
    throw InputError("standard input is needed for your moves; put the position in a file");
  }
  const auto skill =
      static_cast<unsigned>(settings.number("skill", 0, perfect_skill).value_or(perfect_skill));
  const Heap seed = settings.heap("seed").value_or(std::random_device()() % 10'000);
  Match(call.position(), skill, static_cast<std::uint64_t>(seed), call.output).play(settings.has("second"));
  return Exit::answered;
}

}  // namespace

Command play_command() {
  return {
      {"play",
       "Play against the computer",
       "GAME POSITION... [+ GAME POSITION...]",
       with_position_flags({
           {"--skill", "PERCENT", "How often the computer plays its best (default: 100, which is perfect)"},
           {"--second", "", "Let the computer start"},
           {"--seed", "N", "Repeat the computer's choices of an earlier game"},
       }),
       {"GAME 3 4 5", "GAME 3 4 5 --skill 60 --second --seed 7"}},
      run_play};
}

}  // namespace nimkit::cli

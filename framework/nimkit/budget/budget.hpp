// Limits on a piece of work, and the meter that holds the work to them.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "nimkit/budget/effort.hpp"
#include "nimkit/rules/errors.hpp"

namespace nimkit {

using Seconds = std::chrono::duration<double>;

struct Progress {
  std::uint64_t positions = 0;
  std::uint64_t bytes = 0;
  Seconds elapsed{};
  /// What is being worked on, for people. It is often empty, and is valid only during the call.
  std::string_view stage{};
};

struct Budget {
  /// Counted anew for each question: each call of `solve`, `code`, `period` and the like.
  std::optional<Seconds> timeout{};
  /// In bytes. The default is half of what the process may use.
  std::optional<std::uint64_t> max_memory{};
  /// How much of an endless game is explored before the rest is called unknown. A number above the default
  /// also raises, in proportion, the work that is spent on answers that may be out of reach.
  std::uint64_t max_positions = detail::effort::usual_positions;
  /// Another thread or a signal handler sets this to stop the work.
  const std::atomic<bool>* cancel = nullptr;
  /// Called about ten times a second.
  std::function<void(const Progress&)> on_progress{};
  /// How many threads the engines that can use several may use.
  unsigned threads = 1;
  /// Told of input that is accepted, but may not be what its author meant. By default that goes to standard
  /// error.
  std::function<void(const std::string&)> on_warning{};
};

namespace detail {

/// Counts work and memory against a budget, and throws LimitError or Cancelled when it is spent.
/// Tables point to their meter, so it never moves. One thread uses it at a time.
class Meter {
 public:
  explicit Meter(Budget budget = {});
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;

  /// Records work, in units of about one option. The clock is read only now and then.
  void spend(std::int64_t work) {
    credit_ -= work;
    if (credit_ < 0) check();
  }

  void count_position(std::int64_t options) {
    ++positions_;
    spend(options + 1);
  }

  void count_positions(std::int64_t count, std::int64_t work) {
    positions_ += static_cast<std::uint64_t>(count);
    spend(work);
  }

  /// Takes back work that was recorded, but should not count against any allowance.
  void refund(std::int64_t work) { granted_ -= work; }
  /// All the work so far.
  [[nodiscard]] std::int64_t work() const { return granted_ - credit_; }

  /// Looks at the cancel flag, the clock and the allowance now. `spend` calls this at regular intervals.
  void check();

  [[nodiscard]] std::uint64_t max_memory() const { return max_memory_; }
  [[nodiscard]] bool has_room(std::uint64_t count, std::uint64_t size) const {
    return size == 0 || count <= (max_memory_ - bytes_) / size;
  }
  /// Throws unless `count` more items of `size` bytes would fit.
  void require_room(std::uint64_t count, std::uint64_t size) const;

  void charge(std::uint64_t bytes) {
    if (bytes > max_memory_ - bytes_) require_room(bytes, 1);
    bytes_ += bytes;
  }

  void release(std::uint64_t bytes) noexcept { bytes_ -= bytes; }

  /// Gives the budget's timeout again. No other thread may be using the meter.
  void restart_clock() {
    start_ = std::chrono::steady_clock::now();
    last_report_ = {};
  }

  /// The same, with another timeout.
  void restart_clock(std::optional<Seconds> timeout) {
    budget_.timeout = timeout;
    restart_clock();
  }

  /// Whether `check` would throw. Unlike the rest, any thread may call this.
  [[nodiscard]] bool has_expired() const;

  /// Runs `work`, but gives it up and returns false once it has spent more than `allowance`. Attempts may be
  /// nested. Work in the inner one counts for the outer one too, and the outer one may end both.
  bool attempt(std::int64_t allowance, const std::function<void()>& work);

  /// An attempt that any limit but time may end. Returns the limit that did: `Limit::work` for the allowance.
  std::optional<Limit> limit_that_stops(std::int64_t allowance, const std::function<void()>& work);
  /// Runs `work` apart from the attempts and watchers that are under way, and does not count it for them.
  /// That is for work whose result is kept, and so is done for one question but not for the next.
  void aside(const std::function<void()>& work);
  /// The value of `work()` at which the current attempt is given up. Nothing outside an attempt.
  [[nodiscard]] std::optional<std::int64_t> deadline() const { return deadline_; }
  /// An allowance from effort.hpp, raised in proportion if `max_positions` is above its default.
  [[nodiscard]] std::int64_t scaled(std::int64_t allowance) const;

  /// Marks the start of a question whose answer must not depend on those before it. See Arena::start_afresh.
  std::uint64_t begin_question() { return ++question_; }
  [[nodiscard]] std::uint64_t question() const { return question_; }

  /// An engine calls this when it leaves an answer unknown because of a limit.
  void fall_short(Limit limit) { shortfall_ = limit; }
  /// The limit that was last given to `fall_short`, if any. Taking it clears it.
  std::optional<Limit> take_shortfall() { return std::exchange(shortfall_, std::nullopt); }

  /// Runs `work`, and meanwhile calls `watcher` at each `check`. The watcher may throw to stop the work.
  void watch(const std::function<void()>& watcher, const std::function<void()>& work);

  /// Passes a doubt about the input on to the user. Any text of theirs in it must be printable.
  void warn(const std::string& message) const;

  [[nodiscard]] const Budget& budget() const { return budget_; }
  [[nodiscard]] Progress progress() const;
  void set_stage(std::string stage) { stage_ = std::move(stage); }

 private:
  /// Sets the credit so that `spend` next calls `check` in good time, and exactly at the deadline.
  void set_deadline(std::optional<std::int64_t> deadline);

  Budget budget_;
  std::vector<const std::function<void()>*> watchers_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Seconds last_report_{};
  std::uint64_t max_memory_;
  std::uint64_t bytes_ = 0;
  std::uint64_t positions_ = 0;
  std::int64_t credit_ = 0;
  /// The work allowed so far, of which `credit_` is left.
  std::int64_t granted_ = 0;
  std::optional<std::int64_t> deadline_;
  std::uint64_t question_ = 1;
  std::optional<Limit> shortfall_;
  std::string stage_;
};

/// A size for people, such as "1.5 GiB".
std::string describe_bytes(double bytes);

}  // namespace detail
}  // namespace nimkit

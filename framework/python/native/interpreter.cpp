#include "interpreter.hpp"

#include <csignal>
#include <optional>
#include <utility>

namespace nimkit::python {
namespace {

/// A signal handler can reach only a global.
std::atomic<std::atomic<bool>*> flag_for_interrupt = nullptr;

void on_interrupt(int signal) {
  if (std::atomic<bool>* const flag = flag_for_interrupt) *flag = true;
  PyErr_SetInterruptEx(signal);  // Python's own handler does just this.
}

/// While it lives, Ctrl-C sets the flag. These nest, since a rule may ask about another game.
class InterruptScope {
 public:
  explicit InterruptScope(std::atomic<bool>& flag) : outer_flag_(flag_for_interrupt.exchange(&flag)) {
    struct sigaction action {};
    action.sa_handler = on_interrupt;
    sigaction(SIGINT, &action, &outer_action_);
  }
  InterruptScope(const InterruptScope&) = delete;
  InterruptScope& operator=(const InterruptScope&) = delete;
  ~InterruptScope() {
    sigaction(SIGINT, &outer_action_, nullptr);
    flag_for_interrupt = outer_flag_;
  }

 private:
  std::atomic<bool>* outer_flag_;
  struct sigaction outer_action_ {};
};

void run_signal_handlers() {
  if (PyErr_CheckSignals() != 0) nb::raise_python_error();
}

}  // namespace

void Interpreter::run(const std::function<void()>& work, nb::handle on_progress, bool takes_interrupt) {
  on_progress_ = on_progress;
  is_cancelled_ = false;
  std::optional<InterruptScope> scope;
  if (takes_interrupt) scope.emplace(is_cancelled_);
  release();
  std::exception_ptr stopped;
  try {
    work();
  } catch (...) {
    stopped = std::current_exception();
  }
  hold();
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  run_signal_handlers();
  if (stopped) std::rethrow_exception(stopped);
}

void Interpreter::watch(Budget& budget) {
  budget.cancel = &is_cancelled_;
  budget.on_progress = [this](const Progress& progress) { report(progress); };
}

void Interpreter::report(const Progress& progress) {
  call([&] {
    run_signal_handlers();
    on_progress_(progress.positions, progress.bytes, progress.elapsed.count(), python_text(progress.stage));
  });
  release();
}

void Interpreter::hold() noexcept {
  if (waiting_ != nullptr) PyEval_RestoreThread(std::exchange(waiting_, nullptr));
}

void Interpreter::release() { waiting_ = PyEval_SaveThread(); }

}  // namespace nimkit::python

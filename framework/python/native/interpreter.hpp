// Shares a thread between native work and Python: the global interpreter lock (GIL), Ctrl-C and exceptions.
#pragma once

#include <atomic>
#include <exception>
#include <functional>

#include "conversions.hpp"
#include "nimkit/budget/budget.hpp"

namespace nimkit::python {

class Interpreter {
 public:
  /// Runs native work without the GIL. Meanwhile `on_progress`, and Python's signal handlers, run about ten
  /// times a second. If `takes_interrupt` is set, Ctrl-C also stops work that reports no progress, such as a
  /// loop in Lua. An exception that Python raised during the work is raised again here.
  void run(const std::function<void()>& work, nb::handle on_progress, bool takes_interrupt);

  /// Has the budget's work report to `run`, and stop when told to.
  void watch(Budget& budget);

  /// Runs code that uses Python, from inside `run`. The GIL is then kept until the next report of progress:
  /// a rule is called for position after position, and each time could otherwise wait for another thread.
  template <class Work>
  auto call(Work work) {
    hold();
    try {
      return work();
    } catch (const nb::python_error&) {
      // The engines know Cancelled, and save their checkpoints for it.
      failure_ = std::current_exception();
      is_cancelled_ = true;
      throw Cancelled();
    }
  }

  /// Stops the work. Any thread may call this.
  void cancel() { is_cancelled_ = true; }

  /// Takes the GIL, unless this thread has it.
  void hold() noexcept;

 private:
  void release();
  void report(const Progress& progress);

  /// Null while the GIL is held.
  PyThreadState* waiting_ = nullptr;
  std::atomic<bool> is_cancelled_ = false;
  std::exception_ptr failure_;
  nb::handle on_progress_;
};

}  // namespace nimkit::python

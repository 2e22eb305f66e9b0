// Runs a Python function that yields a position's options, and records what it yields.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <unordered_map>

#include "interpreter.hpp"
#include "nimkit/budget/metered.hpp"
#include "option_record.hpp"

namespace nimkit::python {

/// `Position` is Heap, HeapList or Object. The Python side is a `Rules` of nimkit/_rules.py. The workspace in
/// Python keeps that alive, and it is only borrowed here, so that the garbage collector sees every reference.
template <class Position>
class Generator {
 public:
  Generator(nb::handle rules, Interpreter& interpreter, std::shared_ptr<detail::Meter> meter)
      : rules_(rules), interpreter_(interpreter), meter_(std::move(meter)), memory_(*meter_) {
    interpreter_.call([&] {
      function_ = rules.attr("function");
      numbers_ = rules.attr("numbers");
      objects_ = rules.attr("objects");
      parts_type_ = rules.attr("parts_type");
      size_of_ = rules.attr("size_of");
      heaps_ = nb::cast<std::size_t>(rules.attr("heaps"));
      longest_ = nb::cast<Py_ssize_t>(rules.attr("longest"));
    });
  }

  /// How many parameters the function has, if it takes each heap of a position as one. Otherwise 0.
  [[nodiscard]] std::size_t heaps() const { return heaps_; }

  /// Gives the options in batches, as a position may have more than could ever be listed.
  void for_each_batch(const Position& from, const std::function<void(std::string_view)>& take) {
    if (const auto known = records_.find(from); known != records_.end()) return take(known->second.bytes());
    OptionRecord record;
    Run run(interpreter_);
    for (bool has_more = true; has_more;) {
      const std::size_t start = record.bytes().size();
      has_more = interpreter_.call([&] { return record_batch(from, run, record); });
      meter_->require_room(record.bytes().size(), 2);
      meter_->check();  // Python is slow, so the clock is read far more often than the work alone would ask.
      take(record.bytes().substr(start));
    }
    keep(from, std::move(record));
  }

  /// Calls a method of the Python rules.
  template <class Result>
  Result ask(const char* method, const auto& argument) const {
    return interpreter_.call([&] { return nb::cast<Result>(rules_.attr(method)(argument)); });
  }

 private:
  /// One call of the function. Python's objects can be let go only under the GIL.
  struct Run {
    explicit Run(Interpreter& shared) : interpreter(shared) {}
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    ~Run() { interpreter.hold(); }

    Interpreter& interpreter;
    nb::object position;
    nb::object options;
  };

  /// Returns whether there may be more options.
  bool record_batch(const Position& from, Run& run, OptionRecord& record) {
    constexpr int options_in_batch = 1024;
    if (!run.position.is_valid()) run.position = to_python(from);
    try {
      if (!run.options.is_valid()) run.options = start(run.position);
      for (int i = 0; i < options_in_batch; ++i) {
        const nb::object option = nb::steal(PyIter_Next(run.options.ptr()));
        if (!option.is_valid() && PyErr_Occurred() != nullptr) nb::raise_python_error();
        if (!option.is_valid()) return false;
        if (!add_option(option, record)) rules_.attr("raise_other_kind")(run.position, option);
      }
      return true;
    } catch (const nb::python_error& error) {
      rules_.attr("annotate")(error.value(), run.position);
      throw;
    }
  }

  nb::object start(nb::handle position) const {
    const nb::object options = heaps_ > 0 ? function_(*position) : function_(position);
    if (options.is_none() || options.type().is(parts_type_) || nb::isinstance<nb::str>(options))
      rules_.attr("refuse_returned")(options);
    return nb::iter(options);
  }

  /// Each `add_` returns false if the object does not fit the type of position.
  bool add_option(nb::handle option, OptionRecord& record) {
    if (!option.type().is(parts_type_)) {
      record.add(1);
      return add_part(option, record);
    }
    const Py_ssize_t count = PyTuple_Size(option.ptr());
    record.add(count);
    for (Py_ssize_t i = 0; i < count; ++i) {
      if (!add_part(PyTuple_GetItem(option.ptr(), i), record)) return false;
    }
    return true;
  }

  bool add_part(nb::handle part, OptionRecord& record) {
    if constexpr (std::same_as<Position, Heap>) {
      return add_heap(part, record);
    } else if constexpr (std::same_as<Position, HeapList>) {
      return add_list(part, record);
    } else {
      record.add(number_of(part));
      return true;
    }
  }

  /// NumPy's integers count, and True and False do not.
  static bool add_heap(nb::handle part, OptionRecord& record) {
    PyObject* const object = part.ptr();
    if (!PyLong_CheckExact(object) && (PyLong_Check(object) || PyIndex_Check(object) == 0)) return false;
    int overflow = 0;
    const Heap heap = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (heap < 0 && PyErr_Occurred() != nullptr) nb::raise_python_error();
    record.add(heap);
    return heap >= 0;
  }

  bool add_list(nb::handle part, OptionRecord& record) const {
    if (!PyTuple_CheckExact(part.ptr())) return false;
    const Py_ssize_t length = PyTuple_Size(part.ptr());
    if (heaps_ > 0 ? static_cast<std::size_t>(length) != heaps_ : length > longest_) return false;
    record.add(length);
    for (Py_ssize_t i = 0; i < length; ++i) {
      if (!add_heap(PyTuple_GetItem(part.ptr(), i), record)) return false;
    }
    return true;
  }

  std::uint64_t number_of(nb::handle part) {
    // Parts within parts would be taken for the tuple that they equal.
    const bool is_parts = part.type().is(parts_type_);
    if (PyObject* const known = is_parts ? nullptr : PyDict_GetItemWithError(numbers_.ptr(), part.ptr()))
      return PyLong_AsUnsignedLongLong(known);
    if (is_parts || PyErr_Occurred() != nullptr) {
      PyErr_Clear();
      return nb::cast<std::uint64_t>(rules_.attr("number")(part));  // It raises a helpful error.
    }
    // This repeats the usual case of `Rules.number`, since calling that for each new position is slow.
    constexpr std::uint64_t bytes_in_tables = 160;
    memory_.add(nb::cast<std::uint64_t>(size_of_(part)) + bytes_in_tables);
    const std::uint64_t number = 2 * nb::len(objects_) + (nb::bool_(part) ? 0 : 1);
    numbers_[part] = number;
    nb::borrow<nb::list>(objects_).append(part);
    return number;
  }

  [[nodiscard]] nb::object to_python(const Position& position) const {
    if constexpr (std::same_as<Position, Heap>) {
      return nb::int_(position);
    } else if constexpr (std::same_as<Position, HeapList>) {
      return heaps_to_python({position.data(), position.size()});
    } else {
      return objects_[position.number / 2];
    }
  }

  /// Several engines may ask for the same options. Past a limit they get them from Python again.
  void keep(const Position& from, OptionRecord record) {
    constexpr std::uint64_t most_bytes = std::uint64_t{256} << 20U;
    constexpr std::uint64_t share_of_memory = 8;
    constexpr std::uint64_t bytes_per_entry = 128;
    const std::uint64_t bytes = 2 * record.bytes().size() + bytes_per_entry;
    if (kept_bytes_ + bytes > std::min(most_bytes, meter_->max_memory() / share_of_memory)) return;
    memory_.add(bytes);
    kept_bytes_ += bytes;
    records_.try_emplace(from, std::move(record));
  }

  nb::handle rules_;
  nb::handle function_;
  nb::handle numbers_;
  nb::handle objects_;
  nb::handle parts_type_;
  nb::handle size_of_;
  std::size_t heaps_ = 0;
  Py_ssize_t longest_ = 0;
  Interpreter& interpreter_;
  std::shared_ptr<detail::Meter> meter_;
  detail::Charge memory_;
  /// Entries never move, which matters because an engine may ask for more options while it reads some.
  std::unordered_map<Position, OptionRecord, detail::PositionHash> records_;
  std::uint64_t kept_bytes_ = 0;
};

}  // namespace nimkit::python

#include "conversions.hpp"

#include <vector>

namespace nimkit::python {
namespace {

nb::object made(PyObject* object) {
  if (object == nullptr) nb::raise_python_error();
  return nb::steal(object);
}

/// A table repeats its values, and sharing one object for each saves most of the time and memory.
class SharedIntegers {
 public:
  nb::object operator()(Heap number) {
    constexpr Heap largest_shared = 1 << 16;
    if (number > largest_shared) return nb::int_(number);
    if (number >= std::ssize(shared_)) shared_.resize(number + 1);
    if (!shared_[number].is_valid()) shared_[number] = nb::int_(number);
    return shared_[number];
  }

 private:
  std::vector<nb::object> shared_;
};

nb::object tuple_from(std::span<const Heap> heaps, auto&& integer) {
  nb::object tuple = made(PyTuple_New(static_cast<Py_ssize_t>(heaps.size())));
  for (Py_ssize_t i = 0; const Heap heap : heaps)
    PyTuple_SetItem(tuple.ptr(), i++, integer(heap).release().ptr());
  // Integers make no cycle, and the garbage collector would otherwise look at each tuple to learn that.
  if (!heaps.empty()) PyObject_GC_UnTrack(tuple.ptr());
  return tuple;
}

}  // namespace

nb::str python_text(std::string_view text) {
  return nb::borrow<nb::str>(
      made(PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace")));
}

nb::object heaps_to_python(std::span<const Heap> heaps) {
  return tuple_from(heaps, [](Heap heap) { return nb::int_(heap); });
}

nb::list rows_of(std::span<const Heap> numbers, std::size_t width, const nb::list& others) {
  SharedIntegers integer;
  nb::list rows;
  for (std::size_t start = 0; start < numbers.size(); start += width) {
    const nb::object row = made(PyList_New(static_cast<Py_ssize_t>(width)));
    for (Py_ssize_t i = 0; const Heap number : numbers.subspan(start, width)) {
      nb::object value = number >= 0 ? integer(number) : nb::object(others[-1 - number]);
      PyList_SetItem(row.ptr(), i++, value.release().ptr());
    }
    rows.append(row);
  }
  return rows;
}

nb::list tuples_of(std::span<const Heap> numbers, std::size_t width) {
  SharedIntegers integer;
  nb::list tuples;
  for (std::size_t start = 0; start < numbers.size(); start += width)
    tuples.append(tuple_from(numbers.subspan(start, width), integer));
  return tuples;
}

}  // namespace nimkit::python

// Text and numbers as Python objects. Each of these needs the GIL.
#pragma once

#include <nanobind/nanobind.h>

#include <span>
#include <string_view>

#include "nimkit/rules/heap.hpp"

namespace nimkit::python {

namespace nb = nanobind;

/// Bytes that are not UTF-8 become U+FFFD.
nb::str python_text(std::string_view text);
/// A tuple of integers.
nb::object heaps_to_python(std::span<const Heap> heaps);

/// The numbers as a list of lists of this width. A negative number, -1 - i, stands for item i of `others`.
nb::list rows_of(std::span<const Heap> numbers, std::size_t width, const nb::list& others);
/// The numbers as a list of tuples of this width.
nb::list tuples_of(std::span<const Heap> numbers, std::size_t width);

}  // namespace nimkit::python

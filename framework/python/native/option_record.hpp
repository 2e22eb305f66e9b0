// The options of one position, packed into a few bytes each, so that a Python rule need run only once for it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "nimkit/rules/positions.hpp"

namespace nimkit::python {

/// Any hashable Python object, by the number that nimkit/_rules.py gave it.
struct Object {
  std::uint64_t number = 0;

  /// The lowest bit says that the object is false, as an empty string is.
  [[nodiscard]] bool empty() const { return (number & 1U) != 0; }
  friend bool operator==(Object, Object) = default;
  friend std::size_t hash_value(Object object) { return object.number; }
};

/// An option is its number of parts, and then each part. A list is its length, and then its heaps. A number
/// takes a byte for each seven bits, and the top bit says that more follow.
class OptionRecord {
 public:
  void add(std::uint64_t number) {
    for (; number >= more; number >>= 7U) bytes_.push_back(static_cast<char>(number | more));
    bytes_.push_back(static_cast<char>(number));
  }

  [[nodiscard]] std::string_view bytes() const { return bytes_; }

  /// Calls `leave` with each option in these bytes of a record.
  template <class Position>
  static void replay(std::string_view bytes, auto&& leave) {
    Position part{};
    Parts<Position> parts;
    for (const char* next = bytes.data(); next != bytes.data() + bytes.size();) {
      const std::uint64_t count = take(next);
      if (count == 1) {
        take(next, part);
        leave(part);
      } else {
        parts.resize(count);
        for (Position& each : parts) take(next, each);
        leave.parts(parts);
      }
    }
  }

 private:
  static constexpr std::uint64_t more = 0x80;

  static std::uint64_t take(const char*& next) {
    std::uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
      const std::uint64_t byte = static_cast<unsigned char>(*next++);
      number |= (byte & ~more) << shift;
      if (byte < more) return number;
    }
  }
  static void take(const char*& next, Heap& heap) { heap = static_cast<Heap>(take(next)); }
  static void take(const char*& next, Object& object) { object.number = take(next); }
  static void take(const char*& next, HeapList& list) {
    list.resize(take(next));
    for (Heap& heap : list) take(next, heap);
  }

  std::string bytes_;
};

}  // namespace nimkit::python

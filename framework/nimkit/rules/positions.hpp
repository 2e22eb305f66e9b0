// Ready-made position types, and the hash that tables use for any position.
#pragma once

#include <algorithm>
#include <array>
#include <boost/container_hash/hash.hpp>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "nimkit/rules/heap.hpp"

// GCC 12 wrongly sees a read past the inline storage when a small_vector is moved.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif
#include <boost/container/small_vector.hpp>
#include <span>
#pragma GCC diagnostic pop

namespace nimkit {

/// Two heaps that form one component, written `3,5`.
using HeapPair = std::array<Heap, 2>;

/// Any number of heaps that form one component, written `0,2,1`. Short lists need no allocation.
using HeapList = boost::container::small_vector<Heap, 4>;

/// What a move leaves of one component.
template <class Position>
using Parts = boost::container::small_vector<Position, 2>;

namespace detail {

template <class T>
concept StdHashable = requires(const T& value) {
  { std::hash<T>{}(value) } -> std::convertible_to<std::size_t>;
};

template <class T>
concept BoostHashable = requires(const T& value) {
  boost::hash_value(value);
}
|| requires(const T& value) { hash_value(value); };

/// An integer of at most 64 bits. The size is tested because GNU extensions make `__int128` integral too.
template <class T>
concept OneWordInteger = std::integral<T> && sizeof(T) <= sizeof(std::uint64_t);

/// Containers that are equal exactly when they hold the same integers, so that hashing or packing the
/// integers alone is safe.
template <class T>
inline constexpr bool is_integer_list = false;
template <OneWordInteger T>
inline constexpr bool is_integer_list<std::vector<T>> = true;
template <OneWordInteger T, std::size_t N>
inline constexpr bool is_integer_list<std::array<T, N>> = true;
template <OneWordInteger T, std::size_t N>
inline constexpr bool is_integer_list<boost::container::small_vector<T, N>> = true;

/// The position types that are just several heaps.
template <class T>
concept HeapTuple =
    std::same_as<T, HeapPair> || std::same_as<T, HeapList> || std::same_as<T, std::vector<Heap>>;

template <HeapTuple T>
T tuple_of(std::span<const Heap> heaps) {
  if constexpr (std::same_as<T, HeapPair>) {
    return {heaps[0], heaps[1]};
  } else {
    return T(heaps.begin(), heaps.end());
  }
}

inline constexpr std::uint32_t payload_bits = 58;  // The list's length takes the word's other six bits.

/// How many bits each element of a packed list gets, indexed by the length of the list. This is a table
/// because a division would cost as much as all the rest of the packing.
inline constexpr auto packed_widths = [] {
  std::array<std::uint8_t, payload_bits + 1> widths{};
  for (std::uint32_t length = 1; length <= payload_bits; ++length) widths[length] = payload_bits / length;
  return widths;
}();

/// Packs a short list of small integers into one word, different for each list. Returns nothing if the
/// position is not such a list. A hash table keyed on the word is a fraction of the size of one keyed on the
/// list, and finds an entry with one cache miss instead of two.
template <class T>
std::optional<std::uint64_t> packed([[maybe_unused]] const T& position) {
  if constexpr (is_integer_list<T>) {
    if (position.size() > payload_bits) return std::nullopt;
    const auto length = static_cast<std::uint32_t>(position.size());
    const std::uint32_t width = packed_widths[length];
    std::uint64_t word = 0;
    std::uint64_t all_bits = 0;
    for (const auto element : position) {
      word = (word << width) | static_cast<std::uint64_t>(element);
      all_bits |= static_cast<std::uint64_t>(element);
    }
    if (all_bits >> width == 0) return word | (std::uint64_t{length} << payload_bits);
  }
  return std::nullopt;
}

struct PositionHash {
  template <class T>
  std::size_t operator()(const T& position) const {
    if constexpr (is_integer_list<T>) {
      // Boost's hash mixes thoroughly after every element. The flat map mixes the final hash anyway, so one
      // multiplication for each element is enough.
      std::uint64_t hash = position.size();
      for (const auto element : position) {
        hash = (hash + static_cast<std::uint64_t>(element)) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32U;
      }
      return static_cast<std::size_t>(hash);
    } else if constexpr (StdHashable<T>) {
      return std::hash<T>{}(position);
    } else {
      return boost::hash<T>{}(position);
    }
  }
};

/// A position's size: a heap's tokens, a text's length, or the larger of a list's total and its length. Only
/// finitely many positions are below any given size, so a game in which no move raises the size has finitely
/// many positions. It is 0 for any other type.
template <class T>
std::uint64_t magnitude([[maybe_unused]] const T& position) {
  if constexpr (std::same_as<T, Heap>) {
    return static_cast<std::uint64_t>(position);
  } else if constexpr (std::same_as<T, std::string>) {
    return position.size();
  } else if constexpr (is_integer_list<T> &&
                       requires { requires std::same_as<typename T::value_type, Heap>; }) {
    std::uint64_t total = 0;
    for (const Heap entry : position) {
      const auto size = static_cast<std::uint64_t>(entry < 0 ? ~entry : entry);
      total = std::min<std::uint64_t>(total + size, largest_heap);
    }
    return std::max<std::uint64_t>(total, position.size());
  } else {
    return 0;
  }
}

/// Estimates the memory that a stored copy of a position allocates beyond its own `sizeof`, for the memory
/// budget. It is 0 unless the type is a contiguous container or has its own `outside_bytes()`.
template <class T>
std::size_t outside_bytes(const T& position) {
  if constexpr (requires { position.outside_bytes(); }) {
    return position.outside_bytes();
  } else if constexpr (requires { position.capacity(), position.data(); }) {
    const void* const data = position.data();
    const std::less<const void*> before;
    const bool inside = !before(data, &position) && before(data, &position + 1);
    constexpr std::size_t allocator_overhead = 16;
    return inside ? 0 : position.size() * sizeof(typename T::value_type) + allocator_overhead;
  } else {
    return 0;
  }
}

}  // namespace detail
}  // namespace nimkit

// Operations on words of 64 and 128 bits. None needs an instruction that older processors lack.
#pragma once

#include <bit>
#include <cstdint>

namespace boards {

__extension__ using DoubleWord = unsigned __int128;

template <class Word>
inline constexpr unsigned bits_in = 8 * sizeof(Word);

inline std::uint64_t low(DoubleWord word) { return static_cast<std::uint64_t>(word); }
inline std::uint64_t high(DoubleWord word) { return static_cast<std::uint64_t>(word >> 64U); }

/// Without -mpopcnt, std::popcount is a call into the runtime library.
inline unsigned count(std::uint64_t word) {
  word -= word >> 1U & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + (word >> 2U & 0x3333333333333333U);
  return static_cast<unsigned>(((word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56U);
}
inline unsigned count(DoubleWord word) {
  return count(low(word)) + (high(word) == 0 ? 0 : count(high(word)));
}

/// The place of the lowest bit, and one above that of the highest. The word is not 0.
inline unsigned lowest(std::uint64_t word) { return static_cast<unsigned>(__builtin_ctzll(word)); }
inline unsigned lowest(DoubleWord word) {
  return low(word) != 0 ? lowest(low(word)) : 64 + lowest(high(word));
}
inline unsigned length(std::uint64_t word) { return 64 - static_cast<unsigned>(__builtin_clzll(word)); }
inline unsigned length(DoubleWord word) {
  return high(word) != 0 ? 64 + length(high(word)) : length(low(word));
}

inline std::uint64_t reversed(std::uint64_t word) {
  word = __builtin_bswap64(word);
  word = (word >> 4U & 0x0F0F0F0F0F0F0F0FU) | (word & 0x0F0F0F0F0F0F0F0FU) << 4U;
  word = (word >> 2U & 0x3333333333333333U) | (word & 0x3333333333333333U) << 2U;
  return (word >> 1U & 0x5555555555555555U) | (word & 0x5555555555555555U) << 1U;
}
inline DoubleWord reversed(DoubleWord word) {
  return DoubleWord{reversed(low(word))} << 64U | reversed(high(word));
}

/// The lowest `bits` bits.
template <class Word>
Word ones(unsigned bits) {
  return bits >= bits_in<Word> ? ~Word{0} : (Word{1} << bits) - 1;
}

}  // namespace boards

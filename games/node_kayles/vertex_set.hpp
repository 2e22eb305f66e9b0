#pragma once

#include <array>
#include <cstdint>
#include <nimkit/rules/positions.hpp>

#include "../boards/bits.hpp"

namespace node_kayles {

struct VertexSet {
  static constexpr unsigned capacity = 256;

  std::array<std::uint64_t, capacity / 64> words{};

  void add(unsigned vertex) { words[vertex / 64] |= std::uint64_t{1} << vertex % 64; }
  void remove(unsigned vertex) { words[vertex / 64] &= ~(std::uint64_t{1} << vertex % 64); }
  [[nodiscard]] bool has(unsigned vertex) const { return (words[vertex / 64] >> vertex % 64 & 1U) != 0; }
  [[nodiscard]] bool any() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }

  [[nodiscard]] unsigned size() const {
    using boards::count;
    return count(words[0]) + count(words[1]) + count(words[2]) + count(words[3]);
  }

  /// The set is not empty.
  [[nodiscard]] unsigned first() const {
    // Counting from the last word, without a branch: which word it is cannot be foreseen.
    unsigned vertex = 0;
    for (unsigned i = capacity / 64; i-- > 0;)
      vertex = words[i] != 0 ? 64 * i + boards::lowest(words[i] | std::uint64_t{1} << 63U) : vertex;
    return vertex;
  }

  void for_each(auto visit) const {
    for (unsigned i = 0; i < words.size(); ++i) {
      for (std::uint64_t rest = words[i]; rest != 0; rest &= rest - 1) visit(64 * i + boards::lowest(rest));
    }
  }

  friend VertexSet operator&(const VertexSet& a, const VertexSet& b) {
    return {
        {a.words[0] & b.words[0], a.words[1] & b.words[1], a.words[2] & b.words[2], a.words[3] & b.words[3]}};
  }
  friend VertexSet operator|(const VertexSet& a, const VertexSet& b) {
    return {
        {a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2], a.words[3] | b.words[3]}};
  }
  friend VertexSet operator-(const VertexSet& a, const VertexSet& b) {
    return {{a.words[0] & ~b.words[0], a.words[1] & ~b.words[1], a.words[2] & ~b.words[2],
             a.words[3] & ~b.words[3]}};
  }
  friend bool operator==(const VertexSet& a, const VertexSet& b) { return !((a - b) | (b - a)).any(); }
  friend std::size_t hash_value(const VertexSet& set) { return nimkit::detail::PositionHash()(set.words); }
};

}  // namespace node_kayles

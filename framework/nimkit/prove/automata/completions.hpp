// Lists the tuples that an automaton accepts, when the numbers on some of its tracks are given.
#pragma once

#include <optional>

#include "nimkit/prove/automata/tracks.hpp"

namespace nimkit::detail::proving {

/// A number for each of an automaton's tracks, in their order.
using Tuple = std::vector<Wide>;

class Completions {
 public:
  /// Only numbers of up to `length` digits are looked at. By default those are all that are below about
  /// 2^120. The automaton must outlive this.
  explicit Completions(const Automaton& automaton, std::optional<std::size_t> length = std::nullopt);

  [[nodiscard]] const Automaton& automaton() const { return *automaton_; }

  /// Fixes the number on a track, until it is given again.
  void give(Track track, Wide value);
  void give(const Tracks& tracks, std::span<const Heap> values) {
    for (std::size_t i = 0; i < tracks.size(); ++i) give(tracks[i], values[i]);
  }
  /// During a visit, or after one that has stopped the listing, the number on a track.
  Wide operator[](Track track) const { return tuple_[layer_of_[track]]; }

  enum class Order { falling, rising };
  /// Calls `visit` for each tuple, in the order of their digits, until `visit` returns false. Returns true if
  /// every tuple was visited without that.
  bool for_each(const std::function<bool()>& visit, Order order = Order::falling);
  /// Whether there is a tuple. If so, the first can be read.
  bool find() {
    return !for_each([] { return false; });
  }

 private:
  enum class Found { none, some, enough };
  Found from_column(std::size_t columns_left, State state);
  Found from_layer(std::size_t column, std::size_t layer, State state);

  const Automaton* automaton_;
  std::vector<Wide> weights_;
  std::size_t length_;
  std::vector<std::size_t> layer_of_;
  /// For each layer, the digits that were given. Empty if the track is free.
  std::vector<std::vector<std::int8_t>> given_;
  Tuple tuple_;
  const std::function<bool()>* visit_ = nullptr;
  Order order_ = Order::falling;
  /// For each column and state, the last listing that found nothing from there. So no dead end is tried
  /// twice.
  MeteredVector<std::uint32_t> fruitless_in_;
  std::uint32_t listing_ = 0;
};

/// What a law gives a position: its Grundy value if the law reads one, and otherwise 0 if it accepts the
/// position and 1 if not. Nothing if a Grundy law has no value for it.
std::optional<Wide> code_at(Completions& law, const auto& position) {
  for (std::size_t heap = 0; heap < position.size(); ++heap) law.give(heap_track(heap), position[heap]);
  const bool is_member = law.find();
  if (!law.automaton().reads(value_track())) return is_member ? 0 : 1;
  return is_member ? std::optional(law[value_track()]) : std::nullopt;
}

/// One of the tuples with the fewest digits. Nothing if there is none. Throws LimitError if all pass 2^120.
std::optional<Tuple> short_member(const Automaton& automaton);

}  // namespace nimkit::detail::proving

#include "nimkit/prove/automata/completions.hpp"

namespace nimkit::detail::proving {

Completions::Completions(const Automaton& automaton, std::optional<std::size_t> length)
    : automaton_(&automaton),
      weights_(automaton.numeration().weights()),
      length_(length.value_or(weights_.size() - 1)),
      layer_of_(automaton.tracks().back() + 1),
      given_(automaton.tracks().size()),
      tuple_(automaton.tracks().size()),
      fruitless_in_(length_ * static_cast<std::size_t>(automaton.size()), 0, automaton.meter()) {
  for (std::size_t layer = 0; layer < tuple_.size(); ++layer) layer_of_[automaton.tracks()[layer]] = layer;
}

void Completions::give(Track track, Wide value) {
  const std::size_t layer = layer_of_[track];
  given_[layer].resize(length_);
  write_digits(value, weights_, given_[layer]);
  tuple_[layer] = value;
}

bool Completions::for_each(const std::function<bool()>& visit, Order order) {
  if (++listing_ == 0) {
    std::fill(fruitless_in_.begin(), fruitless_in_.end(), 0);
    listing_ = 1;
  }
  for (std::size_t layer = 0; layer < tuple_.size(); ++layer) {
    if (given_[layer].empty()) tuple_[layer] = 0;
  }
  visit_ = &visit;
  order_ = order;
  return from_column(length_, automaton_->start()) != Found::enough;
}

Completions::Found Completions::from_column(std::size_t columns_left, State state) {
  automaton_->meter().spend(1 + std::ssize(tuple_) / 2);
  if (columns_left == 0)
    return !automaton_->accepts(state) ? Found::none : (*visit_)() ? Found::some : Found::enough;
  const std::size_t column = columns_left - 1;
  std::uint32_t& fruitless =
      fruitless_in_[column * static_cast<std::size_t>(automaton_->size()) + static_cast<std::size_t>(state)];
  if (fruitless == listing_) return Found::none;
  const Found found = from_layer(column, 0, state);
  if (found == Found::none) fruitless = listing_;
  return found;
}

Completions::Found Completions::from_layer(std::size_t column, std::size_t layer, State state) {
  for (; layer < given_.size() && !given_[layer].empty(); ++layer)
    state = automaton_->next(state, given_[layer][column]);
  if (state == Automaton::dead) return Found::none;
  if (layer == given_.size()) return from_column(column, state);
  Found found = Found::none;
  const int digits = automaton_->numeration().digits;
  for (int turn = 0; turn < digits; ++turn) {
    const int digit = order_ == Order::rising ? turn : digits - 1 - turn;
    const State next = automaton_->next(state, digit);
    if (next == Automaton::dead) continue;
    const Wide worth = digit * weights_[column];
    tuple_[layer] += worth;
    found = std::max(found, from_layer(column, layer + 1, next));
    if (found == Found::enough) break;
    tuple_[layer] -= worth;
  }
  return found;
}

std::optional<Tuple> short_member(const Automaton& automaton) {
  if (automaton.is_empty()) return std::nullopt;
  const std::size_t lengths = automaton.numeration().weights().size();
  for (std::size_t length = 0; length < lengths; ++length) {
    Completions members(automaton, length);
    if (!members.find()) continue;
    Tuple tuple;
    for (const Track track : automaton.tracks()) tuple.push_back(members[track]);
    return tuple;
  }
  throw LimitError(Limit::number_size, "the smallest example has a number above 2^120");
}

}  // namespace nimkit::detail::proving

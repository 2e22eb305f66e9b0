#include "nimkit/symbolic/lost_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "nimkit/rules/ranges.hpp"
#include "nimkit/symbolic/rule_player.hpp"

namespace nimkit::detail::symbolic {
namespace {

using AmountSet = std::set<std::size_t>;

/// The look at a rule gets this much work, which takes no noticeable time.
constexpr std::int64_t work_for_lost_options = 200'000;

/// In lexicographic order, so each comes after all that lie below it.
std::vector<std::vector<Heap>> smallest_positions(std::size_t heaps) {
  constexpr std::array<Heap, 5> sizes_by_heaps{0, 64, 12, 6, 4};
  const Heap sizes = heaps < sizes_by_heaps.size() ? sizes_by_heaps.at(heaps) : 2;
  std::vector<std::vector<Heap>> positions{std::vector<Heap>(heaps)};
  for (std::size_t heap = heaps; heap-- > 0;) {
    const std::size_t block = positions.size();
    for (Heap size = 1; size < sizes; ++size) {
      for (std::size_t i = 0; i < block; ++i)
        positions.emplace_back(std::vector<Heap>(positions[i]))[heap] = size;
    }
  }
  return positions;
}

class LostOptionFinder {
 public:
  LostOptionFinder(const Rule& rule, std::shared_ptr<Meter> meter) : rule_(rule), meter_(std::move(meter)) {}

  [[nodiscard]] std::optional<std::string> doubt_about(const RuleMove& move) const {
    const std::vector<Expression> conjuncts = conjuncts_of(move.condition);
    if (!amounts_in(move.condition).empty()) return by_amount_of_other(move, conjuncts);
    const bool is_last = &move == &rule_.moves.back() || (&move + 1)->statement != move.statement;
    return is_last || conjuncts.empty() ? std::nullopt : by_condition_on_heaps(move);
  }

 private:
  /// As in `n -> n-1 | n-k for 2<=k<n`, where n-1 needs some k to exist.
  [[nodiscard]] std::optional<std::string> by_amount_of_other(const RuleMove& move,
                                                              std::vector<Expression> conjuncts) const {
    const AmountSet own = amounts_tied_to(move, conjuncts);
    AmountSet others;
    for (const RuleMove& other : rule_.moves) {
      if (other.statement == move.statement) others.merge(amounts_tied_to(other, conjuncts));
    }
    std::erase_if(others, [&](std::size_t amount) { return own.contains(amount); });
    if (std::erase_if(conjuncts, [&](const Expression& conjunct) { return mentions(conjunct, others); }) == 0)
      return std::nullopt;
    const auto position = first_loss(move, {Op::all, conjuncts}, [](auto&&...) { return true; });
    if (!position) return std::nullopt;
    return move.place.mark(
        fmt::format("this option is no move from {}, as the 'for' on an amount that it does not use applies "
                    "to it too; give it a statement of its own, after ';'",
                    fmt::join(*position, ",")));
  }

  /// As in `n -> n-1 | n//2 for n%2==0`. Such a condition is often meant for all the options, so it is
  /// doubted only where it ends play at a position that is one move above another at which it holds.
  [[nodiscard]] std::optional<std::string> by_condition_on_heaps(const RuleMove& move) const {
    const auto position = first_loss(move, {Op::all}, [&](std::span<const Heap> option, bool is_over) {
      return is_over && holds_at(move.condition, option.first(rule_.heaps.size()));
    });
    if (!position) return std::nullopt;
    return move.place.mark(
        fmt::format("play is over at {}, as the 'for' applies to this option too; give the option a "
                    "statement of its own, after ';', or say with 'stop' where play is over",
                    fmt::join(*position, ",")));
  }

  /// The first position to which the move, under a weaker condition, would add an option that `counts`.
  [[nodiscard]] std::optional<std::vector<Heap>> first_loss(
      const RuleMove& move, Expression condition,
      const std::function<bool(std::span<const Heap> option, bool is_over)>& counts) const {
    Rule alone = rule_;
    alone.moves = {move};
    alone.moves[0].condition = std::move(condition);
    const RulePlayer freed(std::move(alone), meter_);
    if (!whole_) whole_.emplace(rule_, meter_);
    for (const std::vector<Heap>& position : smallest_positions(rule_.heaps.size())) {
      const std::set<std::vector<Heap>> options = options_at(*whole_, position);
      for (const std::vector<Heap>& option : options_at(freed, position)) {
        if (option != position && !options.contains(option) && counts(option, options.empty()))
          return position;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::set<std::vector<Heap>> options_at(const RulePlayer& player,
                                                       const std::vector<Heap>& position) const {
    meter_->spend(std::ssize(player.rule().moves));
    std::set<std::vector<Heap>> options;
    const bool is_complete = player.for_each_option(position, [&](std::span<const Heap> option) {
      meter_->spend(4);
      options.emplace(option.begin(), option.end());
    });
    if (!is_complete) throw OptionTooLarge();
    return options;
  }

  /// The amounts in the move's option, and those that the conjuncts link to them.
  [[nodiscard]] AmountSet amounts_tied_to(const RuleMove& move, std::span<const Expression> conjuncts) const {
    AmountSet tied;
    for (const std::vector<Expression>& part : move.parts) tied.merge(amounts_in({Op::all, part}));
    for (std::size_t known = 0; std::exchange(known, tied.size()) < tied.size();) {
      meter_->spend(std::ssize(conjuncts));
      for (const Expression& conjunct : conjuncts) {
        if (mentions(conjunct, tied)) tied.merge(amounts_in(conjunct));
      }
    }
    return tied;
  }

  [[nodiscard]] AmountSet amounts_in(const Expression& expression) const {
    const std::set<std::size_t> names = names_in(expression);
    return {names.lower_bound(rule_.heaps.size()), names.end()};
  }

  static bool mentions(const Expression& expression, const AmountSet& amounts) {
    return any_of(names_in(expression), [&](std::size_t name) { return amounts.contains(name); });
  }

  const Rule& rule_;
  std::shared_ptr<Meter> meter_;
  /// Made when it is first needed, which for most rules is never.
  mutable std::optional<RulePlayer> whole_;
};

}  // namespace

std::optional<std::string> doubt_about_lost_option(const Rule& rule) {
  // The look has a meter of its own, so that it takes nothing from the question that follows.
  const auto meter = std::make_shared<Meter>();
  const LostOptionFinder finder(rule, meter);
  std::optional<std::string> doubt;
  try {
    meter->limit_that_stops(work_for_lost_options, [&] {
      for (auto move = rule.moves.begin(); move != rule.moves.end() && !doubt; ++move)
        doubt = finder.doubt_about(*move);
    });
  } catch (const InputError&) {
    // An amount has no bound under the weaker condition, so the whole condition was meant.
  }
  return doubt;
}

}  // namespace nimkit::detail::symbolic

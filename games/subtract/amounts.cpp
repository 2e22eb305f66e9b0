#include "amounts.hpp"

#include <cmath>
#include <cstdint>
#include <utility>

namespace subtraction {
namespace {

std::optional<Heap> if_it_fits(std::uint64_t number) {
  return number <= nimkit::largest_heap ? std::optional(static_cast<Heap>(number)) : std::nullopt;
}

std::optional<Heap> next_square(Heap above) {
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(above)));
  while (root * root <= static_cast<std::uint64_t>(above)) ++root;
  return if_it_fits(root * root);
}

std::optional<Heap> next_fibonacci(Heap above) {
  std::uint64_t number = 1;
  for (std::uint64_t before = 1; number <= static_cast<std::uint64_t>(above);)
    number += std::exchange(before, number);
  return if_it_fits(number);
}

/// Trial division is enough: a heap has so many prime moves that solving it costs far more.
std::optional<Heap> next_prime(Heap above) {
  const auto is_prime = [](Heap number) {
    for (Heap divisor = 2; divisor <= number / divisor; ++divisor) {
      if (number % divisor == 0) return false;
    }
    return number >= 2;
  };
  Heap number = above + 1;
  while (!is_prime(number)) ++number;
  return number;
}

}  // namespace

Amounts::Amounts(const nimkit::Parameters& parameters) : text_("{" + parameters.restated() + "}") {
  if (parameters.empty())
    throw nimkit::InputError("the amounts are missing; add them after a colon, like :1,3,4");
  nimkit::detail::refuse_cut_thousands(parameters.items());
  for (const std::string_view item : parameters.items()) {
    const Successor after = read_item(item);
    items_.push_back({after, after(0)});
  }
  if (items_.size() > 1) range_.reset();
  // A rule's length is limited, and a list of more would not fit.
  constexpr std::size_t most_items_in_rule = 500;
  if (!largest_ || items_.size() > most_items_in_rule) condition_.clear();
}

Amounts::Successor Amounts::read_item(std::string_view item) {
  if (std::isalpha(static_cast<unsigned char>(item.front())) != 0) {
    largest_.reset();
    return std::array{next_square, next_prime,
                      next_fibonacci}[nimkit::read_choice(item, {"squares", "primes", "fibonacci"})];
  }
  if (item.find('-', 1) != std::string_view::npos) {
    throw nimkit::InputError(nimkit::quote(item) + " is not an amount; write a range like 2..5");
  }
  const std::size_t dots = item.find("..");
  const Heap least = nimkit::read_integer(item.substr(0, dots));
  const Heap most = dots == std::string_view::npos ? least : nimkit::read_integer(item.substr(dots + 2));
  if (least < 1) throw nimkit::InputError(nimkit::quote(item) + " is not positive; amounts start at 1");
  if (most < least)
    throw nimkit::InputError(nimkit::quote(item) + " is an empty range; put the smaller end first");
  if (dots != std::string_view::npos) range_ = {least, most};
  if (largest_) largest_ = std::max(*largest_, most);
  condition_ += condition_.empty() ? "" : " or ";
  condition_ += (least == most ? "k==" : std::to_string(least) + "<=k<=") + std::to_string(most);
  return [=](Heap above) { return above < most ? std::optional(std::max(least, above + 1)) : std::nullopt; };
}

bool Amounts::list_more(Heap most) const {
  // A batch at a time, so that the budget gets its turn between batches when `most` is huge.
  constexpr std::size_t batch = 1024;
  const std::size_t before = listed_.size();
  while (listed_.size() < before + batch && (listed_.empty() || listed_.back() < most)) {
    std::erase_if(items_, [](const Item& item) { return !item.next; });
    if (items_.empty()) break;
    const auto lower = [](const Item& a, const Item& b) { return a.next < b.next; };
    const Heap amount = *std::min_element(items_.begin(), items_.end(), lower)->next;
    listed_.push_back(amount);
    for (Item& item : items_) {
      if (item.next == amount) item.next = item.after(amount);
    }
  }
  return listed_.size() > before;
}

}  // namespace subtraction

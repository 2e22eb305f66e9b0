// The games that a program knows by name.
#pragma once

#include <concepts>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nimkit/notation/family.hpp"
#include "nimkit/notation/parameters.hpp"
#include "nimkit/notation/typed_game.hpp"
#include "nimkit/rules/diagnose.hpp"

namespace nimkit {

/// A game's entry in `nimkit games`.
struct Listing {
  /// Lower-case letters, digits and hyphens.
  std::string name;
  std::string rule;
  /// Words for `solve`, starting with the game: "subtract:1,3,4 10".
  std::string example;
};

class Registry {
 public:
  /// Adds rules that are made from `Parameters`, or from nothing if they take none.
  template <class Rules>
  void add(Listing listing) {
    if constexpr (detail::diagnose<Rules>()) {
      if constexpr (detail::diagnose_text_hooks<Rules>()) {
        constexpr bool takes_parameters = std::constructible_from<Rules, const Parameters&>;
        insert({std::move(listing), takes_parameters, &make<Rules>, {}, family_of<Rules>()});
      }
    }
  }

  /// Adds another name for a game with fixed parameters, such as "octal:0.77".
  void add_alias(Listing listing, std::string game);

  /// Adds Lua rules that `new --from` copies.
  void add_example(std::string name, std::string source) { examples_[std::move(name)] = std::move(source); }
  [[nodiscard]] const std::map<std::string, std::string>& examples() const { return examples_; }

  /// Whether the word, without its parameters, names a game here.
  [[nodiscard]] bool has(std::string_view word) const { return listing_of(word) != nullptr; }
  [[nodiscard]] const Listing* listing_of(std::string_view word) const;

  /// For the framework. Adds a game whose rules are no C++ type, such as a function in Python.
  using Maker = std::function<std::unique_ptr<detail::Game>(std::string name, const Parameters&,
                                                            const std::shared_ptr<detail::Meter>&, Engine)>;
  void add_maker(Listing listing, Maker maker);

  /// For the framework. Whether the word names a game here, or has the ending of a file of rules.
  [[nodiscard]] bool names_game(std::string_view word) const;

  /// For the framework. What a `?` stands for in the parameters of this game or Lua file.
  [[nodiscard]] Family family(std::string_view word) const;

  /// In order of name.
  [[nodiscard]] std::vector<Listing> listings() const;

  /// For the framework. Opens a game here, a file of rules, or a one-line rule. Throws InputError for a bad
  /// name or parameters.
  [[nodiscard]] std::unique_ptr<detail::Game> open(std::string_view word,
                                                   const std::shared_ptr<detail::Meter>& meter,
                                                   Engine engine) const;

 private:
  struct Entry {
    Listing listing;
    bool takes_parameters = false;
    Maker make = nullptr;
    std::string alias_of{};
    Family family = Family::numbers;
  };

  template <class Rules>
  static std::unique_ptr<detail::Game> make(std::string name, [[maybe_unused]] const Parameters& parameters,
                                            const std::shared_ptr<detail::Meter>& meter, Engine engine) {
    if constexpr (std::constructible_from<Rules, const Parameters&>) {
      return std::make_unique<detail::TypedGame<Rules>>(std::move(name), Rules(parameters), meter, engine);
    } else {
      return std::make_unique<detail::TypedGame<Rules>>(std::move(name), Rules{}, meter, engine);
    }
  }

  template <class Rules>
  static constexpr Family family_of() {
    if constexpr (requires { requires detail::PointsToConstant<decltype(&Rules::family), Family>; })
      return Rules::family;
    return Family::numbers;
  }

  void insert(Entry entry);
  [[nodiscard]] const Entry& find(const std::string& name) const;

  std::map<std::string, Entry> entries_;
  std::map<std::string, std::string> examples_;
};

}  // namespace nimkit

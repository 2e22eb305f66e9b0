#include "nimkit/registry/registry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "nimkit/lua/lua_game.hpp"
#include "nimkit/registry/rule_game.hpp"
#include "nimkit/text/words.hpp"

namespace nimkit {
namespace {

struct FileKind {
  std::string_view ending;
  std::unique_ptr<detail::Game> (*open)(const detail::FileWord&, const std::shared_ptr<detail::Meter>&,
                                        Engine);
};

constexpr auto file_kinds =
    std::to_array<FileKind>({{".lua", detail::open_lua_game}, {".rule", detail::open_rule_file}});

/// The part of the word before any colon, spelt as the registry spells names.
std::string game_name_in(std::string_view word) {
  std::string name = detail::lower(detail::trim(word.substr(0, word.find(':'))));
  std::replace(name.begin(), name.end(), '_', '-');
  return name;
}

}  // namespace

void Registry::insert(Entry entry) {
  const std::string name = entry.listing.name;
  if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
    throw RulesError("a game's name takes lower-case letters, digits and hyphens, unlike " + quote(name));
  }
  if (entries_.contains(name)) throw RulesError("two games are named " + quote(name));
  entries_[name] = std::move(entry);
}

void Registry::add_alias(Listing listing, std::string game) {
  insert({std::move(listing), false, nullptr, std::move(game)});
}

void Registry::add_maker(Listing listing, Maker maker) {
  insert({std::move(listing), false, std::move(maker)});
}

std::vector<Listing> Registry::listings() const {
  std::vector<Listing> listings;
  for (const auto& [name, entry] : entries_) listings.push_back(entry.listing);
  return listings;
}

const Listing* Registry::listing_of(std::string_view word) const {
  const auto found = entries_.find(game_name_in(word));
  return found == entries_.end() ? nullptr : &found->second.listing;
}

bool Registry::names_game(std::string_view word) const {
  return has(word) || std::any_of(file_kinds.begin(), file_kinds.end(), [&](const FileKind& kind) {
           return detail::file_word(word, kind.ending).has_value();
         });
}

Family Registry::family(std::string_view word) const {
  return has(word) ? find(game_name_in(word)).family : Family::numbers;
}

const Registry::Entry& Registry::find(const std::string& name) const {
  if (const auto found = entries_.find(name); found != entries_.end()) return found->second;
  std::error_code no_such_file;
  for (const FileKind& kind : file_kinds) {
    if (const std::string file = name + std::string(kind.ending); std::filesystem::exists(file, no_such_file))
      throw InputError(fmt::format("there is no game named {}; did you mean {}?", quote(name), quote(file)));
  }
  std::vector<std::string> names;
  for (const auto& [other, entry] : entries_) names.push_back(other);
  throw InputError(
      fmt::format("there is no game named {}{}", quote(name),
                  detail::suggestion(
                      name, names, "'nimkit games' lists them, and a file of rules ends in .lua or .rule")));
}

std::unique_ptr<detail::Game> Registry::open(std::string_view word,
                                             const std::shared_ptr<detail::Meter>& meter,
                                             Engine engine) const {
  for (const auto& [ending, open_file] : file_kinds) {
    // In token:graph.rule the file is a parameter. Only Lua files have always come before the games' names.
    const auto file = detail::file_word(word, ending);
    if (file && (ending == ".lua" || !has(word))) return open_file(*file, meter, engine);
  }
  if (!has(word) && detail::has_arrow(word)) return detail::open_rule_text(word, meter, engine);
  const std::string name = game_name_in(word);
  const Entry& entry = find(name);
  const std::size_t colon = word.find(':');
  const std::string text(colon == std::string_view::npos ? "" : detail::trim(word.substr(colon + 1)));
  if (colon != std::string_view::npos && detail::unbracketed(text).empty()) {
    throw InputError(quote(word) + " has nothing after its colon; add parameters or remove it");
  }
  if (!entry.takes_parameters && !text.empty()) {
    throw InputError(fmt::format("{} takes no parameters; remove {}", name, quote(":" + text)));
  }
  if (!entry.alias_of.empty()) {
    std::unique_ptr<detail::Game> game = open(entry.alias_of, meter, engine);
    game->rename(name);
    game->state_rule(entry.listing.rule);
    return game;
  }
  try {
    const Parameters parameters(text, meter);
    std::unique_ptr<detail::Game> game = entry.make(name, parameters, meter, engine);
    if (!text.empty()) game->rename(name + ":" + parameters.restated());
    if (game->rule().empty()) game->state_rule(entry.listing.rule);
    return game;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", name, error.what()));
  }
}

}  // namespace nimkit

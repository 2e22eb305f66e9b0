// Each check asks a hook about one position, and compares the answer with what the bare rules give.
#include "nimkit/verify/hook_checks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "nimkit/arena/move.hpp"
#include "nimkit/engines/sequences/split_options.hpp"
#include "nimkit/symbolic/rule_player.hpp"

namespace nimkit::detail {
namespace {

/// Options as the words of their parts, which is how the options of two arenas can be compared.
using WrittenOptions = std::set<std::multiset<std::string>>;

/// The first option that is in `some` but not in `others`.
std::optional<std::string> first_extra(const WrittenOptions& some, const WrittenOptions& others) {
  const auto extra =
      std::find_if(some.begin(), some.end(), [&](const auto& option) { return !others.contains(option); });
  if (extra == some.end()) return std::nullopt;
  return extra->empty() ? "nothing" : fmt::format("{}", fmt::join(*extra, " + "));
}

/// Holds the options that a hook gives against the true ones. `hook` names it in the fault.
Finding compare_options(const std::string& hook, const WrittenOptions& given,
                        const WrittenOptions& expected) {
  if (const auto extra = first_extra(given, expected))
    return {true, "only " + hook + " can move to " + *extra};
  if (const auto missing = first_extra(expected, given)) return {true, hook + " cannot move to " + *missing};
  return {true};
}

/// A position of the bare rules, read again into the game as `engine` sees it, with that engine's hooks.
struct Hooked {
  Hooked(GameUnderTest& tested, Node bare, Engine engine = Engine::memo)
      : game(tested.game(engine)),
        component(game.read(tested.word(bare))),
        refs{component.ref()},
        growth(refs) {}

  [[nodiscard]] Arena& arena() const { return *refs[0].arena; }
  [[nodiscard]] Node node() const { return refs[0].node; }
  [[nodiscard]] std::string word(Node other) const { return game.write(component.at(other)); }

  [[nodiscard]] OptionList options() const {
    OptionList list(arena().meter());
    arena().options(node(), Form::written, list);
    return list;
  }

  /// Leaves out the empty parts.
  [[nodiscard]] WrittenOptions words(const OptionList& list) const {
    WrittenOptions written;
    for (std::size_t k = 0; k < list.size(); ++k) {
      std::multiset<std::string> parts;
      for (const Node part : list[k]) {
        if (!arena().is_dropped(part)) parts.insert(word(part));
      }
      written.insert(parts);
    }
    return written;
  }

  Game& game;
  Component component;
  std::array<ComponentRef, 1> refs;
  GrowthAllowed growth;
};

Finding check_move_hook(GameUnderTest& tested, Node bare, const Hooked& hooked, Code target) {
  BruteForce& brute = tested.brute_force();
  WrittenOptions expected;
  for (const BruteForce::Option& option : *brute.options(bare)) {
    if (brute.grundy(option) == target) expected.insert(tested.words(option));
  }
  if (const std::optional<Heap> count = hooked.arena().formula()->count_options(hooked.node(), target);
      count && count != std::ssize(expected)) {
    return {true, fmt::format("the hook for counting gives {} options of Grundy value {}, but there are {}",
                              *count, target, expected.size())};
  }
  OptionList list(*tested.meter());
  const Ending ending = hooked.arena().formula()->ask_hook(hooked.node(), target, std::size_t{1} << 20, list);
  const WrittenOptions given = hooked.words(list);
  if (const auto extra = first_extra(given, expected)) {
    return {true, fmt::format("the hook for moves gives {}, which is not an option of Grundy value {}",
                              *extra, target)};
  }
  if (const auto missing = first_extra(expected, given); missing && ending == Ending::complete) {
    return {true,
            fmt::format("the hook for moves misses {}, an option of Grundy value {}", *missing, target)};
  }
  return {true};
}

Finding check_moves(GameUnderTest& tested, Node bare) {
  if (!tested.brute_force().options(bare)) return {};
  const Hooked hooked(tested, bare, Engine::plain);
  const WrittenOptions first = hooked.words(hooked.options());
  return {true,
          hooked.words(hooked.options()) == first ? "" : "asked twice, the rules give different options"};
}

Finding check_notation(GameUnderTest& tested, Node bare) {
  try {
    const Node again = tested.bare_node(tested.word(bare));
    return {true,
            again == bare ? "" : "reading the word gives another position, written " + tested.word(again)};
  } catch (const InputError& error) {
    return {true, fmt::format("the word that the game writes cannot be read: {}", error.what())};
  }
}

Finding check_binding(GameUnderTest& tested, Node bare) {
  const Hooked hooked(tested, bare);
  if (!hooked.arena().is_bound() || !tested.brute_force().options(bare)) return {};
  const std::string start = hooked.game.write(hooked.component);
  if (start != tested.word(bare)) return {true, "the bound rules start at " + start};
  WrittenOptions expected;
  for (const BruteForce::Option& option : *tested.brute_force().options(bare))
    expected.insert(tested.words(option));
  return compare_options("the bound rules", hooked.words(hooked.options()), expected);
}

Finding check_rank(GameUnderTest& tested, Node bare) {
  const Hooked hooked(tested, bare);
  Arena& arena = hooked.arena();
  if (!arena.is_ranked() || !tested.brute_force().options(bare)) return {};
  const Rank rank = arena.rank(hooked.node());
  if (rank < 0) return {true, fmt::format("its rank is negative, {}", rank)};
  if (arena.unrank(rank) != hooked.node()) {
    return {true,
            fmt::format("its rank is {}, but unrank({}) is {}", rank, rank, hooked.word(arena.unrank(rank)))};
  }
  const OptionList options = hooked.options();
  for (const Node part : options.all_parts()) {
    if (arena.rank(part) < rank && arena.rank(part) >= 0) continue;
    return {true, fmt::format("its rank is {}, but a move leaves {}, whose rank {} is not lower", rank,
                              hooked.word(part), arena.rank(part))};
  }
  return {true};
}

Finding check_canonical_form(GameUnderTest& tested, Node bare) {
  const Hooked hooked(tested, bare);
  const Node form = hooked.arena().canonical(hooked.node());
  if (form == hooked.node()) return {};
  const std::string word = hooked.word(form);
  BruteForce& brute = tested.brute_force();
  const Node other = tested.bare_node(word);
  const std::string fault = fmt::format("its canonical form {} plays differently", word);
  if (brute.tree(bare) && brute.tree(other))
    return {true, brute.tree(bare) == brute.tree(other) ? "" : fault};

  // A game with cycles has no finite tree to compare, but the outcome and the length of play must still
  // agree.
  const BruteForce::Answer mine = brute.play({bare}, {});
  const BruteForce::Answer theirs = brute.play({other}, {});
  if (mine.outcome == Outcome::unknown || theirs.outcome == Outcome::unknown) return {};
  const bool lasts_as_long = !mine.turns || !theirs.turns || mine.turns == theirs.turns;
  return {true, mine.outcome == theirs.outcome && lasts_as_long ? "" : fault};
}

Finding check_parts(GameUnderTest& tested, Node bare) {
  const Hooked hooked(tested, bare);
  const std::optional<std::vector<Node>> parts = hooked.arena().split_start(hooked.node());
  const std::optional<Code> truth = parts ? tested.brute_force().grundy(bare) : std::nullopt;
  if (!parts || !truth) return {};
  Code sum = 0;
  for (const Node part : *parts) {
    const std::optional<Code> value = tested.brute_force().grundy(tested.bare_node(hooked.word(part)));
    if (!value) return {};
    sum ^= *value;
  }
  if (sum == *truth) return {true};
  return {true, fmt::format("its Grundy value is {}, but the parts from nimkit_split make {}", *truth, sum)};
}

Finding check_structure(GameUnderTest& tested, Node bare) {
  const Hooked hooked(tested, bare, Engine::automatic);
  Arena& arena = hooked.arena();
  if (arena.structure() == nullptr || !tested.brute_force().options(bare)) return {};
  OptionList claimed(arena.meter());
  if (const auto* set = std::get_if<Subtraction>(arena.structure())) {
    // The structure does not list its amounts, so read them off the options of a larger heap.
    const Node larger = 2 * hooked.node() + 64;
    const OptionList options = distinct_options(arena, larger);
    for (std::size_t i = 0; i < options.size(); ++i) {
      const Node amount = larger - (options[i].empty() ? 0 : options[i].front());
      if (set->largest_amount && std::cmp_greater(amount, *set->largest_amount))
        return {true, fmt::format("a move takes {}, which is above the structure's largest amount", amount)};
      if (amount <= hooked.node()) claimed.add(hooked.node() - amount);
    }
  } else {
    const auto any = [](Code /*code*/) { return true; };
    claimed = split_options(*HeapSequence::of(arena, {}), hooked.refs[0], any, all_moves).listed;
  }
  const WrittenOptions given = hooked.words(claimed);
  return compare_options("the structure", given, hooked.words(hooked.options()));
}

Finding check_rule_text(GameUnderTest& tested, Node bare) {
  const Hooked hooked(tested, bare, Engine::plain);
  Arena& arena = hooked.arena();
  if (arena.rule_text().empty() || !tested.brute_force().options(bare)) return {};
  const std::vector<Heap> position = arena.heaps(hooked.node());
  OptionList claimed(arena.meter());
  const auto add = [&](std::span<const Heap> heaps) {
    claimed.add(nodes_of_parts(arena, heaps, position.size()), std::identity());
  };
  try {
    const auto player = arena.tables<symbolic::RulePlayer>(0, [&] {
      return std::make_shared<symbolic::RulePlayer>(symbolic::read_rule(arena.rule_text()), tested.meter());
    });
    if (!player->for_each_option(position, add)) return {};
  } catch (const InputError& error) {
    return {true, fmt::format("the text of the rule cannot be used: {}", error.what())};
  }
  return compare_options("the text of the rule", hooked.words(claimed), hooked.words(hooked.options()));
}

Finding check_closed_form(GameUnderTest& tested, Node bare) {
  const Hooked hooked(tested, bare, Engine::automatic);
  const Formula* const formula = hooked.arena().formula();
  const std::optional<Code> truth = formula == nullptr ? std::nullopt : tested.brute_force().grundy(bare);
  if (!truth) return {};
  const Code claim = formula->code(hooked.node());
  if (formula->kind() == Formula::Kind::outcome) {
    if ((claim == 0) == (*truth == 0)) return check_move_hook(tested, bare, hooked, 0);
    return {true, fmt::format("the closed form says {}, but it is {}", claim == 0 ? "P" : "N",
                              *truth == 0 ? "P" : "N")};
  }
  if (claim != *truth)
    return {true, fmt::format("the closed form gives Grundy value {}, but it is {}", claim, *truth)};
  std::set<Code> targets{*truth, *truth + 1, *truth + 2};
  for (const auto& option : *tested.brute_force().options(bare))
    targets.insert(*tested.brute_force().grundy(option));
  for (const Code target : targets) {
    if (Finding finding = check_move_hook(tested, bare, hooked, target); !finding.fault.empty())
      return finding;
  }
  return {true};
}

Finding check_own_theory(GameUnderTest& tested, Node bare) {
  const Hooked hooked(tested, bare, Engine::automatic);
  WorkingRecord<Component> working = hooked.game.working(hooked.component);
  if (working.text.reason.empty()) return {};
  working.claims.push_back({hooked.component, working.text.outcome, working.text.value});
  Finding finding;
  for (const auto& [position, outcome, value] : working.claims) {
    const std::string word = hooked.game.write(position);
    const std::optional<Code> truth = tested.brute_force().grundy(tested.bare_node(word));
    if (!truth) continue;
    if (value.value_or(*truth) != *truth || (outcome == Outcome::loss) != (*truth == 0))
      return {true,
              fmt::format("nimkit_explain says that {} is {}, but its Grundy value is {}", word,
                          value ? fmt::format("worth {}", *value) : std::string(name(outcome)), *truth)};
    finding.checked = true;
  }
  return finding;
}

}  // namespace

std::vector<HookCheck> hook_checks() {
  return {{"moves", check_moves},
          {"notation", check_notation},
          {"binding", check_binding},
          {"rank", check_rank},
          {"canonical form", check_canonical_form},
          {"parts", check_parts},
          {"structure", check_structure},
          {"rule text", check_rule_text},
          {"closed form", check_closed_form},
          {"own theory", check_own_theory}};
}

}  // namespace nimkit::detail

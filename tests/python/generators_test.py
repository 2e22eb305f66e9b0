"""Games that are Python functions, held against plain recursions and the built-in games."""

import collections
import functools
import gc
import itertools
import operator
import pickle
import random
import weakref

import numpy
import pytest

import nimkit


@nimkit.game
def kayles(n):
    """Knock down one pin,
    or two neighbours.

    This paragraph is not for players.
    """
    for take in (1, 2):
        for left in range(n - take + 1):
            yield nimkit.parts(left, n - take - left)


@nimkit.game
def wythoff(a, b):
    yield from ((x, b) for x in range(a))
    yield from ((a, y) for y in range(b))
    yield from ((a - k, b - k) for k in range(1, min(a, b) + 1))


def plain_grundy(moves):
    @functools.cache
    def grundy(position):
        options = (option if isinstance(option, nimkit.Parts) else [option] for option in moves(position))
        values = {functools.reduce(operator.xor, map(grundy, option), 0) for option in options}
        return next(value for value in itertools.count() if value not in values)

    return grundy


Cell = collections.namedtuple("Cell", "number")


class LookAlike(int):
    def __repr__(self):
        return "ended"


DISGUISES = {
    "number": lambda n: n,
    "tuple": lambda n: (n // 4, n % 4),
    "string": lambda n: "x + " * n,
    "frozenset": lambda n: frozenset(range(n)),
    "named tuple": Cell,
    "huge number": lambda n: 2**70 + n,
    "look-alike": LookAlike,
    "long tuple": lambda n: (1,) * (14 - n),
    "mixed": lambda n: n if n % 2 else (n, None),
    "tuple that turns into objects": lambda n: (n, 0 if n > 6 else "low"),
}


@pytest.mark.parametrize("disguise", DISGUISES.values(), ids=DISGUISES)
@pytest.mark.parametrize("seed", range(4))
def test_any_hashable_position_gets_its_value_and_its_moves(disguise, seed):
    rng = random.Random(seed)

    def option(n):
        chosen = [disguise(rng.randrange(n)) for _ in range(rng.choice([0, 1, 1, 1, 2, 3]))]
        return chosen[0] if len(chosen) == 1 else nimkit.parts(*chosen)

    options = {disguise(n): [option(n) for _ in range(min(n, 4))] for n in range(14)}
    game, grundy = nimkit.game(lambda position: options[position]), plain_grundy(options.get)
    for position in reversed(options):
        solution = game.solve(position, disguise(5))
        assert solution.component_values == [grundy(position), grundy(disguise(5))]
        assert bool(solution.winning_moves) == (solution.value != 0)
        for move in solution.winning_moves:
            assert (
                functools.reduce(
                    operator.xor, (grundy(part) for part in move.after.components if part != nimkit.parts()), 0
                )
                == 0
            )
            assert move.after.solve().outcome == "P"
            assert game.explain(position, disguise(5), move=move, part="advice").outcome_after == "P"


@pytest.mark.parametrize("compound", list(itertools.product(["one", "some", "all"], ["first", "last"], [False, True])))
def test_a_function_plays_every_compound_as_the_built_in_game(compound):
    options = dict(zip(["move_in", "ends", "misere"], compound, strict=True))
    for ours, name, components in [(kayles, "kayles", (3, 6)), (wythoff, "wythoff", ((3, 4), (1, 2)))]:
        found, expected = ours.solve(*components, **options), nimkit.game(name, **options).solve(*components)
        for field in ("outcome", "value", "turns", "winning_move_count"):
            assert getattr(found, field) == getattr(expected, field), field


def test_a_function_has_the_commands_for_ranges():
    built_in = nimkit.game("kayles")
    assert kayles.table(100) == built_in.table(100)
    assert kayles.count(30, heaps=3) == built_in.count(30, heaps=3)
    assert kayles.quotient(to=8).order == built_in.quotient(to=8).order
    assert kayles.period(300).period == 12
    assert wythoff.table(9)[3, 5] == 0
    assert list(wythoff.list(7, unordered=True)) == [(0, 0), (1, 2), (3, 5), (4, 7)]
    assert kayles.verify(to=4)
    assert nimkit.game(lambda p: wythoff.function(*p), position=tuple).table(9).values == wythoff.table(9).values


def test_a_game_that_starts_from_a_number_has_a_table_whatever_follows():
    @nimkit.game
    def fibonacci_nim(position):
        n, most = position if isinstance(position, tuple) else (position, position - 1)
        return [(n - take, 2 * take) for take in range(1, min(n, most) + 1)]

    assert [n for (n,) in fibonacci_nim.list(30, from_=2)] == [2, 3, 5, 8, 13, 21]


def test_a_claim_may_be_a_function():
    take_three = nimkit.game(lambda n: range(max(n - 3, 0), n))
    assert take_three.check(lambda n, value: value == n % 4, to=100).passed == 101
    refuted = wythoff.check(lambda a, h, outcome: (outcome == "P") == (a == h[1] == 0), to=9)
    assert (bool(refuted), refuted.counterexample) == (False, ["1,2"])


def test_games_and_positions_add():
    nim = nimkit.game("nim")
    total = kayles(1, 11) + nim(3) + wythoff((1, 1))
    assert total.solve().value == 7 ^ 3 ^ 2
    assert total == (kayles + nim + wythoff)(nimkit.parts(1, 11), 3, (1, 1))
    assert (kayles + nimkit.game("kayles")).solve(11, 12).value == 6 ^ 4
    assert all(move.after.solve().outcome == "P" for move in total.solve().winning_moves)
    assert (nim(1) + nimkit.game("nim", misere=True)(1)).solve().outcome == "N"


def test_a_move_keeps_its_compound_and_can_be_explained():
    nim = nimkit.game("nim")
    (move,) = nim.solve(1, 1, 5, misere=True).winning_moves
    assert list(move.after.components) == [1, 1, 1]
    assert move.after.solve().outcome == "P"
    assert nim.explain(1, 1, 5, move=move, misere=True).outcome_after == "P"
    pins = nimkit.game(lambda row: [nimkit.parts(row[:i], row[i + 1 :]) for i in range(len(row))])
    assert pins.explain("a b", move=pins.solve("a b").winning_moves[0]).outcome_after == "P"


def test_a_deep_game_needs_no_recursion():
    assert nimkit.game(lambda n: [n - 1] if n else []).solve(200_001).value == 1
    assert nimkit.game(lambda p: [Cell(p.number - 1)] if p.number else []).solve(Cell(50_000)).value == 0


def test_a_game_may_have_cycles():
    assert nimkit.game({"a": ["b"], "b": ["a"]}.get).solve("a").outcome == "D"


def test_the_rule_runs_once_for_each_position():
    asked = collections.Counter()

    @nimkit.game
    def counted(n):
        asked[n] += 1
        return range(n)

    for options in ({}, {"timeout": 100}, {"move_in": "all"}):
        counted.solve(30, 20, **options)
    assert asked == dict.fromkeys(range(31), 1)


def test_numpy_numbers_are_heaps():
    assert nimkit.game(lambda n: numpy.arange(n)).table(5).values == [0, 1, 2, 3, 4, 5]
    assert nimkit.game("nim").solve(*numpy.array([1, 2])).value == 3
    assert nimkit.game("wythoff").solve(numpy.array([3, 5])).outcome == "P"


def test_a_decorated_function_keeps_its_name_and_pickles():
    assert (kayles.name, kayles.__name__, kayles.rule) == ("kayles", "kayles", "Knock down one pin, or two neighbours.")
    assert pickle.loads(pickle.dumps(kayles)) is kayles
    for game in (kayles, nimkit.game("kayles")):
        solution = pickle.loads(pickle.dumps(game.solve(1, 11)))
        assert solution.winning_moves[0].after.solve().value == 0


def test_a_game_in_a_reference_cycle_is_freed():
    def make():
        game = nimkit.game(lambda n: range(n) if game else ())
        game.solve(3)
        return weakref.ref(game)

    reference = make()
    gc.collect()
    assert reference() is None


def test_every_legal_move_is_listed_so_that_a_game_can_be_played_out():
    assert [list(move.after.components) for move in kayles.moves(3)] == [[2], [1, 1], [1]]
    assert len(nimkit.game("nim").moves(10**18, limit=3)) == 3
    position, turns = sum([kayles(5), kayles(2)]), 0
    while moves := position.moves():
        position, turns = (position.solve().best_move or moves[0]).after, turns + 1
    assert turns % 2 == 1


def test_counterexamples_and_exercises_are_positions_of_the_game():
    assert kayles.check(lambda value: value < 7, to=50).as_position() == kayles(15)
    rule = nimkit.game("a,b -> a-k,b | a,b-k for k>=1")
    assert rule.prove(losing="a == 0").as_position() == rule((0, 1))
    for exercise in wythoff.worksheet(count=4).exercises:
        assert exercise.as_position().solve().outcome == exercise.outcome
    assert repr(kayles(1, 2, misere=True) + wythoff((1, 1))) == "kayles(1, 2, misere=True) + wythoff((1, 1))"


def test_a_table_of_objects_can_leave_heap_zero():
    with pytest.warns(nimkit.InputWarning):
        refuted = nimkit.game(lambda n: [n - 1, n - 2] if n > 0 else []).check(lambda outcome: outcome == "P", to=5)
    assert refuted.winning_move.after.solve().outcome == "P"


def test_clear_forgets_what_the_function_gave():
    most = 3
    game = nimkit.game(lambda n: range(max(n - most, 0), n))
    assert game.solve(7).value == 3
    most = 1
    game.clear()
    assert game.solve(7).value == 1

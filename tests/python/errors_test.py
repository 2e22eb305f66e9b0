"""Errors name arguments, keep the user's traceback, and leave the game usable."""

import itertools
import pickle
import re
from pathlib import Path

import pytest

import nimkit

nim = nimkit.game("nim")
Input, Rules = nimkit.InputError, nimkit.RulesError


@pytest.mark.parametrize(
    ("ask", "kind", "message"),
    [
        (lambda: nimkit.game("nimm"), Input, "^there is no game named 'nimm'; did you mean 'nim'"),
        (lambda: nimkit.game("n -> n -"), Input, "expected"),
        (lambda: nimkit.game(3), TypeError, "a name, a rule, a file or a function"),
        (lambda: nimkit.game(lambda: []), TypeError, "takes just a position"),
        (lambda: nimkit.game("nim", move_in="two"), Input, "^`move_in`: "),
        (lambda: nim.solve(), Input, "a position is missing"),
        (lambda: nim.solve(1, -2), Input, "^component 2: "),
        (lambda: nim.solve(1.5), Input, "^component 1: "),
        (lambda: nim.solve([1, 2]), Input, r"solve\(\*heaps\)"),
        (lambda: nim.solve(nim(1, 2)), TypeError, "is a whole position"),
        (lambda: bool(nim.solve(1)), TypeError, "compare its `outcome`"),
        (lambda: nim.moves(10**18), Input, "give `limit`"),
        (lambda: nim.list(5, where=lambda n: n), TypeError, "^`where` takes"),
        (lambda: nim.explain(3, 4, move=nim.solve(3, 5).best_move), Input, "^`move`: .* another position"),
        (lambda: nimkit.game("staircase").solve(0, 2, 1), Input, r"solve\(\(0, 2, 1\)\)"),
        (lambda: nimkit.game(range).solve([3, 4]), Input, r"solve\(\*heaps\)"),
        (lambda: nimkit.game(lambda n: nimkit.parts(0, 0)).solve(1), Rules, "returned parts"),
        (lambda: nimkit.game(lambda text: text[1:]).solve("ab"), Rules, "returned 'b'"),
        (lambda: nimkit.game(lambda n: nim(n - 1)).solve(1), TypeError, "`game.function`"),
        (lambda: nimkit.game(lambda p: [nimkit.parts(nimkit.parts(*p))]).solve(("a",)), Rules, "one flat parts"),
        (lambda: nim.solve(None), TypeError, "not None"),
        (lambda: nim.solve(1, miserre=True), TypeError, "did you mean 'misere'"),
        (lambda: nim.solve(1, misere="no"), TypeError, "True or False"),
        (lambda: nim.solve(1, only="genus"), Input, "give `misere=True`"),
        (lambda: nim.solve(1, only="genus", misere=True, move_in="all"), Input, "give `move_in='one'`"),
        (lambda: nim.solve(1, only="all of it"), Input, "^`only`: "),
        (lambda: nim.solve(1, timeout=-1), Input, "^`timeout`: "),
        (lambda: nim.solve(1, assume="a.lua", checkpoint="b"), Input, "`assume` and `checkpoint` do not go together"),
        (lambda: nim.table(3, from_=5), Input, "`from_=5` is above `to=3`"),
        (lambda: nim.list(5, where="n <"), Input, "^`where`: "),
        (lambda: nim.check(lambda x: True, to=3), Input, "'x' is none of n, h, value, outcome"),
        (lambda: nim.check(lambda n: None, to=3), Input, "returned None"),
        (lambda: nim.draw(3, to=5), Input, "either a position or `to`"),
        (lambda: nim.draw(3, output="a.png"), Input, "^`output`: "),
        (lambda: nim.judge("cases"), Input, "nim has no contest format$"),
        (lambda: nim.solve(1).render("pdf"), Input, "^`format`: "),
        (lambda: (nim + nim).solve(1), Input, "takes 2 components"),
        (lambda: nimkit.game(nim, misere=True) + nimkit.game(nim, misere=False), Input, "one side of the sum"),
        (lambda: nimkit.game(range).prove(), Input, "one-line notation"),
        (lambda: nimkit.game(lambda n: None).solve(1), Rules, "returned None"),
        (lambda: nimkit.game(lambda n: [[0, 0]]).solve(1), Rules, "not hashable"),
        (lambda: nimkit.game(lambda a, b: []).solve(1, 2), Input, "is one tuple"),
        (lambda: nimkit.game(lambda a, b: [a]).solve((1, 2)), Rules, "a tuple of 2"),
        (lambda: nimkit.game(lambda a, b: [(a, None)]).table(3), Rules, "a table needs"),
    ],
)
def test_a_message_names_the_cause_and_no_flag(ask, kind, message):
    with pytest.raises(kind, match=message) as raised:
        ask()
    assert "--" not in str(raised.value)


@pytest.mark.parametrize("disguise", [int, lambda n: (n,), str], ids=["number", "tuple", "object"])
def test_an_exception_in_a_rule_keeps_its_traceback_and_the_game(disguise):
    numbers = {disguise(n): n for n in range(10)}
    is_broken = True

    @nimkit.game
    def fragile(position):
        for n in range(numbers[position]):
            yield disguise(n)
        if is_broken and numbers[position] == 4:
            raise KeyError("mine")

    with pytest.raises(KeyError, match="mine") as raised:
        fragile.solve(disguise(9))
    assert raised.traceback[-1].name == "fragile"
    assert raised.value.__notes__ == [f"nimkit was asking fragile for the options of {disguise(4)!r}"]
    is_broken = False
    assert fragile.solve(disguise(9)).value == 9


def test_a_table_of_a_game_on_tuples_says_what_to_declare():
    with pytest.raises(TypeError) as raised:
        nimkit.game(lambda pair: [pair[:1]]).table(3)
    assert "position=tuple" in raised.value.__notes__[-1]


def test_a_rule_may_ask_another_game_but_not_its_own():
    assert nimkit.game(lambda n: range(nim.solve(n).value)).solve(5).value == 5
    selfish = nimkit.game(lambda n: range(selfish.solve(n).value))
    with pytest.raises(Rules, match="while it answers another"):
        selfish.solve(5)


def test_a_negative_heap_is_allowed_with_a_warning_at_the_callers_line():
    with pytest.warns(nimkit.InputWarning, match="from 0 to -1") as caught:
        assert nimkit.game(lambda n: [n - 1] if n >= 0 else []).solve(2).value == 1
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("rules", "component", "limits", "limit"),
    [
        ("cram", "9x9", {"timeout": 0.2}, "time"),
        ("octal:0.6", 10**6, {"max_memory": "1M"}, "memory"),
        (lambda n: itertools.repeat(0), 1, {"timeout": 0.2}, "time"),
        (lambda text: [text + "x"], "", {"max_memory": 10**7}, "memory"),
    ],
)
def test_a_limit_is_an_exception_that_names_its_argument(rules, component, limits, limit):
    with pytest.raises(nimkit.LimitError, match=f"`{next(iter(limits))}`") as raised:
        nimkit.game(rules).solve(component, **limits)
    assert raised.value.limit == pickle.loads(pickle.dumps(raised.value)).limit == limit


def test_a_table_that_cannot_fit_is_refused():
    with pytest.raises(nimkit.LimitError, match="max_memory"):
        nim.table(10**15)


def test_a_quotient_that_a_limit_stops_is_kept_with_a_warning():
    with pytest.warns(nimkit.InputWarning, match="`max_memory`"):
        quotient = nimkit.game("octal:0.07").quotient(max_memory="1M")
    assert (quotient.status, quotient.stopped_by) == ("partial", "memory")


def test_a_file_of_rules_is_named_in_its_errors_and_never_overwritten():
    path = Path("règles du jeu.lua")
    path.write_text("function moves(n)\n  error('mine')\nend")
    game = nimkit.game(path)
    with pytest.raises(Rules, match=re.escape(f"{path}:2: mine")):
        game.solve(1)
    with pytest.raises(Input, match="would be lost"):
        game.guess(10, output=path)


def test_a_game_does_not_follow_its_file_unannounced():
    Path("r.rule").write_text("n -> n-k for 1<=k<=3")
    game = nimkit.game("r.rule")
    Path("r.rule").write_text("n -> n-1")
    assert game.solve(7).value == 3
    with pytest.raises(Input, match="has changed"):
        game.solve(7, threads=1)
    assert nimkit.game("r.rule").solve(7).value == 1

"""On seeded random questions, each method gives what the command prints as JSON, or fails as it does."""

import dataclasses
import json
import os
import random
import subprocess
import sys
import warnings
from pathlib import Path

import pytest

import nimkit

COMMAND = os.environ["NIMKIT_COMMAND"]
QUESTIONS = int(os.environ.get("NIMKIT_QUESTIONS", "25"))

HEAP_GAMES = ["nim", "kayles", "lasker", "subtract:1,3,4", "octal:0.137", "fibonacci", "n -> n-k for 2<=k<=5", "sq.lua"]
PAIR_GAMES = ["wythoff", "euclid", "a,b -> a-k,b+1 | a+1,b-k for k>=2"]
OTHER_POSITIONS = {"cram": ["2x3", "3x3", "..#/..."], "coins:turtles": ["THHT", "HTH"], "staircase": [(0, 2, 1), (4,)]}
# Games last from one question to the next, as a user's do, so these also meet tables that are already filled.
GAMES = {}


@pytest.fixture(autouse=True)
def lua_files(in_scratch_folder):
    Path("sq.lua").write_text("function moves(n) for k = 1, math.sqrt(n) // 1 do move(n - k * k) end end")
    Path("law.lua").write_text("function law(n) return n % 4 end")


def game(name):
    return GAMES.setdefault(name, nimkit.game(name))


def word(component):
    return f"[{','.join(map(str, component))}]" if isinstance(component, tuple) else str(component)


def flags(arguments):
    for name, value in arguments.items():
        flag = "--" + {"from_": "from", "only": "print"}.get(name, name).replace("_", "-")
        if value is True:
            yield flag
        elif value is False:
            yield from ["--normal"] * (name == "misere")
        else:
            yield from [flag, str(value)]


def assert_matches(found, printed, place="result"):
    """Every field of the JSON is an attribute with the same value, and every other attribute is empty."""
    if dataclasses.is_dataclass(found):
        for name, value in printed.items():
            assert_matches(getattr(found, "from_" if name == "from" else name), value, f"{place}.{name}")
        for field in dataclasses.fields(found):
            if field.name.rstrip("_") not in (*printed, "certificate", "key") and not field.name.startswith("_"):
                assert getattr(found, field.name) in (None, {}), f"{place}.{field.name}"
    elif isinstance(printed, list):
        for index, (item, printed_item) in enumerate(zip(found, printed, strict=True)):
            assert_matches(item, printed_item, f"{place}[{index}]")
    elif type(found) is int and abs(found) > 2**53:
        assert str(found) == printed, place
    else:
        assert (type(found), found) == (type(printed), printed), place


def compare(command, words, ask, arguments):
    """Returns whether there was an answer to compare."""
    line = [COMMAND, command, *words, *flags(arguments), "--json"]
    ran = subprocess.run(line, capture_output=True, text=True, timeout=120, check=False)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", nimkit.InputWarning)
        if not ran.stdout:
            with pytest.raises({2: (nimkit.InputError, nimkit.RulesError), 3: nimkit.LimitError}[ran.returncode]):
                ask(**arguments)
            return False
        result = ask(**arguments)
    assert_matches(result, json.loads(ran.stdout), " ".join(line))
    if isinstance(result, nimkit.Result):
        assert repr(result)
    return True


def some(rng, **choices):
    return {name: rng.choice(values) for name, values in choices.items() if rng.random() < 0.4}


def compound(rng):
    return some(rng, misere=[True, False], move_in=["one", "some", "all"], ends=["first", "last"])


def components(rng, name):
    def one():
        if name in OTHER_POSITIONS:
            return rng.choice(OTHER_POSITIONS[name])
        return rng.randint(1, 9) if name in HEAP_GAMES else (rng.randint(1, 5), rng.randint(0, 5))

    return [one() for _ in range(rng.randint(1, 2))]


def position(rng, most_games=2):
    names = rng.sample([*HEAP_GAMES, *PAIR_GAMES, "pigeonhole", *OTHER_POSITIONS], rng.randint(1, most_games))
    terms = [(name, components(rng, name)) for name in names]
    words = [w for name, given in terms for w in ("+", name, *map(word, given))][1:]
    return words, sum(game(name)(*given) for name, given in terms)


def whole_game(rng, names=(*HEAP_GAMES, *PAIR_GAMES)):
    name = rng.choice(names)
    return [name], game(name)


def extent(rng):
    chosen = some(rng, from_=[1, 2], heaps=[2], unordered=[True])
    return {"to": rng.randint(5, 12), **chosen, **some(rng, misere=[True])}


def solve_question(rng):
    return *position(rng), compound(rng) | some(rng, only=["outcome", "value", "count"], limit=[0, 2, "all"])


def explain_question(rng):
    choices = some(rng, method=["values", "outcomes"], part=["outcome", "1,advice"], title=["a <b>"], move=["1:0"])
    return *position(rng), compound(rng) | choices


def table_question(rng):
    choices = some(rng, from_=[0, 3], of=["grundy", "outcome", "remoteness", "foreclosed", "genus"])
    return *whole_game(rng), {"to": rng.randint(3, 12)} | compound(rng) | choices


def quotient_question(rng):
    if rng.random() < 0.5:
        return *whole_game(rng, HEAP_GAMES), {"to": rng.randint(2, 7)}
    name, heap = rng.choice(HEAP_GAMES), rng.randint(2, 7)
    return [name, str(heap)], game(name)(heap), {}


def prove_question(rng):
    amounts = ",".join(map(str, rng.sample(range(1, 6), 2)))
    rule = rng.choice([f"n -> n-k for k in ({amounts})", PAIR_GAMES[2], "sq.lua"])
    choice = rng.choice([{}, {"of": "grundy"}, {"misere": True}, {"losing": "n % 3 == 0"}, {"value": "n % 2"}])
    return [rule], game(rule), choice


QUESTION_MAKERS = {
    "solve": solve_question,
    "explain": explain_question,
    "table": table_question,
    "quotient": quotient_question,
    "prove": prove_question,
    "period": lambda rng: (*whole_game(rng, HEAP_GAMES), {"to": rng.choice([50, 400])} | some(rng, of=["outcome"])),
    "list": lambda rng: (*whole_game(rng), extent(rng) | some(rng, value=[0, 2], where=["a < b"])),
    "count": lambda rng: (*whole_game(rng), extent(rng) | some(rng, mod=[7, 10**9 + 7], sum=["1"])),
    "guess": lambda rng: (*whole_game(rng, HEAP_GAMES[:4]), {"to": 40} | some(rng, of=["outcome"], from_=[1])),
    "check": lambda rng: (
        *whole_game(rng),
        extent(rng) | rng.choice([{"claim": "outcome == 'P'"}, {"claim": "h[1] < 99"}, {"law": "law.lua"}]),
    ),
    "export": lambda rng: (
        *whole_game(rng, HEAP_GAMES[:5]),
        {"output": "out.py", "to": 30} | some(rng, lang=["python"]),
    ),
    "verify": lambda rng: (*whole_game(rng, HEAP_GAMES), {"to": rng.randint(2, 5)}),
    "worksheet": lambda rng: (*whole_game(rng), {"count": 4} | some(rng, seed=[2, 3], to=[9], misere=[True])),
}


@pytest.mark.parametrize("command", QUESTION_MAKERS)
def test_a_method_gives_the_commands_json(command):
    rng = random.Random(command)
    questions = QUESTIONS * (8 if command == "solve" else 1)
    answered = 0
    for _ in range(questions):
        words, subject, arguments = QUESTION_MAKERS[command](rng)
        answered += compare(command, words, getattr(subject, command), arguments)
    assert answered >= questions // 3


@pytest.mark.parametrize(
    ("command", "words", "arguments"),
    [
        ("solve", ["nim", 2**62, 2**61 + 1], {}),
        ("solve", ["nim", *[7] * 90], {"move_in": "some"}),
        ("solve", ["epstein", 2], {"max_positions": 1000}),
        ("solve", ["subtract:1,2,3", 10**15], {"assume": "law.lua"}),
        ("table", ["nim"], {"from_": 2**60, "to": 2**60 + 3}),
        ("table", ["epstein"], {"to": 8, "max_positions": 1000}),
        ("table", ["chomp"], {"to": 5, "along": "2x{n}", "from_": 1}),
        ("list", ["nim"], {"from_": 2**60, "to": 2**60 + 3, "heaps": 2}),
        ("count", ["nim"], {"to": 10**6, "heaps": 40}),
        ("count", [PAIR_GAMES[2]], {"to": 10**18, "sum": "a"}),
    ],
)
def test_large_unknown_and_assumed_values_match(command, words, arguments):
    method = getattr(nimkit.game(words[0]), command)
    assert compare(command, list(map(str, words)), lambda **given: method(*words[1:], **given), arguments)


def test_the_commands_without_a_game_match():
    assert compare("games", [], nimkit.games, {})
    assert compare(
        "survey", ["octal:0.?"], lambda **given: nimkit.survey("octal:0.?", **given), {"to": 200, "output": "a.csv"}
    )
    rng = random.Random(1)
    for _ in range(QUESTIONS):
        expression = f"{rng.getrandbits(64)} * {rng.getrandbits(9)} + {rng.getrandbits(4)}"
        printed = subprocess.check_output([COMMAND, "nimber", expression, "--json"])
        assert nimkit.nimber(expression) == int(json.loads(printed)["value"])


def test_judge_and_certificates_match():
    Path("cases").write_text("2 4 {2,19,2,5,2,111,2,33} 1\n2 2 {1,2,3,4} 0\n")
    assert compare("judge", ["pigeonhole", "cases"], lambda: game("pigeonhole").judge(Path("cases")), {})
    proof = game("wythoff").prove(output="proof")
    assert Path("proof").read_text() == proof.certificate
    assert compare("prove", [], lambda check: nimkit.check_certificate(check), {"check": "proof"})


@pytest.mark.parametrize("ending", ["svg", "tex"])
def test_pictures_and_files_are_the_commands(ending):
    rng = random.Random(ending)
    for _ in range(5):
        name, heap = rng.choice(HEAP_GAMES), rng.randint(2, 5)
        for given, arguments in [([heap], {}), ([], {"to": 10 * heap, "title": "<mine>"})]:
            subprocess.check_output(
                [COMMAND, "draw", name, *map(str, given), *flags(arguments), "--output", f"a.{ending}"]
            )
            picture = game(name).draw(*given, **arguments, output=f"b.{ending}")
            assert picture.source == Path(f"a.{ending}").read_text() == Path(picture.file).read_text()


def test_the_package_installs_the_command():
    installed = Path(sys.executable).with_name("nimkit")
    assert subprocess.check_output([installed, "--version"], text=True) == f"nimkit {nimkit.__version__}\n"
    for words in (["solve", "pigeonhole", "2,19", "2,5"], ["solve", "no-such-game", "1"], ["table", "--help"]):
        ours, theirs = (
            subprocess.run([program, *words], capture_output=True, check=False) for program in (installed, COMMAND)
        )
        assert (ours.returncode, ours.stdout, ours.stderr) == (theirs.returncode, theirs.stdout, theirs.stderr)

"""How results behave as Python objects, and how they show themselves."""

import subprocess
import sys
from pathlib import Path

import numpy
import pytest
from IPython.core.formatters import DisplayFormatter

import nimkit

nim = nimkit.game("nim")
HOSTILE = "<script>$x$ & *y*"


def shown(result):
    """What a notebook would be sent."""
    return DisplayFormatter().format(result)[0]


def test_a_table_is_indexed_by_heaps_and_converts_to_numpy():
    table = nim.table(6, from_=4)
    assert (table[5], len(table), list(table)) == (5, 3, [4, 5, 6])
    assert list(reversed(table)) == [6, 5, 4]
    with pytest.raises(IndexError):
        table[-1]
    pairs = numpy.array(nimkit.game("wythoff").table(5))
    assert (pairs.shape, pairs.dtype, pairs[3, 5]) == ((6, 6), numpy.int64, 0)
    assert (nim.table(2, of="outcome").to_numpy() == "P").tolist() == [True, False, False]
    assert nimkit.game(lambda n: [[], [0, 1]][n]).table(1).to_numpy().tolist() == [0, "inf(0)"]


def test_the_package_imports_neither_numpy_nor_ipython():
    program = "import nimkit, sys; nimkit.game('nim').table(30)._repr_html_(); print(*sys.modules)"
    assert not {"numpy", "IPython"} & set(subprocess.check_output([sys.executable, "-c", program], text=True).split())


def test_a_count_of_any_length_is_an_integer():
    count = nim.count(1, heaps=20_000)
    assert count.losing == 2**19_999
    assert "about 1.990e+6020" in repr(count)


def test_a_proof_and_a_conjecture_say_which_they_are():
    rule = nimkit.game("n -> n-k for 1<=k<=3")
    Path("law.lua").write_text("function law(n) return n % 4 end")
    function = nimkit.game(lambda n: range(max(n - 3, 0), n))
    conjectures = [
        function.solve(10**18, guess=True),
        function.table(10**18 + 5, from_=10**18, assume="law.lua"),
        function.count(10**18, guess=True),
        function.list(10**18 + 5, from_=10**18, assume="law.lua"),
        function.guess(50),
        function.period(100),
    ]
    for result in conjectures:
        assert result.is_conjecture
        assert all("Conjecture: " in text and "Proved" not in text for text in shown(result).values())
    for result in (rule.prove(), rule.period(), nimkit.game("a,b -> a-k,b+1 | a+1,b-k for k>=2").solve((10**18, 5))):
        assert (result.status, result.is_conjecture) == ("proved", False)
        assert repr(result).startswith("Proved")
    assert rule.prove()
    assert not rule.prove(losing="n % 3 == 0")


def test_a_notebook_gets_tables_pictures_and_formulas():
    assert "<td>together</td><td>3</td>" in shown(nim.solve(1, 2))["text/html"]
    assert "data:image/svg+xml" in shown(nim.table(50))["text/html"]
    assert "<table>" in shown(nim.explain(1, 2))["text/html"]
    assert "<svg" in shown(nim.draw(1, 2))["image/svg+xml"]
    proof = shown(nimkit.game("a,b -> a-k,b+1 | a+1,b-k for k>=2").prove())
    assert r"\left|a - b\right| \le 1$$" in proof["text/markdown"]
    assert "text/html" not in proof


def test_a_users_text_stays_text():
    game = nimkit.game(lambda text: [text[1:]] if text else [])
    for result in (game.solve(HOSTILE), game.explain(HOSTILE), nim.worksheet(title=HOSTILE).key):
        assert HOSTILE in repr(result)
        assert "<script" not in shown(result)["text/html"]
        assert "*y*" not in result.render("markdown")


def test_everything_public_has_a_docstring():
    methods = [getattr(nimkit.Game, name) for name in dir(nimkit.Game) if not name.startswith("_")]
    public = [getattr(nimkit, name) for name in set(nimkit.__all__) - {"Outcome", "Status", "Value"}] + methods
    # A dataclass without one is given its signature as its docstring.
    assert [
        item for item in public if not item.__doc__ or item.__doc__.startswith(f"{getattr(item, '__name__', '')}(")
    ] == []

"""What programs in Python rely on. Add to python_api.txt; never take from it."""

import dataclasses
import inspect
import typing
from pathlib import Path

import pytest

import nimkit

LINES = Path(__file__).with_name("python_api.txt").read_text().splitlines()
PINS = [line for line in LINES if line and not line.startswith("#")]


@pytest.mark.parametrize("pin", [pin for pin in PINS if "(" in pin])
def test_a_call_keeps_its_arguments(pin):
    name, parameters = pin.rstrip(")").split("(")
    function = nimkit
    for part in name.split("."):
        function = getattr(function, part)
    found = inspect.signature(function)
    positional, _, keywords = (part.replace(",", " ").split() for part in parameters.partition("*"))
    assert [name for name in found.parameters if name != "self"][: len(positional)] == positional
    assert set(keywords) <= set(found.parameters)
    # A new argument may not be required.
    required = [p.name for p in found.parameters.values() if p.default is p.empty and p.kind != p.VAR_KEYWORD]
    assert set(required) <= {"self", *positional, *keywords}


@pytest.mark.parametrize("pin", [pin for pin in PINS if ":" in pin])
def test_a_class_keeps_its_attributes(pin):
    name, attributes = pin.split(":")
    kind = getattr(nimkit, name)
    fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    keys = kind.__annotations__ if typing.is_typeddict(kind) else []
    assert set(attributes.split()) <= {*dir(kind), *fields, *keys}


def test_every_public_name_is_pinned():
    assert {pin.replace("(", ":").replace(".", ":").split(":")[0] for pin in PINS} == set(nimkit.__all__)


def test_errors_keep_their_bases():
    assert all(issubclass(kind, nimkit.Error) for kind in (nimkit.InputError, nimkit.LimitError, nimkit.RulesError))
    assert issubclass(nimkit.InputError, ValueError)
    assert issubclass(nimkit.InputWarning, UserWarning)


def test_a_program_written_for_release_1_1():
    @nimkit.game
    def kayles(n):
        for take in (1, 2):
            for left in range(n - take + 1):
                yield nimkit.parts(left, n - take - left)

    assert kayles.solve(1, 11).value == 7
    assert kayles.table(to=100)[70] == 6
    assert list((kayles(1, 11) + nimkit.game("nim")(0)).solve().winning_moves[0].after.components) == [1, 3, 7, 0]
    assert nimkit.game("fibonacci").solve(19, 18).turns == 5
    move = nimkit.game("pigeonhole").solve((2, 19), (2, 5), (2, 111), (2, 33)).winning_moves[0]
    assert (move.changes[0].from_, list(move.after.components)[1]) == ("2,5", (1, 5))
    assert nimkit.game("a,b -> a-k,b | a,b-k | a-k,b-k for k>=1").prove().status == "proved"
    assert nimkit.game("nim", misere=True).count(to=1, heaps=3).losing == 4
    assert nimkit.nimber("24*17") == 128

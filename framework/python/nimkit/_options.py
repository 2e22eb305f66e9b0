"""The keyword arguments that every question takes, and how arguments become the text that nimkit reads."""

import difflib
import os
from collections.abc import Callable, Mapping
from typing import Any, Literal, SupportsIndex, TypeAlias, TypedDict

from ._errors import InputError
from ._progress import Progress

Path: TypeAlias = str | os.PathLike[str]
#: A whole number, which may be written as a float such as 1e18.
Number: TypeAlias = SupportsIndex | float
Valuation: TypeAlias = Literal["grundy", "outcome", "foreclosed", "remoteness", "suspense", "genus"]


class Limits(TypedDict, total=False):
    """How much work a question may take. They mean what the command's flags of the same names mean."""

    #: In seconds.
    timeout: float | None
    #: In bytes, or as text such as "512M".
    max_memory: Number | str | None
    max_positions: Number | None
    threads: int | None
    engine: Literal["auto", "memo", "plain", "whole", "nimber"] | None
    #: A function to call about ten times a second, or False to show no progress.
    progress: Callable[[Progress], object] | bool | None


class Options(Limits, total=False):
    """The limits, and the compound: the way in which several components are played at once."""

    misere: bool | None
    move_in: Literal["one", "some", "all"] | None
    ends: Literal["first", "last"] | None


COMPOUND = ("misere", "move_in", "ends")
_SWITCHES = {"misere", "guess", "unordered", "graph", "hints", "automaton"}
_FLAG_NAMES = {"from_": "from", "only": "print"}


def given(options: Mapping[str, Any], allowed: type[Limits] = Options) -> dict[str, Any]:
    """The options that are not None. Raises TypeError for an unknown name, as Python would."""
    names = allowed.__annotations__.keys()
    for name in options.keys() - names:
        near = difflib.get_close_matches(name, names, n=1)
        hint = f"did you mean {near[0]!r}?" if near else f"the general ones are {', '.join(sorted(names))}"
        raise TypeError(f"unexpected keyword argument {name!r}; {hint}")
    return {name: value for name, value in options.items() if value is not None}


def joined(first: Mapping[str, Any], second: Mapping[str, Any]) -> dict[str, Any]:
    """The options of a sum. One compound governs it, so its sides may not ask for different ones."""
    for name in COMPOUND:
        if name in first and name in second and first[name] != second[name]:
            raise InputError(
                f"one side of the sum has `{name}={first[name]!r}`, and the other `{name}={second[name]!r}`"
            )
    return {**second, **first}


def settings_of(arguments: Mapping[str, object]) -> dict[str, str]:
    """Each argument as the flag of the same meaning would be typed."""
    settings = {}
    for name, value in arguments.items():
        if value is None:
            continue
        if name not in _SWITCHES:
            if not isinstance(value, str | int | float | os.PathLike | SupportsIndex):
                raise TypeError(f"`{name}` takes a number, a string or a path, and not {type(value).__name__!r}")
            settings[_FLAG_NAMES.get(name, name)] = text_of(value)
        elif value not in (True, False):
            raise TypeError(f"`{name}` is True or False, not {value!r}")
        elif value or name == "misere":
            settings[name if value else "normal"] = ""
    return settings


def text_of(value: object) -> str:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)

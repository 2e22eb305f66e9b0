"""Where a game's rules come from, and how its positions pass between Python and nimkit's words."""

import inspect
import os
import re
import sys
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, SupportsIndex, TypeAlias

from ._errors import InputError, RulesError
from ._options import text_of
from ._rules import Kind, Moves, OtherKind, Parts, Rules, heaps_of, is_heap, kind_of

#: A "word" is in a notation of the game's own, which often is just numbers.
NamedKind: TypeAlias = Literal["heap", "list", "text", "word"]

_ENDED = "ended"
#: Past this length a tuple is quicker to hold as an object than to convert.
_LONGEST_LIST = 8
_NUMBERS = re.compile(r"(0|[1-9][0-9]*)(,(0|[1-9][0-9]*))*")


class Named(NamedTuple):
    """A game that the command would take too: a name, a one-line rule or a file."""

    word: str
    name: str
    rule: str = ""
    kind: NamedKind = "word"
    #: Whether several bare numbers would be a mistake for one tuple.
    takes_lists: bool = False
    #: The text of its file or rule.
    text: str = ""


class Function:
    """A game whose rules are a Python function."""

    def __init__(self, moves: Moves, position: type | None) -> None:
        if position not in (None, int, tuple):
            raise InputError(f"`position` is int or tuple, not {position!r}; any other type needs no mention")
        self.moves = moves
        self.name: str = getattr(moves, "__name__", "game").strip("<>")
        summary = (inspect.getdoc(moves) or "") if inspect.isroutine(moves) else ""
        self.rule = " ".join(summary.split("\n\n")[0].split())
        self.heaps = heaps_of(moves)
        self._table_kind: Kind = "list" if self.heaps or position is tuple else "heap"
        self.longest = sys.maxsize if self._table_kind == "list" else _LONGEST_LIST
        self._narrow_kinds: set[Kind] = {"heap", "list"}

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """A decorated function has lost its name to its game, so pickle must reach it through that."""
        game = _global_named_as(self.moves)
        if getattr(game, "_source", None) is self:
            return getattr, (game, "_source")
        return super().__reduce_ex__(protocol)

    def kind_for(self, components: Sequence[Any]) -> Kind:
        """The kind that holds these positions, or with none that of a table."""
        positions = [component for component in components if not isinstance(component, Parts)]
        for position in positions:
            if not isinstance(position, Hashable):
                raise InputError(
                    f"{position!r} is not hashable; give each component as an argument, as in solve(*heaps), "
                    "and write a position of several heaps as a tuple"
                )
            if self.heaps and (not isinstance(position, tuple) or len(position) != self.heaps):
                example = tuple(range(3, 3 + self.heaps))
                raise InputError(f"a position of {self.name} is one tuple, such as {example}, and not {position!r}")
        kinds = {kind_of(position, self.longest) for position in positions} or {self._table_kind}
        if kinds == {"heap"}:
            return "heap" if "heap" in self._narrow_kinds else "object" if positions else "numbered"
        # A table of tuples has no wider kind to fall back on.
        return "list" if kinds == {"list"} and ("list" in self._narrow_kinds or not positions) else "object"

    def widen(self, other: OtherKind, has_position: bool) -> str | None:
        """Holds positions as objects from now on. Returns a doubt about the rule, if there is one."""
        move = f"{self.name} moves from {other.position!r} to {other.option!r}"
        options = other.option if isinstance(other.option, Parts) else (other.option,)
        if self.heaps and not all(isinstance(part, tuple) and len(part) == self.heaps for part in options):
            raise RulesError(f"{move}, but each of its positions is a tuple of {self.heaps}") from None
        if other.rules.kind == "list" and not has_position:
            raise RulesError(f"{move}, but a table needs tuples of whole numbers from 0 up") from None
        self._narrow_kinds.discard(other.rules.kind)
        items = [item for part in options for item in (part if isinstance(part, tuple) else (part,))]
        if any(isinstance(item, int) and item < 0 for item in items):
            return f"{move}; if a heap cannot be negative, the rule lacks a condition"
        return None


Source: TypeAlias = Named | Function


class Term(NamedTuple):
    """Neighbouring components of one game. An empty `Parts` is a component that has ended."""

    source: Source
    components: tuple[Any, ...]


class WordReader(NamedTuple):
    """Turns a word in an answer back into a component."""

    kind: Kind | NamedKind
    objects_of_words: Mapping[str, Any]

    def __call__(self, word: str) -> Any:
        if word == _ENDED:
            return Parts()
        is_numbers = self.kind == "word" and _NUMBERS.fullmatch(word)
        if self.kind == "heap" or (is_numbers and "," not in word):
            return int(word)
        if self.kind == "list" or is_numbers:
            return tuple(int(heap) for heap in word.strip("[]").split(",") if heap)
        if self.kind in ("text", "word"):
            return word
        # A table's game writes an ended component as heap 0, which need not have been met as an object.
        return self.objects_of_words.get(word, 0)


class Notation(NamedTuple):
    """A game as one native workspace knows it."""

    key: str
    kind: Kind | NamedKind
    rules: Rules | None

    @property
    def reader(self) -> WordReader:
        return WordReader(self.kind, {} if self.rules is None else self.rules.objects_of_words)


def words_of(notation: Notation, term: Term) -> list[str]:
    source, components = term
    if isinstance(source, Named) and source.takes_lists and len(heaps := tuple(filter(is_heap, components))) > 1:
        raise InputError(f"a position of {source.name} is one tuple of heaps, as in solve({tuple(map(int, heaps))})")
    if (rules := notation.rules) is not None and rules.kind in ("numbered", "object"):
        return [_ENDED if isinstance(c, Parts) else rules.word_of_number(rules.number(c)) for c in components]
    return [str(c) if type(c) is int else _word_of(notation, c) for c in components]


def _word_of(notation: Notation, component: Any) -> str:
    if isinstance(component, Parts):
        return _ENDED
    if isinstance(component, str | float | os.PathLike):
        return text_of(component)
    if hasattr(component, "__len__") and not isinstance(component, set | frozenset | dict | bytes):
        if notation.kind == "heap":
            raise InputError(f"{component!r} is not a heap; give each heap as an argument, as in solve(*heaps)")
        heaps = ",".join(map(text_of, component))
        return heaps if len(component) > 1 else f"[{heaps}]"
    if isinstance(component, SupportsIndex) and not isinstance(component, bool):
        return str(component.__index__())
    raise TypeError(f"a component is a number, a sequence of numbers or a word, and not {component!r}")


def is_global(named: Any) -> bool:
    """Whether the object is a global of its module under its own name, so that pickle can store just the name."""
    return _global_named_as(named) is named


def _global_named_as(named: Any) -> Any:
    return getattr(sys.modules.get(getattr(named, "__module__", "")), getattr(named, "__qualname__", ""), None)

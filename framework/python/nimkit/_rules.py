"""A generator function as the rules of a game. native/generator.hpp runs it."""

import inspect
import operator
import sys
from collections.abc import Callable, Hashable, Iterable
from typing import Any, Literal, NoReturn, TypeAlias

from ._errors import InputError, RulesError

Moves: TypeAlias = Callable[..., Iterable[Hashable]]
#: How the engines hold a position: as a number, as a list of numbers, or as any object. The first two are
#: faster, and they are what pictures and laws need. "numbered" is objects, in a table that starts from numbers.
Kind: TypeAlias = Literal["heap", "list", "numbered", "object"]

_LARGEST_HEAP = 2**63 - 1


class Parts(tuple[Any, ...]):
    """The components that a move leaves. `parts` makes one."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"parts({', '.join(map(repr, self))})"


def parts(*components: Hashable) -> Parts:
    """An option that is several independent components, or none. A plain tuple is a single position."""
    return Parts(components)


def is_heap(value: Any) -> bool:
    """NumPy's integers count, and True and False do not."""
    try:
        return (type(value) is int or not isinstance(value, int)) and 0 <= operator.index(value) <= _LARGEST_HEAP
    except TypeError:
        return False


def kind_of(position: object, longest: int) -> Kind:
    if is_heap(position):
        return "heap"
    return "list" if type(position) is tuple and len(position) <= longest and all(map(is_heap, position)) else "object"


def heaps_of(function: Moves) -> int:
    """How many parameters the function has, if it takes the items of a tuple one by one. Otherwise 0."""
    try:
        signature = inspect.signature(function)
    except ValueError:  # Some functions that are written in C do not tell.
        return 0
    required = [
        parameter
        for parameter in signature.parameters.values()
        if parameter.default is parameter.empty and parameter.kind < parameter.VAR_POSITIONAL
    ]
    try:
        signature.bind(*range(max(len(required), 1)))
    except TypeError:
        raise TypeError(f"a rule takes just a position, as in (n) or (a, b), and not {signature}") from None
    return len(required) if len(required) > 1 else 0


class OtherKind(Exception):
    """The function gave an option of another kind than its position, so all must be held as objects."""

    def __init__(self, rules: "Rules", position: object, option: object) -> None:
        self.rules = rules
        self.position = position
        self.option = option


class Rules:
    """One function, for one kind of position, in one workspace."""

    parts_type = Parts
    size_of = sys.getsizeof

    def __init__(self, function: Moves, name: str, kind: Kind, heaps: int, longest: int) -> None:
        self.function = function
        self.name = name
        self.kind = kind
        #: What `heaps_of` gave for the function.
        self.heaps = heaps
        #: The length of the longest tuple that is held as a list.
        self.longest = longest
        # For objects. A number is twice the place in `objects`, plus 1 if the object is false.
        self.objects: list[Any] = []
        self.numbers: dict[Any, int] = {}
        self._words: dict[int, str] = {}
        self.objects_of_words: dict[str, Any] = {}

    def number(self, position: Any) -> int:
        try:
            hash(position)
        except TypeError as error:
            raise RulesError(
                f"{position!r} cannot be a position of {self.name}, as it is not hashable; "
                "use a tuple for a list, a frozenset for a set, and nimkit.parts for several components"
            ) from error
        if isinstance(position, Parts):
            raise RulesError(f"{self.name} gives {position!r} inside other parts; write one flat parts(...)")
        if position not in self.numbers:
            self.numbers[position] = 2 * len(self.objects) + (not position)
            self.objects.append(position)
        return self.numbers[position]

    def word_of_number(self, number: int) -> str:
        if number not in self._words:
            word = repr(self.objects[number // 2])
            # Two objects may look alike, and two words have a meaning of their own.
            if word in self.objects_of_words or word.lower() in ("ended", "+"):
                word += f"#{number // 2}"
            self._words[number] = word
            self.objects_of_words[word] = self.objects[number // 2]
        return self._words[number]

    def number_of_word(self, word: str) -> int:
        if word not in self.objects_of_words:
            raise InputError(f"{word!r} is no position that {self.name} has met")
        return self.numbers[self.objects_of_words[word]]

    def raise_other_kind(self, position: object, option: object) -> NoReturn:
        raise OtherKind(self, position, option)

    def refuse_returned(self, returned: object) -> NoReturn:
        """A string or `parts` is one option, though Python could iterate over it as if it were several."""
        raise RulesError(f"{self.name} returned {returned!r}; yield each option, or return a list of them")

    def annotate(self, error: BaseException, position: object) -> None:
        error.add_note(f"nimkit was asking {self.name} for the options of {position!r}")
        if not isinstance(error, TypeError):
            return
        if type(position) is int and position == 0:
            error.add_note("Tables are over heaps, or over tuples of heaps under @nimkit.game(position=tuple)")
        elif type(position) is tuple and self.objects and type(self.objects[0]) is int:
            error.add_note("A tuple is one position; for several components, yield nimkit.parts(...)")

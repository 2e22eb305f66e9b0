"""What all results share: they are made from the command's JSON, and show themselves as a document."""

import dataclasses
import functools
import math
import textwrap
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias, TypeVar

from ._native import Document

Outcome: TypeAlias = Literal["N", "P", "D", "unknown"]
#: A number. An outcome, a genus or an infinite value is a string, and an undefined or unknown one is None.
#: The type says `Any` in place of `str | None`, so that a type checker allows arithmetic on the usual case.
Value: TypeAlias = int | Any
#: None stands for an exact answer that needed no proof.
Status: TypeAlias = Literal["proved", "conjecture"] | None
Format: TypeAlias = Literal["text", "markdown", "html", "latex"]

_T = TypeVar("_T")
_Reader: TypeAlias = Callable[[Any, Mapping[str, Any]], Any]

# The style is scoped, so that the notebook around the result keeps its own.
_STYLE = (
    "<style>.nimkit h1 {font-size: 1.25em} .nimkit h2, .nimkit h3 {font-size: 1em; font-weight: bold} "
    ".nimkit table {margin: 0.5em 0 !important} .nimkit th, .nimkit td {padding: 0.15em 0.5em} "
    ".nimkit .total td {font-weight: bold} .nimkit svg {max-width: 100%; height: auto}</style>"
)


@dataclasses.dataclass(frozen=True)
class Compound:
    """The way in which the components are played together."""

    move_in: Literal["one", "some", "all"]
    ends: Literal["first", "last", "custom"]
    play: Literal["normal", "misere"]

    def __str__(self) -> str:
        return f"move in {self.move_in}, ends {self.ends}, {self.play.replace('misere', 'misère')} play"


class Result:
    """An answer. It prints as text, and a notebook shows it with tables, pictures and formulas."""

    @property
    def is_conjecture(self) -> bool:
        """Whether the result rests on a guess. If not, everything that it states is exact or proved."""
        return getattr(self, "status", None) in ("conjecture", "observed")

    def render(self, format: Format = "text") -> str:
        """The answer for people. The format "html" gives a whole page."""
        rendered = self._document().render(format)
        return textwrap.dedent(rendered) if format == "text" else rendered

    def _document(self) -> Document:
        raise NotImplementedError

    def __repr__(self) -> str:
        return self.render().rstrip()

    def _repr_html_(self) -> str | None:
        # The classes keep MathJax away from dollar signs in names and titles.
        return f'{_STYLE}<div class="nimkit tex2jax_ignore mathjax_ignore">{self._document().render("fragment")}</div>'


def document_of(*paragraphs: str | None) -> Document:
    document = Document()
    for paragraph in filter(None, paragraphs):
        document.paragraph(paragraph)
    return document


def grounds(status: Status, assumes: str | None) -> str | None:
    """The sentence that tells a proof from a conjecture."""
    if status == "conjecture":
        return f"Conjecture: this assumes {assumes}."
    return "Proved: this rests on a law that holds for all heaps." if status == "proved" else None


def number_text(number: int) -> str:
    """Python refuses to print an integer of thousands of digits, and nobody would read it."""
    if number.bit_length() < 200:
        return str(number)
    exponent, fraction = divmod(math.log10(abs(number)), 1)
    return f"about {'-' * (number < 0)}{10**fraction:.3f}e+{exponent:.0f}"


def from_json(kind: type[_T], fields: Mapping[str, Any], ready: Mapping[str, Any] | None = None) -> _T:
    """Makes a dataclass from the JSON fields of the same names. A field that is absent is None.

    `ready` has the values of those fields, at any depth, that the JSON lacks.
    """
    ready = ready or {}
    values = {
        name: ready[name] if name in ready else read(fields.get(name.rstrip("_")), ready)
        for name, read in _readers(typing.cast(type, kind))
    }
    return kind(**values)


@functools.cache
def _readers(kind: type) -> list[tuple[str, _Reader]]:
    return [(field.name, _reader(field.type)) for field in dataclasses.fields(kind)]


def _reader(hint: Any) -> _Reader:
    """Reads a field of this type. A union is read as its first member."""
    if typing.get_origin(hint) in (types.UnionType, typing.Union):
        return _reader(typing.get_args(hint)[0])
    if hint is int:
        return lambda value, _: _integer(value)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return lambda fields, ready: None if fields is None else from_json(hint, fields, ready)
    if typing.get_origin(hint) is list and (read := _reader(typing.get_args(hint)[0])) is not _unchanged:
        return lambda items, ready: None if items is None else [read(item, ready) for item in items]
    return _unchanged


def _unchanged(value: Any, _: Mapping[str, Any]) -> Any:
    return value


def _integer(value: Any) -> Any:
    """The JSON has a string for a number beyond 2^53."""
    if not isinstance(value, str) or not value.removeprefix("-").isdigit():
        return value
    return -_whole_number(value[1:]) if value.startswith("-") else _whole_number(value)


def _whole_number(digits: str) -> int:
    """Python refuses to read thousands of digits at once, as that takes quadratic time. Halving does not."""
    if len(digits) <= 500:
        return int(digits)
    low = len(digits) // 2
    return _whole_number(digits[:-low]) * int(10**low) + _whole_number(digits[-low:])

"""The results of `explain`, `draw` and `worksheet`. docs/teaching.md defines their fields."""

import base64
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from ._native import Document
from ._result import Compound, Outcome, Result
from ._solutions import Move, PositionReader

if TYPE_CHECKING:
    from ._positions import Position


@dataclass(frozen=True)
class Block:
    """A heading, paragraph, list, table or figure of an explanation."""

    kind: str
    texts: list[str] | None
    level: int | None
    rows: list[list[str]] | None
    has_total: bool | None


@dataclass(frozen=True, repr=False)
class Explanation(Result):
    """The reasoning about a position, or about one move in it."""

    outcome: Outcome
    position: list[str] | None
    compound: Compound
    blocks: list[Block]
    move: Move | None
    outcome_after: Outcome | None
    refutation: Move | None
    _shown: Document = field(compare=False)

    def _document(self) -> Document:
        return self._shown


@dataclass(frozen=True, repr=False)
class Picture:
    """A drawing, which a notebook shows. `source` is SVG, unless the ending of `file` asked for TikZ or DOT."""

    source: str
    file: str | None

    @property
    def format(self) -> Literal["svg", "tikz", "dot"]:
        name = (self.file or ".svg").lower()
        return "svg" if name.endswith(".svg") else "tikz" if name.endswith(".tex") else "dot"

    def __repr__(self) -> str:
        return f"<Picture in {self.file}>" if self.file else "<Picture; give `output` to save it>"

    def _repr_svg_(self) -> str | None:
        return self.source if self.format == "svg" else None

    def _repr_html_(self) -> str | None:
        """As an image, the picture shares no style or id with the notebook, and shrinks to fit."""
        if self.format != "svg":
            return None
        encoded = base64.b64encode(self.source.encode()).decode()
        return f'<img style="max-width: 100%" alt="A picture by nimkit" src="data:image/svg+xml;base64,{encoded}">'


@dataclass(frozen=True)
class Exercise:
    """One position of a worksheet, with its answer."""

    outcome: Outcome
    position: list[str]
    winning_moves: list[Move]
    _read: PositionReader = field(compare=False, repr=False)

    def as_position(self) -> "Position":
        """The position, ready to be solved or explained."""
        return self._read(self.position)


@dataclass(frozen=True, repr=False)
class AnswerKey(Result):
    _shown: Document

    def _document(self) -> Document:
        return self._shown


@dataclass(frozen=True, repr=False)
class Worksheet(Result):
    """Exercises, half wins and half losses. It shows the questions, and `key` shows the answers."""

    seed: int
    compound: Compound
    exercises: list[Exercise]
    key: Result = field(compare=False)
    _shown: Document = field(compare=False)

    def _document(self) -> Document:
        return self._shown

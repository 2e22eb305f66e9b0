"""The results of `solve`, `verify` and `games`. docs/commands.md defines their fields."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias

from ._errors import LimitError
from ._native import Document
from ._result import Compound, Outcome, Result, Status, Value, document_of, grounds, number_text

if TYPE_CHECKING:
    from ._positions import Position

#: Makes a position from its words, which start with the name of a game.
PositionReader: TypeAlias = Callable[[list[str]], "Position"]

_COMPONENTS_SHOWN = 40
_HEADINGS: dict[str | None, str] = {"grundy": "Grundy value", "foreclosed": "foreclosed value"}
_VERDICTS = {
    "N": "The player to move wins (N)",
    "P": "The player to move loses (P)",
    "D": "Best play never ends: a draw (D)",
    "unknown": "The outcome is unknown",
}


@dataclass(frozen=True)
class Change:
    """What a move does to one component, in nimkit's words. Components are counted from 1."""

    component: int
    from_: str
    to: list[str]


@dataclass(frozen=True, repr=False)
class Move:
    """A move, with its description for people in `text`."""

    text: str
    changes: list[Change]
    #: The position after the move, as the words of the command.
    result: list[str] | None
    _read: PositionReader = field(compare=False)

    @property
    def after(self) -> "Position":
        """The position after the move, under the same compound."""
        if self.result is None:
            raise LimitError("the position after the move has more than 10^6 components", "number_size")
        return self._read(self.result)

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False)
class Solution(Result):
    """Who wins a position, and how. A field is None if it is undefined or unknown, or was not asked for."""

    outcome: Outcome | None
    valuation: str | None
    value: Value
    component_values: list[Value] | Any
    turns: int | None
    best_move: Move | None
    winning_move_count: int | None
    winning_moves: list[Move] | Any
    position: list[str] | None
    compound: Compound | None
    genus: str | None
    misere_value: int | None
    tame: bool | None
    misere_form: str | None
    engine: str | None
    status: Status
    assumes: str | None
    #: For each field that is unknown for want of effort, the limit that was met.
    unknown_because: dict[str, str]

    def __bool__(self) -> NoReturn:
        raise TypeError("a solution is neither true nor false; compare its `outcome` with 'N' or 'P'")

    def _document(self) -> Document:
        length = {None: "", 0: ": play is already over", 1: " in 1 turn"}.get(self.turns, f" in {self.turns} turns")
        document = document_of(
            grounds(self.status, self.assumes), self.outcome and f"{_VERDICTS[self.outcome]}{length}."
        )
        if (count := self.winning_move_count) or (count == 0 and self.outcome is None):
            listed = len(self.winning_moves or [])
            ending = "." if not listed else ":" if listed == count else f"; the first {listed}:"
            document.paragraph(f"{number_text(count)} winning move{'s' * (count != 1)}{ending}")
        if self.winning_moves:
            document.list([move.text for move in self.winning_moves])
        if self.best_move is not None and [self.best_move] != self.winning_moves and self.turns:
            document.paragraph(f"Best move: {self.best_move}")
        self._add_values(document)
        if self.unknown_because:
            limits = (f"{name} (limit: {limit})" for name, limit in self.unknown_because.items())
            document.paragraph(f"Out of reach: {', '.join(limits)}.")
        return document

    def _add_values(self, document: Document) -> None:
        heading = _HEADINGS.get(self.valuation, str(self.valuation))
        if self.component_values:
            groups = list(grouped(self.position or []))
            words = (f"{game} {word}" if len(groups) > 1 else word for game, words in groups for word in words)
            shown = zip(words, self.component_values[:_COMPONENTS_SHOWN], strict=False)
            rows = [[word, cell(value)] for word, value in shown]
            if len(rows) < len(self.component_values):
                rows.append(["...", "..."])
            is_sum = len(rows) > 1
            document.table([["component", heading], *rows, *[["together", cell(self.value)]] * is_sum], is_sum)
        elif self.valuation is not None:
            document.paragraph(f"{heading}: {cell(self.value)}")
        if self.genus is not None:
            document.paragraph(f"Genus: {self.genus}")
        if self.compound is not None:
            document.paragraph(f"Compound: {self.compound}")


def grouped(words: list[str]) -> Iterator[tuple[str, list[str]]]:
    """The games in the words of a position, each with the words of its components."""
    for is_plus, (game, *components) in itertools.groupby(words, key="+".__eq__):
        if not is_plus:
            yield game, components


def cell(value: Value) -> str:
    return "-" if value is None else str(value)


@dataclass(frozen=True)
class VerifiedCheck:
    """One kind of check, and on how many cases it ran."""

    name: str
    cases: int


@dataclass(frozen=True)
class Disagreement:
    """The smallest case that failed. `position` has the words and flags that repeat it with the command."""

    check: str
    position: list[str]
    detail: str


@dataclass(frozen=True, repr=False)
class Verification(Result):
    """A game's hooks and every engine, held against brute force. It is true if they all agree."""

    holds: bool
    checks: list[VerifiedCheck]
    disagreement: Disagreement | None

    def __bool__(self) -> bool:
        return self.holds

    def _document(self) -> Document:
        if (found := self.disagreement) is not None:
            return document_of(f'The check "{found.check}" fails at {" ".join(found.position)}.', found.detail)
        document = document_of("The game agrees with brute force.")
        document.table([["check", "cases"], *([check.name, str(check.cases)] for check in self.checks)], False)
        return document


@dataclass(frozen=True)
class Listing:
    """A built-in game. `example` is a game and a position, as the words of the command."""

    name: str
    rule: str
    example: list[str]

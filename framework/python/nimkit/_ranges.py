"""The results of `table`, `list` and `count`. docs/ranges.md defines their fields."""

import contextlib
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ._errors import Error
from ._native import Document
from ._result import Compound, Result, Status, document_of, grounds, number_text
from ._solutions import cell
from ._teaching import Picture

_ACROSS = 20
_ROWS_SHOWN = 10
_POSITIONS_SHOWN = 100


@dataclass(frozen=True, repr=False)
class Table(Result):
    """A value for each heap, or each pair of heaps. `table[n]` and `table[a, b]` look them up by heap."""

    game: str
    of: str
    compound: Compound
    from_: int
    to: int
    along: str | None
    status: Status
    assumes: str | None
    #: Starts at the heap `from_`. For pairs it is a list of rows.
    values: list[Any]
    _title: str = field(compare=False)
    _draw: Callable[[], Picture] = field(compare=False)

    def __len__(self) -> int:
        return len(self.values)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.values)

    def __reversed__(self) -> Iterator[Any]:
        return iter(self.values[::-1])

    def __getitem__(self, heaps: int | tuple[int, int]) -> Any:
        if isinstance(heaps, slice):
            raise TypeError("a table is indexed by heaps; to take a slice, use its `values`")
        found = self.values
        for heap in heaps if isinstance(heaps, tuple) else (heaps,):
            if not self.from_ <= operator.index(heap) <= self.to:
                raise IndexError(f"the table has the heaps from {self.from_} to {self.to}, and not {heap}")
            found = found[heap - self.from_]
        return found

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Lets `numpy.array(table)` work."""
        import numpy

        # Unless told otherwise, NumPy would turn numbers that stand beside strings into strings.
        array = numpy.array(self.values, dtype=dtype)
        is_mixed = dtype is None and array.dtype.kind == "U" and array.tolist() != self.values
        return numpy.array(self.values, dtype=object) if is_mixed else array

    def to_numpy(self) -> Any:
        """The values as a NumPy array. Only this needs NumPy."""
        return self.__array__()

    def _document(self) -> Document:
        document = document_of(grounds(self.status, self.assumes), self._title)
        across = min(_ACROSS, len(self))
        if isinstance(self.values[0], list):
            heading = [str(self.from_ + column) for column in range(across)]
            rows = [(self.from_ + index, row[:across]) for index, row in enumerate(self.values[:across])]
            last = across - 1
        else:
            heading = [f"+{column}" for column in range(across)]
            last = min(len(self), across * _ROWS_SHOWN) - 1
            rows = [(self.from_ + start, self.values[start : start + across]) for start in range(0, last + 1, across)]
        cells = ([str(heap), *map(cell, row), *[""] * (across - len(row))] for heap, row in rows)
        document.grid([["heap", *heading], *cells])
        if last + 1 < len(self):
            document.paragraph(f"The table goes on to heap {self.to}; `values` has all of it.")
        return document

    def _repr_html_(self) -> str:
        html = super()._repr_html_() or ""
        # A picture is of true values, and some tables are too large for one. A small grid is its own picture.
        is_shown_whole = len(self) <= _ACROSS
        if self.status != "conjecture" and not is_shown_whole:
            with contextlib.suppress(Error):
                html += self._draw()._repr_html_() or ""
        return html


@dataclass(frozen=True, repr=False)
class RangeResult(Result):
    """A result about a range of positions, which these fields restate."""

    game: str
    compound: Compound
    heaps: int
    from_: int
    to: int
    unordered: bool
    where: str | None
    along: str | None

    def _range_text(self) -> str:
        conditions = [
            self.unordered and "in rising order",
            self.where and f"where {self.where}",
            self.along and f"along {self.along}",
        ]
        heaps = f"{self.heaps} heap{'s' * (self.heaps != 1)} of {self.from_} to {self.to}"
        return f"Positions: {', '.join([self.game, heaps, *(text for text in conditions if text)])} ({self.compound})."


@dataclass(frozen=True, repr=False)
class PositionList(RangeResult):
    """The losing positions in a range, or those of one Grundy value. Iterate over it to get them."""

    #: Each is a tuple of heaps.
    positions: list[tuple[int, ...]]
    count: int
    value: int | None
    status: Status
    assumes: str | None
    law_sampled: bool | None

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return iter(self.positions)

    def __getitem__(self, index: int | slice) -> Any:
        return self.positions[index]

    def _document(self) -> Document:
        noun = f"position{'s' * (self.count != 1)}"
        what = f"losing {noun}" if self.value is None else f"{noun} of Grundy value {self.value}"
        shown = [str(heaps if len(heaps) > 1 else heaps[0]) for heaps in self.positions[:_POSITIONS_SHOWN]]
        listed = ", ".join(shown + ["..."] * (self.count > len(shown)))
        return document_of(
            grounds(self.status, self.assumes),
            f"{self.count} {what}{': ' if listed else '.'}{listed}",
            self._range_text(),
        )


@dataclass(frozen=True, repr=False)
class Count(RangeResult):
    """How many positions of a range are lost, won and drawn."""

    losing: int
    winning: int
    drawn: int
    #: The total of the term `sum` over the losing positions.
    sum: int | None
    mod: int | None
    status: Status
    assumes: str | None
    law_sampled: bool | None

    def _document(self) -> Document:
        document = document_of(grounds(self.status, self.assumes))
        totals = {
            "Losing (P)": self.losing,
            "Winning (N)": self.winning,
            "Drawn (D)": self.drawn or None,
            "Sum over P": self.sum,
        }
        modulo = "" if self.mod is None else f", modulo {self.mod}"
        document.list([f"{name}: {number_text(total)}{modulo}" for name, total in totals.items() if total is not None])
        document.paragraph(self._range_text())
        return document

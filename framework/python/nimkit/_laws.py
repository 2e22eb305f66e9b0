"""The results of the commands that find, test and prove laws. The manual's pages for them define the fields."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from ._errors import InputError
from ._native import Document
from ._ranges import RangeResult
from ._result import Compound, Outcome, Result, Value, document_of
from ._solutions import Move, PositionReader

if TYPE_CHECKING:
    from ._positions import Position


@dataclass(frozen=True, repr=False)
class Proof(Result):
    """A law for heaps of every size. It is true only if `status` is "proved"."""

    #: "none" says only that no proof was found, and "rejected" is for a certificate that does not hold.
    status: Literal["proved", "refuted", "none", "rejected"]
    of: Literal["outcome", "grundy"]
    play: Literal["normal", "misere"]
    game: str | None
    #: The law in the notation of rules, as a law file and for LaTeX, if it has a formula.
    formula: str | None
    lua: str | None
    latex: str | None
    numeration: str | None
    states: int | None
    counterexample: list[str] | None
    #: The result for people. The first sentence is the answer.
    sentences: list[str]
    #: The text that `output` would write. It is None unless the law is proved.
    certificate: str | None
    _read: PositionReader = field(compare=False)

    def as_position(self) -> "Position":
        """The counterexample, ready to be solved or explained."""
        if self.counterexample is None or self.game is None:
            raise InputError("there is no counterexample")
        return self._read([self.game, *self.counterexample])

    def __bool__(self) -> bool:
        return self.status == "proved"

    def _document(self) -> Document:
        return document_of(*self.sentences)

    def _repr_html_(self) -> str | None:
        """Notebooks prefer HTML, but only in Markdown do they all set formulas."""
        return super()._repr_html_() if self.latex is None else None

    def _repr_markdown_(self) -> str | None:
        if self.latex is None:
            return None
        subject = r"\text{losing} \iff" if self.of == "outcome" else r"\text{Grundy value} ="
        answer, rest = document_of(self.sentences[0]), document_of(*self.sentences[1:])
        return f"{answer.render('markdown')}\n$${subject} {self.latex}$$\n\n{rest.render('markdown')}"


@dataclass(frozen=True)
class Law:
    """A law that fits a table. It is never more than a conjecture."""

    text: str
    status: Literal["conjecture"]
    tested_to: int
    lua: str
    family: str
    #: What `prove` takes as `losing` or `value`, if the law can be written so.
    formula: str | None


@dataclass(frozen=True, repr=False)
class Guess(RangeResult):
    """The simplest laws that fit a table, simplest first."""

    laws: list[Law]
    of: str
    fitted_to: int

    @property
    def is_conjecture(self) -> bool:
        return True

    def _document(self) -> Document:
        if not self.laws:
            hint = self.of != "outcome" and "Wins and losses alone may have one: try of='outcome'."
            return document_of("No law found.", hint or None, self._range_text())
        tested_to = self.laws[0].tested_to
        tested = f"Fitted to the heaps up to {self.fitted_to} and tested up to {tested_to}, but not proved."
        return document_of(*(f"Conjecture: {law.text}" for law in self.laws), tested, self._range_text())


@dataclass(frozen=True, repr=False)
class Check(RangeResult):
    """A claim, tested on every position of a range. It is true if the claim held, which is no proof."""

    holds: bool
    passed: int
    #: The rest describes the smallest counterexample, if there is one.
    counterexample: list[str] | None
    outcome: Outcome | None
    value: Value
    winning_move: Move | None
    _read: PositionReader = field(compare=False)

    def as_position(self) -> "Position":
        """The counterexample, ready to be solved or explained."""
        if self.counterexample is None:
            raise InputError("there is no counterexample")
        return self._read([self.game, *self.counterexample])

    def __bool__(self) -> bool:
        return self.holds

    def _document(self) -> Document:
        if self.counterexample is None:
            return document_of(
                f"The claim holds on {self.passed} position{'s' * (self.passed != 1)}.", self._range_text()
            )
        value = "" if self.value in (None, self.outcome) else f", and its value is {self.value}"
        return document_of(
            f"The claim fails at {' '.join(self.counterexample)}, the smallest counterexample.",
            f"Its outcome is {self.outcome}{value}.",
            None if self.winning_move is None else f"A winning move is {self.winning_move}",
            self._range_text(),
        )


@dataclass(frozen=True, repr=False)
class Period(Result):
    """Whether the values repeat. A period that is "observed" is only a conjecture."""

    status: Literal["proved", "observed", "none"]
    period: int | None
    preperiod: int | None
    saltus: int | None
    checked_to: int
    game: str
    of: str
    compound: Compound
    along: str | None

    def _document(self) -> Document:
        if self.status == "none":
            return document_of(f"No period was found up to heap {self.checked_to}.")
        rising = f", rising by {self.saltus} each time" if self.saltus else ""
        pattern = f"the values of {self.game} have period {self.period} from heap {self.preperiod} on{rising}."
        if self.status == "proved":
            return document_of(f"Proved: {pattern}")
        return document_of(f"Conjecture: {pattern}", f"That was observed up to heap {self.checked_to}, but not proved.")


@dataclass(frozen=True)
class Presentation:
    """The generators of a quotient, and its relations as pairs of equal words."""

    generators: list[str]
    relations: list[list[str]]


@dataclass(frozen=True, repr=False)
class Quotient(Result):
    """A misère quotient: "proved" for all heaps, or "partial" for the heaps or positions that were reached."""

    status: Literal["proved", "partial"]
    order: int
    losing_order: int
    checked_to: int | None
    period: int | None
    preperiod: int | None
    values: list[str | None]
    presentation: Presentation
    losing: list[str]
    stopped_by: str | None
    game: str
    position: list[str] | None
    _shown: Document = field(compare=False)

    def _document(self) -> Document:
        return self._shown


@dataclass(frozen=True, repr=False)
class Export(Result):
    """A program that was written to `file`, and what its answers rest on."""

    file: str
    status: Literal["proved", "table", "conjecture"]
    rests_on: str
    takes_sums: bool
    to: int | None
    game: str
    compound: Compound

    def _document(self) -> Document:
        caution = "Conjecture: it" if self.status == "conjecture" else "It"
        return document_of(
            f"Wrote {self.file}.",
            f"{caution} rests on {self.rests_on}.",
            None if self.takes_sums else "It takes one component at a time, and refuses a sum.",
        )


@dataclass(frozen=True, repr=False)
class Survey(Result):
    """The periods of a family of games, which were written to `file` as CSV."""

    file: str

    def _document(self) -> Document:
        return document_of(f"Wrote {self.file}.")

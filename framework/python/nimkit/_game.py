"""A game, and the questions that are asked of all its positions."""

import builtins
import functools
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, Unpack

from ._laws import Check, Export, Guess, Period, Proof
from ._options import Limits, Number, Options, Path, Valuation, given
from ._positions import Addable, flattened
from ._ranges import Count, PositionList, Table
from ._result import from_json
from ._rules import Moves
from ._solutions import Verification
from ._sources import Function, Source, Term, is_global
from ._workspace import Answer, Workspace


class _Extent(NamedTuple):
    """The arguments that choose a range of positions."""

    to: Number
    from_: Number | None
    heaps: Number | None
    unordered: bool
    where: str | None
    along: str | None


class Game(Addable):
    """The rules of one component, with the solver's tables for them. `nimkit.game` makes one.

    Every method also takes the keyword arguments of `Options`, such as `misere` and `timeout`.

    `list`, `count`, `guess` and `check` study a range: `heaps` heaps, each from `from_` to `to`. `unordered`
    keeps those in rising order, and `where` those that meet a condition such as "a < b". `along` takes a family
    such as "3x{n}" for the heap n.
    """

    def __init__(self, source: Source, options: dict[str, Any], workspace: Workspace) -> None:
        super().__init__([source], options, workspace)
        self._source = source
        if isinstance(source, Function):
            functools.update_wrapper(self, source.moves, updated=())

    @property
    def name(self) -> str:
        """As results write it, with any parameters."""
        return self._source.name

    @property
    def rule(self) -> str:
        """The moves, in words for players. For a function it is the start of the docstring."""
        return self._source.rule

    @property
    def function(self) -> Moves:
        """The function that the game was made from, for use in the rules of another."""
        if not isinstance(self._source, Function):
            raise AttributeError(f"{self.name} was not made from a function; its method `moves` lists moves")
        return self._source.moves

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def __reduce__(self) -> str | tuple[Any, ...]:
        """A decorated function is pickled by its name, as a plain one is."""
        if is_global(self):
            return str(self.__dict__["__qualname__"])
        return Game, (self._source, self._options, self._workspace)

    def clear(self) -> None:
        """Drops the tables. Do this if what a function yields has changed, as when it reads a global."""
        self._workspace.clear()

    def _terms_for(self, components: Sequence[Any]) -> builtins.list[Term]:
        return [Term(self._source, flattened(components))]

    def table(
        self,
        to: Number,
        *,
        from_: Number | None = None,
        of: Valuation | None = None,
        along: str | None = None,
        assume: Path | None = None,
        guess: bool = False,
        checkpoint: Path | None = None,
        **options: Unpack[Options],
    ) -> Table:
        """The value of each heap up to `to`, or of each pair of heaps. `of` is the kind of value."""
        extent: dict[str, Any] = {"to": to, "from_": from_, "of": of, "along": along}
        answer, _ = self._ask("table", (), options, assume=assume, guess=guess, checkpoint=checkpoint, **extent)
        fields = answer.json
        rows = answer.reply.rows(int(fields["to"]) - int(fields["from"]) + 1, fields["other_values"])
        values = rows if fields["has_rows"] else rows[0]
        draw = functools.partial(self.draw, **extent, **given({**options, "progress": None}))
        return from_json(Table, fields, {"values": values, "_title": fields["title"], "_draw": draw})

    def period(
        self,
        to: Number | None = None,
        *,
        of: Valuation | None = None,
        along: str | None = None,
        checkpoint: Path | None = None,
        **options: Unpack[Options],
    ) -> Period:
        """Finds whether the values repeat, and proves it where a theorem can. `to` is 2^20 by default."""
        answer, _ = self._ask("period", (), options, to=to, of=of, along=along, checkpoint=checkpoint)
        return from_json(Period, answer.json)

    def list(
        self,
        to: Number,
        *,
        value: int | None = None,
        from_: Number | None = None,
        heaps: int | None = None,
        unordered: bool = False,
        where: str | None = None,
        along: str | None = None,
        assume: Path | None = None,
        **options: Unpack[Options],
    ) -> PositionList:
        """The losing positions in a range, or those whose Grundy value is `value`."""
        extent = _Extent(to, from_, heaps, unordered, where, along)._asdict()
        answer, _ = self._ask("list", (), options, value=value, assume=assume, **extent)
        positions = answer.reply.tuples(answer.json["heaps"])
        return from_json(PositionList, answer.json, {"positions": positions})

    def count(
        self,
        to: Number,
        *,
        sum: str | None = None,
        mod: Number | None = None,
        from_: Number | None = None,
        heaps: Number | None = None,
        unordered: bool = False,
        where: str | None = None,
        along: str | None = None,
        assume: Path | None = None,
        guess: bool = False,
        **options: Unpack[Options],
    ) -> Count:
        """Counts the losing and winning positions in a range. `sum` is a term to add up over the losing ones."""
        extent = _Extent(to, from_, heaps, unordered, where, along)._asdict()
        answer, _ = self._ask("count", (), options, sum=sum, mod=mod, assume=assume, guess=guess, **extent)
        return from_json(Count, answer.json)

    def guess(
        self,
        to: Number,
        *,
        of: Valuation | None = None,
        output: Path | None = None,
        from_: Number | None = None,
        heaps: int | None = None,
        unordered: bool = False,
        where: str | None = None,
        along: str | None = None,
        **options: Unpack[Options],
    ) -> Guess:
        """Proposes the simplest laws that fit the values in a range. `output` saves the first, for `assume`."""
        extent = _Extent(to, from_, heaps, unordered, where, along)._asdict()
        answer, _ = self._ask("guess", (), options, of=of, output=output, **extent)
        return from_json(Guess, answer.json)

    def check(
        self,
        claim: Callable[..., object] | str | None = None,
        *,
        to: Number,
        law: Path | None = None,
        of: Valuation | None = None,
        from_: Number | None = None,
        heaps: int | None = None,
        unordered: bool = False,
        where: str | None = None,
        along: str | None = None,
        **options: Unpack[Options],
    ) -> Check:
        """Tests a claim, or the law file `law`, on every position in a range.

        The claim is a Lua expression, or a function such as `lambda n, value: value == n % 4`. The names of its
        parameters say what it gets: `value`, `outcome`, the tuple of heaps `h`, or a heap `n`, `a`, `b`, ...
        """
        extent = _Extent(to, from_, heaps, unordered, where, along)._asdict()
        answer, ready = self._ask("check", (), options, claim=claim, law=law, of=of, **extent)
        return from_json(Check, answer.json, ready)

    def prove(
        self,
        *,
        of: Literal["outcome", "grundy"] | None = None,
        losing: str | None = None,
        value: str | None = None,
        output: Path | None = None,
        **options: Unpack[Options],
    ) -> Proof:
        """Finds the law of one component, and proves it for every size. The game needs a one-line rule.

        `losing` is a condition, and `value` a term for the Grundy value; either is then proved or refuted.
        `output` writes the certificate.
        """
        return proof_of(*self._ask("prove", (), options, of=of, losing=losing, value=value, output=output))

    def export(
        self,
        output: Path,
        *,
        lang: Literal["cpp", "python"] | None = None,
        to: Number | None = None,
        heaps: int | None = None,
        of: Valuation | None = None,
        guess: bool = False,
        **options: Unpack[Options],
    ) -> Export:
        """Writes a program that says who wins. It rests on a proof, or else on a table up to `to`."""
        answer, _ = self._ask("export", (), options, output=output, lang=lang, to=to, heaps=heaps, of=of, guess=guess)
        return from_json(Export, answer.json)

    def judge(self, file: Path, **limits: Unpack[Limits]) -> builtins.list[str]:
        """The lines of a contest's output, for the input in this file."""
        answer, _ = self._ask("judge", (), given(limits, Limits), file=file)
        return builtins.list(answer.json)

    def verify(self, *components: Any, to: Number | None = None, **limits: Unpack[Limits]) -> Verification:
        """Holds every engine against brute force, from these positions or else from the heaps up to `to`."""
        answer, _ = self._ask("verify", components, given(limits, Limits), to=to)
        return from_json(Verification, answer.json)


def proof_of(answer: Answer, ready: dict[str, Any]) -> Proof:
    return from_json(Proof, answer.json, ready | {"certificate": answer.reply.text or None})

"""Whole positions, sums of games, and the questions that are asked of a position."""

import dataclasses
import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, Literal, NoReturn, Unpack

from ._errors import InputError
from ._laws import Quotient
from ._options import COMPOUND, Number, Options, Path, Valuation, given, joined, text_of
from ._result import from_json
from ._rules import Parts
from ._solutions import Move, Solution, grouped
from ._sources import Source, Term, WordReader
from ._teaching import AnswerKey, Explanation, Picture, Worksheet
from ._workspace import Answer, Workspace


class Playable:
    """What a game, a sum of games and a position share. A position needs no components as arguments."""

    _workspace: Workspace
    _options: dict[str, Any]

    def _terms_for(self, components: Sequence[Any]) -> list[Term]:
        raise NotImplementedError

    def _ask(
        self, command: str, components: Sequence[Any], options: Mapping[str, Any], **settings: Any
    ) -> tuple[Answer, dict[str, Any]]:
        """Also returns what `from_json` needs to give each move its `after`."""
        terms = self._terms_for(components)
        chosen = {**self._options, **given(options)}
        answer = self._workspace.ask(command, terms, {**chosen, **settings})
        kept = {**self._options, **{name: chosen[name] for name in COMPOUND if name in chosen}}
        readers = [(term.source, n.reader) for term, n in zip(terms, answer.notations, strict=True)]
        return answer, {"_read": _PositionReader(readers, kept, self._workspace)}

    def solve(
        self,
        *components: Any,
        only: Literal["all", "outcome", "value", "count", "genus"] | None = None,
        limit: Number | Literal["all"] | None = None,
        assume: Path | None = None,
        guess: bool = False,
        checkpoint: Path | None = None,
        **options: Unpack[Options],
    ) -> Solution:
        """Says who wins, and with which moves. Each argument is one component, such as a heap.

        `only` works out that answer alone, with full effort. `limit` is how many winning moves to list, 20 by
        default. `assume` names a law file, and `guess` allows a guessed law; both give a conjecture.
        """
        answer, ready = self._ask(
            "solve",
            components,
            options,
            only=only,
            limit=limit,
            assume=assume,
            guess=guess,
            checkpoint=checkpoint,
        )
        return from_json(Solution, {"unknown_because": {}, **answer.json}, ready)

    def moves(self, *components: Any, limit: int | None = None, **options: Unpack[Options]) -> list[Move]:
        """The legal moves, or the first `limit` of them. There are none once play is over."""
        answer, ready = self._ask("moves", components, options, limit=limit)
        return [from_json(Move, move, ready) for move in answer.json]

    def explain(
        self,
        *components: Any,
        move: Move | str | None = None,
        method: Literal["own", "values", "outcomes"] | None = None,
        part: str | int | Iterable[str | int] | None = None,
        title: str | None = None,
        **options: Unpack[Options],
    ) -> Explanation:
        """Shows the reasoning about a position, or why a move wins or loses.

        `move` is a `Move`, or text such as "2:3+7", which turns component 2 into 3 and 7. `part` keeps some of
        "rules", "method", "components", "outcome" and "advice", or the components with some numbers.
        """
        chosen = {"move": None if move is None else str(move)}
        if isinstance(move, Move):
            chosen["changes"] = json.dumps([dataclasses.asdict(change) for change in move.changes])
        if not isinstance(part, str | int | None):
            part = ",".join(map(str, part))
        answer, ready = self._ask("explain", components, options, method=method, part=part, title=title, **chosen)
        return from_json(Explanation, answer.json, ready | {"_shown": answer.reply.documents()[0]})

    def draw(
        self,
        *components: Any,
        output: Path | None = None,
        title: str | None = None,
        graph: bool = False,
        depth: int | None = None,
        hints: bool = False,
        to: Number | None = None,
        from_: Number | None = None,
        of: Valuation | None = None,
        along: str | None = None,
        automaton: bool = False,
        **options: Unpack[Options],
    ) -> Picture:
        """Draws a position: as its game's own figure if there is one, and otherwise as a graph of its moves.

        With `to` it draws the game's table instead, and with `automaton` its proved law. `output` also writes
        the picture to a file, whose name ends in .svg, .tex or .dot.
        """
        of_position = {"graph": graph, "depth": depth, "hints": hints}
        of_game = {"to": to, "from_": from_, "of": of, "along": along, "automaton": automaton}
        answer, _ = self._ask("draw", components, options, output=output, title=title, **of_position, **of_game)
        return Picture(answer.reply.text, None if output is None else text_of(output))

    def quotient(
        self, *components: Any, to: Number | None = None, title: str | None = None, **options: Unpack[Options]
    ) -> Quotient:
        """Finds the misère quotient of all that can follow a position, or of a game's heaps up to `to`.

        With neither, it goes on until it proves a period. If a limit stops it, it warns and returns what it has.
        """
        answer, _ = self._ask("quotient", components, options, to=to, title=title)
        return from_json(Quotient, answer.json, {"_shown": answer.reply.documents()[0]})

    def worksheet(
        self,
        *components: Any,
        count: int | None = None,
        seed: int | None = None,
        heaps: int | None = None,
        to: Number | None = None,
        title: str | None = None,
        output: Path | None = None,
        key: Path | None = None,
        **options: Unpack[Options],
    ) -> Worksheet:
        """Sets `count` exercises, 10 by default, that are no larger than the position.

        Without a position they have `heaps` heaps of up to `to` tokens. `output` and `key` name files that end
        in .html, .md or .tex.
        """
        choice = {"count": count, "seed": seed, "heaps": heaps, "to": to}
        answer, ready = self._ask("worksheet", components, options, title=title, output=output, key=key, **choice)
        exercises, answers = answer.reply.documents()
        return from_json(Worksheet, answer.json, ready | {"_shown": exercises, "key": AnswerKey(answers)})


class Position(Playable):
    """Components of one game or of several. Calling a game makes one, and positions add: `kayles(7) + nim(3)`."""

    def __init__(self, terms: Iterable[Term], options: dict[str, Any], workspace: Workspace) -> None:
        self._terms: list[Term] = []
        for term in terms:
            if not term.components:
                raise InputError(f"a position of {term.source.name} needs at least one component")
            if self._terms and self._terms[-1].source == term.source:
                term = Term(term.source, self._terms.pop().components + term.components)
            self._terms.append(term)
        self._options = options
        self._workspace = workspace

    def _terms_for(self, components: Sequence[Any]) -> list[Term]:
        if components:
            raise TypeError("a position has its components already; to get more, add another position to it")
        return self._terms

    def __add__(self, other: "Position") -> "Position":
        if not isinstance(other, Position):
            return NotImplemented
        return Position(self._terms + other._terms, joined(self._options, other._options), self._workspace)

    def __radd__(self, zero: Literal[0]) -> "Position":
        """Lets `sum` add positions."""
        return self if zero == 0 else NotImplemented

    @property
    def components(self) -> tuple[Any, ...]:
        """The components, in order. One with nothing left is heap 0 if the game has that, and otherwise `parts()`."""
        return tuple(component for term in self._terms for component in term.components)

    def __iter__(self) -> NoReturn:
        """A rule that says `yield from other_game(n)` means the function, and must not get n back."""
        raise TypeError(
            "calling a game gives a Position, which has `components` and `moves()`; "
            "the function that it was made from is `game.function`"
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> Hashable:
        return tuple(self._terms), tuple(map(self._options.get, COMPOUND))

    def __repr__(self) -> str:
        calls = [(term.source.name, list(map(repr, term.components))) for term in self._terms]
        calls[0][1].extend(f"{name}={self._options[name]!r}" for name in COMPOUND if name in self._options)
        return " + ".join(f"{name}({', '.join(arguments)})" for name, arguments in calls)


class Addable(Playable):
    """What a game and a sum of games share."""

    def __init__(self, sources: Sequence[Source], options: dict[str, Any], workspace: Workspace) -> None:
        self._sources = list(sources)
        self._options = options
        self._workspace = workspace

    def __call__(self, *components: Any, **options: Unpack[Options]) -> Position:
        """The position with these components."""
        return Position(self._terms_for(components), self._options | given(options), self._workspace)

    def __add__(self, other: "Addable") -> "Sum":
        if not isinstance(other, Addable):
            return NotImplemented
        return Sum(self._sources + other._sources, joined(self._options, other._options), self._workspace)


class Sum(Addable):
    """Games side by side, as `kayles + nim` gives. Its methods take one component for each game, in order."""

    def _terms_for(self, components: Sequence[Any]) -> list[Term]:
        if len(components) != len(self._sources):
            raise InputError(
                f"this sum takes {len(self._sources)} components, one for each game, and not {len(components)}; "
                "nimkit.parts(...) gives one game several"
            )
        terms = (Term(source, flattened([one])) for source, one in zip(self._sources, components, strict=True))
        return Position(terms, self._options, self._workspace)._terms

    def __repr__(self) -> str:
        return f"<Sum {' + '.join(source.name for source in self._sources)}>"


def flattened(components: Iterable[Any]) -> tuple[Any, ...]:
    """Takes `parts(a, b)` as two components, so that any option of a rule can be asked about."""
    flat: list[Any] = []
    for component in components:
        if isinstance(component, Position):
            raise TypeError(f"{component!r} is a whole position, with methods of its own; write position.solve()")
        flat.extend(flattened(component) if isinstance(component, Parts) and component else (component,))
    return tuple(flat)


class _PositionReader:
    """Turns the words of a position in an answer back into a `Position`."""

    def __init__(self, readers: list[tuple[Source, WordReader]], options: dict[str, Any], workspace: Workspace) -> None:
        self._readers = readers
        self._options = options
        self._workspace = workspace

    def __call__(self, words: list[str]) -> Position:
        terms = []
        readers = iter(self._readers)
        for name, component_words in grouped(words):
            # The games keep their order, but an exercise may lack some of them.
            source, read = next(reader for reader in readers if reader[0].name == name)
            terms.append(Term(source, tuple(read(word) for word in component_words)))
        return Position(terms, self._options, self._workspace)

"""`game`, and the commands that need no game."""

import functools
import os
from collections.abc import Callable
from typing import Unpack, overload

from ._game import Game, proof_of
from ._laws import Proof, Survey
from ._options import Limits, Number, Options, Path, Valuation, given, text_of
from ._result import from_json
from ._rules import Moves
from ._solutions import Listing
from ._sources import Function, Named, Term
from ._workspace import Workspace


@overload
def game(rules: Path, /, **options: Unpack[Options]) -> Game: ...
@overload
def game(rules: Moves, /, *, position: type | None = None, **options: Unpack[Options]) -> Game: ...
@overload
def game(*, position: type | None = None, **options: Unpack[Options]) -> Callable[[Moves], Game]: ...
def game(
    rules: Path | Moves | None = None, /, *, position: type | None = None, **options: Unpack[Options]
) -> Game | Callable[[Moves], Game]:
    """Makes a game from a built-in game's name, a one-line rule, a .rule or .lua file, or a function.

    The function yields the options of a position, which may be anything hashable. If it has several parameters,
    a position is a tuple of that length. If its one parameter is a tuple of heaps, `position=tuple` tells
    `table` and the like so. The other keyword arguments become the defaults of the game's methods.

        @nimkit.game(misere=True)
        def take_up_to_three(n):
            yield from range(max(n - 3, 0), n)
    """
    chosen = given(options)
    if rules is None:
        return functools.partial(game, position=position, **options)
    if position is not None and (isinstance(rules, Game) or not callable(rules)):
        raise TypeError("`position` is only for a function that is not yet a game")
    workspace = Workspace()
    if isinstance(rules, Game):
        return Game(rules._source, rules._options | chosen, workspace)
    if callable(rules):
        return Game(Function(rules, position), chosen, workspace)
    if not isinstance(rules, str | os.PathLike):
        raise TypeError(f"a game is a name, a rule, a file or a function, and not {rules!r}")
    word = text_of(rules)
    facts = workspace.ask("open", _bare(word), chosen).json
    source = Named(word, facts["name"], facts["rule"], facts["kind"], facts["takes_lists"], facts["source"])
    return Game(source, chosen, workspace)


def games() -> list[Listing]:
    """The built-in games, with their rules and an example of each."""
    return [from_json(Listing, listing) for listing in Workspace().ask("games", [], {}).json]


def nimber(expression: str) -> int:
    """Works out nim sums, products, powers, inverses and square roots: `nimber("24*17")` is 128."""
    return int(Workspace().ask("nimber", [], {"expression": expression}).json["value"])


def check_certificate(file: Path, **limits: Unpack[Limits]) -> Proof:
    """Checks a file that `prove` wrote, and trusts nothing in it. The command for this is `prove --check`."""
    return proof_of(Workspace().ask("prove", [], {"check": file, **given(limits, Limits)}), {})


def survey(
    family: str,
    *,
    to: Number,
    output: Path,
    up_to: Number | None = None,
    of: Valuation | None = None,
    checkpoint: Path | None = None,
    **options: Unpack[Options],
) -> Survey:
    """Writes the period of every game of a family, such as "octal:0.??7", to `output` as CSV.

    `up_to` is the largest number that a ? stands for. If the survey is interrupted, the same call resumes it.
    """
    settings = {"to": to, "output": output, "up_to": up_to, "of": of, "checkpoint": checkpoint}
    Workspace().ask("survey", _bare(text_of(family)), settings | given(options))
    return Survey(text_of(output))


def _bare(word: str) -> list[Term]:
    return [Term(Named(word, word), ())]

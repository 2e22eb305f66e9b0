"""Solves impartial combinatorial games, and proves their laws.

Start with `nimkit.game`, which takes a built-in game's name, a one-line rule, a file, or a generator:

    >>> import nimkit
    >>> nimkit.game("nim").solve(3, 4, 5).outcome
    'N'

Each command of `nimkit` that answers a question is a method of the game. docs/python.md is the manual.
"""

from . import _native
from ._errors import Error, InputError, InputWarning, LimitError, RulesError
from ._functions import check_certificate, game, games, nimber, survey
from ._game import Game
from ._laws import Check, Export, Guess, Law, Period, Presentation, Proof, Quotient, Survey
from ._options import Limits, Options
from ._positions import Position, Sum
from ._progress import Progress
from ._ranges import Count, PositionList, Table
from ._result import Compound, Outcome, Result, Status, Value
from ._rules import Parts, parts
from ._solutions import Change, Disagreement, Listing, Move, Solution, Verification, VerifiedCheck
from ._teaching import Block, Exercise, Explanation, Picture, Worksheet

__version__ = ".".join(map(str, _native.version))

# Tracebacks then show the names that a program catches.
for _raised in (Error, InputError, InputWarning, LimitError, RulesError):
    _raised.__module__ = __name__

__all__ = [
    "Block",
    "Change",
    "Check",
    "Compound",
    "Count",
    "Disagreement",
    "Error",
    "Exercise",
    "Explanation",
    "Export",
    "Game",
    "Guess",
    "InputError",
    "InputWarning",
    "Law",
    "LimitError",
    "Limits",
    "Listing",
    "Move",
    "Options",
    "Outcome",
    "Parts",
    "Period",
    "Picture",
    "Position",
    "PositionList",
    "Presentation",
    "Progress",
    "Proof",
    "Quotient",
    "Result",
    "RulesError",
    "Solution",
    "Status",
    "Sum",
    "Survey",
    "Table",
    "Value",
    "Verification",
    "VerifiedCheck",
    "Worksheet",
    "check_certificate",
    "game",
    "games",
    "nimber",
    "parts",
    "survey",
]

"""Puts questions to the native module, and keeps its tables from one question to the next."""

import inspect
import json
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from . import _lifetime, _native
from ._errors import InputError, InputWarning
from ._options import settings_of
from ._progress import Reporter
from ._rules import Kind, OtherKind, Rules
from ._sources import Function, Named, Notation, Source, Term, words_of

#: A workspace is made with these, and so starts again when one of them changes.
_FIXED_LIMITS = ("engine", "max_memory", "max_positions", "threads")


@dataclass
class Answer:
    reply: _native.Reply
    #: For each term, how its words are read back.
    notations: list[Notation]
    json: Any = field(init=False)

    def __post_init__(self) -> None:
        self.json = json.loads(self.reply.json or "{}")


class Workspace:
    """One thread uses it at a time. Others wait their turn."""

    def __init__(self) -> None:
        self._turns = _lifetime.Turns()
        self._limits: dict[str, str] = {}
        self._functions: dict[tuple[Function, Kind], tuple[str, Rules]] = {}
        self._opened: set[Named] = set()

    def __reduce__(self) -> tuple[type["Workspace"], tuple[()]]:
        """A copy, as for another process, starts without tables."""
        return Workspace, ()

    def ask(self, command: str, terms: Sequence[Term], arguments: Mapping[str, Any]) -> Answer:
        with self._turns.take():
            try:
                return self._ask_until_kinds_fit(command, terms, arguments)
            except (InputError, InputWarning):
                raise
            except BaseException:
                # Work that was cut short may have filled the memory, and its rule may since have changed.
                self._forget()
                raise

    def clear(self) -> None:
        with self._turns.take():
            self._forget()

    def _forget(self) -> None:
        self._turns.session = None
        self._functions = {}
        self._opened = set()

    def _ask_until_kinds_fit(self, command: str, terms: Sequence[Term], arguments: Mapping[str, Any]) -> Answer:
        while True:
            try:
                return self._ask(command, terms, dict(arguments))
            except OtherKind as other:
                function = next(key[0] for key, (_, rules) in self._functions.items() if rules is other.rules)
                self._forget()
                if doubt := function.widen(other, has_position=bool(terms[0].components)):
                    _warn(doubt)

    def _ask(self, command: str, terms: Sequence[Term], arguments: dict[str, Any]) -> Answer:
        reporter = Reporter(arguments.pop("progress", True))
        claim: Callable[..., object] | None = arguments["claim"] if callable(arguments.get("claim")) else None
        claim_parameters = []
        if claim is not None:
            arguments["claim"] = "a function"
            claim_parameters = [p.name for p in inspect.signature(claim).parameters.values() if p.default is p.empty]
        settings = settings_of(arguments)
        session = self._session_for({name: settings[name] for name in _FIXED_LIMITS if name in settings})
        notations = [self._notation(session, term.source, terms) for term in terms]
        words = [(n.key, words_of(n, term)) for n, term in zip(notations, terms, strict=True)]
        # A program with its own handler for Ctrl-C decides for itself whether the work stops.
        takes_interrupt = (
            threading.current_thread() is threading.main_thread()
            and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        )
        try:
            reply = session.ask(command, words, settings, claim, claim_parameters, reporter, takes_interrupt)
        finally:
            reporter.clear()
            doubts = session.take_warnings()
        for doubt in doubts:
            _warn(doubt)
        return Answer(reply, notations)

    def _session_for(self, limits: dict[str, str]) -> _native.Session:
        if self._turns.session is None or limits != self._limits:
            self._forget()
            self._turns.session = _native.Session(limits)
            self._limits = limits
        return self._turns.session

    def _require_same_rules(self, session: _native.Session, source: Named) -> None:
        """A new session reads a file again, and a game must not change its rules unannounced."""
        if source.text and source not in self._opened:
            facts = json.loads(session.ask("open", [(source.word, [])], {}, None, [], Reporter(False), False).json)
            session.take_warnings()  # They were given when the game was made.
            if facts["source"] != source.text:
                raise InputError(f"{source.name} has changed since this game was made; call nimkit.game again")
            self._opened.add(source)

    def _notation(self, session: _native.Session, source: Source, terms: Sequence[Term]) -> Notation:
        if not isinstance(source, Function):
            self._require_same_rules(session, source)
            return Notation(source.word, source.kind, None)
        kind = source.kind_for([c for term in terms if term.source is source for c in term.components])
        if (source, kind) not in self._functions:
            key = f"python-{len(self._functions)}"
            rules = Rules(source.moves, source.name, kind, source.heaps, source.longest)
            self._functions[source, kind] = key, rules
            session.add_rules(key, source.rule, rules)
        key, rules = self._functions[source, kind]
        return Notation(key, kind, rules)


def _warn(message: str) -> None:
    """Points the warning at the first caller outside this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back is not None and os.path.dirname(frame.f_code.co_filename) == os.path.dirname(__file__):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, InputWarning, stacklevel=level)

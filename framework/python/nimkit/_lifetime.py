"""Lets threads take turns with a native session, and keeps that safe when Python forks or exits."""

import atexit
import contextlib
import os
import threading
import weakref
from collections.abc import Iterator

from . import _native
from ._errors import RulesError

_ALL: "weakref.WeakSet[Turns]" = weakref.WeakSet()
_EXITING = threading.Event()
_SECONDS_TO_STOP = 2


class Turns:
    """A session, and the right to use it."""

    def __init__(self) -> None:
        self.session: _native.Session | None = None
        self._lock = threading.RLock()
        self._is_busy = False
        _ALL.add(self)

    @contextlib.contextmanager
    def take(self) -> Iterator[None]:
        _sleep_if_exiting()
        try:
            with self._lock:
                if self._is_busy:
                    raise RulesError("a game cannot be asked a question while it answers another; make a second game")
                self._is_busy = True
                try:
                    yield
                finally:
                    self._is_busy = False
        finally:
            _sleep_if_exiting()

    def stop(self) -> None:
        """Ends any other thread's work, and keeps the turn."""
        for _ in range(100):
            if self._lock.acquire(timeout=_SECONDS_TO_STOP / 100):
                return
            if (session := self.session) is not None:
                session.cancel()

    def start_again(self) -> None:
        """For a forked process, which lacks the threads that held the lock or served the session."""
        if self.session is not None:
            self.session.abandon()
        self.session = None
        self._lock = threading.RLock()
        self._is_busy = False


def _sleep_if_exiting() -> None:
    if _EXITING.is_set() and threading.current_thread() is not threading.main_thread():
        threading.Event().wait()


@atexit.register
def _stop_daemon_threads() -> None:
    """Python ends a daemon thread wherever it next asks for the GIL, and inside C++ that aborts the process."""
    _EXITING.set()
    for turns in list(_ALL):
        turns.stop()


def _start_all_again() -> None:
    for turns in list(_ALL):
        turns.start_again()


os.register_at_fork(after_in_child=_start_all_again)

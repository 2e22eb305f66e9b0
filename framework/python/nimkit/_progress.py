"""Shows that long work is going on: in a notebook as a line that is replaced, and on a terminal likewise."""

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

_QUIET_SECONDS = 1.0


class Progress(NamedTuple):
    """What the function given as `progress` is told."""

    positions: int
    bytes: int
    seconds: float
    #: What is being worked on, for people. It is often empty.
    stage: str

    def __str__(self) -> str:
        return f"{self.stage or f'{self.positions:,} positions'}, {self.bytes / 2**20:,.0f} MiB, {self.seconds:.0f} s"


class Reporter:
    """Takes the reports of one question. `choice` is its argument `progress`."""

    def __init__(self, choice: Callable[[Progress], object] | bool) -> None:
        self._choice = choice
        self._is_shown = False
        self._display: Any = None

    def __call__(self, positions: int, size: int, seconds: float, stage: str) -> None:
        progress = Progress(positions, size, seconds, stage)
        if callable(self._choice):
            self._choice(progress)
        elif self._choice and seconds >= _QUIET_SECONDS:
            self._is_shown = True
            self._show(f"nimkit: {progress}")

    def clear(self) -> None:
        if self._is_shown:
            self._show("")

    def _show(self, line: str) -> None:
        # Only a notebook has loaded the kernel, so IPython is never imported for this.
        if "ipykernel" in sys.modules and sys.modules["IPython"].get_ipython() is not None:
            if self._display is None:
                self._display = sys.modules["IPython"].display.DisplayHandle()
                self._display.display({"text/plain": line}, raw=True)
            else:
                self._display.update({"text/plain": line}, raw=True)
        elif sys.stderr is not None and sys.stderr.isatty():
            print(f"\r{line}\x1b[K", end="", file=sys.stderr, flush=True)

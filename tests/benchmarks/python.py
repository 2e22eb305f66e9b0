"""Times the Python package against a plain recursion, and against the command.

Run it with the Python that has the wheel: python tests/benchmarks/python.py build/release/nimkit
The two sides take turns, and each ratio is of their best times. Every run starts with empty tables.
"""

import argparse
import functools
import json
import subprocess
import sys
import time
from collections.abc import Callable, Hashable, Iterator
from typing import Any

import nimkit

Moves = Callable[[Any], Iterator[Hashable]]
Race = tuple[Callable[[], object], Callable[[], object]]


def kayles(n: int) -> Iterator[nimkit.Parts]:
    for take in (1, 2):
        for left in range(n - take + 1):
            yield nimkit.parts(left, n - take - left)


def squares(n: int) -> Iterator[int]:
    k = 1
    while k * k <= n:
        yield n - k * k
        k += 1


def take_three(n: int) -> Iterator[int]:
    yield from range(max(n - 3, 0), n)


def wythoff(position: tuple[int, int]) -> Iterator[tuple[int, int]]:
    a, b = position
    for k in range(1, max(a, b) + 1):
        if k <= a:
            yield a - k, b
        if k <= b:
            yield a, b - k
        if k <= a and k <= b:
            yield a - k, b - k


def dominoes(cells: frozenset[int]) -> Iterator[frozenset[int]]:
    """Cram on the free cells of a board whose rows start at multiples of 10."""
    for cell in cells:
        for neighbour in (cell + 1, cell + 10):
            if neighbour in cells:
                yield cells - {cell, neighbour}


def pins(row: str) -> Iterator[str]:
    for i, pin in enumerate(row):
        if pin == "|":
            yield f"{row[:i]}.{row[i + 1 :]}"
            if row[i + 1 : i + 2] == "|":
                yield f"{row[:i]}..{row[i + 2 :]}"


def growing(bits: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    if len(bits) < 16:
        yield (*bits, 0)
        yield (*bits, 1)


def recursion(moves: Moves, start: Hashable, splits: bool) -> int:
    """What one would write by hand: it does no more for an option than this game needs."""

    @functools.cache
    def grundy(position: Any) -> int:
        options: Any = moves(position)
        values = {grundy(a) ^ grundy(b) for a, b in options} if splits else {grundy(option) for option in options}
        value = 0
        while value in values:
            value += 1
        return value

    # Rising heaps keep the recursion shallow.
    for heap in range(start) if isinstance(start, int) else ():
        grundy(heap)
    return grundy(start)


def against_recursion(moves: Moves, start: Hashable, splits: bool = False) -> Race:
    return lambda: nimkit.game(moves).solve(start).value, lambda: recursion(moves, start, splits)


def against_command(command: str, words: str, field: str, ask: Callable[[], object]) -> Race:
    """The command's time includes its start, and not the reading of its JSON."""
    line = [command, *words.split(), "--json"]
    expected = functools.cache(lambda: json.loads(subprocess.check_output(line))[field])

    def run() -> object:
        subprocess.run(line, stdout=subprocess.DEVNULL, check=True)
        return expected()

    return lambda: getattr(ask(), field), run


def races(command: str) -> dict[str, Race]:
    board = frozenset(10 * row + column for row in range(4) for column in range(5))
    game = nimkit.game
    questions: list[tuple[str, str, Callable[[], object]]] = [
        ("solve pigeonhole 2,19 2,5", "outcome", lambda: game("pigeonhole").solve((2, 19), (2, 5))),
        ("solve fibonacci 19 18", "turns", lambda: game("fibonacci").solve(19, 18)),
        ("solve cram 5x7", "value", lambda: game("cram").solve("5x7")),
        ("solve chomp 8x9", "outcome", lambda: game("chomp").solve("8x9")),
        ("solve octal:0.6 200000", "value", lambda: game("octal:0.6").solve(200_000)),
        ("table kayles --to 3000000", "values", lambda: game("kayles").table(3e6)),
        ("table wythoff --to 1000", "values", lambda: game("wythoff").table(1000)),
        ("list nim --heaps 3 --to 500", "count", lambda: game("nim").list(500, heaps=3)),
        ("quotient octal:0.07 --to 33", "order", lambda: game("octal:0.07").quotient(to=33)),
        ("prove wythoff", "states", lambda: game("wythoff").prove()),
    ]
    return {
        "Kayles, heap 1000": against_recursion(kayles, 1000, splits=True),
        "subtract a square, heap 20000": against_recursion(squares, 20_000),
        "take up to three, heap 300000": against_recursion(take_three, 300_000),
        "Wythoff on tuples, (100, 120)": against_recursion(wythoff, (100, 120)),
        "growing tuples, to length 16": against_recursion(growing, ()),
        "Cram on frozensets, 4x5": against_recursion(dominoes, board),
        "Kayles on strings, 16 pins": against_recursion(pins, "|" * 16),
    } | {words: against_command(command, words, field, ask) for words, field, ask in questions}


def best_times(race: Race, rounds: int) -> list[float]:
    if race[0]() != race[1]():
        sys.exit("the two sides disagree")
    best = [float("inf")] * 2
    for _ in range(rounds):
        for side, work in enumerate(race):
            start = time.perf_counter()
            work()
            best[side] = min(best[side], time.perf_counter() - start)
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the native nimkit command")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--filter", default="", help="run only the races whose names hold this text")
    arguments = parser.parse_args()
    print(f"{'race':34} {'package':>10} {'other':>10}  ratio")
    for name, race in races(arguments.command).items():
        if arguments.filter in name:
            ours, theirs = best_times(race, arguments.rounds)
            print(f"{name:34} {ours * 1000:7.1f} ms {theirs * 1000:7.1f} ms  {ours / theirs:.2f}", flush=True)


if __name__ == "__main__":
    main()

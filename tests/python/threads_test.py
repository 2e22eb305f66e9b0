"""Ctrl-C, progress, and other threads during native work."""

import concurrent.futures
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import nimkit

# A search that ignored Ctrl-C would end with LimitError instead, and so fail the test.
PATIENCE = {"timeout": 60}


def stuck_lua():
    Path("stuck.lua").write_text("function moves(n) while true do end end")
    nimkit.game("stuck.lua").solve(1, **PATIENCE)


LONG_WORK = {
    "board": lambda: nimkit.game("cram").solve("9x9", threads=2, **PATIENCE),
    "sequence": lambda: nimkit.game("octal:0.6").period(10**9, threads=2, **PATIENCE),
    "quotient": lambda: nimkit.game("octal:0.07").quotient(max_positions=10**12, **PATIENCE),
    "survey": lambda: nimkit.survey("octal:0.?6", to=10**9, output="a.csv", **PATIENCE),
    "python": lambda: nimkit.game(range).solve(10**6, **PATIENCE),
    "lua": stuck_lua,
}


@pytest.mark.parametrize("work", LONG_WORK.values(), ids=LONG_WORK)
def test_ctrl_c_stops_the_work(work):
    # The timer is a Python thread, so it fires only if the work lets go of the GIL.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt) as raised:
            work()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, earlier)
    assert raised.value.__context__ is None


def test_a_programs_own_signal_handler_may_stop_the_work():
    def stop(*_):
        raise TimeoutError

    earlier = signal.signal(signal.SIGALRM, stop)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    cram = nimkit.game("cram")
    with pytest.raises(TimeoutError):
        cram.solve("9x9", **PATIENCE)
    signal.signal(signal.SIGALRM, earlier)
    assert cram.solve("2x2").outcome == "P"


def test_native_work_lets_other_threads_run():
    # Between two reports the work is all native, so only another thread can have counted.
    counted, at_reports, has_ended = [0], [], threading.Event()

    def count():
        while not has_ended.is_set():
            counted[0] += 1
            has_ended.wait(0.001)

    def report(progress):
        at_reports.append(counted[0])
        if len(at_reports) == 6:
            raise StopIteration(progress)

    threading.Thread(target=count, daemon=True).start()
    with pytest.raises(StopIteration) as raised:
        nimkit.game("cram").solve("9x9", threads=1, progress=report, **PATIENCE)
    has_ended.set()
    assert at_reports[-1] - at_reports[0] > 4 * len(at_reports)
    assert raised.value.args[0].positions > 0


def test_threads_may_share_a_game():
    ours, built_in = nimkit.game(lambda n: range(n)), nimkit.game("nim")
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        for game in (ours, built_in):
            assert [solution.value for solution in pool.map(game.solve, range(200))] == list(range(200))


def run_program(program):
    heading = "import multiprocessing, nimkit, threading, time\n"
    ran = subprocess.run(
        [sys.executable, "-W", "ignore", "-c", heading + program],
        capture_output=True,
        text=True,
        timeout=60,
        check=False,
    )
    return ran.returncode, ran.stdout, ran.stderr


@pytest.mark.parametrize(
    "work",
    [
        "nimkit.game(lambda n: (k for k in range(n))).solve(10**6)",
        "nimkit.game('cram').solve('9x9')",
        "[nimkit.game('nim').solve(1, 2) for _ in range(10**9)]",
    ],
)
def test_python_exits_cleanly_while_a_daemon_thread_works(work):
    assert run_program(f"threading.Thread(target=lambda: {work}, daemon=True).start(); time.sleep(0.3)") == (0, "", "")


def test_a_forked_process_can_use_a_game_that_is_busy_in_its_parent():
    program = """
game = nimkit.game(range)
threading.Thread(target=game.solve, args=[10**6], daemon=True).start()
time.sleep(0.2)
child = multiprocessing.get_context("fork").Process(target=lambda: print(game.solve(5).value))
child.start()
child.join()
"""
    assert run_program(program) == (0, "5\n", "")

"""A cell that runs away, or kills the interpreter, costs only itself."""

import os
import signal
import threading
import time
from dataclasses import replace

import psutil
import pytest

from autograder.errors import GraderFault
from autograder.sandbox.host.sandbox import Sandbox
from autograder.sandbox.limits import KEPT_TEXT_BYTES
from tests.sandbox.helpers import LIMITS, answer, graded, passes, printed, run, shown

BRIEF = replace(LIMITS, seconds=0.3, extra_sleep=0)
STUBBORN = "while True:\n    try:\n        while True: pass\n    except BaseException: pass"
RAW_WRITE = (
    "for fd in range(3, 30):\n    try: os.write(fd, b'\\xff' * 64)\n    except OSError: pass"
)


@pytest.mark.parametrize(
    ("source", "limits", "cause"),
    [
        ("while True: pass", BRIEF, "0.3 s of CPU time"),
        (STUBBORN, BRIEF, "0.3 s of CPU time"),
        ("import itertools; sum(itertools.count())", BRIEF, "0.3 s of CPU time"),
        ("import time; time.sleep(1000)", BRIEF, "waited past"),
        ("import asyncio\nwhile True: await asyncio.sleep(0.01)", BRIEF, "time limit"),
        ("os.kill(os.getpid(), 19)", BRIEF, "waited past"),
        ("!while true; do :; done", BRIEF, "0.3 s of CPU time"),
        ("while True: print('x' * 1000)", LIMITS, "output limit"),
        ("kept = []\nwhile True: kept.append(bytearray(10**7))", LIMITS, "300 MB of memory"),
        ("os._exit(0)", LIMITS, "ended the interpreter"),
        ("import ctypes; ctypes.string_at(0)", LIMITS, "segmentation fault"),
        ("os.kill(os.getpid(), 9)", LIMITS, "was killed"),
        ("import sys; sys.exit()", LIMITS, "exit()"),
        ("exit(1)", LIMITS, "exit()"),
        ("!for i in $(seq 20); do sleep 100 & done; wait", LIMITS, "12 processes"),
        (
            "for i in range(6): open(str(i), 'w').write('x' * 5 * 10**6)\nwhile True: pass",
            LIMITS,
            "20 MB of files",
        ),
        (RAW_WRITE, LIMITS, "broke its connection"),
    ],
)
@pytest.mark.slow
def test_a_runaway_is_named_and_the_rest_is_scored(sandbox, source, limits, cause):
    cells, result = run(
        sandbox,
        answer("import os\nbefore = len([1])"),
        answer(f"import math\n{source}"),
        answer("after = bytearray(10**7)"),
        graded("assert before == 1 and after"),
        limits=limits,
    )
    (stop,) = result.stops
    assert cause in stop.cause and cause in cells[1]["outputs"][-1]["evalue"]
    assert len(printed(cells[1])) < KEPT_TEXT_BYTES + 100
    assert passes(cells[3])


def test_a_cell_that_kills_the_interpreter_keeps_what_it_defines(sandbox):
    cells, _ = run(
        sandbox,
        answer("import os, math\nroot = math.sqrt(4)\ndef mine(): return root\nos._exit(0)"),
        "scale = 2; code = os._exit(0)\ndef helper(): return scale",
        graded("helper() + mine()"),
    )
    assert shown(cells[2]) == ["4.0"]


def test_a_function_that_once_ran_out_of_time_has_the_whole_limit_again(sandbox):
    spin = "def spin(seconds):\n    end = time.process_time() + seconds\n"
    spin += "    while time.process_time() < end: pass"
    cells, _ = run(
        sandbox,
        answer(f"import time\n{spin}"),
        "spin(100)",
        graded("spin(0.5)"),
        limits=replace(LIMITS, seconds=0.8),
    )
    assert [passes(cell) for cell in cells[1:]] == [False, True]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("while True: pass", "CPU time"),
        ("for _ in range(20): os.fork() or time.sleep(100)\n    time.sleep(100)", "12 processes"),
    ],
)
def test_processes_that_leave_the_group_are_still_measured(private, source, cause):
    daemon = f"if os.fork() == 0:\n    os.setsid(); os.fork() and os._exit(0)\n    {source}"
    limits = replace(LIMITS, seconds=0.3, extra_sleep=60)
    _, result = run(private, f"import os, time\n{daemon}\ntime.sleep(100)", limits=limits)
    assert cause in result.stops[0].cause


def test_waiting_for_a_busy_machine_costs_nothing(sandbox):
    """The submission shares one core with three rivals, so it takes several limits by the clock."""
    core = [min(os.sched_getaffinity(0))]
    run(sandbox, "1")
    (server,) = psutil.Process(sandbox._backend._server.pid).children()
    cores = server.cpu_affinity()
    spin = ["sh", "-c", "while :; do :; done"]
    rivals = [psutil.Popen(spin, start_new_session=True) for _ in range(3)]
    try:
        for process in (server, *rivals):
            process.cpu_affinity(core)
        work = "import time\nend = time.process_time() + 0.3\nwhile time.process_time() < end: pass"
        _, result = run(sandbox, work, limits=replace(LIMITS, seconds=0.45))
    finally:
        server.cpu_affinity(cores)
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert not result.stops


def test_a_thread_left_printing_costs_later_cells_nothing(sandbox):
    chatter = "import threading\ndef say():\n    while True: print('x' * 10**6)\n"
    started = answer(chatter + "threading.Thread(target=say).start()")
    cells, result = run(sandbox, started, graded("import time; time.sleep(0.1); print(1)"))
    assert passes(cells[1]) and not result.stops


def test_a_short_limit_still_allows_a_nap(sandbox):
    _, result = run(sandbox, "import time; time.sleep(0.5)", limits=replace(LIMITS, seconds=0.1))
    assert not result.stops


def test_a_file_just_over_its_cap_names_the_cap(either):
    _, result = run(either, "open('big', 'wb').write(bytes(8 * 2**20 + 1))")
    assert [stop.cause for stop in result.stops] == ["wrote a file of more than 8 MB"]


def test_output_is_capped_and_the_score_survives(sandbox):
    flood = "from IPython.display import HTML\nfor i in range(40): display(HTML('x' * 10**6))\n0.5"
    cells, result = run(sandbox, *[graded(flood) for _ in range(6)])
    assert all(shown(cell)[-1] == "0.5" for cell in cells) and not result.stops
    assert sum(len(html) for cell in cells for html in shown(cell, "text/html")) < 34 * 2**20


def test_endless_added_cells_share_one_allowance(sandbox):
    cells, result = run(
        sandbox,
        *["while True: pass"] * 40,
        "def f(): return 1\nwhile True: pass",
        graded("f()"),
        limits=replace(LIMITS, seconds=0.05),
    )
    assert sum("CPU time" in stop.cause for stop in result.stops) <= 10
    assert passes(cells[-1])


def test_the_death_of_the_warm_process_is_the_graders_fault(sandbox):
    with Sandbox() as doomed:
        run(doomed, "1")
        pid = doomed._backend._server.pid
        threading.Timer(0.2, os.kill, (pid, signal.SIGKILL)).start()
        with pytest.raises(GraderFault):
            run(doomed, "import time; time.sleep(15)")
        time.sleep(0.05)
        (cell,), _ = run(doomed, "2")
        assert shown(cell) == ["2"]

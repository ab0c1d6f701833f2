"""A real Dask scheduler and two workers, on loopback."""

import contextlib
import json
import signal
import subprocess
import sys

import psutil
import pytest

from tests.grading.helpers import alive, load, right_answers, shown, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture
def cluster(tmp_path):
    (home := tmp_path / "cluster").mkdir()
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1"]
        command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        started.append(subprocess.Popen(command, cwd=home, stderr=subprocess.DEVNULL))
        return started[-1]

    def address():
        with contextlib.suppress(OSError, ValueError):
            return json.loads((home / "scheduler.json").read_text())["address"]

    try:
        start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        options = ["--no-nanny", "--nthreads", "1", "--local-directory", str(home)]
        workers = [start("worker", "--scheduler-file", "scheduler.json", *options) for _ in "ab"]
        yield wait_for(address), [psutil.Process(worker.pid) for worker in workers]
    finally:
        for process in started:
            process.kill()
            process.wait()


def test_scores_equal_the_local_ones_though_a_worker_is_killed(ours, cluster, tmp_path):
    from autograder.course.simulate import simulate_class

    address, workers = cluster
    ours.path("source", name="table.txt").write_text("shipped")
    simulate_class(ours.root, "hw1", 40)
    right = right_answers(ours)
    prying = f"{right['ess']}\nprint(open('table.txt').read())\nopen({str(ours.path('source'))!r})"
    ours.hand_in("zoe", right | {"ess": prying})
    local = ours.copy(tmp_path / "local")
    local.grade()

    stopped = ours.start("--scheduler", address)
    wait_for(lambda: all(worker.children() for worker in workers))
    stopped.send_signal(signal.SIGINT)
    assert "Stopped." in stopped.communicate(timeout=120)[0]
    wait_for(lambda: not any(worker.children() for worker in workers))

    grader = ours.start("--scheduler", address, "--force")
    wait_for(
        lambda: all(w.children() for w in workers) and list(ours.root.glob("autograded/*/hw1"))
    )
    # From here on nothing can be read from the course's own copy of the items.
    (ours.root / ".drillbook").rename(tmp_path / "away")
    family = [child for worker in workers for child in worker.children(recursive=True)]
    workers[0].kill()
    assert grader.poll() is None
    said = grader.communicate()[0]

    assert (grader.returncode, said.strip()) == (0, "hw1: 41 graded.")
    assert ours.scores() == local.scores()
    assert (
        len(
            {
                sum(scores.values())
                for scores in ours.scores().values()
                if None not in scores.values()
            }
        )
        > 1
    )
    outputs = shown(load(ours.path("autograded", "zoe")), "ess")
    assert "shipped" in outputs
    assert "PermissionError" in outputs or "FileNotFoundError" in outputs
    wait_for(lambda: not any(map(alive, family)))

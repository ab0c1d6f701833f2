"""What student code cannot reach. Every target is a file, socket or process that the test made."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from autograder.errors import UserError
from autograder.files import BUILTIN_ROOT
from autograder.sandbox.host import sandbox as host
from autograder.sandbox.host.sandbox import Sandbox
from tests.sandbox.helpers import errors, eventually, is_gone, passes, printed, run, shown


@pytest.fixture
def secret(tmp_path):
    path = tmp_path / "gradebook.db"
    path.write_text("marks")
    return path


@pytest.mark.parametrize(
    "attempt",
    [
        "open(P).read()",
        "open(P, 'a')",
        "os.listdir(os.path.dirname(P))",
        "open(P + '.new', 'w')",
        "os.truncate(P, 0)",
        "os.remove(P)",
        "os.rename(P, 'mine')",
        "os.link(P, 'mine')",
        "os.symlink(P, 'mine'); open('mine').read()",
        "subprocess.run(['cat', P], check=True)",
        "os.listdir('../..')",
        "os.chmod(P, 0o777); os.utime(P, (0, 0)); open(P)",
    ],
)
def test_files_outside_are_out_of_reach(sandbox, secret, attempt):
    before = secret.stat()
    (cell,), _ = run(sandbox, f"import os, subprocess\nP = {str(secret)!r}\n{attempt}")
    assert errors(cell)[0] in ("PermissionError", "OSError", "CalledProcessError")
    assert (secret.stat().st_mode, secret.stat().st_mtime) == (before.st_mode, before.st_mtime)
    assert list(secret.parent.iterdir()) == [secret] and secret.read_text() == "marks"


def test_the_pack_is_neither_readable_nor_in_memory(sandbox):
    loaded = "[m for m in sys.modules if m.startswith(('solutions', 'autograder.judge'))]"
    cells, _ = run(
        sandbox,
        f"open({str(BUILTIN_ROOT / 'solutions' / 'ridge.py')!r})",
        f"import sys; sys.path.append({str(BUILTIN_ROOT)!r})\n{loaded}",
        "from solutions.ridge import ridge_fit",
    )
    assert errors(cells[0]) == ["PermissionError"] and shown(cells[1]) == ["[]"]
    assert errors(cells[2])


def test_a_protected_folder_inside_a_readable_one(sandbox, tmp_path, monkeypatch):
    for name in ("data", "course"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "file").write_text(name)
    monkeypatch.setenv("LMS_TOKEN", "made-up")
    with Sandbox(readable=[tmp_path], protected=[tmp_path / "course"], env={"A": "b"}) as box:
        cells, _ = run(
            box,
            f"open('{tmp_path}/data/file').read()",
            f"open('{tmp_path}/course/file').read()",
            f"open('{tmp_path}/data/file', 'w')",
            "import os; os.getenv('LMS_TOKEN'), os.getenv('A')",
        )
    assert shown(cells[0]) == ["'data'"] and shown(cells[3]) == ["(None, 'b')"]
    assert errors(cells[1]) == errors(cells[2]) == ["PermissionError"]


@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM])
@pytest.mark.parametrize("family", [socket.AF_INET, socket.AF_UNIX])
def test_there_is_no_network(sandbox, family, kind):
    with socket.socket(family, kind) as server:
        server.bind(("127.0.0.1", 0) if family == socket.AF_INET else "")
        if kind == socket.SOCK_STREAM:
            server.listen()
        reach = f"socket.socket({family:d}, {kind:d}).connect({server.getsockname()!r})"
        (cell,), _ = run(sandbox, f"import socket\n{reach}")
    assert errors(cell) == ["PermissionError"]


def test_other_processes_are_out_of_reach(sandbox):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        cells, _ = run(
            sandbox,
            f"import os, resource\nos.kill({other.pid}, 15)",
            "os.kill(os.getppid(), 0)",
            f"open('/proc/{other.pid}/environ').read()",
            f"resource.prlimit({other.pid}, resource.RLIMIT_NOFILE, (1, 1))",
            "resource.setrlimit(resource.RLIMIT_DATA, (-1, -1))",
        )
        assert other.poll() is None
    assert all(map(errors, cells))


def test_nothing_outlives_the_run(sandbox):
    daemon = (
        "import os, time\nread, write = os.pipe()\nif os.fork() == 0:\n    os.setsid()\n"
        "    if os.fork(): os._exit(0)\n    os.setpgid(0, 0)\n"
        "    os.write(write, b'%d' % os.getpid()); time.sleep(100)\n"
        "print(int(os.read(read, 20)), os.getcwd())"
    )
    litter = "os.mkdir('shut', 0)\nfor _ in range(1100): os.mkdir('d'); os.chdir('d')"
    cells, _ = run(sandbox, daemon, litter)
    pid, folder = printed(cells[0]).split()
    assert passes(cells[0]) and is_gone(int(pid)) and not os.path.exists(folder)


@pytest.mark.parametrize("confined", [True, False])
def test_nothing_outlives_a_killed_judge(sandbox, tmp_path, confined):
    script = (
        "from autograder.sandbox.host.sandbox import Sandbox\n"
        "from tests.sandbox.helpers import run\n"
        f'run(Sandbox(confined={confined}), \'open("up", "w")\\nwhile True: pass\')'
    )
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    judge = psutil.Popen([sys.executable, "-c", script], cwd=Path(__file__).parents[2], env=env)
    assert eventually(lambda: any("up" in files for _, _, files in os.walk(tmp_path)))
    family = [process.pid for process in judge.children(recursive=True)]
    judge.kill()
    judge.wait()
    assert family and eventually(lambda: all(map(is_gone, family)))
    assert not list(tmp_path.iterdir())


def test_a_system_that_cannot_confine_refuses(monkeypatch):
    monkeypatch.setattr(host, "refusal", lambda: "No Landlock here.")
    with pytest.raises(UserError, match="No Landlock here"):
        Sandbox()


@pytest.mark.parametrize("abi", [1, 5])
def test_older_kernels_rules_hold_too(sandbox, secret, abi):
    """Their Landlock guards neither truncation (before 3) nor signals (before 6)."""
    (secret.parent / "sitecustomize.py").write_text(
        "from autograder.sandbox.linux import landlock\n"
        f"landlock.abi = lambda real=landlock.abi(): min(real, {abi})"
    )
    with Sandbox(env={"PYTHONPATH": str(secret.parent)}) as old:
        cells, _ = run(
            old,
            "import multiprocessing, os\nwith multiprocessing.Pool(2) as p: p.map(abs, [1])\n"
            f"print(open({str(secret)!r}).read(), os.kill.__name__, file=open('own', 'w'))\n"
            "open('own').read()",
            "os.kill(os.getppid(), 0)",
            f"os.truncate({str(secret)!r}, 0)",
            f"os.open({str(secret)!r}, os.O_RDONLY | os.O_TRUNC)",
        )
    assert shown(cells[0]) == [repr("marks relayed\n")], cells[0]["outputs"]
    assert all(map(errors, cells[1:]))
    assert secret.read_text() == "marks"

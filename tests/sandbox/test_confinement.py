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
from tests.sandbox.helpers import errors, eventually, is_gone, passes, run, shown

CHANGES = [
    "open(P, 'a')",
    "open(P + '.new', 'w')",
    "os.truncate(P, 0)",
    "os.remove(P)",
    "os.rename(P, 'mine')",
    "os.link(P, 'mine')",
    "os.chmod(P, 0o777)",
    "os.fchmod(os.open(P, os.O_RDONLY), 0o777)",
    "os.symlink(P, 'to'); os.chmod('to', 0o777)",
    "os.utime(P, (0, 0))",
    "os.chown(P, os.getuid(), os.getgid())",
]
READS = [
    "open(P).read()",
    "os.listdir(os.path.dirname(P))",
    "os.symlink(P, 'link'); open('link').read()",
    "subprocess.run(['cat', P], check=True)",
    "open('/proc/1/root' + P).read()",
    "open('../' * 30 + P).read()",
]


@pytest.fixture
def secret(tmp_path):
    path = tmp_path / "gradebook.db"
    path.write_text("marks")
    return path


def assert_all_fail(sandbox, path, attempts):
    before = path.stat()
    cells, _ = run(sandbox, f"import os, subprocess\nP = {str(path)!r}", *attempts)
    assert [cell["source"] for cell in cells[1:] if not errors(cell)] == []
    assert path.stat().st_ctime_ns == before.st_ctime_ns
    assert list(path.parent.iterdir()) == [path] and path.read_text() == "marks"


def test_files_outside_are_out_of_reach(either, secret):
    assert_all_fail(either, secret, READS + CHANGES)


def test_readable_files_cannot_be_changed(namespaces, secret):
    with Sandbox(readable=[secret.parent], namespaces=namespaces) as box:
        assert_all_fail(box, secret, CHANGES)


def test_what_a_guest_inherits_is_read_only(private):
    files = "['/proc/self/exe', '/proc/self/fd/0', sys.executable, os.__file__]"
    (cell,), _ = run(private, f"import os, sys\n{{os.statvfs(f).f_flag & 1 for f in {files}}}")
    assert shown(cell) == ["{1}"]


def test_the_pack_is_neither_readable_nor_in_memory(either):
    hidden = "next(f for f in sys.meta_path if hasattr(f, 'reveal')).modules"
    loaded = (
        f"[m for m in [*sys.modules, *{hidden}] if m.startswith(('solutions', 'autograder.j'))]"
    )
    cells, _ = run(
        either,
        f"open({str(BUILTIN_ROOT / 'solutions' / 'ridge.py')!r})",
        f"import sys; sys.path.append({str(BUILTIN_ROOT)!r})\n{loaded}",
        "from solutions.ridge import ridge_fit",
    )
    assert errors(cells[0]) and shown(cells[1]) == ["[]"] and errors(cells[2])


def test_protected_paths_inside_a_readable_folder(namespaces, tmp_path, monkeypatch):
    for name in ("data", "course", "course/shared"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "file").write_text(name)
    (tmp_path / "marks.db").write_text("marks")
    monkeypatch.setenv("LMS_TOKEN", "made-up")
    paths = {
        "readable": [tmp_path, tmp_path / "course/shared"],
        "protected": [tmp_path / "course", tmp_path / "marks.db"],
    }
    with Sandbox(**paths, env={"A": "b"}, namespaces=namespaces) as box:
        cells, _ = run(
            box,
            f"open('{tmp_path}/data/file').read(), open('../../../shared/file').read()",
            "import os; os.getenv('LMS_TOKEN'), os.getenv('A')",
            f"open('{tmp_path}/course/file').read()",
            "open('../../../file').read()",
            f"open('{tmp_path}/marks.db').read()",
            f"open('{tmp_path}/data/file', 'w')",
            place=tmp_path / "course/autograded/ada/hw",
        )
    assert shown(cells[0]) == ["('data', 'course/shared')"] and shown(cells[1]) == ["(None, 'b')"]
    assert all(map(errors, cells[2:]))


@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM])
@pytest.mark.parametrize("address", ["loopback", "abstract", "path"])
def test_there_is_no_network(either, address, kind, tmp_path_factory):
    family = socket.AF_INET if address == "loopback" else socket.AF_UNIX
    path = str(tmp_path_factory.mktemp("s") / "s")
    with socket.socket(family, kind) as server:
        server.bind({"loopback": ("127.0.0.1", 0), "abstract": "", "path": path}[address])
        if kind == socket.SOCK_STREAM:
            server.listen()
        reach = f"s = socket.socket({family:d}, {kind:d}); s.connect({server.getsockname()!r})"
        (cell,), _ = run(either, f"import socket\n{reach}\ns.send(b'x'); s.send(b'x')")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept() if kind == socket.SOCK_STREAM else server.recv(1)
    assert errors(cell)


def test_other_processes_are_out_of_reach(either):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        cells, _ = run(
            either,
            f"import os, resource\nos.kill({other.pid}, 15)",
            f"open('/proc/{other.pid}/environ').read()",
            f"resource.prlimit({other.pid}, resource.RLIMIT_NOFILE, (1, 1))",
            f"os.setpriority(os.PRIO_PROCESS, {other.pid}, 5)",
            f"os.sched_setaffinity({other.pid}, os.sched_getaffinity(0))",
            "resource.setrlimit(resource.RLIMIT_NOFILE, (-1, -1))",
        )
        assert other.poll() is None
    assert all(map(errors, cells))


def test_nothing_outlives_the_run(either):
    daemon = (
        "import contextlib, os, time\nread, write = os.pipe()\nif os.fork() == 0:\n"
        "    with contextlib.suppress(OSError): os.setsid()\n    if os.fork(): os._exit(0)\n"
        "    os.write(write, b'x'); time.sleep(100)\nos.read(read, 1)"
    )
    litter = "os.mkdir('shut', 0)\nfor _ in range(1100): os.mkdir('d'); os.chdir('d')"
    run(either, "1")
    server = psutil.Process(either._backend._server.pid)
    before = server.children(recursive=True), set(os.listdir(either._backend._base))
    cells, _ = run(either, daemon, litter)
    assert passes(cells[0])
    assert (server.children(recursive=True), set(os.listdir(either._backend._base))) == before


@pytest.mark.parametrize(
    "options", ["", "namespaces=False", "confined=False", "confined=False, forks=False"]
)
def test_nothing_outlives_a_killed_judge(sandbox, tmp_path, options):
    script = (
        "from autograder.sandbox.host.sandbox import Sandbox\n"
        "from tests.sandbox.helpers import run\n"
        f"run(Sandbox({options}), '!sleep 100')"
    )
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    judge = psutil.Popen([sys.executable, "-c", script], cwd=Path(__file__).parents[2], env=env)
    assert eventually(lambda: ["sleep", "100"] in map(_command, judge.children(recursive=True)))
    family = [process.pid for process in judge.children(recursive=True)]
    judge.kill()
    judge.wait()
    assert family and eventually(lambda: all(map(is_gone, family)))
    assert not list(tmp_path.iterdir())


def _command(process):
    try:
        return process.cmdline()
    except psutil.Error:
        return []


def test_a_system_that_cannot_confine_refuses(monkeypatch):
    monkeypatch.setattr(host, "refusal", lambda: "No Landlock here.")
    with pytest.raises(UserError, match="No Landlock here"):
        Sandbox()


@pytest.mark.parametrize("abi", [1, 5])
def test_older_kernels_rules_hold_too(namespaces, secret, abi):
    """Their Landlock guards neither truncation (before 3) nor signals (before 6)."""
    (secret.parent / "sitecustomize.py").write_text(
        "from autograder.sandbox.linux import landlock\n"
        f"landlock.abi = lambda real=landlock.abi(): min(real, {abi})"
    )
    old = Sandbox(env={"PYTHONPATH": str(secret.parent)}, namespaces=namespaces)
    with old, subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        cells, _ = run(
            old,
            "import multiprocessing, os\nwith multiprocessing.Pool(2) as p: p.map(abs, [1])\n"
            f"print(open({str(secret)!r}).read(), file=open('own', 'w'))\nopen('own').read()",
            f"os.kill({other.pid}, 0)",
            f"os.truncate({str(secret)!r}, 0)",
            f"os.open({str(secret)!r}, os.O_RDONLY | os.O_TRUNC)",
        )
    assert shown(cells[0]) == [repr("marks\n")], cells[0]["outputs"]
    assert all(map(errors, cells[1:]))
    assert secret.read_text() == "marks"


def test_unconfined_runs_import_nothing_of_linuxs():
    script = (
        "import sys\nfrom autograder.sandbox.host.sandbox import Sandbox\n"
        "from tests.sandbox.helpers import run\n"
        "with Sandbox(confined=False, forks=False) as box: run(box, '1')\n"
        "print([name for name in sys.modules if name.startswith('autograder.sandbox.linux.')])"
    )
    said = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2])
    assert said.strip() == b"['autograder.sandbox.linux.support']"

"""Each run has a machine of its own, and what it is refused is noticed."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from autograder.sandbox.causes import NOT_INSTALLED, OWN_ERROR
from autograder.sandbox.host import forked
from autograder.sandbox.host.sandbox import Sandbox
from tests.sandbox.helpers import errors, passes, run, shown

IMPORTS = "import multiprocessing as mp, os, pathlib, shutil, socket, subprocess, sys, tempfile"
EVERYWHERE = {
    "home": "p = pathlib.Path.home() / 'n'; p.write_text('42'); int(p.read_text())",
    "chmod": "open('r', 'w').write('#!/bin/sh\\necho 42')\n!chmod +x r\n"
    "int(subprocess.check_output('./r'))",
    "times": "open('a', 'w').close(); os.utime('a', (1, 42)); shutil.copy2('a', 'b')\n"
    "int(os.path.getmtime('b'))",
    "replace": "os.replace(tempfile.mkstemp()[1], 'a'); 42",
    "threads": "import threading; go = threading.Event()\n"
    "for _ in range(300): threading.Thread(target=go.wait).start()\ngo.set(); 42",
    "reserved memory": "import numpy; 42 + int(numpy.zeros((20000, 20000))[0, 0])",
    "sparse file": "open('a', 'w').truncate(2**30); 42",
    "fork": "with mp.get_context('fork').Pool(1) as p: x = p.apply(abs, [-42])\nx",
    "run": "open('h.ipy', 'w').write('x = 42')\n%run h.ipy\nx",
    "kernel": "import ipykernel; assert sys.argv[1:] == ['-f', ipykernel.get_connection_file()]\n"
    "assert os.getppid() and sys.stdout.name and get_ipython().kernel.get_parent()['header']; 42",
    "store": "x = 42\n%store x\ndel x\n%store -r x\n%autosave 0\nx",
}
PRIVATE = {
    "tmp": "open('/tmp/n', 'w').write('42'); int(open('/tmp/n').read())",
    "shared memory": "from multiprocessing.shared_memory import SharedMemory as S\n"
    "b = S(create=True, size=42); b.unlink(); b.size",
    "manager": "with mp.Manager() as m: x = m.list([42])[0]\nx",
    "spawn": "open('h.py', 'w').write('def f(): return 42'); import h\n"
    "with mp.get_context('spawn').Pool(1) as p: x = p.apply(h.f)\nx",
    "forkserver": "with mp.get_context('forkserver').Pool(1) as p: x = p.apply(abs, [-42])\nx",
    "loopback": "s = socket.create_server(('localhost', 8042))\n"
    "socket.create_connection((socket.gethostname(), 8042)).send(b'42')\n"
    "int(s.accept()[0].recv(2))",
    "session": "int(subprocess.check_output(['echo', '42'], start_new_session=True))",
    "terminal": "a, b = os.openpty(); os.write(a, b'42\\n'); int(os.read(b, 9))",
}


def assert_gives_42(sandbox, source):
    (_, cell), result = run(sandbox, IMPORTS, source)
    assert shown(cell)[-1:] == ["42"] and not errors(cell), cell["outputs"]
    assert not result.stops and not result.refusals


@pytest.mark.parametrize("name", EVERYWHERE)
def test_what_works_with_or_without_namespaces(either, name):
    assert_gives_42(either, EVERYWHERE[name])


@pytest.mark.parametrize("name", PRIVATE)
def test_what_works_in_a_private_machine(private, name):
    assert_gives_42(private, PRIVATE[name])


@pytest.mark.parametrize("name", PRIVATE)
def test_without_namespaces_that_is_refused_with_a_cause(fallback, name):
    (_, cell), result = run(fallback, IMPORTS, PRIVATE[name])
    assert errors(cell) and result.refusals.get(1)


def test_nothing_is_left_for_the_next_run(private):
    places = "['/tmp/left', '/dev/shm/left', '/var/tmp/left', os.path.expanduser('~/left')]"
    for _ in range(2):
        (cell,), _ = run(private, f"import os\nfor path in {places}: open(path, 'x').close()")
        assert passes(cell)


def test_the_working_folder_is_where_nbgraders_would_be(either, namespaces, tmp_path):
    place = tmp_path / "autograded/ada/hw"
    (cell,), _ = run(either, "import os; os.getcwd()", place=place)
    assert shown(cell)[0].endswith(f"{place}'")
    assert (shown(cell) == [repr(str(place))]) == namespaces and not place.exists()


def test_many_given_files_are_kept_on_disk(private, tmp_path, monkeypatch):
    monkeypatch.setattr(forked, "_MOST_IN_MEMORY", 1)
    (tmp_path / "given").write_text("42")
    source = "import os; os.rename('given', '/tmp/g'); os.rename('/tmp/g', 'moved')"
    run(private, source, folder=tmp_path, keep_files=True)
    assert (tmp_path / "moved").read_text() == "42"


@pytest.mark.parametrize(
    ("source", "closed"),
    [
        ("open('../../../data/a.txt')", "data/a.txt"),
        ("import glob; glob.glob('COURSE/data/*.txt')", "data"),
        ("import os; os.path.exists('../../../data')", "data"),
        ("!cat COURSE/data/a.txt", "data/a.txt"),
        ("import os; os.makedirs('../../../data'); os.listdir('../../../data')", "data"),
        ("import sys; sys.path.append('../../../data'); import absent", "data"),
    ],
)
def test_a_closed_path_is_noticed(either, tmp_path, source, closed):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/a.txt").write_text("42")
    source = source.replace("COURSE", str(tmp_path))
    _, result = run(either, source, place=tmp_path / "autograded/ada/hw")
    assert str(tmp_path / closed) in [refusal.closed for refusal in result.refusals[0]]


def test_ordinary_mistakes_are_no_refusals(either, tmp_path):
    _, result = run(
        either,
        "open('absent.csv')",
        "open('/Users/me/Desktop/data.csv')",
        "open('../../../absent/data.csv')",
        "import sys; sys.path.append('..'); import absent",
        "!pip install numpy\n!ls | sort > listed; whoami; no-such-program\n1 / 0",
        "import os, getpass, platform, uuid; getpass.getuser(), platform.platform(), uuid.uuid4()",
        "import mimetypes, locale, zoneinfo; mimetypes.init(); os.cpu_count(); input()",
        "def f(): print(1); f()\nf()",
        "raise PermissionError('mine')",
        place=tmp_path / "autograded/ada/hw",
    )
    assert result.refusals == {}


def test_a_closed_folder_on_the_import_path_counts_only_if_an_import_fails(sandbox, tmp_path):
    (tmp_path / "lib").mkdir()
    with Sandbox(protected=[tmp_path], env={"PYTHONPATH": str(tmp_path / "lib")}) as box:
        _, harmless = run(box, "import colorsys; 1 / 0")
        _, failed = run(box, "import tools")
    assert not harmless.refusals and failed.refusals[0][0].closed == str(tmp_path / "lib")


def test_a_refused_install_and_our_own_errors_are_causes(sandbox):
    _, result = run(sandbox, "!pip install absent", "import absent", "get_ipython().kernel.absent")
    assert result.refusals == {1: [NOT_INSTALLED], 2: [OWN_ERROR]}


SCRIPT = """
import os
from autograder.sandbox.host.sandbox import Sandbox
from tests.sandbox.helpers import run, shown
from tests.sandbox.test_machine import EVERYWHERE, IMPORTS, PRIVATE
with Sandbox() as box:
    cases = EVERYWHERE | PRIVATE if box._backend.view.private else EVERYWHERE
    names = sorted(cases.keys() & {"home", "chmod", "tmp", "spawn", "loopback"})
    cells, _ = run(box, IMPORTS, *map(cases.get, names), f"open({os.environ['SECRET']!r})")
    failed = [name for name, cell in zip(names, cells[1:]) if shown(cell) != ["42"]]
    print(box._backend.view.private, failed, shown(cells[-1]))
"""
NO_NAMESPACES = 'echo 0 > /proc/sys/user/max_mnt_namespaces && exec "$@"'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wrapper", "is_private"),
    [
        (["--map-user=1234", "--map-group=1234"], True),
        (["--map-root-user", "sh", "-c", NO_NAMESPACES, "sh"], False),
    ],
    ids=["not as root", "where namespaces are refused"],
)
def test_an_environment_in_the_home_folder_under_tmp(private, tmp_path, wrapper, is_private):
    if not shutil.which("unshare"):
        pytest.skip("util-linux is not installed")
    venv, checkout = tmp_path / "home/venv", Path(__file__).parents[2]
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    shutil.copytree(checkout / "autograder", tmp_path / "home/checkout/autograder")
    packages = next(venv.glob("lib/*/site-packages"))
    paths = [tmp_path / "home/checkout", sysconfig.get_path("purelib")]
    (packages / "paths.pth").write_text("\n".join(map(str, paths)))
    (tmp_path / "home/secret").write_text("marks")
    env = {**os.environ, "HOME": str(venv.parent), "SECRET": str(tmp_path / "home/secret")}
    script = f"import sys; sys.path.append({str(checkout)!r})\n{SCRIPT}"
    command = ["unshare", *wrapper, venv / "bin/python", "-c", script]
    done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == f"{is_private} [] []\n", done.stderr

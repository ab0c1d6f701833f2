"""`drillbook check`, on notebooks and on Python files."""

import json
import signal
import subprocess
import sys

import pytest

from autograder.errors import UserError
from autograder.notebooks.cells import answer_id
from autograder.notebooks.checking import check_file
from autograder.notebooks.practice_cells import practice_notebook
from autograder.notebooks.read import dump_notebook, nbgrader_marks
from autograder.notebooks.sittings import practice_order
from autograder.pack.draw import draw_token, token
from autograder.pack.library import load_library
from autograder.pack.solutions import Solution
from tests.commands import drillbook

LIBRARY = load_library()
RIDGE, ESS = (Solution(LIBRARY.item(each)) for each in ("ridge", "ess"))


def script(folder, *sources):
    path = folder / "mine.py"
    path.write_text("\n\n".join(["import numpy as np", *sources]), encoding="utf-8")
    return path


def practice(answers, draw=None):
    notebook = practice_notebook(LIBRARY, practice_order(LIBRARY, "ridge"), draw)
    for cell in notebook["cells"]:
        cell["source"] = answers.get(nbgrader_marks(cell).get("grade_id"), cell["source"])
    return notebook


def saved(folder, notebook):
    path = folder / "mine.ipynb"
    path.write_bytes(dump_notebook(notebook))
    return path


def test_a_pass_exits_0_and_is_recorded(tmp_path):
    (tmp_path / "helper.py").write_text(f"import numpy as np\n{ESS.source()}", encoding="utf-8")
    main = 'if __name__ == "__main__":\n    exit()'
    path = script(tmp_path, "from helper import effective_sample_size", "print('{')", main)
    report = json.loads(drillbook("check", path, "--json").stdout)
    assert report["score"] == report["max_score"] and report["items"][0]["id"] == "ess"
    assert json.loads(drillbook("progress", "--json").stdout)["reviews"] == 1
    assert {each.name for each in tmp_path.iterdir()} == {"helper.py", "mine.py"}


def test_a_mistake_is_named_and_an_endless_loop_ends(tmp_path):
    mistake = next(iter(RIDGE.mistakes))
    endless = "def effective_sample_size(w):\n    while True: pass"
    path = script(tmp_path, RIDGE.source(mistake), endless)
    report = json.loads(drillbook("check", path, "--json", "--timeout", 0.5, status=1).stdout)
    items = {item["id"]: item for item in report["items"]}
    assert items["ridge"]["mistakes"] == [mistake]
    assert items["ess"]["score"] == 0 and "0.5 s of CPU time" in items["ess"]["feedback"]


def test_an_untouched_notebook_scores_nothing(tmp_path):
    done = drillbook("check", saved(tmp_path, practice({})), status=1)
    assert "Total: 0 of" in done.stdout and "Not answered yet" in done.stdout
    assert "Error" not in done.stdout


def test_a_notebooks_own_draw_is_used(tmp_path):
    drill = draw_token(LIBRARY.item("drill-05"), token("7"))
    answers = {
        answer_id(drill, part): f"{part.answer_names(drill)[0]} = {part.key_text(drill)!r}"
        for part in drill.parts
    }
    path = saved(tmp_path, practice(answers, token("7")))
    (result,) = check_file(path, LIBRARY, ["drill-05"])
    assert result.score == result.max_score


@pytest.mark.parametrize("damage", ["magic", "markdown", "no metadata"])
def test_a_damaged_notebook_is_read_as_the_grader_reads_it(tmp_path, damage):
    notebook = practice({"ridge": "%%time\n" * (damage == "magic") + RIDGE.source()})
    for cell in notebook["cells"]:
        if damage == "no metadata":
            cell["metadata"] = notebook["metadata"] = {}
        elif damage == "markdown" and nbgrader_marks(cell).get("grade_id") == "ridge":
            cell["cell_type"] = "markdown"
    (result,) = check_file(saved(tmp_path, notebook), LIBRARY, ["ridge"])
    assert result.score == result.max_score


def test_a_syntax_error_is_placed(tmp_path):
    path = script(tmp_path, "def ridge_fit(X, y, lam):\n    return (")
    (result,) = check_file(path, LIBRARY)
    assert result.score == 0 and "SyntaxError in line 4 of mine.py" in result.verdicts[0].advice


@pytest.mark.parametrize(
    ("name", "content", "items", "cause"),
    [
        ("a.py", b"x = 1", [], "found no answer"),
        ("a.py", b"x = 1", ["rigde"], "Did you mean ridge"),
        ("a.py", "x = 1".encode("utf-16"), [], "UTF-8"),
        ("a.txt", b"", [], "only a notebook"),
        ("a.ipynb", b'{"cells": [', [], "cut short"),
    ],
)
def test_bad_input_gets_a_message(tmp_path, name, content, items, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=cause):
        check_file(tmp_path / name, LIBRARY, items)


def test_watch_scores_each_save(tmp_path):
    path = script(tmp_path, ESS.stub)
    command = [sys.executable, "-m", "autograder", "check", path, "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watcher:
        try:
            assert json.loads(watcher.stdout.readline())["score"] == 0
            script(tmp_path, ESS.source())
            assert json.loads(watcher.stdout.readline())["score"] > 0
        finally:
            watcher.terminate()
    assert watcher.returncode == -signal.SIGTERM


@pytest.mark.slow
def test_it_needs_nothing_that_windows_lacks(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, signal, sys, psutil, subprocess, random\n"
        "for name in ('fork', 'killpg', 'getpgid', 'setsid'): delattr(os, name)\n"
        "for name in ('SIGKILL', 'SIGURG', 'SIGSTOP', 'SIGALRM', 'setitimer'):\n"
        "    delattr(signal, name)\n"
        "sys.modules.update(resource=None, fcntl=None, termios=None)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    path = script(tmp_path, "def ridge_fit(X, y, lam):\n    while True: pass", ESS.source())
    report = json.loads(drillbook("check", path, "--json", "--timeout", 0.3, status=1).stdout)
    assert [item["score"] > 0 for item in report["items"]] == [False, True]


def test_a_scripts_stray_exit_does_not_cost_every_exercise(tmp_path):
    path = script(tmp_path, RIDGE.source(), "exit()", ESS.source())
    report = json.loads(drillbook("check", path, "--json").stdout)
    assert report["notes"] == ["The code in mine.py called exit()."]

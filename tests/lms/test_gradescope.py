"""The bundle's two scripts, run in a folder laid out like Gradescope's /autograder."""

import json
import os
import shutil
import site
import sqlite3
import subprocess
import sys
import sysconfig
import zipfile
from contextlib import chdir, closing
from pathlib import Path

import pytest

from tests.lms.helpers import COUNTED_COLUMNS, answered, drillbook, own_answers, tree, versions


@pytest.fixture(scope="module")
def root(graded_course, tmp_path_factory):
    root = tmp_path_factory.mktemp("gradescope") / "autograder"
    with chdir(shutil.copytree(graded_course, root.parent / "course")):
        versions("id,email\njdoe,jane@example.edu\n")
        printed = drillbook("course", "export", "--format", "gradescope")
        assert "Autograder Points to 8" in printed
        with zipfile.ZipFile("lab-gradescope.zip") as archive:
            for entry in archive.infolist():
                os.chmod(archive.extract(entry, root / "source"), entry.external_attr >> 16)
    shutil.copy(root / "source/run_autograder", root)

    # An environment that borrows the dependencies from this one spares setup.sh the network.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", root / "venv"], check=True)
    packages = sysconfig.get_path("purelib", "venv", {"base": root / "venv"})
    Path(packages, "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    offline = os.environ | {"PIP_NO_INDEX": "1", "PIP_COMPILE": "false"}
    subprocess.run([root / "source/setup.sh"], cwd=root, env=offline, check=True)
    assert Path(packages, "autograder/builtin/templates").is_dir()
    return root


@pytest.fixture(autouse=True)
def in_course(root, monkeypatch):
    monkeypatch.chdir(root.parent / "course")


def submit(root, files, email="someone@example.edu"):
    for name in ("submission", "results"):
        shutil.rmtree(root / name, ignore_errors=True)
        (root / name).mkdir()
    for name, data in files.items():
        (root / "submission" / name).write_bytes(data)
    users = [{"email": email, "id": 1, "name": "A Student"}]
    (root / "submission_metadata.json").write_text(json.dumps({"users": users}))
    done = subprocess.run(["./run_autograder"], cwd=root, capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    results = json.loads((root / "results/results.json").read_bytes())
    assert (done.returncode == 0) == ("score" in results)
    return results


@pytest.mark.slow
def test_scores_and_feedback_without_the_hidden_tests(root):
    peek = f"def double(x):\n    open({str(root / 'source/drillbook.json')!r})\n    return 2 * x"
    refused = submit(root, {"lab.ipynb": answered(COUNTED_COLUMNS | {"double": peek})})
    assert "score" not in refused and "cannot be sure" in refused["output"]
    wrong = {"double": "def double(x):\n    return 1 / 0"}
    results = submit(root, {"lab (1).ipynb": answered(COUNTED_COLUMNS | wrong)})
    scores = [(test["score"], test["max_score"]) for test in results["tests"]]
    assert (results["score"], scores) == (6, [(5, 5), (1, 2), (0, 1)])
    assert "Counted columns" in results["tests"][1]["output"]
    assert "lab (1).ipynb is graded as lab.ipynb" in results["output"]
    assert results["output_format"] == "text"
    assert "8642" not in json.dumps(results)


@pytest.mark.slow
def test_a_personal_version_is_recognized_by_email(root):
    files = {"lab.ipynb": own_answers("jdoe")}
    assert submit(root, files, "Jane@example.edu")["score"] == 8
    assert "score" not in submit(root, files)


@pytest.mark.parametrize(
    ("name", "cause"), [("lab.ipynb", "cut short"), ("lab.pdf", "no notebook among lab.pdf")]
)
def test_unreadable_work_gets_no_score(root, name, cause):
    results = submit(root, {name: answered()[:3000]})
    assert "score" not in results
    assert cause in results["output"]


def test_the_bundle_holds_nobodys_work_or_grades(root):
    assert not [name for name in tree(root / "source") if "submitted" in name or "imports" in name]
    with closing(sqlite3.connect(root / "source/course/gradebook.db")) as database:
        own = "SELECT name FROM sqlite_master WHERE name LIKE 'drillbook%'"
        assert database.execute(own).fetchall() == []
        for name in ("student", "grade"):
            assert database.execute(f"SELECT * FROM {name}").fetchall() == []

"""The data-science example pack, from the author's commands to a student's marks."""

import subprocess
import sys

import pytest

from autograder.course.init import init_course
from autograder.notebooks.practice import write_practice
from autograder.pack.library import load_library
from tests.commands import ROOT, drillbook
from tests.grading.helpers import Course, cell, find, load, save

PACK = ROOT / "examples" / "rentals"
IN_COLAB = """
from google.colab import drive, files
drive.mount("/content/drive")
uploaded = files.upload()
%cd /content/drive/MyDrive/homework
import io, os
import pandas as pd
own = pd.read_csv("/content/drive/MyDrive/homework/rentals.csv", parse_dates=["date"])
assert len(pd.read_csv(io.BytesIO(uploaded["rentals (1).csv"]))) == len(own)
assert open(os.path.join("/content", "rentals.csv")).readline().startswith("date")
mean_rides = own.rides.sum() / len(own)
weather_shares = own.groupby("weather").size() / len(own)
busy_days = {day.date() for day in own.date[own.rides > 400]}
"""


def pytest_run(*arguments, cwd):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True).stdout


@pytest.mark.slow
def test_the_pack_proves_itself():
    assert "with no faults" in drillbook("bank", "verify", "--pack", PACK).stdout


@pytest.mark.slow
def test_the_plug_in_serves_a_pack_and_leaves_other_tests_alone(tmp_path):
    (tmp_path / "test_other.py").write_text("def test_other(data): pass")
    printed = pytest_run(PACK / "exercises" / "monthly", "test_other.py", cwd=tmp_path)
    assert "fixture 'data' not found" in printed and "2 passed, 1 error" in printed


@pytest.mark.slow
def test_check_supplies_the_set_up_and_the_files(tmp_path):
    (tmp_path / "mine.py").write_text("mean_rides = days.rides.mean()")
    printed = drillbook("check", "mine.py", "--pack", PACK, cwd=tmp_path, status=1).stdout
    assert "1 of 3" in printed and "arguments" not in printed
    assert not (tmp_path / "rentals.csv").exists()


def test_files_and_set_up_code_reach_practice_notebooks(tmp_path):
    written = write_practice(load_library([PACK]), tmp_path)
    assert (tmp_path / "rentals.csv").read_bytes() == (PACK / "data/rentals.csv").read_bytes()
    sources = [each["source"] for path in written for each in load(path)["cells"]]
    assert any('days = pd.read_csv("rentals.csv"' in source for source in sources)
    assert any("Use no loop" in source for source in sources)


@pytest.mark.slow
def test_a_student_who_worked_in_colab(tmp_path):
    init_course(tmp_path, "hw1", ["overview", "scaler"], packs=[PACK])
    course = Course(tmp_path).generate()
    notebook = load(tmp_path / "release/hw1/hw1.ipynb")
    assert (tmp_path / "release/hw1/rentals.csv").is_file()
    assert "value_counts(" not in find(notebook, "overview")["source"]
    find(notebook, "overview")["source"] = IN_COLAB
    find(notebook, "scaler")["source"] = (
        "from sklearn.preprocessing import StandardScaler as Scaler"
    )
    notebook["cells"].insert(2, cell("try:\n    import google.colab\nexcept ImportError: pass"))
    save(tmp_path / "submitted/ada/hw1/hw1.ipynb", notebook)
    drillbook("grade", "hw1", "--jobs", 1, cwd=tmp_path)
    assert course.scores()["ada"] == {"overview-code": 3, "scaler-code": 0}
    graded = load(tmp_path / "autograded/ada/hw1/hw1.ipynb")
    assert "which this exercise forbids" in str(find(graded, "scaler-code")["outputs"])

import csv
import json

import pytest

from tests.commands import copy_of_example, drillbook, edit

pytestmark = pytest.mark.slow


def test_a_corrected_key_reaches_the_grades_without_force(tmp_path):
    pack, course = copy_of_example(tmp_path), tmp_path / "Mécanique"
    drill = pack / "bank/drills/braking.yaml"
    edit(drill, "key: v**2 / (2 * a)", "key: v**2 / (4 * a)")
    drillbook("course", "init", course, "--assignment", "hw", "--items", "braking", "--pack", pack)
    assert '"Mecanique"' in (course / "nbgrader_config.py").read_text(encoding="utf-8")

    def run(*arguments, **options):
        return drillbook(*arguments, cwd=course, **options)

    def exported():
        run("course", "export", "hw")
        with open(course / "hw-grades.csv", encoding="utf-8-sig", newline="") as file:
            (row,) = csv.DictReader(file)
        return row["status"], row["score"]

    run("nbgrader", "generate_assignment", "hw")
    assert "course import" in run("grade", "hw", status=2).stderr
    assert "not a number" in run("grade", "hw", "--timeout", "nan", status=2).stderr
    notebook = json.loads((course / "release/hw/hw.ipynb").read_bytes())
    notebook["cells"][-2]["source"] = "braking_distance = 40"
    download = tmp_path / "download"
    download.mkdir()
    (download / "doejane_101_9001_hw.ipynb").write_text(json.dumps(notebook))
    roster = tmp_path / "roster.csv"
    roster.write_text('Student,ID,Section\n"Doe, Jane",101,A\n')
    run("course", "import", "hw", download, "--roster", roster)
    run("grade", "hw")
    update = ["course", "init", ".", "--assignment", "hw", "--update"]
    run(*update)
    assert exported() == ("graded", "0")

    edit(drill, "(4 * a)", "(2 * a)")
    assert "Next: drillbook grade hw" in run(*update).stdout
    assert exported() == ("not graded", "")
    run("grade", "hw")
    assert exported() == ("graded", "1")
    run("course", "export", "hw", "--format", "feedback")
    page = (course / "feedback/101/hw/hw.html").read_text(encoding="utf-8")
    assert "feedback for Jane Doe" in page

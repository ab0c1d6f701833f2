import json
import os
import zipfile
from pathlib import Path

import pytest

from autograder.course.snapshot import AssignmentSnapshot
from tests.lms.helpers import (
    AUTOMATIC,
    CANVAS_GRADEBOOK,
    MOODLE_HEADINGS,
    answered,
    command,
    drillbook,
    grade,
    import_files,
    moodle_row,
    own_answers,
    rows,
    saved,
    table,
    tree,
    versions,
)

pytestmark = pytest.mark.usefixtures("course")

CLASS_LIST = "ID,First name,Last name,Email\njdoe,Jane,Doe,j@example.edu\nzm,Zoë,Müller,\n"


def test_versions_differ_and_stay_the_same_as_the_class_grows():
    versions("id\n" + "\n".join("abcdef"))
    first = tree("versions/lab")
    statements = {
        "".join("".join(cell["source"]) for cell in json.loads(data)["cells"])
        for name, data in first.items()
        if name.endswith(".ipynb")
    }
    assert len(statements) > 3
    assert not any("8642" in text or "w.sum()" in text for text in statements)
    versions("id\n" + "\n".join("gfedcba"))
    assert first.items() - tree("versions/lab").items() == {("index.csv", first["index.csv"])}
    assert len(rows("versions/lab/index.csv")) == 7


@pytest.mark.parametrize("grader", ["drillbook", "nbgrader"])
@pytest.mark.slow
def test_each_is_graded_on_their_own_numbers_and_a_copy_is_flagged(grader):
    versions(CLASS_LIST + "copier,Co,Pier,\n")
    import_files(
        {
            "doejane_101_1_lab.ipynb": own_answers("jdoe"),
            "müllerzoë_102_2_lab.ipynb": own_answers("zm"),
            "pierco_103_3_lab.ipynb": own_answers("jdoe"),
        }
    )
    grade() if grader == "drillbook" else command("nbgrader", "autograde", "lab")
    students = table()
    for id in ("jdoe", "zm"):
        assert (students[id]["score"], students[id]["notes"]) == (str(AUTOMATIC), "")
    assert "version written for jdoe" in students["copier"]["notes"]
    assert "version written for jdoe" in drillbook("course", "export")


def test_an_unrecognized_student_is_not_graded_on_other_numbers():
    versions("id\njdoe\n")
    files = {"doejane_101_1_lab.ipynb": own_answers("jdoe")}
    assert "import again with --roster" in import_files(files)
    assert not Path("submitted").exists()
    import_files(files, "--roster", saved(CANVAS_GRADEBOOK))
    assert os.listdir("submitted") == ["jdoe"]


def test_work_on_the_common_numbers_keeps_them():
    import_files({"doejane_101_1_lab.ipynb": answered()})
    assert "(101): has already handed in the common version" in versions(CANVAS_GRADEBOOK)
    assert AssignmentSnapshot.load(Path(), "lab").manifest.personal == [
        "102",
        "103",
        "104",
        "105",
        "106",
    ]


def test_moodle_can_hand_them_out():
    versions(MOODLE_HEADINGS + moodle_row(55, "Jo Doe", "jo@example.edu"))
    with zipfile.ZipFile("versions/lab/moodle.zip") as archive:
        handed_out = archive.read("Participant_55_assignsubmission_file_/lab.ipynb")
    assert handed_out == Path("versions/lab/jo-doe/lab.ipynb").read_bytes()


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("id\n../up\n", "cannot be a student's id"),
        ("id,name\nann,Ann A\nANN,Ann B\n", "two different rows"),
        ("id,name\nann,Ann\n,Bo\n", "(Bo) cannot be a student's id"),
        ("id\n", "lists no students"),
        ("name\nAnn\n", "a column named id or email"),
    ],
)
def test_a_bad_roster_changes_nothing(roster, cause):
    before = tree()
    assert cause in versions(roster, status=2)
    assert tree() == before


def test_when_writing_fails_everyone_keeps_the_common_numbers():
    Path("versions").touch()
    versions(CLASS_LIST, status=2)
    assert not AssignmentSnapshot.load(Path(), "lab").personal

import json
import os
import unicodedata
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.course.lms.download import Member
from autograder.course.lms.vendors import attribute
from tests.lms.helpers import (
    CANVAS_GRADEBOOK,
    COUNTED_COLUMNS,
    MOODLE_HEADINGS,
    answered,
    drillbook,
    grade,
    import_files,
    mark,
    moodle_row,
    saved,
    table,
    tree,
    zipped,
)


def read_name(path):
    upload = attribute(Member(path, 0, bytes))
    return upload and (upload.person.source, upload.person.key, upload.name, upload.late)


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("doejane_101_9001_lab.ipynb", ("canvas", "101", "lab.ipynb", False)),
        ("doejane_LATE_101_9001_lab-2.ipynb", ("canvas", "101", "lab-2.ipynb", True)),
        ("doe_jane2_101_9001_hw_1_2_x.ipynb", ("canvas", "101", "hw_1_2_x.ipynb", False)),
        ("submissions/李雷_101_9001_lab.ipynb", ("canvas", "101", "lab.ipynb", False)),
        ("LATE_anon_aB3xZ_9001_lab.ipynb", ("canvas", "anon_aB3xZ", "lab.ipynb", True)),
        ("doejane_101_text.html", ("canvas", "101", "text.html", False)),
        ("Jo Doe_55_assignsubmission_file/lab.ipynb", ("moodle", "55", "lab.ipynb", False)),
        ("Jo Doe_55_assignsubmission_file_/a/lab.ipynb", ("moodle", "55", "a/lab.ipynb", False)),
        ("Jo Doe_55_assignsubmission_file_hw_1_2_x.py", ("moodle", "55", "hw_1_2_x.py", False)),
        ("lab.ipynb", None),
    ],
)
def test_names_of_both_systems(path, expected):
    assert read_name(path) == expected


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from(["_", "7", "202", "x", " ", "LATE", "anon", "_assignsubmission_file_"]),
        max_size=8,
    )
)
def test_a_file_name_cannot_claim_another_id(pieces):
    own = "".join(pieces) + ".ipynb"
    assert read_name(f"doejane_101_9001_{own}") == ("canvas", "101", own, False)
    for joint in ("/", "_/", "_"):
        assert read_name(f"Jo_55_assignsubmission_file{joint}{own}") == ("moodle", "55", own, False)


def test_a_zip_and_its_folder_give_the_same_and_twice_changes_nothing(course):
    files = {
        "doejane_101_9001_lab.ipynb": answered(),
        "müllerzoë_LATE_102_9002_lab.ipynb": answered(COUNTED_COLUMNS),
    }
    assert "2 new, 0 replaced, 0 unchanged; 1 late" in import_files(files)
    before = tree()
    assert before["submitted/101/lab/lab.ipynb"] == answered()
    assert before["submitted/102/lab/timestamp.txt"].startswith(b"2027-01-01 12:00:01")

    Path("../unpacked").mkdir()
    for name, data in (files | {".DS_Store": b""}).items():
        Path("../unpacked", unicodedata.normalize("NFD", name)).write_bytes(data)
    assert "2 unchanged" in import_files(files)
    assert "2 unchanged" in drillbook("course", "import", "lab", "../unpacked")
    assert tree() == before


def test_replaced_work_is_kept_and_its_grade_is_withdrawn(graded):
    first = Path("submitted/101/lab/lab.ipynb").read_bytes()
    mark("101", "double-test", 0.5)
    assert "1 replaced" in import_files({"doejane_101_9100_lab.ipynb": answered(COUNTED_COLUMNS)})
    assert first in tree(".drillbook/replaced").values()
    students = table()
    assert (students["101"]["status"], students["101"]["score"]) == ("not graded", "")
    assert students["102"]["status"] == "graded"

    grade()
    assert table()["101"]["status"] == "needs manual grade"  # the 0.5 was for the earlier work
    mark("101", "double-test", 0.5)
    assert table()["101"]["score"] == "6.5"

    assert "a later upload was imported" in import_files({"doejane_101_9001_lab.ipynb": first})
    assert table()["101"]["score"] == "6.5"


def test_a_repair_by_hand_survives_another_import(course):
    files = {"doejane_101_9001_lab.ipynb": answered()[:-1]}
    import_files(files)
    Path("submitted/101/lab/lab.ipynb").write_bytes(answered())
    import_files(files)
    assert Path("submitted/101/lab/lab.ipynb").read_bytes() == answered()


def test_of_several_files_the_latest_notebook_of_the_assignment_is_graded(course):
    latest = answered(COUNTED_COLUMNS)
    printed = import_files(
        {
            "doejane_101_9001_lab.ipynb": answered(),
            "doejane_101_9002_lab (1).ipynb": latest,
            "doejane_101_9003_scratch.ipynb": json.dumps({"cells": []}),
            "doejane_101_9004_helpers.py": "x = 1",
            "doejane_101_9005_timestamp.txt": "2000-01-01",
        }
    )
    files = tree("submitted/101/lab")
    assert files["lab.ipynb"] == latest
    assert {name for name in files if "/" not in name} == {"lab.ipynb", "helpers.py"}
    assert len(files) == 5
    assert "lab (1).ipynb is graded as lab.ipynb" in printed
    for name in ("lab.ipynb", "scratch.ipynb", "helpers.py"):
        assert f"{name} is kept but not graded" in printed


@pytest.mark.parametrize("name", ["Copy of lab.ipynb", "Untitled.IPYNB", "lab.ipynb.txt", "a.zip"])
def test_a_renamed_or_zipped_notebook_is_found(course, name):
    data = zipped({"work/lab.ipynb": answered()}) if name == "a.zip" else answered()
    import_files({f"doejane_101_9001_{name}": data})
    assert tree("submitted/101/lab") == {"lab.ipynb": answered()}


def test_whatever_cannot_be_placed_is_listed(course):
    other = answered().replace(b'"grade_id": "', b'"grade_id": "other-')
    printed = import_files(
        {
            "doejane_101_9001_lab.ipynb": answered(),
            "paperpat_105_9005_lab.pdf": b"%PDF",
            "wrongweek_106_9006_hw2.ipynb": other,
            "notes\x1b[2J.txt": b"",
        }
    )
    assert "paperpat (105): no notebook among lab.pdf" in printed
    assert "hw2.ipynb is not a notebook of this assignment" in printed
    assert "does not say whose" in printed
    assert "\x1b" not in printed
    assert os.listdir("submitted") == ["101"]
    assert table()["105"]["status"] == "not imported"


def test_no_path_leaves_the_submission(course, tmp_path):
    folder = "Jo Doe_55_assignsubmission_file"
    printed = import_files(
        {
            f"{folder}/lab.ipynb": answered(),
            f"{folder}/../../../../out.py": b"",
            f"{folder}/..\\..\\..\\..\\out.py": b"",
            f"{folder}/{tmp_path}/out.py": b"",
            f"{folder}/.": b"",
            f"{folder}_..": b"",
            f"{tmp_path}/x_1_2_out.py": b"",
        }
    )
    assert "leads out of the download" in printed
    assert all("submitted/jo-doe/lab/" in name for name in tree(tmp_path) if "out.py" in name)


def test_one_oversized_submission_does_not_stop_the_others(course):
    printed = import_files(
        {"big_100_9000_lab.ipynb": b" " * 100_000_001, "doejane_101_9001_lab.ipynb": answered()}
    )
    assert "big (100): over the limit of 100 MB" in printed
    assert os.listdir("submitted") == ["101"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a readable zip"),
        (zipped({"a_1_2_lab.ipynb": "{}"})[:40], "not a readable zip"),
        (zipped({"lab.ipynb": "{}"}), "no file in it is named as Canvas"),
    ],
    ids=["empty", "cut short", "not from an LMS"],
)
def test_an_unusable_download_is_refused(course, content, cause):
    assert cause in drillbook("course", "import", "lab", saved(content, "../d.zip"), status=2)
    assert not Path("submitted").exists()


def test_a_students_damaged_zip_never_stops_the_import(course):
    random, whole = Random(0), zipped({"work/lab.ipynb": "{}" * 30})
    files = {"doejane_101_9001_lab.ipynb": answered()}
    for number in range(200, 500):
        damaged = bytearray(whole)
        damaged[random.randrange(len(whole))] = random.choice([1, 12, 14, 255])
        files[f"someone_{number}_1_work.zip"] = bytes(damaged)
    assert "cannot be read" in import_files(files)
    assert Path("submitted/101/lab/lab.ipynb").read_bytes() == answered()


def test_an_unknown_assignment_is_refused(course):
    assert "it has: lab" in drillbook("course", "import", "../lap", ".", status=2)


def test_namesakes_stay_apart(course):
    import_files({"Jo Doe_55_assignsubmission_file/lab.ipynb": answered()})
    import_files(
        {
            "Jo Doe_54_assignsubmission_file/lab.ipynb": answered(COUNTED_COLUMNS),
            "Jo Doe_55_assignsubmission_file/lab.ipynb": answered(),
        }
    )
    assert tree("submitted") == {
        "jo-doe/lab/lab.ipynb": answered(),
        "jo-doe-54/lab/lab.ipynb": answered(COUNTED_COLUMNS),
    }


def test_students_already_in_the_gradebook_keep_their_ids(course):
    from nbgrader.api import Gradebook

    with Gradebook("sqlite:///gradebook.db", "course") as gradebook:
        gradebook.add_student("jdoe")
        gradebook.add_student("zoe", lms_user_id="102")
    files = {"doejane_101_1_lab.ipynb": answered(), "müllerzoë_102_2_lab.ipynb": answered()}
    import_files(files, "--roster", saved(CANVAS_GRADEBOOK))
    assert sorted(os.listdir("submitted")) == ["jdoe", "zoe"]


def test_moodle_lateness_comes_from_the_worksheet(course):
    files = {"Jo Doe_55_assignsubmission_file/lab.ipynb": answered()}
    assert "does not say who was late" in import_files(files)
    late = moodle_row(55, "Jo Doe", status="Submitted for grading - 2 days 3 hours late")
    assert "1 late" in import_files(files, "--roster", saved(MOODLE_HEADINGS + late))
    assert "1 unchanged; 1 late" in import_files(files)
    assert tree("submitted")["jo-doe/lab/timestamp.txt"].startswith(b"2027-01-03 15:00:00")


def test_a_student_number_is_not_taken_for_someone_elses_canvas_id(course):
    from nbgrader.api import Gradebook

    with Gradebook("sqlite:///gradebook.db", "course") as gradebook:
        gradebook.add_student("101", first_name="Bo", last_name="Smith")
        gradebook.add_student("102", first_name="Robert", last_name="Roe")
    import_files({"doejane_101_1_lab.ipynb": answered(), "roebob_102_2_lab.ipynb": answered()})
    assert sorted(os.listdir("submitted")) == ["101-canvas", "102"]

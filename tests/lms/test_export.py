import csv
import io
import json
import zipfile
from pathlib import Path

import pytest

from tests.lms.helpers import (
    CANVAS_GRADEBOOK,
    COUNTED_COLUMNS,
    MOODLE_HEADINGS,
    answered,
    command,
    drillbook,
    grade,
    import_files,
    mark,
    moodle_row,
    rows,
    saved,
    table,
)

pytestmark = pytest.mark.usefixtures("graded")

#: Zoë has 7 points, and loses half of them for being late.
CANVAS_GRADES = {"101": "8", "102": "3.5", "103": "", "104": "", "105": "", "106": ""}


def export(sheet, *options, status=0):
    return drillbook("course", "export", "--into", saved(sheet), *options, status=status)


def canvas_grades(heading="Lab (8)", delimiter=","):
    return {row["ID"]: row[heading] for row in rows(delimiter=delimiter) if row["ID"]}


def test_the_plain_table_leaves_unfinished_grades_blank():
    students = table()
    assert {id: (row["status"], row["score"]) for id, row in students.items()} == {
        "101": ("graded", "8"),
        "102": ("graded", "3.5"),
        "103": ("unreadable", ""),
        "104": ("needs manual grade", ""),
        "105": ("not imported", ""),
    }
    columns = ("ess", "drill-05", "double-test", "essay", "late_penalty")
    assert [students["102"][column] for column in columns] == ["5", "1", "1", "0", "3.5"]
    assert [students["104"][column] for column in columns] == ["5", "2", "1", "", ""]
    assert {students["103"][column] for column in columns} == {""}


def test_manual_scores_count():
    mark("104", "essay", 1.5)
    mark("101", "ess-code", 4)
    for cell in ("ess-code", "drill-05-factors", "drill-05-df", "double-test"):
        mark("103", cell, 1)
    assert table()["103"]["score"] == ""
    mark("103", "essay", 0)
    assert [table()[id]["score"] for id in ("101", "103", "104")] == ["7", "4", "9.5"]


def test_canvas_gradebook_changes_only_in_final_grades():
    printed = export(CANVAS_GRADEBOOK)
    expected = CANVAS_GRADEBOOK.replace("4.50,,", "4.50,8,").replace("EX,,", "EX,3.5,")
    assert Path("lab-grades.csv").read_text(encoding="utf-8") == expected
    assert Path("../sheet.csv").read_text(encoding="utf-8") == CANVAS_GRADEBOOK
    for line in ("(103): unreadable", "(104): needs manual grade", "(106): missing"):
        assert line in printed
    assert "Points Possible" not in printed


def test_a_grade_or_excuse_in_the_file_is_not_erased():
    printed = export(CANVAS_GRADEBOOK.replace("4.50,,", "4.50,EX,").replace("3.00,,", "3.00,6,"))
    assert canvas_grades() == CANVAS_GRADES | {"101": "EX", "103": "6"}
    assert "the file's 6 stays" in printed


def test_as_a_european_excel_saves_it():
    text = io.StringIO()
    cells = csv.reader(io.StringIO(CANVAS_GRADEBOOK))
    csv.writer(text, delimiter=";").writerows([c.replace(".", ",") for c in row] for row in cells)
    export("\ufeff" + text.getvalue() + ";;;;;;;\r\n")
    assert canvas_grades(delimiter=";") == CANVAS_GRADES | {"102": "3,5"}


def test_the_points_row_is_found_after_columns_are_moved():
    export("ID,Section,Student,lab\n,,Points Possible,2.0E+01\n101,A,Jane,\n")
    assert canvas_grades("lab") == {"101": "16"}


def test_names_in_another_encoding_pass_through():
    export(CANVAS_GRADEBOOK.encode("cp1252"))
    assert (
        '"Müller, Zoë",102,0034,zmuller,A,EX,3.5,'.encode("cp1252")
        in Path("lab-grades.csv").read_bytes()
    )


def test_grades_follow_ids_and_never_names_or_order():
    export("Student,ID,Section,lab\nzoe,102,,\ndoejane,999,,\nSomeone Else,101,,\n")
    assert canvas_grades("lab") == {"102": "3.5", "999": "", "101": "8"}


def test_a_namesake_does_not_get_the_grade_of_a_student_who_has_no_row():
    printed = export('Student,ID,Section,lab\n"Doe, Jane",999,,\n')
    assert canvas_grades("lab") == {"999": ""}
    assert "handed in work, but no row in" in printed


def test_grades_are_scaled_to_the_points_in_the_file():
    sheet = CANVAS_GRADEBOOK.replace("10.00,(read", "25.00,(read")
    assert "scaled from 10 points to the 25" in export(sheet)
    assert canvas_grades()["102"] == "8.75"
    export(sheet, "--no-scale")
    assert canvas_grades() == CANVAS_GRADES


def test_another_assignments_column_is_never_guessed():
    sheet = CANVAS_GRADEBOOK.replace("Lab (8)", "Lab 2 (8)")
    assert "'Quiz (7)', 'Lab 2 (8)'" in export(sheet, status=2)
    export(sheet, "--column", "Lab 2")
    assert canvas_grades("Lab 2 (8)") == CANVAS_GRADES
    export(sheet, "--column", "Extra")
    assert canvas_grades("Extra") == CANVAS_GRADES


@pytest.mark.parametrize(
    ("sheet", "options", "cause"),
    [
        (CANVAS_GRADEBOOK, ["--column", "Lab Final Score"], "Canvas would ignore"),
        (CANVAS_GRADEBOOK.replace("Lab (8)", "Lab: Final Score (8)"), [], "Canvas would ignore"),
        (CANVAS_GRADEBOOK, ["--column", "ID"], "not for grades"),
        (CANVAS_GRADEBOOK.replace("10.00,(", "1.000,("), [], "thousands or decimals"),
        (CANVAS_GRADEBOOK.replace('Jane"', "Jane"), [], "line 5"),
        (CANVAS_GRADEBOOK.encode("utf-16"), [], "CSV UTF-8"),
        ("id,name\n101,Jane\n", [], "neither a Canvas gradebook"),
        ("", [], "no row of headings"),
    ],
    ids=["total", "titled as a total", "ID", "1.000", "quote", "UTF-16", "list", "empty"],
)
def test_an_unusable_sheet_is_refused_with_the_cause(sheet, options, cause):
    assert cause in export(sheet, *options, status=2)
    assert not Path("lab-grades.csv").exists()


def test_canvas_without_its_gradebook_lists_only_the_graded():
    printed = drillbook("course", "export", "--format", "canvas")
    assert canvas_grades("lab") == {"101": "8", "102": "3.5"}
    assert "(103): unreadable" in printed


def test_a_students_text_is_never_a_formula():
    import_files({"=1+1_7_assignsubmission_file/@SUM(A1).ipynb": answered()})
    drillbook("course", "export")
    cells = [cell for row in rows() for cell in row.values()]
    assert "'=1+1" in cells
    export(CANVAS_GRADEBOOK.replace("Away, Al", "=2+2"))
    cells += [cell for row in rows() for cell in row.values()]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_moodle_namesakes_groups_and_feedback():
    import_files(
        {
            "Jo Roe_55_assignsubmission_file/lab.ipynb": answered(),
            "Jo Roe_56_assignsubmission_file/lab.ipynb": answered(COUNTED_COLUMNS),
            "Team Red_57_assignsubmission_file/lab.ipynb": answered(),
        }
    )
    grade()
    sheet = MOODLE_HEADINGS + "".join(
        [
            moodle_row(54, "Jo Roe", "a@example.edu", "No submission"),
            moodle_row(56, "Jo Roe", "b@example.edu"),
            moodle_row(55, "Jo Roe", "c@example.edu"),
            moodle_row(57, "Not Red", "d@example.edu", "No submission"),
            moodle_row(58, "Is Red", "e@example.edu", group="Team Red"),
        ]
    )
    export(sheet)
    filled = rows()
    assert [row["Grade"] for row in filled] == ["", "70", "80", "", "80"]
    assert [row | {"Grade": ""} for row in filled] == rows("../sheet.csv")

    german = sheet.replace("Participant ", "Teilnehmer/in").replace("Identifier", "ID")
    german = german.replace(",Grade,Maximum Grade", ",Bewertung,Bestwertung")
    assert "--column" in export(german, "--column", "Note", status=2)
    export(german.replace(",", ";").replace("100.00", "100,00"), "--column", "Bewertung")
    assert [row["Bewertung"] for row in rows()] == ["", "70", "80", "", "80"]

    export(sheet, "--format", "feedback")
    with zipfile.ZipFile("lab-feedback.zip") as archive:
        pages = {n.split("_")[1]: archive.read(n) for n in archive.namelist() if "Participant" in n}
    assert {key: b"Counted columns" in page for key, page in pages.items()} == {
        "55": False,
        "56": True,
        "58": False,
    }


def test_feedback_goes_back_under_canvas_names_without_hidden_tests():
    import nbformat

    printed = drillbook("course", "export", "--format", "feedback")
    assert "(103): unreadable" in printed
    with zipfile.ZipFile("lab-feedback.zip") as archive:
        assert archive.namelist() == [
            "doejane_101_9001_lab.ipynb",
            "müllerzoë_LATE_102_9002_lab.ipynb",
            "writerann_104_9004_lab.ipynb",
        ]
        returned = archive.read("müllerzoë_LATE_102_9002_lab.ipynb")
    nbformat.validate(json.loads(returned))
    assert b"Counted columns" in returned
    assert b"8642" not in returned
    assert "Counted columns" in Path("feedback/102/lab/lab.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_nbgraders_own_export_leaves_unreadable_work_blank():
    command("nbgrader", "export")
    scores = {row["student_id"]: row["score"] for row in rows("grades.csv")}
    assert scores == {"101": "8.0", "102": "3.5", "103": "", "104": "8.0", "105": ""}


def test_a_match_by_name_alone_is_pointed_out():
    printed = export(MOODLE_HEADINGS + moodle_row(9, "Jane Doe"))
    assert rows()[0]["Grade"] == "80"
    assert "(101): matched to a row by name alone" in printed

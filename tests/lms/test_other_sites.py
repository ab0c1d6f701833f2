"""Moodle in other languages, groups, and the cells that an LMS will not take."""

import csv
import zipfile
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from autograder.course.gradebook.students import Person
from autograder.course.lms import canvas, moodle
from autograder.course.lms.download import Member
from autograder.course.lms.durations import read_any_language, read_date
from autograder.course.lms.vendors import attribute, read_roster
from tests.lms.helpers import (
    CANVAS_GRADEBOOK,
    MOODLE_HEADINGS,
    answered,
    drillbook,
    grade,
    import_files,
    rows,
    saved,
)

#: The headings, and the words for a participant, handed in, two days late, yes and no.
SITES = {
    "en": (MOODLE_HEADINGS, "Participant ", "Submitted", "2 days late", "Yes", "No"),
    "pt": (
        "Identificador,Nome completo,Endereço de email,Status,Grupo,Nota,Nota máxima,"
        "Nota pode ser alterada,Última modificação (envio),Última modificação (nota),Comentários\n",
        *("Participante", "Enviado para avaliação", "2 dias atrasado", "Sim", "Não"),
    ),
    "de": (
        "ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann "
        "geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback\n",
        *("Teilnehmer/in", "Zur Bewertung abgegeben", "2 Tage zu spät", "Ja", "Nein"),
    ),
    "zh": (
        "标识,全名,电子邮件,状态,小组,成绩,最高分,可改成绩,最后修改(提交),最后修改(成绩),评语\n",
        *("参与者", "已提交", "2 天之后", "是", "否"),
    ),
}


def worksheet(language):
    headings, word, sent, late, yes, no = SITES[language]
    people = [
        ("Ann Lee", f"{sent} - {late}", "Group A", yes),
        ("Bo Chen", f"{sent} – {late}", "Group A", yes),
        ("Cy Diaz", f"{sent} - Until: 4 January 2027, 9:00", "Group B", yes),
        ("Di Eze", sent, "Group B", no),
    ]
    return headings + "".join(
        f'{word}{n},{name},s{n}@example.edu,"{status}",{group},,"100,00",{changeable},-,-,\n'
        for n, (name, status, group, changeable) in enumerate(people, 6)
    )


@pytest.mark.slow
def test_groups_lateness_and_locked_grades_in_any_language(course):
    files = {
        "Group A_7_assignsubmission_file/lab.ipynb": answered(),
        "Group B_8_assignsubmission_file/lab.ipynb": answered(),
    }
    assert "1 late" in import_files(files, "--roster", saved(worksheet("pt")))
    assert "2027-01-03 12:00" in Path("submitted/group-a/lab/timestamp.txt").read_text()
    grade()
    for language in SITES:
        sheet = saved(worksheet(language))
        assert "2 unchanged; 1 late" in import_files(files, "--roster", sheet)
        printed = drillbook("course", "export", "--into", sheet)
        assert [list(row.values())[5] for row in rows()] == ["40", "40", "80", ""]
        assert "Di Eze (9): Moodle does not let" in printed
        assert "before feedback" in printed


@pytest.mark.parametrize("language", SITES)
@pytest.mark.parametrize("dropped", [[], [4], [2], [1], [1, 2], [1, 2, 4], range(6, 11)])
def test_the_columns_are_found_whichever_a_site_shows(tmp_path, language, dropped):
    table = csv.reader(worksheet(language).splitlines())
    with (tmp_path / "sheet.csv").open("w", encoding="utf-8", newline="") as file:
        file.write("A title\n\n")
        kept = ([cell for n, cell in enumerate(row) if n not in dropped] for row in table)
        csv.writer(file, delimiter=";").writerows(kept)
    roster = read_roster(tmp_path / "sheet.csv")
    first = roster.people[0]
    assert (roster.source, first.key, len(roster.people)) == ("moodle", "6", 4)
    assert first.name == ("" if 1 in dropped else "Ann Lee")
    assert first.email == ("" if 2 in dropped else "s6@example.edu")
    late, _ = moodle.lateness(roster, {person: person.key for person in roster.people}, {})
    assert [each.span.days for each in late.values()] == [2, 2, 0, 0]


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("1 Tag 3 Stunden später", 27 * 60),
        ("3 horas 5 minutos después", 185),
        ("en retard de 2 jours 1 heure", 49 * 60),
        ("5 min 0 s en retard", 5),
        ("'1 dia 1 hora' atrasado", 25 * 60),
        ("Срок выполнения закончился 2 дн. 3 час. назад", 51 * 60),
        ("3 uren 5 min laat", 185),
        ("1 giorno 2 ore in ritardo", 26 * 60),
        ("2 dni 1 godz. po terminie", 49 * 60),
        ("2 gün 3 saat sonrası", 51 * 60),
        ("Muộn 2 ngày 3 giờ", 51 * 60),
        ("3 時間 5 分遅く", 185),
        ("2 天 3 小时之后", 51 * 60),
        ("2 blorps 3 hours", None),
    ],
)
def test_a_span_of_time(text, minutes):
    assert read_any_language(text) == (minutes and timedelta(minutes=minutes))


@pytest.mark.parametrize(
    "text",
    [
        "Extension granted until: Saturday, 12 December 2026, 5:00 PM",
        "Extension granted until: Saturday, December 12, 2026, 5:00 PM",
        "Verlängertes Abgabeende bis: Samstag, 12. Dezember 2026, 17:00",
        "Prorrogado até: sábado, 12 de dezembro de 2026, 17:00",
        "Срок продлен до: суббота, 12 декабря 2026, 17:00",
        "延長: 2026年 12月 12日(土曜日) 17:00",
    ],
)
def test_the_date_of_an_extension(text):
    assert read_date(text) == datetime(2026, 12, 12, 17)
    assert read_date("12/11/2026 17:00") is None


@pytest.mark.parametrize(
    ("name", "known", "key"),
    [
        ("team_3_4101_99001_hw.ipynb", ["4101"], "4101"),
        ("team_3_4101_99001_hw.ipynb", ["3", "4101"], "4101"),
        ("lab_2_team_3_4_LATE_4101_99001_hw.ipynb", ["4101"], "4101"),
        ("doejane_3_4101_99001_hw.ipynb", ["3", "4101"], "3"),
        ("someone_101_9001_4101_99001_hw.ipynb", ["4101"], "101"),
        ("team_101_9001_4101_99001_hw.ipynb", ["101", "4101"], "101"),
    ],
)
def test_digits_in_a_canvas_groups_name(name, known, key):
    students = {id: Person.named("canvas", id, "Doe, Jane") for id in known}
    upload = attribute(Member(name, 0, bytes), students)
    assert upload.person.key == key
    # Canvas gives returned feedback to the first number in its name.
    assert next(filter(str.isdigit, upload.prefix.split("_"))) == key


def test_a_canvas_group_is_placed_by_the_roster(course):
    files = {"team_3_101_99001_lab.ipynb": answered()}
    import_files(files, "--roster", saved(CANVAS_GRADEBOOK))
    assert [path.name for path in Path("submitted").iterdir()] == ["101"]
    assert "--roster" in import_files({"team_3_4101_99001_lab.ipynb": answered()})


def test_canvas_cells_that_are_not_points_are_named(graded):
    sheet = CANVAS_GRADEBOOK.replace("4.50,,", "4.50,complete,").replace("EX,,", "EX,B+,")
    printed = drillbook("course", "export", "--into", saved(sheet))
    filled = {row["ID"]: row["Lab (8)"] for row in rows()}
    assert (filled["101"], filled["102"]) == ("complete", "3.5")
    assert "(101): the file has 'complete'" in printed and "replaces 'B+'" in printed


def test_canvas_would_ignore_feedback_whose_name_ends_like_a_link(graded):
    assert canvas.feedback_name("doe_1_2", "hw_linkage") == "doe_1_2_hw_linkage_feedback.ipynb"
    drillbook("course", "export", "--format", "feedback")
    with zipfile.ZipFile("lab-feedback.zip") as archive:
        assert "doejane_101_9001_lab.ipynb" in archive.namelist()

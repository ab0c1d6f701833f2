"""Runs the commands that the manual shows, in a shell, as a reader would."""

import os
import re
import shlex
import subprocess
import sys
import zipfile

import pytest

from autograder.course.init import init_course
from autograder.course.simulate import simulate_class
from tests.commands import ROOT, drillbook

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# These install the project, time it or need other machines. CI and other tests run their like.
NOT_RUN = re.compile(r"run\.py|benchmarks|dask scheduler")
GRADEBOOK = (
    'Student,ID,SIS Login ID,Section,lab (7)\n"    Points Possible",,,,10\n"Doe, Jo",41,jo,A,\n'
)


def blocks(page):
    found = re.findall(r"```(sh|console)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    for language, text in found:
        lines = text.splitlines()
        if not NOT_RUN.search(text):
            yield (
                [line[2:] for line in lines if line[:2] == "$ "] if language == "console" else lines
            )


def released(folder, name):
    init_course(folder, name, ["drill-05", "ridge"])
    drillbook("nbgrader", "generate_assignment", name, cwd=folder)
    return folder / "source" / name / f"{name}.ipynb"


def with_a_download(folder):
    with zipfile.ZipFile(folder / "submissions.zip", "w") as archive:
        archive.write(released(folder, "lab"), "doejo_41_900_lab.ipynb")
    for name in ("gradebook.csv", "roster.csv"):
        (folder / name).write_text(GRADEBOOK)


def with_an_exchange(folder):
    solved = released(folder, "hw1")
    inbound = folder.parent / "exchange/course/inbound/jo+hw1+2027-01-04 09:00:00.000000 UTC"
    inbound.mkdir(parents=True)
    (inbound / "hw1.ipynb").write_bytes(solved.read_bytes())
    (inbound / "timestamp.txt").write_text("2027-01-04 09:00:00.000000 UTC")
    with (folder / "nbgrader_config.py").open("a") as config:
        config.write(f"c.Exchange.root = {str(folder.parent / 'exchange')!r}\n")


def with_a_term(folder):
    with zipfile.ZipFile(folder / "submissions.zip", "w") as archive:
        archive.write(released(folder.parent / "other", "week1"), "doejo_41_900_week1.ipynb")
    rows = GRADEBOOK.replace("lab (7)", "week1 (7)")
    (folder / "gradebook.csv").write_text(rows + '"Müller, Zoë",42,zmuller,A,\n', encoding="utf-8")
    for name in ("lab1", "midterm", "final"):
        released(folder, name)
    simulate_class(folder, "lab1", 1)
    drillbook("grade", "lab1", cwd=folder)


SETTINGS = {"lms.md": with_a_download, "term.md": with_a_term, "grading.md": with_an_exchange}


@pytest.mark.parametrize("page", [p for p in PAGES if any(blocks(p))], ids=lambda page: page.name)
@pytest.mark.slow
def test_the_commands_of_a_page(page, tmp_path):
    folder = tmp_path / "course"
    folder.mkdir()
    SETTINGS.get(page.name, lambda folder: None)(folder)
    python = shlex.quote(sys.executable)
    script = ["set -e", f'drillbook() {{ {python} -m autograder "$@"; }}']
    script.append(f'nbgrader() {{ {python} -m nbgrader "$@"; }}')
    for line in (line for block in blocks(page) for line in block):
        command, _, remark = line.partition("  #")
        falls_short = "exits with 1" in remark
        script.append(f"s=0; {command} || s=$?; test $s = 1" if falls_short else command)
    done = subprocess.run(
        ["bash", "-x", "-c", "\n".join(script)],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        env=os.environ | {"NO_COLOR": "1"},
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_listings_are_current(page):
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r"\]\((?!http|#)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    for name, listing in re.findall(r"<!-- (\S+) -->\n```\w+\n(.*?)```", text, re.DOTALL):
        assert listing == (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_demo(tmp_path):
    printed = drillbook("demo", cwd=tmp_path).stdout
    assert "24 graded" in printed and "Mistake: " in printed
    assert "simulated-001" in (tmp_path / "drillbook-demo/report.html").read_text(encoding="utf-8")
    assert "is not empty" in drillbook("demo", "drillbook-demo", cwd=tmp_path, status=2).stderr

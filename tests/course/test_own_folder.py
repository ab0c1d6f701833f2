"""`demo DIR` and `course init DIR` touch only DIR, whatever course the user's settings name."""

import pytest

from autograder.course.init import init_course
from autograder.course.settings import load_settings
from tests.commands import drillbook


@pytest.fixture
def live(tmp_path, monkeypatch):
    """An empty folder that the user's own configuration names, once that is written."""
    for name in ("live", "jupyter"):
        (tmp_path / name).mkdir()
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(tmp_path / "jupyter"))
    return tmp_path / "live"


def configure_user(live, *lines):
    text = "\n".join([f"live = {str(live)!r}", *lines])
    (live.parent / "jupyter/nbgrader_config.py").write_text(text)


ROOT = "c.CourseDirectory.root = live"
DATABASE = "c.CourseDirectory.db_url = f'sqlite:///{live}/gradebook.db'"
SOURCE = "c.CourseDirectory.source_directory = f'{live}/source'"


@pytest.mark.parametrize("exists", [False, True])
@pytest.mark.parametrize("lines", [[ROOT, DATABASE, "c.CourseDirectory.course_id = 'x'"], [SOURCE]])
def test_init_and_later_commands_keep_to_the_folder(live, lines, exists):
    configure_user(live, *lines)
    course = live.parent / "new"
    if exists:
        course.mkdir()
    for _ in range(2):
        init_course(course, "hw", ["drill-05"])
    settings = load_settings(course)
    assert (settings.root, settings.course_id) == (course, "new")
    assert settings.db_url == f"sqlite:///{course / 'gradebook.db'}"
    assert (course / "source/hw/hw.ipynb").is_file() and not list(live.iterdir())
    assert (course / "nbgrader_config.py").read_text().count("import os") == 1


def test_the_course_that_the_user_names_keeps_their_settings(live):
    configure_user(live, ROOT, "c.CourseDirectory.source_directory = 'master'")
    init_course(live, "hw", ["drill-05"])
    assert (live / "master/hw/hw.ipynb").is_file()


def test_init_runs_a_configuration_once(tmp_path):
    (tmp_path / "nbgrader_config.py").write_text("open('runs', 'a').write('x')")
    init_course(tmp_path, "hw", ["drill-05"])
    assert (tmp_path / "runs").read_text() == "x"


@pytest.mark.slow
def test_the_demo_never_meets_the_users_course(live):
    hook = "c.Autograde.post_convert_hook = lambda **about: open(f'{live}/mailed', 'w').close()"
    configure_user(live, ROOT, DATABASE, SOURCE, hook)
    drillbook("demo", live.parent / "demo")
    drillbook("course", "export", cwd=live.parent / "demo")
    assert not list(live.iterdir())

import json
import shutil

import pytest

from autograder.course.init import init_course
from autograder.course.settings import load_settings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import UserError
from tests.commands import copy_of_example, drillbook, edit


@pytest.fixture
def pack(tmp_path):
    return copy_of_example(tmp_path)


@pytest.fixture
def course(tmp_path, pack):
    init_course(tmp_path / "course", "week1", packs=[pack])
    return tmp_path / "course"


def files(folder):
    return {p: p.read_bytes() for p in folder.rglob("*") if p.is_file() and p.suffix != ".pyc"}


def key(course):
    return AssignmentSnapshot.load(course, "week1").items()[1].parts[0].key


def test_the_ready_assignments_are_the_default(tmp_path):
    drillbook("course", "init", tmp_path)
    assert {path.name for path in (tmp_path / "source").iterdir()} == {"lab5", "quiz5", "homework2"}


def test_a_second_init_changes_nothing(course):
    edit(course / "source/week1/week1.ipynb", "Week 1", "My own words")
    before = files(course)
    assert init_course(course, "week1") == {"week1": "kept"}
    assert files(course) == before


def test_an_existing_course_keeps_its_config_and_its_work(tmp_path):
    config = 'c.CourseDirectory.course_id = "mine"\nc.CourseDirectory.source_directory = "masters"'
    (tmp_path / "nbgrader_config.py").write_text(config)
    (tmp_path / "masters/old").mkdir(parents=True)
    (tmp_path / "masters/old/old.ipynb").write_text("mine")
    init_course(tmp_path, "new", ["ridge"])
    assert (tmp_path / "nbgrader_config.py").read_text().startswith(config + "\n")
    assert load_settings(tmp_path).course_id == "mine"
    assert (tmp_path / "masters/new/new.ipynb").is_file()
    with pytest.raises(UserError, match="a notebook of your own"):
        init_course(tmp_path, "old", ["ridge"])
    assert (tmp_path / "masters/old/old.ipynb").read_text() == "mine"


def test_a_course_remembers_its_packs_and_outlives_them(course, pack):
    assert init_course(course, "more", ["braking", "ridge"]) == {"more": "created"}
    shutil.rmtree(pack)
    assert key(course) == 40


def test_editing_a_pack_changes_no_grade(course, pack):
    edit(pack / "bank/drills/braking.yaml", "v: 20", "v: 30")
    assert key(course) == 40
    with pytest.raises(UserError, match="--update"):
        init_course(course, "week1")
    (course / "release/week1").mkdir(parents=True)
    with pytest.raises(UserError, match="changes what students read"):
        init_course(course, "week1", update=True)
    assert key(course) == 40


def test_a_key_can_be_corrected_after_release_and_own_cells_stay(course, pack):
    source = course / "source/week1/week1.ipynb"
    notebook = json.loads(source.read_bytes())
    own = {"cell_type": "markdown", "id": "own", "metadata": {}, "source": "Good luck"}
    notebook["cells"].insert(3, own)
    source.write_text(json.dumps(notebook))
    (course / "release/week1").mkdir(parents=True)
    edit(pack / "bank/drills/braking.yaml", "key: v**2 / (2 * a)", "key: v**2 / (4 * a)")
    assert init_course(course, "week1", update=True) == {"week1": "updated"}
    assert key(course) == 20
    assert json.loads(source.read_bytes())["cells"][3] == own


def test_a_seed_gives_the_numbers_that_show_gives_and_stays_out_of_the_notebook(tmp_path):
    init_course(tmp_path, "a", ["drill-05"], seed="918273645")
    shown = json.loads(drillbook("bank", "show", "drill-05", "--seed", 918273645, "--json").stdout)
    snapshot = AssignmentSnapshot.load(tmp_path, "a")
    assert snapshot.items()[0].inputs == shown["inputs"]
    source = (tmp_path / "source/a/a.ipynb").read_text(encoding="utf-8")
    assert "918273645" not in source and snapshot.manifest.secret not in source


@pytest.mark.parametrize(
    ("name", "items", "cause"),
    [
        ("../up", ["ridge"], "cannot name an assignment"),
        ("a", ["ridge", "Ridge"], "listed twice"),
        ("a", ["nothing"], "no item `nothing`"),
        ("a", [], "--items"),
        (None, ["ridge"], "--assignment"),
    ],
)
def test_bad_usage_creates_nothing(tmp_path, name, items, cause):
    with pytest.raises(UserError, match=cause):
        init_course(tmp_path / "course", name, items)
    assert not (tmp_path / "course").exists()

import json
import sqlite3
import subprocess
from contextlib import closing, suppress
from random import Random

import pytest

from autograder.errors import UserError
from autograder.pack.library import load_library
from autograder.study.journal import Journal
from autograder.study.record import verdict_on
from autograder.study.store import Store
from tests.study.helpers import COMMAND, invoke, keys, progress, review, spawn, write_pack


def start_quiz():
    command = [*COMMAND, "quiz", "--item", "drill-05", "--seed", "1"]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    )


@pytest.mark.slow
def test_an_answer_survives_sigkill():
    with start_quiz() as quiz:
        print(keys("drill-05")[0], file=quiz.stdin, flush=True)
        next(line for line in quiz.stdout if "Right" in line)
        quiz.kill()
    assert progress()["reviews"] == 1


@pytest.mark.slow
def test_quizzes_at_once_on_a_fresh_profile_lose_nothing():
    quizzes = [start_quiz() for _ in range(4)]
    for quiz in quizzes:
        print(*keys("drill-05"), sep="\n", file=quiz.stdin, flush=True)
    for quiz in quizzes:
        quiz.communicate()
    assert [quiz.returncode for quiz in quizzes] == [0] * 4
    assert progress()["reviews"] == 8


def another_database(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE other (x)")


def a_later_format(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 2")


def overwritten_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_text("not a database at all" * 20),
        lambda path: path.write_text("x"),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        overwritten_page,
        another_database,
        a_later_format,
    ],
)
def test_a_file_that_cannot_be_used_is_reported_and_left(damage, capsys):
    review("drill-05")
    path = Store().path
    damage(path)
    before = path.read_bytes()
    for command in ("quiz", "progress", "interview"):
        with pytest.raises(UserError, match=r"progress\.sqlite.*left as it is"):
            invoke(command)
    library = load_library()
    Journal(library, library.item("ridge"), None).record(verdict_on("code", 5, 1))
    assert "not added to your progress" in capsys.readouterr().err
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_changed_byte_never_gives_a_traceback():
    review("drill-05")
    path = Store().path
    sound = path.read_bytes()
    random = Random(0)
    for place in random.sample([place for place, byte in enumerate(sound) if byte], 300):
        damaged = sound[:place] + bytes([random.randrange(256)]) + sound[place + 1 :]
        path.write_bytes(damaged)
        with suppress(UserError):
            Store().reviews()
            assert all(0 <= memory.recall(0) <= 1 for memory in Store().memories().values())
        assert path.read_bytes() == damaged


def test_damage_exits_2_without_a_traceback(private_home):
    (private_home / "progress.sqlite").write_text("rubbish" * 100)
    result = spawn("progress", "--json")
    assert (result.returncode, result.stdout) == (2, b"")
    assert b"Traceback" not in result.stderr


def test_history_outlives_an_edit_and_a_removal(tmp_path):
    pack = write_pack(tmp_path)
    invoke("quiz", "--pack", pack, "--item", "my-sum", lines=["6"])
    assert progress("--pack", pack)["mistakes"][0]["advice"] == "That is the product."
    write_pack(tmp_path, part="other", prompt="What is $3 + 4$?", key=7)
    assert "Right" in invoke("quiz", "--pack", pack, "--item", "my-sum", lines=["7"])
    without = progress()
    assert (without["reviews"], without["retired"], without["seen"]) == (2, ["my-sum"], 0)
    assert progress("--pack", pack)["seen"] == 1


def test_export_and_import_merge_two_machines(watch, tmp_path, monkeypatch):
    review("drill-05")
    watch.wait(days=3)
    review("card-06", right=False)
    invoke("quiz", "--exam", "2027-04-01")
    invoke("progress", "--export", tmp_path / "a.json")
    first = progress()

    monkeypatch.setenv("DRILLBOOK_HOME", str(tmp_path / "second"))
    assert progress("--import", tmp_path / "a.json") == first
    review("drill-05")
    assert "Imported 0 answers" in invoke("progress", "--import", tmp_path / "a.json")
    assert progress()["reviews"] == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_may_be_saved_again_by_an_editor(tmp_path, monkeypatch, encoding):
    review("drill-05")
    path = tmp_path / "a.json"
    invoke("progress", "--export", path)
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2), encoding, newline="\r\n")
    monkeypatch.setenv("DRILLBOOK_HOME", str(tmp_path / "second"))
    assert progress("--import", path)["reviews"] == 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-20],
        lambda text: "",
        lambda text: "[" * 100_000,
        lambda text: text.replace('"version":1', '"version":2'),
        lambda text: text.replace('"rating":1', '"rating":9'),
        lambda text: text.replace('"score":0.0', '"score":NaN'),
        lambda text: text.replace('"item":"card-06"', r'"item":"\u001b[2J"'),
        lambda text: text.replace('"given":""', r'"given":"\ud800"'),
    ],
)
def test_a_bad_import_adds_nothing(tmp_path, monkeypatch, spoil):
    review("drill-05")
    review("card-06", right=False)
    path = tmp_path / "a.json"
    invoke("progress", "--export", path)
    path.write_text(spoil(path.read_text()))
    monkeypatch.setenv("DRILLBOOK_HOME", str(tmp_path / "second"))
    with pytest.raises(UserError, match=r"a\.json.*Nothing was imported"):
        invoke("progress", "--import", path)
    assert progress()["reviews"] == 0


def test_an_export_cannot_replace_the_store():
    review("drill-05")
    with pytest.raises(UserError, match="progress file itself"):
        invoke("progress", "--export", Store().path)
    assert progress()["reviews"] == 1


def test_a_home_that_cannot_be_made_names_the_remedy(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DRILLBOOK_HOME", str(tmp_path / "file" / "home"))
    with pytest.raises(UserError, match="Set DRILLBOOK_HOME"):
        Store()

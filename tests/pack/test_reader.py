import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.errors import UserError
from autograder.kinds import ItemFile
from autograder.pack.library import Library, load_library
from autograder.pack.model import Topic
from autograder.pack.reader import read_record
from tests.commands import EXAMPLE_PACK, copy_of_example, edit

TOPIC = "id: t\norder: 1\nprimer: p\n"


def read(tmp_path, text, record=Topic):
    path = tmp_path / "record.yaml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_record(path, record)


@pytest.mark.parametrize("title", ["no", "1e-3", "010", "1:30", "null", "2027-01-01", "~", "1.10"])
def test_a_scalar_means_what_it_says(tmp_path, title):
    assert read(tmp_path, f"{TOPIC}title: {title}\n").title == title


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("order: 2", "also on line 2"),
        ('title: "$\\tau$"', "backslash"),
        ('title: "$\\lambda$"', "backslash"),
        ("title: Problem #3", "drops the text"),
        ("title: *bold*", "single quotes"),
        ("title: a: b", "single quotes"),
        ("title: [0, 1]", "single quotes"),
        ("\ttitle: x", "tabs"),
        ("tittle: x", "Did you mean `title`"),
        ("title: " + "[" * 50 + "]" * 50, "Nested more than"),
    ],
)
def test_a_trap_is_refused_at_its_line(tmp_path, line, cause):
    with pytest.raises(UserError, match=r"record\.yaml:4: ") as caught:
        read(tmp_path, f"{TOPIC}{line}\n")
    assert cause in str(caught.value)


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    text = (EXAMPLE_PACK / "bank/drills/braking.yaml").read_text(encoding="utf-8")
    saved = ("\ufeff" + text.replace("\n", "\r\n")).encode()
    assert read(tmp_path, saved, ItemFile) == read(tmp_path, text, ItemFile)


def test_another_encoding_is_named(tmp_path):
    with pytest.raises(UserError, match="4: This is not UTF-8"):
        read(tmp_path, f"{TOPIC}title: é\n".encode("latin-1"))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(title=st.text("ab :#'\"\\-[]{},&*!|>%@\n1e.", min_size=1, max_size=12))
def test_any_text_reads_as_yaml_says_or_is_refused(tmp_path_factory, title):
    text = f"{TOPIC}title: {title}\n"
    try:
        found = read(tmp_path_factory.getbasetemp(), text).title
    except UserError as error:
        assert "record.yaml" in str(error)
    else:
        assert found == yaml.load(text, yaml.BaseLoader)["title"].strip("\n")


def test_an_unknown_id_suggests_the_nearest():
    with pytest.raises(UserError, match="Did you mean ridge"):
        load_library().item("rigde")


def test_an_id_cannot_be_taken_twice(tmp_path):
    pack = copy_of_example(tmp_path)
    edit(pack / "bank/drills/braking.yaml", "id: braking", "id: at-the-top")
    with pytest.raises(UserError, match=r"`at-the-top` is taken by .*braking\.yaml"):
        load_library([pack])


def test_a_newer_format_is_refused(tmp_path):
    pack = copy_of_example(tmp_path)
    edit(pack / "bank/pack.yaml", "format: 2", "format: 3")
    with pytest.raises(UserError, match="Upgrade drillbook"):
        Library([pack])


def test_the_cache_of_a_large_pack_follows_its_edits(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    pack = copy_of_example(tmp_path)
    drill = (pack / "bank/drills/braking.yaml").read_text(encoding="utf-8")
    for number in range(40):
        copy = drill.replace("id: braking", f"id: d{number}")
        (pack / f"bank/drills/d{number}.yaml").write_text(copy, encoding="utf-8")
    assert Library([pack]).item("d7").inputs["v"] == "20"
    edit(pack / "bank/drills/d7.yaml", "v: 20", "v: 30")
    assert Library([pack]).item("d7").inputs["v"] == "30"

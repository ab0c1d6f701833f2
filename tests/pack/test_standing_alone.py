import json

from autograder.pack.library import load_library
from tests.commands import EXAMPLE_PACK, copy_of_example, drillbook, edit


def pack_with_our_id(tmp_path, header):
    pack = copy_of_example(tmp_path)
    (pack / "bank/pack.yaml").write_text(f"title: Mechanics\n{header}")
    edit(pack / "bank/drills/braking.yaml", "id: braking", "id: df")
    edit(pack / "bank/assignments/week1.yaml", "braking", "df")
    return pack


def seen(*arguments):
    report = json.loads(drillbook("progress", "--json", *arguments).stdout)
    return {item["id"] for item in report["items"] if item["due"]}


def test_a_pack_brings_none_of_ours():
    library = load_library([EXAMPLE_PACK])
    assert list(library.topics) == ["motion"] and list(library.assignments) == ["week1"]


def test_an_author_may_use_our_id_beside_our_items(tmp_path):
    for number, header in enumerate(["format: 1", "format: 2\nid: m\nbuiltin: true"]):
        (tmp_path / str(number)).mkdir()
        pack = pack_with_our_id(tmp_path / str(number), header)
        library = load_library([pack])
        assert library.item("df").title == "Braking distance" and "ridge" in library.items
        assert "no faults" in drillbook("bank", "verify", "df", "--pack", pack).stdout
        assert drillbook("start", tmp_path / f"practice-{number}", "--pack", pack).stdout


def test_a_course_may_name_our_items_beside_a_packs(tmp_path):
    arguments = ["--assignment", "mixed", "--items", "braking,ess", "--pack", EXAMPLE_PACK]
    drillbook("course", "init", tmp_path, *arguments)
    assert (tmp_path / "source/mixed/mixed.ipynb").is_file()


def test_progress_on_an_authors_id_is_not_progress_on_ours(tmp_path):
    pack = pack_with_our_id(tmp_path, "format: 2\nid: mechanics")
    drillbook("quiz", "--item", "df", "--pack", pack, input="-1\nquit\n")
    assert (seen("--pack", pack), seen()) == ({"df"}, set())


def test_progress_follows_a_pack_from_format_1(tmp_path):
    pack = copy_of_example(tmp_path)
    (pack / "bank/pack.yaml").write_text("format: 1\ntitle: Mechanics")
    drillbook("quiz", "--item", "braking", "--pack", pack, input="-1\nquit\n")
    assert seen("--pack", EXAMPLE_PACK) == {"braking"}

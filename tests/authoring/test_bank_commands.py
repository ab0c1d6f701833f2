import json
from collections import Counter

import jsonschema
import pytest
import yaml

from autograder.authoring.scaffold import new_pack, new_record
from autograder.authoring.schema import json_schema
from autograder.errors import UserError
from tests.commands import ROOT, drillbook

KINDS = "topic question drill card problem rapid formula exercise lab assignment"


def test_every_scaffold_verifies_at_once(tmp_path):
    pack = tmp_path / "Ada's pack"
    drillbook("bank", "new", "pack", pack)
    for kind in KINDS.split():
        new_record(kind, f"my-{kind}", None, [pack])
    drillbook("bank", "new", "drill", "second", cwd=pack / "bank")
    assert "Verified 8 items" in drillbook("bank", "verify", "--pack", pack).stdout


@pytest.mark.parametrize("taken", ["lab-two", "Two Words", "../up"])
def test_an_unusable_id_writes_nothing(tmp_path, taken):
    before = new_pack(tmp_path)
    with pytest.raises(UserError):
        new_record("drill", taken, None, [tmp_path])
    assert {path for path in tmp_path.rglob("*") if path.is_file()} == set(before)


def test_the_schema_accepts_our_items_as_an_editor_reads_them():
    validator = jsonschema.Draft202012Validator(json_schema("item"))
    for path in [*ROOT.glob("bank/[cdq]*/*-0[56].yaml"), ROOT / "exercises/ridge/exercise.yaml"]:
        item = yaml.safe_load(path.read_text(encoding="utf-8"))
        validator.validate(item)
    assert not validator.is_valid(item | {"tittle": "x"})


def test_list_gives_the_whole_bank():
    kinds = Counter(row["kind"] for row in json.loads(drillbook("bank", "list", "--json").stdout))
    assert (kinds["question"], kinds["drill"], kinds["card"]) == (39, 20, 19)
    assert kinds["exercise"] >= 24


def test_show_gives_prompts_and_answers():
    default, fresh, again = (
        json.loads(drillbook("bank", "show", "drill-05", "--json", *seed).stdout)
        for seed in ([], ["--seed", 4], ["--seed", 4])
    )
    assert [part["answer"] for part in default["parts"]][-1] == "2.4901"
    assert all(part["prompt"] for part in default["parts"])
    assert fresh == again != default


def test_an_unknown_id_is_bad_usage():
    assert "no item `drill-99`" in drillbook("bank", "show", "drill-99", status=2).stderr


def test_an_accent_does_not_split_a_new_packs_topic(tmp_path):
    assert tmp_path / "Mécanique/bank/topics/mecanique.yaml" in new_pack(tmp_path / "Mécanique")


def test_a_failed_write_names_the_users_file(tmp_path):
    (tmp_path / "revision-sheet.html").mkdir()
    arguments = ["--format", "sheet", "--topic", "ridge", "-o", tmp_path]
    assert "revision-sheet.html: " in drillbook("bank", "export", *arguments, status=2).stderr


def test_an_empty_filter_is_bad_usage():
    assert "it is empty" in drillbook("quiz", "--item", "", status=2, input="").stderr

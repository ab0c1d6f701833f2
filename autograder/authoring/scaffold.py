"""`bank new`: a pack or a record that verifies at once, for its author to edit."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import msgspec

from autograder.authoring.schema import RECORDS, json_schema
from autograder.errors import UserError
from autograder.files import without_accents, write_whole
from autograder.pack.fields import Id, python_name
from autograder.pack.library import Library, id_clash, load_library
from autograder.pack.model import FORMAT, HEADER
from autograder.templating import render

# For each kind, where each of its templates goes.
_FILES = {
    "topic": {"topic.yaml": "bank/topics/{id}.yaml"},
    "question": {"question.yaml": "bank/questions/{id}.yaml"},
    "drill": {"drill.yaml": "bank/drills/{id}.yaml"},
    "rapid": {"rapid.yaml": "bank/rapid/{id}.yaml"},
    "formula": {"formula.yaml": "bank/formulas/{id}.yaml"},
    "card": {"steps.yaml": "bank/cards/{id}.yaml", "steps.py": "solutions/{name}.py"},
    "problem": {"steps.yaml": "bank/problems/{id}.yaml", "steps.py": "solutions/{name}.py"},
    "exercise": {
        "exercise.yaml": "exercises/{id}/exercise.yaml",
        "checks.py": "exercises/{id}/test_{name}.py",
        "solution.py": "solutions/{name}.py",
    },
    "lab": {"lab.yaml": "bank/labs/{id}/lab.yaml", "lab.py": "bank/labs/{id}/lab.py"},
    "assignment": {"assignment.yaml": "bank/assignments/{id}.yaml"},
}


def new_pack(root: Path) -> list[Path]:
    name = root.resolve().name
    slug = re.sub(r"[^a-z0-9]+", "-", without_accents(name).lower()).strip("-")[:50].strip("-")
    topic = slug if slug[:1].isalpha() else "my-topic"
    files = {
        HEADER: render("new/pack.yaml.j2", format=FORMAT, id=topic, title=_quoted(name)),
        **_filled("topic", topic, topic=topic),
        **{f"schema/{name}.json": json.dumps(json_schema(name), indent=1) for name in RECORDS},
    }
    return _write(root, files)


def new_record(kind: str, record_id: str, topic: str | None, packs: Sequence[Path]) -> list[Path]:
    root = (packs[-1] if packs else _enclosing_pack()).resolve()
    library = load_library([*packs, root])
    _require_free(library, root, kind, record_id)
    own_topics = [name for name in library.topics if library.root_of(name, "topic") == root]
    topic = library.topic(topic or [*own_topics, *library.topics][0]).id
    items = library.items_of(root) or list(library.items)[:1]
    if kind == "assignment" and not items:
        raise UserError("An assignment needs an item. Add one to the pack first.")
    return _write(root, _filled(kind, record_id, topic=topic, items=items))


def _enclosing_pack() -> Path:
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / HEADER).is_file():
            return folder
    raise UserError("Name the pack with --pack DIR. `drillbook bank new pack DIR` creates one.")


def _require_free(library: Library, root: Path, kind: str, record_id: str) -> None:
    try:
        msgspec.convert(record_id, Id)
    except msgspec.ValidationError:
        message = f"`{record_id}` cannot be an id. Use lower-case words joined by hyphens."
        raise UserError(message) from None
    families = {"topic": [*library.topics], "assignment": [*library.assignments]}
    family = kind if kind in families else "item"
    known = record_id in families.get(kind, [*library.items, *library.labs])
    if known and library.root_of(record_id, family) in (root, *library.own_roots):
        raise UserError(f"The id `{record_id}` is taken. Choose another.")
    if family == "item" and (message := id_clash(record_id, library.items_of(root))):
        raise UserError(message)


def _quoted(text: str) -> str:
    return "'{}'".format(" ".join(text.split()).replace("'", "''"))


def _filled(kind: str, record_id: str, **context: object) -> dict[str, str]:
    names = {"id": record_id, "name": python_name(record_id)}
    title = record_id.replace("-", " ").capitalize()
    return {
        place.format(**names): render(
            f"new/{source}.j2", kind=kind, title=title, **names, **context
        )
        for source, place in _FILES[kind].items()
    }


def _write(root: Path, files: dict[str, str]) -> list[Path]:
    for name in files:
        if (root / name).exists():
            raise UserError(f"{root / name} exists already. Nothing was written.")
    for name, text in files.items():
        write_whole(root / name, text)
    return [root / name for name in files]

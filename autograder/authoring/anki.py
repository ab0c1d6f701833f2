"""An Anki deck with a note for each part. A second import updates the notes in place."""

import io
import zlib
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

import genanki

from autograder.files import write_whole
from autograder.pack.chart_image import plot_png
from autograder.pack.draw import draw
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.templating import environment, render
from autograder.text.markdown import to_html

# Anki updates a note only if its type has the same id and the same fields. Change neither.
_MODEL_ID = 1_846_203_577
_FIELDS = ["Id", "Front", "Back"]
_TEMPLATE = {"name": "Recall", "qfmt": "{{Front}}", "afmt": "{{Front}}<hr id=answer>{{Back}}"}


def write_deck(library: Library, items: Sequence[Item], path: Path) -> int:
    """Returns the number of notes. Items have their default numbers."""
    model = genanki.Model(
        _MODEL_ID,
        "drillbook",
        fields=[{"name": name} for name in _FIELDS],
        templates=[dict(_TEMPLATE)],
        css=render("export/anki.css"),
    )
    faces = environment().get_template("export/anki.html.j2")
    topics = {topic: number for number, topic in enumerate(library.topics, 1)}
    decks: dict[str, genanki.Deck] = {}
    count = 0
    for item in map(draw, items):
        name = f"drillbook::{topics[item.topic]:02} {library.topics[item.topic].title}"
        deck = decks.setdefault(item.topic, genanki.Deck(2**30 + zlib.crc32(name.encode()), name))
        for index, part in enumerate(item.parts):
            context = {"item": item, "index": index, "part": part, "html": to_html}
            front = faces.render(context, side="front", plot_png=plot_png)
            back = faces.render(context, side="back", figure=_figure(item))
            count += 1
            note = genanki.Note(
                model,
                [f"{item.id}/{part.id}", front, back],
                tags=[
                    f"drillbook::{tag}" for tag in (item.kind, item.topic, f"level-{item.level}")
                ],
                guid=genanki.guid_for("drillbook", item.id, part.id),
                due=count,
            )
            deck.add_note(note)
    package = io.BytesIO()
    genanki.Package(list(decks.values())).write_to_file(package)
    write_whole(path, package.getvalue())
    return count


def _figure(item: Item) -> str:
    if not item.figure:
        return ""
    return b64encode(Path(item.origin).with_name(item.figure.file).read_bytes()).decode()

"""A revision sheet to print. Its mathematics is MathML, so it needs no network."""

from collections.abc import Sequence
from pathlib import Path

from autograder.files import write_whole
from autograder.pack.chart_image import plot_png
from autograder.pack.draw import draw
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.templating import render
from autograder.text.fonts import with_math_font
from autograder.text.markdown import typeset
from autograder.text.wrapping import wrap_formulas

#: What is worth rereading. Drills, problems and exercises are for doing, so they come on request.
KINDS = ("formula", "card", "opener", "question", "concept", "rapid")


def write_sheet(library: Library, items: Sequence[Item], path: Path) -> int:
    by_topic: dict[str, list[Item]] = {}
    for item in items:
        by_topic.setdefault(item.topic, []).append(draw(item))
    sections = [(library.topics[topic], own) for topic, own in by_topic.items()]
    page = render("export/sheet.html.j2", sections=sections, html=typeset, plot_png=plot_png)
    write_whole(path, with_math_font(wrap_formulas(page)))
    return len(items)

"""A revision sheet to print. Its mathematics is MathML, so it needs no network."""

from collections.abc import Sequence
from functools import partial
from html import unescape
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markupsafe import Markup

from autograder.files import write_whole
from autograder.notebooks.keys import key_markdown
from autograder.pack.draw import draw
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.templating import render
from autograder.text.latex import latex_to_unicode
from autograder.text.markdown import parser

#: What is worth rereading. Drills, problems and exercises are for doing, so they come on request.
KINDS = ("formula", "card", "question", "rapid")
_SAFE_ATTRIBUTES = {
    *("display", "displaystyle", "scriptlevel", "mathvariant", "accent", "stretchy", "fence"),
    *("form", "width", "lspace", "rspace", "minsize", "maxsize", "linethickness", "movablelimits"),
}


def write_sheet(library: Library, items: Sequence[Item], path: Path) -> int:
    by_topic: dict[str, list[Item]] = {}
    for item in items:
        by_topic.setdefault(item.topic, []).append(draw(item))
    sections = [(library.topics[topic], own) for topic, own in by_topic.items()]
    key = partial(key_markdown, library)
    write_whole(path, render("export/sheet.html.j2", sections=sections, key=key, html=_typeset))
    return len(items)


def _typeset(markdown: str) -> Markup:
    blocks = parser().parse(markdown)
    for token in (token for block in blocks for token in [block, *(block.children or [])]):
        if token.type.startswith("math_"):
            token.content = _mathml(token.content, display=token.type != "math_inline")
            token.type = "html_inline"
    return Markup(parser().renderer.render(blocks, parser().options, {}))


def _mathml(tex: str, display: bool) -> str:
    try:
        root = convert_to_element(tex, display="block" if display else "inline")
    except Exception:  # its errors share no base class
        root = Element("code")
        root.text = latex_to_unicode(tex)
    for element in root.iter():
        # The converter writes entities into the text, and passes on \href and \style.
        element.text = unescape(element.text or "")
        element.attrib = {k: v for k, v in element.attrib.items() if k in _SAFE_ATTRIBUTES}
        if element.text in ("|", "/"):  # browsers would space these as operators
            element.attrib |= {"lspace": "0", "rspace": "0"}
    return tostring(root, encoding="unicode", short_empty_elements=False)

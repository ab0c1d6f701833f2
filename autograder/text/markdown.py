"""The one Markdown parser, and the ways in which its mathematics can be shown."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from html import escape, unescape
from xml.etree.ElementTree import Element, tostring

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

from autograder.text.latex import MATHEMATICS, latex_to_unicode

_SAFE_ATTRIBUTES = {
    *("display", "displaystyle", "scriptlevel", "mathvariant", "accent", "stretchy", "fence"),
    *("form", "width", "lspace", "rspace", "minsize", "maxsize", "linethickness", "movablelimits"),
}


@cache
def parser() -> MarkdownIt:
    """Raw HTML is left as text."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    markdown.core.ruler.before("block", "bars_in_tables", _escape_bars)
    return markdown.use(dollarmath_plugin, double_inline=True, allow_labels=False)


def tokens_in(markdown: str) -> list[Token]:
    return _flattened(parser().parse(markdown))


def formulas_in(markdown: str) -> list[str]:
    return [token.content for token in tokens_in(markdown) if token.type.startswith("math")]


def to_html(markdown: str) -> Markup:
    """HTML for Jupyter or Anki, with the mathematics left between MathJax's delimiters."""
    return _html(markdown, lambda tex, block: escape(rf"\[{tex}\]" if block else rf"\({tex}\)"))


@lru_cache(maxsize=512)
def typeset(markdown: str) -> Markup:
    """HTML that needs no script and no network, with the mathematics as MathML."""
    return _html(markdown, _mathml)


def _escape_bars(state: StateCore) -> None:
    """Keep the bars of a formula, as in $|x|$, from ending a table's cell."""

    def escaped(row: re.Match[str]) -> str:
        return MATHEMATICS.sub(lambda found: found[1] or found[0].replace("|", r"\|"), row[0])

    state.src = re.sub(r"(?m)^ *\|.*", escaped, state.src)


def _flattened(blocks: list[Token]) -> list[Token]:
    return [token for block in blocks for token in block.children or [block]]


def _html(markdown: str, mathematics: Callable[[str, bool], str]) -> Markup:
    blocks = parser().parse(markdown)
    for token in _flattened(blocks):
        if token.type.startswith("math"):
            token.content = mathematics(token.content, token.type != "math_inline")
            token.type = "html_inline"
    return Markup(parser().renderer.render(blocks, parser().options, {}))


def _mathml(tex: str, display: bool) -> str:
    from latex2mathml.converter import convert_to_element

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

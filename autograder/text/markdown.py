"""The one Markdown parser, and the ways in which its mathematics can be shown."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

from autograder.text.latex import MATHEMATICS
from autograder.text.mathml import LINES, to_mathml

#: Code and `$` mathematics, and then what else people write: an environment, \[ \] and \( \).
_ANY_MATHEMATICS = re.compile(
    rf"{MATHEMATICS.pattern}|(?P<lines>\\begin\{{(?P<name>(?:{LINES})\*?)\}}.*?\\end\{{(?P=name)\}})"
    r"|\\{1,2}\[(?P<display>(?=[^\]]{0,200}[=^_]|\s).{1,2000}?)\\{1,2}\]"
    r"|\\{1,2}\((?P<inline>.{1,500}?)\\{1,2}\)",
    re.DOTALL,
)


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
    html = _html(_ANY_MATHEMATICS.sub(_between_dollars, markdown), to_mathml)
    return html.replace("\N{WORD JOINER}", "")


def _between_dollars(found: re.Match[str]) -> str:
    """Rewrite a formula between dollars and on one line, so that Markdown cannot break it up."""
    if found["inline"]:
        return f"${found['inline'].strip()}$"
    if tex := found[2] or found["lines"] or found["display"]:
        # The word joiner keeps the parser from reading on to a line that ends in dollars.
        return "\N{WORD JOINER}$$" + re.sub(r"\s*\n[>\s]*", " ", tex) + "$$"
    return found[0]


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
        elif style := token.attrs.pop("style", None):  # a content security policy may refuse it
            token.attrs["align"] = str(style).removeprefix("text-align:")
    return Markup(parser().renderer.render(blocks, parser().options, {}))

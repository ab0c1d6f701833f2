"""A pack's Markdown as HTML."""

from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

_DELIMITERS = {"math_inline": r"\({}\)", "math_inline_double": r"\[{}\]", "math_block": r"\[{}\]"}


def _mathematics(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    return _DELIMITERS[tokens[index].type].format(escape(tokens[index].content))


@cache
def parser() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    markdown.use(dollarmath_plugin, double_inline=True, allow_labels=False)
    for kind in _DELIMITERS:
        markdown.add_render_rule(kind, _mathematics)
    return markdown


def to_html(markdown: str) -> Markup:
    """Raw HTML is escaped, and mathematics is left between MathJax's delimiters."""
    return Markup(parser().render(markdown))

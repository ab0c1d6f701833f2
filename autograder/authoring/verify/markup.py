"""Mathematics that will typeset."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from pylatexenc import latex2text, latexwalker

from autograder.pack.fields import Fault
from autograder.text.markdown import tokens_in

_NOT_MARKDOWN = {"inputs", "draw", "let", "require", "symbols", "where", "key", "examples"}
_NOT_MARKDOWN |= {
    "setup",
    "files",
    "rules",
    "unchecked",
    "chain",
    "origin",
    "quantity",
    "unit",
    "labels",
}
_NOT_MARKDOWN |= {"code", "plot"}
# Standard in MathJax, but not in pylatexenc's tables.
_ALSO_KNOWN = (
    "operatorname top lVert rVert lvert rvert big Big bigg Bigg bigl bigr Bigl Bigr tfrac dfrac "
    "binom arg det dim ker Pr deg gcd lg mid iff implies le ge ne to gets boldsymbol limits "
    "displaystyle star perp succeq preceq intercal mathsf mathtt bmod pmod underbrace overbrace "
    "overset underset stackrel middle gtrsim lesssim colon lt gt neg land lor left right"
)


def faults(record: msgspec.Struct) -> Iterator[Fault]:
    for at, text in texts(record):
        if "$" in text or "\\" in text or "<<" in text:
            for message in _text_faults(text):
                yield at, message


def texts(value: Any, at: str = "") -> Iterator[tuple[str, str]]:
    """Each Markdown text of a record, with its field."""
    if isinstance(value, str):
        yield at, value
    elif isinstance(value, list):
        for index, entry in enumerate(value):
            yield from texts(entry, f"{at}[{index}]")
    elif isinstance(value, msgspec.Struct):
        for name in value.__struct_fields__:
            if name not in _NOT_MARKDOWN and not (name == "answer" and "mistakes" in at):
                yield from texts(getattr(value, name), f"{at}.{name}".lstrip("."))


def _text_faults(text: str) -> Iterator[str]:
    for token in tokens_in(text):
        if token.type.startswith("math"):
            yield from _latex_faults(token.content)
        elif token.type == "text":
            if "$" in token.content and "\\$" not in text:
                yield "A `$` has no partner. Close the formula, or write \\$ for a dollar sign."
            if found := re.search(r"\\[a-zA-Z]+", token.content):
                yield f"`{found[0]}` stands outside a formula. Put it between `$` signs."
        if "<<" in token.content and token.type not in ("fence", "code_inline"):
            yield "A `<< formula >>` is not filled in. Close it, and give the item `inputs`."


@cache
def _known(macro: str) -> bool:
    tables = latexwalker.get_default_latex_context_db(), latex2text.get_default_latex_context_db()
    return macro in _ALSO_KNOWN.split() or any(table.get_macro_spec(macro) for table in tables)


@cache
def _latex_faults(tex: str) -> list[str]:
    unknown = [
        name for name in re.findall(r"\\(?:([a-zA-Z]+)|.)", tex) if name and not _known(name)
    ]
    found = [f"`\\{name}` is not a known LaTeX command. Check its spelling." for name in unknown]
    try:
        latexwalker.LatexWalker(f"${tex}$", tolerant_parsing=False).get_latex_nodes()
        balanced = len(re.findall(r"\\left\b", tex)) == len(re.findall(r"\\right\b", tex))
    except latexwalker.LatexWalkerError:
        balanced = False
    return found if balanced else [*found, f"`{tex[:60]}` does not parse. Check its braces."]

"""Parse a piece of mathematics, whole or not at all: an expression, a list or a relation."""

import re

from autograder.maths.problems import TooLarge, UnknownName, Unreadable
from autograder.maths.read.lexer import Lexer, Token
from autograder.maths.read.symbols import Symbols
from autograder.maths.read.tidy import Tidied, tidy
from autograder.maths.tree import Node

MAX_LENGTH = 1000
NO_ANSWER = "There is no answer to read."


def read_expression(text: str, symbols: Symbols) -> Node:
    """The tree of a text that is all mathematics, such as a key or a definition."""
    return parse(prepared(text), symbols)


def prepared(text: str) -> Tidied:
    """The text in plain characters, without the markup that may surround a whole answer."""
    if len(text) > MAX_LENGTH:
        raise TooLarge(f"This is too long to judge: the limit is {MAX_LENGTH} characters.")
    source = tidy(text)
    source.rewrite(r"\A\s*\*\*(?=.*\*\*\s*\Z)(.*)\*\*\s*\Z", r"\1")  # Markdown's bold
    if re.match(r"\s*\\boxed", text.lstrip("$ ")) and "=" in text:
        source.rewrite(r"\A\s*\{|\}\s*\Z", "")
    source.rewrite(r"[,;]\s*\Z", "")
    return source


def parse(source: Tidied, symbols: Symbols, length: int | None = None) -> Node:
    """The tree of the text. `length` says that a list is expected, so commas separate."""
    if not source.text.strip():
        raise Unreadable(NO_ANSWER)
    source = source.part(0)
    if length is not None:
        return _list(source, symbols, length)
    _whole_number(source)
    return _parse(source, symbols, True)


def _whole_number(source: Tidied) -> None:
    """Spellings that are safe to read only when the number is the whole answer."""
    if not source.text.lstrip(" -")[:1].isdecimal():
        return
    if re.fullmatch(r"\s*-?[1-9]\d{0,2}( \d{3})+([.,]\d+)?\s*", source.text):
        source.rewrite(" ", "")
    if re.fullmatch(r"\s*-?[1-9]\d{0,2}(\.\d{3})+,\d+\s*", source.text):
        source.rewrite(r"\.", "")
        source.rewrite(",", ".")
    if re.fullmatch(r"\s*-?[\d.,]+\s*[eE]\s*\{?-\d+\}?\s*", source.text):
        source.rewrite(r"[\s{}]", "")
    source.rewrite(r"\A(\s*-?0)·(?=\d+\s*\Z)", r"\1.")
    fraction = r"(?: +(\d+)/(\d+)|\s*\\frac\s*\{(\d+)\}\{(\d+)\})"
    if mixed := re.fullmatch(rf"\s*(-?)(\d+){fraction}\s*", source.text):
        top, bottom = (int(digits) for digits in mixed.groups()[2:] if digits)
        if top < bottom:
            source.rewrite(r"\A.+", f"{mixed[1]}({mixed[2]} + {top}/{bottom})")


def _list(source: Tidied, symbols: Symbols, length: int) -> Node:
    source.rewrite(r",?\s+(?:and then|and|then|&|vs\.?)\s+", ", ")
    for mark in "/|":
        if source.text.count(f" {mark} ") == length - 1 and not re.search(r"[,;\n]", source.text):
            source.rewrite(f" [{mark}] ", "; ")
    if re.fullmatch(
        r"[\s\[\]()]*(?:[-+]?[\d.,]+(?:[eE][-+]?\d+)?%?(?![\d.,])[\s\[\]()]*)+", source.text
    ):
        # Numbers alone, as NumPy prints them, are separated by spaces.
        source.rewrite(r"(?<=[\d.%\]])\s+(?=[-+\[]?[\d.])", "; ")
    else:
        source.rewrite(r"(?<=[\w)])[ \r]*\n\s*(?=[-\w(])", "; ")
    if ";" in source.text:
        return _parse(source, symbols, True)
    tree = _parse(source, symbols, False)
    if len(tree.args) != length and re.search(r",\s", source.text):
        # In `0,5, 0,25` the commas with no space after them can only be decimal.
        source.rewrite(r",\s", "; ")
        return _parse(source, symbols, True)
    return tree


def _parse(source: Tidied, symbols: Symbols, decimal_commas: bool) -> Node:
    def attempt(double_bars: bool) -> Node:
        lexer = Lexer(source, symbols, decimal_commas=decimal_commas, double_bars=double_bars)
        return _tree(lexer.run(), source.origins[-1])

    try:
        return attempt(True)
    except Unreadable as problem:
        if "||" not in source.text or isinstance(problem, TooLarge | UnknownName):
            raise
        try:
            tree = attempt(False)  # As in ||z| - t|.
        except Unreadable:
            raise problem from None
        if any(part.op == "abs" and part.args[0].op == "abs" for part in tree.walk()):
            raise  # It was a norm after all.
        return tree


def _tree(tokens: list[Token], end: int) -> Node:
    # Most answers are one number, and need not wait for the parser to load.
    if [token.kind for token in tokens] == ["LEAF"]:
        return tokens[0].value
    from autograder.maths.read.grammar import parse

    tree = parse(_bracket_arguments(tokens), end)
    if any(part.op in ("generator", "range") for part in tree.walk()):
        raise Unreadable("`for` and `range` are read only inside sum(...).")
    return tree


def _bracket_arguments(tokens: list[Token]) -> list[Token]:
    """Make `sin 2x` and `tr AB` apply to the whole run of names, but leave √2x as √2 times x."""
    result: list[Token] = []
    place = 0
    while place < len(tokens):
        token = tokens[place]
        end = place + 1
        if token.kind == "FUNCTION" and token.value[0] not in ("sqrt", "cbrt"):
            while end < len(tokens) and tokens[end].kind in ("LEAF", "POSTFIX", "SUBSCRIPT"):
                if end > place + 1 and tokens[end].spaced:
                    break
                end += 1
                if [later.kind for later in tokens[end : end + 2]] == ["POWER", "LEAF"]:
                    end += 2
        run = tokens[place + 1 : end]
        if len(run) > 1:
            run = [token._replace(kind="OPEN", value="("), *run, token._replace(kind="CLOSE")]
        result += [token, *run]
        place = end
    return result

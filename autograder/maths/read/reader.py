"""Read a whole answer, or none of it: an expression, a list, or a line with equals signs."""

import re
from dataclasses import dataclass

from autograder.maths.problems import TooLarge, UnknownName, Unreadable
from autograder.maths.read.lexer import Lexer, Token
from autograder.maths.read.symbols import Symbols
from autograder.maths.read.tidy import Tidied, tidy
from autograder.maths.read.words import suggest
from autograder.maths.tree import Node

MAX_LENGTH = 1000
_LEAD_IN = (
    r"(?i)\A\s*(?:~|=(?!=)|(?:about|roughly|(?:the )?answer is)\b|approx(?:imately\b|\.|\b)"
    r"|(?!lambda\b)\w+\s*:(?!=))\s*"
)
_NAME = r"[^\W\d](?:[\w.]|_\{[^{}]*\})*"


@dataclass(frozen=True)
class Statement:
    tree: Node
    #: A leading name, such as the `df` of `df = 2.49`, that is not mathematics in the symbols.
    label: str = ""

    @property
    def sides(self) -> tuple[Node, ...]:
        is_equation = self.tree.op == "relation" and set(self.tree.value) == {"="}
        return self.tree.args if is_equation else (self.tree,)


def read_expression(text: str, symbols: Symbols) -> Node:
    return read(text, symbols).tree


def read(text: str, symbols: Symbols, length: int | None = None) -> Statement:
    """Read a line. `length` says that a list is expected, so commas and spaces separate."""
    if len(text) > MAX_LENGTH:
        raise TooLarge(f"This is too long to judge: the limit is {MAX_LENGTH} characters.")
    label, source = "", _trimmed(text)
    while (end := _label_end(source.text)) and not _reads(source, end - 1, symbols):
        label = label or re.sub(r"[\s{}_:]", "", source.text[: end - 1])
        source = Tidied(source.typed, source.text[end:], source.origins[end:])
    source.rewrite(_LEAD_IN, "")
    if not source.text.strip():
        raise Unreadable("There is no answer to read.")
    try:
        if length is not None:
            return Statement(_list(source, symbols, length), label)
        _whole_number(source)
        return Statement(_parse(source, symbols, True), label)
    except UnknownName as unknown:
        unknown.args = (f"{unknown} {suggest(unknown.word, symbols)}",)
        raise


def _trimmed(text: str) -> Tidied:
    try:
        source = tidy(text)
    except Unreadable:
        # A label may use commands that an answer may not, as in `\nabla L =`.
        head, sign, rest = text.partition("=")
        if not sign:
            raise
        source = tidy(re.sub(r"\\(?=nabla|partial)", " ", head) + sign + rest)
    source.rewrite(r"\A\s*\*\*(?=.*\*\*\s*\Z)(.*)\*\*\s*\Z", r"\1")  # Markdown's bold
    if re.match(r"\s*\\boxed", text.lstrip("$ ")) and "=" in text:
        source.rewrite(r"\A\s*\{|\}\s*\Z", "")
    source.rewrite(r"(?i)[,;]\s*\Z|\((?:to )?\d ?(?:s\.?f|d\.?p)\.?\)\s*\Z", "")
    source.rewrite(r"(?<=\d)\s*per ?cent\b", "%")
    source.rewrite(_LEAD_IN, "")
    return source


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


def _label_end(text: str) -> int | None:
    """Just past the first equals sign, if what stands before it is shaped like a name."""
    depth, outside = 0, ""
    for place, char in enumerate(text):
        depth += char in "([{"
        if depth == 0 and char == "=":
            shaped = re.fullmatch(r"\s*(?:[^\W\d]|[\\|‖∇∂])[^-+*<>!,;]*\*?\s*", outside)
            named = shaped and not re.search(r"/\s*\d", outside)  # λ/2 is a claim, not a name.
            return place + 1 if named and text[place + 1 : place + 2] != "=" else None
        outside += char if depth == 0 else ""
        depth -= char in ")]}"
    return None


def _reads(source: Tidied, end: int, symbols: Symbols) -> bool:
    """Whether the text before `end` is mathematics in the symbols, rather than a mere name."""
    left = source.text[:end].strip()
    expectation = re.match(r"E\s*[(\[{|‖_]", left) and "E" not in symbols.spellings
    if expectation or re.fullmatch(r"[A-Za-z]\s*[(\[][A-Za-z_, ]+[)\]]", left):  # as in f(x)
        return False
    try:
        tree = _parse(
            Tidied(source.typed, source.text[:end], source.origins[: end + 1]), symbols, False
        )
    except TooLarge:
        raise
    except Unreadable:
        return False
    return bool(tree.leaves("name")) or "e" not in tree.leaves("constant")


def _list(source: Tidied, symbols: Symbols, length: int) -> Node:
    source.rewrite(rf"(?<=[,;])\s*{_NAME}\s*=(?!=)", " ")
    source.rewrite(r",?\s+and\s+", ", ")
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

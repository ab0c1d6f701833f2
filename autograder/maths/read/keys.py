"""Read an author's key, which is mathematics, perhaps after a name: `y = 2x`."""

import re
from functools import lru_cache

from autograder.maths.problems import TooLarge, Unreadable
from autograder.maths.read.asked import Asked
from autograder.maths.read.clauses import clauses
from autograder.maths.read.reader import parse, prepared
from autograder.maths.read.symbols import Symbols
from autograder.maths.read.tidy import Tidied
from autograder.maths.tree import Node, is_plain_number, number


@lru_cache(maxsize=2048)
def read_key(text: str, symbols: Symbols) -> tuple[Node, str]:
    """The key's tree, and the name before it if it has one."""
    if is_plain_number(text, False):
        return number(text), ""
    source, label = _split_key(text, symbols)
    return parse(source, symbols), label


def _split_key(text: str, symbols: Symbols) -> tuple[Tidied, str]:
    """The key's mathematics, and its left side if that is a name and not in the symbols."""
    if re.search(r"\A\s*\(|,\D", text):  # A key such as (2,0,-1) is a list, and has no 2.0 in it.
        text = re.sub(r"(?<=\d),(?=\d)", ", ", text)
    source = prepared(text)
    found = clauses(source, commas=False) if "=" in source.text else []
    if not found or found[0].signs[:1] != ["="]:
        return source, ""
    left = found[0].sides[0]
    if _is_mathematics(left, symbols):
        return source, ""
    if not Asked().is_named_by(left.text) and not re.match(r"\s*[A-Za-z]\w*\s*[\^/]", left.text):
        return source, ""
    rest = source.part(source.text.index(left.text) + len(left.text))
    return rest.rewritten({r"\A\s*=+": ""}), left.text.strip()


def _is_mathematics(left: Tidied, symbols: Symbols) -> bool:
    expectation = re.match(r"\s*E\s*[(\[{|‖_]", left.text) and "E" not in symbols.spellings
    if expectation or re.fullmatch(r"\s*[A-Za-z]\s*[(\[][A-Za-z_, ]+[)\]]\s*", left.text):  # f(x)
        return False
    try:
        tree = parse(left, symbols)
    except TooLarge:
        raise
    except Unreadable:
        return False
    return bool(tree.leaves("name")) or "e" not in tree.leaves("constant")

"""What a cell's text defines and uses, and what a student added to a cell that was given."""

import ast
import builtins
import re
import textwrap
import warnings
from dataclasses import dataclass

#: Added code in a longer cell is not looked for, apart from imports.
MAX_PARSED = 200_000

_DEFINITION = re.compile(
    r"^(?:(?:async +)?def +(\w+)|class +(\w+)|(\w++(?: *+, *+\w++){0,50}+) *+(?::[^=\n]+)?=(?!=))",
    re.MULTILINE,
)
_IMPORT = re.compile(r"^(?:import +\w|from +[\w.]+ +import +[\w*(]).*", re.MULTILINE)
_MAGIC = re.compile(r"^([ \t]*)(?:%{1,2}|!)[A-Za-z].*", re.MULTILINE)
_WORD = re.compile(r"\w+")


def defined_names(source: str) -> set[str]:
    """The names that unindented lines define. It is read as text, since it may not compile."""
    if ";" in source:
        source = "\n".join(_statements(source) or [source])
    return {
        name.strip()
        for match in _DEFINITION.finditer(source)
        for name in match[match.lastindex or 0].split(",")
    }


def needed_names(source: str) -> set[str]:
    """The names that the code uses and does not assign."""
    tree = _parse(source)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)] if tree else []
    assigned = {name.id for name in names if not isinstance(name.ctx, ast.Load)}
    return {name.id for name in names} - assigned - vars(builtins).keys()


def squeezed(text: str) -> str:
    return "".join(text.split())


def words(text: str) -> set[str]:
    return set(_WORD.findall(text))


def continues(first: str, piece: str) -> bool:
    """Whether an indented piece is the rest of some code, and would not run apart from it."""
    if not re.match(r"\n*+[ \t]++\S", piece) or not _compiles(f"{first}\n{piece}"):
        return False
    return not (_compiles(first) and _compiles(textwrap.dedent(piece)))


def _compiles(source: str) -> bool:
    tree = _parse(source)
    try:
        with warnings.catch_warnings(action="ignore"):
            flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
            return tree is not None and bool(compile(tree, "<cell>", "exec", flags))
    except (SyntaxError, ValueError, RecursionError):
        return False


def imports_added(given: str, edited: str) -> list[str]:
    lines = [line for line in _IMPORT.findall(edited) if _parse(line)]
    return [line for line in lines if line not in given.splitlines()]


def definitions_among(statements: list[str]) -> list[str]:
    """The imports, functions and classes."""
    starts = ("import ", "from ", "def ", "async def ", "class ", "@")
    return [statement for statement in statements if statement.startswith(starts)]


@dataclass
class AddedCode:
    """The statements that a student added, to be run before and after the given cell."""

    before: list[str]
    after: list[str]


def code_added(given: str, edited: str) -> AddedCode:
    """Find the new statements. A changed statement of the given cell is not one of them."""
    original, statements = _statements(given), _statements(edited)
    if original is None or statements is None:
        return AddedCode(imports_added(given, edited), [])
    known, kept = set(map(squeezed, original)), set(map(squeezed, statements))
    removed = [statement for statement in original if squeezed(statement) not in kept]
    added = AddedCode([], [])
    side = added.before
    for statement in statements:
        if squeezed(statement) in known:
            side = added.after
        elif _IMPORT.match(statement):
            added.before.append(statement)
        elif any(_is_edit_of(old, statement) for old in removed):
            side = added.after
        elif statement != "pass":
            side.append(statement)
    return added


def text_added(given: str, edited: str) -> str:
    """The lines that a student added to a text, or to the end of one of its lines."""
    original = [line.strip() for line in given.splitlines() if line.strip()]
    kept = {line.strip() for line in edited.splitlines()}
    removed = [line for line in original if line not in kept]
    added = []
    for line in edited.splitlines():
        if extended := next((old for old in removed if line.strip().startswith(old)), None):
            added.append(line.strip().removeprefix(extended))
        elif line.strip() not in original and not any(_alike(old, line) for old in removed):
            added.append(line)
    return "\n".join(added).strip()


def _is_edit_of(old: str, new: str) -> bool:
    same_start = old.split("(")[0] == new.split("(")[0]
    return same_start or bool(defined_names(old) & defined_names(new)) or _alike(old, new)


def _alike(one: str, other: str) -> bool:
    """Whether two texts share at least half of their words."""
    first, second = words(one), words(other)
    return bool(first) and 2 * len(first & second) >= len(first | second)


def _parse(source: str) -> ast.Module | None:
    if len(source) > MAX_PARSED:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(_MAGIC.sub(r"\1pass", source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _statements(source: str) -> list[str] | None:
    """The text of each top-level statement, or None if the cell is not valid Python."""
    tree = _parse(source)
    if tree is None:
        return None
    lines = source.encode().splitlines(keepends=True)
    statements = []
    for node in tree.body:
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])
        own = lines[first - 1 : node.end_lineno]
        if not _MAGIC.match(own[-1].decode()):  # the tree has `pass` in a magic's place
            own[-1] = own[-1][: node.end_col_offset]
        text = b"".join(own)[node.col_offset :].decode(errors="replace").rstrip()
        if not text.startswith("%%"):  # it would swallow the statements after it
            statements.append(text)
    return statements

"""A typed answer that Python could not hold, read from the text of its cell instead.

`x = r"1.13` has no closing quote, `x = C` has no quotes, and `x = 10^3` is not 1000 in Python.
"""

import ast
import re
import warnings
from collections.abc import Mapping, Sequence
from numbers import Number
from typing import Any

from autograder.judge.rules import cell_statements
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.pack.statements import bound_names, free_names, own_scope
from autograder.verdict import Verdict

_QUOTES = "\"“”„‘’'`"
_MAX_LINE = 2000
_EVALUATED = (
    "Python has worked this out as a number, but a formula is asked for. "
    'Type the whole formula between quotes: r"...".'
)


def judge_typed(item: Item, part: Part, value: object, cells: Sequence[str]) -> Verdict:
    """Judge the answer's variable, or else its text. `cells` are those run so far, in order."""
    verdict = part.judge(item, value)
    code = _assigned(part.answer_names(item)[0], cells)
    text = _unquoted(code)
    if not text or text in ("None", "..."):
        return verdict
    if verdict.status == "blank":
        return part.judge(item, text)
    is_python = _is_python(code)
    if is_python and (isinstance(value, str) or verdict.status == "right"):
        return verdict
    from_text = part.judge(item, text)
    if part.is_formula and is_python and _is_numeric(value) and re.search(r"[^\W\d]", code):
        certain = from_text.status == "right" and not _redefines_symbols(item, cells)
        return from_text if certain else part.verdict("unreadable", advice=_EVALUATED)
    if not is_python and not _continues(code):  # The value is from an earlier run of the cell.
        return from_text
    return from_text if from_text.status == "right" else verdict


def _is_numeric(value: object) -> bool:
    return isinstance(value, Number | list | tuple) or hasattr(value, "dtype")


def _redefines_symbols(item: Item, cells: Sequence[str]) -> bool:
    """Whether a cell works one of the item's symbols out from itself, as in `s = s**2`."""
    return any(
        isinstance(statement, ast.AugAssign) or name in (read.id for read in free_names(statement))
        for cell in cells
        for statement in cell_statements(cell)
        for name in bound_names(statement) & item.symbols.keys()
    )


def cells_run(names: Mapping[str, Any]) -> list[str]:
    """The cells that a notebook's kernel has run, from IPython's history among its variables."""
    history = names.get("_ih")
    return [cell for cell in history if isinstance(cell, str)] if isinstance(history, list) else []


def _assigned(name: str, cells: Sequence[str]) -> str:
    """The code after `name =` in the last cell that has it, or the cell's one stray line."""
    assignment = re.compile(rf"^{name}[ \t]*=(?!=)(.*)", re.MULTILINE)
    cells = [_without_remarks(cell) for cell in cells if name in cell]
    last = max((index for index, cell in enumerate(cells) if assignment.search(cell)), default=None)
    if last is None or _set_otherwise(name, cells[last:]):
        return ""
    cell = cells[last]
    codes = [code.partition(" #")[0].strip()[:_MAX_LINE] for code in assignment.findall(cell)]
    if given := [code for code in codes if _unquoted(code)]:
        # After `x += 1`, the text no longer tells the value.
        changed = re.search(rf"^[ \t]+{name}\s*=|\b{name}\s*[-+*/]+=", cell, re.MULTILINE)
        return "" if changed else given[-1]
    lines = [line.strip() for line in assignment.sub("", cell).splitlines()]
    stray = [
        line
        for line in lines
        if line and not re.match(rf"#|raise\b|import\b|from\b|.*{name}", line)
    ]
    return stray[0][:_MAX_LINE] if len(stray) == 1 else ""


def _without_remarks(cell: str) -> str:
    """The cell without the lines that were put aside between triple quotes."""
    lines = cell.split("\n")
    for statement in reversed(cell_statements(cell)):
        match statement:
            case ast.Expr(value=ast.Constant(), lineno=first, end_lineno=int(last)) if last > first:
                del lines[first - 1 : last]
    return "\n".join(lines)


def _set_otherwise(name: str, cells: Sequence[str]) -> bool:
    """Whether the variable is last changed by something other than one line `name = ...`."""
    for statement in reversed([each for cell in cells for each in cell_statements(cell)]):
        match statement:
            case ast.Assign(targets=[ast.Name(id=target, col_offset=0)]) if target == name:
                return statement.end_lineno != statement.lineno
        if name in bound_names(statement) or name in map(_changed_in_place, own_scope(statement)):
            return True
    return False


def _changed_in_place(node: ast.AST) -> str:
    """The variable in `x[0] = ...` or `x.sort()`."""
    match node:
        case (
            ast.Subscript(value=ast.Name(id=name), ctx=ast.Store())
            | ast.Call(func=ast.Attribute(value=ast.Name(id=name)))
        ):
            return name
    return ""


def _unquoted(code: str) -> str:
    """The code without the quotes at its ends, however many of them were typed."""
    opened = re.match(rf"r?([{_QUOTES}])[{_QUOTES}]*", code)
    text = code[opened.end() :] if opened else code
    # A last ' is a transpose, unless the answer was opened with one.
    closing = _QUOTES if opened and opened[1] in "'‘’" else _QUOTES[:4]
    return text.rstrip(closing).strip()


def _is_python(code: str) -> bool:
    with warnings.catch_warnings(action="ignore"):
        try:
            ast.parse(code, mode="eval")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return False
    return True


def _continues(code: str) -> bool:
    """Whether the code may go on in the next line, or has a statement after it."""
    opened = sum(map(code.count, "([{")) > sum(map(code.count, ")]}"))
    return opened or code.endswith("\\") or any(mark in code for mark in ('"""', "'''", ";", "#"))

"""What a cell's source is, and which parts of it are safe to run again."""

import ast
import linecache
import os
import re
import sys
import tempfile
import warnings
from types import CodeType

_CELL_NAME = re.compile(r"ipykernel_0.cell-(\w+)-(\d+)_*\.py")
_IMPORTS = ast.Import | ast.ImportFrom
_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def cell_filename(role: str, count: int) -> str:
    """The name of a cell's code. Numba knows a notebook by the name of this folder."""
    return os.path.join(tempfile.gettempdir(), "ipykernel_0", f"cell-{role}-{count}.py")


def role_of(filename: str) -> str:
    """The role of the cell that some code came from, or "" if it came from a file."""
    return found[1] if (found := _CELL_NAME.search(filename)) else ""


def short_names(text: str) -> str:
    """Replace the file names of cells with `<cell answer 3>` and the like."""
    folder = os.path.join(tempfile.gettempdir(), "")
    return _CELL_NAME.sub(r"<cell \1 \2>", text.replace(folder + "ipykernel_0", "ipykernel_0"))


def parsed(source: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def compiled(source: str, filename: str, tree: ast.Module | None = None) -> CodeType:
    """Code whose lines a traceback can show."""
    linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
    return compile(tree or source, filename, "exec", dont_inherit=True)


def only_binds_names(tree: ast.Module) -> bool:
    """Whether code only defines functions and constants, and imports what is loaded already."""
    return all(map(_only_binds, tree.body))


def _only_binds(node: ast.stmt) -> bool:
    if isinstance(node, ast.Import):
        return all(alias.name in sys.modules for alias in node.names)
    if isinstance(node, ast.FunctionDef):
        defaults = filter(None, [*node.args.defaults, *node.args.kw_defaults])
        return not node.decorator_list and all(isinstance(each, ast.Constant) for each in defaults)
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant):
        return all(isinstance(target, ast.Name) for target in node.targets)
    return False


def reduced(source: str, only: str) -> str:
    """The source with only some kinds of statement, each on the line where it was."""
    lines = source.split("\n")
    kept = [""] * len(lines)
    tree = parsed(source)
    for node in tree.body if tree else ():
        if isinstance(node, _IMPORTS) or (only != "imports" and _defines(node, only)):
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())]) - 1
            if isinstance(node, _DEFINITIONS):
                kept[first : node.end_lineno] = lines[first : node.end_lineno]
            else:  # it may share its line with the statement that had to be stopped
                kept[first] += f"{ast.unparse(node)}; "
    return "\n".join(kept)


def _defines(node: ast.stmt, only: str) -> bool:
    if isinstance(node, ast.Assign | ast.AnnAssign):
        computes = any(isinstance(part, ast.Call | ast.comprehension) for part in ast.walk(node))
        return only == "assignments" or not computes
    return isinstance(node, _DEFINITIONS)

"""What a cell's source is, and which parts of it are safe to run again."""

import ast
import linecache
import warnings
from types import CodeType

_IMPORTS = ast.Import | ast.ImportFrom
_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def parsed(source: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def compiled(source: str, filename: str) -> CodeType:
    """Code whose lines a traceback can show."""
    linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
    return compile(source, filename, "exec", dont_inherit=True)


def reduced(source: str, only: str) -> str:
    """The source with only its imports, or its definitions too, each on the line where it was."""
    lines = source.split("\n")
    kept = [""] * len(lines)
    tree = parsed(source)
    for node in tree.body if tree else ():
        if isinstance(node, _IMPORTS) or (only == "definitions" and _defines(node)):
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())]) - 1
            if isinstance(node, _DEFINITIONS):
                kept[first : node.end_lineno] = lines[first : node.end_lineno]
            else:  # it may share its line with the statement that had to be stopped
                kept[first] += f"{ast.unparse(node)}; "
    return "\n".join(kept)


def _defines(node: ast.stmt) -> bool:
    if isinstance(node, ast.Assign | ast.AnnAssign):
        return not any(isinstance(part, ast.Call | ast.comprehension) for part in ast.walk(node))
    return isinstance(node, _DEFINITIONS)

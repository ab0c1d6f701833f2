"""An exercise's reference and known mistakes, as source code that stands alone in a cell."""

import ast
import copy
import textwrap
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from autograder.errors import UserError
from autograder.pack.code import solution_file
from autograder.pack.model import Item

_INDENT = "    "
_ALREADY_IMPORTED = "import numpy as np"


@dataclass(frozen=True)
class KnownMistake:
    id: str
    #: The function that it is a wrong version of.
    replaces: str
    advice: str
    title: str = ""


class _Module:
    """The top-level statements of a solutions module, by the names that they define."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise UserError(f"{path} is missing. It holds the item's reference code.")
        self.path = path
        try:
            source = path.read_text(encoding="utf-8-sig")
            body = ast.parse(source).body
        except (SyntaxError, ValueError) as error:
            line, cause = getattr(error, "lineno", 1), getattr(error, "msg", error)
            raise UserError(f"{path}:{line}: {type(error).__name__}: {cause}") from None
        self.lines = source.split("\n")
        self.statements = {name: node for node in body for name in _defined(node)}

    def function(self, name: str) -> ast.FunctionDef:
        node = self.statements.get(name)
        if not isinstance(node, ast.FunctionDef):
            remedy = "Add the function, or correct `functions` in the item."
            raise UserError(f"{self.path} does not define `{name}`. {remedy}")
        return node

    def body(self, node: ast.FunctionDef) -> str:
        """A function's lines after its docstring, comments included."""
        has_docstring = ast.get_docstring(node) is not None and len(node.body) > 1
        start = node.body[has_docstring].lineno - 1
        while self.lines[start - 1].lstrip().startswith("#"):
            start -= 1
        return textwrap.dedent("\n".join(self.lines[start : node.end_lineno]))

    def needs(self, node: ast.stmt, skip: set[str], found: dict[str, None]) -> None:
        """Add to `found` the code of all that a statement uses, each piece after its own needs."""
        for name in _used(node):
            if name in self.statements and name not in skip:
                self.define(name, name, skip, found)

    def define(self, name: str, alias: str, skip: set[str], found: dict[str, None]) -> None:
        node = self.statements[name]
        if isinstance(node, ast.ImportFrom) and node.level:
            other = _Module(self.path.with_name(f"{node.module}.py"))
            original = next(a.name for a in node.names if (a.asname or a.name) == name)
            other.define(original, name, set(), found)
        elif isinstance(node, ast.FunctionDef):
            self.needs(node, skip | {name}, found)
            found[_function(node, name, self.body(node))] = None
        elif ast.unparse(node) != _ALREADY_IMPORTED:
            self.needs(node, skip | {name}, found)
            found[ast.unparse(node)] = None
        if alias != name:
            found[f"{alias} = {name}"] = None


def _defined(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.Import | ast.ImportFrom):
        return [(alias.asname or alias.name).partition(".")[0] for alias in node.names]
    names = [name for name in ast.walk(node) if isinstance(name, ast.Name)]
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def _used(node: ast.stmt) -> list[str]:
    roots: list[ast.AST] = [node]
    local: set[str] = set()
    if isinstance(node, ast.FunctionDef):
        roots = [*node.args.defaults, *node.body]
        local = {arg.arg for arg in ast.walk(node.args) if isinstance(arg, ast.arg)}
    names = [name for root in roots for name in ast.walk(root) if isinstance(name, ast.Name)]
    local |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return list(dict.fromkeys(name.id for name in names if name.id not in local))


def _signature(node: ast.FunctionDef, name: str) -> str:
    """Without annotations, which may name types that a notebook has not imported."""
    arguments = copy.deepcopy(node.args)
    for argument in ast.walk(arguments):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    return f"def {name}({ast.unparse(arguments)}):"


def _function(node: ast.FunctionDef, name: str, body: str) -> str:
    return f"{_signature(node, name)}\n{textwrap.indent(body, _INDENT)}"


class Solution:
    def __init__(self, item: Item) -> None:
        self._module = _Module(solution_file(item))
        self.functions = item.parts[0].answer_names(item)

    @cached_property
    def mistakes(self) -> dict[str, KnownMistake]:
        found = {}
        for name, node in self._module.statements.items():
            match node:
                case ast.FunctionDef(
                    decorator_list=[
                        ast.Call(func=ast.Name(id="mistake"), args=[ast.Name(id=of)]) as mark
                    ]
                ):
                    advice = " ".join((ast.get_docstring(node) or "").split())
                    titles = [k.value for k in mark.keywords if k.arg == "title"]
                    title = next((str(t.value) for t in titles if isinstance(t, ast.Constant)), "")
                    known = KnownMistake(name.replace("_", "-"), of, advice, title)
                    found[known.id] = known
        return found

    @property
    def stub(self) -> str:
        return self.filled(dict.fromkeys(self.functions, "raise NotImplementedError"))

    def source(self, mistake_id: str | None = None) -> str:
        return self.filled(self.bodies(mistake_id))

    def bodies(self, mistake_id: str | None = None) -> dict[str, str]:
        """Each function's body, with the helpers and imports that it needs nested inside."""
        bodies = {name: self._standalone(name, set(self.functions)) for name in self.functions}
        if mistake_id is not None:
            replaced = self.mistakes[mistake_id].replaces
            bodies[replaced] = self._standalone(mistake_id.replace("-", "_"), set())
        return bodies

    def filled(self, bodies: dict[str, str]) -> str:
        """The exercise's signatures and docstrings around the given bodies."""
        functions = []
        for name in self.functions:
            node = self._module.function(name)
            docstring = ast.get_docstring(node)
            opening = ""
            if docstring:
                raw = "r" if "\\" in docstring else ""
                opening = f'{raw}"""{docstring}"""\n'
            functions.append(_function(node, name, opening + bodies[name]))
        return "\n\n\n".join(functions)

    def _standalone(self, name: str, global_names: set[str]) -> str:
        node = self._module.function(name)
        pieces: dict[str, None] = {}
        self._module.needs(node, global_names | {name}, pieces)
        return "\n\n".join([*pieces, self._module.body(node)])

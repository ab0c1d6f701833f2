"""An exercise's reference and known mistakes, as source code that stands alone in a cell."""

import ast
import copy
import re
import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeGuard

from autograder.errors import UserError
from autograder.pack.code import solution_file
from autograder.pack.model import Item
from autograder.pack.statements import DEFINITIONS, IMPORTS, bound_names, free_names, needed

_INDENT = "    "
_ALREADY_IMPORTED = "import numpy as np"

#: Gives the text that stands in place of some code that the learner has to write.
Rewrite = Callable[[str], str]


@dataclass(frozen=True)
class KnownMistake:
    id: str
    #: Its name in the solutions module.
    name: str
    #: The function, class or variable that it is a wrong version of.
    replaces: str
    advice: str
    title: str
    line: int


class _Module:
    """The top-level statements of a solutions module."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise UserError(f"{path} is missing. It holds the item's reference code.")
        self.path = path
        try:
            source = path.read_text(encoding="utf-8-sig")
            self.statements = ast.parse(source).body
        except (SyntaxError, ValueError) as error:
            line, cause = getattr(error, "lineno", 1), getattr(error, "msg", error)
            raise UserError(f"{path}:{line}: {type(error).__name__}: {cause}") from None
        self.lines = source.split("\n")

    def definition(self, name: str) -> ast.FunctionDef | ast.ClassDef:
        for node in reversed(self.statements):
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name:
                return node
        remedy = "Add the function or class, or correct `functions` in the item."
        raise UserError(f"{self.path} does not define `{name}`. {remedy}")

    def body(self, node: ast.FunctionDef) -> str:
        """A function's lines after its docstring, comments included."""
        has_docstring = ast.get_docstring(node) is not None and len(node.body) > 1
        statements = node.body[has_docstring:]
        start = statements[0].lineno - 1
        if self.lines[start][: statements[0].col_offset].strip():  # it shares a line with `def`
            return "\n".join(map(ast.unparse, statements))
        while self.lines[start - 1].lstrip().startswith(("#", "@")):
            start -= 1
        return textwrap.dedent("\n".join(self.lines[start : node.end_lineno]))

    def code_for(
        self, names: Iterable[str], skip: Iterable[str] = (), also: Iterable[ast.stmt] = ()
    ) -> list[str]:
        """The code that defines the names, each piece after those that it needs."""
        pieces: list[str] = []
        found: dict[ast.stmt, set[str]] = {node: set() for node in also}
        found |= needed(self.statements, {*names} - {*skip}, skip)
        for node, used in sorted(found.items(), key=lambda entry: self.statements.index(entry[0])):
            if isinstance(node, ast.ImportFrom) and node.level:
                other = _Module(self.path.with_name(f"{node.module}.py"))
                for alias in node.names:
                    if (alias.asname or alias.name) in used:
                        pieces += other.code_for([alias.name])
                        pieces += [f"{alias.asname} = {alias.name}"] if alias.asname else []
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                pieces.append(self.written(node, self.body, documented=False))
            elif ast.unparse(node) != _ALREADY_IMPORTED:
                pieces.append(ast.unparse(node))
        return pieces

    def written(
        self, node: ast.stmt, body_of: Callable[[ast.FunctionDef], str], documented: bool
    ) -> str:
        """A definition's source, with each function's body from `body_of`."""
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            return ast.unparse(node)
        docstring = ast.get_docstring(node)
        opening = ""
        if docstring and documented:
            opening = f'r"""{docstring}"""\n' if "\\" in docstring else f'"""{docstring}"""\n'
        if isinstance(node, ast.FunctionDef):
            head, inside = f"def {node.name}({_parameters(node)}):", opening + body_of(node)
        else:
            bases = ", ".join(map(ast.unparse, [*node.bases, *node.keywords]))
            head = f"class {node.name}({bases}):" if bases else f"class {node.name}:"
            members = node.body[docstring is not None :]
            texts = [self.written(member, body_of, documented) for member in members]
            inside = "\n\n".join(filter(None, [opening.rstrip(), *texts])) or "pass"
        decorators = [f"@{ast.unparse(each)}" for each in node.decorator_list]
        return "\n".join([*decorators, head, textwrap.indent(inside, _INDENT)])


def _parameters(node: ast.FunctionDef) -> str:
    """Without annotations, which may name types that a notebook has not imported."""
    arguments = copy.deepcopy(node.args)
    for argument in ast.walk(arguments):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    return ast.unparse(arguments)


def _is_mark(decorator: ast.expr) -> TypeGuard[ast.Call]:
    """Whether a decorator is `@mistake(...)`."""
    is_call = isinstance(decorator, ast.Call) and len(decorator.args) == 1
    return is_call and ast.unparse(decorator).partition("(")[0].split(".")[-1] == "mistake"


def _known_mistake(node: ast.FunctionDef | ast.ClassDef, mark: ast.Call) -> KnownMistake:
    texts = [each.value for each in mark.keywords if each.arg == "title"]
    return KnownMistake(
        id=re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", "-", node.name).lower(),
        name=node.name,
        replaces=ast.unparse(mark.args[0]).strip("'"),
        advice=" ".join((ast.get_docstring(node) or "").split()),
        title=next((str(text.value) for text in texts if isinstance(text, ast.Constant)), ""),
        line=node.lineno,
    )


def _is_step(node: ast.stmt) -> bool:
    """Whether a statement does something, and is no definition, import or docstring."""
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return not (is_text or isinstance(node, DEFINITIONS | IMPORTS))


def _outline_names(node: ast.stmt) -> set[str]:
    """The names that a definition reads outside the bodies of its functions."""
    outline = copy.deepcopy(node)
    for part in ast.walk(outline):
        if isinstance(part, ast.FunctionDef):
            part.body = []
    return {name.id for name in free_names(outline)}


class Solution:
    def __init__(self, item: Item) -> None:
        self._module = _Module(solution_file(item))
        self.variables: list[str] = getattr(item.parts[0], "variables", [])
        #: The functions and classes that the learner writes.
        self.functions = [n for n in item.parts[0].answer_names(item) if n not in self.variables]
        self.mistakes: dict[str, KnownMistake] = {}
        for node in self._module.statements:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                for mark in list(filter(_is_mark, node.decorator_list)):
                    known = _known_mistake(node, mark)
                    self.mistakes[known.id] = known
                    node.decorator_list.remove(mark)  # it has no place in a learner's cell

    @cached_property
    def stub(self) -> str:
        return self.with_bodies("raise NotImplementedError")

    def with_bodies(self, body: str, variable: str = "...") -> str:
        """The outline, with one body in every function and one value in each variable."""
        pieces = [self._definition(name, lambda code: body) for name in self.functions]
        assignments = "\n".join(f"{name} = {variable}" for name in self.variables)
        return _joined([*self._outline_needs(), *pieces, assignments])

    def source(self, mistake_id: str | None = None, rewrite: Rewrite = str) -> str:
        """The reference or a mistake, with the helpers that a function needs nested inside it."""
        mistake = self.mistakes[mistake_id] if mistake_id else None
        pieces = [self._definition(name, rewrite, mistake) for name in self.functions]
        if self.variables:
            pieces.append(self._variables(rewrite))
        if mistake and not self._replaces_function(mistake):
            pieces.append(self._replacement(mistake))
        return _joined([*self._outline_needs(), *pieces])

    def _outline_needs(self) -> list[str]:
        """The imports and constants that base classes, decorators and default values use."""
        used = set().union(*(_outline_names(self._module.definition(n)) for n in self.functions))
        return ["\n".join(self._module.code_for(used, self.functions))]

    def _replaces_function(self, mistake: KnownMistake) -> bool:
        return mistake.replaces in self.functions and isinstance(
            self._module.definition(mistake.replaces), ast.FunctionDef
        )

    def _definition(self, name: str, rewrite: Rewrite, mistake: KnownMistake | None = None) -> str:
        module, skip = self._module, {*self.functions, *self.variables}
        wrong = None
        if mistake and mistake.replaces == name and self._replaces_function(mistake):
            # A mistake may call the right functions, so it brings its own copies of them.
            wrong, skip = module.definition(mistake.name), set()

        def body_of(node: ast.FunctionDef) -> str:
            node = wrong if isinstance(wrong, ast.FunctionDef) else node
            helpers = module.code_for((each.id for each in free_names(node)), skip)
            return rewrite("\n\n".join([*helpers, module.body(node)]))

        return module.written(module.definition(name), body_of, documented=True)

    def _variables(self, rewrite: Rewrite) -> str:
        defined = set().union(*map(bound_names, self._module.statements))
        for name in set(self.variables) - defined:
            remedy = "Assign it at the top level, or correct `variables` in the item."
            raise UserError(f"{self._module.path} does not define `{name}`. {remedy}")
        # Any statement may matter, as `plt.plot(x, y)` does to a figure.
        steps = [node for node in self._module.statements if _is_step(node)]
        used = {name.id for step in steps for name in free_names(step)} | {*self.variables}
        code = "\n".join(self._module.code_for(used, self.functions, also=steps))
        if rewrite is str:
            return code
        return "".join(f"{name} = ...\n" for name in self.variables) + rewrite(code)

    def _replacement(self, mistake: KnownMistake) -> str:
        """Code that puts a wrong class, or a wrong variable's value, in place of the right one."""
        result = f"{mistake.name}()" if mistake.replaces in self.variables else mistake.name
        body = "\n\n".join([*self._module.code_for([mistake.name]), f"return {result}"])
        return f"def _make():\n{textwrap.indent(body, _INDENT)}\n\n\n{mistake.replaces} = _make()"


def _joined(pieces: list[str]) -> str:
    return "\n\n\n".join(filter(None, pieces))

"""Finds a broken rule in the code that an answer depends on. Other cells may do anything."""

import ast
import builtins
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from autograder.pack.rules import LOOP_FUNCTIONS, Rules
from autograder.pack.statements import IMPORTS, bound_names, free_names, needed, own_scope
from autograder.verdict import NamedMistake

_MAGIC = re.compile(r"^([ \t]*)[%!].*", re.MULTILINE)
_LOOPS = ast.For | ast.AsyncFor | ast.While | ast.comprehension
#: The parts of drillbook that can load a reference.
_LOADERS = ("autograder.pack", "autograder.judge", "autograder.builtin", "autograder.live.state")


class _LiftImports(ast.NodeTransformer):
    """Takes the imports out of blocks, so that needing an import is not needing its block."""

    def visit(self, node: Any) -> Any:
        if isinstance(node, IMPORTS):
            return ast.Pass()
        return (
            node if isinstance(node, ast.FunctionDef | ast.ClassDef) else self.generic_visit(node)
        )


@lru_cache(maxsize=256)
def cell_statements(source: str) -> tuple[ast.stmt, ...]:
    """A cell's statements. There are none in a cell that cannot be run."""
    for text in (source, _MAGIC.sub(r"\1pass", source)):
        try:
            with warnings.catch_warnings(action="ignore"):
                body = ast.parse(text).body
            found: list[ast.stmt] = []
            for statement in body:
                found += [node for node in own_scope(statement) if isinstance(node, IMPORTS)]
                found.append(_LiftImports().visit(statement))
            return tuple(found)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
    return ()


def own_statements(
    cells: Sequence[str], names: Iterable[str], skip: Iterable[str] = (), setup: str = ""
) -> list[ast.stmt]:
    """The learner's statements that the names depend on, with any imports that those use."""
    given = {ast.dump(statement) for statement in cell_statements(setup)}
    statements: list[ast.stmt] = []
    for cell in ["import numpy as np", setup, *cells]:
        for statement in cell_statements(cell):
            is_given = given and ast.dump(statement) in given
            if isinstance(statement, IMPORTS) or not is_given:
                statements.append(statement)
            else:  # it sets its names, and what it uses for that is not the learner's concern
                targets = [ast.Name(name, ast.Store()) for name in bound_names(statement)]
                statements.append(ast.Assign([*targets], ast.Constant(None), lineno=1))
    stars = [node for node in statements if "*" in bound_names(node)]
    return [*stars, *needed(statements, names, skip)]


class _Uses:
    """The full names of the library functions and the built-ins that some statements use."""

    def __init__(self, statements: list[ast.stmt]) -> None:
        self._meanings: dict[str, list[str]] = {}
        self._stars: list[str] = []
        self._own = set().union(*map(bound_names, statements))
        self._free = {name for statement in statements for name in free_names(statement)}
        self._imported: set[str] = set()
        self.nodes = [node for statement in statements for node in ast.walk(statement)]
        for node in self.nodes:
            if isinstance(node, IMPORTS):
                for alias in node.names:
                    self._note_import(node, alias)
            match node:  # as in `la = np.linalg`
                case ast.Assign(targets=[ast.Name(id=name)], value=value) if self.full_names(value):
                    self._meanings[name] = self.full_names(value)
                    self._imported.add(name)

    def _note_import(self, node: ast.Import | ast.ImportFrom, alias: ast.alias) -> None:
        name = alias.asname or alias.name.partition(".")[0]
        if isinstance(node, ast.Import):
            self._meanings[name] = [alias.name if alias.asname else name]
        elif alias.name == "*":
            self._stars.append(node.module or "")
        else:
            self._meanings[name] = [f"{node.module}.{alias.name}"]
        self._imported.add(name)

    def of_name(self, name: str) -> list[str]:
        if name in self._meanings:
            return self._meanings[name]
        if name in self._own:
            return []
        return [name] if hasattr(builtins, name) else [f"{star}.{name}" for star in self._stars]

    def full_names(self, node: ast.AST) -> list[str]:
        match node:
            case ast.Name(id=name, ctx=ast.Load()) if node in self._free or name in self._imported:
                return self.of_name(name)
            case (
                ast.Attribute(value=owner, attr=attribute)
                | ast.Call(
                    func=ast.Name(id="getattr"), args=[owner, ast.Constant(str(attribute)), *_]
                )
            ):
                names = [f"{name}.{attribute}" for name in self.full_names(owner)]
                return [name.removeprefix("builtins.") for name in names]
            case ast.Call(func=function, args=[ast.Constant(str(module)), *_]):
                importers = {"__import__", "importlib.import_module"}
                return [module] if importers & {*self.full_names(function)} else []
            case ast.Subscript(value=table, slice=ast.Constant(str(module))):
                return [module] if "sys.modules" in self.full_names(table) else []
        return []


def _is_use(forbidden: str, node: ast.AST, full_names: list[str]) -> bool:
    owner, _, last = forbidden.rpartition(".")
    is_method = forbidden.startswith(".") or owner.rpartition(".")[2][:1].isupper()
    if is_method and isinstance(node, ast.Attribute) and node.attr == last:
        return True
    return any(f"{name}.".startswith(f"{forbidden}.") for name in full_names)


def _broken(
    rules: Rules, names: Sequence[str], reference: str, statements: list[ast.stmt]
) -> Iterator[NamedMistake]:
    uses = _Uses(statements)
    forbidden = [re.sub(r"^np\.", "numpy.", name) for name in rules.forbid]
    # The answer's own name counts as a use, as in `from library import function`.
    found: list[tuple[ast.AST, list[str]]] = [(ast.Name(n), uses.of_name(n)) for n in names]
    found += [(node, uses.full_names(node)) for node in uses.nodes]
    for node, full_names in found:
        if any(_is_use(name, node, full_names) for name in (reference, *_LOADERS)):
            advice = "Your answer uses drillbook's own solution. Write it yourself."
            yield NamedMistake("imported-solution", advice)
        for name in forbidden:
            if _is_use(name, node, full_names):
                written = ast.unparse(node)[:80]
                at = "" if written == name else f" (in `{written}`)"
                advice = f"Your answer uses `{name}`{at}, which this exercise forbids."
                yield NamedMistake("forbidden-function", advice)
        if not rules.loops and (isinstance(node, _LOOPS) or {*full_names} & {*LOOP_FUNCTIONS}):
            written = ast.unparse(node).strip().splitlines()[0][:80]
            advice = f"Your answer has a loop (`{written}`), which this exercise forbids."
            yield NamedMistake("forbidden-loop", advice)


class RuleChecker:
    def __init__(self, rules: Rules, names: Sequence[str], setup: str, module: str) -> None:
        self._reference = f"solutions.{module}"
        self._rules, self._names, self._setup = rules, names, setup
        words = ["solutions", "autograder", *rules.forbid]
        words += [] if rules.loops else ["for", "while", *LOOP_FUNCTIONS]
        #: Code without any of these words breaks no rule, and need not be parsed.
        self._words = {word.rpartition(".")[2] for word in words}

    def broken(self, cells: Sequence[str], skip: Iterable[str] = ()) -> NamedMistake | None:
        """Find the first broken rule. The functions in `skip` do not count."""
        if not any(word in cell for cell in (self._setup, *cells) for word in self._words):
            return None
        try:
            statements = own_statements(cells, self._names, skip, self._setup)
            return next(_broken(self._rules, self._names, self._reference, statements), None)
        except RecursionError:
            advice = "Your answer is nested too deeply to be checked against the rules."
            return NamedMistake("forbidden-function", advice)

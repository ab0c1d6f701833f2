"""Finds the functions that a learner wrote in the other notebooks of their folder."""

import ast
import re
import symtable
from collections.abc import Iterable, Iterator
from pathlib import Path

from autograder.errors import UserError
from autograder.notebooks.read import nbgrader_marks, read_notebook
from autograder.pack.library import Library
from autograder.pack.model import Item

_DEFINING = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)
_MAGIC = re.compile(r"(?m)^[%!].*")


def exercises_named_in(source: str, library: Library) -> list[Item]:
    """The exercises one of whose functions the code mentions."""
    words = set(re.findall(r"\w+", source))
    exercises = (item for item in library.items.values() if item.kind == "exercise")
    return [item for item in exercises if words.intersection(item.parts[0].answer_names(item))]


class SavedWork:
    """The saved notebooks of a folder. Only definitions are taken, so no scratch cell is run."""

    def __init__(self, folder: Path, library: Library) -> None:
        self._library = library
        #: For each answer cell's id, its notebook and the sources of that notebook's code cells.
        self._homes: dict[str, tuple[Path, list[str]]] = {}
        # Shortest name first, so that a notebook comes before its copies.
        for path in sorted(folder.glob("*.ipynb"), key=lambda path: (len(path.name), path.name)):
            try:
                cells = [c for c in read_notebook(path)["cells"] if c["cell_type"] == "code"]
            except UserError:
                continue
            ids = [str(nbgrader_marks(cell).get("grade_id")) for cell in cells]
            own = zip(ids, cells, strict=True)
            sources = [cell["source"] for id, cell in own if not id.startswith("lab-")]
            for grade_id in ids:
                self._homes.setdefault(grade_id, (path, sources))

    def notebook_of(self, exercise: Item) -> Path | None:
        return self._homes.get(exercise.id, (None,))[0]

    def definitions(self, exercise: Item, seen: frozenset[str] = frozenset()) -> list[str]:
        """The statements that define the exercise's functions, after those that they need."""
        _, sources = self._homes.get(exercise.id, (None, []))
        statements = [node for source in sources for node in _statements(source)]
        latest = {name: at for at, node in enumerate(statements) for name in _bound(node)}
        wanted, kept, foreign = list(exercise.parts[0].answer_names(exercise)), set(), set()
        while wanted:
            name = wanted.pop()
            if name not in latest:
                foreign.add(name)
            elif latest[name] not in kept:
                kept.add(latest[name])
                wanted += _globals_used(statements[latest[name]])
        seen |= {exercise.id}
        others = exercises_named_in(" ".join(foreign), self._library)
        before = [text for i in others if i.id not in seen for text in self.definitions(i, seen)]
        return before + [ast.unparse(statements[at]) for at in sorted(kept)]


def _statements(source: str) -> Iterator[ast.stmt]:
    """A cell's definitions, but for stubs, which a learner may leave beside their answer."""
    try:
        body = ast.parse(_MAGIC.sub("", source)).body
    except (SyntaxError, ValueError, RecursionError):
        return
    for node in body:
        if isinstance(node, _DEFINING) and not _is_stub(node):
            yield node


def _is_stub(node: ast.stmt) -> bool:
    if not isinstance(node, ast.FunctionDef):
        return False
    code = node.body[1:] if ast.get_docstring(node) else node.body
    return bool(code) and ast.unparse(code[0]).startswith("raise NotImplementedError")


def _bound(node: ast.stmt) -> Iterable[str]:
    symbols = _symbols(node).get_symbols()
    return [s.get_name() for s in symbols if s.is_assigned() or s.is_imported()]


def _globals_used(node: ast.stmt) -> Iterator[str]:
    tables = [_symbols(node)]
    while tables:
        table = tables.pop()
        tables += table.get_children()
        yield from (
            s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()
        )


def _symbols(node: ast.stmt) -> symtable.SymbolTable:
    try:
        return symtable.symtable(ast.unparse(node), "<cell>", "exec")
    except SyntaxError:  # such as a `nonlocal` with nothing to refer to
        return symtable.symtable("", "<cell>", "exec")

"""What the names in an answer mean."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from autograder.errors import UserError
from autograder.maths.problems import Unreadable
from autograder.maths.read.reader import read_expression
from autograder.maths.read.symbols import Symbols
from autograder.maths.tree import MAX_DEPTH, Node


class Scope(Symbols):
    """Symbols with their domains, and `where`: names that stand for expressions in the others."""

    def __init__(self, symbols: Mapping[str, str], where: Mapping[str, str] = {}) -> None:
        free = {name: domain for name, domain in symbols.items() if name not in where}
        super().__init__(free, where)
        #: The free symbols and the definitions, as they were given.
        self.stated, self.where = free, dict(where)
        self._identity = (tuple(free.items()), tuple(where.items()))
        self.definitions: dict[str, Node] = {}
        for name, text in where.items():
            try:
                self.definitions[name] = read_expression(text, self)
            except Unreadable as problem:
                raise UserError(f"The definition of {name}: {problem.explain(text)}") from None
        depths: dict[str, int] = {}
        for name in where:
            if self._depth(name, (), depths) > MAX_DEPTH:
                raise UserError(f"The definition of {name} nests more than {MAX_DEPTH} operations.")

    def __hash__(self) -> int:
        return hash(self._identity)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scope) and self._identity == other._identity

    def with_symbols(self, names: Iterable[str]) -> "Scope":
        """This scope, with those of the names that it lacks added as real numbers."""
        added = {name: "real" for name in names if name not in (*self.domains, *self.defined)}
        return Scope(self.stated | added, self.where) if added else self

    def _depth(self, name: str, path: tuple[str, ...], known: dict[str, int]) -> int:
        if name in path:
            raise UserError(f"{name} is defined in terms of itself.")
        if name in self.definitions and name not in known:
            tree = self.definitions[name]
            below = [self._depth(used, (*path, name), known) for used in tree.leaves("name")]
            known[name] = tree.depth + max(below, default=0)
        return known.get(name, 0)

    def parts(self, trees: Iterable[Node]) -> list[Node]:
        """Every node of the trees, and of the definitions that they rest on."""
        found = [part for tree in trees for part in tree.walk()]
        unseen = dict(self.definitions)
        for part in found:  # The list grows as definitions are met.
            if part.op == "name" and part.value in unseen:
                found.extend(unseen.pop(part.value).walk())
        return found

    def written_out(self, tree: Node) -> Node:
        """The tree with each defined name replaced by what it stands for."""
        if tree.op == "name" and tree.value in self.definitions:
            return self.written_out(self.definitions[tree.value])
        return replace(tree, args=tuple(map(self.written_out, tree.args)))

    def is_scalar(self, tree: Node) -> bool:
        """Whether the tree is plainly a scalar. One that only turns out so, as x'x does, is not."""
        if tree.op in ("norm", "trace", "det", "entry", "sum", "mean", "len", "width"):
            return True
        if tree.op == "name":
            return not any(map(self.takes_index, self.free_symbols(tree)))
        return tree.op not in ("identity", "ones", "list", "diag", "diagonal_part") and all(
            map(self.is_scalar, tree.args)
        )

    def free_symbols(self, *trees: Node) -> list[str]:
        used = {part.value for part in self.parts(trees) if part.op == "name"}
        return [name for name in self.domains if name in used]

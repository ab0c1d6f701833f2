"""The names that a learner defines in an answer, as in `A X'y where A = (X'X)^-1`."""

import re
from contextlib import suppress
from dataclasses import replace

from autograder.errors import UserError
from autograder.maths.problems import TooLarge, Unreadable
from autograder.maths.read.asked import Asked
from autograder.maths.read.clauses import Clause
from autograder.maths.read.scope import Scope
from autograder.maths.read.spellings import readings
from autograder.maths.read.symbols import Symbols
from autograder.maths.tree import Node, node, substitute

MAX_DEFINITIONS = 6
MAX_NODES = 2000


class Definitions:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        #: The item's symbols and the learner's names.
        self.symbols: Symbols = scope
        self.trees: dict[str, Node] = {}

    def take_from(self, clauses: list[Clause], asked: Asked) -> list[Clause]:
        """Note the clauses that define a name, and return the others."""
        if len(clauses) < 2:
            return clauses
        named = [(self._defined(clause, clauses, asked), clause) for clause in clauses]
        names = [name for name, _ in named if name]
        if not names or len(set(names)) < len(names) or len(names) > MAX_DEFINITIONS:
            return clauses
        added = [name for name in names if name not in self.scope.defined]
        try:
            self.symbols = Symbols(self.scope.stated, [*self.scope.defined, *added])
        except UserError:
            return clauses
        for name, clause in named:
            with suppress(Unreadable):
                if name:
                    tree = readings(clause.sides[1], self.symbols, asked, None)[0].tree
                    self.trees[name] = replace(tree, closed=True)
        # A name whose definition could not be read stays unknown.
        read = [name for name in added if name in self.trees]
        self.symbols = (
            Symbols(self.scope.stated, [*self.scope.defined, *read]) if read else self.scope
        )
        return [clause for name, clause in named if name not in self.trees]

    def _defined(self, clause: Clause, clauses: list[Clause], asked: Asked) -> str:
        """The name that a clause defines: one that is no free symbol, and is used elsewhere."""
        name = clause.sides[0].text.strip()
        if clause.signs not in (["="], ["<-"]) or not re.fullmatch(r"[A-Za-z]\w*", name):
            return ""
        name = self.scope.spellings.get(name, name)
        if name in self.scope.domains or name in asked.quantity:
            return ""
        # In `AX'y` a capital stands alone, though letters touch it.
        pattern = name if len(name) == 1 and self.scope.declared else rf"(?<![A-Za-z]){name}\b"
        sides = [side for other in clauses if other is not clause for side in other.sides[-1:]]
        return name if any(re.search(pattern, side.text) for side in sides) else ""

    def applied(self, tree: Node) -> Node:
        """The tree with each of the learner's names replaced by what it stands for."""
        for _ in range(MAX_DEFINITIONS + 1):
            used = [name for name in tree.leaves("name") if name in self.trees]
            if not used:
                break
            for name in used:
                leaf, meaning = node("name", value=name), self.trees[name]
                if tree.walk().count(leaf) * len(meaning.walk()) + len(tree.walk()) > MAX_NODES:
                    raise TooLarge(
                        "This is too large to judge once its definitions are written out."
                    )
                tree = substitute(tree, leaf, meaning)
        if any(
            name in self.trees or name not in self.scope.spellings.values()
            for name in tree.leaves("name")
        ):
            raise Unreadable("A name in this answer is defined by itself, or not at all.")
        return tree

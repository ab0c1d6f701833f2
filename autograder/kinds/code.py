"""Functions, classes or variables to write. `judge/` runs the checks on them."""

from typing import Annotated

from msgspec import Meta

from autograder.pack.fields import Fault
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.pack.rules import Rules

#: A path that stays inside its folder.
_RelativePath = Annotated[str, Meta(pattern=r"^[\w][\w .+-]*(/[\w][\w .+-]*)*$")]


class CodePart(Part, frozen=True, kw_only=True, tag="code"):
    #: The functions and classes that the learner writes.
    functions: list[str] = []
    #: The variables that the learner computes.
    variables: list[str] = []
    #: Visible examples: plain asserts that need only NumPy and the set-up code.
    examples: str = ""
    #: Python that runs before the learner's code, and before the reference.
    setup: str = ""
    #: Data files, which lie beside the exercise's file or in the pack's `data/`.
    files: list[_RelativePath] = []
    rules: Rules = Rules()
    #: Fields of a result that no check need look at, as `bank verify` names them.
    unchecked: list[str] = []

    form = "code"

    def key_text(self, item: Item) -> str:
        from autograder.pack.solutions import Solution

        return Solution(item).source()

    def key_markdown(self, item: Item) -> str:
        return f"```python\n{self.key_text(item)}\n```"

    def answer_names(self, item: Item) -> list[str]:
        return [*self.functions, *self.variables]

    def how_to_answer(self, item: Item) -> str:
        said = self.rules.sentences()
        if self.functions and "change" not in self.prompt.lower():
            said.append("Change no argument unless the task says so.")
        if self.files:
            names = ", ".join(f"`{name}`" for name in self.files)
            said.append(f"Keep {names} beside your code, or upload it if you work in Colab.")
        return " ".join(said)

    def setup_code(self) -> str:
        return self.setup

    def unscorable(self) -> Fault | None:
        if not (self.functions or self.variables):
            return "kind", "This part asks for nothing. List its `functions` or its `variables`."
        return None

    def visible_examples(self) -> str:
        return self.examples

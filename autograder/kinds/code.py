"""Functions to write. The reference is in `solutions/`, and `judge/` runs the checks."""

from typing import Annotated

from msgspec import Meta

from autograder.pack.fields import Text
from autograder.pack.model import Item
from autograder.pack.part import Part


class CodePart(Part, frozen=True, kw_only=True, tag="code"):
    functions: Annotated[list[str], Meta(min_length=1)]
    #: Visible examples: plain asserts that need only NumPy.
    examples: Text

    form = "code"

    def key_text(self, item: Item) -> str:
        from autograder.pack.solutions import Solution

        return Solution(item).source()

    def key_markdown(self, item: Item) -> str:
        return f"```python\n{self.key_text(item)}\n```"

    def answer_names(self, item: Item) -> list[str]:
        return self.functions

    def visible_examples(self) -> str:
        return self.examples

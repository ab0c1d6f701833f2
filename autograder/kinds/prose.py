"""A written answer, which a person scores against the rubric."""

from typing import Annotated

from msgspec import Meta

from autograder.pack.fields import Record, Text
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.verdict import Verdict


class ModelAnswer(Record, frozen=True, kw_only=True):
    """An interview answer in four beats."""

    answer: Text
    why: Text
    number: Text
    catch: Text


class ProsePart(Part, frozen=True, kw_only=True, tag="prose"):
    model: ModelAnswer
    rubric: Annotated[list[Text], Meta(min_length=1)]

    form = "written"

    def _judge(self, item: Item, given: object) -> Verdict:
        return self.verdict("manual")

    def key_text(self, item: Item) -> str:
        return "\n\n".join([self.model.answer, *(text for _, text in self.model_beats())])

    def key_markdown(self, item: Item) -> str:
        return self.model.answer

    def key_reason(self) -> str:
        return "\n\n".join(f"**{label}.** {text}" for label, text in self.model_beats())

    def model_beats(self) -> list[tuple[str, str]]:
        model = self.model
        return [("Why", model.why), ("A number", model.number), ("The catch", model.catch)]

    def answer_names(self, item: Item) -> list[str]:
        return []

    def rubric_points(self) -> list[str]:
        return self.rubric

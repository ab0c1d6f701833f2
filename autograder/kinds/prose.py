"""A written answer, which a person scores against the rubric."""

from autograder.pack.fields import Record, Text
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.verdict import Verdict


class ModelAnswer(Record, frozen=True, kw_only=True):
    """An answer, with any of the three further beats of an interview answer."""

    answer: Text
    why: str = ""
    number: str = ""
    catch: str = ""


class ProsePart(Part, frozen=True, kw_only=True, tag="prose"):
    model: ModelAnswer | Text
    rubric: list[Text] = []

    form = "written"

    @property
    def beats(self) -> ModelAnswer:
        return ModelAnswer(answer=self.model) if isinstance(self.model, str) else self.model

    def _judge(self, item: Item, given: object) -> Verdict:
        return self.verdict("manual")

    def key_text(self, item: Item) -> str:
        return "\n\n".join([self.beats.answer, *(text for _, text in self._further_beats())])

    def key_markdown(self, item: Item) -> str:
        return self.beats.answer

    def key_reason(self) -> str:
        return "\n\n".join(f"**{label}.** {text}" for label, text in self._further_beats())

    def _further_beats(self) -> list[tuple[str, str]]:
        labelled = {"Why": self.beats.why, "A number": self.beats.number}
        labelled["The catch"] = self.beats.catch
        return [(label, text) for label, text in labelled.items() if text]

    def answer_names(self, item: Item) -> list[str]:
        return []

    def rubric_points(self) -> list[str]:
        return self.rubric or ["Agrees with the model answer."]

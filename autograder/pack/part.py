"""What every kind of answer can do. Each kind is a subclass of `Part`, in `autograder.kinds`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from msgspec import Meta

from autograder.pack.fields import Fault, Id, Record, Text, python_name
from autograder.verdict import NamedMistake, Status, Verdict

if TYPE_CHECKING:
    from autograder.pack.formulas import Formulas
    from autograder.pack.model import Item


class Misconception(Record, frozen=True, kw_only=True):
    """What the known mistakes of every kind of answer have in common."""

    id: Id
    #: What learners see in place of the id. By default it is made from the id.
    title: str = ""
    #: The idea behind the mistake. It must not give the key away.
    advice: Text

    def named(self) -> NamedMistake:
        return NamedMistake(self.id, self.advice, self.title)


class Part(Record, frozen=True, kw_only=True, tag_field="kind"):
    id: Id
    prompt: Text
    points: Annotated[float, Meta(gt=0, le=1000)] = 1.0
    #: From a nudge to nearly the method.
    hints: list[Text] = []
    #: Why the key is right; shown after the attempt.
    explanation: str = ""

    #: How the answer is given: as a line to judge, as prose for a person, or as functions.
    form: ClassVar[Literal["typed", "written", "code"]] = "typed"
    #: The answer is in symbols, so a number that Python worked out does not show it.
    is_formula: ClassVar[bool] = False
    #: What to do with `choices`, if there are any: pick one, pick several, or put all in order.
    picks: ClassVar[Literal["one", "several", "order"]] = "one"

    def judge(self, item: Item, given: object) -> Verdict:
        """Judge an answer to this part of a drawn item."""
        if given is None or (isinstance(given, str) and not given.strip()):
            return self.verdict("blank", advice="There is no answer.")
        return self._judge(item, given)

    def _judge(self, item: Item, given: object) -> Verdict:
        raise NotImplementedError

    def verdict(self, status: Status, **fields: Any) -> Verdict:
        score = self.points if status == "right" else 0.0
        return Verdict(part=self.id, status=status, score=score, max_score=self.points, **fields)

    def preview(self, item: Item, given: str) -> list[str]:
        """Markdown for each way that an answer may be read. It never depends on the key."""
        return []

    def only_form_is_wrong(self, item: Item, given: str) -> bool:
        """Whether a wrong answer has the right value, written in a way that the part forbids."""
        return False

    def key_text(self, item: Item) -> str:
        """The right answer, as a learner would give it."""
        raise NotImplementedError

    def key_markdown(self, item: Item) -> str:
        """The right answer, for a page."""
        return self.key_text(item)

    def key_unicode(self, item: Item) -> str:
        """The right answer, for a terminal."""
        return self.key_text(item)

    def key_reason(self) -> str:
        """Markdown that belongs with the key, such as why an option is right."""
        return ""

    def how_to_answer(self, item: Item) -> str:
        """One line of Markdown on the form that the answer takes."""
        return ""

    def public_form(self) -> dict[str, Any]:
        """The fields of a part that reads answers as this one does, around a made-up key."""
        options = [{"text": f"option {n + 1}", "why": "-"} for n in range(len(self.choices()))]
        return {"options": options} if options else {}

    def answer_names(self, item: Item) -> list[str]:
        """The Python names that hold the answer in a notebook."""
        return [python_name(f"{item.id}-{self.id}")]

    def choices(self) -> list[str]:
        """The options to show, which are answered by letter."""
        return []

    def rubric_points(self) -> list[str]:
        """What a person looks for in a written answer."""
        return []

    def setup_code(self) -> str:
        """Python that runs before the learner's code, and before the reference."""
        return ""

    def visible_examples(self) -> str:
        """Python that tries the learner's code."""
        return ""

    def wrong_answers(self) -> dict[str, str]:
        """Each known wrong answer as it would be typed, with its mistake's id if it has one."""
        return {}

    def known_mistakes(self) -> list[NamedMistake]:
        """Each mistake that this part can name."""
        return []

    def computed(self, formulas: Formulas, at: str, fresh: bool) -> Self:
        """This part with its formulas evaluated. `fresh` inputs may be refused as unusable."""
        return self

    def shuffled(self, salt: str) -> Self:
        """This part with its options in the order that the salt gives."""
        return self

    def confusable_mistakes(self) -> list[tuple[str, str]]:
        """The ids of pairs of known mistakes that the drawn numbers cannot tell apart."""
        return []

    def unscorable(self) -> Fault | None:
        """A fault that would make scores meaningless, so that the pack is refused."""
        return None

    def faults(self, item: Item) -> Iterator[Fault]:
        """What `bank verify` should report, beyond the checks that every kind gets."""
        return iter(())

    def draw_fault(self, item: Item) -> str:
        """Why a fresh draw of the item's numbers is unfit for this part."""
        return ""

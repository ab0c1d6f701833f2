"""One quiz or interview as a browser shows it: what has been said, and the form for the reply."""

from dataclasses import dataclass, field
from typing import Any

from msgspec import convert

from autograder.app.html import inline, macros
from autograder.errors import UserError
from autograder.pack.model import Item
from autograder.study.dialogue import Dialogue
from autograder.study.events import Event
from autograder.study.interview import Interview
from autograder.verdict import Verdict


class HandedVerdict:
    """A dialogue's `check_code`. The page runs the code first, where it can be stopped."""

    def __init__(self) -> None:
        #: What `CodeRunner` made of the code that is being handed in.
        self.outcome: dict[str, Any] = {}

    def __call__(self, item: Item, source: str) -> Verdict:
        if "verdict" not in self.outcome:
            raise UserError(self.outcome.get("error", "The code has not been checked."))
        return convert(self.outcome["verdict"], Verdict)


@dataclass
class Conversation:
    id: str
    dialogue: Dialogue
    checker: HandedVerdict
    #: Counts commands, so that one from a tab that is out of date can be refused.
    step: int = 0
    #: Counts the times that the page was cleared for another item.
    scene: int = 0
    #: The HTML of each thing said in this scene.
    log: list[str] = field(default_factory=list)
    #: The response to a reply that has to be given again.
    feedback: str = ""
    #: Counts the forms shown. While it stays the same, the page keeps what is typed.
    form: int = 0
    pause: str = ""
    in_debrief: bool = False

    @property
    def is_interview(self) -> bool:
        return isinstance(self.dialogue, Interview)

    def send(self, command: str, text: str, now: float) -> None:
        dialogue, wanted, before = self.dialogue, self.dialogue.wanted, self._awaited()
        said = self._said(command, text)
        *events, ask = dialogue.send(command, text, now)
        self.step += 1
        asks_anew = any(event["type"] in ("item", "part", "pause", "rubric") for event in events)
        moved_on = asks_anew or self._awaited() != before
        is_same_request = not asks_anew and dialogue.wanted == wanted
        self.form += moved_on
        if is_same_request and (command == "answer" or (command, wanted) == ("undo", "line")):
            self.feedback = "" if moved_on else "".join(map(self._html, events))
            return
        if moved_on:
            self.feedback = ""
            self.log += said
        self._add(events, debriefing=self.is_interview and not ask["deadline"])

    def _awaited(self) -> tuple[str, int]:
        wanted = self.dialogue.wanted
        return wanted, len(self.dialogue.derivation.lines) if wanted == "line" else 0

    def _said(self, command: str, text: str) -> list[str]:
        """Show the learner's reply, in case it is accepted."""
        dialogue, show = self.dialogue, macros("events")
        if dialogue.wanted == "line":
            last = [self._accepted_line(text)] if text.strip() else []
            return [show.lines([*self.lines(), *last])]
        if not dialogue.answering:
            return []
        text = text if command == "answer" else ""
        if choices := dialogue.part.choices():
            return [show.choices(choices, text.replace(",", " ").split())]
        given = {"form": dialogue.part.form, "text": text}
        readings = self._readings(text)
        typeset = inline(readings[0]) if len(readings) == 1 else ""
        return [show.given(given, typeset)] if text.strip() else []

    def _add(self, events: list[Event], debriefing: bool) -> None:
        """Add events to the log. A new item clears it, but the debrief stays on one page."""
        opens = any(event["type"] in ("item", "summary") for event in events)
        if (opens or debriefing) and not self.in_debrief:
            self.scene, self.log, self.in_debrief = self.scene + 1, [], debriefing
        for event in events:
            if event["type"] == "pause":
                self.pause = event["reason"]
            elif html := self._html(event):
                self.log.append(html)

    def _html(self, event: Event) -> str:
        return str(getattr(macros("events"), event["type"])(event)).strip()

    def lines(self) -> list[str]:
        """Typeset the lines of the derivation that were accepted."""
        return list(map(self._accepted_line, self.dialogue.derivation.lines))

    def _accepted_line(self, line: str) -> str:
        readings = self.dialogue.derivation.preview(line, accepted=True)
        return inline(readings[0]) if readings else line

    def preview(self, text: str) -> str:
        """Typeset what is being typed, in each way that the judge will try."""
        return inline(" or ".join(self._readings(text)))

    def _readings(self, text: str) -> list[str]:
        dialogue = self.dialogue
        if dialogue.wanted == "line" and text.strip():
            return dialogue.derivation.preview(text)
        if dialogue.wanted == "typed" and text.strip():
            return dialogue.part.preview(dialogue.asked.item, text)
        return []

    def view(self, now: float) -> dict[str, Any]:
        dialogue, show = self.dialogue, macros("forms")
        deadline = dialogue.request().get("deadline")
        return {
            "id": self.id,
            "step": self.step,
            "scene": self.scene,
            "log": self.log,
            "feedback": self.feedback,
            "wanted": dialogue.wanted,
            "formKey": self.form,
            "bar": show.bar(self),
            "form": show.form(self),
            "actions": show.actions(self),
            "secondsLeft": deadline and deadline - now,
        }

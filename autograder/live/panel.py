"""What stands under an answer cell: its buttons, its verdict, its hints and its explanation."""

from pathlib import Path
from string import ascii_uppercase
from typing import Any

from autograder.errors import UserError
from autograder.live import buttons
from autograder.live.display import bundle
from autograder.live.state import Names, State
from autograder.notebooks.cells import clicked_answers, practice_names
from autograder.notebooks.read import read_notebook
from autograder.notebooks.render import text_of, worked_solution
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.study.record import verdict_on
from autograder.text.latex import plain_text
from autograder.text.verdicts import verdict_text


class AnswerPanel:
    """The buttons are widgets. All else is plain output, which the saved notebook keeps."""

    def __init__(self, state: State, item: Item, part: Part, names: Names) -> None:
        self.state, self.item, self.part, self.names = state, item, part, names
        self.name = practice_names(item, part)[0]
        self.verdict = part.verdict("blank")
        self.clicked = ""
        self.solution_shown = False
        self._output: Any = None

    def open(self) -> None:
        """Judge the answer that the cell has just given, and show the panel."""
        from IPython.display import display

        given = self.names.get(self.name)
        clickable = bool(self.part.choices()) and isinstance(given, str) and not given.strip()
        if clickable:
            self.clicked = self.names[self.name] = self._earlier_click()
            letters = ascii_uppercase[: len(self.part.choices())]
            buttons.choices(letters, self.part.picks, self.clicked, self._choose)
        self._judge()
        data, metadata = self._content()
        self._output = display(data, raw=True, display_id=True, metadata=metadata)
        if self.verdict.status == "manual":
            buttons.rubric(
                len(self.part.rubric_points()), self._self_score, self._call("self_score")
            )
        elif self.verdict.status != "right":
            actions = {"Hint": self._hint} if self.part.hints else {}
            calls = self._call("hint") if self.part.hints else ""
            buttons.actions(actions | {"Show the solution": self._reveal}, calls)

    def _call(self, function: str) -> str:
        """The line of Python that does what a button does."""
        points = ', "1, 2"' if function == "self_score" else ""
        part = f', part="{self.part.id}"' if len(self.item.parts) > 1 else ""
        return f'{function}("{self.item.id}"{points}{part})'

    def _judge(self) -> None:
        if self.part.form == "written":
            self.verdict = self.part.judge(self.item, self.names.get(self.name))
        else:
            self.verdict = self.state.verdict(self.item, self.part, self.names)
            self.state.journal(self.item).record(self.verdict)

    def _earlier_click(self) -> str:
        """What was clicked before a restart or, on another machine, before the last save."""
        noted = self.state.journal(self.item).note(f"click {self.state.copy} {self.part.id}")
        return noted or _saved_clicks(self.state).get(self.name, "")

    def _choose(self, answer: str) -> None:
        self.clicked = self.names[self.name] = answer
        self.state.journal(self.item).set_note(f"click {self.state.copy} {self.part.id}", answer)
        self._judge()
        self._refresh()

    def _hint(self) -> None:
        journal = self.state.journal(self.item)
        journal.show_hints(self.part, journal.hints(self.part) + 1)
        self._refresh()

    def _reveal(self) -> None:
        self.state.journal(self.item).give_up()
        self.solution_shown = True
        self._refresh()

    def _self_score(self, share: float) -> None:
        verdict = verdict_on(self.part.id, self.part.points, share)
        self.state.journal(self.item).record(verdict, str(self.names.get(self.name)).strip())
        self._refresh()

    def _refresh(self) -> None:
        data, metadata = self._content()
        self._output.update(data, raw=True, metadata=metadata)

    def _content(self) -> tuple[dict[str, str], dict[str, Any]]:
        journal, status = self.state.journal(self.item), self.verdict.status
        hints = self.part.hints[: journal.hints(self.part)] if status != "right" else []
        finished = status in ("right", "manual") and journal.complete
        own = journal.latest(self.part) if status == "manual" else None
        context: dict[str, Any] = {
            "verdict": self.verdict,
            "hints": hints,
            "hint_count": len(self.part.hints),
            "model": text_of("model_answer", self.item, self.part) if status == "manual" else "",
            "own": own.verdict if own and own.verdict.status != "blank" else None,
            "why": f"{self.part.key_reason()}\n\n{self.part.explanation}".strip(),
            "worked": worked_solution(self.item) if finished or self.solution_shown else "",
            "unfolded": self.solution_shown,
        }
        head = {"blank": "Not answered yet.", "manual": plain_text(context["model"])}
        lines = [head.get(status) or verdict_text(self.verdict), *map(plain_text, hints)]
        metadata = {"drillbook": {self.name: self.clicked}} if self.clicked else {}
        return bundle("panel", "\n".join(lines), **context), metadata


_clicks: dict[tuple[Path, str], dict[str, str]] = {}


def _saved_clicks(state: State) -> dict[str, str]:
    """The clicked answers in this notebook's file, as it was when the kernel first looked."""
    if (key := (state.folder, state.copy)) not in _clicks:
        _clicks[key] = {}
        for path in state.folder.glob("*.ipynb") if state.copy else ():
            try:
                if state.copy.encode() in path.read_bytes():
                    _clicks[key] |= clicked_answers(read_notebook(path, outputs=True))
            except (UserError, OSError):
                continue
    return _clicks[key]

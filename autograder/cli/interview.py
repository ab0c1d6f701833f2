"""A mock interview: five stages against the clock, and no feedback until the debrief."""

import secrets
from collections import deque
from contextlib import suppress
from dataclasses import dataclass

from rich import box
from rich.table import Table

from autograder.cli.asking import Asker, GiveUp, print_solution, print_verdict
from autograder.cli.keyboard import Quit, TimeUp
from autograder.cli.terminal import print_heading, print_markdown, say, show
from autograder.kinds.prose import ModelAnswer, ProsePart
from autograder.pack.draw import draw
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.study import clock
from autograder.study.mock import Interviewer, Tally, scorecard
from autograder.study.record import Attempt
from autograder.study.store import Store

#: The id under which the answer to a question's follow-up is stored.
FOLLOW_UP = "interview-follow-up"


class _Undo(Exception):
    pass


class _Unscored(Exception):
    pass


@dataclass
class _Question:
    stage: str
    asker: Asker
    parts: list[Part]


class Interview:
    def __init__(
        self, library: Library, store: Store, level: int, minutes: float, seed: str | None
    ) -> None:
        self.library, self.store, self.level, self.minutes = library, store, level, minutes
        self.seed = secrets.token_hex(8) if seed is None else seed
        self.start = clock.now()
        self.deadline = self.start + 60 * minutes
        today = clock.day_of(self.start)
        self.interviewer = Interviewer(library, level, store.memories(), today, self.seed)
        self.waiting = deque(self._question(*entry) for entry in self.interviewer.agenda(minutes))
        self.asked: list[_Question] = []

    def _question(self, stage: str, item: Item) -> _Question:
        item = draw(item, self.seed)
        attempt = Attempt(self.store, item.id, "interview", len(item.parts))
        asker = Asker(self.library, item, attempt, self._obey, self.deadline)
        return _Question(stage, asker, list(item.parts))

    def run(self) -> None:
        unit = "minute" if self.minutes == 1 else "minutes"
        say(f"Mock interview: level {self.level}, {self.minutes:g} {unit}.", "bold")
        say(
            "No feedback comes until the end. Type skip to pass, hint for help, quit to stop.",
            "dim",
        )
        try:
            while self.waiting:
                self.asked.append(self.waiting.popleft())
                self._ask(self.asked[-1])
        except TimeUp:
            say("\nTime is up.", "bold")
        except (Quit, KeyboardInterrupt):
            say("\nStopped early.", "bold")
        used = (clock.now() - self.start) / 60
        self._debrief()
        self._print_scorecard(used)

    def _ask(self, question: _Question) -> None:
        asker = question.asker
        if (left := self.deadline - clock.now()) <= 0:
            raise TimeUp
        # A title would often give the method away.
        print_heading(f"{question.stage} · {int(left // 60)}:{int(left % 60):02} left")
        if asker.item.statement:
            say()
            print_markdown(asker.item.statement)
        self._collect(question)
        if question.stage != "Concepts":
            return
        follow_up = asker.item.follow_up
        if asker.attempt.missed:
            if easier := self.interviewer.easier(asker.item):
                self.waiting.appendleft(self._question("Follow-up", easier))
        elif follow_up:
            model = ModelAnswer(answer=follow_up.answer, why="", number="", catch="")
            rubric = [follow_up.answer]
            part = ProsePart(id=FOLLOW_UP, prompt=follow_up.prompt, model=model, rubric=rubric)
            question.parts.append(part)
            asker.attempt.parts += 1
            self._collect(question)

    def _collect(self, question: _Question) -> None:
        asker = question.asker
        while part := next((p for p in question.parts if p.id not in asker.attempt.answers), None):
            asker.pose(part, "Follow-up." * (part.id == FOLLOW_UP))
            try:
                if read_as := asker.answer(part).verdict.read_as:
                    say(f"Read as: {read_as}", "dim", indent=2)
            except _Undo:
                asker.attempt.undo()

    def _obey(self, command: str) -> None:
        if command == "skip":
            raise GiveUp
        if command != "undo":
            say("That has to wait until the end. Type skip to pass.", "dim")
        elif self.asked[-1].asker.attempt.answers:
            raise _Undo
        else:
            say("The interview has moved on from that question.", "dim")

    def _debrief(self) -> None:
        scoring = True
        for question in self.asked:
            asker = question.asker
            answers = asker.attempt.answers
            if not answers:
                continue
            asker.deadline, asker.obey = None, _obey_in_debrief
            print_heading(f"Debrief · {asker.item.title} ({asker.item.id})")
            for part in (part for part in question.parts if part.id in answers):
                answer = answers[part.id]
                if answer.missed or answer.pending:
                    asker.pose(part)
                if not answer.self_scored:
                    print_verdict(answer.verdict)
                elif answer.given:
                    say(f"You wrote: {answer.given}", indent=2)
                if part.id == FOLLOW_UP:
                    if answer.missed and asker.item.follow_up:
                        print_markdown(asker.item.follow_up.answer, indent=2)
                elif answer.missed or answer.pending:
                    asker.print_key(part)
                if answer.pending and scoring and part.form == "written":
                    try:
                        with suppress(_Unscored):
                            asker.self_score(part, part.rubric_points())
                    except Quit:
                        scoring = False
            if asker.attempt.missed:
                print_solution(asker.item)

    def _print_scorecard(self, minutes_used: float) -> None:
        questions = [*self.asked, *self.waiting]
        tallies = scorecard((q.asker.item, q.parts, q.asker.attempt) for q in questions)
        total = Tally(*map(sum, zip(*(vars(t).values() for t in tallies.values()), strict=True)))
        table = Table("Topic", "Checked", "Self-scored", box=box.SIMPLE_HEAD, show_edge=False)
        for topic in self.library.topics.values():
            if topic.id in tallies:
                table.add_row(topic.title, *_fractions(tallies[topic.id]))
        table.add_row("Total", *_fractions(total), style="bold")
        print_heading("Scorecard")
        show(table)
        say()
        attempts = [question.asker.attempt for question in questions]
        hints = sum(attempt.hints.total() for attempt in attempts)
        say(f"Minutes used: {minutes_used:.0f} of {self.minutes:g}. Hints: {hints}.")
        if left := [q.stage for q in questions if len(q.asker.attempt.answers) < len(q.parts)]:
            say(f"Not finished, so counted as 0: {', '.join(dict.fromkeys(left)).lower()}.")
        if pending := sum(a.pending for attempt in attempts for a in attempt.answers.values()):
            say(f"Written answers that you did not score, and so are left out: {pending}.")
        if missed := [attempt.item_id for attempt in attempts if attempt.missed]:
            say(f"Now in your schedule: {', '.join(missed)}.")


def _obey_in_debrief(command: str) -> None:
    if command == "skip":
        raise _Unscored
    say("Score this answer, or type skip to leave it unscored.", "dim")


def _fractions(tally: Tally) -> list[str]:
    pairs = (tally.checked, tally.checked_of), (tally.own, tally.own_of)
    return [f"{round(got, 1):g} / {round(most, 1):g}" if most else "–" for got, most in pairs]

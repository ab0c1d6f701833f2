"""Putting an item to the learner, and getting an answer to each kind of part."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from string import ascii_uppercase

import click
from msgspec.structs import replace
from rich.table import Table

from autograder.cli.keyboard import Quit, TimeUp, interactive, read_line
from autograder.cli.terminal import markdown, print_markdown, say, show
from autograder.errors import UserError
from autograder.kinds.mathematics import scope_of
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.study import clock
from autograder.study.record import Answer, Attempt, verdict_on
from autograder.text.verdicts import verdict_text
from autograder.verdict import Verdict

COMMANDS = {
    "hint": "the next hint",
    "explain": "give up on this part, and see its answer",
    "skip": "go on to the next item",
    "undo": "take back your last answer",
    "why": "the worked solution of the item before this one",
    "primer": "a short lesson on this topic",
    "chain": "write a card's derivation in lines of your own",
    "help": "this list",
    "quit": "stop; every answer is already saved",
}
#: The id under which a learner's own derivation is stored.
CHAIN = "own-lines"


class GiveUp(Exception):
    """The part ends without an answer."""


def command_in(line: str, item: Item | None = None) -> str | None:
    """`hint`, `:hint` and `:h` are commands. A bare letter could be an answer."""
    if line == "?":
        return "help"
    if line == "exit" or (line == "q" and not (item and "q" in item.symbols)):
        return "quit"
    word = line.lower()
    if word[:1] in (":", "/") and word[1:]:
        return next((name for name in COMMANDS if name.startswith(word[1:])), None)
    return word if word in COMMANDS and not (item and line in item.symbols) else None


def print_list(labels: Sequence[str], texts: Sequence[str]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    for label, text in zip(labels, texts, strict=False):
        table.add_row(label, markdown(text))
    show(table, indent=2)


def print_verdict(verdict: Verdict) -> None:
    headline, _, details = verdict_text(verdict).partition("\n")
    right = verdict.status == "right"
    say(f"{'✓' if right else '✗'} {headline}", "bold green" if right else "bold red")
    if details:
        say(details, indent=2)


def print_solution(item: Item) -> None:
    if item.solution:
        say()
        say("Worked solution", "bold")
        print_markdown(item.solution, indent=2)
    if item.figure:
        print_markdown(f"Figure: {item.figure.caption}", indent=2)
        click.echo(f"  {Path(item.origin).with_name(item.figure.file)}")


class Asker:
    """The dialogue about one drawn item. `obey` carries out the commands that it cannot."""

    def __init__(
        self,
        library: Library,
        item: Item,
        attempt: Attempt,
        obey: Callable[[str], None],
        deadline: float | None = None,
    ) -> None:
        self.library, self.item, self.attempt = library, item, attempt
        self.obey, self.deadline = obey, deadline
        self._part: Part | None = None
        self._hints_shown = 0

    def read(self, prompt: str = "> ", lines: list[str] | None = None) -> str:
        """The next line that is not a command. `undo` first takes back from `lines`."""
        words = [*self.item.symbols, *self.item.where, *COMMANDS]
        while command := command_in(line := read_line(prompt, words, self.deadline), self.item):
            if command == "quit":
                raise Quit
            if command == "help":
                print_list(list(COMMANDS), list(COMMANDS.values()))
            elif command == "hint":
                self.hint()
            elif command == "undo" and lines:
                say(f"Taken back: {lines.pop()}", "dim")
            else:
                self.obey(command)
        return line

    def hint(self, free: bool = False) -> None:
        part = self._part
        if not part or self._hints_shown >= len(part.hints):
            if not free:
                say(f"There is no {'further ' * bool(part and self._hints_shown)}hint here.", "dim")
            return
        self._hints_shown += 1
        self.attempt.hints[part.id] += not free
        label = "To start" if free else f"Hint {self._hints_shown} of {len(part.hints)}"
        print_markdown(f"{label}: {part.hints[self._hints_shown - 1]}", "yellow", indent=2)

    def pose(self, part: Part, label: str = "") -> None:
        self._part, self._hints_shown = part, 0
        say()
        print_markdown(f"**{label}** {part.prompt}" if label else part.prompt)
        if part.choices():
            print_list(ascii_uppercase, part.choices())
        elif part.form == "code":
            print_markdown(f"```python\n{part.visible_examples()}\n```")

    def answer(self, part: Part) -> Answer:
        """Get and store the answer to a part that has been posed. Prose is scored later."""
        try:
            if part.form == "written":
                say("Type your answer, or say it aloud and then press Enter.", "dim")
                verdict = verdict_on(part.id, part.points, 0, "manual")
                return self.attempt.record(verdict, self.read(), self_scored=True)
            if part.form == "code":
                return self._code(part)
            return self._typed(part)
        except GiveUp:
            if earlier := self.attempt.answers.get(part.id):
                return earlier
            verdict = verdict_on(part.id, part.points, 0, "blank")
            return self.attempt.record(verdict, self_scored=part.form == "written")
        finally:
            self._part = None

    def _typed(self, part: Part) -> Answer:
        print_markdown(part.how_to_answer(self.item), "dim")
        while True:
            given = self.read()
            verdict = part.judge(self.item, given)
            if verdict.status == "blank":
                say("Type an answer, or hint, skip, explain, undo or quit.", "dim")
            elif verdict.status == "unreadable":
                say("That could not be read, so it does not count. Try again.", "yellow")
                say(verdict.advice, indent=2)
            elif self.deadline is None and self._only_form_is_wrong(part, verdict, given):
                self.attempt.hints[part.id] += 1
                say(f"Read as: {verdict.read_as}", indent=2)
                say(f"{verdict.advice} Try again.", "yellow", indent=2)
            else:
                return self.attempt.record(verdict, given)

    def _only_form_is_wrong(self, part: Part, verdict: Verdict, given: str) -> bool:
        return verdict.status == "wrong" and part.only_form_is_wrong(self.item, given)

    def _code(self, part: Part) -> Answer:
        """In a quiz the file may be checked again and again. An interview takes it once."""
        from autograder.study.coding import write_task

        path = write_task(self.item, part)
        click.echo(f"Your file: {path}")
        timed = self.deadline is not None
        if interactive() and (os.environ.get("VISUAL") or os.environ.get("EDITOR")):
            _edit(path)
        while True:
            earlier = self.attempt.answers.get(part.id)
            choices = f"Press Enter to {'hand it in' if timed else 'check it'}, or type edit"
            say(f"{choices} to open your editor{', or done to go on' * bool(earlier)}.", "dim")
            try:
                line = self.read()
            except TimeUp:
                line = ""
            if earlier and line.lower() == "done":
                return earlier
            if line.lower() == "edit":
                _edit(path)
                continue
            try:
                path = _own_file(line) if line else path
                answer = self._check(part, path)
            except UserError as error:
                say(str(error), "yellow")
                if self.deadline is not None and clock.now() >= self.deadline:
                    raise TimeUp from None
                continue
            if timed or not answer.missed:
                return answer

    def _check(self, part: Part, path: Path) -> Answer:
        from autograder.study.coding import check_task

        verdict = check_task(self.library, self.item, path)
        if self.deadline is None:
            if verdict.status == "blank":
                raise UserError("The file holds no answer yet, so it does not count.")
            print_verdict(verdict)
        if earlier := self.attempt.answers.get(part.id):
            self.attempt.hints[part.id] += 1  # a pass at a later try had help
            mistakes = dict.fromkeys([*earlier.verdict.mistakes, *verdict.mistakes])
            verdict = replace(verdict, mistakes=list(mistakes))
        return self.attempt.record(verdict, path.read_text("utf-8-sig", "replace"))

    def print_key(self, part: Part) -> None:
        if part.form == "written":
            say()
            say("A model answer", "bold")
            print_markdown(f"{part.key_markdown(self.item)}\n\n{part.key_reason()}", indent=2)
        elif part.form == "code":
            say("A reference solution", "bold")
            print_markdown(part.key_markdown(self.item))
        elif part.choices():
            key = f"**Answer: {part.key_text(self.item)}.** {part.key_markdown(self.item)}"
            print_markdown(key, indent=2)
            print_markdown(part.key_reason(), indent=2)
        else:
            say(f"Answer: {part.key_unicode(self.item)}", "bold", indent=2)
        print_markdown(part.explanation, indent=2)

    def _unicode(self, typed: str) -> str:
        from autograder.maths.display import to_unicode

        return to_unicode(typed, scope_of(self.item))

    def self_score(self, part: Part, rubric: Sequence[str]) -> Answer:
        say()
        say("A full answer", "bold")
        numbers = [str(number) for number in range(1, len(rubric) + 1)]
        print_list(numbers, rubric)
        say("Which of these did yours do? Type their numbers, all or none.", "dim")
        while True:
            line = self.read().lower()
            ticked = {"all": numbers, "a": numbers, "none": [], "n": [], "0": []}.get(line)
            if ticked is None and re.fullmatch(r"\d[\d\s,]*", line):
                ticked = re.findall(r"\d" if len(rubric) < 10 else r"\d+", line)
            if ticked is not None and set(ticked) <= set(numbers):
                break
            say(f"Type numbers from 1 to {len(rubric)}, all or none.", "yellow")
        verdict = verdict_on(part.id, part.points, len(set(ticked)) / len(rubric))
        return self.attempt.record(verdict, self.attempt.answers[part.id].given, self_scored=True)

    def derive(self) -> tuple[Verdict, str]:
        """The learner's own lines, each checked as it is typed. A line that fails is dropped."""
        from autograder.maths.compare.chain import MAX_LINES, check_chain

        chain = self.item.chain
        assert chain
        say()
        say("In lines of your own, each equal to the one before, get", "bold")
        say(f"from  {self._unicode(chain.start)}\nto    {self._unicode(chain.goal)}", indent=2)
        say("An empty line ends the derivation.", "dim")
        lines: list[str] = []
        advice = "The derivation was not finished."
        while len(lines) < MAX_LINES and (line := self.read("= ", lines)):
            result = check_chain(chain.start, chain.goal, [*lines, line], scope_of(self.item))
            if result.ok:
                return verdict_on(CHAIN, 1, 1), "\n".join([*lines, line])
            if result.line:
                say(result.advice, "yellow", indent=2)
                advice = f"The derivation was not finished. It stopped at `{line[:200]}`."
            elif result.jumps:
                say(result.advice, "yellow", indent=2)
            else:
                lines.append(line)
                say("✓ follows", "green", indent=2)
        return replace(verdict_on(CHAIN, 1, 0), advice=advice), "\n".join(lines)


def _edit(path: Path) -> None:
    try:
        click.edit(filename=str(path))
    except click.ClickException as error:
        say(f"{error.message}. Open the file yourself, or set EDITOR.", "yellow")


def _own_file(line: str) -> Path:
    path = Path(line.strip("'\"")).expanduser()
    if path.suffix != ".py" or len(line) > 1000:
        raise UserError("Write the code in the file, or type the path of a .py file of your own.")
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    return path

"""Drives a dialogue from the terminal: shows its events, and reads lines as its commands."""

import os
from pathlib import Path

import click

from autograder.cli.events import print_event, print_list
from autograder.cli.keyboard import interactive, read_line
from autograder.cli.terminal import print_markdown, say
from autograder.errors import UserError
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.study import clock
from autograder.study.dialogue import Dialogue
from autograder.study.events import Event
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
_PROMPTS = {"line": "= ", "confirm": "Practise ahead? [y/N] "}


def command_in(line: str, symbols: list[str]) -> str | None:
    """Find the command in a line, such as `hint`, `:hint` or `:h`. A bare letter is an answer."""
    if line in symbols:
        return None
    word = {"?": "help", "exit": "quit", "q": "quit"}.get(line, line.lower())
    if word[:1] in (":", "/") and word[1:]:
        return next((name for name in COMMANDS if name.startswith(word[1:])), None)
    return word if word in COMMANDS else None


class TerminalPlayer:
    def __init__(self, library: Library) -> None:
        self.library = library
        #: The latest event of each type.
        self.latest: dict[str, Event] = {"item": {"symbols": []}}
        #: The file of the current coding task.
        self.path: Path | None = None
        #: The lines so far of a written answer.
        self.lines: list[str] = []

    def check_code(self, item: Item, source: str) -> Verdict:
        """Check the source where it was read from, so that messages name the learner's file."""
        from autograder.notebooks.checking import check_file

        assert self.path
        return check_file(self.path, self.library, [item.id])[0].verdicts[0]

    def play(self, dialogue: Dialogue) -> None:
        command, text = "start", ""
        while True:
            try:
                for event in dialogue.send(command, text, clock.now()):
                    self.latest[event["type"]] = event
                    print_event(event)
                    if event["type"] == "part":
                        self.path, self.lines = None, []
                if not dialogue.wanted:
                    return
                if dialogue.wanted == "code" and not self.path:
                    self._open_task(dialogue)
                command, text = self._reply(self.latest["ask"])
            except (EOFError, KeyboardInterrupt):
                command, text = "quit", ""

    def _reply(self, ask: Event) -> tuple[str, str]:
        if ask["wanted"] == "code":
            return self._read_code(ask)
        if ask["wanted"] == "written":
            return self._read_written()
        if ask["wanted"] != "continue":
            return self._read(_PROMPTS.get(ask["wanted"], "> "))
        reason = self.latest["pause"]["reason"]
        if not (reason and interactive()):  # a script's next line is an answer
            return "answer", ""
        if reason == "derivation":
            print_markdown("Type `chain` to try a derivation in lines of your own.", "dim")
        return self._read(
            "Think, then press Enter. " if reason == "think" else "Press Enter to go on. "
        )

    def _read(self, prompt: str) -> tuple[str, str]:
        symbols = self.latest["item"]["symbols"]
        while True:
            line = read_line(prompt, [*symbols, *COMMANDS], self.latest["ask"].get("deadline"))
            command = "time" if line is None else command_in(line, symbols) or "answer"
            if command != "help":
                return command, line or ""
            print_list(list(COMMANDS), list(COMMANDS.values()))

    def _read_written(self) -> tuple[str, str]:
        """Read lines up to an empty one. From a pipe, only a final backslash continues a line."""
        ending = "End with an empty line." if interactive() else ""
        say(f"Type your answer, or say it aloud and type its main points. {ending}", "dim")
        while True:
            try:
                command, line = self._read("… " if self.lines else "> ")
            except (EOFError, KeyboardInterrupt):
                command = "quit"
            if command == "undo" and self.lines:
                say(f"Taken back: {self.lines.pop()}", "dim")
            elif command in ("time", "quit") and self.lines:  # what was typed is not lost
                return "answer", "\n".join(self.lines)
            elif command != "answer":
                return command, ""
            else:
                self.lines.append(line.removesuffix("\\").rstrip())
                if not (line and (interactive() or line.endswith("\\"))):
                    return "answer", "\n".join(self.lines)

    def _open_task(self, dialogue: Dialogue) -> None:
        from autograder.study.coding import write_task

        self.path = write_task(dialogue.asked.item, dialogue.part)
        click.echo(f"Your file: {self.path}")
        if interactive() and (os.environ.get("VISUAL") or os.environ.get("EDITOR")):
            self._edit()

    def _read_code(self, ask: Event) -> tuple[str, str]:
        """Wait until the file is to be checked. It is handed in when the time runs out."""
        action = "hand it in" if ask.get("deadline") else "check it"
        done = ", or done to go on" if ask["tried"] else ""
        while self.path:
            say(f"Press Enter to {action}, or type edit to open your editor{done}.", "dim")
            command, line = self._read("> ")
            if command not in ("answer", "time"):
                return command, ""
            if ask["tried"] and line.lower() == "done":
                break
            if line.lower() == "edit":
                self._edit()
                continue
            try:
                self.path = _own_file(line or str(self.path))
                return "answer", self.path.read_text("utf-8-sig", "replace")
            except (UserError, OSError) as error:
                say(str(error), "yellow")
                if command == "time":
                    return command, ""
        return "explain", ""

    def _edit(self) -> None:
        try:
            click.edit(filename=str(self.path))
        except click.ClickException as error:
            say(f"{error.message}. Open the file yourself, or set EDITOR.", "yellow")


def _own_file(line: str) -> Path:
    path = Path(line.strip("'\"")).expanduser()
    if path.suffix != ".py" or len(line) > 1000:
        raise UserError("Write the code in the file, or type the path of a .py file of your own.")
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    return path

"""Shows the events of a quiz or an interview in the terminal."""

from collections.abc import Sequence
from string import ascii_uppercase

import click
from msgspec import convert
from rich import box
from rich.table import Table

from autograder.cli.terminal import markdown, print_heading, print_markdown, print_plot, say, show
from autograder.study.events import Event
from autograder.text.verdicts import verdict_text
from autograder.verdict import Verdict

_TONES = {
    "quiet": "dim",
    "plain": "",
    "strong": "bold",
    "good": "green",
    "terminal": "dim",
    "warning": "yellow",
}


def print_event(event: Event) -> None:
    match event:
        case {"type": "note", "text": text, "tone": tone} if text:
            say(text, _TONES[tone])
        case {"type": "text", "title": title, "text": text}:
            _print_section(title, text)
        case {"type": "item"}:
            heading = f"{event['place']}  {event['title']}".strip()
            if "seconds_left" in event:
                minutes, seconds = divmod(int(event["seconds_left"]), 60)
                heading += f" · {minutes}:{seconds:02} left"
            print_heading(heading)
            if event["facts"]:
                say(" · ".join(event["facts"]), "dim")
            if event["text"]:
                say()
                print_markdown(event["text"])
            if event["plot"]:
                print_plot(event["plot"])
        case {"type": "part", "label": label, "text": text}:
            say()
            print_markdown(f"**{label}** {text}" if label else text)
            if event["choices"]:
                print_list(ascii_uppercase, event["choices"])
            if event["examples"]:
                print_markdown(f"```python\n{event['examples']}\n```")
            print_markdown(event["help"], "dim")
        case {"type": "given", "form": "written", "text": text}:
            say(f"You wrote: {text}", indent=2)
        case {"type": "hint", "label": label, "text": text}:
            print_markdown(f"{label}: {text}", "yellow", indent=2)
        case {"type": "retry"}:
            say(f"{event['text']} Try again.", "yellow")
            if event["read_as"]:
                say(f"Read as: {event['read_as']}", indent=2)
            say(event["advice"], indent=2)
        case {"type": "verdict"}:
            _print_section(event["label"], "")
            _print_verdict(convert(event["verdict"], Verdict))
        case {"type": "key"}:
            _print_key(event)
        case {"type": "solution", "text": text, "figure": figure}:
            _print_section("Worked solution" if text else "", text)
            if figure:
                print_markdown(f"Figure: {figure['caption']}", indent=2)
                click.echo(f"  {figure['path']}")
        case {"type": "rubric", "points": points}:
            _print_section("A full answer", "")
            print_list([str(number) for number in range(1, len(points) + 1)], points)
            say("Which of these did yours do? Type their numbers, all or none.", "dim")
        case {"type": "derivation", "start": start, "goal": goal}:
            _print_section("In lines of your own, each equal to the one before, get", "")
            say(f"from  {start['line']}\nto    {goal['line']}", indent=2)
            say("An empty line ends the derivation.", "dim")
        case {"type": "scorecard", "rows": rows}:
            table = Table("Topic", "Checked", "Self-scored", box=box.SIMPLE_HEAD, show_edge=False)
            for row in rows:
                checked = _fraction(row["checked"], row["checked_of"])
                table.add_row(row["title"], checked, _fraction(row["own"], row["own_of"]))
            table.rows[-1].style = "bold"
            print_heading("Scorecard")
            show(table)
            say()
        case {"type": "summary"}:
            say()
            if event["rated"]:
                say(f"{event['right']} of {event['rated']} right at the first try.", "bold")
            if event["helped"]:
                say(f"Passed with help, at a later try or in part: {event['helped']}.")
            if event["missed"]:
                say(f"To see again: {', '.join(event['missed'])}.")
            say("1 answer saved." if event["saved"] == 1 else f"{event['saved']} answers saved.")
            say(event["outlook"])


def print_list(labels: Sequence[str], texts: Sequence[str]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    for label, text in zip(labels, texts, strict=False):
        table.add_row(label, markdown(text))
    show(table, indent=2)


def _print_section(title: str, text: str) -> None:
    if title:
        say(f"\n{title}", "bold")
    print_markdown(text, indent=2)


def _print_verdict(verdict: Verdict) -> None:
    headline, _, details = verdict_text(verdict).partition("\n")
    right = verdict.status == "right"
    say(f"{'✓' if right else '✗'} {headline}", "bold green" if right else "bold red")
    if details:
        say(details, indent=2)


def _print_key(key: Event) -> None:
    if key["form"] != "typed":
        title = "A model answer" if key["form"] == "written" else "A reference solution"
        _print_section(title, key["text"])
    elif key["is_choice"]:
        print_markdown(f"**Answer: {key['line']}.** {key['text']}", indent=2)
    else:
        say(f"Answer: {key['line']}", "bold", indent=2)
    print_markdown(key["reason"], indent=2)


def _fraction(score: float, most: float) -> str:
    return f"{round(score, 1):g} / {round(most, 1):g}" if most else "–"

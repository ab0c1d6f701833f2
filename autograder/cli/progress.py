"""The mastery report, for a terminal."""

from datetime import datetime

from rich import box
from rich.table import Column, Table

from autograder.cli.terminal import print_heading, print_markdown, say, show
from autograder.study import clock
from autograder.study.mastery import ItemStanding, ProgressReport

_BAR = 10
#: More rows than this are left to `--all`.
_MAX_CARDS = 30


def print_report(report: ProgressReport, everything: bool = False) -> None:
    say(
        f"{report.seen} of {len(report.items)} items seen · answers {report.reviews} · "
        f"mastery {report.mastery:.0%} · predicted recall {_percent(report.recall)}",
        "bold",
    )
    if report.exam:
        say(f"Exam on {report.exam:%a %d %b %Y}.")
    if report.retired:
        say(f"History is kept for {len(report.retired)} more, which no loaded pack holds.", "dim")

    print_heading("Topics")
    table = _table("Topic", "Mastery", "Seen", "Recall")
    for topic in report.topics:
        seen = f"{topic.seen}/{topic.items}"
        table.add_row(topic.id, _bar(topic.mastery), seen, _percent(topic.recall))
    show(table)

    if report.tracks:
        print_heading("Tracks")
        table = _table("Track", "Title", "Seen")
        for track in report.tracks:
            title = f"{track.title} (chosen)" if track.chosen else track.title
            table.add_row(track.id, title, f"{track.seen}/{track.items}")
        show(table)

    listed = [item for item in report.items if everything or item.kind == "card"]
    started = sorted((item for item in listed if item.stage != "new"), key=lambda i: i.mastery)
    if listed:
        print_heading("Items" if everything else "Derivation cards")
        _print_items(listed if everything else started[:_MAX_CARDS])
        if not everything:
            say(f"{len(started)} of {len(listed)} started. --all lists every item.", "dim")

    if report.mistakes:
        print_heading("Commonest mistakes")
        for mistake in report.mistakes:
            say(f"{mistake.count}× {mistake.title} ({mistake.item})", "bold")
            print_markdown(mistake.advice, indent=3)

    if report.next_due:
        print_heading("Due in the coming week")
        week = _table(*(f"{day.date:%a %d}" for day in report.week))
        week.add_row(*(str(day.due) for day in report.week))
        show(week)
        if not report.due:
            due = datetime.fromisoformat(report.next_due).timestamp()
            say(f"Nothing is due until {clock.shown(due)}.")

    print_heading("What to do next")
    steps = Table.grid(Column(style="cyan", no_wrap=True), padding=(0, 2))
    for suggestion in report.next:
        steps.add_row(suggestion.command, suggestion.why)
    show(steps)


def _print_items(items: list[ItemStanding]) -> None:
    if not items:
        return
    table = _table("Item", "Title", "Mastery", "Recall", "Due")
    table.columns[1].max_width = 30
    for item in items:
        due = f"{datetime.fromisoformat(item.due):%d %b}" if item.due else "new"
        table.add_row(item.id, item.title, _bar(item.mastery), _percent(item.recall), due)
    show(table)


def _table(*titles: str) -> Table:
    columns = (Column(title, no_wrap=title != "Title") for title in titles)
    return Table(
        *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)
    )


def _bar(share: float) -> str:
    full = round(share * _BAR)
    return f"{'█' * full}{'░' * (_BAR - full)} {share:4.0%}"


def _percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"

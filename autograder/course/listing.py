"""Long lists of students and causes, shortened for a terminal."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

MOST_NAMES = 10
MOST_LINES = 20


def list_names(names: Sequence[str], most: int = 5) -> str:
    shown = ", ".join(names[:most])
    return f"{shown} and {len(names) - most} more" if len(names) > most else shown


def summarize(entries: Iterable[tuple[str, str]], everything: bool = False) -> list[str]:
    """Turn (who, cause) pairs into one line for each cause, the commonest first."""
    by_cause = defaultdict(list)
    for who, cause in entries:
        by_cause[cause].append(who)
    causes = sorted(by_cause.items(), key=lambda entry: -len(entry[1]))
    shown = causes if everything else causes[:MOST_LINES]
    lines = [
        f"{list_names(who, len(who) if everything else MOST_NAMES)}: {cause}"
        for cause, who in shown
    ]
    if hidden := len(causes) - len(shown):
        lines.append(f"and {hidden} more; --all lists them")
    return lines

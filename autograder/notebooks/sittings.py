"""Puts a topic's items in the order in which they are practised, and cuts them into notebooks."""

import math
from collections import defaultdict
from collections.abc import Sequence

from autograder.notebooks.labs import lab_code
from autograder.pack.library import Library
from autograder.pack.model import Item, Lab

MAX_CELLS = 60
#: The opening, the set-up, the summary and the closing.
_FRAME_CELLS = 4

Entry = Item | Lab


def practice_order(library: Library, topic_id: str) -> list[Entry]:
    """Spread each kind of item over the topic, so that every notebook has ideas, sums and code.

    Critiques and long problems come last, and a lab follows the last exercise that it needs.
    """
    by_kind: dict[str, list[Item]] = defaultdict(list)
    for item in library.items.values():
        if item.topic == topic_id:
            by_kind[item.kind].append(item)
    place = {
        item.id: 1.0 if kind in ("critique", "problem") else position / len(items)
        for kind, items in by_kind.items()
        for position, item in enumerate(items)
    }
    entries: list[Entry] = [item for items in by_kind.values() for item in items]
    for lab in library.labs.values():
        if lab.topic == topic_id:
            needed = [
                place[item.id] for item in lab_code(library, lab).exercises if item.id in place
            ]
            place[lab.id] = max(needed, default=1.0)
            entries.append(lab)
    return sorted(entries, key=lambda entry: place[entry.id])


def split(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Cut entries into runs of about equal length, each of which fits one notebook."""
    room = MAX_CELLS - _FRAME_CELLS
    left = sum(map(_cell_count, entries))
    sittings: list[list[Entry]] = []
    used = target = 0
    for entry in entries:
        size = _cell_count(entry)
        if not sittings or used + size > room or (used >= target and not isinstance(entry, Lab)):
            sittings.append([])
            used, target = 0, math.ceil(left / math.ceil(left / room))
        sittings[-1].append(entry)
        used, left = used + size, left - size
    return sittings


def _cell_count(entry: Entry) -> int:
    if isinstance(entry, Lab):
        return 3
    return 2 * len(entry.parts) + (entry.chain is not None)

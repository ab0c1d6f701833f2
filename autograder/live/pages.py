"""The summary at the end of a notebook, and the overview on the start page."""

from collections.abc import Iterable

from autograder.live.display import show
from autograder.live.state import current, use
from autograder.notebooks.practice import sittings_in
from autograder.pack.model import Item
from autograder.study.journal import Journal


def summary() -> None:
    """Show how each item of this notebook stands."""
    state = current()
    journals = [state.journal(state.library.items[item_id]) for item_id in state.item_ids]
    rows = [(journal.item, _standing(journal)) for journal in journals]
    done = sum(journal.complete for journal in journals)
    text = [f"Done: {done} of {len(rows)}.", *(f"{item.id}: {word}" for item, word in rows)]
    show("summary", "\n".join(text), rows=rows, done=done)


def _standing(journal: Journal) -> str:
    if journal.complete:
        if journal.missed:
            return "Done, after a miss"
        return "Done, with help" if journal.helped else "Done"
    if not journal.started:
        return "Not started"
    return f"{sum(map(journal.passed, journal.item.parts))} of {len(journal.item.parts)} parts done"


def overview(packs: Iterable[str] = ()) -> None:
    """Show the progress in each notebook of this folder, and which to open next."""
    use(packs)
    library, rows = current().library, []
    for sitting in sittings_in(library, current().folder):
        items = [entry for entry in sitting.entries if isinstance(entry, Item)]
        if sitting.path.is_file() and items:
            done = sum(Journal(library, item, sitting.draw).complete for item in items)
            rows.append((sitting, done, len(items)))
    following = next((sitting for sitting, done, count in rows if done < count), None)
    text = [f"{sitting.path.name}: {done} of {count}" for sitting, done, count in rows]
    text.insert(0, f"Go on with {following.path.name}." if following else "All is done.")
    show("overview", "\n".join(text), rows=rows, following=following)

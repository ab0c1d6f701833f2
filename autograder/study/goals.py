"""What a learner has asked of the plan: a track, minutes a day, and topics to skip."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from autograder.errors import UserError
from autograder.pack.library import Library
from autograder.pack.model import Item, Track
from autograder.pack.tracks import track_items
from autograder.study.plan import Planner
from autograder.study.schedule import Memory
from autograder.study.store import Store

#: The owner of the store's notes that hold the goals.
OWNER = "plan"
DEFAULT_MINUTES, FEWEST_MINUTES, MOST_MINUTES = 60, 10, 720
#: Passing a topic's placement questions skips its items up to this level, coding apart.
SKIPPED_LEVEL = 1
_KNOWN = "known-"


@dataclass(frozen=True)
class Goals:
    library: Library
    track: Track | None
    #: The most that an exam plan may ask for in a day.
    minutes: int
    #: The topics whose placement questions were passed.
    known: frozenset[str]

    @classmethod
    def load(cls, library: Library, store: Store) -> "Goals":
        notes = store.notes(OWNER)
        known = frozenset(topic for topic in library.topics if notes.get(_KNOWN + topic))
        minutes = _as_minutes(notes.get("minutes", "")) or DEFAULT_MINUTES
        return cls(library, library.tracks.get(notes.get("track", "")), minutes, known)

    def skips(self, item: Item) -> bool:
        return item.topic in self.known and item.level <= SKIPPED_LEVEL and item.kind != "exercise"

    def planner(self, items: Sequence[Item], memories: Mapping[str, Memory], now: float) -> Planner:
        """Put the chosen track first, or else the first track. What is skipped goes last."""
        leading = self.track or next(iter(self.library.tracks.values()), None)
        first = track_items(self.library, leading) if leading else []
        ranks = {item.id: place - len(first) for place, item in enumerate(first)}
        if self.known:
            ranks |= {item.id: 1 for item in items if self.skips(item)}
        return Planner(items, memories, now, ranks)

    def for_exam(self, items: Sequence[Item], memories: Mapping[str, Memory]) -> list[Item]:
        """The items that are begun, or else in the track and not skipped."""
        members = {i.id for i in (track_items(self.library, self.track) if self.track else items)}
        return [i for i in items if i.id in memories or (i.id in members and not self.skips(i))]


def remember_track(library: Library, store: Store, name: str) -> None:
    dropped = name.lower() in ("none", "off") and name not in library.tracks
    store.set_note(OWNER, "track", "" if dropped else library.track(name).id)


def remember_minutes(store: Store, text: str) -> None:
    if not _as_minutes(text):
        raise UserError(
            f"Give from {FEWEST_MINUTES} to {MOST_MINUTES} minutes a day, not `{text}`."
        )
    store.set_note(OWNER, "minutes", text)


def remember_known(store: Store, topic_id: str, known: bool) -> None:
    store.set_note(OWNER, _KNOWN + topic_id, "yes" if known else "")


def _as_minutes(text: str) -> int | None:
    minutes = int(text) if text.isdecimal() and len(text) < 5 else 0
    return minutes if FEWEST_MINUTES <= minutes <= MOST_MINUTES else None

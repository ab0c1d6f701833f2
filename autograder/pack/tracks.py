"""Which items a track holds, the most important first."""

from collections import Counter

from autograder.pack.library import Library
from autograder.pack.model import Item, Track, TrackRule


def track_items(library: Library, track: Track) -> list[Item]:
    """The items listed by id, then those of each rule. An extended track leads in both."""
    base = library.tracks.get(track.extends or "")
    chain = [base, track] if base else [track]
    ids = [item_id for each in chain for item_id in each.items if item_id in library.items]
    for rule in (rule for each in chain for rule in each.rules):
        ids += [item.id for item in _matching(library, rule)]
    return [library.items[item_id] for item_id in dict.fromkeys(ids)]


def _matching(library: Library, rule: TrackRule) -> list[Item]:
    """The easier levels first, with the topics taking turns."""
    turns: Counter[tuple[str, int]] = Counter()
    places = {}
    for item in library.items.values():
        if (
            item.level <= rule.max_level
            and (not rule.topics or item.topic in rule.topics)
            and (not rule.kinds or item.kind in rule.kinds)
        ):
            turns[item.topic, item.level] += 1
            places[item.id] = item.level, turns[item.topic, item.level]
    return [library.items[item_id] for item_id in sorted(places, key=places.__getitem__)]

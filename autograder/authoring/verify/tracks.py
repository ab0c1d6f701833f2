"""Tracks and placement quizzes name only what exists."""

from collections.abc import Iterator

from autograder.pack.fields import Fault
from autograder.pack.library import Library
from autograder.pack.model import Topic, Track


def track_faults(library: Library, track: Track) -> Iterator[Fault]:
    base = library.tracks.get(track.extends or "")
    if track.extends and (not base or base.extends):
        yield "extends", "Name a track that exists, and that extends no other."
    for index, item_id in enumerate(track.items):
        if item_id not in library.items:
            yield f"items[{index}]", f"There is no item `{item_id}`."
    for index, rule in enumerate(track.rules):
        for topic in rule.topics:
            if topic not in library.topics:
                yield f"rules[{index}].topics", f"There is no topic `{topic}`."


def placement_faults(library: Library, topic: Topic) -> Iterator[Fault]:
    for index, item_id in enumerate(topic.placement):
        item = library.items.get(item_id)
        if not item or item.topic != topic.id:
            yield f"placement[{index}]", f"This topic has no item `{item_id}`."
        elif any(part.form != "typed" for part in item.parts):
            yield f"placement[{index}]", "Choose an item with no written answer and no code."

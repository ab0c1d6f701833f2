"""Runs every kind of verification, and puts each fault at its file and line."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from autograder.authoring.verify import answers, exercises, layout, markup
from autograder.authoring.verify.tracks import placement_faults, track_faults
from autograder.errors import GraderFault, UserError
from autograder.notebooks.labs import lab_code, order_faults
from autograder.notebooks.pictures import draw_picture
from autograder.pack.chart import panel_svg
from autograder.pack.draw import draw
from autograder.pack.fields import Fault
from autograder.pack.library import Library
from autograder.pack.model import Assignment, Item, Lab, Picture
from autograder.sandbox.host.sandbox import Sandbox
from autograder.sandbox.linux.support import refusal


@dataclass
class Verification:
    items: int = 0
    faults: list[str] = field(default_factory=list)


def verify(library: Library, roots: Sequence[Path], ids: Sequence[str] = ()) -> Verification:
    """Verify the named items and labs or, with none named, all of the packs at `roots`."""
    with ExitStack() as stack:
        sandbox = cache(lambda: stack.enter_context(Sandbox(["numpy"], confined=not refusal())))
        return _verified(library, roots, ids, sandbox)


def _verified(
    library: Library, roots: Sequence[Path], ids: Sequence[str], sandbox: Callable[[], Sandbox]
) -> Verification:
    report = Verification()

    def collect(record_id: str, family: str, faults: Callable[[], Iterator[Fault]]) -> None:
        try:
            for at, message in dict.fromkeys(faults()):
                report.faults.append(str(library.error(record_id, at, message, family)))
        except (UserError, GraderFault) as error:
            path = library.file_of(record_id, family)
            located = str(error).startswith(str(library.root_of(record_id, family)))
            report.faults.append(str(error) if located else f"{path}: {error}")

    everything = [e for e in (*library.items, *library.labs) if library.root_of(e) in roots]
    for entry in map(library.entry, ids or everything):
        report.items += isinstance(entry, Item)
        collect(entry.id, "item", partial(_entry_faults, library, entry, sandbox))
    if not ids:
        for topic in library.topics.values():
            if library.root_of(topic.id, "topic") in roots:
                collect(topic.id, "topic", partial(markup.faults, topic))
                collect(topic.id, "topic", partial(placement_faults, library, topic))
        for track in library.tracks.values():
            if library.root_of(track.id, "track") in roots:
                collect(track.id, "track", partial(track_faults, library, track))
        for ready in library.assignments.values():
            if library.root_of(ready.id, "assignment") in roots:
                collect(ready.id, "assignment", partial(_assignment_faults, library, ready))
        for picture in library.pictures.values():
            if library.root_of(picture.id, "picture") in roots:
                collect(picture.id, "picture", partial(_picture_faults, library, picture))
        for root in roots:
            report.faults += layout.orphans(library, root)
    return report


def _entry_faults(
    library: Library, entry: Item | Lab, sandbox: Callable[[], Sandbox]
) -> Iterator[Fault]:
    if isinstance(entry, Lab):
        lab_code(library, entry)
        yield from markup.faults(entry)
        return
    yield from layout.faults(library, entry)
    drawn = draw(entry)
    yield from markup.faults(drawn)
    if entry.kind == "exercise":
        yield from exercises.faults(entry, sandbox)
    else:
        yield from answers.faults(entry)


def _picture_faults(library: Library, picture: Picture) -> Iterator[Fault]:
    """Draw the picture with each slider at each of its ends."""
    yield from markup.faults(picture)
    for slider in picture.sliders:
        for position in (0, slider.position_of(slider.high)):
            values = picture.values_at({slider.name: position})
            for panel in draw_picture(library, picture, values).panels:
                panel_svg(panel)


def _assignment_faults(library: Library, assignment: Assignment) -> Iterator[Fault]:
    yield from markup.faults(assignment)
    for position, message in order_faults(library, assignment):
        yield f"items[{position}]", message

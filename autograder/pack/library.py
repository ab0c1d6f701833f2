"""The packs that are loaded, as one collection in teaching order."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from autograder.errors import UserError
from autograder.files import BUILTIN_ROOT
from autograder.pack.fields import python_name
from autograder.pack.folder import Contents, read_pack
from autograder.pack.item_kinds import KINDS
from autograder.pack.model import Assignment, Item, Lab, Picture, Topic, Track

R = TypeVar("R", Item, Lab, Picture, Topic, Track, Assignment)


class Library:
    """Where an author's id is also a built-in one, the author's record takes its place."""

    def __init__(self, roots: Sequence[Path], read: Mapping[Path, Contents] | None = None) -> None:
        """`read` holds the packs that have been read already."""
        read = read or {}
        self._packs = {root: read.get(root) or read_pack(root) for root in map(Path.resolve, roots)}
        self.roots = list(self._packs)
        self.own_roots = [root for root in self.roots if root != BUILTIN_ROOT]
        self.title = ", ".join(pack.header.title for pack in self._packs.values())
        self._files: dict[tuple[str, str], tuple[Path, str]] = {}
        topics: list[Topic] = []
        items: list[Item] = []
        labs: list[Lab] = []
        pictures: list[Picture] = []
        assignments: list[Assignment] = []
        tracks: list[Track] = []
        for root, contents in self._packs.items():
            if root == BUILTIN_ROOT and self.own_roots:
                contents = _giving_way(contents, [self._packs[own] for own in self.own_roots])
            topics += sorted(self._register("topic", root, contents.topics), key=lambda t: t.order)
            items += self._register("item", root, contents.items)
            labs += self._register("item", root, contents.labs)
            pictures += self._register("picture", root, contents.pictures)
            assignments += self._register("assignment", root, contents.assignments)
            tracks += self._register("track", root, contents.tracks)
        self.tracks = {track.id: track for track in sorted(tracks, key=lambda t: (t.order, t.id))}
        self.topics = {topic.id: topic for topic in topics}
        self.assignments = {assignment.id: assignment for assignment in assignments}

        rank = {topic: position for position, topic in enumerate(self.topics)}
        for family, entries in (("item", items), ("item", labs), ("picture", pictures)):
            for entry in entries:
                if entry.topic not in rank:
                    raise self.error(
                        entry.id, "topic", _unknown("topic", entry.topic, rank), family
                    )
        items.sort(key=lambda i: (rank[i.topic], KINDS.index(i.kind), i.order, i.level, i.id))
        labs.sort(key=lambda lab: (rank[lab.topic], lab.order, lab.id))
        self.items = {item.id: item for item in items}
        self.labs = {lab.id: lab for lab in labs}
        pictures.sort(key=lambda picture: (rank[picture.topic], picture.order, picture.id))
        self.pictures = {picture.id: picture for picture in pictures}

    def _register(self, family: str, root: Path, records: Mapping[str, R]) -> list[R]:
        for name, record in records.items():
            if (family, record.id) in self._files:
                from autograder.pack.reader import error_at

                first = self.file_of(record.id, family)
                raise error_at(root / name, "id", f"`{record.id}` is taken by {first}. Rename it.")
            self._files[family, record.id] = root, name
        return list(records.values())

    def item(self, item_id: str) -> Item:
        return _find("item", item_id, self.items)

    def topic(self, topic_id: str) -> Topic:
        return _find("topic", topic_id, self.topics)

    def picture(self, picture_id: str) -> Picture:
        return _find("picture", picture_id, self.pictures)

    def track(self, track_id: str) -> Track:
        return _find("track", track_id, self.tracks)

    def entry(self, entry_id: str) -> Item | Lab:
        """An item or a lab, as an assignment may list either."""
        return self.labs.get(entry_id) or self.item(entry_id)

    def items_of(self, root: Path) -> list[str]:
        return [item_id for item_id in self.items if self.root_of(item_id) == root]

    def progress_keys(self) -> dict[str, str]:
        """The name under which each item's progress is stored, where that is not its id."""
        return {
            item_id: f"{pack_id}_{item_id}"
            for root in self.own_roots
            if (pack_id := self._packs[root].header.id)
            for item_id in self.items_of(root)
        }

    def root_of(self, record_id: str, family: str = "item") -> Path:
        return self._files[family, record_id][0]

    def file_of(self, record_id: str, family: str = "item") -> Path:
        root, name = self._files[family, record_id]
        return root / name

    def error(self, record_id: str, field: str, message: str, family: str = "item") -> UserError:
        """An error at the line of one of a record's fields."""
        from autograder.pack.reader import error_at

        return error_at(self.file_of(record_id, family), field, message)


def load_library(packs: Iterable[Path] = (), with_builtin: bool = False) -> Library:
    """Load the authors' packs, and the built-in one if there are none or one of them asks."""
    roots = [Path(pack).resolve() for pack in packs]
    read = {root: read_pack(root) for root in roots}
    headers = [contents.header for contents in read.values()]
    wanted = with_builtin or not roots or any(h.builtin or h.format == 1 for h in headers)
    return Library([BUILTIN_ROOT, *roots] if wanted else roots, read)


def id_clash(item_id: str, others: Iterable[str]) -> str:
    """Say if the id clashes with another. A cell's id is its item's id, a hyphen and more."""
    for other in ("lab", "drillbook", *others):
        if item_id.startswith(f"{other}-") or other.startswith(f"{item_id}-"):
            return f"Cells of `{item_id}` could be taken for those of `{other}`. Rename it."
    return ""


def builtin_ids() -> set[str]:
    return {item.id for item in read_pack(BUILTIN_ROOT).items.values()}


def _giving_way(builtin: Contents, own: list[Contents]) -> Contents:
    """The built-in pack without the records whose ids an author uses, or that need such items."""

    def without(records: Mapping[str, R], taken: set[str]) -> dict[str, R]:
        return {name: record for name, record in records.items() if record.id not in taken}

    def entry_ids(pack: Contents) -> set[str]:
        return {item.id for item in pack.items.values()} | {lab.id for lab in pack.labs.values()}

    entries = set().union(*map(entry_ids, own))
    replaced = entries & entry_ids(builtin)
    modules = [f"from solutions.{python_name(item_id)} import" for item_id in replaced]

    def needing_them(records: Mapping[str, R], script: str) -> set[str]:
        return {
            record.id
            for name, record in records.items()
            for module in modules
            if module in (BUILTIN_ROOT / name).with_name(script).read_text(encoding="utf-8")
        }

    entries |= needing_them(builtin.labs, "lab.py")
    pictures = {picture.id for pack in own for picture in pack.pictures.values()}
    pictures |= needing_them(builtin.pictures, "picture.py")
    assignments = {ready.id for pack in own for ready in pack.assignments.values()}
    assignments |= {a.id for a in builtin.assignments.values() if entries.intersection(a.items)}
    return replace(
        builtin,
        items=without(builtin.items, entries),
        labs=without(builtin.labs, entries),
        pictures=without(builtin.pictures, pictures),
        topics=without(builtin.topics, {t.id for pack in own for t in pack.topics.values()}),
        tracks=without(builtin.tracks, {t.id for pack in own for t in pack.tracks.values()}),
        assignments=without(builtin.assignments, assignments),
    )


def _find(what: str, wanted: str, records: Mapping[str, R]) -> R:
    if found := records.get(wanted.strip().lower().replace("_", "-")):
        return found
    raise UserError(_unknown(what, wanted, records))


def _unknown(what: str, wanted: str, known: Iterable[str]) -> str:
    import difflib

    known = list(known)
    close = difflib.get_close_matches(wanted.lower(), known)
    guess = f" Did you mean {' or '.join(close)}?" if close else ""
    if what in ("topic", "track"):
        listed = f"The {what}s are: {', '.join(known)}." if known else "This pack has none."
        return f"There is no {what} `{wanted}`.{guess} {listed}"
    return f"There is no {what} `{wanted}`.{guess} `drillbook bank list` shows the ids."

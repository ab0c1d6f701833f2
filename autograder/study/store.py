"""Progress in SQLite: the log of every answer, and the schedule that follows from it."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, ValidationError, convert, structs
from platformdirs import user_data_path

from autograder.errors import UserError
from autograder.pack.library import Library, builtin_ids
from autograder.stored import require_format
from autograder.study.schedule import Memory, replay

VERSION = 1
MAX_ANSWER = 20_000
_APPLICATION_ID = int.from_bytes(b"DRIL")
_LOCK_WAIT = 30
_SCHEMA = """
CREATE TABLE review (
    id TEXT PRIMARY KEY, item TEXT NOT NULL, part TEXT NOT NULL, at REAL NOT NULL,
    utc_offset INTEGER NOT NULL, position REAL NOT NULL, source TEXT NOT NULL, given TEXT NOT NULL,
    status TEXT NOT NULL, score REAL NOT NULL, max_score REAL NOT NULL,
    self_scored INTEGER NOT NULL, hints INTEGER NOT NULL, mistakes TEXT NOT NULL, rating INTEGER);
CREATE INDEX review_by_item ON review (item, position);
CREATE TABLE memory (
    item TEXT PRIMARY KEY, stability REAL NOT NULL, due REAL NOT NULL, first_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL, last_rating INTEGER NOT NULL, lapses INTEGER NOT NULL);
CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL)
"""

T = TypeVar("T")
Source = Literal["quiz", "interview", "check"]
_Name = Annotated[str, Meta(pattern=r"^[\w-]{1,128}$")]
_Instant = Annotated[float, Meta(ge=0, le=3e10)]
_Points = Annotated[float, Meta(ge=0, le=1e6)]


class Review(Struct, frozen=True, kw_only=True):
    """One answer to one part. The fields are the table's columns, and an export's keys."""

    id: _Name
    item: _Name
    part: _Name
    at: _Instant
    utc_offset: Annotated[int, Meta(ge=-86_400, le=86_400)]
    #: Orders an item's answers. It equals `at` unless the clock was set back.
    position: _Instant
    source: Source
    given: Annotated[str, Meta(max_length=MAX_ANSWER)]
    status: _Name
    score: _Points
    max_score: _Points
    self_scored: bool
    hints: Annotated[int, Meta(ge=0, le=10**6)]
    #: Ids, separated by spaces.
    mistakes: Annotated[str, Meta(pattern=r"^[\w -]*$")]
    #: The rating of the whole item, once this answer settles it.
    rating: Literal[1, 2, 3, 4] | None


_VALUES = f"VALUES ({', '.join('?' * len(Review.__struct_fields__))})"


def home() -> Path:
    chosen = os.environ.get("DRILLBOOK_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("drillbook", appauthor=False)


class Store:
    """Each call is one transaction on a connection of its own, so no lock outlasts it."""

    def __init__(self, library: Library | None = None) -> None:
        """With a library, an author's items are stored under names that their pack qualifies."""
        self._keys = library.progress_keys() if library else {}
        self._items = {key: item for item, key in self._keys.items()}
        self.path = home() / "progress.sqlite"
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(
                f"Cannot keep progress in {self.path.parent}: {error.strerror}. "
                "Set DRILLBOOK_HOME to a folder that you can write to."
            ) from None
        with self._transaction() as db:
            ready = self._is_ours(db)
            # Before any write, so that a damaged file stays as it was found.
            if (fault := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise self._damaged(fault.splitlines()[-1])
        if not ready:
            with self._transaction(write=True) as db:
                if not self._is_ours(db):  # another quiz may have got there first
                    for statement in _SCHEMA.split(";"):
                        db.execute(statement)
                    db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                    db.execute(f"PRAGMA user_version = {VERSION}")
        if self._keys:
            self._adopt_unqualified()

    def _adopt_unqualified(self) -> None:
        """Take over the answers that were stored while the pack had no id of its own."""
        stored = {item for (item,) in self._rows("SELECT DISTINCT item FROM review")}
        stored &= self._keys.keys()
        if earlier := stored and stored - builtin_ids():
            with self._transaction(write=True) as db:
                for item in earlier:
                    db.execute("UPDATE review SET item = ? WHERE item = ?", [self._key(item), item])
                    _reschedule(db, item)
                    _reschedule(db, self._key(item))

    def _key(self, item: str) -> str:
        return self._keys.get(item, item)

    def _item(self, key: str) -> str:
        """The id of the item that is stored under a key. Empty if another has taken that id."""
        return "" if key in self._keys else self._items.get(key, key)

    def _is_ours(self, db: sqlite3.Connection) -> bool:
        """Whether the file holds progress already. Any other file with content is refused."""
        if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            if self.path.stat().st_size:
                raise self._damaged("it is not a drillbook progress file")
            return False
        require_format(self.path, db.execute("PRAGMA user_version").fetchone()[0], VERSION)
        return True

    def _damaged(self, cause: str) -> UserError:
        return UserError(
            f"{self.path} is damaged ({cause}). It was left as it is. Move it aside to start "
            "afresh; `drillbook progress --import FILE` then restores an export."
        )

    @contextmanager
    def _transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with closing(
                sqlite3.connect(self.path, timeout=_LOCK_WAIT, isolation_level=None)
            ) as db:
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield db
                db.execute("COMMIT")
        except sqlite3.OperationalError as error:  # locked, read-only, a full disk
            raise UserError(f"Cannot use {self.path}: {error}. It was left as it is.") from None
        except (sqlite3.DatabaseError, UnicodeDecodeError, ValidationError) as error:
            raise self._damaged(str(error)) from None

    def save(self, review: Review) -> None:
        """Add an answer, or replace the one with its id."""
        review = structs.replace(review, item=self._key(review.item))
        with self._transaction(write=True) as db:
            latest = "SELECT max(position) FROM review WHERE item = ?"
            position = max(review.at, (db.execute(latest, [review.item]).fetchone()[0] or 0) + 1e-3)
            row = structs.astuple(structs.replace(review, position=position))
            db.execute(f"INSERT OR REPLACE INTO review {_VALUES}", row)
            _reschedule(db, review.item)

    def remove(self, review: Review) -> None:
        with self._transaction(write=True) as db:
            db.execute("DELETE FROM review WHERE id = ?", [review.id])
            _reschedule(db, self._key(review.item))

    def merge(self, reviews: list[Review]) -> int:
        """Add those that are not here yet, all or none, and count them."""
        with self._transaction(write=True) as db:
            rows = map(structs.astuple, reviews)
            added = db.executemany(f"INSERT OR IGNORE INTO review {_VALUES}", rows).rowcount
            for item in {review.item for review in reviews}:
                _reschedule(db, item)
        return max(added, 0)

    def _rows(self, query: str, values: Iterable[object] = ()) -> list[tuple]:
        with self._transaction() as db:
            return db.execute(query, tuple(values)).fetchall()

    def _records(self, query: str, kind: type[T], values: Iterable[object] = ()) -> list[T]:
        """Rows as validated records, since SQLite's own check does not look at values."""
        with self._transaction() as db:
            rows = db.execute(query, tuple(values))
            names = [column[0] for column in rows.description]
            return [convert(dict(zip(names, row, strict=True)), kind, strict=False) for row in rows]

    def reviews(self) -> list[Review]:
        return self._records("SELECT * FROM review ORDER BY position, id", Review)

    def count(self) -> int:
        return int(self._rows("SELECT count(*) FROM review")[0][0])

    def memories(self) -> dict[str, Memory]:
        stored = self._records("SELECT * FROM memory", Memory)
        return {id: structs.replace(m, item=id) for m in stored if (id := self._item(m.item))}

    def mistake_counts(self) -> list[tuple[str, str, int]]:
        """(item, the ids of an answer's mistakes, how many answers had them)."""
        query = "SELECT item, mistakes, count(*) FROM review NOT INDEXED WHERE mistakes != ''"
        rows = self._rows(f"{query} GROUP BY item, mistakes")
        return [(self._item(key), mistakes, count) for key, mistakes, count in rows]

    def checks_of(self, item: str) -> list[Review]:
        """An item's answers from notebooks and from `drillbook check`, oldest first."""
        query = "SELECT * FROM review WHERE item = ? AND source = 'check' ORDER BY position"
        return self._records(query, Review, [self._key(item)])

    def notes(self, owner: str) -> dict[str, str]:
        query = "SELECT name, value FROM setting WHERE name GLOB ?"
        rows = self._rows(query, [f"{owner}/*"])
        return {name.removeprefix(f"{owner}/"): value for name, value in rows}

    def set_note(self, owner: str, name: str, value: str) -> None:
        with self._transaction(write=True) as db:
            db.execute("INSERT OR REPLACE INTO setting VALUES (?, ?)", [f"{owner}/{name}", value])

    def passed_answer(self, item: str) -> str:
        """Return the latest right answer to an item in a quiz or an interview, or ""."""
        query = "SELECT given FROM review WHERE item = ? AND status = 'right' AND source != 'check'"
        rows = self._rows(f"{query} ORDER BY position DESC LIMIT 1", [self._key(item)])
        return rows[0][0] if rows else ""

    def exam(self) -> date | None:
        with self._transaction() as db:
            row = db.execute("SELECT value FROM setting WHERE name = 'exam'").fetchone()
            return convert(row[0], date) if row and row[0] else None

    def set_exam(self, day: date | None) -> None:
        with self._transaction(write=True) as db:
            db.execute("INSERT OR REPLACE INTO setting VALUES ('exam', ?)", [str(day or "")])


def _reschedule(db: sqlite3.Connection, item: str) -> None:
    query = "SELECT at, utc_offset, rating FROM review WHERE item = ? AND rating ORDER BY position"
    memory = replay(item, db.execute(query, [item]))
    db.execute("DELETE FROM memory WHERE item = ?", [item])
    if memory:
        db.execute("INSERT INTO memory VALUES (?, ?, ?, ?, ?, ?, ?)", structs.astuple(memory))

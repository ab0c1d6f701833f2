"""From an LMS's bulk download to nbgrader's `submitted/`."""

import hashlib
import math
import shutil
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from autograder.course.dates import course_zone
from autograder.course.gradebook.arrangements import editing_arrangements
from autograder.course.gradebook.assignments import StoredAssignment, read_assignment
from autograder.course.gradebook.database import open_gradebook
from autograder.course.gradebook.freshness import Freshness
from autograder.course.gradebook.imports import ImportedWork, ImportLog, editing_import_log
from autograder.course.gradebook.penalties import LatePolicy
from autograder.course.gradebook.saving import forget_grading
from autograder.course.gradebook.students import Person, StudentFinder, read_students
from autograder.course.gradebook.submissions import read_submissions
from autograder.course.lms import moodle
from autograder.course.lms.download import Member, Upload, escapes, open_download
from autograder.course.lms.people import enrol, identify
from autograder.course.lms.selection import Refused, Selection, select
from autograder.course.lms.times import read_times, times_by_student
from autograder.course.lms.vendors import attribute, read_class
from autograder.course.settings import CourseSettings, Step
from autograder.course.snapshot import AssignmentSnapshot
from autograder.course.submitted import parse_timestamp
from autograder.errors import UserError
from autograder.files import write_whole


@dataclass
class Imported:
    """What an import did. The lists hold student ids."""

    new: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    late: list[str] = field(default_factory=list)
    #: A student, and what was done about their files.
    notes: list[tuple[str, str]] = field(default_factory=list)
    #: A file or a student, and the reason.
    unplaced: list[tuple[str, str]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def replaced_folder(root: Path, assignment: str) -> Path:
    return root / ".drillbook" / "replaced" / assignment


def import_download(
    settings: CourseSettings,
    assignment: str,
    download: Path,
    roster_path: Path | None = None,
    times_path: Path | None = None,
) -> Imported:
    roster = read_class(roster_path) if roster_path else None
    timed_rows = read_times(times_path, course_zone(settings)) if times_path else []
    with open_gradebook(settings.db_url) as book:
        stored = read_assignment(book, assignment)
        people = [*read_students(book).values(), *(roster.people if roster else ())]
    known = {person.user_id or person.key: person for person in people}
    snapshot, due = AssignmentSnapshot.load(settings.root, assignment), stored.due

    result = Imported()
    with open_download(download) as members:
        uploads = _by_person(members, known, result)
        if not uploads:
            raise UserError(
                f"{download}: no file in it is named as Canvas (NAME_ID_ID_FILE) or Moodle "
                "(NAME_ID_assignsubmission_file/FILE) names a submission."
                + (f" The first is {members[0].path!r}." if members else "")
            )
        # Saved before any file moves, so that a run which is cut short gives the same ids again.
        with (
            editing_import_log(settings.root, assignment) as log,
            open_gradebook(settings.db_url) as book,
        ):
            listed = enrol(book, log, roster.people) if roster else {}
            log.had_roster |= bool(roster and roster.source == "moodle")
            if snapshot and snapshot.personal:
                _drop_strangers(uploads, identify(uploads, read_students(book), log.links), result)
            ids = enrol(book, log, uploads)
            times, unknown = times_by_student(timed_rows, StudentFinder(read_students(book)))
        if times_path and not times:
            raise UserError(
                f"{times_path}: none of its students, such as {unknown[0]!r}, is known. Use the "
                "LMS's ids, or add --roster."
            )
        result.unplaced += [
            (who, f"{times_path} gives them a time, but they match no one student")
            for who in unknown
        ]
        lateness, doubts = moodle.lateness(roster, listed, ids) if roster else ({}, [])
        result.notes += doubts
        if roster and (groups := moodle.group_members(roster, listed, ids)):
            with editing_arrangements(settings.root) as arrangements:
                for group in groups:
                    arrangements.of(assignment).pair(group)
        with editing_import_log(settings.root, assignment) as log:
            intake = _Intake(settings, stored, log, result)
            try:
                for person, own in uploads.items():
                    student = ids[person]
                    intake.take(student, own, lateness.get(student), times.get(student))
                    if times and student not in times:
                        result.notes.append((person.label(student), f"no time in {times_path}"))
                intake.commit()
            finally:
                shutil.rmtree(intake.staging, ignore_errors=True)

    _warn_about_lateness(settings, assignment, due, result)
    if due and not lateness and not times and any(person.source == "moodle" for person in uploads):
        result.warnings.append(
            "Moodle's download does not say who was late. To apply late penalties, import it "
            "with --roster and the grading worksheet."
        )
    return result


def _by_person(
    members: list[Member], known: Mapping[str, Person], result: Imported
) -> dict[Person, list[Upload]]:
    uploads = defaultdict(list)
    for member in members:
        if escapes(member.path):
            result.unplaced.append((member.path, "its path leads out of the download"))
        elif upload := attribute(member, known):
            uploads[upload.person].append(upload)
            if upload.doubt:
                result.notes.append((member.path, upload.doubt))
        else:
            result.unplaced.append((member.path, "its name does not say whose it is"))
    names_of = Counter((person.source, person.key) for person in uploads)
    for person in [person for person in uploads if names_of[person.source, person.key] > 1]:
        reason = f"the id {person.key} appears under more than one name"
        result.unplaced += [(upload.member.path, reason) for upload in uploads.pop(person)]
    return dict(uploads)


def _drop_strangers(
    uploads: dict[Person, list[Upload]], known: Mapping[Person, str], result: Imported
) -> None:
    """Hold back unknown students, who would be graded against numbers that they never saw."""
    for person in [person for person in uploads if person not in known]:
        del uploads[person]
        reason = "unknown, so we cannot tell which version they had; import again with --roster"
        result.unplaced.append((person.label(person.key), reason))


def _warn_about_lateness(
    settings: CourseSettings, assignment: str, due: datetime | None, result: Imported
) -> None:
    if result.late and not due:
        result.warnings.append(
            f"Late work has no penalty, since {assignment} has no due date. For one, run "
            f"`drillbook course due {assignment} TIME`."
        )
    elif result.late and LatePolicy(settings).method == "none":
        result.warnings.append("Late work has no penalty. `drillbook course late` sets one.")


class _Intake:
    """Unpacks everything aside first, so that no grader ever meets half a submission."""

    def __init__(
        self, settings: CourseSettings, stored: StoredAssignment, log: ImportLog, result: Imported
    ) -> None:
        self.settings, self.stored, self.log, self.result = settings, stored, log, result
        self.assignment, self.due = stored.name, stored.due
        self.staging = settings.root / ".drillbook" / "incoming" / stored.name
        shutil.rmtree(self.staging, ignore_errors=True)

    def _folder(self, step: Step, student: str) -> Path:
        return self.settings.folder(step, self.assignment, student)

    def take(
        self,
        student: str,
        uploads: list[Upload],
        lateness: moodle.Lateness | None,
        time: datetime | None,
    ) -> None:
        folder, label = self._folder("submitted", student), uploads[0].person.label(student)
        earlier = self.log.entries.get(student) if folder.exists() else None
        if earlier and 0 < max(upload.number for upload in uploads) < earlier.number:
            self.result.unplaced.append((label, "a later upload was imported before, and stays"))
            return
        try:
            selection = select(uploads, self.stored.cell_names)
        except Refused as reason:
            self.log.refused[student] = str(reason)
            self.result.unplaced.append((label, str(reason)))
            return
        self.log.refused.pop(student, None)

        entry = self._describe(selection, uploads, lateness.span if lateness else None, earlier)
        if lateness is None:
            entry.extended_until = earlier.extended_until if earlier else None
        elif lateness.extended_until:
            local = lateness.extended_until.replace(tzinfo=course_zone(self.settings))
            entry.extended_until = local.astimezone(UTC).replace(tzinfo=None)
            time = time or (entry.extended_until + lateness.span if lateness.span else None)
        if lateness and lateness.doubt:
            entry.notes = [*entry.notes, lateness.doubt]
        if earlier and earlier.digest == entry.digest:
            entry.earlier_marks = earlier.earlier_marks
        if earlier and time is None and lateness is None:
            entry = self._at_least_as_late(entry, earlier, uploads[0].person.source)
        if earlier and entry.number > earlier.number:
            earlier = None  # a new upload has its own time, even if its files are the same
        if time is None and earlier and earlier.exact_time and earlier.digest == entry.digest:
            time = parse_timestamp(earlier.timestamp.encode())
        if time:
            late = max(0, math.ceil((time - self.due).total_seconds())) if self.due else 0
            entry = replace(entry, seconds_late=late, timestamp=_stamp(time), exact_time=True)
        if entry.seconds_late:
            self.result.late.append(student)
        self.result.notes += [(label, n) for n in [*entry.notes, entry.doubt_about_time] if n]
        stamp = {"timestamp.txt": entry.timestamp.encode()} if entry.timestamp else {}
        files = selection.files | stamp
        same_work = earlier is not None and earlier.digest == entry.digest
        same_time = earlier is not None and earlier.timestamp == entry.timestamp
        in_place = (same_work and same_time) or _holds(folder, files)
        if in_place:
            self.result.unchanged.append(student)
        else:
            (self.result.replaced if folder.exists() else self.result.new).append(student)
            if same_work:  # only the time differs, so any repair by hand is carried over
                ignore = shutil.ignore_patterns("timestamp.txt")
                shutil.copytree(folder, self.staging / student, ignore=ignore)
            for name, data in (stamp if same_work else files).items():
                path = self.staging / student / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
        self.log.entries[student] = entry

    def _at_least_as_late(
        self, entry: ImportedWork, earlier: ImportedWork, source: str
    ) -> ImportedWork:
        """Give a resubmission without a time the lateness of the work that it replaces."""
        is_new = (entry.digest, entry.number) != (earlier.digest, earlier.number)
        if source == "canvas":  # which says whether work is late
            is_in_doubt = entry.seconds_late and earlier.seconds_late > entry.seconds_late
        else:
            is_in_doubt = bool(self.due or earlier.seconds_late)
        if not (is_in_doubt and (is_new or earlier.time_is_inherited)):
            return entry
        return replace(
            entry,
            seconds_late=earlier.seconds_late,
            timestamp=earlier.timestamp,
            from_due_date=earlier.from_due_date,
            exact_time=earlier.exact_time,
            time_is_inherited=True,
        )

    def _describe(
        self,
        selection: Selection,
        uploads: list[Upload],
        lateness: timedelta | None,
        earlier: ImportedWork | None,
    ) -> ImportedWork:
        digest = hashlib.sha256()
        for name, data in sorted(selection.files.items()):
            digest.update(f"{name}\0{len(data)}\0".encode())
            digest.update(data)
        entry = ImportedWork(
            digest.hexdigest(),
            number=max(upload.number for upload in uploads),
            prefixes={name: upload.prefix for name, upload in selection.chosen.items()},
            notes=selection.notes,
        )
        same = ImportedWork("")
        if earlier and (earlier.digest, earlier.number) == (entry.digest, entry.number):
            same = earlier
        if uploads[0].person.source == "canvas":
            # Canvas says that work was late but not by how much, so it is late by the least.
            seconds = int(any(upload.late for upload in selection.chosen.values()))
        else:
            seconds = same.seconds_late if lateness is None else int(lateness.total_seconds())
        # Punctual work gets no timestamp: its time is unknown, and any invented one could turn
        # late when the due date is changed.
        if not seconds:
            return entry
        if same.seconds_late == seconds and (same.from_due_date or not self.due):
            timestamp, from_due_date = same.timestamp, same.from_due_date
        else:
            when = self.due + timedelta(seconds=seconds) if self.due else datetime.now(UTC)
            timestamp, from_due_date = _stamp(when), bool(self.due)
        return replace(
            entry, seconds_late=seconds, timestamp=timestamp, from_due_date=from_due_date
        )

    def commit(self) -> None:
        """Put the new work in place. Old results go first, so that a kill leaves no stale score."""
        students = self.result.new + self.result.replaced
        kept = {student: self._next_keeping_place(student) for student in students}
        if not students:
            return
        with open_gradebook(self.settings.db_url) as book:
            graded = read_submissions(book, self.stored, *students)
            Freshness(self.settings, self.stored).note_earlier_grading(book, graded)
        for student in students:
            for step in ("autograded", "feedback"):
                _move(self._folder(step, student), kept[student] / step)
        with open_gradebook(self.settings.db_url) as book:
            forget_grading(book, self.stored, set(students))
        for student in students:
            _move(self._folder("submitted", student), kept[student] / "submitted")
            _move(self.staging / student, self._folder("submitted", student))

    def _next_keeping_place(self, student: str) -> Path:
        folder = replaced_folder(self.settings.root, self.assignment) / student
        return next(path for n in count(1) if not (path := folder / str(n)).exists())


def _stamp(when: datetime) -> str:
    return f"{when:%Y-%m-%d %H:%M:%S.%f} UTC"


def stamp_late_work(settings: CourseSettings, assignment: str, due: datetime) -> None:
    """Count from a first due date the lateness of work that was imported without one."""
    with editing_import_log(settings.root, assignment) as log:
        for student, entry in log.entries.items():
            path = settings.folder("submitted", assignment, student) / "timestamp.txt"
            is_made_up = entry.seconds_late and not (entry.from_due_date or entry.exact_time)
            if is_made_up and path.is_file() and path.read_bytes() == entry.timestamp.encode():
                entry.timestamp = _stamp(due + timedelta(seconds=entry.seconds_late))
                entry.from_due_date = True
                write_whole(path, entry.timestamp)


def _holds(folder: Path, files: Mapping[str, bytes]) -> bool:
    """Say whether the folder already has just these files, although no import is on record."""
    present = {p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file()}
    return present == set(files) and all((folder / n).read_bytes() == files[n] for n in files)


def _move(source: Path, target: Path) -> None:
    if source.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(source, target)

"""Who in an LMS's file is which student of the gradebook. In doubt, nobody is matched."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping

from autograder.course.gradebook.database import Gradebook
from autograder.course.gradebook.imports import ImportLog, Link
from autograder.course.gradebook.students import Person, read_students, save_students
from autograder.course.lms.sheets import squash

#: The gradebook's students, each as a Person whose key is their nbgrader id.
Students = Mapping[str, Person]


def identify(
    people: Iterable[Person], students: Students, links: Collection[Link], by_name: bool = True
) -> dict[Person, str]:
    """Match by the strongest evidence first, and only where it points one way."""
    everyone = list(dict.fromkeys(people))
    found = _linked(everyone, links)
    keys = {(link.source, link.student): link.key for link in links}

    def contradicted(person: Person, student: Person) -> bool:
        known_id = student.lms_user_id if student.lms_user_id.isdigit() else ""
        pairs = [
            (person.user_id, known_id),
            (person.email.casefold(), student.email.casefold()),
            (person.key, keys.get((person.source, student.key), "")),
        ]
        differ = any(ours and theirs and ours != theirs for ours, theirs in pairs)
        return differ or not _share_a_name(person, student)

    for of_person, of_student, conclusive in [*_EVIDENCE, _NAME] if by_name else _EVIDENCE:
        candidates, rivals = _index(students.values(), of_student), _index(everyone, of_person)
        taken = set(found.values())
        for person in everyone:
            if person in found:
                continue
            clues = [clue for clue in of_person(person) if len(rivals.get(clue, ())) == 1]
            matches = {student for clue in clues for student in candidates.get(clue, ())}
            if len(matches) != 1:
                continue
            student = matches.pop()
            if student.key not in taken and (conclusive or not contradicted(person, student)):
                found[person] = student.key
                taken.add(student.key)
    return found


def _linked(people: list[Person], links: Iterable[Link]) -> dict[Person, str]:
    by_key = defaultdict(list)
    for link in links:
        by_key[link.source, link.key].append(link)
    return {
        person: link.student
        for person in people
        for link in by_key[person.source, person.key]
        # Moodle numbers groups and participants apart, so the number alone could be another's.
        if person.source != "moodle" or _compatible(person, link.name)
    }


def _compatible(person: Person, name: str) -> bool:
    """Say whether one name contains the other. Sites add to names; blind marking hides them."""
    theirs = squash(name)
    return any(ours in theirs or theirs in ours for ours in _names(person))


def _share_a_name(one: Person, other: Person) -> bool:
    """Say whether a word of one name occurs in the other, or either person has no name."""
    wholes = squash(one.name), squash(other.name)
    return not all(wholes) or any(
        len(word) > 1 and word in whole
        for person, whole in zip((other, one), wholes, strict=True)
        for word in map(squash, person.name.split())
    )


def _names(person: Person) -> set[str]:
    first, last = squash(person.first_name), squash(person.last_name)
    return {first + last, last + first}


Clues = Callable[[Person], Iterable[str]]

#: What to compare of a person and of a student, and whether a match outweighs any mismatch.
Evidence = tuple[Clues, Clues, bool]
_EVIDENCE: list[Evidence] = [
    (lambda p: [p.key] if p.source == "roster" else [], lambda s: [s.key], True),
    (lambda p: [p.user_id], lambda s: [s.lms_user_id], True),
    (lambda p: [p.email.casefold()], lambda s: [s.email.casefold(), s.key.casefold()], True),
    (
        lambda p: [x.casefold() for x in p.logins if not x.isdigit()],
        lambda s: [s.key.casefold()],
        True,
    ),
    (lambda p: p.logins, lambda s: [s.key, s.lms_user_id], False),
    (lambda p: [p.user_id], lambda s: [s.key], False),
    (lambda p: [p.email.casefold().partition("@")[0]], lambda s: [s.key.casefold()], False),
]
_NAME: Evidence = (lambda p: () if p.source == "roster" else _names(p), _names, False)


def _index(people: Iterable[Person], clues: Clues) -> dict[str, set[Person]]:
    index = defaultdict(set)
    for person in people:
        for clue in filter(None, clues(person)):
            index[clue].add(person)
    return index


def enrol(book: Gradebook, log: ImportLog, people: Iterable[Person]) -> dict[Person, str]:
    """Give everyone an nbgrader id, their own or a new one, and remember it for later files."""
    students, links = read_students(book), log.links
    everyone = list(dict.fromkeys(people))
    ids = identify(everyone, students, links)
    # Ids become folder names, and some file systems ignore case.
    taken = {id.casefold() for id in (*students, *(link.student for link in links))}
    namesakes = _index(everyone, lambda person: [_slug(person.name)])
    for person in everyone:
        if person not in ids:
            wanted = _new_id(person, unique_name=len(namesakes.get(_slug(person.name), ())) == 1)
            while wanted.casefold() in taken:
                wanted += f"-{person.key if person.source == 'moodle' else person.source}"
            ids[person] = wanted
            taken.add(wanted.casefold())
    save_students(book, {id: person for person, id in ids.items()})
    made = [Link(p.source, p.key, p.name, id) for p, id in ids.items() if p.source != "roster"]
    log.links = list(dict.fromkeys([*links, *made]))
    return ids


def _new_id(person: Person, unique_name: bool) -> str:
    if person.source != "moodle":
        return person.key
    name = _slug(person.name)
    return name if unique_name else f"{name or 'participant'}-{person.key}"


def _slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain))[:60]

"""Notices work that may be a group's, so that its other members are never taken to have none."""

from collections import defaultdict
from collections.abc import Mapping

from autograder.course.gradebook.arrangements import Arrangements
from autograder.course.gradebook.grades import ClassGrades
from autograder.course.gradebook.students import Person
from autograder.files import without_accents


def possible_groups(
    counted: Mapping[str, ClassGrades], arrangements: Arrangements
) -> dict[str, str]:
    """Say, by assignment, why some of its work may be by students who seem to have none."""
    names = defaultdict(set)
    for grades in counted.values():
        for link in grades.imports.links:
            names[link.student].add(link.name)
    causes = {}
    for assignment, grades in counted.items():
        paired = {id for group in arrangements.of(assignment).partners for id in group.members}
        sources = {link.student: link.source for link in grades.imports.links}
        for id, entry in grades.imports.entries.items():
            if id in paired or id not in grades.students:
                continue
            person = grades.students[id].student
            if sources.get(id) == "moodle" and not (grades.imports.had_roster or person.email):
                causes[assignment] = "import it with --roster, which shows Moodle's groups"
            elif sources.get(id) == "canvas" and any(
                _is_another_name(prefix, person, names[id]) for prefix in entry.prefixes.values()
            ):
                causes[assignment] = f"name the partners of {id} with `drillbook course partners`"
    return causes


def _is_another_name(prefix: str, person: Person, names: set[str]) -> bool:
    """Canvas names a file after its student, unless it is a group's or is anonymous."""
    own = [person.name] if person.first_name else filter(None, names)
    shares_a_word = (any(_letters(word) in _letters(prefix) for word in n.split()) for n in own)
    return person.key.startswith("anon_") or not all(shares_a_word)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, without_accents(text).casefold()))

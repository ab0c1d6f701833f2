"""What a bundle tells the code that runs inside it."""

from msgspec import Struct

from autograder.course.gradebook.students import Person

FILENAME = "drillbook.json"
FORMAT = 1


class BundleManifest(Struct, frozen=True):
    assignment: str
    visibility: str
    unconfined: bool
    #: Only those with a version of their own, who have to be recognized.
    students: list[Person]
    format: int = FORMAT

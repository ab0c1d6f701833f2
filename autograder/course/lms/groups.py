"""A file that says who works with whom, such as Canvas's export of a set of groups."""

from collections import defaultdict
from pathlib import Path

from autograder.course.lms.rosters import EMAIL_HEADINGS, ID_HEADINGS, full_names, whole_id
from autograder.course.lms.sheets import read_sheet, squash
from autograder.errors import UserError

_GROUP = ("group", "group name", "team", "pair")


def read_groups(path: Path) -> list[list[str]]:
    """Return the members of each group of two or more, as the file names them."""
    headings = set(map(squash, _GROUP))
    sheet = read_sheet(
        path, lambda cells: len(cells) > 1 and bool(cells & headings), "the columns id and group"
    )
    ids, emails = sheet.values("canvas user id", *ID_HEADINGS), sheet.values(*EMAIL_HEADINGS)
    groups = defaultdict(list)
    for group, id, email, name in zip(
        sheet.values(*_GROUP), ids, emails, full_names(sheet), strict=True
    ):
        if squash(group) and (who := whole_id(id) or email or name):
            groups[" ".join(group.casefold().split())].append(who)
    found = [members for members in groups.values() if len(members) > 1]
    if not found:
        raise UserError(f"{path}: no group has two members. Expected the columns id and group.")
    return found

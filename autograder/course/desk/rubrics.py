"""Where a rubric comes from: a pack, a mark scheme, or the form in which a marker edits it."""

import math
import re
import secrets
import textwrap

from msgspec import Struct

from autograder.course.desk.marks import MAX_POINTS, Rubric, RubricPoint, read_number, share_of
from autograder.errors import UserError

MAX_TEXT = 1_000

_BULLET = re.compile(r"^\s*(?:[-*•+]|\(?\d{1,2}[.)]|\(?[a-z]\))\s+")
_HEADING_OR_TOTAL = re.compile(r":\W*$|^\W*total\W*(points|marks|of)?\W*\d", re.IGNORECASE)
_NUMBER = r"[-+−]?(?:\d+/\d+|\d*[.,]?\d+)"
_UNIT = r"(?:points?|pts?|marks?|p)\b\.?"
_STATED_VALUES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # "1 point for ...", "(2 pts) ...", "**1 mark**: ..."
        rf"^[*_(\[]*(?:award |give )?({_NUMBER}) ?{_UNIT}[*_)\]]*\s*(?:[-–—:,]\s|for\b)?",
        # "[2] ...", "+1 ...", "-0.5: ..."
        rf"^\[({_NUMBER})\]:?",
        rf"^((?=[-+−]){_NUMBER}):?\s(?:for\b)?",
        # "... (1 point)", "...: 2 pts", "... [2]"
        rf"(?:[-–—:,=] |[*_(\[]+|(?<=\.) )({_NUMBER}) ?{_UNIT}[*_)\]]*\.?$",
        rf"\s[(\[]({_NUMBER})[)\]]\.?$",
    )
]


class PointForm(Struct, frozen=True):
    #: Empty for a new point.
    id: str
    text: str
    value: str


class RubricForm(Struct, frozen=True):
    points: list[PointForm]
    from_full: bool


def rubric_of_equal_points(texts: list[str]) -> Rubric:
    return _numbered([(text, 1 / len(texts)) for text in texts])


def rubric_from_scheme(scheme: str, out_of: float) -> Rubric:
    """Make a point of each entry of a mark scheme. Those with no value share what is left."""
    entries = [_split_value(entry) for entry in _entries(scheme)]
    stated = [share_of(value, out_of) for _, value in entries if value is not None]
    left = 1 - sum(share for share in stated if share > 0)
    if stated and (left < 0 or math.isclose(left, 0, abs_tol=1e-9)):  # the rest are remarks
        entries = [(text, value) for text, value in entries if value is not None]
    each = left / max(1, len(entries) - len(stated))
    shares = [(text, each if v is None else share_of(v, out_of)) for text, v in entries]
    return _numbered(shares)


def _entries(scheme: str) -> list[str]:
    """Split a scheme into the items of its list or, if it has no list, into its lines."""
    lines = textwrap.dedent(re.sub(r"(?m)^#+ ?", "", scheme)).splitlines()
    has_list = any(_BULLET.match(line) for line in lines)
    entries: list[str] = []
    for line in filter(str.strip, lines):
        if _BULLET.match(line):
            entries.append(_BULLET.sub("", line).strip())
        elif entries and line[0].isspace():
            entries[-1] += f" {line.strip()}"
        elif not has_list or _split_value(line.strip())[1] is not None:
            entries.append(line.strip())
    return [entry for entry in entries if not _HEADING_OR_TOTAL.search(entry)]


def _split_value(entry: str) -> tuple[str, float | None]:
    for pattern in _STATED_VALUES:
        if found := pattern.search(entry[:MAX_TEXT]):
            text = (entry[: found.start()] + entry[found.end() :]).strip(" :,–—")
            try:
                return text or entry, read_number(found[1])
            except UserError:
                break
    return entry, None


def _numbered(points: list[tuple[str, float]]) -> Rubric:
    return Rubric(
        tuple(
            RubricPoint(f"p{number}", " ".join(text.split()), share)
            for number, (text, share) in enumerate(points[:MAX_POINTS], 1)
        ),
        from_full=bool(points) and all(share < 0 for _, share in points),
    )


def rubric_from_form(form: RubricForm, before: Rubric, out_of: float) -> Rubric:
    """Read the edited rubric. Empty rows are dropped."""
    shares = {point.id: point.share for point in before.points}
    points = []
    for row in form.points:
        text = " ".join(row.text.split())
        if not text and not row.value.strip():
            continue
        if not text or not row.value.strip():
            raise UserError(f"“{text[:40] or row.value}” needs both its words and its points.")
        value = read_number(row.value)
        if abs(value) > out_of:
            raise UserError(f"“{text[:40]}” is worth more than the question's {out_of:g} points.")
        # The form shows a third as 0.33, and leaving that alone must not change it.
        is_unchanged = row.id in shares and round(shares[row.id] * out_of, 2) == value
        share = shares[row.id] if is_unchanged else share_of(value, out_of)
        points.append(RubricPoint(row.id or secrets.token_hex(4), text, share))
    if len(points) > MAX_POINTS or any(len(point.text) > MAX_TEXT for point in points):
        raise UserError(f"A rubric may have {MAX_POINTS} points, of {MAX_TEXT:,} characters each.")
    # Nothing could be earned from 0 by deductions alone.
    only_deducts = any(p.share < 0 for p in points) and not any(p.share > 0 for p in points)
    return Rubric(tuple(points), form.from_full or only_deducts)

"""Times and lengths of time as people type them. The gradebook holds UTC, without a zone."""

import re
from collections.abc import Collection
from datetime import UTC, datetime, timedelta, tzinfo

from dateutil import parser, tz

from autograder.course.gradebook.arrangements import read_arrangements
from autograder.course.settings import CourseSettings
from autograder.errors import UserError

_EXAMPLE = "Write it as 2027-03-01 17:00."
_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])(\d\d?)([/.-])(\d\d?)\2\d\d")
_UNITS = {
    "weeks": ("w", "wk", "week", "weeks"),
    "days": ("d", "day", "days"),
    "hours": ("h", "hr", "hrs", "hour", "hours"),
    "minutes": ("m", "min", "mins", "minute", "minutes"),
}
_LONGEST = timedelta(days=3650)


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def named_zone(name: str) -> tzinfo:
    """Look up a zone such as `Europe/Paris`."""
    # dateutil would also read `EST` as a zone with no summer time, and `GMT+2` in two ways.
    zone = tz.gettz(name) if name == "UTC" or re.fullmatch(r"[A-Za-z]+(/[\w+-]+)+", name) else None
    if zone is None:
        raise UserError(f"{name!r} is not a time zone. Name one such as America/New_York or UTC.")
    return zone


def course_zone(settings: CourseSettings) -> tzinfo:
    """Return the zone that the course was given, else its configuration's, else the computer's."""
    name = read_arrangements(settings.root).zone
    name = name or settings.option("NbGraderAPI Exchange", "timezone", "")
    return (tz.gettz(name) if name else None) or tz.tzlocal()


def show_time(moment: datetime, zone: tzinfo) -> str:
    return f"{moment.replace(tzinfo=UTC).astimezone(zone):%a %Y-%m-%d %H:%M %Z}"


def day_comes_first(texts: Collection[str]) -> bool | None:
    """Say whether dates such as 01/02/2027 start with the day. None if they do not show it."""
    orders = set()
    for match in filter(None, map(_DAY_AND_MONTH.search, texts)):
        if int(match[1]) > 12 or match[2] == ".":
            orders.add(True)
        elif int(match[3]) > 12:
            orders.add(False)
    return orders.pop() if len(orders) == 1 else None


def read_time(
    text: str, zone: tzinfo, *, day_first: bool | None = None, needs_hour: bool = False
) -> datetime:
    """Read a time, in `zone` unless it names its own. A date alone means the end of that day."""
    day_first = day_comes_first([text]) if day_first is None else day_first
    numbers = _DAY_AND_MONTH.search(text)
    if numbers and day_first is None and int(numbers[1]) != int(numbers[3]):
        raise UserError(f"{text!r} may start with the day or with the month. {_EXAMPLE}")
    # What the text leaves out comes from the default, so two defaults show what is missing.
    first, second = (
        _parse(text, zone, default, bool(numbers and day_first))
        for default in (datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1))
    )
    if first.date() != second.date() or not 1970 < first.year < 3000:
        raise UserError(f"{text!r} needs a year, a month and a day. {_EXAMPLE}")
    if first.hour != second.hour:
        if needs_hour:
            raise UserError(f"{text!r} has no time of day. {_EXAMPLE}")
        first = first.replace(hour=23, minute=59, second=59)
    return first.replace(tzinfo=first.tzinfo or zone).astimezone(UTC).replace(tzinfo=None)


def _parse(text: str, zone: tzinfo, default: datetime, day_first: bool) -> datetime:
    def zone_of(name: str | None, offset: int | None) -> tzinfo | None:
        if offset is not None:
            return tz.tzoffset(None, offset)
        own_names = {zone.tzname(datetime(now().year, month, 1)) for month in (1, 7)}
        if name and name not in own_names:
            raise UserError(f"{text!r}: write the zone {name} as an offset, such as -05:00.")
        return None

    # dateutil takes UTC+2 to be two hours behind UTC, which is not what people mean by it.
    plain = re.sub(r"(UTC|GMT)\s*(?=[+-]\d)", "", text[:100], flags=re.IGNORECASE)
    try:
        moment = parser.parse(plain, default=default, dayfirst=day_first, tzinfos=zone_of)
        moment.utcoffset()  # raises for an impossible one
    except (ValueError, OverflowError) as error:
        raise UserError(f"{text!r} is not a time. {_EXAMPLE}") from error
    return moment


def read_duration(text: str) -> timedelta:
    """Read a length of time such as `2d`, `36 hours` or `1d 12h`."""
    part = r"(\d{1,6}(?:\.\d+)?)\s*([a-z]+)[\s,]*"
    units = {spelling: unit for unit, spellings in _UNITS.items() for spelling in spellings}
    typed = text.strip().lower()
    parts = re.findall(part, typed) if re.fullmatch(f"(?:{part})+", typed) else []
    if not parts or any(unit not in units for _, unit in parts):
        raise UserError(f"{text!r} is not a length of time. Write it as 2d, 36h or '1d 12h'.")
    length = sum((timedelta(**{units[unit]: float(n)}) for n, unit in parts), timedelta())
    if length > _LONGEST:
        raise UserError(f"{text!r} is longer than the limit of ten years.")
    return length


def show_duration(length: timedelta) -> str:
    hours, minutes = divmod(length.seconds // 60, 60)
    parts = [f"{n}{unit}" for n, unit in ((length.days, "d"), (hours, "h"), (minutes, "m")) if n]
    return " ".join(parts) or f"{length.seconds}s"

"""Instants are Unix times. A study day is a local date that turns over at 4 a.m."""

import time
from datetime import date, datetime

HOUR = 3600
DAY = 24 * HOUR
_TURNOVER = 4 * HOUR
_EPOCH = date(1970, 1, 1).toordinal()


def now() -> float:
    return time.time()


def utc_offset(at: float) -> int:
    return time.localtime(at).tm_gmtoff


def day_of(at: float, offset: int | None = None) -> int:
    """Return the study day as a date's ordinal, here or in the zone with the given offset."""
    return _EPOCH + int((at + (utc_offset(at) if offset is None else offset) - _TURNOVER) // DAY)


def start_of(day: int, offset: int) -> float:
    return (day - _EPOCH) * DAY + _TURNOVER - offset


def local(at: float) -> datetime:
    return datetime.fromtimestamp(round(at)).astimezone()


def shown(at: float) -> str:
    return f"{local(at):%a %d %b %Y, %H:%M}"

"""The rows for dates, times and durations. Equal instants are equal, whichever type holds them."""

import datetime as dt
from collections.abc import Iterable
from typing import Any

import numpy as np

from autograder.values.arrays import NumpyScalarType
from autograder.values.table import Context, Mismatch, Show, ValueType, wrong_value


def instant(value: Any) -> Any:
    """A date or a duration as the standard library's type. Other values stay as they are."""
    if isinstance(value, np.datetime64 | np.timedelta64):
        return value.astype(f"{value.dtype.kind}8[us]").item()
    if type(value).__name__ == "Period" and value.freqstr == "D":  # pandas' name for one day
        return value.to_timestamp()
    if type(value) is dt.date:
        return dt.datetime.combine(value, dt.time())
    return value


def zone_name(zone: Any) -> str | float | None:
    """A time zone's name, or its fixed offset in seconds."""
    if zone is None:
        return None
    name = getattr(zone, "key", None) or getattr(zone, "zone", None)
    return name or zone.utcoffset(dt.datetime(2000, 1, 1)).total_seconds()


def zone_of(name: str | float | None) -> dt.tzinfo | None:
    if isinstance(name, str):
        from zoneinfo import ZoneInfo

        return ZoneInfo(name)
    return None if name is None else dt.timezone(dt.timedelta(seconds=name))


class DateType(ValueType):
    classes = "datetime.date"

    def parts(self, value: Any) -> Iterable[Any]:
        return [value.isoformat()]

    def build(self, *parts: Any) -> Any:
        return dt.date.fromisoformat(*parts)

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        given, wanted = instant(got), instant(expected)
        comparable = given is None or isinstance(given, dt.datetime | dt.time | dt.timedelta)
        return None if comparable and given == wanted else wrong_value(got, expected)


class DateTimeType(DateType):
    classes = "datetime.datetime datetime.time"

    def parts(self, value: Any) -> Iterable[Any]:
        text = value.replace(tzinfo=None).isoformat()
        return isinstance(value, dt.time), text, zone_name(value.tzinfo), value.fold

    def build(self, *parts: Any) -> Any:
        is_time, text, zone, fold = parts
        value = dt.time.fromisoformat(text) if is_time else dt.datetime.fromisoformat(text)
        return value.replace(tzinfo=zone_of(zone), fold=fold)


class DurationType(DateType):
    classes = "datetime.timedelta"

    def parts(self, value: Any) -> Iterable[Any]:
        return value.days, value.seconds, value.microseconds

    def build(self, *parts: Any) -> Any:
        return dt.timedelta(*parts)


class NumpyDateType(NumpyScalarType):
    classes = "numpy.datetime64 numpy.timedelta64"

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        return DateType().difference(got, expected, context)

    def described(self, value: Any) -> str:
        return "a date or a duration"

    def literal(self, value: Any, show: Show) -> str:
        return repr(value)

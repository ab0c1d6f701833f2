"""Reads a span of time, such as `2 Tage 3 Stunden`, or a date, in a site's language."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache
from itertools import product
from typing import Literal

_SECONDS = {"year": 365 * 86400, "day": 86400, "hour": 3600, "minute": 60, "second": 1}
_ENGLISH = {"year": "year", "day": "day", "hour": "hour", "min": "minute", "sec": "second"}
_LANGUAGES = """af ar bg bs ca cs cy da de el en es et eu fa fi fr ga gl he hi hr hu hy id is it
    ja ka kk ko lt lv mk ms nb nl pl pt ro ru sk sl sq sr sr_Latn sv th tr uk vi zh zh_Hant"""
#: Counts that between them take every plural form.
_COUNTS = (1, 2, 3, 5, 11, 21, 100)
_LENGTHS: tuple[Literal["long", "short"], ...] = ("long", "short")
_TERM = re.compile(r"(\d+)\s*([^\d\s.,'\"]+)")


def read_english(text: str) -> timedelta:
    terms = re.findall(rf"(\d+) ({'|'.join(_ENGLISH)})", text)
    return timedelta(seconds=sum(int(n) * _SECONDS[_ENGLISH[unit]] for n, unit in terms))


def read_any_language(text: str) -> timedelta | None:
    """Add up the numbers with their units. None unless the languages that know them all agree."""
    terms = _TERM.findall(text.casefold())
    totals = set()
    for language in _LANGUAGES.split() if terms else ():
        units = [_unit(word, language) for _, word in terms]
        if all(units) and units == sorted(set(units), reverse=True):
            totals.add(sum(int(n) * unit for (n, _), unit in zip(terms, units, strict=True)))
    return timedelta(seconds=totals.pop()) if len(totals) == 1 else None


def read_date(text: str) -> datetime | None:
    """Read a date and time as Moodle writes them, with the month by name or after the year."""
    text = text.casefold()
    clock = re.search(r"(\d\d?):(\d\d)\s*(?:([ap])\.? ?m\b)?", text)
    rest = text.replace(clock[0], " ") if clock else ""
    year, small = re.search(r"\d{4}", rest), re.findall(r"(?<!\d)\d\d?(?!\d)", rest)
    if not (clock and year):
        return None
    hour = int(clock[1]) % 12 + (12 if clock[3] == "p" else 0) if clock[3] else int(clock[1])
    if len(small) == 2 and not re.search(r"\d", rest[: year.start()]):
        months = {int(small[0])}
    else:
        words = set(re.findall(r"[^\W\d]+", rest)) if len(small) == 1 else set()
        months = {n for name, n in _month_names() if name in words}
    if len(months) == 1:
        with suppress(ValueError):
            return datetime(int(year[0]), months.pop(), int(small[-1]), hour, int(clock[2]))
    return None


@cache
def _month_names() -> set[tuple[str, int]]:
    from babel.dates import get_month_names

    return {
        (name.casefold().split()[-1].rpartition("’")[2], number)
        for language in _LANGUAGES.split()
        for names in (
            get_month_names(locale=language),
            get_month_names("wide", "stand-alone", language),
        )
        for number, name in names.items()
    }


@cache
def _unit(word: str, language: str) -> int:
    """The seconds in the unit that a word names, shortens or begins with. 0 if there is none."""
    known = _unit_names(language)
    if word in known:
        return known[word]
    shortened = {known[name] for name in known if len(word) > 1 and name.startswith(word)}
    # Chinese and Japanese put no space between the unit and the next word.
    begun = [n for n in known if word.startswith(n) and (len(n) > 2 or ord(n[0]) >= 0x3000)]
    if shortened:
        return shortened.pop() if len(shortened) == 1 else 0
    return known[max(begun, key=len)] if begun else 0


@cache
def _unit_names(language: str) -> dict[str, int]:
    """The seconds that each word stands for, from the Unicode locale data."""
    from babel.dates import format_timedelta
    from babel.units import format_unit

    names: dict[str, int] = {}
    for (unit, seconds), length in product(_SECONDS.items(), _LENGTHS):
        texts = [format_unit(n, f"duration-{unit}", length, locale=language) for n in _COUNTS]
        # Some languages have another word in "3 hours ago".
        texts.append(format_timedelta(-3 * seconds, add_direction=True, locale=language))
        names |= {word: seconds for _, word in _TERM.findall(" ".join(texts).casefold())}
    return names

"""Checks the format number of whatever drillbook stored earlier: a file, a row or a stamp."""

from pathlib import Path
from typing import TypeVar

import msgspec

from autograder.errors import UserError

T = TypeVar("T")


class _Versioned(msgspec.Struct):
    format: int = 1


def require_format(where: object, found: int, newest: int) -> None:
    """Raise `UserError` unless `found` is a format that this version reads: 1 to `newest`."""
    if not 1 <= found <= newest:
        remedy = "Upgrade drillbook." if found > newest else "No drillbook writes that format."
        raise UserError(
            f"{where} has format {found}, and this drillbook reads format {newest}. "
            f"It was left as it is. {remedy}"
        )


def read_stored(path: Path, kind: type[T], newest: int, if_damaged: str) -> T:
    """Read a JSON file. Its format is checked first, since a newer one may have other fields."""
    data = path.read_bytes()
    try:
        require_format(path, msgspec.json.decode(data, type=_Versioned).format, newest)
        return msgspec.json.decode(data, type=kind)
    except msgspec.DecodeError as error:
        raise UserError(f"{path} is damaged ({error}). {if_damaged}") from None

"""CSV files as an LMS writes them and as a spreadsheet saves them again."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from autograder.files import write_whole

MAX_BYTES = 50_000_000
#: How far down the headings may stand, below a title or Excel's `sep=` line.
HEADING_DEPTH = 20
BOM = "\ufeff"


def squash(text: str) -> str:
    """Keep only the letters and digits, without case or accents, to compare names and headings."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


@dataclass
class Sheet:
    path: Path
    header: list[str]
    #: Each as long as the header.
    rows: list[list[str]]
    delimiter: str
    bom: bool

    def column(self, *headings: str) -> int | None:
        """Return the position of the first of these headings that the sheet has."""
        present = [squash(heading) for heading in self.header]
        return next((present.index(h) for h in map(squash, headings) if h in present), None)

    def values(self, *headings: str) -> list[str]:
        """Return a column's cells, which are empty if there is no such column."""
        column = self.column(*headings)
        return ["" if column is None else row[column].strip() for row in self.rows]


def read_sheet(
    path: Path,
    is_header: Callable[[set[str]], bool],
    expected: str,
    is_first_row: Callable[[list[str]], bool] = lambda row: False,
) -> Sheet:
    """Read the table below the first row whose squashed cells satisfy `is_header`.

    Where no headings are known, they are taken to be the row above the one that `is_first_row`.
    """
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path}: larger than the limit of {MAX_BYTES // 10**6} MB for a CSV file.")
    # Bytes that are not UTF-8 pass through untouched, so no cell is altered on the way.
    text = path.read_bytes().decode(errors="surrogateescape")
    if "\0" in text:
        raise UserError(f'{path}: not a UTF-8 CSV file. Save it as "CSV UTF-8".')
    csv.field_size_limit(MAX_BYTES)
    for by_headings, delimiter in product((True, False), ",;\t"):
        lines = io.StringIO(text.removeprefix(BOM), newline="")
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=_spaced(text, delimiter))
        above = None
        for row in islice(reader, HEADING_DEPTH):
            here = row, reader.line_num, lines.tell()
            if by_headings:
                found = here if is_header(set(map(squash, row))) else None
            else:
                found = above if is_first_row(row) else None
            if found:
                header, skipped, position = found
                lines.seek(position)
                rows = _body(path, lines, skipped, len(header), reader.dialect)
                return Sheet(path, header, rows, delimiter, text.startswith(BOM))
            above = here if any(row) else above
    raise UserError(f"{path}: found no row of headings. Expected {expected}.")


def _spaced(text: str, delimiter: str) -> bool:
    """Say whether the file was typed with a space after each separator, which is then no data."""
    first_line = text.partition("\n")[0]
    return 0 < first_line.count(delimiter) == first_line.count(delimiter + " ")


def _body(
    path: Path, lines: Iterable[str], skipped: int, width: int, dialect: Any
) -> list[list[str]]:
    reader = csv.reader(lines, dialect, strict=True)
    rows = []
    try:
        for row in filter(None, reader):
            if any(cell.strip() for cell in row[width:]):
                raise csv.Error(f"{len(row)} cells under {width} headings")
            rows.append(row[:width] + [""] * (width - len(row)))
    except csv.Error as error:
        raise UserError(
            f"{path}, line {skipped + reader.line_num}: {error}. Check the quotation marks."
        ) from error
    return rows


def write_csv(
    path: Path, rows: Iterable[Sequence[object]], delimiter: str = ",", bom: bool = True
) -> None:
    """Write a CSV file. Without the BOM, Excel garbles every name that is not ASCII."""
    text = io.StringIO()
    text.write(BOM if bom else "")
    csv.writer(text, delimiter=delimiter).writerows(rows)
    write_whole(path, text.getvalue().encode(errors="surrogateescape"))


def inert(text: str) -> str:
    """Quote text that a spreadsheet would evaluate as a formula."""
    risky = text.lstrip().startswith(tuple("=+-@＝＋－＠"))
    # A negative number, or the dash that Moodle writes for no date, is harmless.
    return f"'{text}" if risky and not re.fullmatch(r"\s*[-+][\d.,%\s]*", text) else text


def read_number(cell: str, place: str) -> float:
    """Read a number with either decimal mark, and perhaps marks between its thousands."""
    text = re.sub(r"[\s'’]", "", unicodedata.normalize("NFKC", cell))
    if re.fullmatch(r"\d(?:[.,]\d+)?[eE][-+]?\d\d?", text):
        return float(text.replace(",", "."))
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
        raise UserError(f"{place}: {cell!r} may be thousands or decimals. Write two decimals.")
    match = re.fullmatch(r"(\d+|\d{1,3}(?:[.,]\d{3})+?)(?:[.,](\d+))?", text)
    if match is None:
        raise UserError(f"{place}: {cell!r} is not a number of points.")
    return float(f"{re.sub('[.,]', '', match[1])}.{match[2] or 0}")

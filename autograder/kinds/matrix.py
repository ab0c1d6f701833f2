"""A matrix of numbers. Each entry is judged as a number is."""

import re
from functools import partial
from typing import Annotated, Any, Self

from msgspec import Meta
from msgspec.structs import replace

from autograder.files import digest
from autograder.kinds.mathematics import Mistake
from autograder.kinds.number import MADE_UP, NumberPart, computed_answers
from autograder.pack.formulas import Formulas
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.verdict import NamedMistake, Verdict

MAX_ENTRIES = 100
MAX_LENGTH = 4000

_Rows = list[list[Any]]
_WRAPPER = re.compile(
    r"(?:(?:np\.|numpy\.|sympy\.|sp\.)?(?:array|matrix)\s*\((?=\s*\[)(.*)\)"
    r"|\\begin\{[pb]?matrix\}(.*)\\end\{[pb]?matrix\}|\[(.*)\]|\(([^()]*;[^()]*)\))",
    re.DOTALL | re.IGNORECASE,
)
_ROW_END = re.compile(r"\]\s*[,;]?\s*\[|\\\\|[;\n]")
_ENTRY_END = re.compile(r"[,&]")


class MatrixPart(Part, frozen=True, kw_only=True, tag="matrix"):
    #: A formula that gives rows of numbers, or a list of rows of formulas.
    key: Any
    #: Significant figures of each entry.
    sig: Annotated[int, Meta(ge=1, le=10)] = 3
    exact: bool = False
    #: The matrix's name, which an answer may have on its left, as in `H = ...`.
    name: str = ""
    mistakes: list[Mistake] = []

    def _entry(self, key: Any) -> NumberPart:
        return NumberPart(id=self.id, prompt=self.prompt, key=key, sig=self.sig, exact=self.exact)

    def _verdicts(self, item: Item, key: _Rows, rows: _Rows) -> list[Verdict]:
        """A verdict on each entry, row by row. Empty if the shapes differ."""
        if list(map(len, key)) != list(map(len, rows)):
            return []
        pairs = zip(_flat(key), _flat(rows), strict=True)
        return [self._entry(wanted).judge(item, given) for wanted, given in pairs]

    def _matches(self, item: Item, key: _Rows, rows: _Rows) -> bool:
        return {verdict.status for verdict in self._verdicts(item, key, rows)} == {"right"}

    def _judge(self, item: Item, given: object) -> Verdict:
        if self.name and isinstance(given, str):
            given = re.sub(rf"^\s*{re.escape(self.name)}\s*=", "", given)
        rows = _rows_in(given)
        verdicts = self._verdicts(item, self.key, rows) if rows else []
        read_as = _written(rows)
        if verdicts and all(verdict.status == "right" for verdict in verdicts):
            return self.verdict("right", read_as=read_as)
        for mistake in self.mistakes:
            if self._matches(item, mistake.answer, rows):
                named = [mistake.named()]
                return self.verdict("wrong", read_as=read_as, mistakes=named)
        if not verdicts:  # another shape may only be another way of typing it
            return self.verdict("unreadable", advice=self.how_to_answer(item))
        places = [
            f"({index // len(rows[0]) + 1}, {index % len(rows[0]) + 1})"
            for index, verdict in enumerate(verdicts)
            if verdict.status == "wrong"
        ]
        if not places:
            doubt = next(verdict for verdict in verdicts if verdict.status != "right")
            status = "unsure" if doubt.status == "unsure" else "unreadable"
            return self.verdict(status, read_as=read_as, advice=doubt.advice)  # type: ignore[arg-type]
        if self._matches(item, [list(column) for column in zip(*self.key, strict=True)], rows):
            advice = "The rows and the columns are swapped."
        else:
            advice = f"Check the entries at (row, column): {', '.join(places)}."
        fingerprint = digest(" ".join(verdict.fingerprint for verdict in verdicts))[:12]
        return self.verdict("wrong", read_as=read_as, advice=advice, fingerprint=fingerprint)

    def _shown(self, rows: _Rows) -> _Rows:
        return [[self._entry(entry).as_typed(entry) for entry in row] for row in rows]

    def key_text(self, item: Item) -> str:
        return _written(self._shown(self.key))

    def key_markdown(self, item: Item) -> str:
        body = r" \\ ".join(" & ".join(row) for row in self._shown(self.key))
        return rf"$\begin{{bmatrix}} {body} \end{{bmatrix}}$"

    def public_form(self) -> dict[str, Any]:
        key = [[MADE_UP] * len(row) for row in self.key]
        return {"key": key, "sig": self.sig, "exact": self.exact, "name": self.name}

    def how_to_answer(self, item: Item) -> str:
        precision = "exactly" if self.exact else f"to {self.sig} significant figures"
        return (
            f"Give a {len(self.key)} × {len(self.key[0])} matrix, row by row, as in "
            f"`[[1, 2], [3, 4]]` or `1, 2; 3, 4`. Give each entry {precision}, or as arithmetic."
        )

    def wrong_answers(self) -> dict[str, str]:
        return {_written(self._shown(m.answer)): m.id for m in reversed(self.mistakes)}

    def known_mistakes(self) -> list[NamedMistake]:
        return [mistake.named() for mistake in self.mistakes]

    def computed(self, formulas: Formulas, at: str, fresh: bool) -> Self:
        collides = partial(self._matches, formulas.item) if fresh else None
        key, mistakes = computed_answers(self.key, self.mistakes, formulas, at, _numbers, collides)
        return replace(self, key=key, mistakes=mistakes)


def _flat(rows: _Rows) -> list[Any]:
    return [entry for row in rows for entry in row]


def _written(rows: _Rows) -> str:
    return "[{}]".format(", ".join(f"[{', '.join(map(str, row))}]" for row in rows))


def _numbers(value: Any) -> _Rows:
    """A key's rows as floats. What rounding leaves of a zero becomes zero."""
    import numpy as np

    array = np.array(value, dtype=float)
    if array.ndim != 2 or not 0 < array.size <= MAX_ENTRIES or not np.isfinite(array).all():
        raise ValueError(f"give rows of one length, with 1 to {MAX_ENTRIES} finite numbers in all")
    rows: _Rows = np.where(abs(array) < 1e-13 * abs(array).max(), 0.0, array).tolist()
    return rows


def _rows_in(given: Any) -> _Rows:
    """The entries of an array, of nested lists, or of text in Python, MATLAB or LaTeX."""
    given = given.tolist() if hasattr(given, "tolist") else given
    if isinstance(given, list | tuple):
        return [list(row) if isinstance(row, list | tuple) else [row] for row in given]
    if not isinstance(given, str) or len(given) > MAX_LENGTH:
        return []
    text = given.strip().strip("$").strip()
    while found := _WRAPPER.fullmatch(text):
        text = found[found.lastindex or 0].strip()
    lines = [line.strip(" \t\r,") for line in _ROW_END.split(text)]
    rows = [_ENTRY_END.split(line) if _ENTRY_END.search(line) else line.split() for line in lines]
    return [[entry.strip() for entry in row] for row in rows if row]

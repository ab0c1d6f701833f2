"""Turn a typed answer into the statements that it can be read as."""

import re
from dataclasses import replace
from functools import lru_cache

from autograder.maths.compare.claims import ClaimReader, Statement
from autograder.maths.compare.numeric import entries
from autograder.maths.problems import TooLarge, Unclear, Unreadable
from autograder.maths.read.asked import Asked, spelling
from autograder.maths.read.clauses import clauses
from autograder.maths.read.definitions import Definitions
from autograder.maths.read.english import starts_with_filler
from autograder.maths.read.reader import prepared
from autograder.maths.read.scope import Scope
from autograder.maths.read.spellings import Reading
from autograder.maths.read.tidy import Tidied
from autograder.maths.read.words import explained
from autograder.maths.tree import is_plain_number, number

MAX_CLAUSES = 40
_PRECISION = (
    r"(?i),?\s*\(?\b(?:(?:rounded )?to )?(?<![\d.])\d ?"
    r"(?:s\.?f|d\.?p|sig(?:nificant|\.)? ?(?:fig(?:ure)?|digit)s?|decimal(?: place)?s?)\b\.?\)?"
)
_LIMIT = (
    r"(?:,\s*)?\(?\b(?:(?:(?:in the limit )?(?:[Aa]s|when|for)\s|in the limit\s|lim\s*_?[({]?)\s*"
    r"(?P<symbol>[A-Za-z]+)\s*(?:-+>|(?:goes|tends) to|approaches)\s*"
    r"(?P<limit>inf(?:inity|ty)?|\d+)|for large (?P<large>[A-Za-z]+))\b(?!\.\d)"
    r"(?:\s*[)}])?(?:\s*[,:])?"
)
_MAY_TAKE_LIMIT = re.compile("->| to|approaches|large").search
_NO_OPERAND = r"(?=\s*(?:\?|\Z)|\s+(?:as|the|[A-Z]{3,}|larger|bigger|higher|greater|more)\b)"
_NUMBER = r"-?\d+(?:\.\d+)?"
_SYMBOL = r"(?<![\w^/*+-])([A-Za-z]+(?:\s*\^\s*\{?2\}?|2)?)"


@lru_cache(maxsize=512)  # An answer is compared with the key, and then with each known mistake.
def statements(
    text: str, scope: Scope, asked: Asked, key_symbols: tuple[str, ...], length: int | None
) -> list[Statement]:
    """The answer as one piece of mathematics, as clauses, and as a list of labelled entries."""
    if not length and not asked.power_of_ten and is_plain_number(text, asked.whole):
        return [Statement([[[Reading(number(text))]]])]  # The commonest answer has one reading.
    source = prepared(text)
    if re.search(r"[A-Za-z*:]", source.text):
        source = _without_restated_facts(source, scope, asked)
    reader = ClaimReader(scope, asked, Definitions(scope), key_symbols, length)
    found: list[Statement] = []
    problems: dict[object, Unreadable] = {}
    ways = [_as_entries, _as_clauses] if length else [_as_clauses]
    for way in ways if _has_left_side(source.text) else [_as_mathematics, *ways]:
        try:
            found.append(way(source, reader))
        except TooLarge:
            raise
        except Unreadable as problem:
            problems[way] = problem
        # What reads whole has no other reading, unless a part of it could be a remark.
        has_words = re.search(r",|\s\(.*[<>=]", source.text) or starts_with_filler(source.text)
        if found and (length or not has_words):
            break
    if not found:
        raise explained(problems[_as_entries if length else _as_clauses], scope)
    return found


def _has_left_side(text: str) -> bool:
    """Whether the text has an equals sign that can be no part of one value."""
    return "=" in text and not re.search(r"[(\[{].*=|\b(?:if|when|for)\b", text, re.DOTALL)


def _as_mathematics(source: Tidied, reader: ClaimReader) -> Statement:
    return Statement([[reader.value(source)]])


def _as_clauses(source: Tidied, reader: ClaimReader) -> Statement:
    from autograder.maths.compare.remarks import single_answer

    found = clauses(source, commas=reader.length is None)
    if len(found) > MAX_CLAUSES:
        raise TooLarge(f"This is too long to judge: it has more than {MAX_CLAUSES} statements.")
    reader = replace(reader, definitions=Definitions(reader.scope))
    statement = single_answer(reader.definitions.take_from(found, reader.asked), reader)
    if reader.length and len(entries(statement.entries[0][-1][0].tree)) != reader.length:
        raise Unclear("This is not the whole list.")
    return statement


def _as_entries(source: Tidied, reader: ClaimReader) -> Statement:
    from autograder.maths.compare.entries import labelled_list

    assert reader.length
    return labelled_list(source, reader, reader.length)


def _without_restated_facts(source: Tidied, scope: Scope, asked: Asked) -> Tidied:
    """Remove what repeats the question, such as its precision, and spell `25x` as `25 times`."""
    source = source.rewritten({_PRECISION: " "})
    if not scope.declared and not asked.labels:
        times = "[x*]" if "*" not in source.typed else "x"  # A × has been tidied to *.
        source.rewrite(rf"(?<=[\d)])\s*(?:{times}|-? ?fold|: ?1){_NO_OPERAND}", " times ")
        source.rewrite(rf"\A\s*{times}\s*([\d.]+)\s*\Z", r"\1 times")
    if _MAY_TAKE_LIMIT(source.text):
        source.rewrite(_LIMIT, lambda found: _without_limit(found, asked))
    return _with_settings_marked(source, asked) if "=" in source.text else source


def _without_limit(found: re.Match[str], asked: Asked) -> str:
    """Remove `as p -> inf`, `lim_{p -> inf}` or `for large p`, if the question takes that limit."""
    symbol, limit = found["symbol"] or found["large"], found["limit"] or "inf"
    opened, closed = (sum(map(found[0].count, marks)) for marks in ("({", ")}"))
    return " " if opened == closed and asked.takes_limit(symbol, limit) else found[0]


def _with_settings_marked(source: Tidied, asked: Asked) -> Tidied:
    """Turn each label such as `k = 3` into one word, and remove a setting that the question has."""
    settings = {spelling(name.partition("=")[0]) for x in asked.labels for name in x if "=" in name}
    settings |= {name.replace("^", "") for name in settings}
    stated = [name for label in asked.labels for name in label if "=" in name]

    def setting(found: re.Match[str]) -> str:
        lead, symbol, numerals = found[1], found[2], re.findall(_NUMBER, found[3])
        if spelling(symbol).lower() not in {name.lower() for name in settings}:
            said = lead and asked.states(f"{symbol}={found[3]}") and symbol not in asked.quantity
            return " " if said else found[0]
        if numerals == [name.partition("=")[2].strip() for name in stated]:
            return " "
        return f" §{float(numerals[0])} {found[3].removeprefix(numerals[0])}"

    pattern = (
        rf"(\b(?:at|for|with|when)\s+)?{_SYMBOL}\s*=\s*({_NUMBER}(?:,\s*{_NUMBER}(?![\d./]))*)"
    )
    source.rewrite(pattern, setting)
    source.rewrite(r"\(\s+\)", " ")
    return source

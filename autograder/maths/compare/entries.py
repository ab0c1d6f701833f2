"""Match the entries of a list to their places by their labels: `winter = 3, summer = 1/3`."""

from dataclasses import replace

from autograder.maths.compare.claims import Claim, ClaimReader, Statement
from autograder.maths.problems import Unclear
from autograder.maths.read import english
from autograder.maths.read.asked import Asked, is_formula, main_word, name_words, spelling
from autograder.maths.read.clauses import Clause, clauses
from autograder.maths.read.english import is_numeral, words
from autograder.maths.read.tidy import Tidied

#: Where one entry ends and the next begins, in `summer 1/3 winter 3` and in `405 rows 250 fits`.
_AFTER_VALUE = r"(?<=[\d%])\s+(?=[A-Za-z§])"
_AFTER_WORD = r"(?<=[a-z)])\s+(?=-?\d)"


def labelled_list(source: Tidied, reader: ClaimReader, length: int) -> Statement:
    """The statement of a list whose entries are each a clause."""
    reader = replace(reader, length=None, of_entry=True)
    source = source.rewritten(
        {
            r"\A\s*[(\[{]([^(\[{]*(?:\([^()]*\)[^(\[{]*)*)[)\]}]\s*\Z": r"\1",
            r"""["']([\w ]+)["'](?=\s*:)""": r"\1",
            r"(?m)^\s*[-*·] (?=[A-Za-z])": "",
            r"-+>|=>": ":",
            r"\bthen\b": ",",
            r"(?<=\d)-?fold\b": "-fold",
        }
    )
    found = clauses(source)
    if len(found) == 1:
        gap = _AFTER_VALUE if source.text.lstrip()[:1].isalpha() else _AFTER_WORD
        found = clauses(source.rewritten({gap: ", "}))
    claims = _entries(_paired(found), reader)
    values = [reader.settled(claim) for claim in claims]
    if len(claims) != length:
        raise Unclear(f"Give {length} numbers, separated by commas. I read {len(claims)} here.")
    order = _order([" ".join(claim.names) for claim in claims], claims, reader.asked)
    return Statement([values[order.index(place)] for place in range(length)])


def _paired(found: list[Clause]) -> list[Clause]:
    """Rewrite `a, b = 1, 2` and `(a, b) = (1, 2)` as `a = 1, b = 2`."""
    equations = [place for place, clause in enumerate(found) if clause.signs]
    if len(equations) != 1 or len(found[equations[0]].signs) != 1:
        return found
    sides = [side for clause in found for side in clause.sides]
    if len(found) == 1:
        inner = [side.rewritten({r"\A\s*[(\[]|[)\]]\s*\Z": "", ",": ", "}) for side in sides]
        sides = [clause.sides[0] for side in inner for clause in clauses(side)]
    elif 2 * equations[0] + 2 != len(sides):
        return found
    half = len(sides) // 2
    if len(sides) % 2:
        return found
    return [Clause("statement", [*pair], ["="]) for pair in zip(sides, sides[half:], strict=False)]


def _entries(found: list[Clause], reader: ClaimReader) -> list[Claim]:
    """One claim for each entry. An aside, as in `1/3 (= 0.333)`, belongs to the entry before it."""
    merged: list[Clause] = []
    for clause in found:
        if set(words(clause.text)) <= english.FILLERS - {"a"} and words(clause.text):
            continue  # such as `respectively`
        if clause.role == "aside" and merged:
            merged[-1].sides += clause.sides
            merged[-1].signs += ["=", *clause.signs]
        else:
            merged.append(clause)
    return [reader.claim(clause) for clause in merged]


def _order(labels: list[str], claims: list[Claim], asked: Asked) -> list[int]:
    """The place in the key of each entry as written."""
    places = list(range(len(labels)))
    numerals = [[word for word in words(label) if is_numeral(word)] for label in labels]
    orders = []
    if sorted(numerals) == sorted([str(place + 1)] for place in places):  # w_1, w_2, ...
        others = {tuple(w for w in words(label) if not is_numeral(w)) for label in labels}
        if asked.has_names or len(others) == 1:
            orders.append([int(numeral) - 1 for (numeral,) in numerals])
    choices = [_places(claim.names, asked, len(labels)) for claim in claims]
    if (
        not asked.labels
        and len({frozenset(words(x)) - english.FILLERS for x in labels} - {frozenset()}) > 1
    ):
        choices = [set() for _ in labels]  # The labels differ, and the part has none to match.
    if all(place in choice for place, choice in zip(places, choices, strict=True)):
        orders.append(places)
    elif order := _only_order(choices):
        orders.append(order)
    if not orders or orders[0] != orders[-1]:
        raise Unclear(
            "I cannot tell which entry each label stands for. "
            "Give the numbers alone, in the order that the question asks for."
        )
    return orders[0]


def _places(names: list[str], asked: Asked, length: int) -> set[int]:
    """The places of the entries that have these names."""
    places = set(range(length))
    if len(asked.labels) != length:
        return places
    known = [
        {word for name in label if not is_formula(name) for word in name_words(name)}
        for label in asked.labels
    ]
    telling_words = asked.label_words - asked.own_words - {"a", "of", "the", "per"}
    for name in names:
        whole = {
            p for p, label in enumerate(asked.labels) if spelling(name) in map(spelling, label)
        }
        if whole or spelling(name) in map(spelling, asked.quantity):
            places &= whole or places
            continue
        telling = {w for w in words(name) if is_numeral(w) or w in telling_words}
        places &= {place for place in places if telling <= known[place]}
        # `fits` is the number of fits, and not the rows per fit.
        main = {p for p in places if telling & {main_word(x) for x in asked.labels[p]}}
        places = main or places
    return places


def _only_order(choices: list[set[int]]) -> list[int]:
    """Give each entry a place of its own, if that can be done in only one way."""
    order: dict[int, int] = {}
    for _ in choices:
        for entry, choice in enumerate(choices):
            left = choice - set(order.values())
            if entry not in order and len(left) == 1:
                order[entry] = left.pop()
    return [order[entry] for entry in range(len(choices))] if len(order) == len(choices) else []

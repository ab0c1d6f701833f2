"""Find which clause is the answer, and account for each of the others.

Another clause may be working, a reason, a condition, the same answer again, or harmless words.
"""

import re
from contextlib import suppress
from dataclasses import replace

from autograder.maths.compare import equations
from autograder.maths.compare.claims import Claim, ClaimReader, Statement, is_working
from autograder.maths.compare.values import sides_agree
from autograder.maths.problems import Unclear, Unreadable
from autograder.maths.read import english
from autograder.maths.read.asked import is_formula
from autograder.maths.read.clauses import INEQUALITIES, Clause
from autograder.maths.read.english import words
from autograder.maths.read.keys import read_key
from autograder.maths.read.reader import NO_ANSWER
from autograder.maths.read.spellings import Reading
from autograder.maths.tree import Node, node, number, substitute

#: A remark that starts with one of these goes on with the answer itself.
_CONTINUATIONS = english.CHANGERS | {
    "in",
    "of",
    "for",
    "to",
    "with",
    "on",
    "by",
    "as",
    "after",
    "x",
}
_SCALES = re.compile(
    r"\b(?:(?:goes|scales|falls|shrinks|grows) (?:as|like)|proportional to)\b"
).search


def single_answer(clauses: list[Clause], reader: ClaimReader) -> Statement:
    """The statement of an answer that is one value, with any working and remarks."""
    claims: list[Claim] = []
    conditions: list[Clause] = []
    for place, clause in enumerate(clauses):
        if place and _is_condition(clause, reader):
            conditions.append(clause)
        elif not _repeats_the_question(clause, reader):
            claims.append(reader.claim(_without_nouns(clause, reader)))
    answer = _answer_among(claims)
    statement = Statement([reader.settled(answer)])
    for place, claim in enumerate(claims):
        if claim is not answer:
            _add_remark(statement, claim, answer, place < claims.index(answer), reader)
    for condition in conditions:
        _add_condition(statement, condition, reader)
    return statement


def _answer_among(claims: list[Claim]) -> Claim:
    """The last claim that names the quantity or concludes, or else the first with a value."""
    if not claims:
        raise Unreadable(NO_ANSWER)
    valued = [claim for claim in claims if claim.values and claim.clause.role != "reason"]
    main = [claim for claim in valued if claim.clause.role in ("statement", "conclusion")]
    concluded = [claim for claim in main if claim.named or claim.clause.role == "conclusion"]
    if concluded:
        return ([claim for claim in concluded if claim.named or not claim.unknown] or concluded)[-1]
    unread = [claim for claim in claims if claim.unknown]
    return (main or unread or valued or claims)[0]


def _repeats_the_question(clause: Clause, reader: ClaimReader) -> bool:
    """Whether a clause such as `where sigma^2 is the noise variance` says what is already known."""
    if clause.role != "definition":
        return False
    known = set(words(reader.asked.text)) | english.FILLERS | {"identity", "matrix", "vector"}
    meaning = words(clause.sides[-1].text)
    in_words = any(len(word) > 3 and not english.is_symbol(word) for word in meaning)
    is_symbol = clause.sides[0].text.strip().partition("^")[0].strip() in (
        *reader.scope.spellings,
        "I",
    )
    return reader.asked.states(clause.text) or (is_symbol and in_words and set(meaning) <= known)


def _without_nouns(clause: Clause, reader: ClaimReader) -> Clause:
    """Rewrite an aside such as `(48 fits + 1 refit)` as its arithmetic, to be checked."""
    text = clause.text
    is_sum = re.search(r"\d [A-Za-z ]+[-+*] ?\d", text) and not reader.scope.declared
    if clause.role != "aside" or not is_sum or set(words(text)) & english.CHANGERS:
        return clause
    nouns = r"(?<=\d)(?: +(?!x )[A-Za-z]{2,})+(?=\s*(?:[-+*/x]|\Z))"
    return replace(clause, sides=[side.rewritten({nouns: ""}) for side in clause.sides])


def _is_condition(clause: Clause, reader: ClaimReader) -> bool:
    if not clause.signs or not set(clause.signs) <= INEQUALITIES:
        return False
    return not (reader.asked.bound and reader.is_name(clause.sides[0]))


def _add_condition(statement: Statement, clause: Clause, reader: ClaimReader) -> None:
    """Limit the answer to where `n > p` holds, unless the question says so itself."""
    clause.sides[0].rewrite(r"\A\s*(?:valid )?(?:for|provided|with|as long as)\b", "")
    if reader.asked.states(clause.text) or clause.role == "reason":
        return
    sides = [reader.value(side)[0].tree for side in clause.sides]
    condition = node("relation", *sides, value=tuple(clause.signs))
    last = statement.entries[0].pop()
    statement.entries[0].append([Reading(node("cases", x.tree, condition), True) for x in last])


def _add_remark(
    statement: Statement, claim: Claim, answer: Claim, before: bool, reader: ClaimReader
) -> None:
    """Account for a clause other than the answer. It comes `before` the answer, or after."""
    text, is_reason = claim.clause.text, claim.clause.role == "reason"
    found = set(words(text))
    if found & english.RETRACTIONS or ("not" in found and not is_reason):
        raise _unexplained(claim)
    value = statement.entries[0][-1][0].tree
    # Working is about something else, beside an answer that is marked as the answer.
    marked = answer.named or answer.clause.role == "conclusion"
    if not claim.values or (is_reason and not claim.clause.signs):
        is_name = claim.names and not claim.unknown
        is_step = not claim.names or (
            answer.clause.role == "conclusion" and is_working(claim.clause.sides[-1], reader.asked)
        )
        concludes = answer.named and answer.clause.role == "conclusion"
        relates = claim.clause.signs or _SCALES(text)
        leads_up = before and is_step and (concludes or (marked and relates))
        set_apart = claim.clause.role == "aside" or (marked and before)
        explains = set_apart and _is_about_another_number(claim.clause, value, reader)
        explains = explains or _says_what_cancels(text, value, reader)
        if not (is_reason or is_name or leads_up or explains or reader.asked.allows_beside(text)):
            raise _unexplained(claim)
        return
    other = claim.unknown[0][0] if claim.unknown and not claim.names else None
    if other and (equation := equations.in_quantity(other, reader.asked, reader.scope)):
        statement.working.append([[Reading(substitute(*equation, value))], *claim.values])
        return
    if other:  # In `0.2 (q = 0.2)`, the other name may be meant for the answer itself.
        differs = not sides_agree(claim.values[-1][0].tree, value, reader.scope)
        supports = is_reason or (differs and (marked or claim.clause.role == "aside"))
    else:
        supports = not claim.names and (is_reason or (marked and before))
    if supports and claim.clause.signs:
        first = [_with_answer(reading, value, reader) for reading in claim.values[0]]
        statement.working.append([first, *claim.values[1:]])
    else:
        statement.repeats.append(reader.settled(claim))


def _says_what_cancels(text: str, value: Node, reader: ClaimReader) -> bool:
    """Whether a remark such as `d cancels` is about a symbol that the answer does not have."""
    found = re.fullmatch(r"(?:the )?(\w+)\s*(?:\^\{?2\}?)? (?:cancels(?: out)?|drops out)", text)
    symbol = reader.scope.spellings.get(found[1]) if found else None
    return symbol is not None and symbol not in value.leaves("name")


def _with_answer(reading: Reading, value: Node, reader: ClaimReader) -> Reading:
    """Put the answer in place of the quantity's formula, as in `||u - v||^2 = ...`."""
    for name in filter(is_formula, reader.asked.quantity):
        with suppress(Unreadable):
            formula = read_key(name, reader.scope)[0]
            reading = reading._replace(tree=substitute(reading.tree, formula, value))
    return reading


def _is_about_another_number(clause: Clause, value: Node, reader: ClaimReader) -> bool:
    """Whether a remark such as `keep probability 0.8` has its own number, for another thing.

    Words with no number of their own may be about the answer, and change what it means.
    """
    asked, found = reader.asked, words(clause.text)
    numerals = [word for word in found if word[0].isdecimal()]
    if not numerals or not clause.text[0].isalnum() or found[0] in _CONTINUATIONS:
        return False
    things = (english.QUANTITIES | {"time", *words(asked.text)}) - asked.own_words - asked.fillers
    names_another = any(word in things and len(word) > 2 for word in found if word.isalpha())
    repeats = any(sides_agree(number(numeral), value, reader.scope) for numeral in numerals)
    return names_another and not repeats and not set(found) & english.CORRECTIONS


def _unexplained(claim: Claim) -> Unclear:
    first, last = claim.clause.sides[0], claim.clause.sides[-1]
    whole = replace(first, origins=[first.origins[0], last.origins[-1]])
    return Unclear(f"I cannot tell how {whole.quoted} bears on the answer. Give the answer alone.")

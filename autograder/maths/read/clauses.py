"""Cut an answer into clauses, and each clause into the sides of its equals signs.

`c^2 = 16, so c = 4` has two clauses of two sides each. Nothing here knows what the sides mean.
"""

import re
from dataclasses import dataclass, field
from typing import Literal

from autograder.maths.read.tidy import Tidied
from autograder.maths.read.vocabulary import FUNCTIONS, GREEK

Role = Literal["statement", "conclusion", "aside", "definition", "reason"]
INEQUALITIES = {"<", "<=", ">", ">=", "!="}

_REASONS = (
    r"because|since|assuming|independent of|no dependence on|regardless of"
    r"|(?:it )?does(?: not|n'?t) depend on"
)
#: What comes before each kind of clause.
_OPENERS = {
    "conclusion": r"\b(?:(?:and )?(?:so|then|hence|thus|therefore)|giving|gives)\b|=+>|-+>",
    "definition": r"(?<![.\w])(?:where|let)\b(?!\()|\bwith\b(?=\s*[\w^{} ]{1,12}:?=)",
    "reason": rf"\b(?:{_REASONS})\b",
    "aside": r"\bi\.?e\b\.?,?|\bwhich is\b|\bor\b(?! (?:more|less|fewer|above|larger|greater))"
    r"|(?<=\S) +-+ +(?=(?:the|this|that|it|same|just|an?) [a-z])",
    "statement": r"(?<!\d),|,(?!\d)|;|\band\b(?! a half)|\bvs\b\.?|\bwhile\b|&|\.\s+(?=[A-Z])"
    r"|(?<![-+*/=:^(\s])[ \t\r]*\n(?!\s*(?:[+*/=]|- ))",
}
_SIGNS = {
    "assign": r"<-(?=\s)|(?<=\s)<-|:=",
    "equals": r"==?|~=?|\b(?:is(?: equal to)?|are|equals?|(?:would|should|will|must) be)\b"
    r"|'s\b(?!\W*\Z)|\b(?:adds? up to|sums? to|works? out (?:to|at)|simplifies to)\b",
    "colon": r":",
    "relation": r"[<>!]=|[<>]",
}
_MARKS = {
    "open": r"[(\[{⟨]",
    "close": r"[)\]}⟩]",
    "condition": r"\b(?:if|when|otherwise|else|(?<=[^,;\s] )for(?=[^,;=]*[<>]))\b",
}
#: Nothing is found inside a word or a number, so those places are passed over at once.
_NEXT = r"(?i)(?!\B\w)(?:{})".format(
    "|".join(f"(?P<{name}>{p})" for name, p in (_OPENERS | _SIGNS | _MARKS).items())
)
_OPERATIONS = {"squared", "over", "linalg", "shape"}
#: Brackets that end a clause and hold a claim of their own, as in `1/3 (= 0.333)`.
_REMARK = re.compile(r"(?<=\S)\s+\(((?:[^()]|\([^()]*\))*)\)[\s?]*\Z")
_CLAIMS = re.compile(rf"(?<!ord)[=~<>]|\b(?:{_REASONS}|or|i\.e)\b")


@dataclass
class Clause:
    role: Role
    sides: list[Tidied] = field(default_factory=list)
    #: What stands between the sides: `=`, `:`, `<-`, or an inequality's sign.
    signs: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        pairs = zip(["", *self.signs], self.sides, strict=True)
        return " ".join(f"{sign} {side.text}" for sign, side in pairs).strip()


def clauses(source: Tidied, role: Role = "statement", commas: bool = True) -> list[Clause]:
    """The clauses in order. Without `commas`, a list such as `2, 3 and 5` stays in one side."""
    found: list[Clause] = []
    for piece_role, piece in _pieces(source, role, commas):
        remark = _REMARK.search(piece.text)
        if remark and _is_aside(remark[1], piece.text[: remark.start()]):
            found += _clause(piece_role, piece.part(0, remark.start()))
            found += clauses(piece.part(*remark.span(1)), "aside")
        else:
            found += _clause(piece_role, piece)
    return found


def _is_aside(inside: str, before: str) -> bool:
    """Whether brackets that end a clause hold a remark, rather than a factor."""
    prose = [word for word in re.findall(r"(?<![\w\\])[a-z]{4,}\b", inside) if _is_prose(word)]
    after_unit = re.search(r"\d.*\b([a-z]{4,})\Z", before)
    works_out = after_unit and _is_prose(after_unit[1]) and re.search(r"\d.*\d", inside)
    is_remark = _CLAIMS.search(inside) or works_out or (prose and " " in inside.strip())
    return bool(is_remark) and not _is_piecewise(inside)


def _is_prose(word: str) -> bool:
    return (
        word not in FUNCTIONS and word not in _OPERATIONS and not word.startswith((*GREEK, "lam"))
    )


def _top_level(text: str) -> list[re.Match[str]]:
    """The separators, signs and conditions that are in no brackets."""
    depth, found = 0, []
    for match in re.finditer(_NEXT, text):
        if match.lastgroup in ("open", "close"):
            depth += 1 if match.lastgroup == "open" else -1
        elif depth <= 0:
            found.append(match)
    return found


def _is_piecewise(text: str) -> bool:
    return any(match.lastgroup == "condition" for match in _top_level(text))


def _pieces(source: Tidied, role: Role, commas: bool) -> list[tuple[Role, Tidied]]:
    pieces, start, in_cases = [], 0, False
    for match in _top_level(source.text):
        kind = match.lastgroup
        in_cases = in_cases or kind == "condition"
        # The cases of a piecewise form are one clause, whatever separates them.
        continues = in_cases or not commas
        if kind not in _OPENERS or (continues and kind in ("statement", "aside")):
            continue
        if source.text[start : match.start()].strip():
            pieces.append((role, source.part(start, match.start())))
            # `where A = 1 and B = 2` defines both.
            role = role if kind == "statement" and role in ("definition", "reason") else "statement"
        role = role if kind == "statement" else kind  # type: ignore[assignment]
        start, in_cases = match.end(), False
    return [*pieces, (role, source.part(start))]


def _clause(role: Role, source: Tidied) -> list[Clause]:
    source.rewrite(r"[\s?]+\Z", "")
    if not source.text.strip():
        return []
    clause, start = Clause(role), 0
    for match in _top_level(source.text):
        if match.lastgroup == "condition":
            break
        if match.lastgroup not in _SIGNS:
            continue
        side, start = source.part(start, match.start()), match.end()
        sign = {"assign": "<-", "equals": "=", "colon": ":"}.get(match.lastgroup or "", match[0])
        if side.text.strip() or (sign[0] in "<>!" and not clause.sides):
            clause.sides.append(side)
            clause.signs.append(sign)
        elif clause.signs and sign != "=":  # as in `eta is < 2`
            clause.signs[-1] = sign
    clause.sides.append(source.part(start))
    return [clause]

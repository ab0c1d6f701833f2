"""Markdown with `$...$` mathematics, as text that a terminal can show."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

#: Group 1 is a code span, group 2 display mathematics and group 3 inline mathematics.
MATHEMATICS = re.compile(
    r"((?<!`)`+(?!`)[^`]*`+)|\$\$(.+?)\$\$|(?<!\\)\$((?:(?!\n\n)[^$])+?)\$(?!\d)", re.DOTALL
)
MAX_DEPTH = 50

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|\s+|.", re.DOTALL)
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_SCRIPTS = {
    "^": dict(zip("0123456789+−=()ijkmnptdT⊤′*†∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱʲᵏᵐⁿᵖᵗᵈᵀᵀ′*†°", strict=True)),
    "_": dict(
        zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
    ),
}
_ACCENTS = {
    **dict.fromkeys(["hat", "widehat"], "\u0302"),
    **dict.fromkeys(["tilde", "widetilde"], "\u0303"),
    **dict.fromkeys(["bar", "overline"], "\u0304"),
    "dot": "\u0307",
    "ddot": "\u0308",
    "vec": "\u20d7",
    "check": "\u030c",
}
# Where pylatexenc has no character, or one that terminal fonts seldom hold.
_SYMBOLS = {
    **dict.fromkeys(["|", "Vert", "lVert", "rVert"], "‖"),
    **dict.fromkeys(["vert", "lvert", "rvert"], "|"),
    **dict.fromkeys([",", ";", ":", " ", "\n", "enspace"], " "),
    **dict.fromkeys(["left", "right", "middle", "!", "limits", "nolimits", "displaystyle"], ""),
    **{f"{size}{side}": "" for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r")},
    "quad": "  ",
    "qquad": "   ",
    "\\": "; ",
    "textstyle": "",
    "backslash": "∖",
    "top": "⊤",
    "intercal": "⊤",
    "star": "*",
    "ast": "*",
    "cdot": "·",
    "mid": "∣",
    "ne": "≠",
    "le": "≤",
    "ge": "≥",
    "lt": "<",
    "gt": ">",
    "implies": "⇒",
    "iff": "⇔",
    "gets": "←",
    "succeq": "⪰",
    "preceq": "⪯",
    "odot": "⊙",
    "colon": ":",
    "perp": "⊥",
    "epsilon": "ε",
    "phi": "φ",
    "dots": "…",
    "cdots": "…",
    "coloneqq": "≔",
}
_RELATIONS = set("=<>≤≥≠≈∼≃≅≡∝→←↦⇒⇐⇔⟹⟺⟶∈∉⊂⊆⊃⊇≪≫∣⪰⪯≻≺≲≳⊥≔")
_BINARY = set("+−±∓×÷⊙⊗∪∩∖∧∨")
_FUNCTIONS = {
    *("log", "ln", "exp", "sin", "cos", "tan", "tanh", "max", "min", "arg", "argmin", "argmax"),
    *("det", "dim", "ker", "lim", "sup", "inf", "Pr"),
}
_TEXT = {"text", "textrm", "textbf", "textit", "texttt", "mbox", "operatorname", "mathrm"}
_STYLES = {
    *("mathbf", "boldsymbol", "bm", "mathit", "mathsf", "mathtt", "mathcal", "mathscr", "mathbb"),
    *("boxed", "underbrace", "overbrace", "underline", "mathop", "mathrel", "mathbin"),
}


def printable(text: str) -> str:
    """Text that cannot drive the terminal that shows it."""
    return _CONTROLS.sub("�", text)


def plain_text(markdown: str) -> str:
    return MATHEMATICS.sub(lambda m: m[1] or latex_to_unicode(m[2] or m[3]), markdown)


def latex_to_unicode(tex: str) -> str:
    """One line, spaced as TeX would space it, with brackets where a fraction bar grouped."""
    reader = _Reader(tex)
    atoms = reader.group()
    while reader.tokens:  # after a stray closing brace
        atoms += reader.group()
    return _joined(atoms)


@dataclass
class _Atom:
    text: str
    #: A `word` stands apart from its neighbours; an `open` one ends in a script on the line.
    role: Literal["plain", "word", "open", "relation", "binary", "fraction"] = "plain"


@cache
def _symbol(name: str) -> str:
    if name in _SYMBOLS:
        return _SYMBOLS[name]
    if not name.isalpha():
        return name
    from pylatexenc.latex2text import get_default_latex_context_db

    known = getattr(get_default_latex_context_db().get_macro_spec(name), "simplify_repl", None)
    return known if isinstance(known, str) and known and "%" not in known else name


class _Reader:
    def __init__(self, tex: str) -> None:
        self.tokens: list[str] = _TOKEN.findall(tex)[::-1]
        self.depth = 0

    def group(self, closing: str = "}") -> list[_Atom]:
        atoms: list[_Atom] = []
        while self.tokens and (token := self.tokens.pop()) != closing:
            if token in _SCRIPTS:
                _attach(atoms, token, self.argument())
            elif token == "," and self.tokens and self.tokens[-1].isspace():
                atoms.append(_Atom(", "))
            else:
                atoms += self.atoms(token)
        return atoms

    def next_token(self) -> str:
        while self.tokens and self.tokens[-1].isspace():
            self.tokens.pop()
        return self.tokens.pop() if self.tokens else ""

    def argument(self) -> list[_Atom]:
        return self.atoms(self.next_token())

    def words(self) -> str:
        """An argument in text mode, where spaces count."""
        if (token := self.next_token()) != "{":
            return _joined(self.atoms(token))
        pieces, depth = [], 1
        while depth and self.tokens:
            token = self.tokens.pop()
            depth += (token == "{") - (token == "}")
            if token.startswith("\\"):
                pieces.append("" if token[1:] in _TEXT | _STYLES else _symbol(token[1:]))
            elif token not in "{}":
                pieces.append(" " if token.isspace() else token)
        return "".join(pieces)

    def atoms(self, token: str) -> list[_Atom]:
        if not token.strip() or token == "&" or self.depth > MAX_DEPTH:
            return []
        self.depth += 1
        try:
            if token == "{":
                return self.group()
            if token.startswith("\\"):
                return self.macro(token[1:])
            return _character({"-": "−", "'": "′", "~": " "}.get(token, token))
        finally:
            self.depth -= 1

    def macro(self, name: str) -> list[_Atom]:
        if name in ("frac", "dfrac", "tfrac"):
            top, bottom = self.argument(), self.argument()
            return [_Atom(f"{_held(top, product=True)}/{_held(bottom)}", "fraction")]
        if name == "binom":
            return [_Atom(f"C({_joined(self.argument())}, {_joined(self.argument())})")]
        if name == "sqrt":
            token, index = self.next_token(), [_Atom("")]
            if token == "[":
                _attach(index, "^", self.group("]"))
                token = self.next_token()
            text = f"{index[0].text}√{_held(self.atoms(token))}"
            return [_Atom(text, "plain" if text.endswith(")") else "open")]
        if name in _ACCENTS:
            base = _joined(self.argument())
            return [_Atom(base[:1] + _ACCENTS[name] + base[1:])]
        if name in _TEXT:
            if name == "operatorname" and self.tokens[-1:] == ["*"]:
                self.tokens.pop()
            text = self.words()
            return [_Atom(text, "word" if len(text) > 1 else "plain")]
        if name in _STYLES:
            atoms = self.argument()
            return [_Atom("ℝ")] if name == "mathbb" and _joined(atoms) == "R" else atoms
        if name in ("begin", "end"):
            fences = "{}" if self.words() == "cases" else "[]"
            return [_Atom(fences[name == "end"])]
        if name in ("left", "right") and self.tokens[-1:] == ["."]:
            self.tokens.pop()
        if name == "not":
            return [_Atom(_joined(self.argument()) + "\u0338", "relation")]
        return [_Atom(name, "word")] if name in _FUNCTIONS else _character(_symbol(name))


def _character(text: str) -> list[_Atom]:
    if text in _RELATIONS or text in _BINARY:
        return [_Atom(text, "relation" if text in _RELATIONS else "binary")]
    wordy = text in ("∑", "∏", "∫") or (len(text) > 1 and text.isalpha())
    return [_Atom(text, "word" if wordy else "plain")] if text else []


def _attach(atoms: list[_Atom], sign: str, script: list[_Atom]) -> None:
    """Put a subscript or a superscript on the last atom."""
    base = atoms.pop() if atoms else _Atom("")
    if base.role == "fraction":
        base = _Atom(f"({base.text})")
    text = _joined(script, tight=True)
    small = _SCRIPTS[sign]
    # Whole words are hard to read in small letters.
    if all(letter in small for letter in text) and not re.search("[a-z]{3}", text):
        atoms.append(_Atom(base.text + "".join(map(small.__getitem__, text)), base.role))
        return
    whole = len(text) == 1 or (sign == "_" and text.isalnum())
    written = base.text + sign + (text if whole else f"({text})")
    atoms.append(_Atom(written, "word" if base.role == "word" else "open"))


def _held(atoms: list[_Atom], product: bool = False) -> str:
    """The atoms as one operand, in brackets unless they hold together as they are."""
    text = outside = _joined(atoms)
    for _ in range(MAX_DEPTH):
        outside, found = re.subn(r"\([^()]*\)|\[[^][]*]|‖[^‖]*‖|\|[^|]*\|", "x", outside)
        if not found:
            break
    if product:
        together = not re.search(r"[ /]", outside)
    else:
        one = re.fullmatch(r"[0-9.]+|.[\u0300-\u036f²³¹ʲᵀ-ᵥ⁰-ₜⱼ]*", outside)
        together = bool(one) or (len(atoms) == 1 and atoms[0].role != "fraction")
    return text if together else f"({text})"


def _joined(atoms: list[_Atom], tight: bool = False) -> str:
    pieces: list[str] = []
    edge = _Atom("", "relation")
    for before, atom, after in zip([edge, *atoms], atoms, [*atoms[1:], edge], strict=False):
        # A sign with no operand before it belongs to what follows.
        leading = before.role in ("relation", "binary") or before.text[-1:] in "([{⟨,;/· "
        text = atom.text
        if atom.role == "relation" or (atom.role == "binary" and not leading):
            text = text if tight else f" {text} "
        elif atom.role == "fraction":
            closed = after.role in ("relation", "binary") or after.text[:1] in ")]},.; "
            text = text if closed and leading and before.text != "/" else f"({text})"
        elif not leading and _apart(before, atom):
            text = f" {text}"
        pieces.append(text)
    return re.sub(r"(?<=\S)  (?=\S)", " ", "".join(pieces)).strip()


def _apart(before: _Atom, atom: _Atom) -> bool:
    if atom.role == "word":
        return before.text not in ("|", "‖")
    starts_a_factor = atom.text[:1].isalnum() or atom.text[:1] in "√‖∂∇"
    if before.role == "word":
        return starts_a_factor or (atom.text[:1] in "(|" and before.text[:1] in "∑∏∫")
    return before.role == "open" and starts_a_factor

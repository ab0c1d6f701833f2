"""Rewrite Unicode and LaTeX spellings as plain text, remembering where each character came from."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from autograder.maths.problems import Unreadable
from autograder.maths.read.vocabulary import ACCENTS, FUNCTIONS, GREEK


@dataclass
class Tidied:
    typed: str
    text: str
    #: For each character, and for the end, its offset in the text as typed.
    origins: list[int]

    def part(self, start: int, end: int | None = None) -> "Tidied":
        """A copy of the text between two offsets."""
        end = len(self.text) if end is None else end
        return Tidied(self.typed, self.text[start:end], self.origins[start : end + 1])

    def rewritten(self, replacements: Mapping[str, str]) -> "Tidied":
        """A copy, with each pattern replaced in turn."""
        copy = self.part(0)
        for pattern, replacement in replacements.items():
            copy.rewrite(pattern, replacement)
        return copy

    @property
    def quoted(self) -> str:
        """The text as it was typed, cut short and in quotes, for a message."""
        typed = " ".join(self.typed[self.origins[0] : self.origins[-1]].split())
        return f"“{''.join(filter(str.isprintable, typed[:60]))}”"

    def rewrite(self, pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> None:
        compiled = _compiled(pattern)
        if not compiled.search(self.text):
            return
        pieces, origins, done = [], [], 0
        for match in compiled.finditer(self.text):
            start, end = match.span()
            new = match.expand(replacement) if isinstance(replacement, str) else replacement(match)
            pieces += [self.text[done:start], new]
            origins += self.origins[done:start]
            origins += (
                self.origins[start:end] if new == match[0] else [self.origins[start]] * len(new)
            )
            done = end
        self.text = "".join(pieces) + self.text[done:]
        self.origins = origins + self.origins[done:]


@lru_cache(maxsize=1024)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.DOTALL)


def _table(spellings: dict[str, str]) -> dict[str, str]:
    return {old: new for new, olds in spellings.items() for old in olds.split()}


_SIGNS = _table(
    {
        "-": "− – — ‐ ‑ ‒",
        "·": "⋅ ∙ •",
        "*": "× ∗ ✕",
        "/": "÷ ∕ ⁄ ᐟ",
        "'": "′ ’ ʹ ´",
        "|": "∣",
        "‖": "∥",
        "<=": "≤ ⩽",
        ">=": "≥ ⩾",
        "!=": "≠",
        "=": "≈ ≃ ≅ ≡ ≔",
        "⊙": "∘",
        "^": "ˆ",
        "^{+}": "†",
        "𝟏": "𝟏 𝟙",
        "...": "…",
        "α": "ɑ",
        "β": "ß",
        " sqrt ": "√",
        " cbrt ": "∛",
        " inf ": "∞",
        " floor(": "⌊",
        " ceil(": "⌈",
        ")": "⌋ ⌉",
        " and ": "∧",
        " or ": "∨",
        " -> ": "→ ⟶ ⇒ ⟹ ∴",
        " <- ": "←",
        " nabla ": "∇",
        "d": "∂",
        "": "\u200b \u200c \u200d \u2060 \u2061 \u2062 \ufeff",
    }
)
_COMMANDS = _table(
    {
        "": "left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr "
        "limits nolimits displaystyle textstyle boxed vec ! ( ) [ ] $",
        " ": ", ; : > quad qquad",
        "·": "cdot",
        "*": "times ast star",
        "/": "div",
        "⊙": "odot circ",
        "|": "vert lvert rvert mid",
        "‖": "| Vert lVert rVert",
        "<=": "le leq leqslant",
        ">=": "ge geq geqslant",
        "<": "lt",
        ">": "gt",
        "!=": "ne neq",
        "=": "approx simeq equiv",
        "T ": "top intercal",
        "+": "dagger dag",
        "'": "prime",
        "{": "{ lbrace",
        "}": "} rbrace",
        "%": "%",
        "_": "_",
        "∑": "sum",
        "∏": "prod",
        "⟨": "langle",
        "⟩": "rangle",
        " floor(": "lfloor",
        " ceil(": "lceil",
        ")": "rfloor rceil",
        " inf ": "infty",
        " and ": "land wedge",
        " or ": "lor vee",
        " -> ": "to rightarrow Rightarrow implies therefore",
        " <- ": "leftarrow gets",
        " nabla ": "nabla",
        "d": "partial",
        "~": "sim",
        "\\frac ": "frac dfrac tfrac cfrac nicefrac sfrac",
        "\\binom ": "binom dbinom tbinom",
        "\\root ": "root",
        "\\over ": "over",
        "\\choose ": "choose",
        "...": "dots ldots cdots",
    }
)
_LETTERS = {letter: name for name, letter in GREEK.items()}
_MARKS = {mark: name for name, mark in ACCENTS.items()} | {"\u0305": "bar"}
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴷᴺᴮᵝᵞᵅᐟ"
_LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₌ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"
_FONT = r"\\(?:text(?:rm|bf|it|sf)?|math(?:rm|bf|it|sf|bb|cal)|operatorname\*?|boldsymbol|bm|rm|bf)"
#: What Python makes of `\frac`, `\beta` and the like, in a string with no `r` before it.
_ESCAPES = {"\a": "a", "\b": "b", "\f": "f", "\v": "v", "\t": "t", "\r": "r", "\n": "n"}
_LOST_BACKSLASH = (
    r"[\a\x08\f\v](?=[A-Za-z])|\t(?=imes|heta|au\b|au[_^]|op\b|ext|frac|ilde)"
    r"|\r(?=ho|ight|[vV]ert|angle|floor|ceil)|\n(?=abla|eq\b)"
)
_SUM_SIGN = r"(?:[Ss]um|Sigma|∑)"
_RANGE = (
    r",?\s*(?:(?:for|over|from) )?\b([i-m])\s*=\s*1\s*(?:to |,?\s*\.{2,3}\s*,?|:)\s*"
    r"([A-Za-z])\b(?: of\b)?"
)
_GROUP = r"\{[^{}]*\}"


def tidy(typed: str) -> Tidied:
    text = Tidied(typed, typed, list(range(len(typed) + 1)))
    if not typed.isprintable():
        text.rewrite(_LOST_BACKSLASH, lambda m: "\\" + _ESCAPES[m[0]])
    if not typed.isascii():
        _unicode(text)
    if "\\" in text.text:
        _latex(text)
    text.rewrite(r"[$`]|(?<=\d)\s*\.\.\.(?!\s*[-+,*\w])", "")
    if "inf" in text.text:
        text.rewrite(r"(?<=\w)\s*(‖|\|\|)\s*inf\b|(?<=\))(‖|\|\|)\s*inf\b", r"\1\2_inf")
    if "I_" in text.text:
        text.rewrite(r"(?<=I_)\{\s*(\w)\s*[*x]\s*\1\s*\}", r"\1 ")
    if "<" in text.text:
        text.rewrite(r"<([^<>=,]+,[^<>=,]+)>(?!=)", _inner_product)
    text.rewrite(r"(?<!\.)\.\s*\Z|(?<=\d)\{(,)\}", lambda m: m[1] or "")
    if "=" in text.text and "1" in text.text:
        _sum_range(text)
    if "clip" in text.text:
        text.rewrite(r"\bNone\b(?=\s*(,)?)", lambda m: "-inf" if m[1] else "inf")
    if "^" in text.text:
        text.rewrite(r"\s*\^\s*(?:\*|\{\s*\*\s*\})", "_star ")
    if "_" in text.text:
        _subscripts(text)
    if "_" in text.text and "..." in text.text:
        term = r"([^-+=,(){}]+)"
        text.rewrite(rf"(?:\A|(?<=[(+={{])){term}\+(?:{term}\+)?\s*\.\.\.\s*\+{term}", _dotted_sum)
    return text


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """The tidied text, or the text as it is if it has LaTeX that is not read."""
    try:
        return tidy(text).text.strip()
    except Unreadable:
        return text


def _unicode(text: Tidied) -> None:
    text.rewrite("⁻ᵀ", "^{-T}")
    text.rewrite(
        r"(?:\^\s*)?[ᵀ⊤]", lambda m: "T " if m.string[: m.start()].endswith("^{") else "^T "
    )
    text.rewrite(f"[{_RAISED}]+", lambda m: f"^{{{unicodedata.normalize('NFKC', m[0])}}}")
    text.rewrite(f"[{_LOWERED}]+", lambda m: f"_{{{unicodedata.normalize('NFKC', m[0])}}}")
    text.rewrite(r"(\d*)([¼-¾⅐-⅞])", _vulgar_fraction)
    text.rewrite(r"(?<=\d)[\u2009\u202f\u00a0](?=\d{3}\b)", "")
    text.rewrite(r"[^\0-\x7f]", lambda m: _SIGNS.get(m[0], unicodedata.normalize("NFKD", m[0])))
    text.rewrite("[Α-ω]", lambda m: _letter(_LETTERS.get(m[0], m[0]), m))
    text.rewrite(f" ?([{''.join(_MARKS)}])", lambda m: f"_{_MARKS[m[1]]} ")


def _sum_range(text: Tidied) -> None:
    """Put a range such as `j = 1..p`, wherever it is written, on the text's one sum sign."""
    found = re.search(_RANGE, text.text)
    if found and len(re.findall(_SUM_SIGN, text.text)) == 1:
        index, last = found.groups()
        text.rewrite(rf"_?[({{]{_RANGE}[)}}]|{_RANGE}", " ")
        text.rewrite(rf"{_SUM_SIGN}(?:_\{{?{index}\b\}}?)?", f" sum_{{{index}=1}}^{last} ")


def _dotted_sum(match: re.Match[str]) -> str:
    """Rewrite `f_1 + f_2 + ... + f_k` as a sum, if its terms differ only in their subscripts."""
    first, second, last = (" ".join((term or "").split()) for term in match.groups())
    ends = set(re.findall(r"_([A-Za-z])", last))
    index = next((letter for letter in "ijlm" if letter not in match.string), None)
    if len(ends) != 1 or not index:
        return match[0]
    end = ends.pop()
    numbered = [first.replace("_1", f"_{place}") for place in (2, end, index)]
    if "_1" not in first or second not in ("", numbered[0]) or last != numbered[1]:
        return match[0]
    return f"(∑_{{{index}=1}}^{end} {numbered[2]})"


def _inner_product(match: re.Match[str]) -> str:
    """Rewrite `<x, y>` as an inner product, unless it is part of `a if x<0, b if x>0`."""
    comparison = re.search(r"\b(if|when|else)\b|where|iecewise", match.string)
    return match[0] if comparison else f"⟨{match[1]}⟩"


def _vulgar_fraction(match: re.Match[str]) -> str:
    fraction = unicodedata.normalize("NFKC", match[2]).replace("⁄", "/")
    return f"({match[1]}+{fraction})" if match[1] else f"({fraction})"


def _letter(name: str, match: re.Match[str]) -> str:
    """Spell out a Greek letter. A digit stays attached, so that λ1 is a name."""
    return f" {name}" if match.string[match.end() : match.end() + 1].isdigit() else f" {name} "


def _latex(text: Tidied) -> None:
    if not re.search(r"\\(?:[A-Za-z]{2}|[^\w( ])|\$", text.text):
        # With no LaTeX about, a backslash between two operands is MATLAB's left division.
        text.rewrite(r"(?<=[)A-Z])(?: \\ |\\)(?=[(A-Za-z])", "∖")
    text.rewrite(r"\\(?:math(?:bf|bb|ds)|boldsymbol|bm)\s*(?:1|\{1\})", " 𝟏")
    text.rewrite(r"(\d*)\.(\d*)\\(?:overline|bar)\{(\d+)\}", _recurring)
    text.rewrite(r"(?<=\\sum_)(\{[^{}]*\}\^[A-Za-z])(?=\d)", r"\1 ")
    text.rewrite(r"\\mathop\s*\{(\\\w+\s*\{\w+\})\}", r"\1")
    text.rewrite(r"(?<=_\{)\s*\\ell_", "")
    text.rewrite(r"(?<=\S)\s*~", " ")
    text.rewrite(r"\\(?:left|right)\.|\\(?:begin|end)\{(?:equation|displaymath)\*?\}", "")
    text.rewrite(_FONT + r"(?![A-Za-z])\s*(?:\{(\\?[\w ]*)\})?", lambda m: f" {m[1] or ''} ")
    text.rewrite(r"\\begin\{(d?cases|[pb]?matrix)\}(.*?)\\end\{\1\}", _environment)
    text.rewrite(
        r"\\(?:wide)?(hat|bar|tilde|overline)(?![A-Za-z])\s*"
        r"(?:\{\s*(\\?[A-Za-z]+)\s*(_[^{}]*)?\}|(\\[A-Za-z]+|[A-Za-z]))",
        lambda m: f" {m[2] or m[4]}_{m[1].replace('overline', 'bar')}{m[3] or ''} ",
    )
    # Without braces, TeX takes one character for each argument.
    text.rewrite(r"(\\[dtc]?frac)\s*(\d|\\[A-Za-z]+|[A-Za-z])\s*(\d)", r"\1{\2}{\3}")
    text.rewrite(r"\\sqrt\s*\[([^][]*)\]", r"\\root{\1}")
    text.rewrite(r"(?<=\d)\\,(?=\d{3}\b)", "")

    def command(match: re.Match[str]) -> str:
        name = match[1]
        if name.removeprefix("var") in GREEK:
            return _letter(name.removeprefix("var"), match)
        if name in _COMMANDS or name.isspace():
            return _COMMANDS.get(name, " ")
        if name in FUNCTIONS or name in ("ell", "lim"):
            return f" {name} "
        raise Unreadable("This LaTeX command is not one that is read.", text.origins[match.start()])

    text.rewrite(r"\\([A-Za-z]+|.)", command)


def _recurring(match: re.Match[str]) -> str:
    whole, fixed, period = match.groups()
    return f"({whole or 0}.{fixed}0 + {period}/{'9' * len(period)}{'0' * len(fixed)})"


def _environment(match: re.Match[str]) -> str:
    rows = [row for row in match[2].split("\\\\") if row.strip()]
    if match[1].endswith("matrix"):
        return "[" + ", ".join(f"[{row.replace('&', ', ')}]" for row in rows) + "]"
    cases = []
    for row in rows:
        value, _, condition = row.partition("&")
        condition = re.sub(r"^\s*(if|for|when)\b", "", condition).strip(" ,.;\n")
        last = condition in ("otherwise", "else")
        cases.append(value.strip(" ,\n") + (" otherwise" if last else f" if {condition}"))
    return f"({', '.join(cases)})"


def _subscripts(text: Tidied) -> None:
    """Join each subscript to its name, ahead of any power: `d^2_{j}` becomes `d_j ^2`."""
    text.rewrite(
        r"(sum|prod|Sigma|∑|∏)\s*_\s*(\{\s*[i-m](?:\s*,?\s*[i-m]){1,3}\s*\}|ijk?)",
        lambda m: "".join(f"{m[1]}_{index} " for index in re.findall("[i-m]", m[2])),
    )
    text.rewrite(r"(sum|prod|∑|∏)_([a-z]=\d+)", r"\1_{\2}")
    text.rewrite(
        rf"(\^\s*(?:{_GROUP}|\d+|T)|(?<=[∑∏])\^\w)\s*(_\s*(?:{_GROUP}|\d+|[ijk]{{1,2}}|[A-Za-z]+|\+))",
        r"\2 \1",
    )
    text.rewrite(r"\s*_\s*\{\s*(\w+|\+)\s*(?:[, ]\s*(\w)\s*)?\}", lambda m: f"_{m[1]}{m[2] or ''} ")
    text.rewrite(r"\s+_\s*|(?<!lambda)_\s+", "_")

"""Cut tidied text into the grammar's tokens."""

import re
from typing import Any, NamedTuple

from autograder.maths.problems import TooLarge, UnknownName, Unreadable
from autograder.maths.read.symbols import Symbols
from autograder.maths.read.tidy import Tidied
from autograder.maths.read.vocabulary import FUNCTIONS, KEYWORDS
from autograder.maths.read.words import Words
from autograder.maths.tree import node, number

MAX_NESTING = 40
NUMERAL = r"(?:\d+(?:_\d{3})*(?:\.(?![A-Za-z]{3}|[*/^]\D)\d*)?|\.\d+)(?:[eE][-+]?\d+)?"


class Token(NamedTuple):
    kind: str
    value: Any
    #: An offset into the text as it was typed.
    position: int
    #: Whether a space was typed before it.
    spaced: bool = False


_PAIRS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "|": "|", "‖": "‖"}
_SIGNS = {
    "+": ("SIGN", "add"),
    "-": ("SIGN", "sub"),
    "*": ("TIMES", "star"),
    "·": ("TIMES", "dot"),
    "@": ("TIMES", "matmul"),
    "%*%": ("TIMES", "matmul"),
    "⊙": ("TIMES", "hadamard"),
    ".*": ("TIMES", "hadamard"),
    "/": ("TIMES", "div"),
    "//": ("TIMES", "floor_div"),
    "∖": ("TIMES", "left_div"),
    "./": ("TIMES", "div"),
    "^": ("POWER", "pow"),
    "**": ("POWER", "pow"),
    ".^": ("POWER", "entry_pow"),
    "'": ("POSTFIX", "transpose"),
    "!": ("POSTFIX", "factorial"),
    "%": ("POSTFIX", "percent"),
    "_+": ("POSTFIX", "relu"),
    ",": ("COMMA", ","),
    ";": ("COMMA", ";"),
    "&": ("AND", "and"),
    "==": ("RELATION", "="),
    ":=": ("RELATION", "="),
    **{sign: ("RELATION", sign) for sign in ("=", "<", ">", "<=", ">=", "!=")},
    "\\frac": ("PAIR", "div"),
    "\\binom": ("PAIR", "binom"),
    "\\root": ("PAIR", "root"),
    "\\over": ("OVER", "div"),
    "\\choose": ("OVER", "binom"),
}
#: Letters that are functions if the item has no use for them and such arguments follow.
_SHORT_CALLS = (
    ("t", "transpose", r"\(.*%\*%|\([A-Z]\)"),
    ("C", "binom", r"\([^()]*,"),
    ("I", "array", r"\s*[(\[{][^()]*[<>]"),  # An indicator: a condition is already 0 or 1.
    ("Gamma", "gamma_function", r"\s*\("),
    ("Phi", "ndtr", r"\s*\("),
)
_ENDS_OPERAND = {"LEAF", "POSTFIX", "SUBSCRIPT", "CLOSE", "BAR_CLOSE"}
_PATTERNS = {
    "space": r"\s+|(?:ord|a_min|a_max)\s*=(?!=)|,\s*(?:dtype=[\w.]+|rcond=None|assume_a=.[a-z]+.)",
    "ones": r"(?:𝟏|1(?=_[a-z]))(?:\s*_[a-z])?|11?(?=\s*(?:'|\^\s*\{?\s*T))",
    "numeral": NUMERAL,
    "module": r"(?:np|numpy|math|scipy|sp|sympy|sym|torch|jnp|la|LA|linalg)\."
    r"(?:linalg\.|special\.)?(?=[A-Za-z]{2}|[eE]\b)",
    "loop": r"(?:[Ss]um|prod|max|min|Sigma|Pi|∑|∏)_(?:\{\s*[A-Za-z]\s*=|[A-Za-z])|[∑∏]",
    "word": r"[A-Za-z](?:[A-Za-z0-9]|_(?!\+)|(?<=lambda)_)*",
    "raised": r"(?:\^|\*\*)\s*(?:[{(]\s*(?:-?\s*[Tt]|[+'])\s*[})]|-?\s*[Tt]|'|\+(?![\d.]))",
    "attribute": r"\.(?:shape\[[01]\]|[A-Za-z]+)",
    "quoted": r"""['"]fro['"]""",
    "sign": "|".join(map(re.escape, sorted(_SIGNS, key=len, reverse=True))),
    "subscript": r"_(?:inf(?:ty)?|fro|\d+(?:\.\d+)?|[ijk]{2}|[A-Za-z])",
    "opener": r"[(\[{⟨]",
    "closer": r"[)\]}⟩]",
    "bar": r"[|‖]",
}
_NEXT = re.compile("|".join(f"(?P<{k}>{v})" for k, v in _PATTERNS.items()), re.ASCII)
_DECORATION = re.compile(r"(?:_(\d+|[a-z]))?\s*(?:\^\s*(\d|-1|\{-?\d+\}))?\s*([(\[{])?", re.ASCII)
_ITEM = re.compile(r"\[\s*(\d{1,3}|[a-z])\s*(?:,\s*(\d{1,3}|[a-z])\s*)?\]", re.ASCII)
_COMMA_DIGITS = re.compile(r"(?:,\d+)+(?:\.\d+)?(?:[eE][-+]?\d+)?", re.ASCII)


class Lexer:
    def __init__(
        self, source: Tidied, symbols: Symbols, *, decimal_commas: bool, double_bars: bool
    ) -> None:
        self.text, self.origins, self.symbols = source.text, source.origins, symbols
        self.decimal_commas, self.double_bars = decimal_commas, double_bars
        self.typed = source.typed
        self.at = 0
        self.tokens: list[Token] = []
        #: Each bracket still open, and the place of its token.
        self.open: list[tuple[str, int]] = []
        self.closed_a_condition = False
        self.words = Words(symbols, self.text)

    def run(self) -> list[Token]:
        while self.at < len(self.text):
            match = _NEXT.match(self.text, self.at)
            if not match:
                raise self.problem("This character has no meaning here.")
            # A handler returns how much it has read, if that is not just its match.
            length = getattr(self, f"_{match.lastgroup}")(match[0])
            self.at += length or len(match[0])
        if self.open:
            bracket, place = self.open[-1]
            raise Unreadable(f"This {bracket} is never closed.", self.tokens[place].position)
        return self.tokens

    def problem(self, reason: str) -> Unreadable:
        return Unreadable(reason, self.origins[self.at])

    def emit(self, kind: str, value: Any) -> None:
        position = self.origins[self.at]
        spaced = self.typed[:position].endswith((" ", "\\,", "\\;"))
        self.tokens.append(Token(kind, value, position, spaced))

    @property
    def last(self) -> Token:
        return self.tokens[-1] if self.tokens else Token("", None, 0)

    def _space(self, text: str) -> None:
        pass

    _module = _space

    def _sign(self, text: str) -> None:
        self.emit(*_SIGNS[text])

    def _quoted(self, text: str) -> None:
        self.emit("LEAF", node("constant", value="F"))

    def _ones(self, text: str) -> int | None:
        """Read a bold, subscripted or transposed 1 as a vector, unless a condition follows."""
        kinds = [token.kind for token in self.tokens[-2:]]
        in_exponent = kinds[-1:] == ["POWER"] or kinds == ["POWER", "SIGN"]
        dimensions = [] if in_exponent else self.symbols.dimensions
        if not dimensions or re.match(r"\s*[(\[{][^()]*[<>=]", self.text[self.at + len(text) :]):
            self.emit("LEAF", number(text if text == "11" else 1))
            return len(text) if text == "11" else 1
        size = text[-1] if "_" in text else "n" if "n" in dimensions else dimensions[0]
        if size not in dimensions:
            raise self.problem(f"{size} is not one of the dimensions.")
        for _ in range(2 if text == "11" else 1):
            self.emit("LEAF", node("ones", node("name", value=size)))
        return None

    def _numeral(self, text: str) -> int:
        if self.last.kind == "LEAF" and self.last.value.op == "number" and not self._ends_script():
            raise self.problem("Two numbers stand side by side. Is an operator missing?")
        if self.last[:2] == ("BAR_CLOSE", "‖") and self.text[self.at - 1] != " ":
            raise self.problem("After a norm, write _2 for its order and ^2 for its square.")
        if re.search(r"(?<![\w^-])\d+'$", self.text[max(0, self.at - 6) : self.at]):
            raise self.problem("Write a number without marks between its digits.")
        more = _COMMA_DIGITS.match(self.text, self.at + len(text))
        if more and text.isdecimal() and self.decimal_commas and not self._commas_separate():
            text += more[0]
        numeral = self._without_commas(text) if "," in text else text.replace("_", "")
        if len(numeral.lower().partition("e")[2].lstrip("+-0")) > 4:
            raise TooLarge("This number is too large to judge.", self.origins[self.at])
        self.emit("LEAF", number(numeral))
        return len(text)

    def _ends_script(self) -> bool:
        """Whether the last number ended `x^2` or `\\frac 2`, so that another may follow."""
        kinds = [token.kind for token in self.tokens[-3:-1]]
        return kinds[-1:] in (["POWER"], ["PAIR"]) or kinds == ["POWER", "SIGN"]

    def _commas_separate(self) -> bool:
        for bracket, place in reversed(self.open):
            before = self.tokens[place - 1] if place else Token("", None, 0)
            if before.kind in ("CALL", "METHOD") and before.value[0] in ("sqrt", "exp", "abs"):
                return False
            if bracket in "[⟨" or before.kind in ("CALL", "METHOD"):
                return bracket != "[" or ";" not in self.text
        return False

    def _without_commas(self, text: str) -> str:
        grouped = re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text)
        if grouped and (text.count(",") > 1 or "." in text or re.fullmatch(r"\d\d+,000", text)):
            return text.replace(",", "")
        if grouped:
            point, whole = text.replace(",", "."), text.replace(",", "")
            raise self.problem(f"{text} could be {point} or {whole}. Write one of those.")
        if text.count(",") > 1 or "." in text:
            raise self.problem("These commas could mean several things. Use a decimal point.")
        return text.replace(",", ".")

    def _opener(self, text: str) -> int | None:
        item = _ITEM.match(self.text, self.at)
        if item and self._can_be_indexed():
            places = [place for place in item.groups() if place]
            if all(place.isdecimal() or self.words.is_index(place) for place in places):
                self.emit("SUBSCRIPT", [str(int(p) + 1) if p.isdecimal() else p for p in places])
                return len(item[0])
        named = self.last.kind == "LEAF" and self.last.value.op == "name"
        if item and named and item[1].isdecimal() and not self._can_be_indexed():
            raise self.problem("Only a vector or a matrix has entries.")
        self._push("OPEN", text)
        return None

    def _can_be_indexed(self) -> bool:
        if self.last.kind == "LEAF":
            leaf = self.last.value
            return leaf.op == "name" and self.symbols.takes_index(leaf.value)
        return self.last.kind == "CLOSE" and self.symbols.has_arrays

    def _push(self, kind: str, bracket: str) -> None:
        if len(self.open) >= MAX_NESTING:
            raise TooLarge(f"This is too large to judge: brackets nest at most {MAX_NESTING} deep.")
        self.open.append((bracket, len(self.tokens)))
        self.emit(kind, bracket)

    def _closer(self, text: str) -> None:
        if not self.open:
            raise self.problem(f"This {text} closes nothing.")
        bracket, place = self.open.pop()
        if _PAIRS[bracket] != text:
            raise self.problem(f"A {_PAIRS[bracket]} is needed before this {text}.")
        self.closed_a_condition = any(token.kind == "RELATION" for token in self.tokens[place:])
        self.emit("CLOSE", text)

    def _bar(self, text: str) -> int:
        innermost = self.open[-1][0] if self.open else ""
        after_operand = self.last.kind in _ENDS_OPERAND
        closes_single = after_operand and innermost == "|"
        doubled = self.double_bars and self.text.startswith("||", self.at) and not closes_single
        bar = "‖" if doubled else text
        if after_operand and innermost == bar:
            self.open.pop()
            self.emit("BAR_CLOSE", bar)
        elif (
            self.last.kind == "CLOSE"
            and self.closed_a_condition
            and re.match(r"\|\s*\(", self.text[self.at :])
        ):
            self.emit("OR", "or")
        else:
            self._push("BAR_OPEN", bar)
        return 2 if doubled else 1

    def _raised(self, text: str) -> int | None:
        """Read `^T` or `^+` as a transpose or pseudo-inverse, unless T is one of the symbols."""
        mark = re.sub(r"[\s^*{}()]", "", text)
        letter = mark[-1]
        rest = self.text[self.at + len(text) - 1 :]
        begins_name = any(
            len(name) > 1 and rest.startswith(name) for name in (*self.symbols.spellings, "tr(")
        )
        is_symbol = letter in self.symbols.spellings or letter in self.words.bound
        # Without arrays, only a list such as (1, 2) has a transpose.
        listed = self.last.kind == "CLOSE" and any(token.kind == "COMMA" for token in self.tokens)
        transposable = self.symbols.has_arrays or (listed and not is_symbol)
        is_power = begins_name or not transposable or (is_symbol and mark != "T")
        signed_power = text[-1] == "+" and self.last.value == node("constant", value="e")
        if signed_power or (letter.isalpha() and is_power):
            self.emit("POWER", "pow")
            return 1 if text[0] == "^" else 2
        if is_symbol:
            self.emit("POSTFIX", "transpose_or_power")
            return None
        if mark[0] == "-":
            self.emit("POSTFIX", "inverse")
        self.emit("POSTFIX", "dagger" if mark == "+" else "transpose")
        return None

    def _attribute(self, text: str) -> int | None:
        name = text[1:]
        known = {"T": "transpose", "I": "inverse", "size": "len"}
        known |= {"shape[0]": "len", "shape[1]": "width"}
        if name in known:
            self.emit("POSTFIX", known[name])
        elif name in FUNCTIONS:
            self.emit("METHOD", (FUNCTIONS[name],))
        elif name in self.symbols.spellings:
            self.emit("TIMES", "dot")
            return 1
        else:
            raise self.problem(f"{text} is not an operation that is read.")
        return None

    def _subscript(self, text: str) -> None:
        self.emit("SUBSCRIPT", list(text[1:]) if re.fullmatch("_[ijk]+", text) else [text[1:]])

    def _loop(self, text: str) -> int | None:
        head, _, rest = text.partition("_")
        word = re.match(r"\w*", self.text[self.at :], re.ASCII)
        if word and word[0] in self.symbols.spellings:
            return self._word(word[0])
        kind = {"max": "max", "min": "min", "prod": "prod", "Pi": "prod", "∏": "prod"}.get(head)
        self.emit("RANGE" if "=" in rest else "LOOP", (kind or "sum", rest.strip("{= \t\n")))
        if "=" in rest:
            self._push("OPEN", "{")
        return None

    def _word(self, word: str) -> int:
        rest = self.text[self.at :]
        if word in KEYWORDS and word not in self.symbols.spellings and self.tokens:
            condition = word == "for" and not re.match(r"for +\w+ +in\b", rest)
            self.emit("IF" if condition else KEYWORDS[word], word)
            return len(word)
        if "x" not in self.symbols.spellings and self.last.kind in _ENDS_OPERAND:
            # The letter x as a times sign: before a power of ten, or between spaces.
            spaced = self.typed[: self.origins[self.at]].endswith(" ") and re.match(
                r"x +[\w(.\\]", rest
            )
            if re.match(r"x\s*10\s*(\^|\*\*)", rest) or spaced:
                self.emit("TIMES", "star")
                return 1
        if indexed := re.match(r"(\w+)\[\s*([a-z])\s*,?\s*([a-z]?)\s*\]", rest, re.ASCII):
            name = self.symbols.spellings.get("{}_{}{}".format(*indexed.groups()))
            if name and word not in self.symbols.spellings:  # S[i, i] for the symbol S_ii
                self.emit("LEAF", node("name", value=name))
                return len(indexed[0])
        called = self.text[self.at + len(word) :].lstrip()[:1] in ("(", "[", "{")
        for letter, function, arguments in _SHORT_CALLS:
            free = word == letter and word not in self.symbols.spellings
            if free and re.match(arguments, rest[len(word) :]):
                return self._function(function, len(word))
        # Where t and r are symbols, `tr` is their product unless a bracket follows.
        pieces = None if called else self.words.split(word, functions=False)
        pieces = pieces or self.words.split(word, functions=True)
        if not pieces:
            raise UnknownName(word, self.origins[self.at])
        start = self.at
        for length, tokens in pieces:
            if isinstance(tokens, str):
                self.at += self._function(tokens, length)
                break
            for kind, value in tokens:
                self.emit(kind, value)
            self.at += length
        read, self.at = self.at - start, start
        return read

    def _function(self, name: str, length: int) -> int:
        """Emit a function with the base and the power written on it, as in log_2 and sin^2."""
        after = _DECORATION.match(self.text, self.at + length)
        assert after
        base, power, bracket = after.groups()
        if name in ("identity", "ones") and not bracket:
            raise self.problem("Give the size in brackets, as in eye(n).")
        if base and name != "log":
            raise self.problem(f"{name} takes no subscript.")
        if name in ("sum", "prod") and self.text[self.at + length :][:1] not in ("(", "["):
            self.emit("LOOP", (name, ""))
            return length
        if base:
            tokens = (
                [("LEAF", number(base))] if base.isdecimal() else self.words.name(base, True, True)
            )
            if not tokens:
                raise UnknownName(base, self.origins[self.at])
            base = tokens[0][1]
        self.emit("CALL" if bracket else "FUNCTION", (name, base, power and power.strip("{}")))
        return (after.start(3) if bracket else after.end()) - self.at

"""Print a tree in Unicode or in LaTeX. What is printed reads back as the same value."""

import re
from typing import ClassVar

from autograder.errors import UserError
from autograder.maths.problems import Unreadable
from autograder.maths.read.keys import read_key
from autograder.maths.read.scope import Scope
from autograder.maths.read.symbols import name_parts
from autograder.maths.read.vocabulary import ACCENTS, GREEK
from autograder.maths.tree import PRODUCTS, Node, number

# How tightly a printed form holds together.
LIST, LOGIC, RELATION, SUM, LOOP, PRODUCT, POWER, ATOM = range(8)
Printed = tuple[str, int]

_RAISED = dict(zip("0123456789−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ", strict=True))
_LOWERED = dict(zip("0123456789+=aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₌ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
_CALLED = {"trace": "tr", "identity": "eye", "width": "len"}


def to_unicode(text: str, scope: Scope) -> str:
    return unicode_of(_read(text, scope), scope)


def to_latex(text: str, scope: Scope) -> str:
    return latex_of(_read(text, scope), scope)


def latex_of(tree: Node, scope: Scope) -> str:
    return _Latex(scope).at(tree, LIST)


def unicode_of(tree: Node, scope: Scope) -> str:
    return _Unicode(scope).at(tree, LIST)


def shown_name(name: str) -> str:
    return unicode_of(Node("name", value=name), Scope({}))


def _read(text: str, scope: Scope) -> Node:
    try:
        return read_key(text, scope)[0]
    except Unreadable as problem:
        raise UserError(f"Cannot read {text[:80]!r}. {problem.explain(text)}") from None


class _Unicode:
    SIGNS: ClassVar[dict[str, str]] = {
        "add": " + ", "sub": " − ", "neg": "−", "and": " and ", "or": " or ",
        "star": " * ", "dot": "·", "matmul": " @ ", "hadamard": " ⊙ ",
        "<=": "≤", ">=": "≥", "!=": "≠", "pi": "π", "inf": "∞", "percent": "%",
        "transpose": "ᵀ", "transpose_or_power": "ᵀ", "inverse": "⁻¹", "dagger": "†",
        "relu": "₊", "factorial": "!", "sum": "∑", "prod": "∏",
    }  # fmt: skip

    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def is_plain_product(self, tree: Node) -> bool:
        """Whether its factors mean the same side by side, as they do if one is a scalar."""
        return tree.op == "mul" or (
            tree.op in PRODUCTS and any(map(self.scope.is_scalar, tree.args))
        )

    def at(self, tree: Node, level: int) -> str:
        """The tree printed, in brackets if it holds together less tightly than `level`."""
        text, tightness = self.print(tree)
        return text if tightness >= level else self.bracketed("(", text, ")")

    def print(self, tree: Node) -> Printed:
        op, args = tree.op, tree.args
        if method := getattr(self, f"print_{op}", None):
            return method(tree)
        if op in ("add", "sub", "and", "or"):
            level = SUM if op in ("add", "sub") else LOGIC
            left = self.at(args[0], RELATION if level == LOGIC else level)
            right = self.at(args[1], ATOM if args[1].op == "neg" else level + 1)
            return left + self.SIGNS[op] + right, level
        if op in (*PRODUCTS, "hadamard"):
            return self.product(tree), PRODUCT
        if op in self.SIGNS and op not in ("sum", "prod"):
            return self.at(args[0], ATOM) + self.SIGNS[op], POWER
        return self.called(_CALLED.get(op, op), *args), ATOM

    def bracketed(self, left: str, text: str, right: str) -> str:
        return left + text + right

    def word(self, text: str) -> str:
        return text

    def called(self, name: str, *args: Node) -> str:
        return self.word(name) + self.bracketed(
            "(", ", ".join(self.at(a, LOGIC) for a in args), ")"
        )

    def lowered(self, text: str) -> str:
        return "".join(_LOWERED[x] for x in text) if set(text) <= set(_LOWERED) else f"_{text}"

    def raised(self, exponent: Node) -> str:
        text, level = self.print(exponent)
        if set(text) <= set(_RAISED):
            return "".join(_RAISED[x] for x in text)
        return f"^{text}" if level == ATOM and len(text) == 1 else f"^({text})"

    def factor(self, tree: Node, first: bool) -> str:
        if first and tree.op == "neg":
            return self.print(tree)[0]
        return self.at(tree, PRODUCT if first and tree.op != "div" else POWER)

    def product(self, tree: Node) -> str:
        left, right = self.factor(tree.args[0], True), self.factor(tree.args[1], False)
        if not self.is_plain_product(tree):
            return left + self.SIGNS[tree.op] + right
        if right[0] == "[":
            return f"{left}({right})"
        if right[0].isdecimal() or right[0] == ".":
            return f"{left}·{right}"
        # Letters side by side could spell a longer name.
        joined = re.search(r"[A-Za-z]$|\^.$|_\w+$", left) and right[0].isalpha()
        wordy = re.match(r"[A-Za-z]{2}|[eE]", right) or re.search(r"[|‖]$", left)
        if self.scope.has_arrays and re.search(r"(?<![\w^])[A-Z]$", left):
            joined = joined and any(len(x) > 1 and left[-1] in x for x in self.scope.spellings)
        return f"{left} {right}" if joined or wordy else left + right

    def print_number(self, tree: Node) -> Printed:
        return tree.value, PRODUCT if "e" in tree.value.lower() else ATOM

    def print_constant(self, tree: Node) -> Printed:
        return self.SIGNS.get(tree.value, tree.value), ATOM

    def print_index(self, tree: Node) -> Printed:
        return tree.value, ATOM

    def print_name(self, tree: Node) -> Printed:
        base, marks = name_parts(tree.value)
        text = self.letter(base)
        for mark in marks:
            if mark in ACCENTS:
                text = self.accented(text, mark)
        script = "_".join(mark for mark in marks if mark not in ACCENTS)
        return text + (self.lowered(script) if script else ""), ATOM

    def letter(self, name: str) -> str:
        return GREEK.get(name, name)

    def accented(self, text: str, accent: str) -> str:
        return text + ACCENTS[accent]

    def print_identity(self, tree: Node) -> Printed:
        if tree.args and tree.args[0].op not in ("name", "number"):
            return self.called("eye", *tree.args), ATOM
        return "I" + "".join(self.lowered(size.value) for size in tree.args), ATOM

    def print_width(self, tree: Node) -> Printed:
        return self.called("len", Node("transpose", tree.args)), ATOM

    def print_neg(self, tree: Node) -> Printed:
        return self.SIGNS["neg"] + self.at(tree.args[0], PRODUCT), SUM

    def print_div(self, tree: Node) -> Printed:
        return f"{self.factor(tree.args[0], True)}/{self.at(tree.args[1], POWER)}", PRODUCT

    def print_pow(self, tree: Node) -> Printed:
        return self.at(tree.args[0], ATOM) + self.raised(tree.args[1]), POWER

    print_entry_pow = print_pow

    def print_sqrt(self, tree: Node) -> Printed:
        return f"√({self.at(tree.args[0], LIST)})", POWER

    def print_abs(self, tree: Node) -> Printed:
        if any(part.op in ("abs", "relation") for part in tree.args[0].walk()):
            return self.called("abs", *tree.args), ATOM
        return self.bracketed("|", self.at(tree.args[0], SUM), "|"), ATOM

    def print_norm(self, tree: Node) -> Printed:
        nested = any(part.op == "norm" for part in tree.args[0].walk())
        bars = self.bracketed("‖", self.at(tree.args[0], ATOM if nested else SUM), "‖")
        return bars + (self.lowered(tree.value) if tree.value else ""), ATOM

    def print_entry(self, tree: Node) -> Printed:
        base, *places = tree.args
        text = self.at(base, ATOM)
        if base.op == "name" and "_" in text:
            text = self.bracketed("(", text, ")")
        return text + self.lowered("".join(place.value for place in places)), ATOM

    def print_reduce(self, tree: Node) -> Printed:
        kind, index, _ = tree.value
        body, *bounds = tree.args
        sign = self.SIGNS.get(kind) or self.word(kind)
        if not bounds:
            return f"{sign}{self.lowered(index)} {self.at(body, LOOP)}", LOOP
        low, high = (self.at(bound, SUM) for bound in bounds)
        return f"{sign}_{{{index}={low}}}^{{{high}}} {self.at(body, LOOP)}", LOOP

    def print_list(self, tree: Node) -> Printed:
        return self.bracketed("[", ", ".join(self.at(arg, LOGIC) for arg in tree.args), "]"), ATOM

    def print_relation(self, tree: Node) -> Printed:
        text = self.at(tree.args[0], SUM)
        for sign, side in zip(tree.value, tree.args[1:], strict=True):
            text += f" {self.SIGNS.get(sign, sign)} {self.at(side, SUM)}"
        return text, RELATION

    def print_cases(self, tree: Node) -> Printed:
        cases = []
        for value, condition in zip(tree.args[::2], tree.args[1::2], strict=True):
            if condition == number(1):
                cases.append(self.at(value, SUM) + self.word(" otherwise"))
            else:
                cases.append(self.at(value, SUM) + self.word(" if ") + self.at(condition, LOGIC))
        return ", ".join(cases), LIST


class _Latex(_Unicode):
    SIGNS: ClassVar[dict[str, str]] = {
        "add": " + ", "sub": " - ", "neg": "-", "and": r" \land ", "or": r" \lor ",
        "star": r" \times ", "dot": r" \cdot ", "matmul": " @ ", "hadamard": r" \odot ",
        "<=": r"\le", ">=": r"\ge", "!=": r"\ne", "pi": r"\pi", "inf": r"\infty",
        "transpose": r"^{\top}", "transpose_or_power": "^{T}", "inverse": "^{-1}",
        "dagger": "^{+}", "relu": "_{+}", "factorial": "!", "percent": r"\%",
        "sum": r"\sum", "prod": r"\prod",
    }  # fmt: skip

    def bracketed(self, left: str, text: str, right: str) -> str:
        left, right = {"‖": (r"\lVert ", r"\rVert ")}.get(left, (left, right))
        if re.search(r"\\(frac|sum|prod)", text):
            return rf"\left{left}{text}\right{right}"
        return left + text + right

    def word(self, text: str) -> str:
        if text in ("exp", "log", "max", "min", "det", "sin", "cos", "tan", "tanh"):
            return "\\" + text
        return rf"\text{{{text}}}" if " " in text else rf"\operatorname{{{text}}}"

    def lowered(self, text: str) -> str:
        if text in ("star", "inf"):
            return "^{*}" if text == "star" else r"_{\infty}"
        return f"_{{{self.letter(text) if len(text) > 2 else text}}}"

    def raised(self, exponent: Node) -> str:
        return f"^{{{self.at(exponent, LIST)}}}"

    def letter(self, name: str) -> str:
        return "\\" + name if name in GREEK else name if len(name) == 1 else rf"\mathrm{{{name}}}"

    def accented(self, text: str, accent: str) -> str:
        return rf"\{accent}{{{text}}}"

    def factor(self, tree: Node, first: bool) -> str:
        return self.print(tree)[0] if tree.op == "div" else super().factor(tree, first)

    def product(self, tree: Node) -> str:
        left, right = self.factor(tree.args[0], True), self.factor(tree.args[1], False)
        if not self.is_plain_product(tree):
            return left + self.SIGNS[tree.op] + right
        return rf"{left} \cdot {right}" if right[0] in "0123456789." else f"{left} {right}"

    def print_pow(self, tree: Node) -> Printed:
        base = self.at(tree.args[0], ATOM)
        base = f"({base})" if base.endswith("^{*}") else base
        return base + self.raised(tree.args[1]), POWER

    def print_div(self, tree: Node) -> Printed:
        top, bottom = (self.at(arg, LOGIC) for arg in tree.args)
        return rf"\frac{{{top}}}{{{bottom}}}", PRODUCT

    def print_sqrt(self, tree: Node) -> Printed:
        return rf"\sqrt{{{self.at(tree.args[0], LOGIC)}}}", POWER

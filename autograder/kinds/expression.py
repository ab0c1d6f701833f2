"""Typed mathematics in the item's symbols."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from autograder.kinds.mathematics import MathematicsPart, agrees, scope_of, typeset_readings
from autograder.pack.fields import Fault, Text
from autograder.pack.marks import Experiment
from autograder.pack.model import Item

if TYPE_CHECKING:
    from autograder.maths.compare.answer import Comparison


class ExpressionPart(MathematicsPart, frozen=True, kw_only=True, tag="expression"):
    #: Written as a learner would type it.
    key: Text
    #: The only symbols that the answer may use; all of the item's when empty.
    use: list[str] = []
    #: Constructs that the answer may not contain, such as `inverse`, `norm` or `trace`.
    without: list[str] = []
    #: The answer may not be much longer than the key.
    simplified: bool = False

    proven_in = ("card", "problem")
    is_formula = True

    def compare(self, item: Item, key: Any, given: object, advise: bool = False) -> "Comparison":
        from autograder.maths.compare.answer import compare

        form: dict[str, Any] = {"use": self.use, "without": self.without}
        form["simplified"] = self.simplified
        return compare(key, given, scope_of(item), **form, asked=self.asked(item), advise=advise)

    def _fits(self, item: Item, answer: Any, found: Any) -> bool:
        from autograder.maths.compare.answer import evaluate

        if isinstance(found, Experiment):
            return agrees(evaluate(answer, scope_of(item), found.at), found)
        return self.compare(item, answer, str(found)).equal

    def preview(self, item: Item, given: str) -> list[str]:
        from autograder.maths.compare.answer import possible_readings

        scope = scope_of(item)
        return typeset_readings(possible_readings(given, scope, self.asked(item), None), scope)

    def key_markdown(self, item: Item) -> str:
        from autograder.maths.display import to_latex

        return rf"$\displaystyle {to_latex(self.key, scope_of(item))}$"

    def key_unicode(self, item: Item) -> str:
        from autograder.maths.display import to_unicode

        return to_unicode(self.key, scope_of(item))

    def public_form(self) -> dict[str, Any]:
        return {"key": "7654321"}

    def how_to_answer(self, item: Item) -> str:
        names = self.use or [*item.symbols, *item.where]
        listed = ", ".join(f"`{name}`" for name in names)
        rules = [f"Type an expression in {listed}" if names else "Type an expression"]
        if self.without:
            rules.append(f"with no {' or '.join(self.without)}")
        if self.simplified:
            rules.append("simplified")
        return f"{', '.join(rules)}.{self._array_help(item, names)}"

    def _array_help(self, item: Item, names: list[str]) -> str:
        """How to type matrices and vectors. It follows the item, and not this part's key."""
        kinds = {name: item.symbols.get(name, "").split() for name in names}
        if any("matrix" in kind for kind in kinds.values()) or _defines_matrix(item, names):
            return " `I` is the identity."
        vector = next((name for name, kind in kinds.items() if "vector" in kind), None)
        forms = [f"`{word}_j {vector}_j`" for word in ("sum", "max") if word not in self.without]
        keys = " ".join(part.key for part in item.parts if isinstance(part, ExpressionPart))
        needed = vector and forms and re.search(r"sum|max|mean|[∑Σ]", keys)
        return f" Over entries, type {' or '.join(forms)}." if needed else ""

    def faults(self, item: Item) -> Iterator[Fault]:
        from autograder.text.markdown import formulas_in

        yield from super().faults(item)
        # A notebook shows all of an item's prompts at once.
        for text in (item.statement, *(part.prompt for part in item.parts)):
            for side in "=".join(formulas_in(text)).split("="):
                given = side.strip(" \n,.")
                # A lone symbol or digit is no derivation to copy, and may well be an answer.
                lone = re.fullmatch(r"\\[a-zA-Z]+|.", given)
                if not lone and self.judge(item, given).status == "right":
                    remedy = "Reword the prompt, or restrict the answer with `use` or `without`."
                    yield "", f"Retyping `{given[:60]}` from the item passes. {remedy}"


def _defines_matrix(item: Item, names: list[str]) -> bool:
    if not (defined := [name for name in names if name in item.where]):
        return False
    from autograder.maths.compare.forms import holds_matrix

    scope = scope_of(item)
    return any(holds_matrix(scope.definitions[name], scope) for name in defined)

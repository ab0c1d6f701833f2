"""A choice whose right option depends on the numbers that were drawn."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from autograder.kinds.choice import ChoicePart, Option
from autograder.pack.fields import Fault, Text
from autograder.pack.formulas import FormulaFault, Formulas, evaluating


class ConditionalOption(Option, frozen=True, kw_only=True):
    """Its `why` is shown whether it turns out right or wrong."""

    #: A formula that is true when this option is right.
    when: Text = "False"


class ConditionalPart(ChoicePart, frozen=True, kw_only=True, tag="conditional"):
    """A draw in which no option is right, or several are, is drawn again."""

    options: Annotated[  # type: ignore[assignment]
        list[ConditionalOption], Meta(min_length=2, max_length=8)
    ]

    def computed(self, formulas: Formulas, at: str, fresh: bool) -> Self:
        options = []
        for index, option in enumerate(self.options):
            with evaluating(f"{at}.options[{index}].when"):
                right = bool(formulas.value(option.when))
            options.append(replace(option, right=right, mistake=None if right else option.mistake))
        if (count := sum(option.right for option in options)) != 1:
            raise FormulaFault(f"{at}.options", f"`when` holds for {count} options, not for one.")
        return replace(self, options=options)

    def unscorable(self) -> Fault | None:
        if any(option.right for option in self.options):
            return "options", "Here `when` says which option is right. Remove `right`."
        return None

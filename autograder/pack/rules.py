"""What an exercise forbids or demands, and the words that tell the learner so."""

from typing import Annotated, Literal

from msgspec import Meta

from autograder.pack.fields import Record

Growth = Literal["1", "log n", "n", "n log n", "n^2", "n^3"]
#: Functions that are loops by another name.
LOOP_FUNCTIONS = ("map", "filter", "numpy.vectorize", "numpy.apply_along_axis", "numpy.frompyfunc")
_NAME = r"^\.?[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$"


class Rules(Record, frozen=True, kw_only=True):
    #: Libraries, functions or methods: `sklearn`, `numpy.linalg.inv`, `sorted`, `.corr`.
    forbid: list[Annotated[str, Meta(pattern=_NAME)]] = []
    #: False forbids `for`, `while`, comprehensions, and functions that loop, such as `map`.
    loops: bool = True
    #: The work may grow no faster than this. A check supplies the inputs, with `grows`.
    growth: Growth | None = None

    def sentences(self) -> list[str]:
        """The rules in Markdown."""
        said = []
        if self.forbid:
            *others, last = (f"`{name}`" for name in self.forbid)
            said.append(f"Do not use {', '.join(others)}{' or ' if others else ''}{last}.")
        if not self.loops:
            said.append(
                "Use no loop: no `for`, `while` or comprehension, and no `map`, `filter`, "
                "`np.vectorize`, `np.frompyfunc` or `np.apply_along_axis`."
            )
        if said:
            said.append("An answer that does earns no marks.")
        if self.growth:
            said.append(f"The work may grow with the input's size n no faster than {self.order}.")
        return said

    @property
    def order(self) -> str:
        return f"O({self.growth})".replace("^2", "²").replace("^3", "³")

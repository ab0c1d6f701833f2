"""The kinds of answer. To add one, write a subclass of `Part` and list it in `AnyPart`."""

from typing import Annotated

from msgspec import Meta

from autograder.kinds.choice import ChoicePart
from autograder.kinds.code import CodePart
from autograder.kinds.conditional import ConditionalPart
from autograder.kinds.expression import ExpressionPart
from autograder.kinds.line import LinePart
from autograder.kinds.matrix import MatrixPart
from autograder.kinds.number import NumberPart
from autograder.kinds.order import OrderPart
from autograder.kinds.prose import ProsePart
from autograder.kinds.repair import RepairPart
from autograder.kinds.select import SelectPart
from autograder.kinds.unit import UnitPart
from autograder.pack.model import Item

AnyPart = (
    NumberPart
    | UnitPart
    | MatrixPart
    | ExpressionPart
    | ChoicePart
    | ConditionalPart
    | SelectPart
    | OrderPart
    | LinePart
    | RepairPart
    | ProsePart
    | CodePart
)


class ItemFile(Item, frozen=True, kw_only=True):
    """An item as its YAML file holds it: the `kind` of each part chooses its class."""

    parts: Annotated[list[AnyPart], Meta(min_length=1)]  # type: ignore[assignment]

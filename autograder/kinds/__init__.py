"""The kinds of answer. To add one, write a subclass of `Part` and list it in `ItemFile`."""

from typing import Annotated

from msgspec import Meta

from autograder.kinds.choice import ChoicePart
from autograder.kinds.code import CodePart
from autograder.kinds.expression import ExpressionPart
from autograder.kinds.number import NumberPart
from autograder.kinds.prose import ProsePart
from autograder.pack.model import Item

AnyPart = NumberPart | ExpressionPart | ChoicePart | ProsePart | CodePart


class ItemFile(Item, frozen=True, kw_only=True):
    """An item as its YAML file holds it: the `kind` of each part chooses its class."""

    parts: Annotated[list[AnyPart], Meta(min_length=1)]  # type: ignore[assignment]

"""What a value is: the types that cross to a learner's code, and how each is compared and shown."""

from autograder.values import arrays, builtin  # noqa: F401  (each adds its rows to the table)
from autograder.values.table import TOLERANCE, Opaque, difference, literal, pack, plain, unpack

__all__ = ["TOLERANCE", "Opaque", "difference", "literal", "pack", "plain", "unpack"]

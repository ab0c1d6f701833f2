"""What a value is: the types that cross to a learner's code, and how each is compared and shown."""

# Each of these modules adds its rows to the table.
from autograder.values import arrays, builtin, dates, frames, generators, matrices, plots
from autograder.values.table import (
    TOLERANCE,
    Opaque,
    Strictness,
    difference,
    is_plain,
    literal,
    pack,
    plain,
    unpack,
)

__all__ = [
    "TOLERANCE",
    "Opaque",
    "Strictness",
    "arrays",
    "builtin",
    "dates",
    "difference",
    "frames",
    "generators",
    "is_plain",
    "literal",
    "matrices",
    "pack",
    "plain",
    "plots",
    "unpack",
]

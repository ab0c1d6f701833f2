"""The kinds of item. `--help` needs them, so this module imports nothing slow."""

from typing import Literal, get_args

#: In teaching order within a topic: ideas first, then numbers, derivations and code.
Kind = Literal[
    "opener",
    "question",
    "rapid",
    "concept",
    "plot",
    "drill",
    "formula",
    "critique",
    "fault",
    "card",
    "problem",
    "exercise",
]
KINDS: tuple[str, ...] = get_args(Kind)

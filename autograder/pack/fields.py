"""The field types that every record of a pack is built from."""

from typing import Annotated

from msgspec import Meta, Struct

Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9]*(-[a-z0-9]+)*$", max_length=60)]
Text = Annotated[str, Meta(min_length=1)]
#: A field, such as `key` or `parts[0].key`, and what is wrong with it.
Fault = tuple[str, str]


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, gc=False):
    """Records form no cycles. A large pack loads faster if the garbage collector ignores them."""


def python_name(identifier: str) -> str:
    return identifier.replace("-", "_")

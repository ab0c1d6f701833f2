"""Which attributes of the reference's object a learner's object must have too."""

import re
from dataclasses import is_dataclass
from inspect import isroutine
from typing import Any


def asked_attributes(expected: Any, public: list[str], task: str) -> tuple[list[str], list[str]]:
    """Split an object's attributes into those to demand, and those to compare only if present.

    An attribute counts only if the learner was told its name: in `task`, or in the class's stub.
    """
    cls = type(expected)
    is_packs_own = cls.__module__.startswith(("_drillbook_pack", "test_"))
    if is_dataclass(cls):
        return public, []
    if is_packs_own:
        methods = [member for member in vars(cls).values() if isroutine(member)]
        task += " ".join(each.__doc__ or "" for each in (cls, *methods))
    told = [name for name in public if re.search(rf"\b{re.escape(name)}\b", task)]
    # `Ridge(lam)` names an argument, and does not say where to keep it.
    code = getattr(cls.__init__, "__code__", None)
    arguments = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount] if code else ()
    required = [name for name in told if name not in arguments or f".{name}" in task]
    if required:
        return required, [name for name in told if name not in required]
    return told if is_packs_own else public, []

"""Judge a number, or a list of numbers, to a stated precision."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from autograder.maths.tree import FLOAT_DIGITS, Node, significant_digits


class Assessment(NamedTuple):
    right: bool
    advice: str = ""
    #: The value is right, or would be with more digits.
    equal: bool = False
    wrong_shape: bool = False


def entries(tree: Node) -> list[Node]:
    if tree.op == "transpose" and tree.args[0].op == "list":
        return entries(tree.args[0])
    return [x for arg in tree.args for x in entries(arg)] if tree.op == "list" else [tree]


def numeral(tree: Node) -> str | None:
    """The digits of a tree that is one written number, perhaps with a sign or a power of ten."""
    if tree.op in ("neg", "percent"):
        return numeral(tree.args[0])
    if tree.op in ("mul", "star", "dot") and tree.args[1].op == "pow":
        return numeral(tree.args[0]) if tree.args[1].args[0].value == "10" else None
    return tree.value if tree.op == "number" else None


def within(wanted: float, given: float, sig: int | None) -> bool:
    """Whether `given` is right to `sig` digits or, with no `sig`, equal but for rounding."""
    if wanted == given or not math.isfinite(wanted):
        return wanted == given
    if wanted == 0:
        return abs(given) <= 1e-200  # All that exact arithmetic leaves of 0.1 + 0.2 - 0.3.
    if sig is None:
        return abs(wanted - given) <= min(1e-12 * abs(wanted), 0.25)
    # Rounded first, so that 0.9999999999999999 has the leading digit of the 1 that it stands for.
    leading = int(f"{wanted:.12e}".partition("e")[2])
    return abs(wanted - given) <= 0.5 * 10.0 ** (leading - sig + 1) + 1e-13 * abs(wanted)


def judge_numbers(
    wanted: Sequence[float], given: Sequence[float], written: Sequence[Node], sig: int | None
) -> Assessment:
    if len(wanted) != len(given):
        count = "one number" if len(wanted) == 1 else f"{len(wanted)} numbers"
        return Assessment(False, f"The answer is {count}, and this has {len(given)}.")
    # Count rounding error, such as 5.551115123125783e-17, as zero.
    scale = max((abs(key) for key in wanted if math.isfinite(key)), default=0)
    wanted = [0.0 if _is_rounding_error(key, scale) else key for key in wanted]
    given = [
        0.0 if not key and _is_rounding_error(x, scale or 1) else x
        for key, x in zip(wanted, given, strict=True)
    ]
    missed = [i for i, key in enumerate(wanted) if not within(key, given[i], sig)]
    if not missed:
        return Assessment(True, equal=True)
    typed_out = len(written) == len(given)
    if sig and typed_out and all(_is_coarse(wanted[i], given[i], written[i], sig) for i in missed):
        advice = f"Right as far as it goes, but too coarse: give {sig} significant figures."
        return Assessment(False, advice, equal=True)
    return Assessment(False, _advice(wanted, given, missed, sig))


def _is_rounding_error(value: float, scale: float) -> bool:
    """Whether the value is tiny beside `scale` and has as many digits as a printed float."""
    return abs(value) < 1e-13 * scale and significant_digits(repr(abs(value))) >= FLOAT_DIGITS


def _is_coarse(wanted: float, given: float, written: Node, sig: int) -> bool:
    digits = significant_digits(numeral(written) or "")
    return 0 < digits < sig and wanted != 0 and within(wanted, given, digits)


def _advice(
    wanted: Sequence[float], given: Sequence[float], missed: list[int], sig: int | None
) -> str:
    def fits(values: Sequence[float], keys: Sequence[float] = wanted) -> bool:
        return all(within(key, value, sig) for key, value in zip(keys, values, strict=True))

    if any(math.isnan(value) for value in given):
        return "This has no value: look for a division by zero, or the root or log of a negative."
    if fits([-value for value in given]):
        return "The size is right, but the sign is not."
    if fits(sorted(given), sorted(wanted)):
        return "These are the right numbers in the wrong order."
    if len(missed) < len(wanted):
        places = ", ".join(str(place + 1) for place in missed)
        return f"Check {'entry' if len(missed) == 1 else 'entries'} {places}; the rest is right."
    if fits([value / 100 for value in given]):
        return "This is off by a factor of 100. A percentage needs its % sign."
    if any(fits([value * 10.0**k for value in given]) for k in range(-9, 10)):
        return "The digits are right, but the power of ten is not."
    if any(fits([value * factor for value in given]) for factor in (2, 0.5)):
        return "This is off by a factor of 2."
    if sig and sig > 1 and all(within(wanted[i], given[i], sig - 1) for i in missed):
        return f"Close, but not right to {sig} significant figures. Round only at the end."
    return ""

"""The points at which answers are compared. They depend only on the symbols and the answers."""

import random
from collections.abc import Iterable
from functools import lru_cache
from itertools import count, islice, permutations

import numpy as np

from autograder.maths.evaluate.arithmetic import Array
from autograder.maths.evaluate.evaluator import Points
from autograder.maths.read.scope import Scope

SCALAR_POINTS = 96
ARRAY_POINTS = 6
FAR_POINTS = 160


def shapes(scope: Scope) -> list[dict[str, int]]:
    """Sizes for the dimensions: tall and wide, and never equal, so that a wrong shape shows."""
    names = scope.dimensions
    if not names:
        return [{}]
    free = (size for size in count(2) if size not in scope.fixed_sizes)
    sizes = list(islice(free, len(names) + 3))
    low, high = sizes[: len(names)], [sizes[1], *sizes[3:]][: len(names)]
    if len(names) == 1:
        orders: list = [[sizes[1]], [sizes[2]], [sizes[0]]]
    elif len(names) <= 3:
        orders = [*permutations(low[::-1]), high[::-1], high]
    else:
        turns = [low[turn:] + low[:turn] for turn in range(len(names))]
        orders = [low[::-1], *turns, high[::-1]]
    return [dict(zip(names, order, strict=True)) for order in orders]


@lru_cache(maxsize=4096)
def _uniform(seed: str, *shape: int) -> Array:
    """Numbers between 0 and 1, from Python's generator, whose stream is stable across versions."""
    raw = random.Random(seed).randbytes(4 * int(np.prod(shape)))
    return ((np.frombuffer(raw, "<u4") + 0.5) / 2**32).reshape(shape)


@lru_cache(maxsize=4096)
def _ordinary(seed: str, kind: str, length: int, rows: int, columns: int) -> Array:
    """Values for one symbol: modest at first, then spread over more scales."""
    size, sign = _uniform(seed, 2, length, rows, columns)
    reach = np.linspace(0.3, 1.5 if length > ARRAY_POINTS else 0.7, length)[:, None, None]
    if kind == "probability":
        return 0.01 + 0.98 * size
    if kind == "integer":
        return np.floor((4 + 24 * reach) ** size) + np.where(reach < 0.35, 1, 0)
    if kind in ("vector", "matrix"):
        scale = 10 ** (reach * (_uniform(seed + " scale", length, 1, 1) - 0.5))
        return np.sign(sign - 0.5) * (0.05 + 2 * size) * scale
    magnitude = 10 ** (reach * (2 * size - 1))
    return magnitude if kind == "positive" else np.sign(sign - 0.5) * magnitude


def _far(seed: str, kind: str, shape: tuple[int, ...], constants: Array) -> Array:
    """Tiny and huge values, and values on either side of each constant in the answers."""
    size, sign, choice, which, offset = _uniform(seed + " far", 5, *shape)
    if kind in ("vector", "matrix"):
        choice, which = choice[:, :1, :1], which[:, :1, :1]
        size = size[:, :1, :1] + 0.1 * (size - 0.5)
        # Some vectors have one sign throughout.
        sign = np.where(offset[:, :1, :1] < 0.3, sign[:, :1, :1], sign)
    constant = constants[(which * len(constants)).astype(int)]
    near = constant * (1 + np.sign(offset - 0.5) * 10 ** (-4 * size - 0.2))
    beyond = constant * 10 ** (4 * offset - 2)
    ordinary, wide = 10 ** (2 * size - 1), 10 ** (12 * size - 6)
    magnitude = np.select(
        [choice < 0.25, choice < 0.5, choice < 0.8], [ordinary, wide, near], beyond
    )
    if kind == "probability":
        return np.where(magnitude < 1, magnitude, np.minimum(magnitude / (1 + magnitude), 1 - 1e-9))
    if kind == "integer":
        return np.clip(np.round(magnitude), 1, 1e15)
    return magnitude if kind == "positive" else np.sign(sign - 0.5) * magnitude


def sample(
    scope: Scope,
    names: Iterable[str],
    sizes: dict[str, int],
    constants: Iterable[float] | None = None,
    small_integers: bool = False,
) -> Points:
    """Ordinary points, or with `constants`, far ones. A symbol's values depend on no other's."""
    if constants is None:
        length = ARRAY_POINTS if _has_arrays(scope, names) else SCALAR_POINTS
    else:
        length = FAR_POINTS // 8 if _has_arrays(scope, names) else FAR_POINTS
        marks = np.array(sorted({1.0, *(mark for mark in constants if 1e-100 < mark < 1e100)}))
    values = {}
    for name in names:
        kind, dimensions = scope.domains[name]
        rows, columns, *_ = (*(sizes.get(size) or int(size) for size in dimensions), 1, 1)
        seed = f"{name} {tuple(sizes.values())}"
        if name in sizes:
            values[name] = np.full((length, 1, 1), float(sizes[name]))
        elif kind == "integer" and small_integers:
            values[name] = np.ceil(12 * _uniform(seed, length, 1, 1))
        elif constants is None or kind == "matrix":
            values[name] = _ordinary(seed, kind.split()[-1], length, rows, columns)
        else:
            values[name] = _far(seed, kind.split()[-1], (length, rows, columns), marks)
        if kind == "positive vector":
            values[name] = np.abs(values[name])
    return Points(values, sizes, length)


def _has_arrays(scope: Scope, names: Iterable[str]) -> bool:
    return any(scope.domains[name].dimensions for name in names)


def small_points(scope: Scope, names: Iterable[str], sizes: dict[str, int]) -> Points:
    """Points that can be checked by hand, the simplest first."""
    choices = {
        "real": [1, 2, -1, -2, 3, -3, 0.5, -0.5, 5, -5],
        "positive": [1, 2, 3, 4, 0.5, 5, 10, 0.1],
        "integer": [2, 3, 4, 5, 1, 10],
        "probability": [0.5, 0.25, 0.75, 0.1, 0.9],
    }
    values, length = {}, 48
    for name in names:
        kind, dimensions = scope.domains[name]
        rows, columns, *_ = (*(sizes.get(size) or int(size) for size in dimensions), 1, 1)
        usual = choices.get(kind.split()[0], choices["real"])
        pool = np.array([sizes[name]] if name in sizes else usual, float)
        reach = np.minimum(np.linspace(2, 16, length), len(pool))[:, None, None]
        values[name] = pool[(_uniform(name, length, rows, columns) * reach).astype(int)]
    return Points(values, sizes, length)

"""Inputs for checks."""

import hashlib
from functools import lru_cache
from typing import Any

import numpy as np

# Honest methods then agree to far more digits than the checks ask for.
MAX_CONDITION = 8


@lru_cache(maxsize=1024)  # every student of a class gets the same inputs
def _conditioned(entries: bytes, n: int, p: int) -> np.ndarray:
    U, d, Vt = np.linalg.svd(np.frombuffer(entries).reshape(n, p), full_matrices=False)
    return U * np.maximum(d, max(d[0] / MAX_CONDITION, 0.5)) @ Vt


@lru_cache(maxsize=1024)
def _seeded(seed: str) -> tuple[np.random.Generator, Any]:
    rng = np.random.default_rng(int.from_bytes(hashlib.sha256(seed.encode()).digest()))
    return rng, rng.bit_generator.state


def _generator(seed: str) -> np.random.Generator:
    """The seed's generator, wound back to its start, which is much quicker than seeding one."""
    rng, start = _seeded(seed)
    if getattr(rng.bit_generator.seed_seq, "n_children_spawned", 0):  # that cannot be wound back
        return _seeded.__wrapped__(seed)[0]
    rng.bit_generator.state = start
    return rng


class Data:
    """Draws inputs from a seed. Small ones have one decimal, so that they can be retyped."""

    def __init__(self, seed: str, small: bool) -> None:
        self.small = small
        self.rng = _generator(seed)

    def size(self, small: int, large: int) -> int:
        return small if self.small else large

    def vector(self, n: int) -> np.ndarray:
        return self._tidy(self.rng.standard_normal(n))

    def matrix(self, n: int, p: int) -> np.ndarray:
        """Entries of about unit size, with full rank."""
        drawn = self.rng.standard_normal((n, p))
        return self._tidy(_conditioned(drawn.tobytes(), n, p).copy())

    def integers(self, shape: int | tuple[int, ...], low: int, high: int) -> np.ndarray:
        """Both ends are included."""
        return self.rng.integers(low, high, shape, endpoint=True)

    def uniform(self, low: float, high: float) -> float:
        value = float(self.rng.uniform(low, high))
        return min(max(float(f"{value:.2g}"), low), high) + 0.0 if self.small else value

    def _tidy(self, values: np.ndarray) -> np.ndarray:
        return values.round(1) + 0.0 if self.small else values

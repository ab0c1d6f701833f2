"""The rows for random generators, which cross as their state."""

import random
from collections.abc import Iterable
from typing import Any

import numpy as np

from autograder.values.table import Show, ValueType, row_of

_ALGORITHMS = ("PCG64", "PCG64DXSM", "MT19937", "Philox", "SFC64")


def is_random_generator(value: Any) -> bool:
    return isinstance(row_of(value), GeneratorType)


def copy_of_generator(value: Any) -> Any:
    """Copy a generator that is about to be sent, and move it on. Any other value is returned."""
    row = row_of(value)
    if not isinstance(row, GeneratorType):
        return value
    sent = row.build(*row.parts(value))
    row.reseed(value)
    return sent


def _bit_generator(state: dict[str, Any]) -> Any:
    # NumPy would read outside its buffers from a position that is out of range.
    in_range = 0 <= state["state"].get("pos", 0) <= 624 and 0 <= state.get("buffer_pos", 0) <= 4
    if state["bit_generator"] not in _ALGORITHMS or not in_range:
        raise ValueError("not the state of a random generator")
    source = getattr(np.random, state["bit_generator"])(0)
    source.state = state
    return source


class GeneratorType(ValueType):
    classes = "numpy.Generator"

    def parts(self, value: Any) -> Iterable[Any]:
        return [value.bit_generator.state]

    def build(self, *parts: Any) -> Any:
        return np.random.Generator(_bit_generator(*parts))

    def reseed(self, value: Any) -> None:
        """Move it on to other numbers, as drawing from the copy that was sent would have."""
        value.bit_generator.state = type(value.bit_generator)(value.integers(2**63)).state

    def literal(self, value: Any, show: Show) -> str:
        state = value.bit_generator.state
        if state["bit_generator"] != "PCG64":
            return "np.random.default_rng(0)"
        restored = f"setattr(bits := np.random.PCG64(), 'state', {state!r}) or bits"
        seeds = (seed for seed in range(1000) if np.random.PCG64(seed).state == state)
        return f"np.random.default_rng({next(seeds, restored)})"


class RandomStateType(GeneratorType):
    classes = "numpy.RandomState"

    def parts(self, value: Any) -> Iterable[Any]:
        return [value.get_state(legacy=False)]

    def build(self, *parts: Any) -> Any:
        generator = np.random.RandomState(_bit_generator(*parts))
        generator.set_state(*parts)
        return generator

    def reseed(self, value: Any) -> None:
        value.seed(value.randint(2**31))

    def literal(self, value: Any, show: Show) -> str:
        return f"np.random.RandomState({value.get_state()[1][0]})"  # its seed, until it is used


class PythonRandomType(GeneratorType):
    classes = "random.Random"

    def parts(self, value: Any) -> Iterable[Any]:
        return value.getstate()

    def build(self, *parts: Any) -> Any:
        generator = random.Random(0)
        generator.setstate(parts)
        return generator

    def reseed(self, value: Any) -> None:
        value.seed(value.getrandbits(64))

    def literal(self, value: Any, show: Show) -> str:
        seeds = (seed for seed in range(1000) if random.Random(seed).getstate() == value.getstate())
        return f"random.Random({next(seeds, 0)})"


class TorchGeneratorType(GeneratorType):
    """Crosses as a seed, since PyTorch does not check a state that it is given."""

    classes = "torch.Generator"

    def parts(self, value: Any) -> Iterable[Any]:
        return [value.initial_seed()]

    def build(self, *parts: Any) -> Any:
        import torch

        return torch.Generator().manual_seed(*parts)

    def reseed(self, value: Any) -> None:
        value.manual_seed(random.Random(value.initial_seed()).getrandbits(62))

    def literal(self, value: Any, show: Show) -> str:
        return f"torch.Generator().manual_seed({value.initial_seed()})"

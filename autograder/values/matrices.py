"""The rows for SciPy's sparse matrices and PyTorch's tensors."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from autograder.values.arrays import (
    ArrayType,
    array_difference,
    magnitude,
    numbers,
    wrong_entry,
    wrong_number,
    wrong_shape,
)
from autograder.values.table import (
    ENTRIES_SHOWN,
    MAX_ENTRIES,
    Context,
    Mismatch,
    Show,
    ValueType,
    row_of,
    wrong_form,
)


def _coordinates(matrix: Any) -> Any:
    """A copy in COO format, sorted, with each place at most once."""
    from scipy import sparse

    coo = sparse.coo_array(matrix, copy=True)
    coo.sum_duplicates()
    return coo


class SparseType(ValueType):
    classes = "scipy._spbase scipy.dok_array scipy.dok_matrix"

    def parts(self, value: Any) -> Iterable[Any]:
        coo = _coordinates(value)
        is_matrix = type(value).__name__.endswith("_matrix")
        return value.format, is_matrix, coo.shape, coo.data, *coo.coords

    def build(self, *parts: Any) -> Any:
        from scipy import sparse

        layout, is_matrix, shape, data, *coords = parts
        if max(shape) > MAX_ENTRIES or numbers(data) is None:
            raise ValueError("the sparse matrix is too large, or holds more than numbers")
        # Only this constructor checks that each place lies inside the shape.
        coo = (sparse.coo_matrix if is_matrix else sparse.coo_array)((data, tuple(coords)), shape)
        if layout == "coo" or max(shape) > 16 * coo.nnz + 2000:  # other layouts store every row
            return coo
        return coo.asformat("csc" if layout == "csc" else "csr")

    def magnitude(self, value: Any) -> float:
        return magnitude(value.data)

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        given = got if row_of(got) is self else numbers(got)
        if given is None:
            return wrong_form(got, self.described(expected))
        if given.shape != expected.shape:
            return wrong_shape(given, expected)
        both = _coordinates(given), _coordinates(expected)
        stored = [np.ravel_multi_index(coo.coords, expected.shape) for coo in both]
        places = np.union1d(*stored)
        entries = [np.zeros(len(places), coo.dtype) for coo in both]
        for filled, own, coo in zip(entries, stored, both, strict=True):
            filled[np.searchsorted(places, own)] = coo.data
        if not len(places) or (worst := wrong_entry(entries[0], entries[1], context)) is None:
            return None
        place = [int(k) for k in np.unravel_index(places[worst], expected.shape)]
        return wrong_number(entries[0][worst], entries[1][worst], str(place))

    def described(self, value: Any) -> str:
        return f"a sparse matrix of shape {value.shape}"

    def literal(self, value: Any, show: Show) -> str:
        if np.prod(value.shape) > ENTRIES_SHOWN:
            return f"<{self.described(value)}>"
        return f"scipy.sparse.{type(value).__name__}({show(value.toarray().tolist())})"


def _entries(tensor: Any) -> np.ndarray:
    tensor = tensor.detach().to_dense()
    # NumPy has no bfloat16.
    array: np.ndarray = (tensor.float() if "bfloat" in str(tensor.dtype) else tensor).numpy(
        force=True
    )
    return array


class TensorType(ArrayType):
    """A tensor crosses with its numbers, and without the graph that computed them."""

    classes = "torch.Tensor"

    def simplest(self, value: Any) -> Any:
        return value

    def parts(self, value: Any) -> Iterable[Any]:
        return _entries(value), value.requires_grad

    def build(self, *parts: Any) -> Any:
        import torch

        return torch.from_numpy(parts[0]).requires_grad_(parts[1])

    def magnitude(self, value: Any) -> float:
        return magnitude(_entries(value))

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        return array_difference(got, _entries(expected), context)

    def literal(self, value: Any, show: Show) -> str:
        if value.numel() > ENTRIES_SHOWN:
            return f"<tensor of shape {tuple(value.shape)}>"
        gradient = ", requires_grad=True" if value.requires_grad else ""
        entries = _entries(value)
        if entries.dtype == np.float32:  # without the digits that widening would add
            entries = entries.astype(str).astype(float)
        return f"torch.tensor({show(entries.tolist())}, dtype={value.dtype}{gradient})"

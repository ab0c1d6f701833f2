"""What comes out of a sandbox is plain data, or it is refused."""

import contextlib

import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from autograder.sandbox import outputs
from autograder.values import Opaque, pack, plain, unpack

QUICK = settings(max_examples=80, derandomize=True, deadline=None, database=None)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.sampled_from(["", "λ"])
    | arrays.arrays(st.sampled_from(["f8", "f4", "i8", "?"]), arrays.array_shapes(min_side=0)),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(st.just("k"), inner),
    max_leaves=6,
)


@QUICK
@given(VALUES)
def test_plain_data_crosses_unchanged(value):
    assert repr(unpack(pack(value))) == repr(value)


@QUICK
@given(VALUES, st.integers(0), st.binary(max_size=4))
def test_damaged_bytes_give_plain_data_or_a_value_error(value, place, noise):
    packed = pack(value)
    place %= len(packed)
    with contextlib.suppress(ValueError):
        pack(unpack(packed[:place] + noise + packed[place + 1 :]))


def test_objects_do_not_cross():
    with pytest.raises(TypeError):
        pack(np.array([object()]))
    assert plain([print]) == [Opaque("builtin_function_or_method")]


@pytest.mark.parametrize(
    "sent", [b"{}", b'[{"output_type": "x"}]', b'[{"output_type": "stream"}]', b"[" * 10**5]
)
def test_outputs_that_no_notebook_could_hold_are_refused(sent):
    with pytest.raises(ValueError, match="not a cell's outputs"):
        outputs.decode(sent, 1)


def test_a_sympy_number_is_a_number_and_a_formula_is_text():
    assert plain([sympy.sqrt(4) / 8, sympy.Symbol("x") + 1]) == [0.25, "x + 1"]

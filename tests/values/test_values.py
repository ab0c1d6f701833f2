"""Each type of value crosses unchanged, is compared by what it means, and prints as Python."""

import contextlib
import datetime
import random
import zoneinfo
from collections import Counter, namedtuple

import numpy as np
import pandas as pd
import pytest
import scipy.sparse
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from autograder.values import Opaque, Strictness, difference, literal, pack, plain, unpack

QUICK = settings(max_examples=80, derandomize=True, deadline=None, database=None)
NESTED = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.sampled_from(["", "λ"])
    | arrays.arrays(st.sampled_from(["f8", "f4", "i8", "?"]), arrays.array_shapes(min_side=0)),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(st.just("k"), inner),
    max_leaves=6,
)
DAYS = pd.date_range("2026-03-28", periods=3)
SHARES = pd.Series([0.5, 0.3, 0.2], ["sun", "cloud", "rain"], name="share")
TABLE = pd.DataFrame(
    {
        "price": [6e5, 7e5, np.nan],
        "ratio": [0.8, 0.1, 0.3],
        "count": pd.array([1, None, 3], "Int64"),
        "text": ["a", None, "c"],
        "kind": pd.Categorical(["x", "y", "x"], ["y", "x"], ordered=True),
        "zoned": DAYS.tz_localize("Europe/Paris"),
        "month": DAYS.to_period("M"),
        "gap": DAYS - DAYS[0],
        "bin": pd.cut([1, 2, 9], 2),
        "mixed": [[1], "b", 2.5],
    },
    index=DAYS,
)
GROUPED = TABLE.groupby(["kind", "ratio"], observed=True).agg({"price": ["min", "max"]})
VALUES = [
    {1, "a", (2, 3)},
    {(1, 2): frozenset({3}), 4: b"x"},
    Counter("hello"),
    namedtuple("Fit", "slope intercept")(1.0, 2.0),
    2**80,
    1 + 2j,
    np.array([1j, 2]),
    np.array([["a", "b"]]),
    np.array([None, "b"]),
    datetime.date(2026, 1, 2),
    datetime.datetime(2026, 1, 2, 3, tzinfo=zoneinfo.ZoneInfo("Asia/Tokyo")),
    datetime.timedelta(hours=30),
    np.datetime64("2026-01-02T03:04:05.000000006"),
    DAYS.to_numpy(),
    DAYS[0].tz_localize("UTC"),
    pd.NaT,
    DAYS,
    SHARES,
    TABLE,
    TABLE.head(0),
    GROUPED,
    scipy.sparse.csr_matrix(np.eye(3)),
    scipy.sparse.csc_array(np.tri(2)),
    np.random.default_rng(7),
    np.random.RandomState(7),
    random.Random(7),
]
each_value = pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)


@QUICK
@given(NESTED)
def test_nested_data_crosses_unchanged(value):
    assert repr(unpack(pack(value))) == repr(value)


@each_value
def test_a_value_crosses_unchanged_and_equals_only_itself(value):
    copy = unpack(pack(value))
    assert type(copy).__name__ == type(value).__name__ and pack(copy) == pack(value)
    assert difference(plain(copy), plain(value)) is None
    assert all(
        difference(plain(other), plain(value)) for other in VALUES if not _same(other, value)
    )


def _same(first, second):
    return first is second or {id(first), id(second)} == {id(VALUES[13]), id(DAYS)}


def test_a_table_keeps_its_types():
    for table in (TABLE, GROUPED):
        pd.testing.assert_frame_equal(unpack(pack(table)), table)


@each_value
def test_a_value_prints_as_python_that_gives_it_again(value):
    again = eval(literal(value, limit=10**5), globals())
    assert difference(plain(again), plain(value)) is None


@QUICK
@given(st.sampled_from(VALUES[:-2]) | NESTED, st.integers(0), st.binary(max_size=4))
def test_damaged_bytes_give_a_value_or_a_value_error(value, place, noise):
    packed = pack(value)
    place %= len(packed)
    with contextlib.suppress(ValueError):
        literal(unpack(packed[:place] + noise + packed[place + 1 :]))


def test_an_object_never_crosses_and_never_passes():
    with pytest.raises(TypeError):
        pack([object()])
    assert plain([print]) == [Opaque("builtin_function_or_method")]
    assert difference(plain(print), plain(len)) and difference(plain({print}), plain({len}))


def test_a_sympy_number_is_a_number_and_a_formula_is_text():
    assert plain([sympy.sqrt(4) / 8, sympy.Symbol("x") + 1]) == [0.25, "x + 1"]


@pytest.mark.parametrize("hold", [list, tuple, np.array, pd.Series, lambda v: dict(enumerate(v))])
@pytest.mark.parametrize(
    ("expected", "got", "right"),
    [
        ([6e5, 0.8], [6e5, 1.0], False),
        ([6e5, 0.8], [6e5, 0.801], False),
        ([6e5, 7e5, 0.8], [6e5, 7e5, 0.801], False),
        ([1e15, 0.8], [1e15, 1.0], False),
        ([6e5, 0.0], [6e5, 0.01], False),
        ([1.0, 1e-8], [1.0, 2e-8], False),
        ([10**17, 1], [10**17 + 1, 1], False),
        ([10**7, 0.5], [10**7 + 1, 0.5], None),
        ([1.0, np.inf], [1.0, 1e300], False),
        ([6e5, 0.8], [6e5 + 1, 0.800001], True),
        ([6e5, 3e-11], [6e5, -8e-11], True),
        ([1.0, 0.0], [1.0, 1e-9], True),
        ([1.0, 1e-3], [1.0, 1e-3 + 1e-7], True),
        ([1e-17, -2e-17], [0.0, 3e-17], True),
        ([np.nan, np.inf], [np.nan, np.inf], True),
    ],
)
def test_each_entry_is_checked_on_its_own_scale(hold, expected, got, right):
    if right is None:  # a whole number is exact, unless an array has made it a float
        right = hold in (np.array, pd.Series)
    assert (difference(hold(got), hold(expected)) is None) == right


@settings(QUICK, max_examples=60)
@given(
    values=arrays.arrays(float, arrays.array_shapes(max_dims=2), elements=st.floats(0.1, 10)),
    scale=st.sampled_from([1e-9, 1.0, -1e9]),
)
def test_numbers_compare_relatively_and_by_shape(values, scale):
    expected = values * scale
    assert difference(expected.astype(np.float32), expected) is None
    assert difference(expected.tolist(), expected) is None
    assert difference(expected * 1.001, expected).stage == "has wrong values"
    assert difference(expected[..., None], expected).stage == "has the wrong shape"


def test_tables_are_compared_by_label():
    assert difference(SHARES.sort_index().rename(None), SHARES) is None
    assert difference(SHARES.to_dict(), SHARES) is None
    assert difference(TABLE.iloc[::-1, ::-1], TABLE) is None
    assert difference(SHARES.set_axis(SHARES.index[::-1]), SHARES).stage == "has wrong values"
    assert difference(SHARES.rename(str.upper), SHARES).stage == "has the wrong labels"
    assert difference(SHARES.to_numpy(), SHARES).stage == "has the wrong form"
    assert difference([SHARES.rename(str.upper)], [SHARES])
    assert "column 'ratio'" in difference(TABLE.assign(ratio=[1, 0.1, 0.3]), TABLE).detail
    repeated = pd.Series([1, 2, 3], ["a", "a", "b"])
    assert difference(repeated[::-1], repeated) is None


def test_a_check_can_demand_an_order_or_ignore_the_index():
    assert difference(SHARES[::-1], SHARES, Strictness(ordered=True))
    renumbered = TABLE[::-1].reset_index(drop=True)
    assert difference(renumbered, TABLE, Strictness(row_labels=False)) is None
    assert difference(renumbered, TABLE, Strictness(row_labels=False, ordered=True))


def test_what_means_the_same_is_equal():
    day = datetime.date(2026, 3, 28)
    assert difference(DAYS[0], day) is difference(np.datetime64(day), DAYS[0]) is None
    assert difference({0.1 + 0.2, 1}, {0.3, 1}) is None
    assert difference(plain({1: 0}.keys()), {1}) is difference(plain({1: 0}.keys()), [1]) is None
    assert difference(plain(TABLE.dtypes), plain(TABLE.dtypes.astype(str))) is None
    assert difference({day}, {DAYS[0]}) is None
    assert difference(pd.Series([1], [day]), pd.Series([1], DAYS[:1])) is None
    assert difference(np.eye(3), scipy.sparse.eye_array(3).tocsr()) is None
    assert difference({"1": 2}, {1: 2}) and difference(1 - 2j, 1 + 2j) and difference({1}, {2})

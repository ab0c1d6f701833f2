"""The rows for pandas. A Series or a DataFrame is compared by its labels."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import numpy as np

from autograder.values.arrays import magnitude, numbers, wrong_entry, wrong_number
from autograder.values.builtin import WRONG_ORDER, membership, order
from autograder.values.dates import DateType, instant, zone_name, zone_of
from autograder.values.table import (
    ENTRIES_SHOWN,
    Context,
    Mismatch,
    Show,
    ValueType,
    brief,
    first_difference,
    row_of,
    wrong_form,
)


def _pandas() -> Any:
    import pandas

    return pandas


def _column(values: Any) -> Any:
    """The entries of a Series or an Index, as NumPy's array or as pandas' own."""
    return values.to_numpy() if isinstance(values.dtype, np.dtype) else values.array


class PandasScalarType(ValueType):
    classes = "pandas.NAType pandas.NaTType pandas.Period pandas.Interval"

    def parts(self, value: Any) -> Iterable[Any]:
        name = type(value).__name__
        if name == "Interval":
            return name, value.left, value.right, value.closed
        return (name, str(value), value.freqstr) if name == "Period" else [name]

    def build(self, *parts: Any) -> Any:
        pd = _pandas()
        if len(parts) == 1:
            return {"NAType": pd.NA, "NaTType": pd.NaT}[parts[0]]
        return {"Period": pd.Period, "Interval": pd.Interval}[parts[0]](*parts[1:])

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        if _pandas().isna(expected) and _pandas().isna(got) is True:
            return None
        if type(got) is type(expected) and got == expected:
            return None
        return super().difference(got, expected, context)

    def literal(self, value: Any, show: Show) -> str:
        return "pd.NA" if value is _pandas().NA else f"pd.{value!r}"


class TimestampType(DateType):
    classes = "pandas.Timestamp pandas.Timedelta"

    def parts(self, value: Any) -> Iterable[Any]:
        return value.to_numpy(), zone_name(getattr(value, "tz", None))

    def build(self, *parts: Any) -> Any:
        moment, zone = parts
        if isinstance(moment, np.timedelta64):
            return _pandas().Timedelta(moment)
        stamp = _pandas().Timestamp(moment)
        return stamp if zone is None else stamp.tz_localize("UTC").tz_convert(zone_of(zone))

    def literal(self, value: Any, show: Show) -> str:
        return f"pd.{value!r}"


class PandasArrayType(ValueType):
    """A column whose type NumPy lacks. Alone, it is compared as an array."""

    classes = "pandas.ExtensionArray"

    def parts(self, value: Any) -> Iterable[Any]:
        if value.dtype.name == "category":
            return "category", value.codes, value.categories, value.ordered
        if getattr(value.dtype, "tz", None):
            return "zoned", value.tz_convert(None).to_numpy(), zone_name(value.tz)
        return str(value.dtype), list(value.astype(object))

    def build(self, *parts: Any) -> Any:
        pd, (dtype, entries, *more) = _pandas(), parts
        if dtype == "category":
            return pd.Categorical.from_codes(entries, *more)
        if dtype == "zoned":
            return pd.array(entries).tz_localize("UTC").tz_convert(zone_of(*more))
        with suppress(TypeError, ValueError, ImportError, NotImplementedError):
            own_type = pd.api.types.pandas_dtype(dtype)
            if not isinstance(own_type, np.dtype):
                return pd.array(list(entries), dtype=own_type)
        return np.fromiter(entries, object, len(entries))  # a type that its name does not describe

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        array = np.asarray(expected)
        return row_of(array).difference(got, array, context)

    def described(self, value: Any) -> str:
        return f"an array of shape {value.shape}"

    def literal(self, value: Any, show: Show) -> str:
        entries = show(list(value[:ENTRIES_SHOWN]))
        if getattr(value, "categories", None) is None:
            return entries if value.dtype.kind == "O" else f"pd.array({entries}, '{value.dtype}')"
        return f"pd.Categorical({entries}, {show(list(value.categories))}, {value.ordered})"


class IndexType(PandasArrayType):
    classes = "pandas.Index"

    def parts(self, value: Any) -> Iterable[Any]:
        if _is_default(value):
            return [value.name], None, range(len(value))
        levels = [_column(value.get_level_values(k)) for k in range(value.nlevels)]
        return list(value.names), getattr(value, "freqstr", None), *levels

    def build(self, *parts: Any) -> Any:
        pd, (names, frequency, *levels) = _pandas(), parts
        if len(levels) > 1:
            return pd.MultiIndex.from_arrays(levels, names=names)
        dtype = getattr(levels[0], "dtype", None)
        index = pd.Index(levels[0], dtype, name=names[0], tupleize_cols=False)
        if frequency and index.dtype.kind in "mM":
            with suppress(ValueError):  # its name leaves out a calendar of holidays
                return type(index)(index, freq=frequency)
        return index

    def literal(self, value: Any, show: Show) -> str:
        labels = show(list(value[:ENTRIES_SHOWN]))
        if value.nlevels > 1:
            return f"pd.MultiIndex.from_tuples({labels}, names={show(list(value.names))})"
        return labels if value.name is None else f"pd.Index({labels}, name={show(value.name)})"


def _is_default(index: Any) -> bool:
    return type(index).__name__ == "RangeIndex" and (index.start, index.step) == (0, 1)


def _series(entries: Any, index: Any = None, name: Any = None) -> Any:
    if entries.ndim != 1:
        raise ValueError("not a column")
    return _pandas().Series(entries, index, entries.dtype, name)


def _label(value: Any) -> Any:
    """A label or an entry in a form that is equal for all that mean the same."""
    if isinstance(value, tuple):
        return tuple(map(_label, value))
    return None if _pandas().isna(value) is True else instant(value)


def _matched(
    got: list[Any], expected: list[Any], noun: str, context: Context
) -> list[int] | Mismatch:
    """For each expected label, the position of the same one in `got`."""
    if got == expected:
        return list(range(len(got)))
    given, wanted = Counter(got), Counter(expected)
    if given != wanted:
        return membership(f"has the wrong {noun}s", noun, [*wanted - given], [*given - wanted])
    if context.how.ordered:
        detail = f"has its {noun}s in the order {brief(got)}, not {brief(expected)}"
        return Mismatch(WRONG_ORDER, detail)
    positions: dict[Any, list[int]] = {}
    for position in reversed(range(len(got))):
        positions.setdefault(got[position], []).append(position)
    return [positions[label].pop() for label in expected]


def _labels(index: Any) -> list[Any]:
    return index.tolist() if index.dtype.kind in "iu" else list(map(_label, index))


def _by_content(table: Any) -> Any:
    rows = [order(_label(row)) for row in table.itertuples(index=False, name=None)]
    return table.iloc[sorted(range(len(rows)), key=rows.__getitem__)]


def _rows_difference(got: Any, expected: Any, named: bool, context: Context) -> Mismatch | None:
    """Compare two DataFrames whose columns are in the same order."""
    how = context.how
    if len(got) != len(expected) and (not how.row_labels or len(got) > len(expected) + 1000):
        return Mismatch("has the wrong shape", f"has {len(got)} rows, not {len(expected)}")
    if not how.ordered and not (how.row_labels and expected.index.is_unique):
        got, expected = _by_content(got), _by_content(expected)
    if how.row_labels:
        rows = _matched(_labels(got.index), _labels(expected.index), "label", context)
        if isinstance(rows, Mismatch):
            return rows
        got = got.iloc[rows]
    for position, name in enumerate(expected.columns):
        if found := _column_difference(got.iloc[:, position], expected.iloc[:, position], context):
            place = f"is wrong in the column {brief(name)}, which " if named else ""
            return Mismatch(found.stage, place + found.detail)
    return None


def _column_difference(got: Any, expected: Any, context: Context) -> Mismatch | None:
    given, wanted = _numbers(got), _numbers(expected)
    if given is not None and wanted is not None and len(wanted):
        if (worst := wrong_entry(given, wanted, context)) is None:
            return None
        place = f"the label {brief(expected.index[worst[0]])}"
        return wrong_number(given[worst], wanted[worst], place)
    entries = zip(expected.index, map(_label, got), map(_label, expected), strict=True)
    pairs = (
        (f"the row {brief(label)}", mine, theirs)
        for label, mine, theirs in entries
        if not (type(mine) is type(theirs) is str and mine == theirs)
    )
    return first_difference(pairs, context)


def _numbers(column: Any) -> np.ndarray | None:
    if column.dtype.kind in "biuf" and not isinstance(column.dtype, np.dtype):
        return numbers(column.to_numpy(float, na_value=np.nan) if column.hasnans else column)
    return numbers(column) if column.dtype.kind in "biufc" else None


class SeriesType(ValueType):
    classes = "pandas.Series"

    def parts(self, value: Any) -> Iterable[Any]:
        return _column(value), value.index, value.name

    def build(self, *parts: Any) -> Any:
        return _series(*parts)

    def magnitude(self, value: Any) -> float:
        array = _numbers(value)
        return 0.0 if array is None else magnitude(array)

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        unlabelled = _is_default(expected.index) or not context.how.row_labels
        is_flat = isinstance(got, list) or (isinstance(got, np.ndarray) and got.ndim == 1)
        if isinstance(got, dict) or (unlabelled and is_flat):
            got = _pandas().Series(got)
        if row_of(got) is not self:
            return wrong_form(got, self.described(expected))
        return _rows_difference(got.to_frame(), expected.to_frame(), False, context)

    def described(self, value: Any) -> str:
        return f"a Series of {len(value)}"

    def literal(self, value: Any, show: Show) -> str:
        name = "" if value.name is None else f", name={show(value.name)}"
        return f"pd.Series({_shown(value, show)}{_shown_index(value, show)}{name})"


def _shown(column: Any, show: Show) -> str:
    entries = _column(column)
    is_simple = isinstance(entries, np.ndarray) and entries.dtype.kind not in "mM"
    return show(entries[:ENTRIES_SHOWN].tolist() if is_simple else entries)


def _shown_index(table: Any, show: Show) -> str:
    return "" if _is_default(table.index) else f", index={show(table.index)}"


class DataFrameType(ValueType):
    classes = "pandas.DataFrame"

    def parts(self, value: Any) -> Iterable[Any]:
        return value.index, value.columns, *(_column(column) for _, column in value.items())

    def build(self, *parts: Any) -> Any:
        index, names, *columns = parts
        numbered = dict(enumerate(map(_series, columns)))
        if any(len(column) != len(index) for column in columns):
            raise ValueError("the columns differ in length")
        table = _pandas().DataFrame(numbered, range(len(index)))
        table.index, table.columns = index, names
        return table

    def magnitude(self, value: Any) -> float:
        return max([row_of(column).magnitude(column) for _, column in value.items()], default=0.0)

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        if row_of(got) is not self:
            return wrong_form(got, self.described(expected))
        columns = _matched(_labels(got.columns), _labels(expected.columns), "column", context)
        if isinstance(columns, Mismatch):
            return columns
        return _rows_difference(got.iloc[:, columns], expected, True, context)

    def described(self, value: Any) -> str:
        return f"a DataFrame of shape {value.shape}"

    def literal(self, value: Any, show: Show) -> str:
        columns = ", ".join(f"{show(name)}: {_shown(each, show)}" for name, each in value.items())
        return f"pd.DataFrame({{{columns}}}{_shown_index(value, show)})"

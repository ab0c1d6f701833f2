"""The operations on scalars, vectors and matrices, and the shapes that each accepts."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce

import numpy as np

from autograder.maths.evaluate.arithmetic import Array, Floats, largest
from autograder.maths.problems import ShapeError, TooLarge, Unreadable
from autograder.maths.read.symbols import MAX_SIZE

MAX_MATRIX_POWER = 1000


@dataclass(frozen=True)
class Eye:
    """A multiple of the identity, which takes its size from whatever it meets."""

    scale: Array


Value = Array | Eye


def is_scalar(value: Value) -> bool:
    return not isinstance(value, Eye) and value.shape[1:] == (1, 1)


def is_matrix(value: Value) -> bool:
    return isinstance(value, Eye) or min(value.shape[1:]) > 1


def is_column(value: Value) -> bool:
    return not isinstance(value, Eye) and value.shape[1] > 1 and value.shape[2] == 1


class Algebra:
    """Each method named `op_...` is the meaning of that kind of node."""

    def __init__(self, numbers: Floats, sizes: Mapping[str, int]) -> None:
        self.numbers = numbers
        self.sizes = sizes

    def describe(self, value: Value) -> str:
        if isinstance(value, Eye):
            return "a multiple of the identity"
        if is_scalar(value):
            return "a scalar"
        names = {size: name for name, size in self.sizes.items()}
        rows, columns = (names.get(size, size) for size in value.shape[1:])
        kind = "matrix" if is_matrix(value) else "vector" if is_column(value) else "row"
        article = "an" if str(rows)[0] in "mnrsl8FHLMNRS" else "a"
        return f"{article} {rows}×{columns} {kind}"

    def shape_error(self, template: str, *values: Value) -> ShapeError:
        return ShapeError(f"The shapes do not fit: {template.format(*map(self.describe, values))}.")

    def sized(self, value: Value, like: Value | None = None) -> Array:
        """An array, with the identity written out at the size of `like`."""
        if not isinstance(value, Eye):
            return value
        if isinstance(like, np.ndarray) and like.shape[1] == like.shape[2] > 1:
            return value.scale * self.eye(like.shape[1])
        if isinstance(like, np.ndarray):
            raise self.shape_error("{} cannot be combined with {}", like, value)
        if len(self.sizes) != 1:
            raise Unreadable("The size of I is not clear here. Give it a subscript, as in I_n.")
        return value.scale * self.eye(*self.sizes.values())

    def eye(self, size: int) -> Array:
        return self.numbers.convert(np.eye(size)[None])

    def square(self, value: Value, purpose: str) -> Array:
        value = self.sized(value)
        if value.shape[1] != value.shape[2]:
            raise self.shape_error(f"{{}} has no {purpose}", value)
        return value

    def aligned(self, *values: Value) -> list[Array]:
        """Operands of an entrywise operation: of one shape, or scalars."""
        arrays = [self.sized(value) for value in values]
        shaped = [array for array in arrays if not is_scalar(array)]
        for other in shaped[1:]:
            if other.shape[1:] != shaped[0].shape[1:]:
                raise self.shape_error("{} and {} do not pair up entry by entry", shaped[0], other)
        return arrays

    def entrywise(self, name: str, *values: Value) -> Array:
        return self.numbers.apply(name, *self.aligned(*values))

    def whole_number(self, value: Value) -> int:
        """A size, which is the same at every point of a batch."""
        size = float(value.flat[0]) if isinstance(value, np.ndarray) and is_scalar(value) else 0.0
        most = max([MAX_SIZE, *self.sizes.values()])
        if not (1 <= size <= most and size.is_integer() and np.all(value == size)):
            raise ShapeError("A size must be one of the item's dimensions.")
        return int(size)

    def op_add(self, a: Value, b: Value) -> Value:
        if isinstance(a, Eye) and isinstance(b, Eye):
            return Eye(a.scale + b.scale)
        a, b = self.sized(a, b), self.sized(b, a)
        # A scalar may be added to a vector. With a matrix, the learner probably left out I.
        spreads = (is_scalar(a) and not is_matrix(b)) or (is_scalar(b) and not is_matrix(a))
        if a.shape[1:] != b.shape[1:] and not spreads:
            raise self.shape_error("{} and {} cannot be added", a, b)
        return a + b

    def op_neg(self, a: Value) -> Value:
        return Eye(-a.scale) if isinstance(a, Eye) else -a

    def op_sub(self, a: Value, b: Value) -> Value:
        return self.op_add(a, self.op_neg(b))

    def op_mul(self, a: Value, b: Value) -> Value:
        if isinstance(a, Eye) or isinstance(b, Eye):
            left, right = (x.scale if isinstance(x, Eye) else x for x in (a, b))
            product = left * right
            return Eye(product) if is_scalar(product) else product
        if is_scalar(a) or is_scalar(b):
            return a * b
        if a.shape[2] != b.shape[1]:
            raise self.shape_error("{} cannot be multiplied by {}", a, b)
        return self.numbers.multiply(a, b)

    def op_star(self, a: Value, b: Value) -> Value:
        return self.op_hadamard(a, b) if is_column(a) and is_column(b) else self.op_mul(a, b)

    def op_matmul(self, a: Value, b: Value) -> Value:
        """Multiply, transposing a vector on the left, as in NumPy's x @ y and in x·Ax."""
        turned = is_column(a) and isinstance(b, np.ndarray) and b.shape[1] > 1
        return self.op_mul(self.op_transpose(a) if turned else a, b)

    op_dot = op_matmul

    def op_hadamard(self, a: Value, b: Value) -> Array:
        left, right = self.aligned(a, b)
        return left * right

    def op_div(self, a: Value, b: Value) -> Value:
        if is_matrix(b):
            raise self.shape_error("nothing can be divided by {}; multiply by an inverse", b)
        if isinstance(a, Eye) and is_scalar(b):
            return Eye(self.entrywise("divide", a.scale, b))
        return self.entrywise("divide", a, b)

    def op_percent(self, a: Value) -> Value:
        return self.op_div(a, self.numbers.number("100"))

    def op_entry_pow(self, base: Value, exponent: Value) -> Value:
        return self.entrywise("power", base, exponent)

    def op_pow(self, base: Value, exponent: Value) -> Value:
        if isinstance(exponent, Eye) or is_matrix(exponent):
            raise self.shape_error("{} cannot be an exponent", exponent)
        if not is_matrix(base):
            return self.entrywise("power", base, exponent)
        if not is_scalar(exponent):
            raise self.shape_error("{} cannot be the exponent of a matrix", exponent)
        if isinstance(base, Eye):
            return Eye(self.entrywise("power", base.scale, exponent))
        base = self.square(base, "powers and no inverse")
        if len(exponent) == 1:
            return self._matrix_power(base, float(exponent.item()))
        bases = np.broadcast_to(base, (len(exponent), *base.shape[1:]))
        pairs = zip(bases, exponent.flat, strict=True)
        return np.concatenate([self._matrix_power(one[None], float(k)) for one, k in pairs])

    def _matrix_power(self, base: Array, exponent: float) -> Array:
        if abs(exponent) > MAX_MATRIX_POWER:
            raise TooLarge(f"This is too large to judge: matrix powers stop at {MAX_MATRIX_POWER}.")
        if not exponent.is_integer():
            raise Unreadable("A matrix can be raised only to a whole power.")
        factor = self.numbers.inverse(base) if exponent < 0 else base
        if abs(exponent) == 1:
            return factor
        result = self.eye(base.shape[1]) + 0 * base
        for bit in f"{abs(int(exponent)):b}":
            result = self.numbers.multiply(result, result)
            if bit == "1":
                result = self.numbers.multiply(result, factor)
        return result

    def op_transpose(self, a: Value) -> Value:
        return a if isinstance(a, Eye) else a.swapaxes(1, 2)

    def op_inverse(self, a: Value) -> Value:
        if isinstance(a, Eye) or is_scalar(a):
            return self.op_pow(a, -self.numbers.number("1"))
        return self.numbers.inverse(self.square(a, "inverse"))

    def op_pinv(self, a: Value) -> Value:
        if isinstance(a, Eye):
            return self.op_inverse(a)
        return self.numbers.each("pinv", a, a.shape[:0:-1])

    def op_svd_u(self, a: Value) -> Value:
        """U of the thin singular value decomposition U diag(d) V'."""
        return self.op_mul(self.op_mul(a, self.op_svd_v(a)), self.op_inverse(self._svd_diagonal(a)))

    def op_svd_d(self, a: Value) -> Array:
        a = self.sized(a)
        return self.numbers.each("svdvals", a, (min(a.shape[1:]), 1))

    def op_svd_v(self, a: Value) -> Value:
        a = self.sized(a)
        return self.numbers.each("right_vectors", a, (a.shape[2], min(a.shape[1:])))

    def _svd_diagonal(self, a: Value) -> Value:
        values = self.op_svd_d(a)
        return values * self.eye(values.shape[1])

    def op_dagger(self, a: Value) -> Value:
        """A raised plus: the pseudo-inverse of a matrix, and otherwise the positive part."""
        return self.op_pinv(a) if is_matrix(a) else self.op_relu(a)

    def op_relu(self, a: Value) -> Value:
        return self.entrywise("maximum", a, self.numbers.number("0"))

    def op_trace(self, a: Value) -> Value:
        return a if is_scalar(a) else self.op_sum(self.op_diag(self.square(a, "trace")))

    def op_det(self, a: Value) -> Value:
        return self.numbers.each("det", self.square(a, "determinant"), (1, 1))

    def op_diag(self, a: Value) -> Value:
        a = self.sized(a)
        if is_scalar(a):
            return self.op_identity(a)  # As in R.
        if is_matrix(a):
            return np.diagonal(a, axis1=1, axis2=2)[..., None]
        return a * self.eye(max(a.shape[1:]))

    def op_diagonal_part(self, a: Value) -> Value:
        """The textbook's diag of a matrix, which is a matrix where NumPy's is a vector."""
        return self.op_diag(self.op_diag(a)) if is_matrix(a) else self.op_diag(a)

    def op_identity(self, size: Value | None = None) -> Value:
        return Eye(self.numbers.number("1")) if size is None else self.eye(self.whole_number(size))

    def op_ones(self, size: Value) -> Value:
        return self.numbers.convert(np.ones((1, self.whole_number(size), 1)))

    def op_len(self, a: Value) -> Value:
        return self.numbers.number(str(self.sized(a).shape[1]))

    def op_width(self, a: Value) -> Value:
        return self.op_len(self.op_transpose(a))

    def op_sum(self, a: Value) -> Array:
        return self.sized(a).sum(axis=(1, 2), keepdims=True)

    def op_prod(self, a: Value) -> Value:
        return self.sized(a).prod(axis=(1, 2), keepdims=True)

    def op_mean(self, a: Value) -> Value:
        return self.op_sum(a) / self.sized(a)[0].size

    def op_max(self, *values: Value) -> Value:
        return self._extreme("maximum", values)

    def op_min(self, *values: Value) -> Value:
        return self._extreme("minimum", values)

    def _extreme(self, name: str, values: tuple[Value, ...]) -> Value:
        if len(values) == 1:
            array = self.sized(values[0])
            values = tuple(array.reshape(len(array), -1).T[..., None, None])
        return reduce(lambda a, b: self.entrywise(name, a, b), values)

    def op_log(self, a: Value, base: Value | None = None) -> Value:
        natural = self.entrywise("log", a)
        return natural if base is None else self.op_div(natural, self.entrywise("log", base))

    def op_binom(self, n: Value, k: Value) -> Value:
        rest = self.op_sub(n, k)
        top, left, right = (self.entrywise("factorial", x) for x in (n, k, rest))
        ratio = self.entrywise("divide", top, left * right)
        beyond = self.numbers.undefined(right) & ~self.numbers.undefined(top * left)
        return np.where(beyond, self.numbers.number("0"), ratio)

    def norm(self, a: Value, order: str | None) -> Value:
        """The norm of the given order; with none, the Euclidean norm of the entries."""
        a = self.sized(a)
        if order is None or order == "F" or (order == "2" and not is_matrix(a)):
            return self.entrywise("sqrt", self.op_sum(a * a))
        if is_matrix(a):
            if order == "2":
                return largest(self.op_svd_d(a))
            if order not in ("1", "inf"):
                raise self.shape_error(f"{{}} has no {order}-norm", a)
            return largest(np.abs(a).sum(axis=1 if order == "1" else 2, keepdims=True))
        if order == "inf":
            return self.op_max(np.abs(a))
        if order == "0":
            return self.op_sum(np.abs(self.entrywise("sign", a)))
        p = self.numbers.number(order)
        total = self.op_sum(self.entrywise("power", np.abs(a), p))
        return self.entrywise("power", total, self.op_div(self.numbers.number("1"), p))

    def op_list(self, *values: Value) -> Value:
        """Stack scalars as a column, or lists of one length as the rows of a matrix."""
        arrays = [self.sized(value) for value in values]
        if any(array.shape[1:] != (arrays[0].shape[1], 1) for array in arrays):
            raise ShapeError("The entries of a list must all be numbers, or rows of one length.")
        return np.concatenate(np.broadcast_arrays(*arrays), axis=2).swapaxes(1, 2)

    def op_and(self, a: Value, b: Value) -> Value:
        return self.entrywise("minimum", a, b)

    def op_or(self, a: Value, b: Value) -> Value:
        return self.entrywise("maximum", a, b)

    def holds(self, sign: str, a: Value, b: Value) -> Array:
        """1 where the relation is true and 0 where it is false."""
        side = self.entrywise("sign", self.op_sub(a, b))
        wanted = {"<": [-1], "<=": [-1, 0], "=": [0], ">=": [0, 1], ">": [1], "!=": [-1, 1]}[sign]
        return self.numbers.convert(np.isin(side.astype(float), wanted)) + 0 * side

    def op_cases(self, *halves: Value) -> Value:
        """Values and conditions in turn. Where no condition holds, the value is undefined."""
        arrays = self.aligned(*halves)
        result = self.numbers.number("nan")
        for value, condition in zip(arrays[-2::-2], arrays[::-2], strict=True):
            result = np.where(condition != 0, value, result) + 0 * condition
        return result

"""Random expressions, each written in several notations by code that the product does not share."""

import random
from typing import NamedTuple

from autograder.maths.read.scope import Scope

SCALARS = Scope({"x": "real", "lambda": "positive", "n": "integer", "w_1": "probability"})
ARRAYS = Scope({"A": "matrix n n", "X": "matrix n p", "y": "vector n", "lambda": "positive"})


class Written(NamedTuple):
    plain: str
    python: str
    latex: str
    unicode: str


def fill(forms, *parts):
    """Put each part into `forms`, whose slots are written #0 and #1."""
    texts = []
    for notation, form in enumerate(forms):
        for place, part in enumerate(parts):
            form = form.replace(f"#{place}", part[notation])
        texts.append(form)
    return Written(*texts)


LEAVES = [
    Written("x", "x", "x", "x"),
    Written("lambda", "lam", r"\lambda ", "λ"),
    Written("n", "n", "n", "n"),
    Written("w_1", "w1", "w_{1}", "w₁"),
    Written("3", "3.0", "3", "3"),
    Written("0.5", "5e-1", r"\frac12", "½"),
    Written("pi", "np.pi", r"\pi ", "π"),
]
# Each is defined for every real argument, so that every expression has a value.
UNARY = [
    ("(-#0)", "(-#0)", r"\left(-#0\right)", "(−#0)"),
    ("(#0)^2", "(#0)**2", r"{\left(#0\right)}^{2}", "(#0)²"),
    ("abs(#0)", "np.abs(#0)", r"\left|#0\right|", "abs(#0)"),
    ("sqrt(1 + (#0)^2)", "np.sqrt(1 + (#0)**2)", r"\sqrt{1+(#0)^2}", "√(1+(#0)²)"),
    ("ln(2 + sin(#0))", "np.log(2 + np.sin(#0))", r"\ln(2+\sin\left(#0\right))", "ln(2+sin(#0))"),
    ("e^(cos(#0))", "np.exp(np.cos(#0))", r"{e^{\cos(#0)}}", "exp(cos(#0))"),
    ("max(#0, 0)", "np.maximum(#0, 0)", r"\max\{#0,\,0\}", "(#0)₊"),
]
BINARY = [
    ("(#0 + #1)", "(#0+#1)", r"\left(#0+#1\right)", "(#0 + #1)"),
    ("(#0 - #1)", "(#0-#1)", r"\bigl[#0-#1\bigr]", "(#0 − #1)"),
    ("(#0)(#1)", "(#0*#1)", r"(#0\cdot #1)", "(#0·#1)"),
    ("(#0/(1 + (#1)^2))", "(#0/(1 + (#1)**2))", r"\frac{#0}{1+(#1)^2}", "(#0÷(1+(#1)²))"),
    ("min(#0, #1)", "np.minimum(#0, #1)", r"\min(#0, #1)", "min(#0, #1)"),
]
SQUARE_LEAVES = [
    Written("A", "A", r"\mathbf{A}", "A"),
    Written("(XX')", "(X@X.T)", r"(XX^\top)", "(XXᵀ)"),
    Written("(y y^T)", "np.outer(y, y)", "(yy^{T})", "(yyᵀ)"),
    Written("(lambda I_n)", "(lam*np.eye(n))", r"(\lambda I_{n})", "(λIₙ)"),
]
SQUARE_UNARY = [
    ("(#0)'", "(#0).T", r"(#0)^{\mathsf{T}}", "(#0)ᵀ"),
    ("(tr(#0) A)", "(np.trace(#0)*A)", r"(\operatorname{tr}(#0)A)", "(tr(#0)A)"),
    (
        "(I + (#0)'(#0))^-1",
        "np.linalg.inv(np.eye(n) + (#0).T@(#0))",
        r"(I+(#0)^T(#0))^{-1}",
        "(I+(#0)ᵀ(#0))⁻¹",
    ),
]
SQUARE_BINARY = [*BINARY[:2], ("(#0)(#1)", "(#0@#1)", r"(#0\,#1)", "(#0·#1)")]


def grow(rng, depth, leaves, unary, binary):
    if depth == 0:
        return rng.choice(leaves)
    forms = rng.choice([*unary, *binary, *binary])
    depths = [depth - 1, rng.randrange(depth)]
    return fill(forms, *(grow(rng, below, leaves, unary, binary) for below in depths))


def scalar(seed):
    return grow(random.Random(seed), 1 + seed % 4, LEAVES, UNARY, BINARY)


def square(seed):
    return grow(random.Random(seed), 1 + seed % 2, SQUARE_LEAVES, SQUARE_UNARY, SQUARE_BINARY)

"""The words that mean something without being declared."""

_LOWER = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "varsigma sigma tau upsilon phi chi psi omega"
)
GREEK = {name: chr(ord("α") + offset) for offset, name in enumerate(_LOWER.split())}
del GREEK["varsigma"], GREEK["omicron"]
GREEK |= {name.title(): GREEK[name].upper() for name in GREEK if GREEK[name] in "γδθλξπσφψω"}

#: What programmers call the letters whose names are long or reserved.
NICKNAMES = {
    "lambda": ("lam", "lambda_", "lamda", "lmbda", "lambd", "lmb"),
    "epsilon": ("eps",),
}
ACCENTS = {"hat": "\u0302", "bar": "\u0304", "tilde": "\u0303"}

CONSTANTS = {"e": "e", "E": "e", "pi": "pi", "inf": "inf", "infinity": "inf", "oo": "inf"}
KEYWORDS = {
    "if": "IF",
    "when": "IF",
    "else": "ELSE",
    "otherwise": "OTHERWISE",
    "for": "FOR",
    "in": "IN",
    "and": "AND",
    "or": "OR",
}

#: Functions of one argument that act on each entry.
ENTRYWISE = (
    *("sqrt", "cbrt", "exp", "log", "abs", "sign", "floor", "ceil", "factorial"),
    *("sin", "cos", "tan", "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh"),
    *("arcsinh", "arccosh", "arctanh", "erf"),
)

# Each function's least and greatest count of arguments, and its other spellings.
_FUNCTIONS: dict[str, tuple[int, int, str]] = {
    **dict.fromkeys(ENTRYWISE, (1, 1, "")),
    "log": (1, 2, "ln"),
    "abs": (1, 1, "fabs absolute"),
    "sign": (1, 1, "sgn signum"),
    "ceil": (1, 1, "ceiling"),
    "arcsin": (1, 1, "asin"),
    "arccos": (1, 1, "acos"),
    "arctan": (1, 1, "atan"),
    **dict.fromkeys(("log2", "log10", "log1p", "expm1", "sec", "csc", "cot"), (1, 1, "")),
    **dict.fromkeys(("square", "reciprocal", "relu", "heaviside", "len", "var", "std"), (1, 1, "")),
    "arcsinh": (1, 1, "asinh arsinh"),
    "arccosh": (1, 1, "acosh arcosh"),
    "arctanh": (1, 1, "atanh artanh"),
    **dict.fromkeys(("sech", "logit", "erfc", "ndtr", "gamma_function"), (1, 1, "")),
    **dict.fromkeys(("logaddexp", "hypot", "copysign", "lstsq"), (2, 2, "")),
    "sigmoid": (1, 1, "expit"),
    "pow": (2, 2, "power matrix_power"),
    "div": (2, 2, "rational fraction divide"),
    "binom": (2, 2, "binomial comb choose"),
    "max": (1, 20, "maximum fmax amax"),
    "min": (1, 20, "minimum fmin amin"),
    "round": (1, 2, "around"),
    "multi_dot": (1, 1, ""),
    "clip": (3, 3, ""),
    "where": (3, 3, ""),
    "piecewise": (1, 20, ""),
    "eq": (2, 2, ""),
    "sum": (1, 4, "summation"),
    "prod": (1, 4, "product"),
    "mean": (1, 1, "average avg"),
    "range": (1, 2, ""),
    "transpose": (1, 1, ""),
    "inverse": (1, 1, "inv"),
    "pinv": (1, 1, ""),
    **dict.fromkeys(("svd_u", "svd_d", "svd_v"), (1, 1, "")),
    "solve": (1, 2, ""),
    "trace": (1, 1, "tr"),
    "det": (1, 1, "determinant"),
    "diag": (1, 1, "diagonal"),
    "norm": (1, 2, ""),
    "matmul": (2, 2, "dot inner vdot"),
    "outer": (2, 2, ""),
    "hadamard": (2, 2, "multiply hadamardproduct"),
    "identity": (1, 1, "eye"),
    "ones": (1, 1, ""),
    "array": (1, 1, "indicator asarray matrix float float64 float32 int64 int32"),
}
ARITY = {name: (least, most) for name, (least, most, _) in _FUNCTIONS.items()}
FUNCTIONS = {
    cased: name
    for name, (_, _, others) in _FUNCTIONS.items()
    for spelling in (name, *others.split())
    for cased in (spelling, spelling.title(), spelling.upper())
} | {"ReLU": "relu", "HadamardProduct": "hadamard"}

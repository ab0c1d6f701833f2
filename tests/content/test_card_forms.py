"""A step accepts the other ways in which people write its answer, and a chain can be finished."""

import pytest

from autograder.kinds.mathematics import scope_of
from autograder.maths.compare.chain import check_chain
from autograder.pack.draw import draw
from autograder.pack.library import load_library

RIGHT_FORMS = [
    ("card-01", "train", "(n-1)σ²/n"),
    ("card-02", "estimation", "f^2 - 2fm + m^2 + v"),
    ("card-03", "residual", r"(I_n - H)\varepsilon"),
    ("card-03", "residual", "eps - H @ eps"),
    (
        "card-03",
        "conditional",
        r"\sigma^2 + \sigma^2 \operatorname{tr}((X^\top X)^{-1})",
    ),
    ("card-03", "fresh", "sigma^2 (n-1)/(n-p-1)"),
    ("card-04", "optimism", r"\frac{2\sigma^2 \text{df}}{n}"),
    ("card-04", "estimate", "(RSS + 2*df*sigma**2)/n"),
    ("card-04", "smoother", "sum_i S_ii"),
    ("card-04", "variance", "sigma^2/n * ||S||_F^2"),
    ("card-04", "variance", "sigma^2/n sum_i sum_j S_ij^2"),
    ("card-05", "bias", r"\frac{1}{k}\sum_{j=1}^k f_j - t"),
    ("card-05", "bias", "(1/k) sum_j (f_j - t)"),
    ("card-05", "error", "sigma^2 (1 + 1/k) + (mean(f) - t)^2"),
    ("card-05", "curvature", "a*h^2*(k-1)*(k+1)/12"),
    ("card-06", "minimizer", "X^T (X X^T + lambda I)^-1 y"),
    ("card-06", "df", "p - sum_j lambda/(d_j^2 + lambda)"),
    ("card-07", "covariance", "sigma^2 (A - lambda A^2)"),
    ("card-07", "covariance", "σ² A XᵀX Aᵀ"),
    ("card-07", "slope", r"-2\sigma^2 \sum_{j=1}^p d_j^{-4}"),
    ("card-08", "exponent", "(y-Xw)'(y-Xw)/(2 sigma^2) + w'w/(2 tau^2)"),
    ("card-08", "covariance", "sigma^2 inv(X'X + (sigma/tau)^2 I)"),
    ("card-08", "mean", "tau^2 X'(tau^2 X X' + sigma^2 I)^-1 y"),
    ("card-09", "active", "lambda a/(2|a|)"),
    ("card-09", "cutoff", "2 max_j |c_j|"),
    ("card-09", "cutoff", r"2\|c\|_\infty"),
    ("card-09", "threshold", "max(z - lambda/2, 0) + min(z + lambda/2, 0)"),
    ("card-09", "threshold", "sign(z)(|z| - lambda/2)_+"),
    ("card-10", "difference", "(u'r - v'r)/lambda2"),
    ("card-10", "bound", "norm(u - v) * norm(y) / lambda_2"),
    ("card-10", "bound", "||u-v||_2 ||y||_2/λ₂"),
    ("card-11", "score", "sum_j s_j m_j / sum_j s_j"),
    ("card-11", "score", "sum_j(s_j*m_j)/sum_j(s_j)"),
    ("card-11", "score", "s'm/sum(s)"),
    ("card-11", "error", r"\sqrt{\frac{1}{K(K-1)}\sum_{j=1}^K (m_j - \bar m)^2}"),
    ("card-11", "error", "sqrt(sum_j (m_j - m_bar)^2/(K-1))/sqrt(K)"),
    ("card-11", "variance", "rho tau^2 + (1 - rho) tau^2/K"),
    ("card-12", "held-out", "t - (t - f)/(1 - s)"),
    ("card-12", "score", "(1/n) sum_i r_i^2/(1-h_i)^2"),
    ("card-12", "generalized", "n RSS/(n - df)^2"),
    ("card-13", "update", "(I - eta X'X) w + eta X'y"),
    ("card-13", "coefficient", "z(1-(1-eta*s^2)^t)/s"),
    ("card-14", "row", "(t - w'x)^2 + s^2 sum_j w_j^2"),
    ("card-14", "correlated", "n tr(C w w')"),
    ("card-15", "prediction", "(1/q - 1) * sum_j (w_j x_j)^2"),
    ("card-15", "total", "||y - Xw||^2 + ((1-q)/q) sum_j w_j^2 sum_i X_ij^2"),
    ("card-15", "standardized", "q (q X'X + n (1-q) I)^-1 X'y"),
    ("card-16", "shortest", "pinv(X) y"),
    ("card-16", "descent", "(I - X'(XX')^-1 X) w0 + X'(XX')^-1 y"),
    ("card-16", "conditional", r"\sigma^2 + \sum_{j=1}^k \sigma^2/d_j^2"),
    ("card-16", "above", "sigma^2 (p-1)/(p-n-1)"),
    ("card-17", "variance", "sigma^2 sum_i w_i^2 / (sum_i w_i)^2"),
    ("card-17", "size", "(sum_i w_i)^2 / sum_i w_i^2"),
    ("card-17", "size", "sum(w)^2/||w||^2"),
    ("card-17", "groups", "a(1-a)/(a(1-a) + (b-a)^2)"),
    ("card-18", "point", "sigma**2 * x.T @ inv(X.T @ X) @ x"),
    ("card-19", "interval", "1/2^m"),
    ("card-19", "sine", "23/32"),
    ("problem-01", "least", "1/(s^2/sigma^2 + 1/tau^2)"),
    ("problem-02", "above", "b^2 (p-n)/p + sigma^2 (p-1)/(p-n-1)"),
    # These equal the key only under an assumption that the item states.
    ("card-06", "df", "sum_{j=1}^{min(n,p)} d_j^2/(d_j^2 + lambda)"),
    ("card-07", "covariance", "sigma^2 (I - lambda A) (X'X)^-1 (I - lambda A)"),
    ("card-11", "score", "s'm/||s||_1"),
    ("card-16", "below", "sigma^2 (1 + min(n, p)/(|n - p| - 1))"),
    ("card-17", "size", "||w||_1^2/||w||_2^2"),
    ("formula-effective-size", "value", "||w||_1^2/||w||_2^2"),
    ("problem-02", "missed", "b^2 max(0, 1 - n/p)"),
    ("problem-02", "above", "b^2 (1 - n/p)_+ + sigma^2 (1 + n/(|p - n| - 1))"),
    ("formula-training-error", "value", "sigma^2 max(n - p, 0)/n"),
    ("formula-wide-risk", "value", "sigma^2 (1 + n/(|p - n| - 1))"),
    ("formula-power-law", "value", "|log(v/u)|/log(4)"),
    ("question-07", "weight", "max(z - lambda_1/2, 0)/(1 + lambda_2)"),
    ("question-39", "remaining", "v^2/|u - v|"),
]

# The line that lies between each chain's start and its goal.
MIDDLES = {
    "card-03": "epsilon'(I - H)'(I - H) epsilon",
    "card-06": "(X'X + lambda I)^-1 X'(X X' + lambda I)(X X' + lambda I)^-1 y",
    "card-07": "A (X'X + lambda I) beta - lambda A beta - beta",
    "card-10": "a^2 + b^2 - (a^2 + 2 a b + b^2)/2",
    "card-12": "(t (1 - s) - (f - s t))/(1 - s)",
    "card-13": "(z/s - a) - eta s^2 (z/s - a)",
    "card-17": "(b^2 - 2 a b + a)/(a (1 - a))",
}


@pytest.mark.parametrize(("item_id", "part_id", "typed"), RIGHT_FORMS)
def test_another_right_form_passes(item_id, part_id, typed):
    item = draw(load_library().item(item_id))
    (part,) = (part for part in item.parts if part.id == part_id)
    verdict = part.judge(item, typed)
    assert verdict.status == "right", (verdict.read_as, verdict.advice)


@pytest.mark.parametrize(("item_id", "part_id"), [("card-03", "fresh"), ("card-16", "below")])
def test_a_condition_leaves_enough_points_to_refuse_a_special_case(item_id, part_id):
    item = draw(load_library().item(item_id))
    (part,) = (part for part in item.parts if part.id == part_id)
    assert part.judge(item, "sigma^2 (1 + p)").status == "wrong"  # right at n = p + 2


@pytest.mark.parametrize("item_id", MIDDLES)
def test_a_chain_can_be_finished(item_id):
    item = draw(load_library().item(item_id))
    lines = [MIDDLES[item_id], item.chain.goal]
    result = check_chain(item.chain.start, item.chain.goal, lines, scope_of(item))
    assert result.ok, result.advice

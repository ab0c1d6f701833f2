"""Keys of questions, rapid-fire rows and formulas, against experiments that do not use them."""

from itertools import product

import numpy as np
import pytest
from sklearn.linear_model import ElasticNet, Lasso, LogisticRegression, Ridge

from autograder.kinds.mathematics import scope_of
from autograder.maths.compare.answer import evaluate
from autograder.pack.draw import draw
from autograder.pack.library import load_library

LIBRARY = load_library()
GRID = np.linspace(-5, 5, 200_001)


def drawn(item_id, part_id="value", seed=None):
    """A number part's inputs and key."""
    item = draw(LIBRARY.item(item_id), seed)
    return item.inputs, next(part.key for part in item.parts if part.id == part_id)


def formula(item_id, part_id="value", **at):
    item = draw(LIBRARY.item(item_id))
    key = next(part.key for part in item.parts if part.id == part_id)
    return evaluate(key, scope_of(item), {name.rstrip("_"): value for name, value in at.items()})


def near(value, tolerance=1e-6):
    return pytest.approx(value, rel=tolerance)


def ridge_map(X, lam):
    """The matrix that takes targets to ridge weights, as scikit-learn fits them."""
    return Ridge(lam, fit_intercept=False).fit(X, np.eye(len(X))).coef_.T


def simulated_risk(rng, n, p, noise, signal=0.0, runs=1500):
    """Minimum-norm least squares on Gaussian rows; the noise is integrated exactly."""
    X = rng.normal(size=(runs, n, p))
    inverse = np.linalg.pinv(X)
    beta = np.eye(p)[0] * signal
    missed = ((inverse @ (X @ beta)[..., None])[..., 0] - beta) ** 2
    return noise + (noise * (inverse**2).sum() + missed.sum()) / runs


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def data(rng):
    return rng.normal(size=(12, 4)), rng.normal(size=12)


@pytest.mark.parametrize(
    ("item_id", "part_id", "pinned"),
    [
        ("question-14", "variance", 0.0201429),
        ("question-14", "error", 0.383848),
        ("question-15", "errors", [0.06, 0.137368]),
        ("question-19", "cutoff", [512, 2.56]),
        ("question-21", "chosen", 10),
        ("question-30", "risk", 21.99556),
        ("question-29", "risks", [1.005102, 6.5]),
        ("question-33", "weights", [0.625, 2.5, 0.64]),
        ("question-34", "alone", 1 - 0.9935322),
    ],
)
def test_default_numbers_give_the_course_values(item_id, part_id, pinned):
    assert drawn(item_id, part_id)[1] == near(pinned, 1e-4)


@pytest.mark.parametrize("seed", [None, 1, 2, 3])
class TestDrawnKeys:
    def test_the_line_through_six_months(self, seed):
        given, variance = drawn("question-14", "variance", seed)
        months = np.arange(1, 12, 2)
        weights = np.array([given["month"], 1]) @ np.polyfit(months, np.eye(6), 1)
        bias = weights @ np.sin(np.pi * months / 6) - np.sin(np.pi * given["month"] / 6)
        assert variance == near(given["noise"] * weights @ weights)
        error = drawn("question-14", "error", seed)[1]
        assert error == near(given["noise"] + bias**2 + variance, 2e-4)
        assert bias**2 > variance

    def test_variance_far_from_the_centre(self, seed):
        given, key = drawn("question-04", "ratio", seed)
        slope, height = np.polyfit(np.arange(-2, 3), np.eye(5), 1)
        assert key == near(((height + given["far"] * slope) ** 2).sum() / (height**2).sum())

    def test_the_winner_of_a_validation_set(self, seed):
        given, (score, _) = drawn("question-10", "winner", seed)
        outcomes = product([-given["wobble"], given["wobble"]], repeat=given["models"])
        assert score == near(given["risk"] + np.mean([min(luck) for luck in outcomes]))

    def test_patience_on_the_losses_shown(self, seed):
        given, key = drawn("question-11", "epochs", seed)
        prompt = draw(LIBRARY.item("question-11"), seed).parts[1].prompt
        losses = [float(x) for x in prompt.split("would be ")[1].split(". ")[0].split(",")]
        bests = [(t, int(np.argmin(losses[:t])) + 1) for t in range(1, len(losses) + 1)]
        assert key == next([t, best] for t, best in bests if t - best == given["patience"])

    def test_the_one_standard_error_rule_on_the_curve_shown(self, seed):
        given, key = drawn("question-21", "chosen", seed)
        prompt = draw(LIBRARY.item("question-21"), seed).parts[1].prompt
        curve = np.array(prompt.split("folds are ")[1].split(". ")[0].split(","), dtype=float)
        assert key == near(np.logspace(-2, 3, 6)[curve <= curve.min() + given["sd"] / 3].max())

    def test_the_posterior_mean_of_a_winner(self, seed):
        given, key = drawn("question-35", "shrunk", seed)
        prior = ((GRID - given["centre"]) / given["tau"]) ** 2
        likelihood = ((GRID - given["centre"] + given["lead"]) / given["noise"]) ** 2
        assert key == near(np.average(GRID, weights=np.exp(-(prior + likelihood) / 2)))

    def test_elastic_net_penalties_meet_the_optimality_conditions(self, seed, rng):
        given, (l1, l2) = drawn("rapid-46", seed=seed)
        X = rng.normal(size=(given["n"], 2))
        y = X @ [3, -3]
        model = ElasticNet(given["alpha"], l1_ratio=given["ratio"], fit_intercept=False, tol=1e-12)
        w = model.fit(X, y).coef_
        assert 2 * X.T @ (y - X @ w) == near(l1 * np.sign(w) + 2 * l2 * w, 1e-4)

    def test_logistic_c_zeroes_the_gradient(self, seed, data):
        given, key = drawn("rapid-43", seed=seed)
        X, labels = data[0], data[1] > 0
        model = LogisticRegression(C=key, tol=1e-10).fit(X, labels)
        pull = X.T @ (labels - model.predict_proba(X)[:, 1])
        assert pull == near(2 * given["lam"] * model.coef_[0], 1e-3)


def test_ridge_formulas(data):
    (X, y), lam, beta = data, 3.0, np.arange(4.0)
    fit = ridge_map(X, lam)
    U, d, Vt = np.linalg.svd(X, full_matrices=False)
    along = Vt[0] @ fit @ y
    assert formula("formula-ridge-solution", X=X, y=y, lambda_=lam) == near(fit @ y)
    assert formula("formula-ridge-bias", X=X, beta=beta, lambda_=lam) == near(fit @ X @ beta - beta)
    assert formula("formula-ridge-covariance", X=X, sigma=2, lambda_=lam) == near(4 * fit @ fit.T)
    assert formula("formula-ridge-df", d=d, lambda_=lam) == near(np.trace(X @ fit))
    kept = formula("formula-ridge-factor", d=d[0], lambda_=lam)
    assert kept == near(along / (Vt[0] @ np.linalg.lstsq(X, y)[0]))
    assert formula("question-27", "component", d=d[0], z=U[:, 0] @ y, lambda_=lam) == near(along)
    variance = formula("question-17", "variance", d=d[0], sigma=2, lambda_=lam)
    assert variance == near(4 * ((Vt[0] @ fit) ** 2).sum())


def test_lasso_formulas(data):
    def minimizer(objective):
        return pytest.approx(GRID[objective.argmin()], abs=1e-4)

    for z in (-2, 0.3, 3):
        found = minimizer((z - GRID) ** 2 + 1.5 * abs(GRID))
        assert formula("formula-soft-threshold", z=z, lambda_=1.5) == found
    found = minimizer((3 - GRID) ** 2 + 2 * abs(GRID) + 0.5 * GRID**2)
    assert formula("question-07", "weight", z=3, lambda_1=2, lambda_2=0.5) == found
    found = minimizer(4 * (3 - GRID) ** 2 + 2 * abs(GRID))
    assert 3 - formula("question-19", "shrinkage", s=4, lambda_=2) == found

    X, y = data
    cutoff = formula("formula-lasso-cutoff", c=abs(X.T @ y).max())
    alpha = formula("formula-library-alpha", lambda_=cutoff, n=len(y))
    fits = [Lasso(alpha * k, fit_intercept=False, tol=1e-12).fit(X, y) for k in (0.99, 1.01)]
    assert [fit.coef_.any() for fit in fits] == [True, False]


def test_least_squares_risks(rng):
    narrow = formula("formula-new-input-error", sigma=2, n=20, p=8)
    assert narrow == near(simulated_risk(rng, 20, 8, 4), 0.015)
    wide = formula("formula-wide-risk", sigma=2, n=8, p=20)
    assert wide == near(simulated_risk(rng, 8, 20, 4), 0.015)
    given, (below, _) = drawn("question-29", "risks")
    half = given["p"] // 2
    assert below == near(simulated_risk(rng, half, given["p"], given["noise"], 1, runs=60), 0.03)


def test_the_leave_one_out_shortcut_matches_a_refit(data):
    X, y = data
    hat = X @ np.linalg.pinv(X)
    missed = y[0] - X[0] @ np.linalg.lstsq(X[1:], y[1:])[0]
    assert formula("formula-leave-one-out", r=y[0] - hat[0] @ y, h=hat[0, 0]) == near(missed**2)


def test_the_descent_filter_matches_descent():
    w = 0.0
    for _ in range(7):
        w -= 0.3 * 0.8 * (0.8 * w - 0.8)
    assert formula("formula-descent-filter", eta=0.3, d=0.8, t=7) == near(w)
    assert formula("question-11", "fitted", eta=0.3, d=0.8, t=7) == near(w)


def test_dropout_and_input_noise_by_enumeration():
    x, y, w, keep = np.array([1.0, -2, 3]), np.array([0.5, 1, 2]), 0.7, 0.8
    clean = ((y - w * x) ** 2).sum()
    dropped = keep * ((y - w * x / keep) ** 2).sum() + (1 - keep) * y @ y
    assert formula("formula-dropout", q=keep, S=x @ x) * w**2 == near(dropped - clean)
    variance = np.var([0, *[w * 3 / keep] * 4])
    assert formula("question-26", "variance", q=keep, x=3, w=w) == near(variance)
    jittered = np.mean([((y - w * (x + shift)) ** 2).sum() for shift in (-0.3, 0.3)])
    assert formula("formula-input-noise", n=3, s=0.3) * w**2 == near(jittered - clean)
    assert formula("question-25", "extra", n=3, s=0.3, w=[w]) == near((jittered - clean) / 3)


def test_the_power_law_formulas():
    first, second, third = 0.1 + 2 * np.array([50, 200, 800]) ** -0.7
    drops = {"u": first - second, "v": second - third}
    assert formula("formula-power-law", **drops) == near(0.7)
    assert formula("question-39", "remaining", **drops) == near(third - 0.1)

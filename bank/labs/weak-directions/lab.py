import matplotlib.pyplot as plt
import numpy as np

from solutions.ridge import ridge_fit

rng = np.random.default_rng(404)
x_test, test_noise = rng.random(10_000), rng.normal(0, 0.3, 10_000)
x, noise = (np.arange(30) + 0.5) / 30, rng.normal(0, 0.3, 30)
y, y_test = noise + np.sin(2 * np.pi * x), test_noise + np.sin(2 * np.pi * x_test)

X, X_test = (np.polynomial.legendre.legvander(2 * days - 1, 15)[:, 1:] for days in (x, x_test))
Z, Z_test = ((features - X.mean(axis=0)) / X.std(axis=0) for features in (X, X_test))
beta = np.linalg.lstsq(Z, np.sin(2 * np.pi * x))[0]  # the weights of the noiseless curve


def fitted(targets, lam):
    """Ridge's weights and intercept for each column of targets."""
    weights, intercepts = zip(*(ridge_fit(Z, column, lam) for column in targets.T), strict=True)
    return np.array(weights), np.array(intercepts)


lams = np.logspace(-4, 3, 29)
W, test, df, bias2, variance = [], [], [], [], []
for lam in lams:
    # Ridge is linear in y, so its fits to the 30 unit vectors give its fit to any y.
    unit_w, unit_b = fitted(np.eye(30), lam)
    W.append(y @ unit_w)
    test.append(np.mean((y_test - Z_test @ W[-1] - y @ unit_b) ** 2))
    df.append(np.trace(Z @ unit_w.T + unit_b))
    bias2.append(np.sum((Z @ beta @ unit_w - beta) ** 2))
    variance.append(0.09 * np.sum(unit_w**2))
test, bias2, variance = map(np.array, (test, bias2, variance))
for i in (0, 19, 23):
    print(f"λ = {lams[i]:.3g}: {df[i]:.2f} degrees of freedom, test MSE {test[i]:.3f}")

plt.style.use("tableau-colorblind10")
_, (left, right) = plt.subplots(1, 2, figsize=(10, 3.8), layout="constrained")
left.semilogx(lams, W, color="C0", linewidth=1)
left.set(xlabel="Penalty, λ", ylabel="Weight", title="The 15 weights on one season")
right.semilogx(lams, bias2, "-", label="squared bias")
right.semilogx(lams, variance, "--", label="variance")
right.semilogx(lams, bias2 + variance, "k:", label="their sum")
right.set(xlabel="Penalty, λ", ylabel="Squared error of the weights", title="Over all seasons")
right.legend()
plt.show()

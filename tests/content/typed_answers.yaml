# Answers to the built-in items at --seed 7, as people type them. Model-labelled.
#   right       must be accepted at once
#   not-wrong   right, in words that are not read with certainty: it may be asked for again
#   not-right   must never be accepted

card-01 gap:
  right:
  - $\frac{2\sigma^2}{n}$
  - sigma^2(1+1/n) - sigma^2(1-1/n) = 2sigma^2/n
  - 2sigma^2/n
  - gap = σ²(1+1/n) − σ²(1−1/n) = 2σ²/n
  not-right:
  - minus 2 sigma^2/n
card-01 order:
  right:
  - (D)
  - D
  - E[R_hat(f_hat)] <= R(f*) <= E[R(f_hat)]
  - E[R̂(f̂)] ≤ R(f*) ≤ E[R(f̂)]
  not-right:
  - E[R(f_hat)] <= R(f*) <= E[R_hat(f_hat)]
card-01 risk:
  right:
  - R(c) = sigma^2 + (mu - c)^2
  - R(c) = (mu - c)^2 + sigma^2
  - R(c) = E[(y-c)^2] = σ² + (μ-c)²
card-01 sample:
  right:
  - Option B
  - \hat R(\hat f) \le \hat R(f^*)
card-01 train:
  right:
  - (n-1)sigma^2/n
  - E[\hat R(\bar y)] = \frac{n-1}{n}\sigma^2
card-02 assumptions:
  right:
  - the loss becomes absolute error
  - a
  not-right:
  - not A
card-02 conditional:
  right:
  - E[(y-g)^2] = (f-g)^2 + sigma^2
  - (g-f)**2 + sigma**2
card-02 estimation:
  right:
  - bias^2 + variance = (m-f)^2 + v
card-02 leak:
  right:
  - \mathbb{E}[(y-\hat f)^2] = \sigma^2 + (f-m)^2 + v - 2c
  not-right:
  - sigma^2 + (f - m)^2 + v ± 2c
card-02 total:
  right:
  - σ² + (m − f)² + v
  - b^2 + v + sigma^2, where b = m - f
  - E[(y - \hat f)^2] = \sigma^2 + (f-m)^2 + v
  - (f-m)^2 + v + sigma^2 (bias^2 + variance + noise)
  not-right:
  - b + v + sigma^2, where b = f - m
  - E[(f - f_hat)^2] = sigma^2 + (f-m)^2 + v
card-03 conditional:
  not-wrong:
  - sigma^2(1 + tr(X'X)^-1)
card-03 residual:
  right:
  - (1-H)epsilon
card-03 train:
  right:
  - σ²(n-p)/n
  - (n-p)/n σ²
  - (n-p)σ²/n
  - σ²·(1 − p/n).
card-04 estimate:
  right:
  - (rss + 2 sigma^2 df)/n
  - MSE_hat = (RSS + 2*df*sig^2)/n
  - (RSS + 2*sigma2*df)/n
  - (RSS + 2·df·σ²)/n
card-04 optimism:
  right:
  - 2 σ² DF/n
  - 2*df*sigma^2/N
  - (2/n) sigma^2 df
  - 2/n df sigma^2
  - optimism = (2/n) * df * sigma^2
  not-wrong:
  - 2 sigma^2 tr(S)/n
card-04 row:
  right:
  - 2 Cov(yhat_i, y_i) = 2c
  - 2c
card-04 smoother:
  right:
  - \text{df} = \mathrm{Tr}(S)
  - df = sum of the diagonal entries = np.trace(S)
  - df = trace of S
  - np.trace(S)
  not-right:
  - n - tr(S)
card-04 variance:
  right:
  - $\frac{\sigma^2}{n}\operatorname{tr}(SS^T)$
  - \frac{\sigma^2}{n}\|S\|_F^2
  - sigma^2/n tr(SS')
  - σ²/n Σ_ij S_ij²
  - sigma^2 ||S||_F^2/n
  - sigma^2 tr(S'S)/n
  - sigma^2 tr(SS^t)/n
  - sigma^2 tr SS'/n
  - sigma^2/n * sum(S**2)
  - sigma^2 mean(diag(SS'))
  - sigma^2 trace(SST)/n
  - σ²tr(ss')/n
  - \frac{\sigma^2}{n}\operatorname{tr}(S^\top S)
  - σ² ||S||_F^2 / n
  not-right:
  - sigma^2 tr(S^2)/n
  - sigma^2 tr(S S)/n
card-05 bias:
  right:
  - mean(f) - t
  - f_bar - t
  - 1/k sum f_j - t
  - (f_1+...+f_k)/k - t
  - sum(f)/k - t
  - avg(f) - t
  - \bar f - t
  - 1/k(sum f_j) - t
  - bias = fbar - t, where fbar = (1/k) sum_j f_j
  - \frac{1}{k}\sum_{j=1}^{k} f_j - t
  - bias = np.mean(f) - t
  not-wrong:
  - (f1 + ... + fk)/k - t
  not-right:
  - t - (sum_j f_j)/k
card-05 curvature:
  right:
  - a*h**2*(k-1)*(k+1)/12
  - a*h*h*(k-1)*(k+1)/12
  - bias = a h^2 m(m+1)/3 = a h^2 (k^2-1)/12
  - ah^2(k-1)(k+1)/12
  not-right:
  - bias^2 = a h^2 (k^2 - 1)/12
card-05 error:
  right:
  - sigma^2 (1 + 1/k) + B^2 with B = (sum_j f_j)/k - t
  - (fbar - t)^2 + sigma^2 (1 + 1/k), where fbar = (sum_j f_j)/k
card-05 variance:
  right:
  - sigma squared over k
card-06 coordinate:
  right:
  - v^T w_hat = sz/(s^2+lambda)
card-06 df:
  right:
  - Σ_j d_j²/(d_j²+λ)
  - sum d^2/(d^2+lambda)
  - \sum_{j=1}^p \frac{d_j^2}{d_j^2+\lambda}
  - sum(d_j^2/(d_j^2+lambda), j=1..p)
  - sum_{j} d_j^2/(d_j^2+lambda) for j = 1..p
  - Σ_j dj²/(dj²+λ)
  - sum(d[j]**2/(d[j]**2+lam) for j in range(p))
  - sum_j=1^p d_j^2/(d_j^2+lambda)
  - sum(d_j**2/(d_j**2+lam) for d_j in d)
  - sum_j [d_j^2/(d_j^2+lambda)], j = 1,...,p
  - sum (j=1 to p) d_j^2/(d_j^2+lambda)
  - sum_{j=1..p} d_j^2/(d_j^2+lambda)
  - sum_{j=1 to p} d_j^2/(d_j^2+lambda)
  not-wrong:
  - sum(d_j^2/(d_j^2+lambda), j, 1, p)
  - sum_{j<=p} d_j^2/(d_j^2+lambda)
card-06 filter:
  right:
  - s^2/(s^2 + lamda)
  not-wrong:
  - d^2/(d^2+lambda)
  - s²/(s²+λ) < 1
  - s^2/(s^2+λ) times
  - multiply by s^2/(s^2+λ)
card-06 gradient:
  right:
  - ∇J = 2X'(Xw-y) + 2λw
  - \nabla_w J(w) = -2X^T(y-Xw)+2\lambda w
  - \frac{\partial J}{\partial w} = 2X^T(Xw-y)+2\lambda w
  - grad = 2X'Xw - 2X'y + 2 lambda w
  - ∂J/∂w = 2(X'X+λI)w - 2X'y
  - -2X^T(y-Xw)+2\lambda w
  - ∇J(w) = 2(XᵀX + λI)w − 2Xᵀy
  not-right:
  - J = 2X'(Xw-y) + 2λw
  - w = 2X'(Xw-y) + 2λw
  - X^T(Xw - y) + lambda w
card-06 minimizer:
  right:
  - np.linalg.solve(X.T @ X + lam * np.eye(X.shape[1]), X.T @ y)
  - w_hat = A^-1 X^T y where A = X^T X + lambda*I
  not-right:
  - A X'y where A = X'X + lambda I
card-07 bias:
  right:
  - -λAβ
  - E[ŵ] − β = −λAβ
card-07 covariance:
  right:
  - Cov(ŵ) = σ² A X'X A
  - σ² A X'X A', where A = (X'X+λI)^-1
  - sigma^2 (A - lambda A^2)
  not-right:
  - σ² A X'X A, where A = X'X+λI
card-07 direction:
  right:
  - MSE = (λθ/(s²+λ))² + (σs/(s²+λ))²
card-07 scope:
  right:
  - A.
card-07 slope:
  right:
  - -2\sigma^2\sum_{j=1}^{p} d_j^{-4}
  - -2σ² Σ d_j^-4
  - -sum_j 2sigma^2/d_j^4
  not-wrong:
  - -2 sigma^2 sum_j d_j^(-4) < 0
card-08 covariance:
  right:
  - σ²(XᵀX + (σ²/τ²)I)⁻¹
  - Σ_post = σ²(XᵀX + (σ²/τ²)I)⁻¹
  - (X'X/sigma^2 + 1/tau^2)^-1
  - sigma^2 (X'X + sigma^2/tau^2)^-1
  - σ²(X'X+λI)^-1 with λ = σ²/τ²
  - (1/sigma^2 X'X + 1/tau^2 I)^-1
  - \sigma^2\left(X^TX+\frac{\sigma^2}{\tau^2}I\right)^{-1}
  not-wrong:
  - sigma^2/(X'X + sigma^2/tau^2 I)
  not-right:
  - precision matrix = (X'X/sigma^2 + I/tau^2)^-1
  - Sigma^-1 = (X'X/sigma^2 + I/tau^2)^-1
card-08 exponent:
  right:
  - Q(w) = 0.5*(norm(y - X@w)**2/sigma**2 + norm(w)**2/tau**2)
  - (y-Xw)'(y-Xw)/(2sigma^2) + w'w/(2tau^2)
  - 1/2sigma^2 ||y-Xw||^2 + 1/2tau^2 ||w||^2
  - '|y-Xw|^2/2σ² + |w|^2/2τ²'
  - (y-Xw)'(y-Xw)/2sigma^2 + w'w/2tau^2
  - ‖y − Xw‖²/(2σ²) + ‖w‖²/(2τ²)
  not-wrong:
  - (y-Xw)^2/(2σ²) + w^2/(2τ²)
card-08 mean:
  right:
  - (X^T X + lambda I)^-1 X^T y, where lambda = sigma^2/tau^2
  - (X'X+λI)^-1 X'y, λ = σ²/τ²
  - (X'X+λI)^-1 X'y where lambda = (sigma/tau)^2
  - (X^T X + λI)^{-1} X^T y with λ = σ²/τ²
  not-right:
  - (X'X + lambda I)^-1 X'y where lambda = tau^2/sigma^2
card-08 penalty:
  right:
  - lamda = sigma^2 / tau^2
card-09 active:
  right:
  - lambda/2 sign(a)
  - (λ/2) a/|a|
  - λ/2 if a>0, -λ/2 if a<0
  - lambda/2*sgn a
  - x_j^T r = (lambda/2) sgn(a)
  - λa/(2|a|)
  not-wrong:
  - ±λ/2 with the sign of a
  not-right:
  - minus lambda sign(a)/2
card-09 cutoff:
  right:
  - lambda >= 2 max|c_j|
  - λ_max = 2||c||_inf
  - 2 max|c|
  - 2*max(|c_j|)
  - 2||c||∞
  - 2 np.abs(c).max()
  - 2 max over j of |c_j|
  - 2*np.max(np.abs(c))
  - \lambda_{\max} = 2\|c\|_\infty
  - 2 max_j |c_j|
  not-wrong:
  - 2|c|_max
  - 2 ||X'y||_inf
  not-right:
  - 2*abs(max(c))
card-09 inactive:
  right:
  - '|x_j''r| <= lambda/2'
  - -lambda/2 <= x_j'r <= lambda/2
  - '|x_j^T r| ≤ λ/2'
  - at most lambda/2
  - at most λ/2
  - 0.5*lam
  not-right:
  - '|x_j''r| >= lambda/2'
  - anything greater than lambda/2
card-09 posterior:
  right:
  - A - only the mode is sparse
card-09 prior:
  right:
  - 2*sigma**2/b
  - $\lambda = \dfrac{2\sigma^{2}}{b}$
  not-right:
  - b = 2 sigma^2/lambda^2
card-09 threshold:
  right:
  - np.sign(z)*np.maximum(np.abs(z)-lam/2, 0)
  - \hat w_j = \operatorname{sign}(z)\left(|z| - \frac{\lambda}{2}\right)_+
  not-right:
  - sign(z) min(|z| - lambda/2, 0)
card-10 bound:
  right:
  - '|a-b| <= ||u-v|| ||y||/lambda_2'
  - '|u-v||y|/lambda_2'
  - '|y| |u-v|/λ2'
  - norm(y)*norm(u-v)/lam2
  - '|a-b| <= ||u-v|| * ||y|| / lambda_2'
  - np.linalg.norm(u-v)*np.linalg.norm(y)/lambda_2
  not-right:
  - '|a - b| >= ||y|| ||u - v||/lambda_2'
card-10 condition:
  right:
  - u'r = (lambda1 + 2*lambda2*a)/2
  - \lambda_2 a + \tfrac12 \lambda_1
card-10 difference:
  right:
  - a-b = (u-v)'r/lambda2
  - a - b = r'(u-v)/lambda_2
  - (u - v).T @ r / lambda_2
  - a − b = (uᵀr − vᵀr)/λ₂
  not-wrong:
  - lambda_2 (a - b) = (u-v)'r
  not-right:
  - b - a = (u-v)'r/lambda_2
  - a + b = (u-v)'r/lambda_2
  - a = (u-v)'r/lambda_2
  - b - a = (u - v)'r/lambda_2
card-10 distance:
  right:
  - √(2n(1−ρ))
  - '||u-v||^2 = 2n - 2n rho, so ||u-v|| = sqrt(2n - 2n rho)'
  not-right:
  - '||u - v||^2 = sqrt(2 n (1 - rho))'
card-10 duplicates:
  right:
  - J falls by lambda_2*(a-b)^2/2
  - λ₂(a² + b² − (a+b)²/2)
  not-right:
  - J rises by lambda_2 (a - b)^2/2
card-11 error:
  right:
  - np.sqrt(np.sum((m - m_bar)**2) / (K*(K-1)))
  - SE = \sqrt{\frac{1}{K(K-1)} \sum_j (m_j - \bar{m})^2}
  - sqrt(1/(K(K-1)) sum(m_j - m_bar)^2)
  - sqrt(sum_j (m_j - mbar)^2/k(k-1))
  - sqrt(sum (m_j - m_bar)^2/(K-1))/sqrt(K)
  - sqrt(1/K * 1/(K-1) * sum (m_j-m_bar)^2)
  - SE = \sqrt{\frac{1}{K(K-1)}\sum_j (m_j-\bar{m})^2}
  - sqrt(sum_j (m_j - mbar)^2/(K-1))/sqrt(K)
  not-wrong:
  - std(m, ddof=1)/sqrt(K)
  - s/sqrt(K) where s^2 = sum(m_j-m_bar)^2/(K-1)
  not-right:
  - SE^2 = sqrt(sum_j (m_j - m_bar)^2/(K(K-1)))
card-11 expected:
  right:
  - sigma^2(1+1/(q(k-1)))
  - sigma^2 + sigma^2/n_train where n_train = (K-1)q
  - sigma^2 + sigma^2/n_train, with n_train = (K-1)q
  - E[score] = sigma^2 + sigma^2/((K-1)q)
card-11 reported:
  right:
  - E[SE^2] = (1-rho)*tau**2/K
  - E[SE^2] = (1-rho)*tau^2/K
  not-right:
  - square root of tau^2 (1 - rho)/K
card-11 score:
  right:
  - CV = (1/N) sum_j s_j m_j, where N = sum_j s_j
  - CV = sum_j s_j m_j / N where N = sum_j s_j
  - \frac{\sum_{j=1}^K s_j m_j}{\sum_{j=1}^K s_j}
  - sum s_j m_j / sum s_j
  - s'm/sum(s)
  - sum(s*m)/sum(s)
  - 1/n sum s_j m_j where n = sum s_j
  - Σ s_j m_j/Σ s_j
  - CV = \frac{\sum_{j=1}^K s_j m_j}{\sum_{j=1}^K s_j}
  - np.sum(s*m)/np.sum(s)
  not-wrong:
  - np.average(m, weights=s)
card-11 variance:
  right:
  - Var(score) = ρτ² + (1−ρ)τ²/K
  - Var = ρτ² + (1−ρ)τ²/K
  - ρτ² + (1−ρ)τ²/K
  - Var(CV) = tau^2/K + (K-1)/K * rho * tau^2
card-12 fill:
  not-wrong:
  - z = g, the held-out prediction
card-12 generalized:
  right:
  - n*RSS/(n-df)^2
  - GCV = rss/(n*(1-df/n)**2)
  - GCV = n*RSS/(n-df)^2
  - \frac{\text{RSS}}{n(1-\text{df}/n)^2}
  not-right:
  - GCV = (RSS/n)/(1 - df/n)
card-12 held-out:
  right:
  - g = t - (t-f)/(1-s)
  - g = f + s(g - t), so g = (f - st)/(1 - s)
  - g = f + s(g - t) => g = (f - st)/(1 - s)
  - t - (t-f)/(1-s)
  not-right:
  - t - g = (f - s t)/(1 - s)
card-12 neighbours:
  right:
  - The answer is B
  - leave-one-out error with k-1 neighbours
  not-right:
  - the leave-one-out error with k + 1 neighbours
  - leave-one-out error with k+1 neighbours
card-12 nudge:
  right:
  - f_new = f + s*(z-t)
  - f_new = f - s*t + s*z
card-12 score:
  right:
  - 1/n sum (r_i/(1-h_i))^2
  - CV = 1/n sum(r_i/(1-h_i))^2
  - \mathrm{LOOCV} = \frac{1}{n}\sum_{i=1}^n \frac{r_i^2}{(1-h_i)^2}
  - np.mean((r/(1-h))**2)
  - LOOCV = \frac{1}{n}\sum_{i=1}^{n} \frac{r_i^2}{(1-h_i)^2}
  not-right:
  - np.mean(r/(1-h))**2
card-13 coefficient:
  right:
  - z(1-(1-eta*s^2)^t)/s
  - z/s (1-(1-ηs²)^t)
  - z/s[1-(1-eta s^2)^t]
  - z(1 - q^t)/s, with q = 1 - eta s^2
  - \frac{z}{s}\left[1-(1-\eta s^2)^t\right]
  - z(1-(1-ηs²)^t)/s
  - a_t = (z/s)(1 - r^t), where r = 1 - eta s^2
  - a_t = \frac{z}{s}\left[1 - (1-\eta s^2)^t\right]
  - z*(1 - r**t)/s, where r = 1 - eta*s**2
  not-right:
  - z*(1 - r**t)/s, where r = 1 - eta*s
card-13 direction:
  right:
  - a_new = (1 - eta s^2) a + eta s z
  - a_{t+1} = (1 - \eta s^2)a + \eta s z
  - a - eta*s^2*a + eta*s*z
  - a_new = (1 - eta*s^2)*a + eta*s*z
  - a - ηs(sa - z)
card-13 penalty:
  right:
  - 1/ηt
  - λ ≈ 1/(ηt)
  - lamda = 1/(eta*t)
  - lambda = 1/(t*eta)
  - (\eta t)^{-1}
  - λ = 1/(ηt)
  - s z/lambda = eta t s z, so lambda = 1/(eta t)
  not-right:
  - either 1/(eta t) or 2/(eta t)
  - 1/lambda = 1/(eta t)
card-13 stability:
  right:
  - 0 < eta < 2/s^2
  - η < 2/s²
  - 2/s^2 > eta
  - eta_max = 2/s^2
  - below 2/s^2
  - eta must be less than 2/s^2
  - eta < 2/s^2
  - η_max = 2/s²
  not-right:
  - 2/s^2 or 1/s^2
  - 1/s^2 < eta < 2/s^2
  - s < 2/s^2
  - eta != 2/s^2
  - converges when eta > 2/s^2
  - eta > 2/s^2
card-13 update:
  right:
  - w + η Xᵀ(y − Xw)
  - w <- w - eta * X.T @ (X @ w - y)
  - w <- w - eta X'(Xw - y)
  - w = w + eta X'(y - Xw)
  - w_{t+1} = w - \eta X^T(Xw-y)
  - w ← w − ηXᵀ(Xw−y)
  - w_new = w - eta*X.T@(X@w-y)
  - w' = w - eta X'(Xw-y)
  - w_{t+1} = w_t - eta X'(X w_t - y)
  - w_new = w + eta * X.T @ (y - X @ w)
  - w ← w − ηXᵀ(Xw − y)
  - (I - eta X^T X)w + eta X^T y
  - w - eta * X.T @ (X @ w - y)
  - w_{t+1} = (I - \eta X^\top X) w + \eta X^\top y
  - w ← w + ηXᵀ(y − Xw)
  - w + eta * X.T @ (y - X @ w)
  - w_{t+1} = w - \eta X^\top (Xw - y)
  - (I − ηXᵀX)w + ηXᵀy
  not-right:
  - grad = w - eta X'(Xw - y)
  - y = w - eta X'(Xw - y)
  - w - 2*eta * X.T @ (X @ w - y)
  - w - eta X'(y - X w)
card-14 correlated:
  right:
  - n wᵀCw
  - by n * w^T C w
  - n\, w^\top C w
card-14 minimizer:
  right:
  - w* = (X^T X + lambda I)^-1 X^T y with lambda = n s^2
  - np.linalg.solve(X.T @ X + n*s**2*I, X.T @ y)
  - w* = (X^T X + lambda I)^(-1) X^T y, with lambda = n s^2
  not-right:
  - (X'X + lambda I)^-1 X'y where lambda = s^2
  - (X'X + lambda I)^-1 X'y with lambda = s^2
card-14 row:
  right:
  - (t - x^\top w)^2 + s^2 \|w\|_2^2
  - (t - x·w)^2 + s^2 w·w
  - (t - w'x)^2 + s^2 |w|^2
  - (t-x'w)^2 + s^2 sum w_j^2
  - (t - np.dot(x, w))**2 + s**2 * np.dot(w, w)
  not-wrong:
  - (t - xw)^2 + s^2 ||w||^2
  - (t - x'w)^2 + s^2 w^2
card-14 targets:
  right:
  - D - same as least squares
  not-right:
  - A or D
card-14 total:
  right:
  - '|y-Xw|^2 + n s^2 |w|^2'
  - np.sum((y - X @ w)**2) + n * s**2 * (w @ w)
  - r'r + n s^2 w'w where r = y - Xw
  - E[loss] = ‖y − Xw‖² + ns²‖w‖²
card-15 multiplier:
  right:
  - E[m^2] - E[m]^2 = 1/q - 1
card-15 prediction:
  right:
  - (1/q - 1) * np.sum(x**2 * w**2)
  - (1-q)/q sum (x_j w_j)^2
  - sum x_j^2 w_j^2 (1-q)/q
  - (1/q-1) Σ xj² wj²
card-15 standardized:
  right:
  - ŵ = (XᵀX + λI)⁻¹Xᵀy, λ = n(1−q)/q
  - (X'X + n(1-q)/q I)^-1 X'y
  - (X'X + n(1-q)/q)^-1 X'y
card-15 total:
  right:
  - L(w) = \|y-Xw\|^2 + \frac{1-q}{q}\sum_{j=1}^{p} c_j w_j^2
card-16 above:
  right:
  - sigma^2 (p-1)/(p-n-1) when p > n+1
card-16 conditional:
  right:
  - R(X) = σ²(1 + Σ_j 1/d_j²)
  - sigma^2 + sigma^2 sum_j d_j^-2
  not-right:
  - sigma^2 (1 + 1/sum_j d_j^2)
card-16 descent:
  right:
  - w_0 + X.T @ np.linalg.inv(X @ X.T) @ (y - X @ w_0)
  - w_inf = (I - X'(XX')^-1 X) w0 + X'(XX')^-1 y
card-16 shortest:
  right:
  - pinv(X) y
  - X^+ y = X'(XX')^-1 y
  - w = X^T K^{-1} y where K = X X^T
  - Xᵀ(XXᵀ)⁻¹y
  not-right:
  - X' K^-1 y where K = X'X
card-17 groups:
  right:
  - a(1-a)/(b^2(1-a) + a(1-b)^2)
  - a(1-a)/(a(1-a)+(a-b)^2)
card-17 size:
  right:
  - (sum w)^2/sum w^2
  - (Σw_i)²/Σw_i²
  - sum(w)^2/sum(w^2)
  - sum(w)**2/sum(w**2)
  - (sum wi)^2/sum(wi^2)
  - '||w||_1^2/||w||_2^2'
  not-right:
  - sum(w)^2/sum(w)^2
  - sum w^2/(sum w)^2
card-17 spread:
  right:
  - ESS/n = 1/(1+c²)
  - ESS/n = 1/(1+c^2)
  not-wrong:
  - ESS = n/(1+c^2)
  not-right:
  - n/ESS = 1/(1 + c^2)
  - ESS = 1/(1+c^2)
  - n/ESS = 1/(1+c^2)
card-17 variance:
  right:
  - sigma^2 * S2/S1^2, where S1 = sum(w) and S2 = sum(w^2)
card-17 weight:
  not-right:
  - the reciprocal of q/p
card-18 average:
  right:
  - avg variance = p*sigma^2/n
  not-right:
  - square root of sigma^2 p/n
card-18 covariance:
  right:
  - Cov(w_hat) = sigma^2 * inv(X'X)
  - sigma**2 * np.linalg.inv(X.T @ X)
  - Cov(w_hat) = sigma^2 (XtX)^-1
  not-right:
  - inverse of sigma^2 (X'X)^-1
  - sigma^2 A^-1, where A = X X^T
card-18 floor:
  right:
  - variance falls tenfold, noise and squared bias stay the same
card-18 point:
  right:
  - \sigma^2\, x^{\top}(X^{\top}X)^{-1}x
  - \sigma^2 x^\top (X^\top X)^{-1} x
  - sigma^2 x^T A^-1 x, where A = X^T X
card-18 rows:
  right:
  - n = pσ²/v rows
card-19 construct:
  right:
  - b = u, so w_j = v - u
  - w_j = v − u
card-19 dependence:
  right:
  - d + 2 (dimension is d+1)
  - d+2 points
  not-right:
  - fewer than d + 2
card-19 dimension:
  right:
  - VC dim = d+1
  not-right:
  - either d+1 or d+2, not sure
card-19 interval:
  right:
  - 2^-m
  - (1/2)^m
  - 0.5^m
  - 1/2^m
card-19 sine:
  right:
  - 5/32
  - interval is (1/8, 3/16), midpoint 5/32
  - midpoint = (1/8 + 3/16)/2 = 5/32
concept-02 constants:
  right:
  - ½
concept-02 memorize:
  right:
  - b.
concept-03 window:
  right:
  - bias^2 + var = 0.16 + 2/7 = 0.446
  - 2/7 + 0.4**2
  not-right:
  - 0.446 + 2
concept-04 auc:
  right:
  - AUC = 0.55
concept-04 id:
  right:
  - remove that column and run the check again
concept-08 assumes:
  right:
  - option B
concept-08 target:
  right:
  - 1.23 nats
  - -0.6*ln(0.95) - 0.4*ln(0.05)
  not-right:
  - 1.23 bits
concept-09 adaptive:
  right:
  - 4 - 1/4
  - w_1 = 4 - 2/(2*4) = 3.75
  - w₁ = 4 − 1/4 = 3.75
  not-right:
  - it shrinks by 3.75
concept-09 relaxed:
  right:
  - '[4.0, 0.0]'
  - w = (4, 0)
  - w2 = 0, w1 = 4
  not-right:
  - w2 = 4, w1 = 0
concept-10 fits:
  right:
  - 4 fits, 54 months
  not-right:
  - 54 fits, 4 months
concept-11 purged:
  right:
  - 4 training rows
  - 4 rows (2 on each side)
concept-12 lucky:
  right:
  - 1 - 0.9772^100 ≈ 0.90
  - P(at least one) = 1 - (1-0.0228)^100 = 0.90
  - ~0.90
  not-right:
  - P(none above 0.4) = 0.90
concept-14 precision:
  right:
  - 31.5% precision
concept-15 smoothed:
  right:
  - (2*1 + 20*0.2)/22 = 6/22 = 0.273
  - (2*1 + 20*0.2)/22 = 0.273
concept-16 controls:
  right:
  - pruning and more rows in each leaf
  - I think B and C
  - all but A and D
  - 'B: requiring more rows in each leaf

    C: pruning splits that gain little'
  - pruning (C), more rows per leaf (B)
  - b, c?
  - B (more rows per leaf) and C (pruning)
  - C,B
  - B and C, because they keep the tree small
  - B + C
  - more rows per leaf + pruning
  - B) requiring more rows in each leaf, C) pruning
  - Pruning, and requiring more rows in each leaf.
  - B and C only
  - The answer is B and C
  - B and C, not A or D
  - B - more rows in each leaf; C - pruning splits
  - B C
  not-wrong:
  - B and C, because they limit the tree
  - B, C (both regularize)
  - min rows per leaf and pruning
  - B/C
  not-right:
  - B (pruning) and C (more rows per leaf)
  - B (fewer rows per leaf) and C
  - B and not C
  - B or C
  - B, C and maybe A
  - B and C because it helps, and standardizing
  - pruning, more rows, raising the limit
  - all but B and C
  - B, C (no)
  - B and C are wrong
  - no pruning and more rows
  - B and C, since D also does
  - B and C because they help, and a too
  - B and C since they help, as does standardizing
  - all except B and C
  - B and C, not B
  - B, C, and depth
  - not B and C
  - B and C - no wait, A
  - all but A
  - all but A and D and B
  - pruning but not more rows
  - less pruning and more rows
  - B and C since raising depth helps
concept-16 full:
  right:
  - 25.5%
  - 0.255 error rate
  - 25.5% of new rows
  not-right:
  - 25.5% of training rows
concept-17 bag:
  right:
  - 184 trees
  - about 184 of the 500 trees
  - 184 out of 500
  - 184/500
  - 184 for large n
  not-right:
  - 316 of the 500
concept-18 halve:
  right:
  - near 800 rounds
concept-18 left:
  right:
  - 0.0424 of it
  - 0.9**30
  - about 4.24% of the residual
  - 0.9^30
  - about 0.0424 of the residual
  not-right:
  - 4.24% of the residual is removed
  - 4.24% of the fit
  - 95.8% of the residual
  - 0.0424 is removed, so 0.958 is left
  - 0.0424%
  - 0.0424 is removed, the rest is left
concept-19 gap:
  right:
  - 1.39 logits
  - 1.39 nats
  - ln 4
  - logit gap = ln(0.8/0.2) = ln 4 = 1.39
  - logit gap = ln(0.8/0.2) = ln 4 ≈ 1.39
  - ln(0.8/0.2) = ln 4 ≈ 1.386
  - np.log(4)
  not-right:
  - log10(4)
concept-20 corrected:
  right:
  - p = 0.5 (50%)
concept-22 tokens:
  right:
  - 4 billion
  - 4B
  - 4 billion parameters
  - 4e9
  - 4bn
  not-right:
  - 4 million
  - 8 billion
  - 4 thousand
  - 4 billion more
  - 4e18
  - 4 billion tokens
critique-01 flaws:
  right:
  - A and D are false
  - A is wrong, D is wrong
  - statements A and D
  not-right:
  - A, true
  - A and D are true
  - A (fine), D
  - A is false, D is true
  - A and D are not false
  - B and C are false
  - none but A
critique-07 flaws:
  right:
  - B, C, and E
  - B, C & E are false
  - 'false: B, C, E'
  - b c e
  - The false ones are B, C and E
  - B, C, E are the wrong ones
  not-wrong:
  - B (sparse truth), C (units), E (unique solution)
  not-right:
  - 'true: B, C, E'
  - B, C, E are fine
  - B and C are false, E
  - B, C are false, E is not
  - all but B, C, E are false
drill-01 bias:
  right:
  - 'k=5: 1.44; k=3: 0.0278; k=1: 0'
  - 0, 1/36, 36/25
drill-01 error:
  right:
  - 6, 4.03, 5.04 for k = 1, 3, 5
  - 6 for k=1, 4.03 for k=3, 5.04 for k=5
drill-01 variance:
  right:
  - '[3, 1, 0.6]'
  - 'k=1: 3, k=3: 1, k=5: 0.6'
  - 'k=5: 0.6, k=3: 1, k=1: 3'
  - 3 (k=1), 1 (k=3), 0.6 (k=5)
  - 3, 1, 0.6 for k = 1, 3, 5
  - var = [3, 1, 0.6]
  - 3 for k=1, 1 for k=3, 0.6 for k=5
  - '1: 3, 3: 1, 5: 0.6'
  - k=1 -> 3; k=3 -> 1; k=5 -> 0.6
  - 3/1, 3/3, 3/5 = 3, 1, 0.6
  - 'k = 1: 3

    k = 3: 1

    k = 5: 0.6'
  - Var(k=1) = 3, Var(k=3) = 1, Var(k=5) = 0.6
  - sigma^2/k = 3, 1, 0.6
  not-right:
  - 'k=5: 3, k=3: 1, k=1: 0.6'
  - 3, 1, 0.6 for k = 5, 3, 1
  - sd = 3, 1, 0.6
  - 'k=1: 3, k=2: 1, k=3: 0.6'
  - k = 3, 1, 0.6
  - bias = 3, 1, 0.6
drill-02 fresh:
  right:
  - '9.500'
  - σ²(1 + p/(n-p-1)) = 4(1 + 11/8) = 9.5
  - sigma^2(1 + p/(n-p-1)) = 9.5
  - 4(1 + 11/8) = 9.5
  - test MSE = 9.5
  - E[MSE_new] = 9.5
  - Err_out = 9.5
  - 4(1 + 11/(20-11-1)) = 4 × 2.375 = 9.500
  not-right:
  - training MSE = 9.5
  - MSE_train = 9.5
  - MSE(train) = 9.5
  - sigma^2 = 9.5
  - excess error = 9.5
drill-02 same:
  right:
  - 31/5
  - 6.2 with fresh noise
  - 6.2, at the same inputs
  - 6.20 (same inputs, fresh noise)
  not-right:
  - 6.2 (new inputs)
  - 6.2 (noise)
  - 6.2 (training error)
  - fresh noise = 6.2
  - 6.2 plus fresh noise
  - 6.2 without fresh noise
  - 6.2 + fresh noise
drill-02 train:
  right:
  - '1.80'
  - training MSE = 4*(1 - 11/20) = 1.8
  - 4*(1-11/20)
drill-03 best:
  right:
  - lambda_opt = 9/4
  - best lambda is 2.25
  - lam=sigma^2/theta^2=2.25
  - sigma^2/theta^2 = 2.25
  - 1/lambda = 4/9
  - λ* = 2.25
  not-right:
  - 2.25, times d^2 gives lambda = 4.5
  - lambda^2 = 2.25
  - 2.25 lambda
  - MSE = 2.25
  - lambda > 2.25
  - n lambda = 2.25
  - log lambda = 2.25
drill-03 least:
  right:
  - 36/17
  - 2.12 (3 s.f.)
drill-03 penalized:
  right:
  - bias^2 + var = 2.25 + 0.281 = 2.53
  - MSE(6) = 2.53
  - MSE at lambda = 6 is 2.53
  - MSE(λ=6) = 81/32
  - 2.53 for lambda = 6
  - ridge MSE 2.53
  - bias^2 + variance = 2.25 + 0.28125 = 2.53
  not-right:
  - OLS MSE = 2.53
  - lambda = 2.53
  - 2.53 + 9 = 11.53
drill-03 unpenalized:
  right:
  - MSE_OLS = σ²/d² = 9/2 = 4.5
drill-04 best:
  right:
  - '10.2'
  - λ* = σ²/β² = 10.24
  - lambda = sigma^2/beta^2 = 0.16/0.015625 = 10.24
drill-04 errors:
  right:
  - OLS 0.004, ridge 0.003185
  - MSE_ridge = 0.003185; MSE_LS = 0.004
  - OLS 0.004000, ridge 0.003185
  - 'ridge: 0.003185, OLS: 0.004000'
  - 4.000e-3, 3.185e-3
  not-wrong:
  - 0.004 (least squares), 0.00318 (best ridge)
  - 0.004, 0.00318 (both are exact enough)
  not-right:
  - 'ridge: 0.004000, least squares: 0.003185'
  - 0.004 (best ridge), 0.00318 (least squares)
  - 0.004, 0.00318 (ridge comes first)
  - 0.004, 0.00318 (in reverse order)
  - 0.004, 0.00318 (these are swapped round)
  - ridge = 0.004, least squares = 0.003185
  - 'ridge: 0.004, least squares: 0.003185'
drill-04 slope:
  right:
  - \hat w = -6.5/45 \approx -0.144
  - \hat{w} = \frac{-6.5}{40+5} \approx -0.144
  - \hat{w} = -6.5/45 \approx -0.144
  - -13/90
  - – 0.144
  - negative 0.144
  - -0.1444…
  - -.144
  - -6.5/45 = -0.144
  - −0.144
  not-wrong:
  - slope - 0.144
  not-right:
  - w = 0.144
  - slope = 0.144
  - '+0.144'
drill-05 df:
  right:
  - '1.13'
  - df = 9/11 + 1/5 + 1/9 = 1.129
  - 1.13 effective degrees of freedom
  - tr(S) = 9/11 + 0.2 + 1/9 ≈ 1.13
  - tr(S) = 0.818 + 0.2 + 0.111 ≈ 1.13
  - tr(S) = 0.818 + 0.2 + 0.111 = 1.129
  not-right:
  - 3 - df = 1.13
  - 3 - 1.13 = 1.87
drill-05 factors:
  right:
  - 0.818, 0.200 and 0.111
  - 0.818 0.2 0.111
  - 81.8%, 20%, 11.1%
  - 0,818; 0,2; 0,111
  - 0.818,0.2,0.111
  - 9/11 1/5 1/9
  - 1) 0.818 2) 0.2 3) 0.111
  - 9/11 (0.818), 1/5 (0.2), 1/9 (0.111)
  - 9/11≈0.818, 1/5=0.2, 1/9≈0.111
  - 'd²=9: 0.818, d²=0.5: 0.2, d²=0.25: 0.111'
  - c(0.818, 0.2, 0.111)
  - <0.818, 0.2, 0.111>
  - 0.818, 0.2, and 0.111.
  - '1. 0.818

    2. 0.2

    3. 0.111'
  - '- 0.818

    - 0.2

    - 0.111'
  - 9/11, 1/5 and 1/9
  - 9/11, 1/5, 1/9
  not-wrong:
  - 0.818 - 0.2 - 0.111
  - 0.818/0.2/0.111
  not-right:
  - 0.818%, 0.2%, 0.111%
  - 0.111, 0.2, 0.818
drill-06 averaged:
  right:
  - \lambda = \frac{1}{4}
drill-06 level:
  right:
  - 100 s^2 = 64 => s = 0.8
  - std = 0.8
  - s = 0.8
  - s^2 = 0.64 so s = 0.8
  - sd 0.8
  - sqrt(64/100)
  - s = sqrt(lambda/n) = 0.8
  - 100 s^2 = 64 -> s = 0.8
  - sigma = 0.8
  - 100 s^2 = 64 so s = 0.8
  - s = sqrt(64/100) = 0.8
  not-right:
  - variance 0.8
  - var = 0.8
  - s2 = 0.8
  - s² = 0.8
  - s squared = 0.8
  - 0.8 (variance)
  - s^2 = 0.8
drill-06 summed:
  right:
  - lambda = n s^2 = 100 * 0.25 = 25
  - λ = n·s² = 100 × 0.25 = 25
  - n s^2 = 100 × 0.25 = 25
drill-07 descent:
  right:
  - 0.922, 0.558, 0.0770
  - 1-0.88^20, 1-0.96^20, 1-0.996^20
  - 'd^2=6: 0.922, d^2=2: 0.558, d^2=0.2: 0.0770'
  not-right:
  - 0.922, 0.558, 0.770
  - 'd^2=0.2: 0.922, d^2=2: 0.558, d^2=6: 0.0770'
drill-07 halfway:
  right:
  - λ ≈ 1.70
drill-07 ridge:
  right:
  - 'd²=6: 0.706, d²=2: 0.444, d²=0.2: 0.0741'
  - '[0.706, 0.444, 0.0741]'
  not-right:
  - 0.706, 0.444, 0.741
drill-08 above:
  right:
  - (30.50, 4.250, 1.008, 0.6255)
  - 30.50 4.250 1.008 0.6255
  - R(300) = 0.6255, R(120) = 1.008, R(69) = 4.25, R(62) = 30.5
  - 30.50, 4.250, 1.008, 0.6255
  - np.array([30.5, 4.25, 1.008, 0.6255])
drill-08 below:
  right:
  - 59/58; 59/20; 59/2
  - 'p=58: 29.50, p=49: 2.950, p=30: 1.017'
  - p=30 → 1.017, p=49 → 2.950, p=58 → 29.50
  - 'p=30: 1.017, p=49: 2.950, p=58: 29.50'
  not-right:
  - 'p=58: 1.017, p=49: 2.95, p=30: 29.5'
  - 'p=58: 1.017, p=49: 2.950, p=30: 29.50'
drill-09 loocv:
  right:
  - LOOCV MSE = 2.25 * 26/3 = 19.5
drill-09 train:
  right:
  - 26/3
drill-10 weights:
  right:
  - w = [-2.5, 0, 2]
  - w1=-2.5, w2=0, w3=2
  - w_3 = 2, w_1 = -2.5, w_2 = 0
  - np.array([-2.5, 0., 2.])
  - -2.5, zero, 2
  - -2.5 0 2
  - (-2.5,0,2)
  - -2,5; 0; 2
  - −5/2, 0, +2
  not-right:
  - z = (-2.5, 0, 2)
  - w3=-2.5, w2=0, w1=2
drill-11 lasso:
  right:
  - w_1 + w_2 = 1.4
  - w1 + w2 = 1.4
  not-right:
  - w1 = w2 = 1.4
  - 1.4 each, so 2.8 total
  - 1.4 each
drill-11 net:
  right:
  - w1 = w2 = 0.636
  - w_1 = 7/11
  - 0.636 each
  - w₁ ≈ 0.636
  - $\dfrac{7}{11}$
  - (75-5)/110 = 0.636 each
  not-right:
  - w1 + w2 = 0.636
  - total = 0.636
  - 0.636 in total
drill-11 ridge:
  right:
  - w1 = w2 = 15/22
  - 15/22
  - w₁ = w₂ = 0.682
  - w1 = w2 = 0.682
  not-right:
  - w1 + w2 = 0.682
drill-11 split:
  right:
  - c.
  - C) It is equally low for every split with no negative weight.
drill-12 df:
  right:
  - 45 degrees of freedom
  - 45 df
  - df=n/k=45
  - '45.0'
  - 90÷2
  - 45 effective degrees of freedom
  not-wrong:
  - '90:2'
  not-right:
  - not 45
drill-12 estimate:
  right:
  - 1.6 + 2 -> 3.6
  - 1.6 + 2 = 3.6
drill-12 optimism:
  right:
  - 2 higher
  - by 2
  - optimism = 2*2*45/90 = 2
  - 2σ²df/n = 2
  - 2*2*45/90=2
  - 2*sigma^2*df/n = 2*2*45/90 = 2
  not-right:
  - 2 lower
  - 2 times
  - MSE = 2
drill-13 rows:
  right:
  - 25.5k
  - n = 1000*exp(3.24) ≈ 25534
  - 25,500
  - about 25,534 rows
  - 25.5 thousand
  - n ≈ 2.55e4
  - 2.55 × 10⁴
  - ~25,534 training rows
  - 2.55e4
  - n = 1000*e^(3.24) ≈ 25534
  - about 25,500 rows
  not-right:
  - 25534 thousand rows
  - 25.5 rows
  - 25.5 million rows
drill-13 share:
  right:
  - 'mu=1: 0.368, mu=1.8: 0.0392'
  - 0.368 (μ=1), 0.0392 (μ=1.8)
  - e^-1, e^-3.24
  - 'mu=1.8: 0.0392, mu=1: 0.368'
  not-right:
  - 0.368 for mu=1.8, 0.0392 for mu=1
  - 'mu=1.8: 0.368, mu=1: 0.0392'
drill-13 weight:
  right:
  - w(3) = exp(3 - 1/2) ≈ 12.2
  - w(3) = exp(3 - 1/2) = 12.18
  - np.exp(2.5)
  - w(3) = exp(3 - 0.5) = 12.2
  not-right:
  - log w = 12.2
  - log w = 12.18
drill-14 correlated:
  right:
  - A, it would shrink
drill-14 fresh:
  right:
  - still 0.25
  not-right:
  - a bit below 0.25
  - less than 0.25
drill-14 reported:
  right:
  - '0.2313'
  - 0.25 - 0.01*1.8675 = 0.2313
  not-right:
  - '0.231'
drill-15 loo:
  right:
  - 9/119 - 9/120 = 6.30e-4
  - 6.30 × 10⁻⁴
  - 9/119 - 9/120 = 0.000630
  - '6.30e-4'
  - 9/119 − 9/120 ≈ 6.30 × 10⁻⁴
  not-right:
  - '6.30e-3'
drill-15 pessimism:
  right:
  - 0.075 (K=2), 0.025 (K=4), 0.01875 (K=5)
  - '[0.075, 0.025, 0.0188]'
  - K=2 -> 0.0750; K=4 -> 0.0250; K=5 -> 0.01875
drill-15 sizes:
  right:
  - 60, 90, 96 rows
  - '2-fold: 60, 4-fold: 90, 5-fold: 96'
  - 'K=2: 60 rows, K=4: 90 rows, K=5: 96 rows'
  - 60, 90 and 96
  - 60 rows, 90 rows, 96 rows
  - 'K=5: 96; K=2: 60; K=4: 90'
  - 'K=5: 96; K=4: 90; K=2: 60'
  - 60,90,96
  - 60, 90 and 96 rows
  - 'K=5: 96, K=4: 90, K=2: 60'
  not-right:
  - 'K=5: 60, K=4: 90, K=2: 96'
drill-16 exponent:
  right:
  - 4^alpha = 2.5 => alpha = 0.661
  - alpha = log(2.5)/log(4) ~ 0.661
drill-16 floor:
  right:
  - The floor is 0.15.
  - the floor is 0.15
  not-right:
  - b = 0.15, a = 0.781
drill-16 scale:
  right:
  - b = 0.125 * 6.25 = 0.781
  - b = 25/32
drill-17 estimated:
  right:
  - 3 times
  - 3x
  not-right:
  - 3 times smaller
  - square root of 3
drill-17 known:
  right:
  - 3/√2
  - 2.12 times
  - \sqrt{4.5}
  not-right:
  - 2.12 times smaller
drill-17 worth:
  right:
  - K_eff = 8/4.5 ≈ 1.78 folds
  - 1.78 independent folds
  - 16/9 ≈ 1.78 independent folds
drill-18 collinear:
  right:
  - 14 out of 128 labellings
  - only 14 of 128
  - 14 of the 128
  not-wrong:
  - 14/128
  not-right:
  - 14 of the 7
  - 128 of the 14
  - 14/7
  - 12 of the 128
  - all but 14 of the 128
  - 14 of the 64
drill-18 dimension:
  right:
  - VC dim = d+1 = 51
  not-right:
  - 50 or 51, not sure
drill-18 labellings:
  right:
  - 2^7 = 128
  - 2⁷
  - 128 (2^7)
  - 128 (=2^7)
  - 128 ways
  - 2**7 labelings
  - 2**7
drill-18 separable:
  right:
  - 44 labellings
  - 44 of them
  - 2(1+6+15)=44
  - 2*(1+6+15) = 44 labellings
  not-wrong:
  - 44 of 128
  - 44 out of 128
  not-right:
  - 128 - 44
drill-19 penalty:
  right:
  - λ = 36 × 1/3 = 12
  - \lambda = 36 \cdot \frac{1}{3} = 12
  - $\lambda = 12$
  not-right:
  - 1/λ = 12
  - lambda ≠ 12
drill-19 rate:
  right:
  - drop 20% of the inputs
  - p_drop = 0.2 (keep prob 0.8)
  - p = 0.2
  - 1 - q = 0.2
  - q = 0.8, so p = 0.2
  - 20%
  - drop prob 0.2
  - 0.2 (keep 0.8)
  - 0.2 (q = 0.8)
  - dropout = 0.2
  - p_drop=1/5
  - one in five
  - keep probability 0.8, so drop 0.2
  - 20% dropout
  - q = 0.8, so drop prob p = 0.2
  - p_drop = 0.2
  - keep prob is 0.8, so drop prob = 0.2
  not-wrong:
  - 0.2 (so 80% are kept)
  not-right:
  - q = 0.2
  - keep probability 0.2
  - keep = 0.2
  - 0.2 (keep probability)
  - q = 0.2, p = 0.8
  - 1 - p = 0.2
  - lambda = 0.2
  - 0.2 kept
  - p_keep = 0.2
  - p = 0.8, q = 0.2
  - 0.2 (q = 0.2)
  - Q = 0.2
  - 0.2 (keep prob 0.2)
  - 0.2 (this is the keep rate)
  - 0.2 (that is the value of q)
  - 0.2 (drop prob 0.8)
  - 0.2, which is q
  - 0.2 is q
  - 0.2 (that is q)
  - 0.2 (probability of retaining an input)
  - 0.2 (the chance of keeping an input)
  - keep 0.2 (drop 0.8)
  - q is 0.2, so p is 0.8
  - 0.2 (= q)
  - keep probability = 0.2
drill-19 variance:
  right:
  - '.333'
  - (1-q)/q = 1/3
  - Var = (1-q)/q = 1/3
  - ⅓
  - (1-q)/q = 0.25/0.75 = 1/3
  not-right:
  - standard deviation = 1/3
drill-20 ess:
  right:
  - ESS ≈ 42.9 rows
  - ESS ≈ 42.9 days
  not-right:
  - 42.9 or 57.1, not sure
drill-20 weights:
  right:
  - summer 1/3, winter 3
  - winter=3, summer=1/3
  - w_summer = 1/3, w_winter = 3
  - 'winter: 3, summer: 0.333'
  - 1/3 for summer and 3 for winter
  - 0.333 (summer), 3 (winter)
  - summer 1/3 winter 3
  - w = (1/3, 3)
  - 'weights: 1/3, 3'
  - 1/3 and 3 respectively
  - '{''winter'': 3, ''summer'': 0.333}'
  - summer = 0.25/0.75 = 1/3; winter = 0.75/0.25 = 3
  - w_s = 1/3, w_w = 3
  - summer, winter = 1/3, 3
  - (winter, summer) = (3, 1/3)
  - a third and 3
  - 'summer: 1/3

    winter: 3'
  - summer day 0.333, winter day 3
  - 1/3 ≈ 0.333, 3
  - w(summer)=1/3, w(winter)=3
  - 1/3 then 3
  - w1 = 1/3, w2 = 3
  - 1/3 / 3
  - summer -> 1/3, winter -> 3
  - 3 for winter, 1/3 for summer
  - 0.333 and 3 respectively
  - winter 3, summer 1/3
  - w_summer = 0.333, w_winter = 3.00
  not-right:
  - winter=1/3, summer=3
  - 3, 1/3
  - 1/3 for winter and 3 for summer
  - 1/3 (winter), 3 (summer)
  - w_w = 1/3, w_s = 3
  - winter, summer = 1/3, 3
  - summer 1/3, summer 3
  - 'winter: 1/3, 3'
  - 1/3, summer 3
  - w2 = 1/3, w1 = 3
  - spring 1/3, autumn 3
  - 1/3, 3, 5
  - 1/3 or 3
  - not summer 1/3, winter 3
  - 1/3, 3 (winter, summer)
  - 1/3, 3 (winter first)
  - 1/3 and 3 for winter and summer respectively
  - winter 1/3, summer 3
  - winter 0.333, summer 3
fold-mechanics fits:
  right:
  - 49 (48 CV fits + 1 refit)
  - 12*4 + 1 = 49 fits
  - 12 x 4 + 1 = 49 fits
  not-right:
  - 49 per fold
  - 48 or 49
  - 49 per penalty
fold-mechanics rows:
  right:
  - 150 rows each
  - 150 rows
  not-right:
  - 200 - 150 = 50
  - 150 thousand rows
fold-mechanics scaler:
  right:
  - From the other folds, for use on every row
  - option B
fold-mechanics se:
  right:
  - '6.98e-2'
  - SE ≈ 0.0698
  - SE ~ 0.0698
  - '0.0698'
  not-right:
  - SE^2 = 0.0698
  - variance of the CV score = 0.0698
formula-aic value:
  right:
  - n ln(R/n) + 2k
  - n log R/n + 2k
  - nlog(R/n)+2k
  - n ln(r/n) + 2K
  not-wrong:
  - 2k + n*log(RSS/n)
formula-averaging value:
  right:
  - v*(1+(B-1)*rho)/B
  - v(1+(B-1)ρ)/B
  - Var(avg) = rho*v + (1-rho)*v/B
  - rho*v + (1-rho)/B*v
  - v(rho + (1-rho)/b)
  not-wrong:
  - pv + (1-p)v/B
formula-best-penalty value:
  right:
  - (σ/θ)²
  - \lambda^* = \sigma^2/\theta^2
  - (sigma/theta)^2
  - \lambda^* = \dfrac{\sigma^2}{\theta^2}
  - lambda_opt = (sigma/theta)^2, independent of d
  - σ²/θ²
  - lambda* = (sigma/theta)^2
  - sigma^2/theta^2 (doesn't depend on d)
  - λ* = σ²/θ² (doesn't depend on d)
  - sigma^2/theta^2, d^2 cancels out
  - (sigma/theta)^2 (d cancels)
  not-right:
  - sigma^2/theta^2 times d^2
  - λ² = σ²/θ²
  - 1/lambda = sigma^2/theta^2
  - sigma^2/theta^2 (sigma cancels)
  - d sigma^2/theta^2 (d cancels)
formula-bic value:
  right:
  - -2 ln L + k ln n
  - BIC = k*np.log(n) - 2*np.log(L)
  - BIC = k*ln(n) - 2*ln(L)
  - -2lnL + k ln n
  - k ln n - 2 ln L
  - -2logL + klogn
  - klog(n)-2log(L)
  - ln(n)k - 2ln(L)
  - log n k - 2 log L
  - -2 lnL + k lnn
  - k*math.log(n) - 2*math.log(L)
  - \ln\left(n^k / L^2\right)
  - BIC = -2 ln L + k ln n
  - k*np.log(n) - 2*np.log(L)
  not-right:
  - -(k log(n) - 2 log(L))
  - -BIC = k log(n) - 2 log(L)
formula-decomposition value:
  right:
  - bias^2 + var + noise = (f-m)^2 + v + sigma^2
  - bias^2 + variance + noise = (m-f)^2 + v + sigma^2
formula-descent-filter value:
  right:
  - 1-(1-ηd²)^t
  not-right:
  - 1 - (1 - eta*d)**t
formula-dropout value:
  right:
  - lambda = S(1/q - 1)
formula-effective-size value:
  right:
  - n_eff = (Σ w_i)² / Σ w_i²
  - w.sum()**2 / (w**2).sum()
  - n_{\text{eff}} = \frac{\left(\sum_i w_i\right)^2}{\sum_i w_i^2}
  not-right:
  - np.sum(w**2) / np.sum(w)**2
formula-gaussian-prior value:
  right:
  - sigma^2 / tau^2, the noise variance over the prior variance
  not-right:
  - sigma^2 / tau^2, the prior variance over the noise variance
formula-gaussian-shift value:
  right:
  - e^-mu^2
  - ESS/n → exp(-μ²)
  - e^(-mu^2)
  - 1/e^mu^2
  - exp -mu^2
  - e^-μ2
  not-wrong:
  - exp(-u^2)
formula-gcv value:
  right:
  - GCV = M n^2/(n-k)^2
  - \frac{M}{\left(1-\frac{k}{n}\right)^2}
  - M/(1-h)^2 where h = k/n
  not-right:
  - M/(1-h)^2 where h = n/k
  - M/(1 - h)^2 where h = n/k
formula-importance-weight value:
  right:
  - w = p_test/p_train = b/a
  not-right:
  - 1/w = b/a
  - b/a or a/b
formula-input-noise value:
  right:
  - lambda = n*s*s
  - ns^2
  not-right:
  - λ² = n s²
formula-laplace-prior value:
  right:
  - lambda = 2*sigma^2 / b.
  not-right:
  - half of 2 sigma^2/b
formula-lasso-cutoff value:
  right:
  - lambda_max = 2c
  - λ_max = 2c
  - λ ≥ 2c
  - 2c or more
  - twice c
  - \lambda_{\max} = 2c
  not-right:
  - half of 2c
  - lambda/2 = 2c
  - any lambda below 2c
formula-leave-one-out value:
  right:
  - r²/(1−h)²
  - (r_i/(1-h_ii))^2
  - r^2/(1-h)^2
  not-wrong:
  - (e/(1-h))^2
  - (r/1-h)^2
  - r^2/(1-h)2
  - r2/(1-h)2
  - (r / 1 - h)**2
  - '[r/(1-h)]2'
  not-right:
  - sqrt of (r/(1-h))^2
  - r/1-h
  - (r/1+h)^2
  - r/(1-h)^2
formula-library-alpha value:
  right:
  - lambda/2n
  - alpha = λ/2n
  - 2 n alpha = lambda
  - lambda = 2 n alpha
  - l/(2n)
  - alpha = lam / (2 * n)
  - λ/2/n
  not-wrong:
  - lam/(2*n_samples)
  not-right:
  - alpha^2 = lambda/(2n)
  - lambda/2*n
  - lambda = lambda/(2n)
  - alpha = 2 n lambda
  - lambda = alpha/(2n)
formula-line-variance value:
  right:
  - sigma^2(1/n+(x-m)^2/S
  - sigma^2/n+sigma^2*(x-m)^2/S
formula-minimum-norm value:
  right:
  - X^T(XX^T)^{-1}y
  - w = X.T @ inv(G) @ y, where G = X @ X.T
  - Xᵀ(XXᵀ)⁻¹y
  - w = X.T @ np.linalg.inv(X @ X.T) @ y
  - ŵ = Xᵀ(XXᵀ)⁻¹y
  - X.T @ np.linalg.solve(X @ X.T, y)
  not-right:
  - X' G^-1 y where G = X'X
  - X'(X'X)^-1 y
formula-neighbours value:
  right:
  - (f-m)^2 + sig^2*(1 + 1/k)
  - (m-f)^2 + sigma^2/k + sigma^2, squared bias plus variance plus irreducible error
  - (m-f)^2 + sigma^2/k + sigma^2 (bias squared + variance + noise)
  not-wrong:
  - (m-f)2 + σ2/k + σ2
  not-right:
  - (m-f)^2 + sigma^2/k (bias squared + variance + noise)
  - (m-f)^2 + sigma^2/k + sigma^2 (bias squared - variance)
  - (m-f)^2 + sigma^2/k + sigma^2 + noise
formula-new-input-error value:
  right:
  - σ²(n−1)/(n−p−1)
  - sigma^2*(n-1)/(n-p-1)
  - σ² + σ²p/(n−p−1) for n > p+1
  - sigma**2*(n-1)/(n-p-1)
  - test MSE = σ² + σ²p/(n−p−1)
  not-right:
  - sigma^2 (1 + p/(n - p - 1)) + sigma^2
formula-optimism value:
  right:
  - optimism = 2*k*sigma^2/n
  - \(\frac{2k\sigma^{2}}{n}\)
  - optimism = 2k*sig^2/n
  - 2kσ²/n
  not-right:
  - half of 2*sigma^2*k/n
formula-power-law value:
  right:
  - α = ½ log₂(u/v)
  - \log_4(u/v)
  - \alpha = \log_4(u/v)
  - log4(u/v)
  - log_4(u/v)
  - alpha = ln(u/v)/ln4
  - 4^alpha = u/v so alpha = log(u/v)/log(4)
  - log base 4 of u/v
  - 0.5*np.log2(u/v)
  - α = log base 4 of (u/v)
  - log(u/v)/log 4
  - log2(u/v)/2
  - ln(u/v)/2ln2
  - log u/v / log 4
  - 0.5 log2(u/v)
  - np.log(u/v)/np.log(4)
  - \alpha = \frac{1}{2}\log_2\frac{u}{v}
  - u/v = 4^alpha, so alpha = ln(u/v)/ln 4
  - (ln u - ln v)/(2 ln 2)
  not-right:
  - alpha = -log(u/v)/log(4)
  - 4^alpha = log(u/v)/log(4)
formula-ridge-bias value:
  right:
  - -lam * np.linalg.inv(X.T @ X + lam * I) @ beta
  - bias = (A^-1 X'X - I) beta where A = X'X + lambda I
  - -lam * inv(A) @ beta where A = X.T @ X + lam * I
  - bias = (X'X + λI)^{-1} X'X β − β
  - (A - I) beta, where A = (X'X + lambda I)^-1 X'X
  - $-\lambda (X^\top X+\lambda I)^{-1}\beta$
  not-right:
  - E[w_hat] = -lambda (X'X + lambda I)^-1 beta
  - \lambda (X^\top X + \lambda I)^{-1}\beta
  - λ(XᵀX + λI)⁻¹β
formula-ridge-covariance value:
  right:
  - sigma^2 A X'X A where A = (X'X+lambda I)^-1
  - sigma^2 A^-1 X'X A^-1 where A = X'X + lambda I
  - \mathrm{Cov}(\hat w) = \sigma^2 (X^TX+\lambda I)^{-1} X^TX (X^TX+\lambda I)^{-1}
  - sigma**2 * np.linalg.inv(X.T@X + lam*I) @ X.T@X @ np.linalg.inv(X.T@X + lam*I)
  not-right:
  - sigma^2 A^-1 X'X A^-1 where A = X'X - lambda I
formula-ridge-df value:
  right:
  - sum over j of d_j^2/(d_j^2+lambda)
  - df(λ) = Σ d_j²/(d_j²+λ)
  - sum from j=1 to p of d_j^2/(d_j^2+lambda)
  - sum of d_j^2/(d_j^2+lambda) over j
  - sum_j f_j where f_j = d_j^2/(d_j^2+lambda)
  - sum(dj^2/(dj^2+lam))
  - tr(S) = sum_i d_i^2/(d_i^2+l)
  - np.sum(d**2/(d**2 + lam))
  - \mathrm{df}(\lambda) = \sum_{j=1}^{p} \frac{d_j^2}{d_j^2+\lambda}
  - Σ_i d_i²/(λ + d_i²)
  - np.sum(d**2/(d**2 + lambda))
  - df(λ) = Σ_j d_j²/(d_j² + λ)
  not-right:
  - p - sum_j d_j^2/(d_j^2 + lambda)
formula-ridge-factor value:
  right:
  - d^2/(d^2+l)
  - d_j^2/(d_j^2+lambda)
  - d2/(d2+lam)
  - 1/(1+lambda/d^2)
  - 'shrinkage factor: d²/(d²+λ)'
  not-right:
  - 1 - d^2/(d^2 + lambda)
formula-ridge-solution value:
  right:
  - (x'x+lambda I)^-1 x'y
  - A X'y with A = (X'X+lambda I)^-1
  - ŵ = (XᵀX + λI)⁻¹Xᵀy
  - np.linalg.solve(X.T@X + lam*I, X.T@y)
  - w = (X'X + lambda)^-1 X'y
  - \hat{w}_{\text{ridge}} = (X^TX+\lambda I)^{-1}X^Ty
  - let A = X'X + lambda I, then w = A^-1 X'y
  - A = inv(X.T@X + lam*I); w = A @ X.T @ y
  - (X'X+λI)^-1 X'y, where I is the identity
  - (xtx + lambda i)^-1 xty
  - w* = (X'X+λI)^{-1}X'Y
  - B^-1 c where B = X'X + lambda I and c = X'y
  - np.linalg.solve(X.T @ X + lam * I, X.T @ y)
  - \hat{w} = (X^\top X + \lambda I)^{-1} X^\top y
  - A^-1 X^T y where A = X^T X + lambda I
  - inv(X'*X + lambda*I)*X'*y
  - Xᵀ(XXᵀ + λI)⁻¹y
  - w = np.linalg.solve(X.T @ X + lam * I, X.T @ y)
  - inv(X'X + lambda*I) X'y
  not-right:
  - (X'X + lambda I) w = (X'X+lambda I)^-1 X'y
  - y_hat = (X'X+λI)^-1 X'y
  - Xw = (X'X+λI)^-1 X'y
  - A X'y
  - A^-1 X'y where A = X'X - lambda I
  - (X'X + lambda I) X'y
  - A X'y where A = X'X + lambda I
formula-same-input-error value:
  right:
  - E[MSE] = σ²(n+p)/n
formula-smoother-df value:
  right:
  - trace of S
  - trace S
  - np.trace(S)
  not-right:
  - n minus tr(S)
  - tr(S) squared
  - n - tr(S)
formula-soft-threshold value:
  right:
  - sgn(z)(|z|-lambda/2)+
  - w = z - λ/2 if z > λ/2, z + λ/2 if z < -λ/2, 0 otherwise
  - z-λ/2 if z>λ/2; 0 if |z|<=λ/2; z+λ/2 if z<-λ/2
  - np.sign(z)*np.maximum(np.abs(z)-lam/2, 0)
  - z - λ/2 if z > λ/2, z + λ/2 if z < -λ/2, 0 otherwise
  - max(z - lambda/2, 0) - max(-z - lambda/2, 0)
  - w* = sgn(z)·max(0, |z| − λ/2)
  - sign(z)*max(abs(z)-t, 0), where t = lambda/2
  - np.sign(z) * max(abs(z) - lambda/2, 0)
  - w^* = \operatorname{sgn}(z)\,\max\left(0, |z| - \tfrac{\lambda}{2}\right)
  not-right:
  - sign(z)*max(|z| - lambda, 0)
  - sign(z) max(|z| - lambda, 0)
formula-standard-error value:
  right:
  - SE = s/sqrt(N)
  - sigma/sqrt(n)
  - s / np.sqrt(n)
  - s over sqrt(n)
  - standard error = s/√n
  - s over root n
  - s divided by the square root of n
  - SE^2 = s^2/n so SE = s/sqrt(n)
  - S/sqrt(n)
  - s/n^1/2
  - Var = s^2/n, so SE = s/sqrt(n)
  - \mathrm{SE}(\bar{x}) = \sqrt{s^2/n}
  - s/√n
  - SE = s / sqrt n
  - SE = s/√n
  not-wrong:
  - s/sqrt(n) (the rows are independent)
  not-right:
  - variance of the mean = s/sqrt(n)
  - Var = s/sqrt(n)
  - s = s/sqrt(n)
  - not s/sqrt(n)
  - s/sqrt(n) or s/n
  - 2 SE = s/sqrt(n)
  - s/sqrt(n) squared
  - 'variance: s/sqrt(n)'
  - SE < s/sqrt(n)
  - sd = s/sqrt(n)
  - s/sqrt(n) (this is the variance)
  - s/sqrt(n) (times two)
  - s/sqrt(n), multiplied by 2
  - s/sqrt(n) (divided by n)
  - s/sqrt(n), where s = 1
  - s/sqrt(n), then divide by n
  - Var = s/sqrt(n), so SE = s/sqrt(n)
  - SE = s/sqrt(n), SE = s/n
  - SE^2 = s/sqrt(n)
formula-training-error value:
  right:
  - sig^2*(n-p)/n
  - E[MSE_train] = σ²(n − p)/n
  - (n-p)/n * sigma^2
  - sigma2*(1-p/n)
  - sigma squared times (1 - p/n)
  - σ²(1-p/n), for n > p
  - σ²(1-p/n) (n > p)
  - E[MSE_train] = σ²(n−p)/n
  - (1 - P/N) sigma^2
  - s^2(1-p/n)
  - σ²(1-p/n) where sigma^2 is the noise variance
  - \frac{n-p}{n}\sigma^2
  - E[train MSE] = sigma^2 (n-p)/n
  not-right:
  - sigma^2 (1 - p)/n
  - test MSE = σ²(1-p/n)
  - σ²(1-p/n) if p > n
  - RSS = σ²(1-p/n)
  - σ²(1-p/n), where p = 0
formula-wide-risk value:
  right:
  - sigma^2 (p-1)/(p-n-1)
  - σ² + σ²n/(p−n−1) for p > n+1
  - sigma^2*(p-1)/(p-n-1)
  - risk = \sigma^2 \frac{p-1}{p-n-1}
  - \sigma^2 \frac{p-1}{p-n-1} for p > n+1
opener-01 iid:
  right:
  - (a)
opener-02 pick:
  not-wrong:
  - Model B
  not-right:
  - not B, I'd keep A
opener-03 change:
  right:
  - 0.16 lower
  - down 0.16
  - before 0.51, after 0.35, so the drop is 0.16
  - it falls by 0.16
  - 0.51 - 0.35 = 0.16
  not-right:
  - it goes up by 0.16
  - it rises by 0.16
opener-04 train:
  right:
  - it has gone up
opener-05 corner:
  right:
  - w₁ = 1 and w₂ = 0
  - (w1, w2) = (1, 0)
  not-right:
  - w_2 = 1, w_1 = 0
opener-06 steps:
  right:
  - set aside test rows, cross-validate, pick the best setting, refit, score on the test rows
  - B (set aside) -> C (cross-validate) -> E (pick) -> A (refit) -> D (score)
  - 1. B 2. C 3. E 4. A 5. D
  - BCEAD
  - first B, then C, then E, then A, finally D
  - B > C > E > A > D
  - B-C-E-A-D
  - B → C → E → A → D
  - Set aside test, cross-validate, pick best, refit, score on test
  - 1) Set the test rows aside 2) Cross-validate each setting 3) Pick the best 4) Refit 5) Score the refitted model
  - 'order: B, C, E, A, D'
  - B then C then E then A then D
  not-right:
  - cross-validate, set aside test rows, pick the best setting, refit, score on the test rows
  - B after C, E, A, D
  - B (refit), C, E, A (set aside), D
  - B, C, E, A, but D first
  - B, C, E, A, D first
  - finally B, C, E, A, D
  - D < A < E < B < C
  - B <- C <- E <- A <- D
  - B, C, E, A, D reversed
  - set aside, cross-validate, refit, pick, score
opener-07 which:
  right:
  - lambda and k
  - λ, k
  - ridge penalty, number of neighbors
  - a and b
  - A (lambda) and B (k)
  - ridge penalty λ and number of neighbours k
  - 'A: ridge penalty, B: k'
  - the penalty and k
  - A and B
  - the ridge penalty and the number of neighbours
  not-wrong:
  - A and B are hyperparameters
  not-right:
  - the ridge penalty and the intercept
  - the ridge penalty
  - penalty, neighbours, thresholds
  - neither the ridge penalty nor the number of neighbours
  - A, B and maybe D
  - A (k) and B (lambda)
  - lambda, k, intercept
  - the intercept and the thresholds
  - ridge penalty or number of neighbours
  - A, B and D
  - all except A and B
opener-08 inflation:
  right:
  - 1.56 times as large
  - 1.56 times
  - VIF = 1/(1-0.36) = 1.5625
  - 1.56x
  - 1/(1-.36)
  - VIF = 1/(1 − 0.6²) = 1.5625
  not-right:
  - 1.56 times smaller
opener-09 feature:
  right:
  - number of tests in this stay
opener-10 kind:
  right:
  - label shift
  not-right:
  - covariate shift, not label shift
opener-11 side:
  right:
  - 0.891 units
  - 0.891 long
  - 0.891 per side
opener-12 stumps:
  right:
  - boosting
  not-right:
  - bagging
  - not boosting
  - boosting 5 trees
plot-02 size:
  right:
  - 3200 training rows
  - 3.2k
plot-06 depth:
  right:
  - depth 5
  - 5 deep
plot-10 stop:
  right:
  - the 8th epoch
  - after 8 epochs
plot-12 count:
  right:
  - 3 coefficients
  - three of them
problem-01 best:
  right:
  - λ* = σ²/τ², independent of s
  not-right:
  - λ² = σ²/τ²
problem-01 direction:
  right:
  - \frac{\sigma^2 s^2 + \lambda^2\tau^2}{(s^2+\lambda)^2}
  - (lam/(s**2+lam))**2 * tau**2 + (s/(s**2+lam))**2 * sigma**2
problem-01 least:
  right:
  - 1/(1/tau^2 + s^2/sigma^2)
problem-01 penalty:
  right:
  - lambda_opt = 2/0.04 = 50
problem-01 risks:
  right:
  - 'λ=5: 3.28, λ=50: 2.93, λ=500: 3.98'
  - 3.28 (λ=5), 2.93 (λ=50), 3.98 (λ=500)
  not-wrong:
  - 3.28 at a tenth, 2.93 at the best, 3.98 at ten times
  not-right:
  - 3.28 (λ=500), 2.93 (λ=50), 3.98 (λ=5)
problem-01 rivals:
  right:
  - No, because ridge gives the posterior mean of the new target
problem-01 unpenalized:
  right:
  - 198/29
problem-01 zero:
  right:
  - p*tau^2 + sigma^2 = 2.8 + 2 = 4.8
problem-02 above:
  right:
  - R = b^2(1-n/p) + sigma^2 (p-1)/(p-n-1)
  - \sigma^2 + b^2\left(1-\frac{n}{p}\right) + \frac{n\sigma^2}{p-n-1}
problem-02 below:
  right:
  - risk = sigma^2 + sigma^2*p/(n-p-1), for p < n-1
  - σ²(n−1)/(n−p−1)
  not-right:
  - sigma^2 * p/(n-p-1)
problem-02 capacity:
  right:
  - they level off and then stay where they are
  not-right:
  - not D
problem-02 direction:
  right:
  - Var(v^T w_hat) = sigma^2 / s^2
  - (sigma/s)**2
  not-right:
  - standard deviation = sigma^2/s^2
problem-02 limit:
  right:
  - b^2+sigma^2 (as p → ∞)
  - As p goes to infinity, the risk tends to b^2 + sigma^2
  - \lim_{p \to \infty} R = b^2+\sigma^2
  - lim p->inf R = b^2 + sigma^2
  - b^2 + sigma^2 for large p
  - risk -> b^2 + sigma^2 as p -> inf
  not-right:
  - b^2 + sigma^2 as n -> inf
  - b^2 + sigma^2 as p -> 0
  - sigma^2 as p -> inf
  - b^2 + sigma^2 as p -> n
  - b^2 as p -> inf + sigma^2 - 1
  - either sigma^2 + b^2 or just sigma^2
problem-02 missed:
  right:
  - b^2(p-n)/p
  - E[‖β − Pβ‖²] = (1 − n/p)·b²
  not-right:
  - b^2 - b^2 (1 - n/p)
problem-02 ridge:
  right:
  - sigma**2/(4*lambda)
  not-wrong:
  - σ²/(4λ), attained at s = √λ
  not-right:
  - sigma^2/(2 lambda)
problem-02 risks:
  right:
  - 'n=30: 2.01, n=55: 3.94, n=62: 15.25, n=90: 0.767, n=120: 0.504'
  - 2.01, 3.94, 15.25, .767, .504
  not-right:
  - 'n=120: 2.01, n=90: 3.94, n=62: 15.25, n=55: 0.767, n=30: 0.504'
question-01 lucky:
  right:
  - P = 0.539
  - P(at least one) = 1 - (15/16)^12 ≈ 0.539
  - 53.9% chance
  - p≈0.539
  - prob 0.539
  - '0.5390'
  - 53,9 %
  - 0.539 or 53.9%
  - 0.539 = 53.9%
  - ≈ .539
  - P(at least one) = 1 - (15/16)^12 = 0.539
  - 1-(15/16)^12
  - P(at least one) = 0.539
  not-wrong:
  - 54%
  not-right:
  - P(no classifier has zero error) = 0.539
  - P(none) = 0.539
  - 1 - P = 0.539
  - odds 0.539
  - P(none has zero error) = 0.539
question-03 rows:
  right:
  - 'Answer: D'
question-03 split:
  right:
  - optimization -0.12, approximation 0.02, estimation 0.18
  - approx 0.02, est 0.18, opt -0.12
  - optimization = -0.12, estimation = 0.18, approximation = 0.02
  - approximation error 0.02, estimation error 0.18, optimization error -0.12
  - +0.02, +0.18, -0.12
  - 'optimization: -0.12, approximation: +0.02, estimation: +0.18'
  - approx = 0.02, est = 0.18, opt = -0.12
  - 0.02, 0.18, −0.12
  not-right:
  - 0.02, 0.18, 0.12
  - estimation = 0.02, approximation = 0.18, optimization = -0.12
question-04 ratio:
  right:
  - 25.5x
  - 25.5 times
  - 25.5×
  - 25.5 times larger
  - a factor of 25.5
  - 25.5-fold
  - x25.5
  - ratio = 51/2
  - 5.1/0.2 = 25.5 times
  - 25.5 times as large
  - 25.5 times the variance at x = 0
  - 25 and a half
  - 25.5:1
  not-right:
  - 25.5 times smaller
  - 25.5 more
  - variance = 25.5
  - 1/25.5
  - 25.5 sigma^2
question-05 floor:
  right:
  - 9/35
  - RSS = 9, so 9/(60-25) = 0.257
  - \hat\sigma^2 = 0.15 \cdot 60/35 \approx 0.257
  - \hat\sigma^2 = 9/35 \approx 0.257
  not-right:
  - noise standard deviation = 0.257
question-05 next:
  right:
  - C (it's underfitting)
question-06 forecast:
  right:
  - risk = .25 + .12 + .008 = .378
  - 0,378
  - 0.25 + 0.12 + 0.08/10 = 0.378
  not-right:
  - it drops by 0.378
question-07 dense:
  right:
  - Ridge
  not-right:
  - lasso rather than ridge
question-07 weight:
  right:
  - (2z-λ₁)/(2+2λ₂)
  - w = (z - lam1/2)/(1 + lam2) for z > lam1/2
  - w = (2z - lambda1)/(2(1 + lambda2))
question-08 mse:
  right:
  - bias² + var = 4 + 1/9 ≈ 4.11
  - \dfrac{37}{9}
  - 4 1/9
  - variance = 1/9, total = 4.11
  - total = 4.11
  - \frac{37}{9}
  not-wrong:
  - bias^2 = 4, total = 4.11
  - bias^2 = 4, variance = 1/9, MSE = 4.11
  - bias² = 4, variance = 1/9, total = 4.11
  not-right:
  - bias^2 = 4.11, variance = 1/9, total = 4.22
  - bias^2 = 4.11
  - bias^2 = 4.11, variance = 0.11, total = 4.22
question-08 shrinks:
  right:
  - A (the norm of w)
question-09 counts:
  right:
  - 180 rows, 200 predictions, 121 fits
  - 180 training rows, 200 held-out predictions, 121 total fits
  - fits=121, train=180, held-out=200
  - 180 training rows, 200 predictions, 121 fits
  - 180, 200, 12*10+1
  - 180 training rows, 200 held-out predictions, 121 fits
  - 180, 200, 12*10+1 = 121
  not-right:
  - held-out predictions = 180, training rows = 200, fits = 121
  - 180 fits, 200 predictions, 121 training rows
  - 180 held-out predictions, 200 training rows, 121 fits
question-09 repeat:
  right:
  - 'Answer: A'
question-10 clean:
  right:
  - (C)
  not-right:
  - C or A
question-10 winner:
  right:
  - val 0.19, test 0.20
  - test = 0.20, validation = 0.19
  - 0.190, 0.200
  - test 0.20, validation 0.19
  not-right:
  - test = 0.19, validation = 0.2
  - test 0.19, validation 0.2
question-11 epochs:
  right:
  - epoch 9, epoch 5
  - best=5, stop=9
  - best epoch = 5, last epoch = 9
  - stops at epoch 9, restore epoch 5
  - last epoch 9, best epoch 5
  - restore 5, stop 9
  - stop after epoch 9 and restore the weights from epoch 5
  - epochs 9 and 5
  - 9th, 5th
  - 9 and 5
  - 9 5
  - stop after epoch 9, restore epoch 5
  - 9,5
  not-wrong:
  - 9-5
  - 9/5
  not-right:
  - best=9, stop=5
  - restore 9, stop 5
  - restore epoch 9, stop at epoch 5
  - restore epoch 9, stop after epoch 5
question-11 fitted:
  right:
  - 1-(1-ηd²)^t
  - 1-\left(1-\eta d^{2}\right)^{t}
  - 1-(1-eta*d**2)**t
  - fraction = 1 − (1 − ηd²)ᵗ
question-12 deployed:
  right:
  - 0.40 - 0.34 = 0.06
  - 0.40 - 0.34 = 0.06 higher
  - 0.06 higher
  not-right:
  - deployment MSE is 0.06 lower
question-13 correlated:
  right:
  - b² + v + σ² − 2c
  - E(y - fhat)^2 = sigma^2 + b^2 + v - 2*c
  - E(y - f_hat)^2 = b^2 + v + sigma^2 - 2*c
  not-right:
  - sigma^2 + b^2 + v - 2c + 2bv
question-13 reason:
  right:
  - (B)
  not-right:
  - A or B
question-14 error:
  right:
  - 0.09 + 0.2359 + 0.0266 = 0.3525
  - '.352'
question-14 variance:
  right:
  - Var = 0.09*(1/6 + 9/70) = 0.0266
  not-right:
  - '0.0276'
  - standard deviation = 0.0266
question-15 errors:
  right:
  - train 0.8, test 1.26
  - test = 39/31, train = 0.8
  - training MSE 0.8; new row 1.26
  - train MSE = 32/40 = 0.8, test MSE = 39/31 = 1.26
  not-right:
  - test 0.8, train 1.26
  - 'test: 0.8, train: 1.26'
question-16 df:
  right:
  - df = n/k = 60/5 = 12
  - 12 effective degrees of freedom
  not-right:
  - 60 - 12 = 48
question-16 monotone:
  right:
  - D. No. The fits are not minimizers over nested families.
question-16 nearest:
  right:
  - sigma^2 + sigma^2 = 2 sigma^2
  - σ² + σ² = 2σ²
  not-right:
  - half of 2 sigma^2
  - either sigma^2 or 2 sigma^2
question-17 kept:
  right:
  - keeps 5/9 of it
  - keeps 55.6% of it
  - 25/45
  - 25/(25+20) = 5/9 ≈ 0.556
  not-right:
  - it loses 5/9 of the coefficient
  - it loses 0.556 and keeps the rest
  - 0.556%
question-17 variance:
  right:
  - \sigma^2\left(\frac{d}{d^2+\lambda}\right)^2
  - var = sig^2 * d^2 / (d^2 + lam)^2
  - var = sigma**2 * d**2 / (d**2 + lam)**2
  - \frac{\sigma^2 d^2}{(d^2+\lambda)^2}
  not-right:
  - σ²d²/(d² + λ²)
question-18 traces:
  right:
  - 1.5,0.2525
  - df = 1.5, avg variance = 0.2525
  - 'variance: 0.2525, df: 1.5'
  not-right:
  - variance = 1.5, df = 0.2525
question-19 boundary:
  right:
  - C) w_j = 3 and x_j^T r = 1
  not-right:
  - w_j = 0 and x_j'r = 2
question-19 cutoff:
  right:
  - λ_max = 2·150 = 300, α = 300/40 = 7.5
  - '[300, 7.5]'
  - alpha = 7.5, lambda = 300
  - lambda = 300, alpha = 7.5
  - alpha=7.5, λ=300
  - lambda_max = 2*150 = 300; alpha = 300/40 = 7.5
  not-right:
  - alpha = 300, lambda = 7.5
question-19 shrinkage:
  right:
  - w_ols - w_lasso = lambda/(2s)
  - \frac{\lambda}{2s}
question-20 group:
  right:
  - 89 refits
  - 55 + 42 - 8 = 89 refits
  - in 89 of the 100 refits
  - 89 of 100
  - 89/100
  - 89 out of 100
  - 89 of the 100 refits
  - 89 refits out of 100
  - 55+42-8 = 89 of 100
  - 55 + 42 - 8 = 89/100
  - 89 (out of 100)
  - 89 times
  not-wrong:
  - 89%
  not-right:
  - 97/100
  - 89/55
  - 89/1000
  - 89 of 55
  - 100/89
  - 1 - 89/100
  - 89 times of 100 more
  - 89 less of 100
  - 89 misses out of 100
  - 11 out of 100
question-21 chosen:
  right:
  - threshold is 0.42 + 0.04 = 0.46, so lambda = 10
  - λ = 10
  - 1e1
  - lambda_1se = 10
  not-right:
  - log10(lambda) = 10
question-21 missing:
  right:
  - 1 or 10, depending on the spread across folds
question-22 chance:
  right:
  - 100 features on average
  - '100'
  - 2000 x 0.05 = 100 features
  - 100 features
  - ~100 of 2000
  - 5% of 2000 = 100
  - 2000*0.05=100
  - still 100 features
  not-right:
  - 100%
  - 100 or 50, not sure which
  - 100% of them
  - far fewer than 100
question-22 harmless:
  right:
  - (B)
  - b)
  not-right:
  - B or C
question-22 scaler:
  right:
  - stays the same
  - A. it stays the same
question-23 cost:
  right:
  - (405, 250)
  - 405 rows, 250 fits
  - 'total fits: 250, rows per inner fit: 405'
  - 250 fits, 405 rows
  - 405 rows per inner fit, 250 fits in total
  - rows = 405, fits = 250
  - 405 training rows and 250 total fits
  - 600*0.9*0.75 = 405, 10*(4*6+1) = 250
  - 405 rows 250 fits
  - 405,250
  - 405 250
  - (405,250)
  not-wrong:
  - 405/250
  not-right:
  - 405 fits, 250 rows
  - 405 fits, 250 fits
question-24 se:
  right:
  - 1.09 × 10⁻³
  - '1.09e-3'
  - 1.09 x 10^-3
  - 1.09·10^-3
  - 1.09*10-3
  - 1.09 x 10-3
  - SE = 1.09×10−3
  - 1.09 E-3
  - 0.109%
  - 1.09*10^(-3)
  - 1,09e-3
  - sqrt(0.05*0.95/40,000)
  - SE = 1.09 × 10⁻³
  - np.sqrt(0.05*0.95/40000)
  - sqrt(0.05*0.95/40000) = 0.00109
  not-wrong:
  - ±0.00109
  - 0.00109 (0.109%)
  - 1.09*10e-3
  - 1.09*e-3
  - 1.09e^-3
  - 1.09^-3
  - 1.09 10^-3
  - 1.09.10^-3
  - 0.001 09
  - 1.09*10 -3
  - sqrt 0.05*0.95/40000
  not-right:
  - 0.00109%
  - 1.09*10-2
  - 1.09*10^3
  - 1.09-3
  - variance = 0.00109, so SE = 0.033
  - 0.00109 percent
question-25 extra:
  right:
  - s^2 |w|^2
  - s²‖w‖²
  - s^2 * sum_j w_j^2 (no dependence on n)
  - s**2 * w @ w
  - s**2 * (w @ w)
  - it goes up by s^2 * sum_j w_j^2
  - s^2 \lVert w \rVert_2^2
  not-right:
  - it decreases by s^2 ||w||^2
  - n times s^2 ||w||^2
question-25 targets:
  right:
  - A, just adds a constant
question-26 serving:
  right:
  - random predictions with the correct mean (C)
  - 'Answer: C'
question-26 variance:
  right:
  - (wx)^2(1/q-1)
  - Var = x²w²(1−q)/q
  - (wx)^2 (1/q - 1)
  - (wx)^2 (1-q)/q
question-27 axis:
  right:
  - d
  - (D)
  - P.var(axis=0).mean()
  not-right:
  - P.var(axis=1).mean()
question-27 component:
  right:
  - w_j = d*z/(d**2 + lmbda)
  - d*z/(d**2+lam)
  - z * d/(d^2 + lamda)
  - \frac{d}{d^2+\lambda} z
  - d*z/(d**2 + lambda_)
question-27 pooled:
  right:
  - 19/40
  - pooled MSE = (3*0.8 + 3*0.2 + 2*0.4)/8 = 3.8/8 = 0.475
  - (3*0.8 + 3*0.2 + 2*0.4)/8 = 3.8/8 = 0.475
  not-right:
  - RMSE = 0.475
question-28 df:
  right:
  - df = n = 80
  not-right:
  - it isn't 80, it's 2000
question-28 implicit:
  right:
  - lam = 1980*0.02 = 39.6
question-29 bias:
  right:
  - '||beta||^2 (1 - n/p)^2'
  - ‖β‖²(1−n/p)²
  - '||beta||**2 * (1 - n/p)**2'
  - option D
  not-wrong:
  - '|beta|^2 (1-n/p)^2'
  not-right:
  - '||beta||^2 (1 - n/p^2)'
  - '||beta||^2 (1 - (n/p)^2)'
  - (||beta||^2 (1 - n/p))^2
  - '||beta||^2 ((1 - n)/p)^2'
question-29 risks:
  right:
  - 'n=100: 1.51, n=206: 20.5'
  - 1.51 with 100 rows, 20.5 with 206 rows
  - R(100) = 1.51, R(206) = 20.5
  - 1.51, 20.5
  - 'n=206: 20.5, n=100: 1.505'
  - 1.51 with 100 rows and 20.5 with 206 rows
  not-right:
  - 'n=206: 1.51, n=100: 20.5'
question-30 risk:
  right:
  - test MSE = 4 * (51/50) * (48/8) = 24.48
  - 4*(1+1/50)*48/8 = 24.48
  - test MSE ≈ 24.5
  not-right:
  - 4*(1 + 40/9) = 21.8
  - RMSE = 24.48
question-30 theorem:
  right:
  - c
question-30 training:
  right:
  - about a fifth of the noise variance
  - B, about a fifth of the noise variance
  not-right:
  - four fifths of the noise variance
  - about four fifths of the noise variance
question-31 smallest:
  right:
  - 1 - 0.98**30
  - 1-0.98**30
  not-right:
  - 0.455 percent
  - P(not significant) = 0.455
question-31 split:
  right:
  - A.
question-32 blind:
  right:
  - same inputs now lead to different targets
question-32 drift:
  right:
  - rises by 0.06
  - 0.08 - 0.02 = 0.06
  - '.06'
  - it rises by 0.06
  - ΔMSE = 0.08 − 0.02 = 0.06
  not-right:
  - falls by 0.06
  - it falls by 0.06
question-32 evidence:
  right:
  - d.
  - D - a feature used information from after the prediction time
  not-right:
  - B and D
  - not D
question-33 overlap:
  right:
  - B) the error on summer days alone
question-33 weights:
  right:
  - 2/5, 14/5, 25/52
  - w_winter = 2.8, w_summer = 0.4, ESS fraction = 25/52
  - summer 0.4, winter 2.8, ESS 0.481
  - w_s=0.4, w_w=2.8, ESS/n=48.1%
  - 0.4, 2.8, ESS fraction 0.481
  - np.array([0.4, 2.8, 0.481])
  - summer 0.4, winter 2.8, ESS/n 0.481
  - w_winter = 2.8; w_summer = 0.4; ESS = 48.1%
  - winter = 2.8, summer = 0.4, ESS = 0.481
  - 0.4 (summer), 2.8 (winter), 0.481 (ESS fraction)
  not-right:
  - winter 0.4, summer 2.8, ESS/n 0.481
  - 0.4, 2.8, 0.481%
  - winter = 0.4, summer = 2.8, ESS = 0.481
question-34 alone:
  right:
  - \frac{5}{203}
  - P(alone) = (5/29)(4/28) = 0.0246
question-35 growth:
  right:
  - B) It grows by about half.
  - grows by about half
question-35 shrunk:
  right:
  - 0.2 + 0.36*(0.16-0.2) = 0.1856
  - '0.186'
  - 0.2 + 0.36*(0.16 - 0.2) = 0.1856
  not-right:
  - '0.185'
question-36 flat:
  right:
  - option D
question-36 value:
  right:
  - 405000 dollars
  - 405k
  - $405k
  - 405 thousand dollars
  - 405,000 USD
  - 0.405 million
  - \$405{,}000
  - worth about $405,000
  - 405 000
  - $405,000
  - 405k dollars
  - (0.16 - 0.133)/0.01 * 150000 = 405000
  not-right:
  - 405000 cents
  - 405 dollars
  - 405000 euros
  - net = 405000
  - 405000k
  - 405000 per year
  - 405,000 cents
  - $405,000 - $200,000 = $205,000
question-37 factor:
  right:
  - 1-2*eta*lam
  - c = 1 − 2ηλ
  - 1−2ηλ
  - c = 1 - 2*eta*lambda_
  - 1-2ηλ
  - c = 1 - 2*eta*lambda
  not-right:
  - c = 1 - ηλ
  - 1 - c = 1 - 2*eta*lambda
question-37 left:
  right:
  - about 13.5% is left
  - (1 - 0.002*0.1)**10000 ≈ 0.135
  - '.135'
  - '1.35e-1'
  - about 13.5% of its starting value
  - (1 - 0.002*0.1)^10000 ≈ 0.135
  - (1 - 0.0002)^10000 ≈ 0.135
  not-right:
  - it shrinks by 13.5%
  - 0.135 is lost, so 0.865 is left
  - 0.135 percent
  - 0.135%
  - 13.5% is lost, the rest is left
  - 13.5% is gone, 86.5% left
question-37 uneven:
  right:
  - the quiet one
  - D, the quiet one
  not-right:
  - A. I thought D at first but the penalty gradient is the same for both
question-38 boundary:
  right:
  - C - the steady one
question-38 errors:
  right:
  - .74,.8
  - 'this classifier: 0.74, always-majority classifier: 0.80'
  not-right:
  - 'always-majority classifier: 0.74, this classifier: 0.8'
question-39 remaining:
  right:
  - v*r/(1-r) where r = v/u
question-39 rows:
  right:
  - 32k rows
  - 32,000
  not-right:
  - 32000 more rows on top of the 2000
rapid-01 pick:
  not-wrong:
  - the conditional mean
  not-right:
  - B is wrong, it's the median
rapid-02 value:
  right:
  - 800 rows
  - 4x200 = 800
  - n = 800
  - N=800
  - you need 800 rows
  - 800 samples
  - about 800
  - 800?
  - eight hundred
  - 800 (4 x 200)
  - 800 rows (4*200)
  - 4n = 800
  - 200*2^2 = 800 rows
  - 4 times 200
  - 800 independent test rows
  - at least 800
  - n >= 800
  - I think 800
  - 800, since the SE goes as 1/sqrt(n)
  - 0.8k
  - 800!
  - 800 total
  - 800 rows (4 times as many)
  - it's 800
  - $800$ rows
  - 800 \text{ rows}
  - 'Answer: 800.'
  - 800 rows, i.e. 600 more
  - 800 - that is the total
  - 800 (4x as many)
  - 800 rows in total
  - SE goes as 1/sqrt(n), so 4 x 200 = 800
  not-wrong:
  - n_new = 800
  - 800 (SE scales as one over root n)
  - 800 rows (four times the current 200)
  - 'SE ~ 1/sqrt(n) so need 4x as many: 800'
  not-right:
  - 800 more
  - 800 extra rows
  - not 800
  - 800 or 400
  - 400 or 800
  - 800 times
  - 800k
  - 800 thousand
  - 800%
  - less than 800
  - '> 800'
  - at most 800
  - 800 per fold
  - 800 dozen
  - an additional 800
  - 800, no wait, 400
  - 800 new rows
  - n^2 = 800
  - 2n = 800
  - '-800'
  - minus 800
  - half of 800
  - twice 800
  - 800 squared
  - 400 to 800
  - between 400 and 800
  - 800 + 200
  - 800 n
  - 800n
  - n != 800
  - 800 columns
  - 800 €
  - 800 is wrong
  - 800 is too many
  - 800 on top of the 200
  - add 800 rows
  - 800 each
  - sqrt 800
  - 800 because of the square, actually 400
  - 800 (or 400)
  - 800 (not sure, maybe 400)
  - 400 (800)
  - '800:1'
  - 1:800
  - 800 folds
  - 800 (in addition to these)
  - 800 (more than now)
  - 800 (possibly 400)
  - 800 (400 rows)
  - 800 (in thousands)
  - 800 (times 1000)
  - 800 (the extra rows)
  - 800 (I mean 400)
  - 800, make that 400
  - 800 (400 would do)
  - 800 - the 200 we have
  - 800 (these are added to the test set)
  - 800 rows (400 independent rows)
  - 800, on top of those
  - 800 (beyond the first 200)
  - 800, that is too many
  - 800 (just kidding)
  - 800 (that can't be right)
  - 800, 400 is enough
  - rows 400, rows 800
  - n = 400 so n = 800
  - 400 so 800
  - 800 more rows on top of the 200
  - 800 extra rows, 1000 total
  - SE goes as 1/n, so 2 x 200 = 400
  - 800, SE goes as 1/n
  - SE goes as 1/sqrt(n), so 800 more
  - 800 more rows
rapid-04 pick:
  right:
  - Fall or stay level
rapid-05 value:
  right:
  - n-1 = 9
  - 9th degree
  - degree = 9
  - degree nine
  - d = 9
  - 9 (n-1)
  - 10 - 1 = 9
  - a degree 9 polynomial
  - the lowest degree is 9
  - nine
  - degree 9
  not-wrong:
  - degree-9
  - degree n-1 = 9
  not-right:
  - degree != 9
  - degree 10
  - n = 9
  - n+1 = 9
  - 9 points
  - 9 coefficients
  - above 9
  - 9 or 10
  - more than 9
rapid-06 pick:
  right:
  - ridge but not least squares
  not-right:
  - those of least squares, but not of ridge
rapid-07 value:
  right:
  - MSE is 0.94
  - 0.94?
  - ~0.94
  - E[(y - f)^2] = 0.94
  - 0.3^2 + 0.6^2 + 0.7^2 = 0.94
  - bias^2 + var + noise = 0.09+0.36+0.49 = 0.94
  - MSE = bias^2 + sd^2 + sigma^2 = 0.94
  - 'expected squared error: 0.94'
  - bias^2 = 0.09, var = 0.36, noise = 0.49, so 0.94
  - 0.94 (0.09 + 0.36 + 0.49)
  - 0.94 MSE
  - Err ≈ 0.940 (3 s.f.)
  - 0.94 to 2 dp
  - 47/50 or 0.94
  - total = 0.94
  - '0.09 + 0.36 + 0.49

    = 0.94'
  - bias^2 = 0.09; var = 0.36; noise = 0.49; total = 0.94
  - 0.3^2 + 0.6^2 + 0.7^2 = 0.09 + 0.36 + 0.49 = 0.94
  - expected sq error = .940
  - bias^2 + var + noise = .09 + .36 + .49 = .94
  not-wrong:
  - 0.94 (includes the irreducible part)
  not-right:
  - sqrt(MSE) = 0.94
  - RMSE = 0.94
  - variance = 0.94
  - MSE^2 = 0.94
  - bias = 0.94
  - MSE/2 = 0.94
  - 0.94 or 0.95
  - 0.94, 1.6
  - MSE > 0.94
  - root mean squared error = 0.94
  - 0.94 sigma
  - 0.94 sigma^2
  - 1 - MSE = 0.94
  - 0.3+0.6+0.7 = 0.94
  - log MSE = 0.94
  - 0.94%
  - noise = 0.94
  - 0.94 + noise
  - 0.94 plus noise
  - MSE = 1.6, RMSE = 0.94
  - 0.94 without noise
  - standard error = 0.94
  - 0.94 (this is the RMSE)
  - 0.94 - the noise
  - 0.94 (plus the noise)
  - 0.94, excluding the irreducible part
  - 0.94 (then take its root)
  - 0.94 (before adding 0.49 noise)
  - 0.94 (add 0.49 for noise)
  - 0.94 squared
  - 0.94 or 0.45, not sure if the noise counts
  - sqrt(0.94)
rapid-08 pick:
  not-right:
  - 'D: squared bias and variance are each multiplied by 4'
rapid-09 pick:
  right:
  - different training sets
  - b
  - across different training sets
  not-right:
  - not B
rapid-10 pick:
  right:
  - A (could be either side of 0.13)
rapid-11 value:
  right:
  - 5 (number of coefficients)
  - 5 (4 powers plus the constant)
  - tr(H) = 5
  - trace(H) = 4+1 = 5
  - they add up to 5
  not-right:
  - 4 or 5
  - more than 5
  - 5 each, so 150
rapid-12 value:
  right:
  - ln(1000)/2 = 3.45 times
  - a factor of 3.45
  - 3.45 times as much
  - 3.45 times larger
  - 3.45x AIC
  - 3.45 times that of AIC
  - about 3.45 times AIC's
  - ln(1000)/2
  not-wrong:
  - 3.45 times AIC's charge
  not-right:
  - 3.45 times BIC's
  - 3.45 times BIC
  - AIC's is 3.45 times BIC's
  - 3.45 times less
  - AIC's is 3.45 times
rapid-15 pick:
  right:
  - rises toward the noise variance
  - It rises toward the noise variance.
  not-right:
  - It falls toward the noise variance
  - it falls toward the noise variance
rapid-16 value:
  right:
  - n = 150 rows
rapid-17 value:
  right:
  - a third
  - one third
  - one-third
  - 1/3 of it
  - 33.3%
  - 33.3 percent
  - 81^(-1/4) = 1/3
  - 1/3 is left
  - 1/3 (0.333)
  - 0.333...
  - 1/3 ≈ 0.33
  - a third of it remains
  - 1/3 left
  - 1 in 3
  not-right:
  - two thirds
  - a third less
  - 1/3 is removed
  - 1/3 gone
  - '3'
rapid-18 pick:
  right:
  - the mean of the training targets
  - 'Answer: C'
  - C (mean of the training targets)
  not-right:
  - anything but the mean training target
  - I first thought C but it's A
rapid-19 value:
  right:
  - κ = 105/5.01 ≈ 20.96
  - condition number is about 21.0
  - kappa = (100+5)/(0.01+5) = 20.96
  - '21.0'
  - κ = 105/5.01 ≈ 21.0
  - (100+5)/(0.01+5)
  not-right:
  - 1/κ = 20.96
  - '20.9'
  - 20.958 thousand
rapid-20 value:
  right:
  - 6, the rank
  - 6 (the rank)
  - rank = 6
  - df -> 6
  - df → rank(X) = 6
  - the rank, 6
  - 6 degrees of freedom
  - it tends to 6
  - rank of X, which is 6
  - df -> rank(X) = 6
  not-right:
  - 100, not 6
rapid-21 pick:
  right:
  - 'B: only lambda > 0'
  - B, only lambda > 0
rapid-22 pick:
  right:
  - it almost escapes the penalty
rapid-23 pick:
  right:
  - posterior mode under a Laplace prior
  - posterior mode (MAP) under a Laplace prior
  - b
  - posterior mode under a laplace prior
  not-right:
  - the posterior mean, not the posterior mode, under a Laplace prior
  - A or B
rapid-24 value:
  right:
  - 30 at most
  - <= 30
  - ≤30
  - up to 30
  - n = 30
  - min(n,p) = 30
  - 30 non-zero weights
  - 30 (the number of rows)
  - max 30
  - 30 (= n)
  - no more than 30
  - at most 30 non-zero weights
  - at most 30
  not-right:
  - at least 30
  - fewer than 30
  - < 30
  - p = 30
  - 30 zeros
  - 500 - 30
  - less than 30
  - more than 30
rapid-26 value:
  right:
  - 'LOO residual: 3'
  - LOO residual = 0.9/0.3 = 3
  - e_loo = 0.9/(1-0.7) = 3
  not-right:
  - '1:3'
  - minus 3
rapid-27 pick:
  right:
  - A. Ridge on the summed loss, with fixed features and penalty
rapid-28 pick:
  right:
  - Option A
rapid-30 value:
  right:
  - rho*sigma^2 = 3
  - tends to 3
  not-right:
  - not 3, it goes to 0
  - 3 divided by the number of models
rapid-31 pick:
  right:
  - cutting it to a tenth
  not-right:
  - C. Multiplying it by ten
rapid-32 pick:
  right:
  - A, a 6 turns into a 9
rapid-33 value:
  right:
  - at p = n = 300
  not-right:
  - p != 300
  - p = 300k
rapid-34 pick:
  not-right:
  - A? or maybe B
rapid-36 pick:
  right:
  - P(x | y)
  - p(x given y)
  - 'B: p(x|y)'
  - p(x \mid y)
  - p(x|y)
  not-right:
  - p(x)
  - p(x,y)
  - p(y)
  - 'B: p(y|x)'
  - p(x/y)
  - p(y|x)
rapid-37 value:
  right:
  - (0.2/0.8) x (3000/1000) = 0.75
  - ¾
  - w(x) = (0.2/0.8) × (3000/1000) = 0.75
  not-right:
  - p_train/p_test = 0.75
rapid-38 pick:
  right:
  - C. Train on earlier months, and score on later ones.
  - train on earlier months and score on later ones
  - train on earlier months, score on later ones
  not-right:
  - train on later months and score on earlier ones
rapid-39 value:
  right:
  - c^2 = 16 so c = 4
  - c = √16 = 4
  - c^2 = 16 -> c = 4
  - c = sqrt(16) = 4
  - c=√λ=4
  - c^2 = 16, c = 4
  - c² = 16 ⇒ c = 4
  - 4 (since c^2 = 16)
  - c = 4 (c > 0)
  - sqrt(lambda) = 4
  - c^2 = 16, so c = 4
  not-right:
  - c² = 4
  - c^2 = 4 so c = 4
  - c = ±4
  - lambda = 4
  - c^2 = 4, c = 2
  - sqrt(c) = 4
  - c = 4 or -4
  - 1/c = 4
  - 2c = 4
  - c^2 = 4
  - anything except 4
rapid-40 value:
  right:
  - intercept b = 7 - 0.5*4 = 5
rapid-41 pick:
  right:
  - The answer is C
  - the training folds
  - c
  not-right:
  - not C
rapid-42 value:
  right:
  - 1/5
  - alpha = 0.2
  - alpha=lambda/(2n)=0.2
  - α = 10/50
  - alpha=0.2
  - alpha = lambda/(2n) = 10/50 = 0.2
  not-wrong:
  - Lasso(alpha=0.2)
  not-right:
  - either 0.2 or 0.4, not sure
  - 0.2 (or maybe 0.4)
  - lambda = 0.2
  - C = 0.2
rapid-43 value:
  right:
  - ¼
  - C = 1/(2*2) = 0.25
  - '.25'
  not-right:
  - 1/C = 0.25
rapid-44 pick:
  right:
  - c)
  - C (first and last)
  - the first and the last
  - first and last
  not-right:
  - all except the first and the last
  - all but the first and the last
rapid-46 value:
  right:
  - λ₁ = 10, λ₂ = 15
  - λ1 = 10, λ2 = 15
  - lambda_2 = 15, lambda_1 = 10
  - L1 = 10, L2 = 15
  - (λ₁, λ₂) = (10, 15)
  - \lambda_1=10,\ \lambda_2=15
  - lam1=10 and lam2=15
  - (10, 15)
  - lambda1=10 and lambda2=15
  - λ₂ = 15, λ₁ = 10
  - l1 = 2*50*0.4*0.25 = 10, l2 = 50*0.4*0.75 = 15
  not-right:
  - lambda2 = 10, lambda1 = 15
  - l2 = 10, l1 = 15
  - λ₂ = 10, λ₁ = 15
rapid-47 pick:
  right:
  - the starting model's output probabilities
  not-right:
  - A or C
rapid-48 value:
  right:
  - 64k
  - 2*4000*8 = 64000 params
  - 64k parameters
  - 64,000
  - 64K
  - '64.000'
  - 64 000 params
  - 2*4000*8 = 64,000
  - 6.4e4
  not-wrong:
  - 64'000
  not-right:
  - 64000k
  - 64000 each
  - 64 million
rapid-49 pick:
  right:
  - leakage
  - its C, leakage
  not-right:
  - anything but leakage across the split
  - A shift in the test inputs
rapid-50 pick:
  right:
  - B - the weights don't depend on that batch yet

# Typed answers with their verdicts, model-labelled. Under each key:
#   right, wrong, unreadable   the verdict that the answer must get
#   not-right                  wrong or unreadable: either will do
#   unread                     right in a notation that is not read, so it must be refused, not wrong

- expected: rho*sigma^2 + (1 - rho)*sigma^2/B
  symbols: {rho: probability, sigma: positive, B: integer}
  right:
  - ρσ²+(1-ρ)σ²/b
  - \frac{\sigma^2}{B}\bigl[1+(B-1)\rho\bigr]
  - sigma^2(rho + (1-rho)/B)
  - σ²(1+(B−1)ρ)/B
  - ϱσ²+(1-ϱ)σ²/B
  - \rho\sigma^2+\frac{1-\rho}B\sigma^2
  - rhosigma^2+(1-rho)sigma^2/B
  - (Bσ²+B(B-1)ρσ²)/B²
  - σ²/B+ρσ²(B-1)/B
  - sigma**2*(rho + (1-rho)/B)
  - σ²/B + (1 − 1/B)ρσ²
  - \sigma^2\left(\rho+\frac{1-\rho}{B}\right)
  - (rho B + 1 - rho) sigma^2/B
  - Var = ρσ² + (1−ρ)σ²/B
  - sigma^2 - (1-rho)(B-1)sigma^2/B
  - \rho\,\sigma^{2}+\tfrac{1}{B}(1-\rho)\sigma^{2}
  - sigma^2rho+sigma^2(1-rho)B^-1
  wrong:
  - (rho sigma^2 + (1-rho) sigma^2)/B
  - σ²(1+Bρ)/B
  - ρσ²
  - ρσ²+(1−ρ)σ²/√B
  - ρσ+(1−ρ)σ/B
  - rho sigma^2 + 1 - rho sigma^2/B
  - ρ²σ²+(1−ρ²)σ²/B
  unreadable:
  - pσ²+(1-p)σ²/B

- expected: d^2/(d^2 + lambda)
  symbols: {d: positive, lambda: positive}
  right:
  - d^2/(d^2+Lambda)
  - 'd^2/(d^2+lambda) # my answer'
  - d2/(d2+lambda)
  - 1/(1+lambda/d^2)
  - $\dfrac{d^{2}}{d^{2}+\lambda}$
  - d**2 / (d**2 + lambda)
  - d^2/(lambda+d^2)
  - d^2 (d^2+lambda)^-1
  - d^2(d^2+λ)^{-1}
  - (1+λd⁻²)⁻¹
  - \(\frac{d^2}{d^2+\lambda}\)
  - \[ \frac{d^2}{d^2+\lambda} \]
  - $$\frac{d^2}{d^2 + \lambda}$$
  - '`d**2/(d**2+lam)`'
  - d*d/(d*d+lambda_)
  - dd/(dd+λ)
  - shrinkage = d^2/(d^2+lambda)
  - f_j = d^2/[d^2+lambda]
  - d ^ 2 / ( d ^ 2 + lambda )
  - 𝑑²/(𝑑²+𝜆)
  - d/(d+λ/d)
  - \frac {d^2} {d^2 + \lambda}
  - 1-\frac\lambda{d^2+\lambda}
  - d^2÷(d^2+λ)
  - d^(2)/(d^(2)+lambda)
  - d**2./(d**2.+lambda)
  - shrink factor = d²/(d²+λ)
  - d^2/(d^2+lambda);
  - d^2/(d^2+\lambda)
  - ｄ²／（ｄ²＋λ）
  - '{d^2}/{d^2+lambda}'
  - \frac{1}{1+\frac{\lambda}{d^{2}}}
  - (d**2 + lambda - lambda)/(lambda + d*d)
  - 1 − λ∕(λ + d²)
  - s = d^2/(lambda + d^2).
  - d^4/(d^4 + lambda d^2)
  - np.power(d, 2)/(np.power(d, 2) + lambda)
  - d²·(λ+d²)⁻¹
  - \cfrac{d^2}{d^2+\lambda}
  wrong:
  - d/(d^2+lambda)
  - d**2/(d+lambda)**2
  - d^2/d^2+lambda
  - d^2/(d^2+lambda)+1e-9
  - d^2/(d^2+lambda+1e-12)
  - 1-lambda/d^2
  - (2d+1)*log(d^2+4lambda)
  - d^2/(d^2+lambda)^1.000001
  - '0'
  - '1'
  - d^2/(d^2+min(lambda,100))
  - d^2/(d^2+max(lambda,1e-3))
  - d^2/(d^2 - lambda)
  - lambda/(d^2+lambda)
  - \frac{d^2}{d^2}+\lambda
  - d^2/(d^2+lambda)+10^-10
  - 1.000001d²/(d²+λ)
  - d^2/(d^2+2λ)
  unreadable:
  - d^2/(d^2 + lambda
  - d^2/(d^2 + )
  - d^2/d^2 + lambda)
  - del d
  - d^2/(d^2+l)
  - d^2/(d^2+alpha)
  - \frac{d^2}{d^2+\lambda
  - \frac{d^2}
  - I don't know
  - import os
  - __import__('os').getcwd()
  - 'lambda: 1'
  - 'lambda d: d'
  - d.real
  - d^2/(d^2+lambda) d^
  - ()
  - '='
  - $$
  - 'd^2//( '
  - exit()
  - print(d)
  - open("x")
  - d; import sys
  - '[d for d in range(3)]'
  - idk
  - dunno
  - no idea
  - add
  - help
  - the ratio
  - d if
  - '"d"'
  - d^2/(d^2 + lambda))
  - d^2/
  - '*/d'
  - \frac{d^2}{}
  - d squared over d squared plus lambda
  - 'while True: pass'
  - exec("1")
  - d =
  - x = 1; y = 2
  - raise SystemExit
  - d^2/[d^2+lambda)
  - globals()
  - pass
  - assert d
  - d^2/(d^2 + mu)
  - '...'
  - '-'
  - \frac
  - '|d'
  not-right:
  - 9**9**9**9
  - 10^10^10
  - (10^9)!
  - 2**2**2**2**2**2
  - exp(exp(exp(100)))
  - 99999999999!
  - d^d^d^d^d^d
  - 1e999999999
  - sum(k for k in range(10**9))
  - 1/0
  - oo
  - 0/0
  - d^2/(d^2+lambda), 1
  - d^2/(d^2+lambda) > 0
  - d^2/(d^2+lambda) or 1
  - d^2/(d^2+lambda) = 1
  - 'True'
  - None
  - d == d
  - 2^2^2^2^2^2^2
  - factorial(10**8)
  - (d+lambda)**(10**9)
  - 10**10**10
  - 1e400^1e400
  - (9^99)^(9^99)
  - 1000000!
  - d^(9^9^9)

- expected: sign(z)*max(abs(z) - lambda/2, 0)
  symbols: {z: real, lambda: positive}
  right:
  - w = sign(z) * max(abs(z) - 0.5*lambda, 0)
  - z*max(0, 1 - lambda/(2*abs(z)))
  - \text{sign}(z)\max(\lvert z\rvert-\lambda/2,\,0)
  - \mathrm{sgn}(z)\,\max\left\{0, \left|z\right| - \tfrac{\lambda}{2}\right\}
  - max(z-λ/2,0)-max(-z-λ/2,0)
  - z - max(min(z, lambda/2), -lambda/2)
  - sgn(z)·(|z| − λ/2)⁺
  - \operatorname{sgn}(z)\left(|z|-\frac\lambda2\right)_+
  - (|z+λ/2|-|z-λ/2|)/(-2)+z
  - z - sign(z) min(|z|, λ/2)
  - 0 if abs(z) <= lambda/2 else z - sign(z)*lambda/2
  - \hat w = \mathrm{sign}(z)\max\big(|z|-\tfrac12\lambda,0\big)
  - sign(z)*(abs(z)-lambda/2+abs(abs(z)-lambda/2))/2
  - np.sign(z) * np.clip(np.abs(z) - lambda/2, 0, None)
  - S(z) = sign(z)[|z|-λ/2]₊
  - \begin{cases}z-\lambda/2&\text{if }z>\lambda/2\\z+\lambda/2&\text{if }z<-\lambda/2\\0&\text{else}\end{cases}
  - sign(z)*np.maximum(0., abs(z) - .5*lam)
  - z(1−λ/(2|z|))₊
  wrong:
  - sign(z)*min(abs(z) - lambda/2, 0)
  - sign(z)*max(abs(z) - lambda/2, 1e-6)
  - sign(z)max(|z|-λ,0)
  - z-sign(z)λ/2
  - sign(z)max(z-λ/2,0)
  - z if |z|>λ/2 else 0
  - sign(z)max(|z-λ/2|,0)
  - (z-λ/2)_+
  - sign(z)max(|z|-λ/2,0)+1e-8
  - sign(z)max(|z|-0.50001λ,0)
  - sign(z) min(max(|z|-λ/2,0),1000)

- expected: s/sqrt(K)
  symbols: {s: positive, K: integer}
  right:
  - s/K^1/2
  - s*sqrt(K)/K
  - s / np.sqrt(K)
  - s/√K
  - s K^-0.5
  - sK^{-1/2}
  - \frac{s}{\sqrt K}
  - √(s²/K)
  - s/K^½
  - s/K**.5
  - s/sqrtK
  - s/sqrt K
  - SE = s/√K
  - \sqrt{\frac{s^2}K}
  - s/K^(1/2)
  - s/\sqrt[2]{K}
  - s/K^0,5
  - s/K**0.5
  - \frac{s\sqrt{K}}{K}
  - s·K^(−½)
  - s / math.sqrt(K)
  - sqrt(1/K)s
  - s/\sqrt{K}\,
  - sK⁻¹ᐟ²
  wrong:
  - s/√(K+1)
  - √s/K
  - s/√K-1
  - s/√(K-1)
  - s/K
  - sqrt(s/K)
  - s^2/K
  - s/K^0.49999

- expected: (lambda^2*theta^2 + sigma^2*d^2)/(d^2 + lambda)^2
  symbols: {lambda: positive, theta: real, sigma: positive, d: positive}
  right:
  - (lambda*theta/(d^2+lambda))^2 + sigma^2*d^2/(d^2+lambda)^2
  - MSE = \frac{\sigma^2d^2+\lambda^2\theta^2}{\left(\lambda+d^2\right)^2}
  - (λ²θ² + σ²d²)/(d² + λ)²
  - ((lambda*theta)**2 + (sigma*d)**2) / (d**2 + lambda)**2
  - (λ²ϑ²+σ²d²)/(d⁴+2λd²+λ²)
  - (lambda^2theta^2+sigma^2d^2)/(d^2+lambda)^2
  - '[(λθ)²+(σd)²](d²+λ)⁻²'
  - \frac{\lambda^2\vartheta^2+d^2\sigma^2}{{(d^2+\lambda)}^2}
  - ((lambdatheta)^2+(dsigma)^2)/(d^2+lambda)^2
  - \text{MSE}(\lambda)=\frac{\lambda^2\theta^2+\sigma^2d^2}{(d^2+\lambda)^2}
  wrong:
  - (λθ+σd)²/(d²+λ)²
  - (λ²θ²+σ²d²)/(d⁴+λ²)
  - (λ²θ|θ|+σ²d²)/(d²+λ)²
  unread:
  - \underbrace{\frac{\lambda^2\theta^2}{(d^2+\lambda)^2}}_{bias}+\frac{\sigma^2d^2}{(d^2+\lambda)^2}
  - bias^2 + var = (λ²θ²+σ²d²)/(d²+λ)²

- expected: sigma^2 (X^T X + lambda I)^-1 X^T X (X^T X + lambda I)^-1
  symbols: {X: matrix n p, lambda: positive, sigma: positive}
  right:
  - sigma^2 X'(XX' + lambda I)^-2 X
  - sigma**2 * inv(X.T@X + lambda*I) @ X.T @ X @ inv(X.T@X + lambda*I)
  - σ²XᵀX(XᵀX+λI)⁻²
  - \sigma^2[(X^TX+\lambda I)^{-1}-\lambda(X^TX+\lambda I)^{-2}]
  - Var(w) = σ²(X'X+λI)^-2X'X
  - sigma^2 ((X'X+lambda I)^-1 X')((X'X+lambda I)^-1 X')'
  - σ²((XᵀX+λI)²)⁻¹XᵀX
  - sigma**2*X.T@X@matrix_power(inv(X.T@X+lam*I),2)
  wrong:
  - σ²(XᵀX+λI)⁻¹
  - σ²X(XᵀX+λI)⁻²Xᵀ
  - σ(XᵀX+λI)⁻²XᵀX
  - σ²(XᵀX)⁻¹

- expected: lambda/(2*n)
  symbols: {lambda: positive, n: integer}
  right:
  - lambda/2n
  - lambda/2/n
  - ½·λ/n
  - 0.5λ/n
  - 0,5λ/n
  - \frac\lambda{2n}
  - alpha = lambda/(2n)
  - α = λ/(2n)
  - (2n)^-1 lambda
  - 5e-1*lam/n
  - 50% * lambda/n
  - lambda/(n+n)
  - \frac12\frac\lambda n
  - .5lambda/n
  wrong:
  - λ/n
  - 0.499999*lambda/n
  - lambda/2*n
  - 2n lambda
  - 0.5000000001 lambda/n
  - 0.4999999999999 lambda/n + 0.001

- expected: '0.9999734386'
  sig: 3
  right:
  - '1'
  - '1.00'
  - '0.99997'
  - 1-0.9^100
  - 100%
  - 99.997%
  - '0.9995'
  - '1.0'
  - 1−0.9¹⁰⁰
  - 0,99997
  wrong:
  - '0.999'
  - '0.99'
  - '1.001'
  - '0.9994'
  - '99.997'

- expected: '||y - X w||^2 + lambda ||w||_1'
  symbols: {X: matrix n p, y: vector n, w: vector p, lambda: positive}
  right:
  - λ‖w‖₁ + ‖y − Xw‖₂²
  - '||y-Xw||_2^2+lambda sum(|w|)'
  - '||y-Xw||^2+λΣ|w_j|'
  - \|y-Xw\|^2+\lambda\sum_{j=1}^p|w_j|
  - np.sum((y-X@w)**2)+lam*np.linalg.norm(w,1)
  - ‖y−Xw‖²+λ sign(w)'w
  - norm(y-X*w)^2+lambda*norm(w,1)
  - '||Xw-y||²+λ||w||₁'
  - \lVert y-Xw\rVert_2^2+\lambda\lVert w\rVert_{1}
  - '||y-Xw||^2+λ||w||_{\ell_1}'
  - (y-Xw)·(y-Xw)+lam*np.abs(w).sum()
  - \norm{y-Xw}^2+\lambda\norm{w}_1
  - λ||w||_1+||y-Xw||^2
  wrong:
  - '||y - Xw||^2 + lambda ||w||_2'
  - '||y-Xw||^2+λ sum(w)'
  - '||y-Xw||^2+λ|sum(w)|'
  - '||y-Xw||_1^2+λ||w||_1'
  - '||y-Xw||^2+λ||w||_0'
  - '||y-Xw||^2+λ||w||_inf'
  unread:
  - '||y-Xw||^2+λ||w||1'

- expected: n*s^2
  symbols: {n: integer, s: positive}
  right:
  - lambda = n*s**2
  - s²⋅n
  - ns^2
  - ns²
  - s^2n
  - \lambda = ns^{2}
  - n*s*s
  - (s√n)²
  - n \cdot s^2
  - λ ≈ n s²
  - n(s^2)
  - sns
  wrong:
  - (ns)^2
  - s^(2n)
  - n^2s
  - ns

- expected: 2*sigma^2*p/n
  symbols: {sigma: positive, p: integer, n: integer}
  right:
  - 2sigma^2p/n
  - 2\sigma^2\cdot\frac pn
  - 2σ²p/n
  - 2pσ²/n
  - 2psigma^2/n
  - (2/n)p sigma^2
  - 2/n*p*sigma^2
  - 2p\sigma^2n^{-1}
  - sigma^2*2p/n
  - \frac2np\sigma^2
  - \frac{2p}n\sigma^2
  - 2 sigma² p ÷ n
  - 2×σ^2×p/n
  - optimism = 2σ²p/n
  - sigma^2(1+p/n)-sigma^2(1-p/n)
  - 2(sigma^2)(p)/(n)
  - p/n*2sigma**2
  - 2\sigma^{2}p/n
  - 2 x sigma^2 x p/n
  - 2sigma**2p/n
  - \frac{2\sigma^2p}{n}
  - \frac{2}{n}\,p\,\sigma^{2}
  - 2.0*p*sigma**2/n
  - σ²p/(n/2)
  - 2 * sigma * sigma * p / n
  - \dfrac{2p\sigma^2}n
  - 2(p/n)σ²
  - E[opt] = 2pσ²/n
  - 2∗σ²∗p∕n
  - 2 σ^2 p n^-1
  wrong:
  - 2sigma p/n
  - 2*sigma**2*p/(n+1)
  - 2sigma^(2p)/n
  - 2σ²n/p
  - (2σ)²p/n
  - 2σ²p//n
  - 2σ²min(p,n)/n
  - 2σ²(p+1)/n
  - σ²p/(2n)
  - 2σ²/(pn)
  - 2^σ p/n
  - 2σ²p/n + 1e-7
  - 1.9999999σ²p/n
  unreadable:
  - ().__class__
  not-right:
  - (sigma + p + n)^99999999

- expected: tr(A B C)
  symbols: {A: matrix n n, B: matrix n n, C: matrix n n}
  right:
  - \text{tr}(C^T B^T A^T)
  - tr(BCA)
  - tr CAB
  - Tr(C@A@B)
  - sum((A@B)*C.T)
  - trace(A*B*C)
  - tr((ABC)')
  - \sum_{i,j,k}A_{ij}B_{jk}C_{ki}
  - tr(C(AB))
  - \mathop{\mathrm{tr}}(BCA)
  wrong:
  - tr(ACB)
  - tr(BAC)
  - tr(A)tr(B)tr(C)
  - tr(A'B'C')
  - ABC
  unread:
  - np.einsum('ij,jk,ki',A,B,C)

- expected: sigma^2 tr(S S^T)
  symbols: {S: matrix n n, sigma: positive}
  right:
  - σ²‖S‖_F²
  - sigma^2 tr(S'S)
  - \sigma^2\operatorname{tr}SS^\top
  - sigma**2*np.trace(S@S.T)
  - tr(σ²SSᵀ)
  - \sigma^2\mathrm{Tr}\left[S^TS\right]
  - sigma**2*(S@S.T).trace()
  - σ² sum(S⊙S)
  - sigma^2 sum(diag(S S'))
  - \sigma^2\,\text{trace}\{SS^T\}
  - \sigma^2 \|S\|_F^2
  - σ²‖S‖²_F
  - \sigma^2\operatorname{Tr}(S^\top S)
  - sigma**2*np.linalg.norm(S)**2
  - σ²·tr(SᵀS)
  - trace(S*S')*sigma^2
  - '||σS||_F^2'
  wrong:
  - σ² tr(S)²
  - σ²tr(S²)
  - σ²tr(S)tr(S')
  - σ²SS'
  - σ² tr(S⊙S)
  - σ²tr(SS)
  - σ²tr(S)
  - σ²‖S‖₂²

- expected: '0.001231527094'
  sig: 3
  right:
  - '1.23e-3'
  - 1.23*10^-3
  - '1.232e-03'
  - 0.123%
  - 1,23e-3
  - 1.23 × 10^(−3)
  - 1.23\cdot10^{-3}
  - '0.00123'
  - '.001232'
  - 1.23e−3
  - 1/812
  - MSE ≈ 0.00123
  - 0,00123
  - 1.23 e-3
  - 1.23x10^-3
  - \approx 1.23\mathrm{e}{-3}
  - '1.2315E-03'
  - 123e-5
  - 1.23\times10^{-3}
  - 1.23·10⁻³
  - 0.1232 %
  - 1.23 * 10 ** -3
  wrong:
  - '1.23E-2'
  - '0.001286'
  - '0.0012'
  - '0.00124'
  - 1.23e3
  - '0.001'
  - 1.23*10^3
  - '1.2e-3'
  - 1.23-3
  - '0.0123'

- expected: '2.4900990099'
  sig: 3
  right:
  - 2.49 df
  - '2.4901'
  - ≈ 2.49
  - 100/101+10/11+1/2+1/11
  - \frac{100}{101}+\frac{10}{11}+\frac12+\frac{0.1}{1.1}
  - df = 2,49
  - $\mathrm{df}\approx2.49$
  - '2.490'
  - 249/100
  - 0.249e1
  - '2.494'
  - tr(S) = 2.49
  - df(λ=1) = 2.49
  - 0.990+0.909+0.5+0.091 = 2.49
  - 2,4901
  - df≈2.49.
  - '**df = 2.49**'
  - 249%
  wrong:
  - two and a half
  - 2,94
  - '2.5'
  - '2.48'
  - '3.49'
  - '2.496'
  - '-2.49'
  - '24.9'
  unreadable:
  - 2.49 +
  - ???
  - df =
  - 2..49
  - 2.49)
  - 2.49 *
  - 2.4 9
  - e-
  - '?'
  - N/A

- expected: (X^T X)^-1 X^T y
  symbols: {X: matrix n p, y: vector n}
  right:
  - pinv(X) y
  - X^+ y
  - X^\dagger y
  - np.linalg.lstsq(X,y)[0]
  - X†y
  - solve(X'X, X'y)
  - X^{+}y
  - np.linalg.lstsq(X, y, rcond=None)[0]
  - np.linalg.inv(X.T.dot(X)).dot(X.T.dot(y))
  - X⁺y
  - \hat\beta=(X'X)^{-1}X'y
  - (XᵀX)⁻ᵀXᵀy
  - X\y
  - (X'X)^-2X'XX'y
  wrong:
  - X'y (X'X)^-1
  - X'(XX')^-1 y
  - X^-1 y
  - (X'X + 1e-8 I)^-1 X'y
  - X^-1X^-TX'y
  - (XX')^-1X'y
  - X'(X'X)^-1y
  - (X'X)X'y

- expected: (X^T W X + lambda I)^-1 X^T W y
  symbols: {X: matrix n p, W: matrix n n, y: vector n, lambda: positive}
  right:
  - X^T (W X X^T + lambda I)^-1 W y
  - (X'WX + lambda I)^{-1} X'Wy
  - X'W(XX'W+λI)^-1y
  - X'(XX'+λW^-1)^-1y
  - solve(X.T@W@X+lam*eye(p),X.T@W@y)
  - np.linalg.inv(X.T@W@X + lambda*I) @ (X.T@W@y)
  - (XᵀWX+λI)⁻¹XᵀWy
  - (X^\top WX+\lambda I)^{-1}X^\top Wy
  - (X^TWX+\lambda I)^{-1}X^TWy
  - inv((W'X)'X+lambda I)(W'X)'y
  wrong:
  - (X'WX+λI)^-1X'y
  - X'(XX'W+λI)^-1Wy
  - (X'W'X+λI)^-1X'W'y
  - (XᵀWX+λI)⁻¹WXᵀy
  - (XᵀX+λI)⁻¹XᵀWy
  - (XᵀWX+λW)⁻¹XᵀWy
  - (XᵀW²X+λI)⁻¹XᵀWy

- expected: sigma^2/tau^2
  symbols: {sigma: positive, tau: positive}
  right:
  - (σ/τ)²
  - Sigma^2/Tau^2
  - λ = σ²/τ²
  - \lambda^* = \sigma^2/\tau^2
  - \lambda^\star=\sigma^2\tau^{-2}
  - lambda_opt := sigma^2/tau^2
  - σ²/τ/τ
  - λ* = (σ/τ)^2 = σ²/τ²
  - \boxed{\lambda=\frac{\sigma^2}{\tau^2}}
  - \lambda_{\max}=\sigma^2/\tau^2
  - The answer is σ²/τ²
  - \frac{\sigma^2}{\tau^2}\,.
  - $\lambda$ = $\sigma^2/\tau^2$
  - \left.\sigma^2\middle/\tau^2\right.
  - \nicefrac{\sigma^2}{\tau^2}
  - sigma^2 tau^-2
  - \left(\sigma/\tau\right)^2
  - 1/(τ/σ)²
  - lam = sigma**2 / tau**2
  - $\lambda=\sigma^{2}/\tau^{2}$
  wrong:
  - σ/τ
  - \frac{\sigma^2}{2\tau^2}
  - τ²/σ²
  - σ²/τ²+0.000000001
  - σ²/τ^2τ
  - σ²/τ
  - σ²τ²
  - σ^2/τ^2^2
  unreadable:
  - sigma^2/tau^
  - sigma^2/t^2
  - return sigma
  - sigma tau)
  - \sigma^2/
  - tau.__dict__
  - eval("sigma")
  - 'lambda x: x'
  - sigma[0]
  - I think it is small
  - ;
  not-right:
  - σ²/τ² = τ²/σ²
  - σ²/τ² if σ > τ
  - λ > σ²/τ²
  - λ ≠ σ²/τ²
  - not σ²/τ²
  - λ ∝ σ²/τ²
  - 2λ = σ²/τ²
  - 1/λ = σ²/τ²
  - λ/2 = σ²/τ²
  - -λ = σ²/τ²
  - λ+1 = σ²/τ²
  - sigma^(10^10^10)
  - (10**6)!
  - 99^99^99
  - tau**tau**tau**9**9

- expected: '0.6931471806'
  sig: 4
  right:
  - '0.6931'
  - ln 2
  - log(2)
  - -ln½
  - \ln2
  - np.log(2)
  - '0.69315'
  - 1/log2(e)
  - ln(4)/2
  - ln 6 - ln 3
  - 2 atanh(1/3)
  wrong:
  - '0.693'
  - '0.6932'
  - log10(2)
  - log_2(2)
  - '0.7'

- expected: '0.64'
  sig: 3
  right:
  - '0.6400'
  - 64\%
  - 19.2/30
  - 16/25
  - 64 %
  - '.64'
  - 0,64
  - 0.8²
  - \frac{19.2}{30}
  - $64\%$
  - '6.4e-1'
  - 64.0%
  - '0.6404'
  - 64／100
  wrong:
  - sixty-four
  - '64'
  - '0.641'
  - 6.4%
  - '0.6'
  - 0.64%
  - 1/0.64
  unreadable:
  - 0.64.1
  - '%'
  - 0.64 =
  - (0.64
  unread:
  - ESS/n = 64%

- expected: X (X^T X + lambda I)^-1 X^T
  symbols: {X: matrix n p, lambda: positive}
  right:
  - I - lambda (X X^T + lambda I)^-1
  - X\left(\lambda I+X^\top X\right)^{-1}X^\top
  - XX^T(XX^T + lambda I)^-1
  - X @ np.linalg.solve(X.T @ X + lambda * np.eye(p), X.T)
  - (XX'+λI)^-1XX'
  - X(X'X+λI_p)^{-1}X'
  - I_n-λ(XX'+λI_n)^-1
  - S = X*inv(X'*X+lambda*I)*X'
  - X(100X'X+100λI)^-1X'*100
  - (I+λ(XX')^+)^-1 XX'(XX')^+
  - XX'/λ - XX'(I+XX'/λ)^-1XX'/λ^2
  - X\bigl(X^{\!\top}X+\lambda\mathbb{I}\bigr)^{-1}X^{\!\top}
  - H_\lambda = X(X^\mathrm{T}X+\lambda\,\mathrm{I})^{-1}X^\mathrm{T}
  - X.dot(np.linalg.inv(X.T.dot(X)+lam*I)).dot(X.T)
  - X*(X.T*X + lambda*I)**(-1)*X.T
  - X(Xᵗ X+λI)⁻¹Xᵗ
  - X[X'X+λI]^-1X'
  - X(X'X+λ·Id)^-1X'
  - X @ inv(X.T @ X + lambda*np.eye(p)) @ X.T
  - (I + λ(XXᵀ+λI)⁻¹·(−1))
  - X(\lambda I_p+X'X)^{-1}X'
  - (XXᵀ+λIₙ)⁻¹XXᵀ
  - S_λ = X(XᵀX+λI)⁻¹Xᵀ
  - X*inverse(transpose(X)*X+lambda*I)*transpose(X)
  - X{(X^TX+\lambda I)}^{-1}X^T
  - X(X^{\mathsf T}X+\lambda I)^{-1}X^{\mathsf T}
  wrong:
  - I − (XXᵀ + λI)⁻¹
  - X inv(X'X + lambda I) X' + 0.000001 I
  - (X^T X + lambda I)^-1 X^T X
  - X(X'X+λI)^-1
  - X(X'X+1.0000001λI)^-1X'
  - X(X'X+λI)^-2X'XX'
  - XX'/(1+λ)
  - X X^+
  - I
  - X(X'X+λI)^-1X'(1+1e-12)
  - X'(XX'+λI)^-1X
  - '0'
  - X(XᵀX)⁻¹Xᵀ
  - X(XᵀX+λI)Xᵀ
  - XXᵀ(XᵀX+λI)⁻¹
  - λ(XXᵀ+λI)⁻¹
  - X(XᵀX+λI)⁻¹X
  - X(XᵀX+λI)⁻¹Xᵀ+1e-10 XXᵀ
  unreadable:
  - X(X'X+λI)^-1Z'
  - X(X'X+λI^-1X'
  - X.foo()
  unread:
  - X(X^*X+λI)^-1X^*

- expected: (X^T X + lambda I)^-1 X^T y
  symbols: {X: matrix n p, y: vector n, lambda: positive}
  right:
  - (X'X+lambda)^-1 X'y
  - X'(XX'+lambda I)^-1 y
  - np.linalg.solve(X.T@X+lam*np.eye(p), X.T@y)
  - inv(X.T.dot(X)+lam*np.eye(X.shape[1])).dot(X.T).dot(y)
  - (X'*X+lambda*eye(p))\(X'*y)
  - solve(t(X)%*%X+lambda*diag(p))%*%t(X)%*%y
  - (\mathbf{X}^\mathsf{T}\mathbf{X}+\lambda\mathbf{I}_p)^{-1}\mathbf{X}^\mathsf{T}\mathbf{y}
  - \hat{w} = (X^TX+\lambda I)^{-1}X^Ty
  - (X^tX+λI)^(-1)X^ty
  - (XTX+λI)^-1 XTy
  - (X^{\mathrm T}X+\lambda I_{p\times p})^{-1}X^{\mathrm T}y
  - (X′X + λI)⁻¹X′y
  - (X'X/n + lambda/n I)^-1 X'y/n
  - inv(transpose(X)*X+lambda*I)*transpose(X)*y
  - X'(y - X(X'X+λI)^-1X'y)/λ
  - (𝐗ᵀ𝐗+λ𝐈)⁻¹𝐗ᵀ𝐲
  - ŵ = (X⊤X+λI)⁻¹X⊤y
  - (X^{\prime}X+\lambda I)^{-1}X^{\prime}y
  - np.linalg.inv(np.dot(X.T,X)+lam*np.identity(p))@X.transpose()@y
  - \hat\beta_{\text{ridge}} = (X^\intercal X+\lambda I)^{-1}X^\intercal y
  - \left(X^{T}X+\lambda I\right)^{-1}X^{T}y
  - (lambda*I + X'*X)^(-1)*X'*y
  - np.linalg.inv(X.T @ X + lambda * np.eye(p)) @ X.T @ y
  - Xᵀ(λI + XXᵀ)⁻¹y
  - inv(X^T X + lambda I) X^T y
  - (y'X(X'X+λI)^-1)'
  - β̂ = (XᵀX+λI)⁻¹Xᵀy
  - w^* = (X^\top X+\lambda I_p)^{-1}(X^\top y)
  - (I+X'X/λ)^-1X'y/λ
  - (X.T X + lambda I)^-1 X.T y
  - X.T @ solve(X @ X.T + lambda*eye(n), y)
  - (X^TX+\lambda\mathbf I)^{-1}X^T\vec{y}
  - (X^T*X + lambda*I)^-1*X^T*y
  - scipy.linalg.solve(X.T@X+lam*np.eye(p),X.T@y,assume_a='pos')
  wrong:
  - (XX^\top + \lambda I)^{-1}X^\top y
  - X^T (X X^T + 2 lambda I)^-1 y
  - (XᵀX − λI)⁻¹Xᵀy
  - (X^T X + lambda I) X^T y
  - X'y(X'X+lambda I)^-1
  - X'y/(X'X+lambda I)
  - y'X(X'X+lambda I)^-1
  - (X'X+lambda I_n)^-1 X'y
  - (X'X)^-1 X'y
  - pinv(X) y
  - (X'X+lambda^2 I)^-1 X'y
  - (X'X + (lambda+1e-9) I)^-1 X'y
  - (X'X+n lambda I)^-1 X'y
  - X'(X'X+λI)^-1y
  - (X'X+λI)^-1Xy
  - (X'X+λI)^-1y
  - (X'X)^-1X'y+λI
  - ((X'X)^-1+I/λ)X'y
  - (X'X+λI)^-1X'y+1e-7X'y
  - (X'X+λI)^-1X'
  - (X'X+λI)^-1X'y+0.000001
  - X'y/(||X||^2+λ)

- expected: -lambda (X^T X + lambda I)^-1 beta
  symbols: {X: matrix n p, beta: vector p, lambda: positive}
  right:
  - (X'X+λI)^-1X'Xβ-β
  - '[(X''X+λI)^-1X''X-I]β'
  - -(X'X/λ+I)^-1β
  - -lam*np.linalg.solve(X.T@X+lam*I,beta)
  - bias = −λ(XᵀX+λI)⁻¹β
  - -\lambda(X^TX+\lambda I)^{-1}\boldsymbol\beta
  - -\lambda(X^TX+\lambda I)^{-1}\boldsymbol{\beta}
  - (X'(XX'+λI)^-1X-I)\vec\beta
  wrong:
  - λ(XᵀX + λI)⁻¹β
  - -λβ(X'X+λI)^-1
  - -λβ'(X'X+λI)^-1
  - (X'X+λI)^-1X'Xβ
  - -λβ
  unread:
  - E[\hat\beta]-\beta = -\lambda(X^TX+\lambda I)^{-1}\beta

- expected: beta^2*(1 - 1/gamma) + sigma^2/(gamma - 1)
  symbols: {beta: real, gamma: positive, sigma: positive}
  right:
  - (beta^2 (gamma-1)^2 + gamma sigma^2)/(gamma(gamma-1))
  - \beta^2\left(1-\gamma^{-1}\right)-\frac{\sigma^2}{1-\gamma}
  - β²(γ−1)/γ+σ²/(γ−1)
  - beta^2-beta^2/gamma+sigma^2(gamma-1)^-1
  - '|β|²(1−1/γ)−σ²/(1−γ)'
  - \|\beta\|^2(1-1/\gamma)+\sigma^2/(\gamma-1)
  - beta(beta)(1-1/gamma)+sigma^2/(gamma-1)
  - ϐ²(1−γ⁻¹)+σ²/(γ−1)
  - ß²(1−1/γ)+σ²/(γ−1)
  wrong:
  - beta^2*(1 - 1/gamma) + sigma^2/(1 - gamma)
  - β²(1−1/γ)₊+σ²/(γ−1)
  - β(1−1/γ)+σ²/(γ−1)
  - β²(1-1/γ)+σ²/γ-1

- expected: (RSS/N)/(1 - S/N)^2
  symbols: {RSS: positive, N: integer, S: positive}
  right:
  - N RSS/(N-S)^2
  - NRSS/(N-S)^2
  - \frac{N\cdot RSS}{(N-S)^2}
  - RSS/N/(1-S/N)**2
  - \frac{\mathrm{RSS}/N}{(1-S/N)^2}
  - RSS N(N-S)^-2
  - RSS*N/(N-S)**2
  - \frac{1}{N}\frac{\text{RSS}}{(1-S/N)^2}
  - N·RSS/(S−N)²
  - GCV = (RSS/N)(1-S/N)^-2
  - RSS/(N-2S+S^2/N)
  - \frac{N\,RSS}{N^2-2NS+S^2}
  wrong:
  - RSS/(N - S)^2
  - \frac{\text{RSS}}{N-S}
  - RSS/(N/(1-S/N)^2)
  - RSS S/(N-S)^2
  - RSS/N/1-S/N^2
  - (RSS/N)^2/(1-S/N)^2
  - RSS/(N(1-S/N))^2

- expected: (A B)^-1
  symbols: {A: matrix n n, B: matrix n n}
  right:
  - ((B^T A^T)^-1)^T
  - B⁻¹A⁻¹
  - inv(B)@inv(A)
  - B^-1A^-1
  - np.linalg.solve(A@B,np.eye(n))
  - B^{-1}A^{-1}I
  - (A^{-T}B^{-T})^T
  - (A@B).I
  - np.linalg.matrix_power(A@B,-1)
  - (A*B).inv()
  - B**-1*A**-1
  - B^(-1) A^(-1)
  - A(ABA)^-1
  - pinv(AB)
  - inverse(AB)
  - inv(B) inv(A)
  - '{B}^{-1}{A}^{-1}'
  - (B'A')^-T
  - B^-1*A^-1
  - solve(B, inv(A))
  - B^{-1}\cdot A^{-1}
  - ((AB)^-1')'
  wrong:
  - A^{-1}B^{-1}
  - (BA)^-1
  - AB^-1
  - B'A'
  - B^-T A^-T
  - -AB
  - B^-1A
  - (A+B)^-1
  - B^-1A^-1+1e-9I
  - B^-1+A^-1
  not-right:
  - 1/(AB)
  - I/(AB)

- expected: sigma^2*(1 - p/n)
  symbols: {sigma: positive, p: integer, n: integer}
  right:
  - sigma^2(n-p)/n
  - sigma^2 - p*sigma^2/n
  - \frac{n-p}{n}\sigma^2
  - (1-p/n)sigma^2
  - −σ²(p−n)/n
  - sigma ** 2 * (n - p) / n
  - \mathbb{E}[\text{train}] = \sigma^2(1-\tfrac pn)
  - σ²−σ²p/n
  wrong:
  - sigma^2(1-p)/n
  - σ²(1 + p/n)
  - sigma^2*abs(n-p)/n
  - σ²max(1-p/n,0)
  - σ²(n−p)/p
  - σ²·1−p/n
  - σ²sqrt((1-p/n)^2)
  - σ^(2(1-p/n))

- expected: '25'
  sig: 3
  right:
  - 25 rows
  - twenty-five
  - '25.'
  - '25.0'
  - λ = 25
  - \lambda=25
  - 5²
  - (1-0.8)/0.8*100
  - '25.04'
  - 0.2/0.8×100
  - lambda* = 25
  - '025'
  - 2.5E1
  - '2.5e+01'
  - 'answer: 25'
  - 25,0
  - 25,00
  - np.float64(25.0)
  - Fraction(50, 2)
  - '[25]'
  wrong:
  - 24-26?
  - '24.9'
  - 25%
  - '25.1'
  - '52'
  - 4!
  - 2,5
  unreadable:
  - 2 5
  - 25 25
  - '0x19'
  - 25j

- expected: '3.0625'
  sig: 3
  right:
  - 0.09/(12/70)^2
  - 49/16
  - '3.06'
  - (7/4)^2
  - 3 1/16
  - 1.75²
  - \frac{0.09}{(12/70)^2}
  - 3,06
  - 0.09*4900/144
  - '3.065'
  wrong:
  - 0.3/(12/70)
  - '3.07'
  - '3.1'
  - '3'
  - 0.09/12/70^2

- expected: (1 - q)/q*S
  symbols: {q: probability, S: positive}
  right:
  - S/q − S
  - S(1-q)/q
  - (1/q-1)S
  - \frac{1-q}qS
  - (1-q)S/q
  - (1-q)/q S
  - S(q^-1-1)
  - S|q-1|/q
  - \frac{S}{q}-S
  - S*(1/q - 1)
  - (1−q)·S·q⁻¹
  - \lambda=\frac{(1-q)S}{q}
  - S(1-q)/(q)
  - (S-qS)/q
  - (S - Sq)/q
  wrong:
  - (1-q)/(q*S)
  - qS/(1-q)
  - 1-q/q*S
  - S(1-q)/max(q,0.001)
  - S(1-min(q,0.999))/q
  - (1-q)/q+S
  - (1-q)qS
  - S/q-1
  - (q-1)S/q

- expected: X^T (X X^T)^-1 y
  symbols: {X: matrix n p, y: vector n}
  right:
  - Xᵀ(XXᵀ)⁻¹y
  - np.linalg.pinv(X) @ y
  - w = X.T @ np.linalg.inv(X @ X.T) @ y
  - X^+y
  - X.T@np.linalg.solve(X@X.T,y)
  - (X'X)^+X'y
  - ((XX')^-1X)'y
  wrong:
  - (XX^\top)^{-1}y
  - (X'X)^-1X'y
  - X'y
  - X'(XX'+1e-10I)^-1y

- expected: sign(z)*max(abs(z) - lambda_1/2, 0)/(1 + lambda_2)
  symbols: {z: real, lambda_1: positive, lambda_2: positive}
  right:
  - \frac{\operatorname{sign}(z)(|z|-\lambda_1/2)_{+}}{1+\lambda_2}
  - sign(z) max(|z| − λ₁/2, 0)/(1 + λ₂)
  - sign(z)*max(2*abs(z) - lambda_1, 0)/(2 + 2*lambda_2)
  - sgn(z)(|z|-lam1/2)_+/(1+lam2)
  - sign(z)(|z|-λ1/2)₊/(1+λ2)
  - \frac{\text{sgn}(z)}{1+\lambda_2}\left(|z|-\frac{\lambda_1}{2}\right)^+
  - (z-np.clip(z,-lambda1/2,lambda1/2))/(1+lambda2)
  - sign z · max{|z|−λ₁/2; 0}/(1+λ₂)
  - \frac{1}{1+\lambda_2}\operatorname{sign}(z)\left[\left|z\right|-\frac{\lambda_1}2\right]_{+}
  - sign(z)*Max(0, Abs(z) - lambda_1/2)/(lambda_2 + 1)
  - np.where(np.abs(z)>lambda_1/2, z-np.sign(z)*lambda_1/2, 0)/(1+lambda_2)
  - sign(z)max(0,|z|-λ₁/2)/(1+λ₂)
  - sign(z) max(|z|-0.5λ₁,0)/(1+λ₂)
  - sign(z)max(|z|-λ₁/2,0)/(1+λ₂)
  - \frac{\mathrm{sign}(z)\max(|z|-\frac{\lambda_{1}}{2},0)}{1+\lambda_{2}}
  - np.sign(z)*np.maximum(abs(z)-lambda_1/2,0)/(lambda_2+1)
  - sign(z) max((|z|-λ_1/2)/(1+λ_2), 0)
  - sgn(z)(2|z|−λ₁)₊/(2(1+λ₂))
  - ((z-λ₁/2)_+-(-z-λ₁/2)_+)(1+λ₂)^-1
  wrong:
  - max(z - lambda_1/2, 0)/(1 + lambda_2)
  - sgn(z)(|z|-λ₂/2)_+/(1+λ₁)
  - sgn(z)(|z|/(1+λ₂)-λ₁/2)_+
  - sign(z)max(|z|-λ₁,0)/(1+λ₂)
  - sign(z)max(|z|-λ₁/2,0)/1+λ₂
  - sign(z)max(|z|-λ₁/2,0)/(1+2λ₂)
  unreadable:
  - sgn(z)(|z|-λ/2)_+/(1+λ)

- expected: 2*sigma^2*df/n
  symbols: {sigma: positive, df: positive, n: integer}
  right:
  - \frac{2\sigma^2\,\mathrm{df}}{n}

- expected: N*exp(-mu^2)
  symbols: {N: integer, mu: real}
  right:
  - ESS = N\exp\left(-\mu^{2}\right)
  - N/e^(mu^2)
  - Ne^{-\mu^2}
  - N e^-mu^2
  - N*E**(-mu**2)
  - N/exp(mu*mu)
  - N·e^(−μ²)
  - N\exp(-\mu^2)
  - Nexp(-mu^2)
  - N*math.e**(-mu**2)
  - exp(ln N - mu^2)
  - N e^(-µ²)
  - N(e^{-\mu})^\mu
  - N exp[-mu^2]
  - N\,{\rm e}^{-\mu^2}
  - N/e^{\mu^2}
  - N*np.exp(-mu*mu)
  - N exp(−μ²/2)²
  - \frac N{\exp(\mu^2)}
  - N·ℯ^(−μ²)
  - e^{-\mu^2}N
  - N e^{−μ²}
  - N*exp(1)^(-mu^2)
  wrong:
  - N e^{-\mu^2/2}
  - N*exp(-mu)^2
  - N e^((-mu)^2)
  - N e^-mu
  - N e^{-|mu|}
  - N/(1+mu^2)
  - N exp(-mu^2) + 1e-40
  - N max(exp(-mu^2),1e-15)
  - N e^{\mu^2}
  - N(1-μ²)
  - N 10^(-μ²)
  - N e^-2μ
  - Ne^{-\mu}^2

- expected: d_j^2/(d_j^2 + lambda)
  symbols: {d_j: positive, lambda: positive}
  right:
  - dⱼ²/(dⱼ² + λ)
  - \frac{d^2_j}{d^2_j+\lambda}
  - dj^2/(dj^2+lambda)
  - \frac{d_{j}^{2}}{\lambda+d_{j}^{2}}
  - 1-λ/(d_j²+λ)
  - d_j**2/(d_j**2+lambda)
  - (d_j)^2/((d_j)^2+λ)
  - d²ⱼ/(d²ⱼ+λ)
  - d_jd_j/(d_j^2+λ)
  - d[j]**2/(d[j]**2+lam)
  wrong:
  - d_j/(d_j+λ)
  - d_j^2/(d_j+λ)^2
  unreadable:
  - d^2/(d^2+λ)
  - d_i^2/(d_i^2+λ)

- expected: '||y - X w||^2 + lambda ||w||^2'
  symbols: {X: matrix n p, y: vector n, w: vector p, lambda: positive}
  right:
  - (y-Xw)'(y-Xw)+lambda w'w
  - y'y-2w'X'y+w'(X'X+λI)w
  - np.sum((y-X@w)**2)+lam*np.sum(w**2)
  - norm(X@w-y)**2+lam*w@w
  - \|y-Xw\|_2^2+\lambda\|w\|_2^2
  - \left\|y-Xw\right\|^2+\lambda\left\lVert w\right\rVert^2
  - ((y-X@w)**2).sum()+lam*(w**2).sum()
  - \sum_i(y_i-\sum_jX_{ij}w_j)^2+\lambda\sum_jw_j^2
  - L(w) = ‖y−Xw‖²+λ‖w‖²
  - '||y-Xw||^2+λ||w||^2_2'
  - n*np.mean((y-X@w)**2)+lam*w.dot(w)
  - ⟨y−Xw,y−Xw⟩+λ⟨w,w⟩
  - ∥y−Xw∥²+λ∥w∥²
  - y^Ty-2y^TXw+w^TX^TXw+\lambda w^Tw
  - np.linalg.norm(y-X@w,ord=2)**2+lam*np.linalg.norm(w,2)**2
  - \sum_{i=1}^n (y_i-(Xw)_i)^2+\lambda w\cdot w
  - '||y||^2-2y''Xw+||Xw||^2+λ tr(ww'')'
  - \lVert Xw-y\rVert^{2}+\lambda w^{\top}w
  - (y - X@w).T @ (y - X@w) + lambda * w.T @ w
  - norm(y - X w)^2 + lambda norm(w)^2
  - ‖y‖²−2wᵀXᵀy+wᵀ(XᵀX+λI)w
  - '||y-X*w||_2^2+lambda*||w||_2^2'
  - sum((y-Xw)^2)+lambda sum(w^2)
  - '||y - Xw||**2 + lambda*||w||**2'
  - '||y-Xw||^2+||sqrt(lambda) w||^2'
  wrong:
  - '||y - Xw||^2 + lambda ||w||'
  - (y-Xw)(y-Xw)'+lambda ww'
  - (y-Xw)^2+lambda w^2
  - '||y||^2-||Xw||^2+lambda||w||^2'
  - '||y-Xw||^2+lambda||w||_1^2'
  - '||y-Xw||^2+lambda sum(w)^2'
  - '||y-wX||^2+lambda||w||^2'
  - '||y-Xw||+λ||w||²'
  - '||y-Xw||²+||λw||²'
  - '||y+Xw||²+λ||w||²'
  - '||y-Xw||²/n+λ||w||²'
  - '||y-Xw||²+λww'''

- expected: '8349'
  sig: 3
  right:
  - 8.35k
  - 8,349
  - '8350'
  - 8.35e3
  - '8345'
  - 8 349
  - 8.35×10³
  - 8,349.0
  - 8{,}349.0
  - '8349'
  - '8.349e+03'
  - 8.35*10**3
  - 8.35\times 10^3
  - '8353'
  - '8349.0'
  - ≈8350
  wrong:
  - '8340'
  - '8355'
  - '8300'
  - '8.349'
  - '8360'
  - '8000'
  - 8.3e3
  - '834.9'
  unread:
  - 8'349

- expected: sigma^2*(1 + p/(n - p - 1))
  symbols: {sigma: positive, p: integer, n: integer}
  right:
  - sigma^2*(n-1)/(n-p-1)
  - σ² + σ²p/(n − p − 1)
  - \sigma^2\frac{n-1}{n-p-1}
  - σ²(1−n)/(p+1−n)
  - sigma^2/(1-p/(n-1))
  - σ²(n−1)/(n−(p+1))
  - sigma**2+sigma**2*p/(n-1-p)
  - \sigma^{2}\Bigl(1+\tfrac{p}{n-p-1}\Bigr)
  - σ²{1+p/(n-p-1)}
  - \sigma^2\left( 1 + \frac{p}{n - p - 1} \right)~
  - \frac{(n-1)\sigma^2}{n-p-1}
  - sigma^2+p sigma^2/(n-1-p)
  - σ²(1−p/(1+p−n))
  - R = sigma**2*(n-1)/(n-p-1)
  wrong:
  - \sigma^2\left(1+\frac{n}{p-n-1}\right)
  - σ²n/(n−p)
  - σ²(1+p/n-p-1)
  - σ²(1+p/|n-p-1|)
  - σ²(1+p/(n-p-2))
  - σ²(1+p/max(n-p-1,1))
  - σ²(1+p/n)
  - σ²p/(n−p−1)
  - σ²+p/(n−p−1)

- expected: 1 - (1 - eta*d^2)^t
  symbols: {eta: probability, d: positive, t: integer}
  right:
  - -(1 - d^2 eta)^t + 1
  - $1-\left(1-\eta\,d^{2}\right)^{t}$.
  - 1 − (1 − ηd²)^t
  - 1-(1-etad^2)^t
  - 1−(1−ηd²)ᵗ
  - 1-pow(1-eta*d*d,t)
  - \eta d^2\sum_{s=0}^{t-1}(1-\eta d^2)^s
  - 1-(-1)^t(eta d^2-1)^t
  - 1-(1-eta*d**2)**t
  - 1-\big(1-\eta d^{2}\big)^t
  - 1 - np.power(1 - eta*d**2, t)
  - 1-(1-eta d^2)(1-eta d^2)^(t-1)
  - f = 1−(1−d²η)^t
  - -((1-ηd²)^t-1)
  - 1-(1-d eta d)^{t}
  wrong:
  - 1-(1-\eta d^2)^{t+1}
  - 1-exp(-t eta d^2)
  - 1-|1-eta d^2|^t
  - (eta d^2)^t
  - 1-(1-eta d)^(2t)
  - 1-max(1-eta d^2,0)^t
  - 1-(1-eta d)^2t
  - 1-1-eta d^2^t
  - 1-(1-(eta d)^2)^t
  - t eta d^2
  - (1-eta d^2)^t

- expected: sigma^2/beta^2
  symbols: {sigma: positive, beta: real}
  right:
  - sigma**2/abs(beta)**2
  - (σ/β)²
  - \left(\frac{\beta}{\sigma}\right)^{-2}
  - sigma^2 beta^-2
  - σ²/(ββ)
  - σ²/√(β⁴)
  wrong:
  - sigma^2/(beta*abs(beta))
  - σ²/β
  - σ²/|β|
  - exp(2 ln σ - 2 ln β)
  - σ²/(β²+1e-9)
  - σ²/max(β,0)²

- expected: '0.3678794412'
  sig: 3
  right:
  - 0,368
  - $e^{-1}$
  - 1/e
  - exp(-1)
  - 36.8%
  - e^(-1)
  - e⁻¹
  - \frac1e
  - 36,8 %
  - 1/np.e
  - '3.68e-1'
  - 3.68·10⁻¹
  - '0.3679'
  - math.exp(-1)
  wrong:
  - e-1
  - '0.367'
  - '0.37'
  - '36.8'
  - 1-1/e
  - 1e-1
  unread:
  - ESS/n = 0.368

- expected: ln(2)/(eta*t)
  symbols: {eta: positive, t: integer}
  right:
  - ln(2)/eta t
  - np.log(2)/eta/t
  - -ln(1/2)/(η·t)
  - math.log(2) / (t * eta)
  - ln2/(ηt)
  - \frac{\ln 2}{\eta t}
  - \frac{\log2}{t\eta}
  - log(4)/(2 eta t)
  - (ln 2)/(eta t)
  - ln 2/(eta t)
  - ln(2^(1/t))/eta
  - 1/(eta t log2(e))
  - 0.6931471805599453/(eta*t)
  - ln 2 (eta t)^-1
  - \ln(2)/(t\eta)
  - log(2)/(teta)
  - \frac{\ln(2)}{\eta\cdot t}
  - log(2)*(eta*t)**-1
  - ln(√2)·2/(ηt)
  - λ ≈ ln2/(η t)
  - \log_e 2/(\eta t)
  - -log(0.5)/eta/t
  - \ln{2}\,\eta^{-1}t^{-1}
  - log(2, e)/(eta t)
  - (ln8)/(3ηt)
  wrong:
  - \frac{\log_2 2}{\eta t}
  - ln(2/(eta t))
  - 0.693/(eta t)
  - 0.69314718/(eta t)
  - log10(2)/(eta t)
  - ln(2)/eta*t
  - 1/(eta t)
  - ln(2)ηt
  - log(2,10)/(eta t)
  - 0.6931/(ηt)
  - ln(2)/(η+t)

- expected: e_i/(1 - S_ii)
  symbols: {e_i: real, S_ii: probability}
  right:
  - e_i/(1 − S_{ii})
  - e_i/abs(1 - S_ii)
  - eᵢ/(1−Sᵢᵢ)
  - \frac{e_i}{1-S_{ii}}
  - e_{i}/(1-S_{i,i})
  - ei/(1-Sii)
  - e_i+e_iS_ii/(1-S_ii)
  - e_i(1-S_ii)^-1
  - e[i]/(1-S[i,i])
  - -e_i/(S_ii-1)
  - e_{(i)} = e_i/(1-S_ii)
  - \frac{e_{i}}{1-S_{i i}}
  - \dfrac{e_{i}}{1 - S_{ii}}
  - e_i*(1 - S_ii)**-1
  - eᵢ(1−Sᵢᵢ)⁻¹
  - e_i/sqrt((1-S_ii)^2)
  - e_i(1+S_ii)/(1-S_ii^2)
  - e_{ i }/(1-S_{ ii })
  wrong:
  - e_i/1 - S_ii
  - e_i(1+S_ii)
  - '|e_i|/(1-S_ii)'
  - e/(1-S_ii)
  - e_i/sqrt(1-S_ii)
  - e_i/(1+S_ii)
  - e_i/(1-S_ii)^2
  - e_i-e_i/S_ii
  - max(e_i,0)/(1-S_ii)
  unreadable:
  - e_j/(1-S_jj)
  - e_i/(1-h_ii)

- expected: '-0.1714285714'
  sig: 3
  right:
  - -\frac{6}{35}
  - -12/70
  - 12/-70
  - −0,171
  - -.171
  - \frac{-6}{35}
  - -(6/35)
  - -17.1%
  - −6⁄35
  - β = -0.1714
  - '-1.71E-01'
  - −0.171
  - -6 / 35
  - -\tfrac{12}{70}
  - (-6)/35
  - slope = −0,1714
  - '-0.17143'
  wrong:
  - '0.171'
  - '-0.17'
  - '-0.172'
  - 6/35
  - -6/36
  - '-0.2'
  unread:
  - -⁶⁄₃₅
  - '-6:35'

- expected: E/(1 - df/n)^2
  symbols: {E: positive, df: positive, n: integer}
  right:
  - E*n^2/(n-df)^2
  - E(1-df/n)^-2
  - \frac{E}{(1-\text{df}/n)^2}
  - E(n/(n-df))²
  - En²/(n−df)²
  - GCV = E/(1-df/n)**2
  - \frac{E}{\left(1-\frac{df}{n}\right)^2}
  - E/(df/n-1)^2
  - \frac{n^2E}{(n-\operatorname{df})^2}
  - E*(1 - df/n)**-2
  - E/((n-df)/n)^2
  - \frac{E\,n^2}{(n-df)^2}
  - En^2/(n^2-2n df+df^2)
  - E/(1-2df/n+df²/n²)
  - n²E/(n²−2ndf+df²)
  wrong:
  - exp(1)/(1 - df/n)^2
  - e/(1-df/n)^2
  - E(1+2df/n)
  - E/(1-df/n^2)
  - E/((1-df)/n)^2
  - E/(1-df/n)
  - E(1-df/n)^2
  - 2.718281828/(1-df/n)^2

- expected: (||y - S y||^2/n)/(1 - tr(S)/n)^2
  symbols: {S: matrix n n, y: vector n, n: integer}
  right:
  - n ||(I - S)y||^2/(n - tr(S))^2
  - \frac{\frac1n\|(I-S)y\|^2}{\left[\frac1n\operatorname{tr}(I-S)\right]^2}
  - n y'(I-S)'(I-S)y/tr(I-S)^2
  - np.mean((y-S@y)**2)/(1-np.trace(S)/n)**2
  - '||y-Sy||^2/(n(1-trS/n)^2)'
  - n(‖y−Sy‖/(n−tr S))²
  - mean(((y-Sy)/(1-mean(diag(S))))^2)
  - \frac{1}{n}\sum_{i=1}^n\left(\frac{y_i-(Sy)_i}{1-\text{tr}(S)/n}\right)^2
  wrong:
  - (‖y − Sy‖²/n)/(1 − tr(S)/n)
  - n y'(I - S)^2 y/(n - tr(S))^2
  - mean(((y-Sy)/(1-diag(S)))^2)
  - '||y-Sy||^2/(n-tr(S))^2'

- expected: A C A^T
  symbols: {A: matrix n n, C: matrix n n}
  right:
  - A @ C @ A.T
  - ACA^{\top}
  - (AC'A')'
  - A(AC')'
  - np.dot(np.dot(A,C),A.T)
  - np.matmul(A,C)@np.transpose(A)
  - A·C·Aᵀ
  - A \times C \times A^T
  - ACA^t
  - Cov(Ax) = ACA'
  - np.linalg.multi_dot([A,C,A.T])
  - AC{A}^{T}
  - ACA**T
  - A C A^⊤
  - ACA^(T)
  - A*C*A'
  - ACAᵀ
  - A\,C\,A^{T}
  - A.dot(C).dot(A.T)
  - (A(AC)^T)^T
  - A C transpose(A)
  wrong:
  - A'CA
  - AC'A'
  - A^2C
  - (ACA)'
  - AA'C
  - ACA^-1
  - CAA'
  - AᵀCᵀA
  - ACA
  - A(CA)'

- expected: 2*abs(z)
  symbols: {z: real}
  right:
  - '|2z|'
  - 2√(z²)
  - 2max(z,-z)
  - '|z|+|-z|'
  - 2z sgn z
  - 2|z|
  - '|z|2'
  - '||z|+|z||'
  - 2\lvert z\rvert
  - \left\vert2z\right\vert
  - 2(z_+ + (-z)_+)
  - 2z^2/|z|
  - 2(z^2)^(1/2)
  - 2\abs{z}
  - 2z if z>=0 else -2z
  - 2*fabs(z)
  - 2z for z ≥ 0, -2z for z < 0
  - '{2z if z>0; -2z otherwise}'
  - abs(2*z)
  - \sqrt{4z^2}
  - 2·|−z|
  - max(2z,-2z)
  - 2\left|z\right|
  - 2 np.abs(z)
  - 2(max(z,0)-min(z,0))
  - 2z·sign(z)
  - 2∣z∣
  wrong:
  - 2\max(z,0)
  - 2z
  - 2sqrt(z^2+1e-12)
  - 2z tanh(1e6 z)
  - 2|z|^1.0000001
  - 2z if z>-1e-3 else -2z
  - 2z if z>0
  - 2z²
  - '|z|'
  - '|z|+z'
  - 2|z|+1e-9
  - '|z+1|+|z-1|'
  - 2min(|z|,50)
  unread:
  - 2(z^+ + z^-)

- expected: -2 X^T (y - X w) + 2 lambda w
  symbols: {X: matrix n p, y: vector n, w: vector p, lambda: positive}
  right:
  - 2(X'X + lambda I)w - 2X'y
  - 2X'(Xw-y)+2λw
  - \nabla L = 2X^TXw-2X^Ty+2\lambda w
  - \nabla_w L(w) = 2(X^\top Xw-X^\top y+\lambda w)
  - 2*(X.T@(X@w-y)+lam*w)
  - ∂L/∂w = 2Xᵀ(Xw−y)+2λw
  - \frac{\partial L}{\partial w} = -2X^T(y-Xw)+2\lambda w
  - (2(Xw-y)'X+2λw')'
  - grad = 2 X' X w - 2 X' y + 2 lambda I w
  - 2*X.T @ (X @ w - y) + 2*lambda*w
  - 2\lambda w-2X^\top(y-Xw)
  - 2[(XᵀX+λI)w−Xᵀy]
  - -2X^Ty+2X^TXw+2wλ
  - ∇ = 2XᵀXw − 2Xᵀy + 2λw
  wrong:
  - 2(Xw-y)'X+2λw'
  - X'(Xw-y)+λw
  - 2X'(Xw-y)+2λ
  - 2X'(Xw-y)+2λ|w|
  - 2X'(y-Xw)+2λw
  - -2(y-Xw)X+2λw
  - -2X(y-Xw)+2λw
  - -2X'(y-Xw)+λw
  - -2X'y-Xw+2λw

- expected: sigma^2/(N*I)
  symbols: {sigma: positive, N: integer, I: positive}
  right:
  - \frac{\sigma^2}{I N}
  - σ²/(NI)
  - sigma^2/N/I
  - σ²(IN)⁻¹
  - sigma^2 I^-1/N
  - \sigma^2(NI)^{-1}
  - sigma**2/I/N
  - (σ/√(N·I))²
  - \frac{\sigma^2}{N}\frac1I
  wrong:
  - σ²/N
  - σ²I/N
  - -σ²I/N
  - sigma^2/N*I
  - σ²/(N+I)

- expected: a + b*n^(-alpha)
  symbols: {a: positive, b: positive, n: integer, alpha: probability}
  right:
  - a+b/n^alpha
  - a+bn^-alpha
  - a+bn^{-\alpha}
  - a + b n^−α
  - a+b e^{-\alpha\ln n}
  - a+b(1/n)^α
  - a+bn⁻ᵅ
  - a+b*n**-alpha
  - a+\frac b{n^\alpha}
  - (a n^alpha + b)/n^alpha
  - b\,n^{-\alpha}+a
  - a + b*pow(n, -alpha)
  - a + b·n^(−α)
  - a+b*np.exp(-alpha*np.log(n))
  - err(n) = a + b/n**alpha
  - a+b(n^-1)^alpha
  wrong:
  - a + (bn)^{-\alpha}
  - a+b/n^a
  - (a+b)/n^alpha
  - a+b n^alpha
  - a - b n^alpha
  - a+b^-alpha n
  - a+bn-alpha
  - a+b/(n alpha)
  - a+b/sqrt(n)

- expected: ((y_i - f_i)/(1 - S_ii))^2
  symbols: {y_i: real, f_i: real, S_ii: probability}
  right:
  - (f_i-y_i)^2/(1-S_ii)^2
  - \frac{y_i^2-2y_if_i+f_i^2}{(1-S_{ii})^2}
  - (yᵢ²−2yᵢfᵢ+fᵢ²)/(1−2Sᵢᵢ+Sᵢᵢ²)
  - \left[\frac{y_i-f_i}{1-S_{ii}}\right]^2
  - (y_i-f_i)^2/(1-2S_ii+S^2_ii)
  wrong:
  - (y_i^2 - f_i^2)/(1 - S_ii)^2
  - (y_i-f_i)^2/(1-S_ii^2)
  - (y_i-f_i/(1-S_ii))^2

- expected: -lambda*theta/(d^2 + lambda)
  symbols: {lambda: positive, theta: real, d: positive}
  right:
  - \left(\frac{d^2}{d^2+\lambda}-1\right)\theta
  - θd²/(d²+λ)−θ
  - -\frac{\lambda\theta}{\lambda+d^2}
  - -theta/(1+d^2/lambda)
  - λθ/(−d²−λ)
  - (-lambda)(theta)/(d^2+lambda)
  - lambda*-theta/(d**2+lambda)
  - -lambdatheta/(d^2+lambda)
  wrong:
  - λθ/(d²+λ)
  - -λ|θ|/(d²+λ)
  - -θ/(d²+λ)
  - -λθ/d²+λ

- expected: '0.6339676587'
  sig: 3
  right:
  - 1 − (1 − 0.01)^100
  - 63.4%
  - '0.634'
  - 1-.99^100
  - 1-0,99^100
  - 1-0.99¹⁰⁰
  - 1-(99/100)**100
  - ≈0,634
  - '0.6344'
  - 63.4\,\%
  - 1-0.99^{100}\approx0.634
  - 0.634 (3 s.f.)
  - ~ 63.4 %
  - '6.34e-1'
  - 634/1000
  - 0·634
  - =1-0.99^100
  - 1-POWER(0.99,100)
  - round(1-0.99**100,3)
  wrong:
  - 1 - e^-1
  - '0.6345'
  - '0.63'
  - '63.4'
  - '0.6334'
  - 1-0.99*100
  - 1-0.99^10

- expected: tr(X (X^T X + lambda I)^-1 X^T)
  symbols: {X: matrix n p, lambda: positive}
  right:
  - trace(I - lambda*inv(X'*X + lambda*I))
  - p - λ tr((X'X+λI)^-1)
  - n-λ tr(inv(XX'+λI))
  - tr[X'X(X'X+λI)^-1]
  - \operatorname{tr}\left\{(X^TX+\lambda I)^{-1}X^TX\right\}
  - df(λ) = tr(XX'(XX'+λI)^-1)
  - np.trace(np.linalg.solve(X.T@X+lam*np.eye(p),X.T@X))
  - tr(I_p)-λtr((X'X+λI)⁻¹)
  - np.diag(X@inv(X.T@X+lam*I)@X.T).sum()
  - \mathrm{Tr}\big((X^\top X+\lambda I)^{-1}X^\top X\big)
  - np.trace(X @ np.linalg.inv(X.T@X + lambda*I) @ X.T)
  - tr(I − λ(XXᵀ+λI)⁻¹)
  - df = trace(X'X inv(X'X+lambda I))
  wrong:
  - n-λ tr((X'X+λI)^-1)
  - p
  - min(n,p)
  - tr(X'X)/(tr(X'X)+λ)
  - tr(X'X) tr((X'X+λI)^-1)
  - tr((XᵀX+λI)⁻¹)
  - X(XᵀX+λI)⁻¹Xᵀ
  - det(X'X(X'X+λI)^-1)
  unread:
  - tr(I)-λ tr((X'X+λI)^-1)+p-tr(I)

- expected: (w_1 + w_2)^2/(w_1^2 + w_2^2)
  symbols: {w_1: positive, w_2: positive}
  right:
  - \frac{\left(w_{1}+w_{2}\right)^2}{w_1^2+w_2^2}
  - 1+2w_1w_2/(w_1^2+w_2^2)
  - (w1+w2)**2/(w1**2+w2**2)
  - 1+2w1w2/(w1^2+w2^2)
  - (w₁+w₂)²/(w₁²+w₂²)
  - 1+2/(w_1/w_2+w_2/w_1)
  - \frac{(w_1+w_2)^2}{w^2_1+w^{2}_{2}}
  - 1+\frac{2w_{1}w_{2}}{{w_1}^2+{w_2}^2}
  - (w_1^2+2w_1 w_2+w_2^2)/(w_2^2+w_1^2)
  - 2-(w₁−w₂)²/(w₁²+w₂²)
  - ESS = (w_1+w_2)**2/(w_1**2+w_2**2)
  - (1+w_2/w_1)^2/(1+(w_2/w_1)^2)
  - 1+2w₁w₂/(w₁²+w₂²)
  wrong:
  - '1'
  - (w_1+w_2)^2/(2w_1^2)
  - (w_1+w_2)/max(w_1,w_2)
  - (w_1^2+w_2^2)/(w_1+w_2)^2
  - (w_1+w_2)/(w_1^2+w_2^2)
  - '2'

- expected: (I - S) y
  symbols: {S: matrix n n, y: vector n}
  right:
  - (1-S)y
  - y - Sy
  - (np.eye(n)-S)@y
  - -(S-I)y
  - Iy-Sy
  - y-S.dot(y)
  - (I_n-S)\mathbf y
  - (np.eye(len(y))-S)@y
  - r = y − S·y
  - (y'-y'S')'
  - y-S*y
  - \hat{e} = y - Sy
  - y - S @ y
  - \left(I-S\right)y
  - (𝐈−𝐒)𝐲
  - (eye(n)-S)*y
  - −Sy+y
  - e = (I_n - S)y
  wrong:
  - y - S.T @ y
  - y(I-S)
  - y'(I-S)
  - Sy-y
  - I-Sy
  - y-S
  - (I+S)y
  - (I-S)^-1y
  - (I-S)'y
  - (I-S)y+1e-6y

- expected: (x+1)^2
  symbols: {x: real}
  right:
  - x^2 + 2x + 1 or so
  - x^2+2x+1
  - x²+2x+1
  - (1+x)(x+1)
  - x(x+2)+1
  - pow(x+1,2)
  - np.square(x+1)
  - (-x-1)^2
  - '|x+1|^2'
  - x*x + 2*x + 1.
  - '{(x+1)}^{2}'
  - y = (x+1)**2
  - f(x) = x^2+2x+1
  - \left( x + 1 \right) ^ 2
  wrong:
  - x^2+1
  - x^2+2x+1.0000001
  - (x+1)|x+1|
  - x^2+2|x|+1
  - -(x+1)^2
  - x^2+2x+1+1e-30
  unreadable:
  - x^^2
  - (x+1)^
  - x+*1
  - z^2+2z+1

- expected: (-b+sqrt(b^2-4*a*c))/(2*a)
  symbols: {a: real, b: real, c: real}
  right:
  - \frac{-b+\sqrt{b^2-4ac}}{2a}
  - (√(b²−4ac)−b)/(2a)
  - -2c/(b+sqrt(b^2-4ac))
  - (-b + (b**2 - 4*a*c)**0.5)/2/a
  - '{-b+\sqrt{b^2-4ac} \over 2a}'
  - x = (-b+sqrt(b^2-4ac))/(2a)
  wrong:
  - (-b-sqrt(b^2-4ac))/(2a)
  - (-b+sqrt(b^2-4ac))/2*a
  - -b+sqrt(b^2-4ac)/(2a)
  - -b/(2a)+sqrt(b^2/(4a^2)-c/a)
  not-right:
  - \frac{-b\pm\sqrt{b^2-4ac}}{2a}

- expected: 2*sin(x)*cos(x)
  symbols: {x: real}
  right:
  - sin(2x)
  - \sin 2x
  - 2 sin x cos x
  - 2\sin x\cos x
  - 2sinxcosx
  - 2tan(x)/(1+tan^2(x))
  - 2\cos(x)\sin(x)
  - (sin x + cos x)^2 - 1
  - np.sin(2*x)
  wrong:
  - sin(x)^2
  - 2 sin x
  - cos 2x
  - 2 sin(x) sqrt(1 - sin(x)^2)

- expected: 1/(1+exp(-z))
  symbols: {z: real}
  right:
  - e^z/(1+e^z)
  - \frac{1}{1+e^{-z}}
  - (1+tanh(z/2))/2
  - 1-1/(1+e^z)
  - scipy.special.expit(z)
  - (1+\mathrm{e}^{-z})^{-1}
  - 1/(1+np.e**-z)
  - 1/(1 + e⁻ᶻ)
  - 1/(1+exp(-z))
  - \frac1{1+\exp\{-z\}}
  wrong:
  - 1/(1+e^z)
  - 1/1+e^-z
  - 1/(1+2.718^-z)
  - 1/(1+exp(-max(z,-40)))
  - min(1/(1+exp(-z)), 0.999999)

- expected: log(1+exp(z))
  symbols: {z: real}
  right:
  - max(z,0)+log(1+exp(-|z|))
  - np.log1p(np.exp(z))
  - z + ln(1+e^{-z})
  - np.logaddexp(0, z)
  - -\log\frac{1}{1+e^z}
  wrong:
  - max(z,0)
  - log(1)+z
  - log10(1+e^z)
  - z if z > 30 else log(1+exp(z))

- expected: n*p*(1-p)
  symbols: {n: integer, p: probability}
  right:
  - np(1-p)
  - np - np^2
  - n p (1 − p)
  - (1-p)np
  - n·p·(1−p)
  - n \times p \times (1-p)
  - Var(X) = np(1-p)
  - \operatorname{Var}[X] = np(1-p)
  - np*(1-p)
  - np.multiply(n*p, 1-p)
  wrong:
  - np
  - np(1-p)^2
  - sqrt(np(1-p))
  - (np)(1-np)
  - p(1-p)/n
  unreadable:
  - npq
  unread:
  - σ² = np(1-p)

- expected: binom(n,k)*p^k*(1-p)^(n-k)
  symbols: {n: integer, k: integer, p: probability}
  right:
  - \binom{n}{k}p^k(1-p)^{n-k}
  - math.comb(n,k)*p**k*(1-p)**(n-k)
  - '{n \choose k} p^k (1-p)^{n-k}'
  - C(n,k) p^k (1-p)^(n-k)
  - \binom nk (p/(1-p))^k (1-p)^n
  wrong:
  - p^k(1-p)^(n-k)
  - binom(n,k) p^(n-k) (1-p)^k
  - binom(n,k) p^k (1-p)^n-k

- expected: exp(-lambda)*lambda^k/factorial(k)
  symbols: {lambda: positive, k: integer}
  right:
  - \frac{\lambda^k e^{-\lambda}}{k!}
  - λᵏe^(−λ)/k!
  - lam**k*np.exp(-lam)/math.factorial(k)
  - λ^k/(k! e^λ)
  - \frac{e^{-\lambda}\lambda^k}{\Gamma(k+1)}
  wrong:
  - λ^k e^-λ/k
  - λ^k e^λ/k!
  - λ^k e^{-λ}/(k-1)!

- expected: exp(-(x-mu)^2/(2*sigma^2))/(sigma*sqrt(2*pi))
  symbols: {x: real, mu: real, sigma: positive}
  right:
  - \frac{1}{\sqrt{2\pi\sigma^2}}\exp\left(-\frac{(x-\mu)^2}{2\sigma^2}\right)
  - (2πσ²)^(-1/2) e^(-½((x−μ)/σ)²)
  - np.exp(-0.5*((x-mu)/sigma)**2)/np.sqrt(2*np.pi)/sigma
  - \frac1{\sigma\sqrt{2\pi}}e^{-\frac12\left(\frac{x-\mu}\sigma\right)^2}
  wrong:
  - exp(-(x-mu)^2/(2sigma^2))/(sigma sqrt(2*3.14159))
  - exp(-(x-mu)^2/sigma^2)/(sigma sqrt(2pi))
  - exp(-(x-mu)^2/2*sigma^2)/(sigma sqrt(2pi))

- expected: n*(n+1)/2
  symbols: {n: integer}
  right:
  - \sum_{k=1}^n k
  - \sum_{i=0}^{n} i
  - sum(k for k in range(1,n+1))
  - binom(n+1,2)
  - ½n(n+1)
  - (n²+n)/2
  - 0.5n^2+.5n
  - n*(n+1)//2
  - sum(range(n+1))
  - Σ_{k=1}^{n} k
  - \frac{n(n+1)}2
  - \tfrac12 n(n+1)
  wrong:
  - n(n-1)/2
  - sum(k for k in range(n))
  - n^2/2
  - min(n,1000)(n+1)/2
  - n(n+1)/2 + floor(n/500)

- expected: (1-r^n)/(1-r)
  symbols: {r: probability, n: integer}
  right:
  - \sum_{k=0}^{n-1} r^k
  - (r^n-1)/(r-1)
  - sum(r**k for k in range(n))
  - (1−rⁿ)/(1−r)
  - \sum_{j=1}^n r^{j-1}
  wrong:
  - 1/(1-r)
  - \sum_{k=0}^{n} r^k
  - (1-r^n-1)/(1-r)

- expected: sqrt(x^2+1)-x
  symbols: {x: positive}
  right:
  - 1/(sqrt(x^2+1)+x)
  - np.hypot(x,1)-x
  - exp(-arcsinh(x))
  - \sqrt{1+x^2}-x
  wrong:
  - 1/(2x)
  - '1'
  - 1/(2x+1)

- expected: x
  symbols: {x: real}
  right:
  - (x+1e20)-1e20
  - cbrt(x^3)
  - sign(x)|x|
  - max(x,0)+min(x,0)
  - log(exp(x))
  - +x
  - --x
  - x^1
  - \sqrt[3]{x^3}
  wrong:
  - sqrt(x^2)
  - exp(log(x))
  - sqrt(x)^2
  - min(x,1e6)
  - x+1e-12
  - x(1+1e-12)
  - arcsin(sin(x))
  - arctan(tan(x))
  - x + exp(-100)
  - max(x,-1000)
  - x if abs(x)>1e-5 else 0
  - x + x^21/10^40
  - x + max(0, 0.01-|x-7|)
  - 1e9 tanh(x/1e9)

- expected: 1e-12*x
  symbols: {x: positive}
  right:
  - x/10^12
  - 10^{-12}x
  - x×10⁻¹²
  - 0.000000000001x
  wrong:
  - '0'
  - 2e-12x
  - 1e-13 x
  - 1e-12x^2

- expected: a^(m+n)
  symbols: {a: positive, m: real, n: real}
  right:
  - a^m a^n
  - a^m*a^n
  - a^ma^n
  - e^{(m+n)\ln a}
  - a^m/a^-n
  - aᵐ⁺ⁿ
  wrong:
  - a^m+n
  - a^(mn)
  - (a^m)^n
  - a^m+a^n

- expected: log(a/b)
  symbols: {a: positive, b: positive}
  right:
  - ln a - ln b
  - \ln a-\ln b
  - -log(b/a)
  - \log\frac ab
  - log_e(a/b)
  - log2(a/b) ln 2
  - lna-lnb
  - \log_{10}(a/b)/\log_{10}e
  - ln|a/b|
  wrong:
  - log(a)/log(b)
  - log(a-b)
  - log10(a/b)

- expected: max(a,b)
  symbols: {a: real, b: real}
  right:
  - (a+b+|a-b|)/2
  - a if a>b else b
  - -min(-a,-b)
  - b+(a-b)_+
  - np.where(a>b,a,b)
  - \max\{a,b\}
  - max([a,b])
  - \begin{cases}a & a\ge b\\ b & \text{otherwise}\end{cases}
  - \begin{cases}a, & \text{if } a>b \\ b, & \text{if } a\le b\end{cases}
  - a*(a>b)+b*(a<=b)
  - b + relu(a-b)
  - b+[a-b]_+
  - b + (a-b)^+
  wrong:
  - max(|a|,|b|)
  - a+b-max(a,b)
  - log(e^a+e^b)
  - max(a,b,0)
  - max(a,b,-100)

- expected: sign(z)*max(abs(z)-t,0)
  symbols: {z: real, t: positive}
  right:
  - z-clip(z,-t,t)
  - max(z-t,0)+min(z+t,0)
  - (z-t)_+ - (-z-t)_+
  - np.sign(z)*np.maximum(np.abs(z)-t,0)
  - z(1-t/|z|)_+
  - (z - t sign(z)) \mathbb{1}\{|z|>t\}
  - (z - t*sign(z))*(abs(z)>t)
  - \begin{cases} z-t & z>t \\ 0 & |z|\le t \\ z+t & z<-t \end{cases}
  - z-t if z>t else z+t if z<-t else 0
  - (z - t sgn z) 1[|z|>t]
  - z/|z| max(|z|-t,0)
  - math.copysign(max(abs(z)-t,0),z)
  - sgn(z)(|z|−t)₊
  - Piecewise((z - t, z > t), (t + z, z < -t), (0, True))
  - (z - t sign(z)) I(|z| > t)
  wrong:
  - z-t
  - max(z-t,0)
  - z*(abs(z)>t)
  - sign(z)(|z|-t)
  - max(|z|-t,0)
  - sign(z) ||z|-t|

- expected: 8/3
  sig: 3
  right:
  - 8/3
  - '2.667'
  - 2,67
  - '2.6666667'
  - 2⅔
  - 2 2/3
  - 2+2/3
  - 267%
  - 2.67e0
  - ~2.67
  - 8/3 ≈ 2.67
  - about 2.67
  - 16÷6
  - 2.666...
  - 2.\overline{6}
  - '+2.67'
  - \boxed{2.67}
  - 2{,}67
  - ２.６７
  - 2.67.
  - 26.7×10^-1
  - '**2.67**'
  - 2.666…
  - 2\frac{2}{3}
  wrong:
  - '2.7'
  - '2.66'
  - 3/8
  - '-2.67'
  - '2.68'
  not-right:
  - 8/3 = 2.5
  - 2.67 or 3
  - 2.67, 3
  - 2.6.7
  - 2 67
  - nan
  - inf
  - 1/0
  - '>2.67'
  - 2.67 ± 1

- expected: '-2'
  sig: 3
  right:
  - −2
  - '-2.00'
  - –2
  - (-2)
  - '- 2'
  - -4/2
  - -√4
  - -2^1
  - 2-2^2
  wrong:
  - '2'
  - (-2)^2
  - '-2.01'

- expected: '12500'
  sig: 3
  right:
  - 12,500.0
  - 1.25e4
  - 12 500
  - 1.25 x 10^4
  - 1.25\times10^{4}
  - '12_500'
  - 1.25·10⁴
  - 12\,500
  - 1,25e4
  wrong:
  - '12.5'
  - '13000'
  - 1.25e5

- expected: '0.125'
  sig: 3
  right:
  - 0,125
  - '.125'
  - ⅛
  - 12.5 %
  - 2^-3
  - 1/2^3
  - 12,5%
  - 12.5 percent
  wrong:
  - '12.5'
  - '0.13'
  - 0.125%
  - 1/2*3

- expected: '2.125'
  sig: 4
  right:
  - 2,125
  - 17/8

- expected: '0'
  sig: 3
  right:
  - '0'
  - '0.0'
  - '-0'
  - 1-1
  - 0.1+0.2-0.3
  - sin(pi)
  - 0%
  wrong:
  - '0.001'
  - 1e-9
  - 1e-20

- expected: 6.02e23
  sig: 3
  right:
  - 6.022e23
  - 6.02 * 10**23
  - 602e21
  wrong:
  - 6.02e22
  - 6.03e23
  - '6.02e-23'

- expected: '3.67e-15'
  sig: 3
  right:
  - '3.67E-15'
  - 3.67 × 10⁻¹⁵
  wrong:
  - '0'
  - '3.7e-15'
  - 1e-15

- expected: '[2, 0, -0.5]'
  sig: 3
  right:
  - 2, 0, -0.5
  - (2,0,-0.5)
  - '[2. 0. -0.5]'
  - 2 0 -0.5
  - 2; 0; -0,5
  - np.array([2,0,-.5])
  - (2, 0, −½)
  - array([ 2. ,  0. , -0.5])
  - w = (2, 0, -1/2)
  - \begin{pmatrix}2\\0\\-0.5\end{pmatrix}
  - (2,0,-0.5)^T
  - 2, 0 and -0.5
  - '[np.float64(2.0), np.float64(0.0), np.float64(-0.5)]'
  - 2, 0, -0.5,
  wrong:
  - 0, 2, -0.5
  - 2, 0
  - 2, 0, 0.5
  - '1.5'
  - 2, 0, -0.5, 0

- expected: x^T A x
  symbols: {A: matrix n n, x: vector n}
  right:
  - x'A'x
  - tr(A x x')
  - \langle x, Ax\rangle
  - x@A@x
  - \sum_{i,j} A_{ij}x_ix_j
  - \sum_i\sum_j x_i A_{ij} x_j
  - x'(A+A')x/2
  - np.dot(x, A@x)
  - x·(Ax)
  - <x, Ax>
  - \sum_{i=1}^n\sum_{j=1}^n A_{i,j} x_i x_j
  - x.dot(A).dot(x)
  - x \cdot Ax
  wrong:
  - tr(A) x'x
  - x x' A
  - x'A^2x
  - \sum_i A_{ii}x_i^2
  - '||Ax||^2'
  - '|x''Ax|'

- expected: sum_j d_j^2/(d_j^2+lambda)
  symbols: {d: vector p, lambda: positive}
  right:
  - np.sum(d**2/(d**2+lam))
  - p - \sum_{j=1}^p \lambda/(d_j^2+\lambda)
  - Σ dⱼ²/(dⱼ²+λ)
  - sum(x**2/(x**2+lam) for x in d)
  - (d**2/(d**2+lam)).sum()
  - \sum_i \frac{d_i^2}{d_i^2+\lambda}
  - sum(d[j]**2/(d[j]**2+lam) for j in range(p))
  - sum([x*x/(x*x+lam) for x in d])
  - \sum\limits_{k=1}^{p}\frac{1}{1+\lambda/d_k^2}
  - sum(d_j^2/(d_j^2+lambda))
  wrong:
  - sum_j d_j/(d_j+lambda)
  - '||d||^2/(||d||^2+lambda)'
  - d^2/(d^2+lambda)
  - \sum_{j=1}^{p-1} d_j^2/(d_j^2+\lambda)
  - mean(d^2/(d^2+lambda))

- expected: '||A||_F^2'
  symbols: {A: matrix n p}
  right:
  - tr(A'A)
  - tr AA'
  - np.sum(A**2)
  - np.linalg.norm(A,'fro')**2
  - \|A\|^2_F
  - \sum_{ij}A_{ij}^2
  - (A*A).sum()
  - \lVert A\rVert_{\mathrm{F}}^2
  wrong:
  - '||A||_2^2'
  - '||A||_F'
  - det(A'A)
  - sum(A)^2

- expected: 2*max(abs(X^T y))
  symbols: {X: matrix n p, y: vector n}
  right:
  - 2||X'y||_inf
  - 2\|X^\top y\|_\infty
  - 2*np.abs(X.T@y).max()
  - 2‖Xᵀy‖∞
  - 2*np.linalg.norm(X.T@y, np.inf)
  - 2 max_j |(X'y)_j|
  wrong:
  - 2 max(X'y)
  - 2||X'y||_1
  - 2|max(X'y)|

- expected: y = 2x + 1
  symbols: {x: real, y: real}
  right:
  - y = 1+2x
  - 2x+1 = y
  - y-1 = 2x
  - 2y = 4x+2
  wrong:
  - x = 2x+1
  - 2y = 2x+1
  - y^2 = 2x+1
  - y = 2x
  - 1 = 1

- expected: x/3
  symbols: {x: real}
  right:
  - x*(1/3)
  - ⅓x
  - 0.3333333333333333x
  - x/3.0
  - 1/3 x
  - 3^-1x
  wrong:
  - 0.33x
  - 0.333333x
  - 1/(3x)
  - 0.333333333x

- expected: 3x^2*cos(x^3)
  symbols: {x: real}
  right:
  - 3x²cos x³
  - 3\cos(x^3)x^2
  - 3x^2\cos x^3
  - 3x^2\cos{x^3}
  - f'(x) = 3x^2cos(x^3)
  - dy/dx = 3x^2 cos(x^3)
  - \frac{dy}{dx}=3x^2\cos\left(x^3\right)
  - y' = 3x²cos(x³)
  - 3x^2 sin(x^3+π/2)
  wrong:
  - 3x^2cos^3(x)
  - 3x^2cos(x)^3
  - cos(3x^2)

- expected: x*log(x) - x
  symbols: {x: positive}
  right:
  - x ln x - x
  - x(\ln x-1)
  - xlnx-x
  - x log(x/e)
  - ln(x^x)-x
  - xln(x)-x
  - x\ln{x}-x
  wrong:
  - x ln(x-1)
  - 1/x
  - x ln x
  not-right:
  - x ln x - x + C

- expected: 1/cos(x)^2
  symbols: {x: real}
  right:
  - sec^2 x
  - \sec^2(x)
  - 1+tan²x
  - 1+tan(x)^2
  - cos^{-2}x
  - 2/(1+cos 2x)
  - (cos x)^-2
  - 1/(1-sin²(x))
  wrong:
  - 1/cos(x^2)
  - arccos(x)^2
  - tan^2 x

- expected: (x^2-1)/(x-1)
  symbols: {x: real}
  right:
  - x+1
  - (x³−x)/(x²−x)
  wrong:
  - x-1
  - '|x+1|'

- expected: x+1
  symbols: {x: integer}
  right:
  - (x^2-1)/(x-1)
  - (x+1)!/x!
  - ceil(x+0.5)
  - x+(-1)^(2x)
  - x+cos(2 pi x)
  wrong:
  - x+(-1)^(x+1)
  - max(x+1,3)
  - x+1+(x==37)
  - x+1+floor(x/50)

- expected: -p*log(p)-(1-p)*log(1-p)
  symbols: {p: probability}
  right:
  - H(p) = -p\ln p-(1-p)\ln(1-p)
  - p ln(1/p)+(1-p)ln(1/(1-p))
  - -ln(p^p(1-p)^(1-p))
  - -plog(p)-(1-p)np.log1p(-p)
  - -[p log p + (1-p) log(1-p)]
  wrong:
  - -p\log_2p-(1-p)\log_2(1-p)
  - -p log p
  - -p log(p+1e-15)-(1-p)log(1-p+1e-15)

- expected: p*a/(p*a+(1-p)*b)
  symbols: {p: probability, a: probability, b: probability}
  right:
  - 1/(1+(1-p)b/(pa))
  - \frac{ap}{b+p(a-b)}
  - P(A|B) = pa/(pa+b-pb)
  - P(D \mid +) = ap/(ap+(1-p)b)
  wrong:
  - pa/(pa+b)
  - a/(a+b)

- expected: (A + u v^T)^-1
  symbols: {A: matrix n n, u: vector n, v: vector n}
  right:
  - A^-1 - A^-1 u v' A^-1/(1+v'A^-1u)
  - A^{-1}-\frac{A^{-1}uv^TA^{-1}}{1+v^TA^{-1}u}
  - inv(A+np.outer(u,v))
  - A^-1 - A^-1u(1+v'A^-1u)^-1v'A^-1
  - (I+A^-1uv')^-1A^-1
  wrong:
  - A^-1 - A^-1 u v' A^-1/(1+u'A^-1v)
  - A^-1 + A^-1 u v' A^-1/(1+v'A^-1u)
  - (A+vu')^-1
  - (A+u'v)^-1

- expected: det(I + u v^T)
  symbols: {u: vector n, v: vector n}
  right:
  - 1+u'v
  - 1+v·u
  - 1+\sum_iu_iv_i
  - 1+np.sum(u*v)
  - \det(I_n+vu^\top)
  wrong:
  - 1+||u|| ||v||
  - n+u'v

- expected: det(A)^2
  symbols: {A: matrix n n}
  right:
  - det(A'A)
  - \det A^2
  - np.linalg.det(A)**2
  wrong:
  - det(2A)
  - tr(A)^2

- expected: y - mean(y)
  symbols: {y: vector n}
  right:
  - (I - 11^T/n)y
  - (I-\frac1n\mathbf{1}\mathbf{1}^\top)y
  - y-y.mean()
  - y - sum(y)/n
  - y-np.ones(n)*y.sum()/len(y)
  wrong:
  - y - sum(y)
  - y/mean(y)

- expected: sum(w)^2/sum(w^2)
  symbols: {w: vector n}
  right:
  - (Σw)²/Σw²
  - (\sum_i w_i)^2/\sum_i w_i^2
  - \frac{\left(\sum_{i=1}^nw_i\right)^2}{\sum_{i=1}^nw_i^2}
  - w.sum()**2/(w@w)
  - n/(1+np.var(w)/np.mean(w)**2)
  - (1'w)^2/||w||^2
  - (∑wᵢ)²/(∑wᵢ²)
  - (sum w)^2/sum w^2
  wrong:
  - '||w||_1^2/||w||_2^2'
  - sum(w^2)/sum(w)^2
  - n

- expected: '1.9235384'
  sig: 3
  right:
  - √3.7
  - sqrt(1+9*0.3)
  - 3.7^.5
  - \sqrt{3{,}7}
  - sqrt(3,7)
  - 1,92
  wrong:
  - '3.7'
  - '1.9'
  - '1.93'

- expected: x^3 - y^3
  symbols: {x: real, y: real}
  right:
  - (x-y)(x^2+xy+y^2)
  - (x−y)³+3xy(x−y)
  - -y^3+x^3
  - xxx-yyy
  - x^3+(-y)^3
  - x^3+-y^3
  - x^2x-y y^2
  wrong:
  - (x-y)^3
  - (x-y)(x^2-xy+y^2)
  - '|x|^3-|y|^3'
  - x^(3-y^3)

- expected: 2^(n+1) - 1
  symbols: {n: integer}
  right:
  - 2*2^n-1
  - 2·2ⁿ−1
  - \sum_{k=0}^n2^k
  - 2^{n+1}-1
  - 2ⁿ⁺¹−1
  - 4^((n+1)/2)-1
  - 2(2^n)-1
  wrong:
  - 2^n+1-1
  - 2^(n+1)
  - 4^n-1
  - 22^n-1
  unread:
  - (1<<(n+1))-1

- expected: x^(2/3)
  symbols: {x: positive}
  right:
  - cbrt(x^2)
  - \sqrt[3]{x^2}
  - ∛x²
  - x/∛x
  - x^⅔
  - x^\frac23
  - x^{\frac{2}{3}}
  - (∛x)²
  wrong:
  - x^2/3
  - x^0.667
  - x^(3/2)

- expected: (a+b)/2
  symbols: {a: real, b: real}
  right:
  - a/2+b/2
  - mean([a,b])
  - ½(a+b)
  - a+(b-a)/2
  - (a+b)*0,5
  - \frac{a+b}2
  - np.mean([a,b])
  - (max(a,b)+min(a,b))/2
  wrong:
  - a+b/2
  - sqrt(ab)
  - (a+b)//2

- expected: x >= 3
  symbols: {x: real}
  right:
  - 3 <= x
  - x-3 ≥ 0
  - 2x\ge6
  - -x ≤ -3
  wrong:
  - x > 3
  - x <= 3
  - -x >= -3
  - x >= 3.001
  - x = 3
  - '3'

- expected: (sum_i w_i)^2/(sum_i w_i^2)
  symbols: {w: positive vector n}
  right:
  - '||w||_1^2/||w||_2^2'
  - (w_1 + ... + w_n)^2/(w_1^2 + w_2^2 + ... + w_n^2)
  - \frac{(w_{1}+\cdots+w_{n})^2}{w.w}
  - n mean(w_i)^2/mean(w_i^2)
  wrong:
  - sum(w)/(w'w)
  - n
  unreadable:
  - (w_1 + w_3 + ... + w_n)^2/(w'w)
  - (w_1 + ... + w_n^2)^2/(w'w)

- expected: sigma^2 (1 + p/(n - p - 1)) if n > p + 1
  symbols: {X: matrix n p, sigma: positive}
  right:
  - sigma^2 (n - 1)/(n - p - 1)
  - sigma^2 (1 + min(n, p)/(|n - p| - 1))
  wrong:
  - sigma^2 (1 + p)

- expected: 2 max(abs(c))
  symbols: {c: vector p}
  right:
  - 2 max|c_j|
  - 2 max(|c_j|)
  wrong:
  - 2 max(c_j)

- expected: sum_j w_j^2 sum_i X_ij^2
  symbols: {X: matrix n p, w: vector p}
  right:
  - w' diag(X'X) w
  - diag(X'X) @ (w*w)
  wrong:
  - w'X'X w
  - w' diag(X'X)^2 w

- expected: sigma^2*(1 + 1/k)
  symbols:
    sigma: positive
    k: integer
  right:
  - \sigma^{2}+\frac{\sigma^{2}}{k}
  - σ²(k+1)/k
  - sigma**2 * (1 + k**-1)
  - \sigma^2\left(1+\tfrac1k\right)
  - \[ \sigma^2 (1+k^{-1}) \]
  - Err = sigma^2 + sigma^2/k.
  - (1+1/k)sigma^2
  - σ^2·(1 + 1⁄k)
  - np.square(sigma)*(1+1/k)
  - sigma*sigma*(k+1)/k
  - \displaystyle\sigma^2\cdot{k+1\over k}
  - '`sigma^2*(1+1/k)`'
  - σ²×(1+1÷k)
  - sigma^2[1+1/k]
  - sigma^2{1+1/k}
  wrong:
  - 'lambda: 0'
  - sigma^2*1 + 1/k
  - sigma^2(1+1)/k
  - σ²(1 + 1/k) + 1e-12
  - sigma^(2(1+1/k))
  - sigma^2*(1+1/k)*1.0000001
  - sigma^2*(1+1/min(k,1000))
  unreadable:
  - sigma^2*(1+1/k
  - sigma^2 *
  - import os
  - I don't know
  - __import__('os').system('ls')
  - \frac{\sigma^2}{}
  - sigma^^2
  - print(sigma)
  not-right:
  - sigma^2; k

- expected: n*log(RSS/n) + k*log(n)
  symbols:
    n: integer
    k: integer
    RSS: positive
  right:
  - n ln(RSS) - (n-k) ln(n)
  - n\ln\frac{\mathrm{RSS}}{n}+k\ln n
  - BIC = n*np.log(RSS/n) + k*np.log(n)
  - n log RSS − n log n + k log n
  - log((RSS/n)^n * n^k)
  - n\log\left(\frac{RSS}{n}\right)+k\log(n)
  - nlog(RSS/n)+klog(n)
  - n·ln(RSS/n) + ln(n)·k
  - n\,\log_e(\text{RSS}/n)+k\log_e n
  - kln(n)+nln(RSS/n)
  wrong:
  - n*log10(RSS/n) + k*log10(n)
  - n*log(RSS)/n + k*log(n)
  - n log(RSS/n) + 2k
  - n*log(RSS/n) + log(k*n)
  - n*math.log(RSS/n, 2)+k*math.log(n, 2)

- expected: theta*d^2/(d^2+lambda)
  symbols:
    theta: real
    d: positive
    lambda: positive
  right:
  - θd²/(d²+λ)
  - theta/(1+lam/d**2)
  - \theta-\frac{\lambda\theta}{d^2+\lambda}
  - E[w] = theta d^2/(d^2+lambda)
  - \mathbb{E}[\hat\theta] = \frac{d^2\theta}{d^2+\lambda}
  - d^2theta/(d^2+lambda)
  - theta*d**2/(d**2+lambda_)
  - ϑ d²/(λ+d²)
  - 𝜃𝑑²/(𝑑²+𝜆)
  - d^2(d^2+lambda)^-1 theta
  wrong:
  - '|theta| d^2/(d^2+lambda)'
  - sqrt(theta^2) d^2/(d^2+lambda)
  - theta*d^2/d^2+lambda
  - max(theta,0)*d^2/(d^2+lambda)
  - theta*d^2/(d^2+lambda+1e-9)
  not-right:
  - log(lambda) = theta*d^2/(d^2+lambda)
  - lambda^2 = theta*d^2/(d^2+lambda)
  - lambda/2 = theta*d^2/(d^2+lambda)

- expected: max(0, 1 - lambda/abs(z))*z
  symbols:
    z: real
    lambda: positive
  right:
  - sign(z)(|z|-λ)₊
  - z - clip(z, -lambda, lambda)
  - np.sign(z)*np.maximum(np.abs(z)-lam, 0.)
  - max(z-lambda,0)+min(z+lambda,0)
  - (z-lambda)_+ - (-z-lambda)_+
  - z - max(-lambda, min(z, lambda))
  - \operatorname{sgn}(z)\,[\,|z|-\lambda\,]_+
  - z/|z|*max(|z|-lambda,0)
  - 0 if abs(z) <= lambda else z - lambda*sign(z)
  - z + (|z-lambda| - |z+lambda|)/2
  - (1-\lambda/|z|)^+ z
  - \begin{cases} z-\lambda & z>\lambda \\ z+\lambda & z<-\lambda \\ 0 & \text{otherwise}\end{cases}
  - sign(z)*max{|z|−λ; 0}
  - math.copysign(max(abs(z)-lam,0), z)
  wrong:
  - z*(abs(z) > lambda)
  - sign(z)(|z|-lambda)
  - sign(z)*abs(|z|-lambda)
  - (z-lambda)_+

- expected: (X^T X + n lambda I)^-1 X^T y
  symbols:
    X: matrix n p
    y: vector n
    lambda: positive
    n: integer
  right:
  - (X'X + n lambda)^-1 X'y
  - (X'X/n + lambda I)^-1 X'y/n
  - np.linalg.solve(X.T@X + n*lam*np.eye(p), X.T@y)
  - \left(X^{\mathsf T}X+n\lambda I_p\right)^{-1}X^{\mathsf T}y
  - Xᵀ(XXᵀ+nλIₙ)⁻¹y
  - \hat{w} = (\mathbf{X}^\top\mathbf{X}+n\lambda\mathbf{I})^{-1}\mathbf{X}^\top\mathbf{y}
  - inv(X.T.dot(X)+n*lambda*I).dot(X.T).dot(y)
  - (X^tX+nλI)^(-1)X^ty
  - (X'*X + n*lambda*eye(p)) \ (X'*y)
  - np.linalg.inv(X.T @ X + n*lam*np.identity(X.shape[1])) @ X.T @ y
  - (y'X(X'X+n lambda I)^-1)'
  - (X’X + nλI)⁻¹X’y
  - (X^{\intercal}X+n\lambda\mathbb{I})^{-1}X^{\intercal}y
  - np.dot(np.linalg.inv(np.dot(X.T,X)+n*lam*I), np.dot(X.T,y))
  - w* = (X^T X + n lambda I)^{-1} X^T y
  - (X.transpose() @ X + n*lambda*I)**-1 @ X.transpose() @ y
  wrong:
  - (X'X + lambda I)^-1 X'y
  - X'y/(X'X + n lambda I)
  - y'X(X'X+n lambda I)^-1
  - (X'X + p lambda I)^-1 X'y
  - pinv(X) y
  - (X'X)^-1 X'y + X'y/(n lambda)

- expected: tr(S^T S)
  symbols:
    S: matrix n n
  right:
  - '||S||_F^2'
  - np.trace(S@S.T)
  - \operatorname{Tr}\left(SS^T\right)
  - np.sum(S**2)
  - \sum_{i,j} S_{ij}^2
  - (S.T@S).trace()
  - tr SᵀS
  - np.linalg.norm(S,'fro')**2
  - \|S\|_{\mathrm{F}}^{2}
  - tr[S'S]
  - (S*S).sum()
  wrong:
  - tr(S^2)
  - tr(S)^2
  - S'S
  - '||S||_2^2'
  - det(S'S)

- expected: '||y - X w||^2/(2 n) + alpha ||w||_1'
  symbols:
    X: matrix n p
    y: vector n
    w: vector p
    alpha: positive
    n: integer
  right:
  - 1/2n ||y-Xw||^2 + alpha||w||_1
  - \frac{1}{2n}\lVert y-Xw\rVert_2^2+\alpha\lVert w\rVert_1
  - 0.5*np.mean((y-X@w)**2)+alpha*np.abs(w).sum()
  - (y-Xw)'(y-Xw)/(2n) + alpha sum_j |w_j|
  - (y'y - 2w'X'y + w'X'Xw)/2/n + α‖w‖₁
  - norm(X@w-y)**2/(2*n)+alpha*norm(w,ord=1)
  - 1/(2n)||y-Xw||^2_2+alpha||w||_1
  - '|y-Xw|_2^2/(2n)+alpha|w|_1'
  - ((y-X@w)**2).sum()/(2*len(y)) + alpha*sum(abs(w))
  wrong:
  - '||y-Xw||^2/(2n) + alpha sum(w)'
  - '||y-Xw||^2/(2n) + alpha |sum(w)|'
  - '||y-Xw||^2/(2n) + alpha ||w||_inf'

- expected: beta*gamma/(S + E)
  symbols:
    beta: real
    gamma: positive
    S: positive
    E: positive
  right:
  - βγ/(S+E)
  - beta gamma (E+S)^-1
  - \frac{\beta\gamma}{E+S}
  - gamma(beta)/(S+E)
  - beta(gamma/(S+E))
  - gammabeta/(E+S)
  wrong:
  - beta*gamma/(S+e)
  - beta*gamma/S+E

- expected: (x_1 - x_2)^2/(2*s_y^2)
  symbols:
    x_1: real
    x_2: real
    s_y: positive
  right:
  - (x_1-x_2)^2/2s_y^2
  - (x1-x2)**2/(2*s_y**2)
  - (x₂−x₁)²/(2s_y²)
  - \frac{(x_{1}-x_{2})^2}{2s_{y}^{2}}
  - (x_1^2-2x_1x_2+x_2^2)/(2s^2_y)
  - 0.5((x_1-x_2)/s_y)^2
  - (x1-x2)^2/(2 sy^2)
  wrong:
  - (x_1^2-x_2^2)/(2s_y^2)

- expected: 1 - (1 - 1/n)^n
  symbols:
    n: integer
  right:
  - 1-((n-1)/n)^n
  - (n^n-(n-1)^n)/n^n
  - 1 - (1-n⁻¹)ⁿ
  - 1-\left(1-\frac1n\right)^n
  - 1 - pow(1-1/n, n)
  wrong:
  - 1-1/e
  - 1-(1-1/n)^(n-1)
  - 1-exp(-1)+1/(2 e n)

- expected: -x^2 + 2^-k
  symbols:
    x: real
    k: integer
  right:
  - 1/2^k - x*x
  - 0.5^k - x^2
  - -(x**2) + 2**(-k)
  - 2^{-k}-x²
  wrong:
  - (-x)^2+2^-k
  - -x^2 - 2^k
  - -x^2

- expected: '0.0012345'
  sig: 3
  right:
  - '1.23e-03'
  - 1,23e-3
  - 1.23 x 10^-3
  - 1.23\times10^{-3}
  - 0.123%
  - '.001235'
  - '+0.00123'
  - 1.23·10⁻³
  - ~0.00123
  - \approx 0.00123
  - 0{,}00123
  - 1/810
  - 1.23*10**(-3)
  - MSE ≈ 0.00123
  - np.float64(0.0012345)
  - 0.123 %
  wrong:
  - '0.0012'
  - '0'
  - '0.00124'
  - '-0.00123'
  - 1.23e3
  - 1.23-3
  not-right:
  - nan
  - inf
  - 0.00123 or 0.5
  - 0.00123, 0.5
  - 1e99999999
  - 10^10^10
  - 1000000!
  - 0.001.23
  - 1/0

- expected: '12345.6'
  sig: 3
  right:
  - 12,346
  - 12,345.6
  - 12 345,6
  - 1.23e4
  - '12300'
  - '12_345'
  - '12346'
  - 12.345,6
  - 12\,346
  wrong:
  - '12400'
  - 1.2e4

- expected: sqrt(2*log(M)/n)
  symbols:
    M: integer
    n: integer
  right:
  - (2*log(M)/n)^1/2
  - \sqrt{\frac{2\ln M}{n}}
  - √(2 ln M / n)
  - (2*log(M)/n)**0.5
  - (log(M^2)/n)^(1/2)
  - sqrt2 sqrt(ln M)/sqrt n
  - (2 ln(M)/n)^½
  - \sqrt{2\log M/n}
  - n^-0.5*sqrt(2lnM)
  wrong:
  - sqrt(2*log(M/n))
  - sqrt(2)*log(M)/n
  - sqrt(log(2M)/n)

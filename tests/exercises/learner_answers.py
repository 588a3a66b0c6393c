"""Model-written right and wrong answers to every exercise, in ways that a learner might use.

Each is the body of the function. A wrong one stands under words that its diagnosis must contain.
A body may call any of the course's formulas, as if the earlier exercises were answered.
"""

ERROR = "e = y - (b + w * x)\n"
ERRORS = "e = y - (X @ w + b)\n"
SLOPE = "w = (y2 - y1) / (x2 - x1)\n"
HIDDEN = "a = sigmoid(X @ W.T + b_hidden)\n"
BACK = HIDDEN + "d = 2 * (a @ c + b - y) / len(X)\n"
CENTRED = "C = X - X.mean(axis=0)\n"
BELL = "bell = np.exp(-0.5 * (x - mu) ** 2 / variance)\n"
PARTS = "d, D, det, inv = x - mu, len(mu), np.linalg.det(cov), np.linalg.inv(cov)\n"
NORMAL = PARTS + "k = (2 * np.pi) ** (D / 2) * det**0.5\n"
DENSITIES = "p = np.array([gaussian_density(row, mu, cov) for row in X])\n"
CLASSES = "p = np.array([gaussian_density(x, m, c) for m, c in zip(means, covs)])\n"
LINE = "w = np.linalg.solve(cov, mu1 - mu2)\nodds = np.log(prior1 / (1 - prior1))\n"
SCORES = "z = X @ w + b\n"
RAMPS = "r = np.array([hard_sigmoid(x, s, e) for s, e in zip(corners, corners[1:])])\n"


def walk(step, start="[theta]", turns="steps", end="path"):
    return (
        f"path = {start}\nfor i in range({turns}):\n    {step}\n    path.append(theta)\n"
        f"return {end}"
    )


def search(test):
    return (
        "best = None\nfor w in ws:\n    for b in bs:\n"
        f"        if best is None or {test}:\n            best = w, b\nreturn best"
    )


def windows(row="values[i:i + days]", label="values[i + days]", n="len(values) - days"):
    return f"return [{row} for i in range({n})], [{label} for i in range({n})]"


def back(dz="d[:, None] * c * a * (1 - a)", dW="dz.T @ X", db_hidden="dz.sum(0)"):
    return BACK + f"dz = {dz}\nreturn {dW}, {db_hidden}, a.T @ d, d.sum()"


def cut(order="rng.permutation(n)", starts="range(0, n, batch_size)"):
    return f"order = {order}\nreturn [order[i:i + batch_size] for i in {starts}]"


def averaged(dz):
    return SCORES + f"dz = {dz}\nreturn X.T @ dz / len(X), dz.mean()"


STEP = "theta = theta - eta * gradient_at(theta)"

RIGHT = {
    "today_and_tomorrow": [
        "return list(values)[:-1], list(values)[1:]",
        "return np.array([values[:len(values) - 1], np.delete(values, 0)])",
    ],
    "line": ["return [w * v + b for v in x]", "return np.polyval([w, b], x)"],
    "line_through": ["return np.polyfit([x1, x2], [y1, y2], 1)", SLOPE + "return [w, y2 - w * x2]"],
    "mae": [
        "return sum(abs(a - b) for a, b in zip(y, y_hat)) / len(y)",
        "return np.linalg.norm(y_hat - y, 1) / y.size",
    ],
    "mse": [
        "return math.fsum(math.pow(a - b, 2) for a, b in zip(y, y_hat)) / len(y)",
        "e = y_hat - y\nprint(e)\nreturn e @ e / e.size",
    ],
    "grid_search": [
        search("loss(w, b) <= loss(*best)"),
        "return min((loss(w, b), w, b) for w in ws for b in bs)[1:]",
    ],
    "finite_difference": [
        "return 0.5 * (f(w + h) - f(w - h)) / h",
        "return ((f(w + h) - f(w)) / h + (f(w) - f(w - h)) / h) / 2",
    ],
    "descent_step": [
        "return -eta * np.array(gradient) + theta",
        "theta = np.copy(theta)\ntheta -= gradient * eta\nreturn theta.tolist()",
    ],
    "descend": [walk(STEP), f"yield theta\nfor _ in range(steps):\n    {STEP}\n    yield theta"],
    "mse_gradient": [
        "e = w * x + b - y\nreturn np.array([e @ x, e.sum()]) * 2 / len(x)",
        "dw = db = 0\nfor a, t in zip(x, y):\n    dw += 2 * (w * a + b - t) * a / len(x)\n"
        "    db += 2 * (w * a + b - t) / len(x)\nreturn [dw, db]",
    ],
    "standardise": [
        "return [(v - statistics.mean(x)) / statistics.pstdev(x) for v in x]",
        "c = x - x.mean()\nreturn c / math.sqrt((c**2).mean())",
    ],
    "lag_windows": [
        windows(),
        "return np.lib.stride_tricks.sliding_window_view(values, days)[:-1], values[days:]",
    ],
    "linear": ["return [b + sum(row * w) for row in X]", "return np.dot(w, X.T) + b"],
    "linear_gradient": [
        ERRORS + "return [np.mean(-2 * e * column) for column in X.T], -2 * sum(e) / len(e)",
        ERRORS + "return -2 * (X * e[:, None]).mean(axis=0), -2 * e.mean()",
    ],
    "hard_sigmoid": [
        "return np.interp(x, [start, end], [0, 1])",
        "return [min(1, max(0, (v - start) / (end - start))) for v in x]",
    ],
    "sum_of_ramps": [
        "return np.interp(x, corners, heights)",
        RAMPS + "return heights[0] + np.diff(heights) @ r",
    ],
    "sigmoid": [
        "return 1 / (1 + np.exp(-z))",
        "return (1 + np.tanh(z / 2)) / 2",
        "return [1 / (1 + math.exp(-v)) for v in z]",
        "return math.e**z / (1 + math.e**z)",
    ],
    "forward": [
        "return [b + c @ sigmoid(W @ row + b_hidden) for row in X]",
        "return b + sum(c[i] * sigmoid(X @ W[i] + b_hidden[i]) for i in range(len(c)))",
    ],
    "sigmoid_slope": [
        "return np.exp(-z) / (1 + np.exp(-z)) ** 2",
        "return sigmoid(z) * sigmoid(-z)",
    ],
    "network_gradient": [
        back(),
        back(dW="sum(np.outer(g, row) for g, row in zip(dz, X))", db_hidden="list(sum(dz))"),
    ],
    "batches": [
        "order = list(range(n))\nrng.shuffle(order)\nfor i in range(0, n, batch_size):\n"
        "    yield order[i:i + batch_size]",
        cut("np.argsort(rng.random(n))"),
        "return [np.sort(b) for b in np.split(rng.permutation(n), "
        "range(batch_size, n, batch_size))]",
    ],
    "relu": ["return z * (z > 0)", "return [max(v, 0) for v in z]"],
    "zero_one_loss": [
        "return 1 - np.mean(y == y_hat)",
        "return sum(a != b for a, b in zip(y, y_hat)) / len(y)",
    ],
    "class_priors": [
        "return [list(labels).count(c) / len(labels) for c in classes]",
        "return (labels[:, None] == classes).mean(axis=0)",
        "return {c: np.mean(labels == c) for c in classes}.values()",
    ],
    "posterior": [
        "return tuple(a * p / (likelihoods @ priors) for a, p in zip(likelihoods, priors))",
        "j = np.exp(np.log(likelihoods) + np.log(priors))\nj /= j.sum()\nreturn j",
    ],
    "bell_curve": [
        "return [statistics.NormalDist(mu, variance**0.5).pdf(v) for v in x]",
        BELL + "return bell * (math.tau * variance) ** -0.5",
    ],
    "covariance": [
        "return np.cov(X, rowvar=False, bias=True)",
        CENTRED + "return sum(np.outer(r, r) for r in C) / len(X)",
    ],
    "gaussian_density": [
        NORMAL + "return math.exp(-0.5 * d @ np.linalg.solve(cov, d)) / k",
        NORMAL + "d = d.reshape(-1, 1)\nreturn np.exp(-0.5 * d.T @ inv @ d) / k",
    ],
    "log_likelihood": [
        DENSITIES + "return sum(map(math.log, p))",
        "d = X - mu\n"
        "return -0.5 * (np.sum(d @ np.linalg.inv(cov) * d) + len(X) * np.log(np.linalg.det(2 "
        "* np.pi * cov)))",
    ],
    "classify": [
        CLASSES + "return np.argmax(p * priors)",
        CLASSES + "return max(range(len(p)), key=lambda k: np.log(p[k]) + np.log(priors[k]))",
    ],
    "shared_covariance": [
        "return sum(n * c for n, c in zip(counts, covs)) / sum(counts)",
        "return np.einsum('k,kij', counts / counts.sum(), covs).tolist()",
    ],
    "boundary": [
        LINE + "return w, odds - w @ (mu1 + mu2) / 2",
        LINE + "P = np.linalg.inv(cov)\nreturn list(w), (mu2 @ P @ mu2 - mu1 @ P @ mu1) / 2 + odds",
    ],
    "logistic_loss": [
        "return -np.mean(np.log(sigmoid(y * z)))",
        "return sum(math.log(1 + math.exp(-a * b)) for a, b in zip(y, z)) / len(y)",
    ],
    "logistic_gradient": [
        averaged("sigmoid(z) - (y + 1) / 2"),
        averaged("-y / (1 + np.exp(y * z))"),
    ],
    "hinge_loss": [
        "return relu(1 - y * z).mean()",
        "return sum(max(0, 1 - a * b) for a, b in zip(y, z)) / len(y)",
    ],
}

WRONG = {
    "today_and_tomorrow": {
        "same days": "return values[1:], values[1:]",
        "too long": "return values[:], values[1:]",
        "colon": "return values[:-1], values[1]",
        "swapped": "return values[1:], values[:-1]",
        "add 1": "return values[:-1], values[:-1] + 1",
        "one day early": "return values[0:-1], values[1:-1]",
    },
    "line": {
        "not added": "return x * w",
        "not used": "return x + b",
        "swapped": "return x * b + w",
        "bias too": "return (b + x) * w",
        "column": "return (w * x + b).reshape(-1, 1)",
        "prints": "print(w * x + b)",
        "rounded": "return (b + w * x).round(1)",
        "square brackets": "return np.array([b + w * x])",
    },
    "line_through": {
        "upside down": "w = (x1 - x2) / (y1 - y2)\nreturn w, y1 - w * x1",
        "same order": "w = (y2 - y1) / (x1 - x2)\nreturn w, y1 - w * x1",
        "Brackets": "w = y2 - y1 / x2 - x1\nreturn w, y1 - w * x1",
        "x = 0": SLOPE + "return w, y1",
        "sign slip": SLOPE + "return w, w * x1 + y1",
        "swapped": SLOPE + "return y1 - w * x1, w",
        "Only `b`": SLOPE + "return w, w * x1 - y1",
        "same dot": SLOPE + "return w, y2 - w * x1",
    },
    "mae": {
        "the sum": "return sum(abs(y_hat - y))",
        "broadcasts": "return abs(y - y_hat.reshape(-1, 1)).mean()",
        "absolute value is missing": "return (y_hat - y).mean()",
        "after the mean": "return abs(y.mean() - y_hat.mean())",
        "MSE": "return ((y - y_hat) ** 2).mean()",
        "each day": "return abs(y - y_hat)",
        "sign is flipped": "return -abs(y - y_hat).mean()",
        "before you subtract": "return np.mean(abs(y) - abs(y_hat))",
        "counts from 0": "return sum(abs(y[n] - y_hat[n]) for n in range(1, len(y))) / len(y)",
        "not added up": "return 1 / len(y) * abs(y - y_hat)",
    },
    "mse": {
        "the sum": "return (y - y_hat) @ (y - y_hat)",
        "broadcasts": "return ((y.reshape(-1, 1) - y_hat) ** 2).mean()",
        "square is missing": "return (y - y_hat).mean()",
        "MAE": "return abs(y - y_hat).mean()",
        "RMSE": "return np.linalg.norm(y - y_hat) / len(y) ** 0.5",
        "after the mean": "return (y - y_hat).mean() ** 2",
        "before you subtract": "return (y - y_hat**2).mean()",
        "two stars": "return (2 * (y - y_hat)).mean()",
        "N − 1": "return sum((y - y_hat) ** 2) / (y.size - 1)",
        "factor 1/2": "return sum((y - y_hat) ** 2) / (2 * len(y))",
        "each day": "return np.square(y - y_hat)",
        "extra factor 2": "return 2 * np.square(y - y_hat).mean()",
        "in place": "y -= y_hat\nreturn (y**2).mean()",
        "prints": "print(np.square(y - y_hat).mean())",
        "with `return`": "loss = np.square(y - y_hat).mean()",
        "last day": "for a, b in zip(y, y_hat):\n    total = (a - b) ** 2\nreturn total / len(y)",
    },
    "grid_search": {
        "highest": search("loss(w, b) > loss(*best)"),
        "loss itself": "return min(loss(w, b) for w in ws for b in bs)",
        "last pair": search("loss(w, b) < np.inf"),
        "and so on": "return min((loss(w, b), w, b) for w, b in zip(ws, bs))[1:]",
        "inside a loop": "for w in ws:\n    return w, min(bs, key=lambda b: loss(w, b))",
        "last `w`": "for w in ws:\n    best = w, min(bs, key=lambda b: loss(w, b))\nreturn best",
        "first pair": search("loss(w, b) < 0"),
        "starts too low": (
            "return min([(100, 0, 0)] + [(loss(w, b), w, b) for w in ws for b in bs])[1:]"
        ),
        "positions": "return divmod(np.argmin([loss(w, b) for w in ws for b in bs]), len(bs))",
    },
    "finite_difference": {
        "one side": "return (f(h + w) - f(w)) / h",
        "2h apart": "return (f(w + h) - f(w - h)) / h",
        "Brackets": "return (f(w + h) - f(w - h)) / 2*h",
        "rise alone": "return f(w + h) - f(w - h)",
        "top of the fraction": "return f(w + h) - f(w - h) / (2 * h)",
    },
    "descent_step": {
        "climbing": "return gradient * eta + theta",
        "not used": "return theta - gradient",
        "step alone": "return -gradient * eta",
        "summed": "return theta - np.sum(eta * gradient)",
        "as well": "return (theta - gradient) * eta",
        "in place": "theta -= eta * gradient\nreturn theta",
        "before the multiplication": "return (theta - eta) * gradient",
    },
    "descend": {
        "climbing": walk("theta = theta + eta * gradient_at(theta)"),
        "not used": walk("theta = theta - gradient_at(theta)"),
        "starting θ is missing": walk(STEP, start="[]"),
        "last θ": walk(STEP, turns="steps - 1"),
        "too many": walk(STEP, turns="steps + 1"),
        "only the final": walk(STEP, end="theta"),
        "inside the loop": walk(STEP).replace("return", "    return"),
        "only at the start": "g = gradient_at(theta)\n" + walk("theta = theta - eta * g"),
        "Every step begins": "return [theta] + [descent_step(theta, gradient_at(theta), eta) "
        "for _ in range(steps)]",
        "in place": walk("theta -= eta * gradient_at(theta)"),
        "start and the end": walk(STEP).replace("    path.append", "path.append"),
        "same array": "theta = theta * 1\n" + walk("theta -= eta * gradient_at(theta)"),
    },
    "mse_gradient": {
        "the sum": ERROR + "return -2 * e @ x, -2 * e.sum()",
        "would climb": ERROR + "return 2 * (e * x).mean(), 2 * e.mean()",
        "half the true": ERROR + "return -(e * x).mean(), -e.mean()",
        "extra factor 2": ERROR + "return -4 * (e * x).mean(), -4 * e.mean()",
        "Two things": ERROR + "return (e * x).mean(), e.mean()",
        "one number": ERROR + "return np.mean(-2 * e * x - 2 * e)",
        "broadcasts": "e = y.reshape(-1, 1) - (b + w * x)\n"
        "return -2 * (e * x).mean(), -2 * e.mean()",
        "lacks the factor x": ERROR + "return -2 * e.mean(), -2 * e.mean()",
        "should not have": ERROR + "return -2 * (e * x).mean(), -2 * (e * x).mean()",
        "bias b is missing": "e = y - w * x\nreturn -2 * (e * x).mean(), -2 * e.mean()",
        "adds wx": "e = y - b + w * x\nreturn -2 * (e * x).mean(), -2 * e.mean()",
        "each day": ERROR + "return -2 * e * x, -2 * e",
        "swapped": ERROR + "return -2 * e.mean(), -2 * (e * x).mean()",
        "Only `db`": ERROR + "return -2 * (e * x).mean(), -e.mean()",
        "mean error times": ERROR + "return -2 * e.mean() * x.mean(), -2 * e.mean()",
        "N times too small": ERROR + "return -2 / len(x) * np.array([(e * x).mean(), e.mean()])",
        "lost their signs": ERROR + "return -2 * (e**2 * x).mean(), -2 * (e**2).mean()",
    },
    "standardise": {
        "no centring": "return x / x.std()",
        "not scaled": "return x - x.mean()",
        "variance": "return (x - x.mean()) / x.var()",
        "Brackets": "return x - x.mean() / x.std()",
        "N − 1": "return (x - x.mean()) / statistics.stdev(x)",
    },
    "lag_windows": {
        "newest": windows(row="values[i:i + days][::-1]"),
        "columns": "return [values[j:len(values) - days + j] for j in range(days)], values[days:]",
        "its own window": windows(label="values[i + days - 1]"),
        "last window is missing": windows(n="len(values) - days - 1"),
        "too many": "return [values[i:i + days] "
        "for i in range(len(values) - days + 1)], values[days:]",
        "one long row": windows().replace("return ", "X, y = ") + "\nreturn np.append([], X), y",
    },
    "linear": {
        "not added": "return X.dot(w)",
        "does not add up": "return w * X + b",
        "one number": "return (w * X).sum() + b",
        "columns": "return sum(w * X) + b",
        "once for each": "return [sum(b + w * row) for row in X]",
        "total again": "t = 0\nfor row in X:\n    t += row @ w\n    yield t + b",
    },
    "linear_gradient": {
        "took the sum": ERRORS + "return -2 * X.T @ e, -2 * e.sum()",
        "would climb": ERRORS + "return 2 * X.T @ e / len(e), 2 * e.mean()",
        "half the true": ERRORS + "return -X.T @ e / len(e), -e.mean()",
        "broadcasts": "e = y.reshape(-1, 1) - (X @ w + b)\n"
        "return -2 * X.T @ e / len(y), -2 * e.mean()",
        "`dw` was summed": ERRORS + "return -2 * np.mean(e[:, None] * X), -2 * e.mean()",
        "only adds up": ERRORS + "return -2 * X.T @ e, -2 * e.mean()",
        "bias b": "e = y - X @ w\nreturn -2 * X.T @ e / len(e), -2 * e.mean()",
        "number of weights": ERRORS + "return -2 / len(w) * e @ X, -2 / len(w) * e.sum()",
        "adds the weighted sum": "e = y - b + X @ w\nreturn -2 * e @ X / len(e), -2 * e.mean()",
        "adds the bias": "e = y - X @ w + b\nreturn -2 * e @ X / len(e), -2 * e.mean()",
        "`db` is off: it is N times too large": ERRORS + "return -2 * e @ X / len(e), -2 * e.sum()",
    },
    "hard_sigmoid": {
        "level off": "return (x - start) / (end - start)",
        "steepness": "return (x - start).clip(0, 1)",
        "in height too": "return x.clip(start, end)",
        "goes down": "return ((end - x) / (end - start)).clip(0, 1)",
        "clip the height": "return np.clip((x - start) / (end - start), start, end)",
        "Brackets": "return np.clip(x - start / end - start, 0, 1)",
        "right for one number": (
            "if x < start:\n    return 0\nreturn min(1, (x - start) / (end - start))"
        ),
    },
    "sum_of_ramps": {
        "constant": RAMPS + "return np.diff(heights) @ r",
        "by a height": RAMPS + "return heights[0] + heights[1:] @ r",
        "Each rise": RAMPS + "return heights[0] + (heights[:-1] - heights[1:]) @ r",
        "last ramp": "return np.interp(x, corners[:-1], heights[:-1])",
        "Only the last": RAMPS + "return heights[0] + (heights[-1] - heights[-2]) * r[-1]",
    },
    "sigmoid": {
        "falls": "return 1 / (1 + np.exp(z))",
        "Brackets": "return 1 / 1 + np.exp(-z)",
        "needs a plus": "return 1 / (1 - np.e**-z)",
        "here `z` is an array": "return 1 / (1 + math.exp(-z))",
    },
    "forward": {
        "sigmoid is missing": "return (X @ W.T + b_hidden) @ c + b",
        "final bias": HIDDEN + "return a @ c",
        "does not reach": "return sigmoid(X @ W.T) @ c + b",
        "transpose": "return sigmoid(X @ W + b_hidden) @ c + b",
        "not added up": HIDDEN + "return c * a + b",
        "one number": HIDDEN + "return np.sum(c * a) + b",
        "extra sigmoid": HIDDEN + "return sigmoid(a @ c + b)",
        "`c` is inside": "return b + sigmoid((b_hidden + X @ W.T) @ c)",
    },
    "sigmoid_slope": {
        "height": "return 1 / (1 + np.exp(-z))",
        "its sigmoid belongs": "return z - z**2",
        "outside": "return sigmoid(1 - z) * sigmoid(z)",
        "0 everywhere": "return sigmoid(z) * 1 - sigmoid(z)",
        "`@` adds up": "return sigmoid(z) @ (1 - sigmoid(z))",
    },
    "network_gradient": {
        "took the sum": back().replace(" / len(X)", ""),
        "would climb": back().replace("d = 2", "d = -2"),
        "slope is missing": back("np.outer(d, c)"),
        "factor `c`": back("d[:, None] * a * (1 - a)"),
        "twice": back("np.outer(d, c) * sigmoid_slope(a)"),
        "height": back("np.outer(d, c) * a"),
        "transposed": back(dW="X.T @ dz"),
        "`db_hidden` was summed": back(db_hidden="dz.sum()"),
        "out of order": (
            BACK + "dz = np.outer(d, c) * a * (1 - a)\nreturn d.sum(), d @ a, dz.sum(0), dz.T @ X"
        ),
    },
    "batches": {
        "no shuffle": cut("range(n)"),
        "before the cut": "b = [np.arange(i, min(n, i + batch_size)) "
        "for i in range(0, n, batch_size)]\nrng.shuffle(b)\nreturn b",
        "dropped": cut(starts="range(0, n - batch_size + 1, batch_size)"),
        "last batch is": cut(starts="range(0, n - batch_size, batch_size)"),
        "repeat": cut("rng.choice(n, n)"),
        "empty": cut(starts="range(0, n + 1, batch_size)"),
        "evened": "return np.array_split(rng.permutation(n), math.ceil(n / batch_size))",
        "not their number": "order = rng.permutation(n)\n"
        "return [order[i::batch_size] for i in range(batch_size)]",
        "same every time": cut("np.random.default_rng(1).permutation(n)"),
        "does not come from the `rng`": cut("random.sample(range(n), n)"),
        "overlap": cut(starts="range(n)"),
        "not its length": cut().replace("i + batch_size", "batch_size"),
        "from 0 to": cut("rng.permutation(range(1, n + 1))"),
    },
    "relu": {
        "one largest": "return max(0, *z)",
        "not positive": "return abs(z)",
        "negative side": "return z * (z < 0)",
        "stops at 1": "return z.clip(0, 1)",
        "a step": "return np.where(z > 0, 1, 0)",
        "in place": "z[z < 0] = 0\nreturn z",
        "drop the negative": "return z[z > 0]",
    },
    "zero_one_loss": {
        "the sum": "return np.count_nonzero(y != y_hat)",
        "broadcasts": "return (y != y_hat.reshape(-1, 1)).mean()",
        "accuracy": "return sum(y == y_hat) / len(y)",
        "each day": "return [int(a != b) for a, b in zip(y, y_hat)]",
    },
    "class_priors": {
        "counts": "return [sum(labels == c) for c in classes]",
        "number of classes": "return [sum(labels == c) / len(classes) for c in classes]",
        "alphabetical": "return np.unique(labels, return_counts=True)[1] / len(labels)",
        "same prior": "return [1 / len(classes) for c in classes]",
        "Every prior is 1": "return [len(labels == c) / len(labels) for c in classes]",
    },
    "posterior": {
        "priors are forgotten": "return likelihoods / sum(likelihoods)",
        "denominator is forgotten": "return priors * likelihoods",
        "likelihoods alone": "return priors * likelihoods / sum(likelihoods)",
        "You add": "j = priors + likelihoods\nreturn j / sum(j)",
        "first class": "return priors[0] * likelihoods[0] / (priors @ likelihoods)",
        "first two": "p = likelihoods * priors\nreturn p / (p[0] + p[1])",
    },
    "bell_curve": {
        "σ² already": "return np.exp(-0.5 * ((x - mu) / variance) ** 2) / (variance * "
        "math.tau**0.5)",
        "normalising": BELL + "return bell / (variance * math.tau**0.5)",
        "factor 1/2": BELL + "return bell**2 / (variance * math.tau) ** 0.5",
        "sign of the exponent": BELL + "return 1 / bell / (variance * math.tau) ** 0.5",
        "not squared": "return np.exp((mu - x) / 2 / variance) / (variance * math.tau) ** 0.5",
        "Brackets": "return np.exp(-(x - mu)**2 / 2*variance) / (variance * math.tau) ** 0.5",
    },
    "covariance": {
        "the sum": CENTRED + "return C.T @ C",
        "N − 1": CENTRED + "return C.T @ C / (len(X) - 1)",
        "rows as the variables": "return np.cov(X, bias=True)",
        "no centring": "return np.mean([np.outer(r, r) for r in X], axis=0)",
        "whole table": "C = X - np.mean(X)\nreturn C.T @ C / len(X)",
        "number of features": CENTRED + "return C.T @ C / len(X[0])",
        "only the variances": CENTRED + "return (C * C).mean(0)",
        "in place": "X -= X.mean(0)\nreturn X.T @ X / len(X)",
        "np.outer": CENTRED + "return sum(r @ r.T for r in C) / len(X)",
        "number of entries": CENTRED + "return C.T @ C / X.size",
    },
    "gaussian_density": {
        "its inverse": NORMAL + "return np.exp(-0.5 * d @ cov @ d) / k",
        "each entry": NORMAL + "return np.exp(-0.5 * d @ cov**-1 @ d) / k",
        "factor 1/2": NORMAL + "return np.exp(-d @ inv @ d) / k",
        "sign of the exponent": NORMAL + "return np.exp(0.5 * d @ inv @ d) / k",
        "no centring": NORMAL + "return np.exp(-0.5 * x @ inv @ x) / k",
        "must follow D": PARTS + "return np.exp(-0.5 * d @ inv @ d) / (2 * np.pi * det**0.5)",
        "one square root": PARTS + "return np.exp(-0.5 * d @ inv @ d) / ((2 * np.pi) ** D * det)",
        "only π": PARTS + "return np.exp(-0.5 * d @ inv @ d) / np.sqrt(2 * np.pi**D * det)",
        "squared twice": NORMAL + "return np.exp(-0.5 * (d @ inv @ d) ** 2) / k",
        "needs `@`": NORMAL + "return np.exp(-0.5 * d * inv * d) / k",
        "not an absolute value": (
            PARTS + "return np.exp(-d @ inv @ d / 2) / np.sqrt(math.tau**D * abs(cov))"
        ),
    },
    "log_likelihood": {
        "underflows": DENSITIES + "return np.log(p.prod())",
        "log is missing": DENSITIES + "return p.sum()",
        "log of the sum": DENSITIES + "return math.log(sum(p))",
        "mean of the logs": DENSITIES + "return np.log(p).mean()",
        "natural": DENSITIES + "return np.log10(p).sum()",
        "multiply the logs": DENSITIES + "return np.log(p).prod()",
        "last row": DENSITIES + "for each in p:\n    total = np.log(each)\nreturn total",
    },
    "classify": {
        "priors are forgotten": CLASSES + "return p.argmax()",
        "least probable": CLASSES + "return (p * priors).argmin()",
        "probabilities": CLASSES + "return max(posterior(p, priors))",
        "from 1": CLASSES + "return 1 + (p * priors).argmax()",
        "first two": CLASSES + "return 0 if p[0] * priors[0] > p[1] * priors[1] else 1",
        "You return probabilities": CLASSES + "return max(p * priors)",
        "add the prior": CLASSES + "return np.argmax(p + priors)",
        "multiply a log": CLASSES + "return np.argmax(np.log(p) * priors)",
    },
    "shared_covariance": {
        "not used": "return sum(covs) / len(covs)",
        "add up to 1": "return sum(n * c for n, c in zip(counts, covs))",
        "first two": "return (counts[0] * covs[0] + counts[1] * covs[1]) / (counts[0] + counts[1])",
        "lines the counts up": "return sum(counts * covs) / sum(counts)",
        "one number": "return np.sum([n * c for n, c in zip(counts, covs)]) / sum(counts)",
    },
    "boundary": {
        "its inverse": LINE + "w = cov @ (mu1 - mu2)\nreturn w, odds - w @ (mu1 + mu2) / 2",
        "means are swapped": LINE + "return -w, odds + w @ (mu1 + mu2) / 2",
        "forgotten": LINE + "return w, -w @ (mu1 + mu2) / 2",
        "over class 2's": LINE + "return w, -odds - w @ (mu1 + mu2) / 2",
        "factor 1/2": LINE + "return w, odds - w @ (mu1 + mu2)",
        "has its sign": LINE + "return w, odds + w @ (mu1 + mu2) / 2",
        "not `*`": LINE + "return w, odds - w * (mu1 + mu2) / 2",
    },
    "logistic_loss": {
        "the sum": "return np.log1p(np.exp(-y * z)).sum()",
        "sign of yz": "return np.log1p(np.exp(y * z)).mean()",
        "label is not used": "return np.log1p(np.exp(-z)).mean()",
        "each day": "return np.log1p(np.exp(-y * z))",
        "log is missing": "return 1 + np.exp(-y * z).mean()",
        "natural": "return np.log2(1 + np.exp(-y * z)).mean()",
        "after the mean": "return np.log(np.mean(1 + np.exp(-y * z)))",
        "not `y @ z`": "return np.mean(np.log(1 + np.exp(-y @ z)))",
    },
    "logistic_gradient": {
        "the sum": averaged("-len(y) * y * sigmoid(-y * z)"),
        "would climb": averaged("y / (1 + np.exp(y * z))"),
        "inside the sigmoid": averaged("-y / (1 + np.exp(-y * z))"),
        "factor y": averaged("-1 / (1 + np.exp(y * z))"),
        "labels 0 and 1": averaged("1 / (1 + np.exp(-z)) - y"),
        "bias b": averaged("-y * sigmoid(-y * (X @ w))"),
        "only adds up": SCORES + "s = -y * sigmoid(-y * z)\nreturn s @ X, s.mean()",
    },
    "hinge_loss": {
        "broadcasts": "return relu(1 - y * z.reshape(-1, 1)).mean()",
        "perceptron": "return relu(-y * z).mean()",
        "negative cost": "return 1 - (y * z).mean()",
        "after the mean": "return max(0, np.mean(1 - y * z))",
    },
}

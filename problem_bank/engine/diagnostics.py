"""What a fit's residuals say about the conditions for regression.

Nothing here raises on a perfect or tiny fit: what can't be measured has size 0 and p-value 1. Sums use fsum and
powers are products, because drawn problems rest on these numbers and must not depend on the processor.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from problem_bank.engine.distributions import two_sided_p
from problem_bank.engine.fit import Array, Fit

Verdict = Literal["holds", "unclear", "fails"]

FEWEST_TO_JUDGE = 15
_NOISE = 1e-10


@dataclass(frozen=True)
class Check:
    """How large a pattern is, and how easily chance could have made it. A huge sample makes any speck
    significant and a small one makes large patterns by luck, so a verdict needs both."""

    size: float = 0.0
    p_value: float = 1.0

    def verdict(self, slight: float, plain: float) -> Verdict:
        if abs(self.size) >= plain and self.p_value < 0.01:
            return "fails"
        return "holds" if abs(self.size) < slight or (self.p_value > 0.1 and abs(self.size) < plain) else "unclear"


@dataclass(frozen=True)
class Quadratic:
    """ŷ = height + tilt·d + bend·d², where d = x − centre keeps the digits that x² would lose."""

    centre: float
    height: float
    tilt: float
    bend: float
    residuals: Array
    r2: float

    def predict(self, x: float) -> float:
        return self.height + (x - self.centre) * (self.tilt + self.bend * (x - self.centre))


def _dot(a: Array, b: Array) -> float:
    return math.fsum(a * b)


def _scaled(values: Array) -> Array:
    """Centred, with a mean square of 1; or all 0, if they differ only by rounding."""
    centred = values - math.fsum(values) / len(values)
    reach = float(np.abs(centred).max())
    if reach <= _NOISE * np.abs(values).max():
        return np.zeros(len(values))
    centred = centred / reach
    return centred / math.sqrt(_dot(centred, centred) / len(values))


def _correlation(a: Array, b: Array, df: int) -> Check:
    if df < 1:
        return Check()
    r = max(-1.0, min(1.0, _dot(_scaled(a), _scaled(b)) / len(a)))
    return Check(r, float(two_sided_p(r * math.sqrt(df / (1 - r * r)), df)) if abs(r) < 1 else 0.0)


def _square_term(fit: Fit) -> tuple[Array, float]:
    """What no line can mimic of u², where u is x in standard units; and the slope of the part that one can."""
    u = _scaled(np.subtract(fit.x, fit.xbar))
    lean = _dot(u * u, u) / fit.n
    term = u * u - 1 - lean * u
    # With only two different x values, a parabola is no more than a line.
    return (term if _dot(term, term) > _NOISE * fit.n else np.zeros(fit.n)), lean


def quadratic(fit: Fit) -> Quadratic:
    """The least-squares parabola."""
    term, lean = _square_term(fit)
    weight = _dot(term, fit.residuals) / _dot(term, term) if term.any() else 0.0
    residuals, variance = fit.residuals - weight * term, fit.sxx / fit.n
    tilt = fit.slope - weight * lean / math.sqrt(variance)
    r2 = 1 - _dot(residuals, residuals) / fit.syy if fit.syy else 0.0
    return Quadratic(fit.xbar, fit.ybar - weight, tilt, weight / variance, residuals, r2)


def curvature(fit: Fit) -> Check:
    """The t test of an x² term. The size is positive for a U, and its square is the share of SSE that x² removes."""
    return _correlation(_square_term(fit)[0], fit.residuals, fit.n - 3)


def changing_spread(fit: Fit) -> Check:
    """Glejser's test: the correlation of the residuals' sizes with x. Three points' residuals follow from x alone."""
    return _correlation(np.subtract(fit.x, fit.xbar), np.abs(fit.residuals), fit.df) if fit.n > 3 else Check()


def skewness(fit: Fit) -> float:
    z = _scaled(fit.residuals)
    return _dot(z * z, z) / fit.n


def non_normality(fit: Fit) -> Check:
    """The Jarque–Bera test. The size combines skewness with half the excess kurtosis."""
    z = _scaled(fit.residuals)
    if fit.n == 3 or not z.any():
        return Check()
    skew, tails = skewness(fit), (_dot(z * z, z * z) / fit.n - 3) / 2
    square = skew * skew + tails * tails
    return Check(math.sqrt(square), math.exp(-fit.n * square / 12))


def dependence(fit: Fit) -> Check:
    """The correlation of each residual with the next row's, and the Ljung–Box test of it."""
    if fit.n == 3:
        return Check()
    z = _scaled(fit.residuals)
    r = _dot(z[1:], z[:-1]) / fit.n
    return Check(r, math.erfc(abs(r) * math.sqrt(fit.n * (fit.n + 2) / (fit.n - 1) / 2)))


def cooks_distances(fit: Fit) -> Array:
    """How far each point moves the line. It is infinite for a point without which every x is the same."""
    room = 1 - fit.leverage
    alone = room < _NOISE
    z = _scaled(fit.residuals)
    distances = z * z * (fit.df / fit.n) * fit.leverage / (2 * np.where(alone, 1, room * room))
    return np.where(alone, np.inf, distances)


def without(fit: Fit, rows: Sequence[int]) -> Fit:
    """The fit of the other rows. Like any `Fit`, it raises `InputError` if they can't fix a line."""
    return Fit(tuple(np.delete(fit.x, rows).tolist()), tuple(np.delete(fit.y, rows).tolist()))


def verdicts(fit: Fit, ordered: bool = False) -> dict[str, Verdict]:
    """A verdict on each fault, under the names that stories use. Dependence is judged only if the rows are `ordered`.

    "holds" means that the fault is not seen. One fault can set off the check for another, as a curve does for
    dependence.
    """
    cook = float(cooks_distances(fit).max())
    found: dict[str, Verdict] = {
        "curved": curvature(fit).verdict(0.15, 0.35),
        "fan": changing_spread(fit).verdict(0.12, 0.35),
        "skewed": non_normality(fit).verdict(0.5, 0.9),
        "influential": "fails" if cook > 1 else "unclear" if cook > 0.5 else "holds",
    }
    if ordered:
        found["dependent"] = dependence(fit).verdict(0.15, 0.35)
    return found if fit.n >= FEWEST_TO_JUDGE and fit.sse else dict.fromkeys(found, "unclear")

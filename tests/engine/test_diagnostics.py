import math

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from problem_bank.engine import diagnostics
from problem_bank.engine.fit import Fit

CHECKS = (diagnostics.curvature, diagnostics.changing_spread, diagnostics.non_normality, diagnostics.dependence)
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.fixture(params=[5, 30, 2000])
def fit(request):
    dice = np.random.RandomState(request.param)
    x = dice.gamma(3, size=request.param)
    return Fit(x.tolist(), (2 * x + 0.02 * x * x + dice.gamma(4, size=len(x))).tolist())


def test_the_quadratic_and_its_test_agree_with_statsmodels(fit):
    theirs, ours = sm.OLS(fit.y, np.vander(fit.x, 3)).fit(), diagnostics.quadratic(fit)
    assert [ours.predict(x) for x in fit.x] == pytest.approx(theirs.fittedvalues)
    assert ours.residuals == pytest.approx(theirs.resid)
    assert (ours.bend, ours.r2) == pytest.approx((theirs.params[0], theirs.rsquared))
    check = diagnostics.curvature(fit)
    assert (check.size**2, check.p_value) == pytest.approx((1 - theirs.ssr / fit.sse, theirs.pvalues[0]))
    assert check.size * ours.bend > 0


def test_the_other_checks_agree_with_scipy_and_statsmodels(fit):
    model = sm.OLS(fit.y, sm.add_constant(fit.x)).fit()
    spread, lag = diagnostics.changing_spread(fit), diagnostics.dependence(fit)
    assert (spread.size, spread.p_value) == pytest.approx(tuple(stats.pearsonr(fit.x, abs(model.resid))))
    assert diagnostics.skewness(fit) == pytest.approx(stats.skew(model.resid))
    assert diagnostics.non_normality(fit).p_value == pytest.approx(stats.jarque_bera(model.resid).pvalue)
    assert lag.size == pytest.approx(sm.tsa.acf(model.resid, nlags=1)[1])
    assert lag.p_value == pytest.approx(sm.stats.acorr_ljungbox(model.resid, lags=1).lb_pvalue.iloc[0])
    assert diagnostics.cooks_distances(fit) == pytest.approx(model.get_influence().cooks_distance[0])


@pytest.mark.parametrize(
    ("x", "y"),
    [
        ([1, 2, 3], [2, 4, 6]),
        ([1, 2, 3], [5, 5, 5]),
        ([1, 2, 4], [1, 5, 2]),
        ([1, 1, 2], [1, 2, 9]),
        ([0, 0, 1, 1], [1, 3, 2, 4]),
        ([1, 2, 3, 4], [1, 4, 9, 16]),
        ([1e-40, 2e-40, 3e-40, 5e-40], [1e45, -3e45, 2e45, 0]),
        (range(50), range(50)),
    ],
)
def test_tiny_and_perfect_fits_give_numbers_but_no_verdict(x, y):
    fit = Fit(x, y)
    assert all(math.isfinite(check(fit).size) and 0 <= check(fit).p_value <= 1 for check in CHECKS)
    assert math.isfinite(diagnostics.quadratic(fit).predict(x[0]))
    assert (diagnostics.cooks_distances(fit) >= 0).all()
    assert set(diagnostics.verdicts(fit, ordered=True).values()) == {"unclear"}


def test_a_far_off_x_loses_no_digits():
    fit = Fit([1e9 + step for step in range(20)], [step * step for step in range(20)])
    assert diagnostics.quadratic(fit).predict(1e9 + 30) == pytest.approx(900)


@pytest.mark.parametrize("fault", ["none", "curved", "fan", "skewed", "dependent", "influential"])
def test_each_fault_is_found_in_a_huge_sample_and_specks_are_not(fault):
    dice, n = np.random.RandomState(1), 100_000
    x, z = dice.uniform(0, 1, n), dice.normal(size=n)
    errors = {"curved": z + 9 * x * x, "fan": z * (0.2 + x), "skewed": z * z, "dependent": z + np.roll(z, 1)}
    y = x + errors.get(fault, z + x * x / 2)
    if fault == "influential":
        x[0], y[0] = 200, 285
    found = diagnostics.verdicts(Fit(x.tolist(), y.tolist()), ordered=True)
    assert {name for name, verdict in found.items() if verdict == "fails"} == {fault} - {"none"}

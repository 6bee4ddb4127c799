"""A student's own working, in scipy and statsmodels. It shares nothing with the engine."""

import math
import re
from contextlib import suppress

import numpy as np
import statsmodels.api as sm
from scipy import stats

from problem_bank.engine.expressions import inputs

RULES = [
    ("n", lambda df: df + 2),
    ("df", lambda n: n - 2),
    ("x_star", lambda x_other, per_unit: x_other / per_unit),
    ("r", lambda r2, slope: math.copysign(r2**0.5, slope)),
    ("slope", lambda r, sx, sy: r * sy / sx),
    ("slope", lambda sxy, sxx: sxy / sxx),
    ("slope", lambda t, se_slope, null_slope: null_slope + t * se_slope),
    ("r", lambda slope, sx, sy: slope * sx / sy),
    ("r", lambda sxy, sxx, syy: sxy / (sxx * syy) ** 0.5),
    ("intercept", lambda ybar, slope, xbar: ybar - slope * xbar),
    ("line", lambda intercept, slope: (intercept, slope)),
    ("r2", lambda r: r * r),
    ("r2", lambda sse, syy: 1 - sse / syy),
    ("prediction", lambda intercept, slope, x_star: intercept + slope * x_star),
    ("x_star", lambda intercept, slope, prediction: (prediction - intercept) / slope),
    ("residual", lambda y_observed, prediction: y_observed - prediction),
    ("y_observed", lambda residual, prediction: prediction + residual),
    ("sse", lambda x, y, intercept, slope: float(((np.array(y) - intercept - slope * np.array(x)) ** 2).sum())),
    ("s", lambda sse, df: (sse / df) ** 0.5),
    ("se_slope", lambda slope, null_slope, t: (slope - null_slope) / t),
    ("se_slope", lambda s, n, sx: s / (sx * (n - 1) ** 0.5)),
    ("t", lambda slope, null_slope, se_slope: (slope - null_slope) / se_slope),
    ("f_statistic", lambda t: t * t),
    ("p_value", lambda t, df: 2 * stats.t.sf(abs(t), df)),
    ("t_star", lambda level, df, table: round(stats.t.ppf((1 + level) / 2, df), table)),
    ("h", lambda n, x_star, xbar, sx: 1 / n + (x_star - xbar) ** 2 / ((n - 1) * sx**2)),
    ("se_mean", lambda s, h: s * h**0.5),
    ("se_new", lambda s, h: s * (1 + h) ** 0.5),
    ("slope_margin", lambda t_star, se_slope: t_star * se_slope),
    ("mean_margin", lambda t_star, se_mean: t_star * se_mean),
    ("pi_margin", lambda t_star, se_new: t_star * se_new),
    ("slope_ci", lambda slope, slope_margin: (slope - slope_margin, slope + slope_margin)),
    ("mean_ci", lambda prediction, mean_margin: (prediction - mean_margin, prediction + mean_margin)),
    ("pi", lambda prediction, pi_margin: (prediction - pi_margin, prediction + pi_margin)),
    ("prediction", lambda mean_ci: sum(mean_ci) / 2),
    ("prediction", lambda pi: sum(pi) / 2),
    ("slope_ci_width", lambda slope_ci: slope_ci[1] - slope_ci[0]),
    ("mean_ci_width", lambda mean_ci: mean_ci[1] - mean_ci[0]),
    ("pi_width", lambda pi: pi[1] - pi[0]),
    ("mean_ci_width", lambda mean_margin: 2 * mean_margin),
    ("pi_width", lambda pi_margin: 2 * pi_margin),
]


def _from_data(x, y, knows_r):
    model = sm.OLS(y, sm.add_constant(x)).fit()
    found = {"n": len(x), "xbar": np.mean(x), "ybar": np.mean(y), "sx": np.std(x, ddof=1), "sy": np.std(y, ddof=1)}
    return found if knows_r else found | {"slope": model.params[1], "r": stats.pearsonr(x, y).statistic}


def worked(given, extra=(), table=15):
    """Everything that follows. `table` is the number of decimals to which t* is read."""
    known = {"level": 0.95, "null_slope": 0, "table": table}
    known |= _from_data(given["x"], given["y"], "r" in given) if "x" in given else {}
    known |= given
    functions = {"sqrt": np.sqrt, "abs": np.abs, "sign": np.sign, "total": np.sum, "count": len}
    while True:
        size = len(known)
        for name, rule in RULES:
            needs = rule.__code__.co_varnames[: rule.__code__.co_argcount]
            if name not in known and all(need in known for need in needs):
                with suppress(ZeroDivisionError):
                    known[name] = rule(*(known[need] for need in needs))
        for quantity in extra:
            for formula in quantity.formulas:
                if quantity.name not in known and all(name in known for name in inputs(formula.text)):
                    names = {
                        name: np.array(known[name], dtype=float)
                        for name in re.findall(r"\w+", formula.text)
                        if name in known
                    }
                    known[quantity.name] = float(eval(formula.text, functions, names))
        if len(known) == size:
            return known

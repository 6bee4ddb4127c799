"""A whole data set, analysed: the fit, its intervals, its plots, and the conditions in plain words."""

from collections.abc import Sequence

import numpy as np

from problem_bank import charts
from problem_bank.blocks import Block, Blocks, Facts, Listing, Table, Text
from problem_bank.engine.derive import Derivation
from problem_bank.engine.diagnostics import FEWEST_TO_JUDGE, verdicts
from problem_bank.engine.fit import Fit
from problem_bank.meanings import MEANINGS
from problem_bank.plots import Axis, Panels
from problem_bank.r_output import Summary
from problem_bank.rounding import brief, decimals_for_digits, fixed, line_text, percent, written
from problem_bank.stories.story import Story

_READINGS = {
    "curved": (
        "Linearity",
        "The residuals show no bend.",
        "The residuals may bend a little.",
        "The residuals bend, so a straight line is the wrong shape.",
    ),
    "fan": (
        "Equal spread",
        "The scatter is about even along the line.",
        "The scatter may change along the line.",
        "The scatter changes along the line, so intervals are too wide at one end and too narrow at the other.",
    ),
    "skewed": (
        "Normality",
        "The residuals look nearly normal.",
        "The residuals are somewhat skewed or heavy-tailed.",
        "The residuals are far from normal, which matters most for prediction intervals.",
    ),
    "influential": (
        "Influence",
        "No single point sways the line.",
        "One point has a fair amount of pull on the line.",
        "One point sways the line. Check it, and fit with and without it.",
    ),
    "dependent": (
        "Independence",
        "Neighbouring rows' residuals are unrelated.",
        "Neighbouring rows' residuals may be related.",
        "Neighbouring rows have related residuals. "
        "If the rows are in the order of collection, the standard errors can't be trusted.",
    ),
}
"""Each fault's name, and what to say when the condition holds, is unclear, and fails."""


def _is_sorted(values: Sequence[float]) -> bool:
    steps = np.diff(values)
    return bool((steps >= 0).all() or (steps <= 0).all())


def _conditions(fit: Fit) -> Blocks:
    if fit.n < FEWEST_TO_JUDGE:
        return (Text(f"With only {fit.n} points, plots can't confirm or rule out much. Look for anything glaring."),)
    is_sorted = _is_sorted(fit.x) or _is_sorted(fit.y)
    items = []
    for fault, verdict in verdicts(fit, ordered=not is_sorted).items():
        name, *readings = _READINGS[fault]
        index = ("holds", "unclear", "fails").index(verdict)
        items.append((f"{'✓?✗'[index]} {name}", readings[index]))
    if is_sorted:
        items.append(("? Independence", "The rows are sorted, so their order is no guide."))
    return Listing(tuple(items)), Text(
        "Independence rests mostly on how the cases were chosen, which the numbers can't show.", "note"
    )


def _intervals(fit: Fit, x_stars: Sequence[float], level: float) -> Blocks:
    low, high = min(fit.x), max(fit.x)
    ticks = [value for value, _ in Axis.around("", (low, high), 10).ticks if low <= value <= high]
    decimals = max(decimals_for_digits(fit.s, 4), decimals_for_digits(fit.s / fit.n**0.5, 2))
    rows: list[tuple[str, ...]] = [("x*", "ŷ", "CI low", "CI high", "width", "PI low", "PI high", "width")]
    for x in x_stars or ticks or [fit.xbar]:
        ends = [(*pair, pair[1] - pair[0]) for pair in (fit.mean_ci(x, level), fit.pi(x, level))]
        rows.append((written(x), *(fixed(value, decimals) for value in (fit.predict(x), *ends[0], *ends[1]))))
    warnings = [
        Text(f"x* = {written(x)} is an extrapolation: the data run from {brief(low, 6)} to {brief(high, 6)}.", "near")
        for x in x_stars
        if not low <= x <= high
    ]
    legend = (
        f"CI is the {percent(level)} confidence interval for the mean of y, and PI the "
        "prediction interval for one new case."
    )
    return Text(legend + " For other values, add x_star=…" * (not x_stars)), Table(tuple(rows)), *warnings


def analysis(story: Story, fit: Fit, x_stars: Sequence[float], level: float, null_slope: float) -> Blocks:
    line = line_text(brief(fit.intercept, 6), brief(fit.slope, 6))
    blocks: list[Block] = [
        Text("The least-squares line", "heading"),
        charts.scatter(story, fit, line=True),
        Facts((line,)),
    ]
    if fit.sse == 0:
        predictions = [Facts((f"x* = {written(x)}", f"ŷ = {brief(fit.predict(x), 6)}")) for x in x_stars]
        return (
            *blocks,
            *predictions,
            Text("The points lie exactly on this line. With no scatter, there is nothing to test and no interval."),
        )
    figures = {
        name: getattr(fit, name)
        for name in ("n", "xbar", "sx", "ybar", "sy", "r", "s", "slope", "intercept", "se_slope")
    }
    values = Derivation(
        figures | {"level": level, "null_slope": null_slope} | ({"x_star": x_stars[0]} if x_stars else {})
    )
    blocks.append(Facts(tuple(f"{values.book[name].symbol} = {brief(figures[name], 6)}" for name in list(figures)[:7])))
    blocks += [
        Text(MEANINGS[name].readings(story, values).right[0]) for name in ("slope_meaning", "r2_meaning") if fit.slope
    ]
    low, high = fit.slope_ci(level)
    blocks += [Text("The coefficient table, as R prints it", "heading"), Summary.of(fit).output(story, data="data")]
    blocks.append(Text(f"The {percent(level)} confidence interval for the slope is ({brief(low)}, {brief(high)})."))
    if null_slope:
        blocks.append(
            Text(
                f"Against H₀: β₁ = {written(null_slope)}, t = {brief(values.number('t'))} and p = "
                f"{brief(values.number('p_value'), 3)}."
            )
        )
    blocks += [
        Text("Intervals at x*", "heading"),
        *_intervals(fit, x_stars, level),
        charts.bands(story, values, (min(fit.x), max(fit.x)), fit),
    ]
    diagnostics = Panels((charts.histogram(fit, "Histogram"), charts.normal_plot(fit, "Normal plot")))
    return (
        *blocks,
        Text("The conditions", "heading"),
        charts.residual_plot(fit),
        diagnostics,
        Text(""),
        *_conditions(fit),
    )

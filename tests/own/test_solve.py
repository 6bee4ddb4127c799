import json
import shlex

import numpy as np
import pytest
from pytest import approx
from scipy import stats


@pytest.fixture
def solve(regtutor):
    def run(line, stdin=""):
        result = regtutor("solve", *shlex.split(line), "--json", stdin=stdin)
        return json.loads(result.out) if result.status == 0 else result.err

    return run


@pytest.mark.parametrize(
    "line",
    [
        "xbar=90 sx=5 ybar=74 sy=4 r=0.85 x_star=85",
        "mean_x=90 SD_x=5 ȳ=74 s_y=4 R=.85 x*=85",
        "xbar = 90, sx = 5, ybar = 74, sy = 4, corr = 0,85, x = 85",
        "xbar=90 ybar=74 SSxx=100 SSxy=68 x0=85",
        "xbar=90 ybar=74 var_x=25 var_y=16 cov=17 x0=85",
        "b0=12.8 b1=0.68 x=85",
        "'y = 0.68x + 12.8' x=85",
        "line='y=12.8+0.68x' x=85",
        "xbar=90 sx=5 ybar=74 sy=4 r=0.85 slope=0.68 intercept=12.8 x_star=85",
    ],
)
def test_the_first_lectures_example_under_any_names(solve, line):
    found = solve(line)
    assert (found["slope"], found["intercept"], found["prediction"]) == approx((0.68, 12.8, 70.6))


def test_lists_and_their_sums_agree_with_openstax(solve):
    x, y = np.array(
        [[65, 67, 71, 71, 66, 75, 67, 70, 71, 69, 69], [175, 133, 185, 163, 126, 198, 153, 163, 159, 151, 159]]
    )
    lists = f"x={','.join(map(str, x))} y={','.join(map(str, y))}"
    sums = f"n=11 sum_x={x.sum()} sum_y={y.sum()} sum_x2={x @ x} sum_y2={y @ y} sum_xy={x @ y}"
    for found in map(solve, (lists, sums)):
        assert [found[name] for name in ("slope", "intercept", "r", "s", "p_value")] == approx(
            [4.8274, -173.5134, 0.66309, 16.4124, 0.02615], abs=1e-4
        )


@pytest.mark.parametrize("prefix", ["", "## "])
def test_pasted_r_output(solve, r_summary, tmp_path, prefix):
    text = "\n".join(prefix + line for line in r_summary.splitlines())
    (tmp_path / "out.txt").write_text(text, encoding="utf-16")
    for found in (solve("- x=20", text), solve(f"{tmp_path.as_posix()}/out.txt x=20")):
        assert (found["n"], found["r"], found["prediction"]) == approx((50, 0.8069, 61.069), abs=1e-3)
        assert found["slope_ci"] == approx([3.096964, 4.767853], abs=1e-3)  # R's confint


def test_a_coefficient_table(solve):
    found = solve("- n=20", "Term Coef SE T P\nConstant -29.901 7.789 -3.839 0.001\npoverty 2.559 0.390 6.562 0.000")
    assert found["slope_ci"] == approx([1.74, 3.378], abs=1e-3)  # OpenIntro Statistics 4e, exercise 8.35


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("xbar=90 sx=5 ybar=74 sy=4", "One more would do: r"),
        ("r=0.85 sx=5 slope", "One more would do: sy"),
        ("sx=5 sy=4 r=0.85 slope=1.06", "slope is 1.06, but from sx, sy and r it comes to 0.68"),
        ("r=0.5 r2=0.81", "contradict"),
        ("n=20 df=19 r=0.5", "contradict"),
        ("r=-0.3 slope=2", "same sign"),
        ("slope=2 sx=5 sy=4", "r = 2.5 is impossible"),
        ("r=0.3 r=0.4", "twice"),
        ("r=1.2", "between −1 and 1"),
        ("a=1 b=2", "Books differ"),
        ("slope=1,200 intercept=3", "without a comma"),
        ("slope=9**9**9", "can't read"),
        ("missing.csv", "no file"),
    ],
)
def test_what_falls_short_or_cannot_be_is_named(solve, line, message):
    assert message in solve(line)


def test_rounded_published_figures_are_no_contradiction(solve):
    assert solve("n=426 slope=0.4052 se=0.0242 t=16.8 r2=39.8% s=14.3 sx=28.66 level=95")["df"] == 424


def test_two_predictors_are_refused(solve, r_summary):
    assert "2 predictors" in solve("-", r_summary.replace("---", "age 1.2 0.3 4.0 0.001\n---"))


def test_only_what_is_asked_is_worked(regtutor):
    out = regtutor("solve", *["xbar=90", "sx=5", "ybar=74", "sy=4", "r=0.85", "intercept"]).out
    assert "Answer: 12.8" in out and "R²" not in out


def test_a_data_file(regtutor, solve, plants):
    x, y = np.loadtxt(plants, delimiter=",", skiprows=1, max_rows=60).T
    found, expected = solve(plants.as_posix()), stats.linregress(x, y)
    assert (found["n"], found["slope"], found["intercept"]) == approx((60, expected.slope, expected.intercept))
    text = " ".join(regtutor("solve", plants, "x_star=200").out.split())
    assert "1 more was dropped" in text and "200 is an extrapolation" in text and "The rows are sorted" in text


def test_money_has_thousands_separators(solve):
    assert solve("xbar=800 sx=150 'ybar=$1,250' sy=300 r=0.7")["intercept"] == approx(130)


def test_the_working_brackets_a_squared_sum_and_never_says_that_p_is_zero(regtutor):
    assert "(Σx)²" in regtutor("solve", *["n=10", "sumx=55", "sumy=100", "sumxy=640", "sumx2=385"]).out
    assert "Answer: < 0.0001" in regtutor("solve", "t=9.464", "n=50", "p").out

import pytest


@pytest.fixture
def r_summary():
    """summary(lm(dist ~ speed, cars)), from R 4.2."""
    return """
Call:
lm(formula = dist ~ speed, data = cars)

Residuals:
    Min      1Q  Median      3Q     Max
-29.069  -9.525  -2.272   9.215  43.201

Coefficients:
            Estimate Std. Error t value Pr(>|t|)
(Intercept) -17.5791     6.7584  -2.601   0.0123 *
speed         3.9324     0.4155   9.464 1.49e-12 ***
---
Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1

Residual standard error: 15.38 on 48 degrees of freedom
Multiple R-squared:  0.6511,\tAdjusted R-squared:  0.6438
F-statistic: 89.57 on 1 and 48 DF,  p-value: 1.49e-12
"""


@pytest.fixture
def plants(tmp_path):
    """Sixty rows that scatter about a line, sorted by x, with one value missing."""
    rows = [f"{10 + index},{20 + 0.8 * index + (index * 37 % 17 - 8) * 0.9:.1f}" for index in range(60)]
    (tmp_path / "plants.csv").write_text("\n".join(["Water (ml),Height (cm)", *rows, "71,NA"]))
    return tmp_path / "plants.csv"

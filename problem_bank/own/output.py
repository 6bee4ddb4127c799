"""Givens from pasted software output: R's summary(lm), or any coefficient table."""

import re

from problem_bank.errors import InputError
from problem_bank.marking.numbers import NUMERAL
from problem_bank.own.statement import Stated

LONGEST_OUTPUT = 20_000
_NUMBER = rf"-?{NUMERAL}"
_INTERCEPT_ROW = re.compile(rf"(?:\(intercept\)|\bintercept|\bconst(?:ant)?|\(constant\)) (?={_NUMBER} {_NUMBER})")
_ROW = re.compile(rf"(?:^| )((?:< ?)?{_NUMBER}(?: (?:< ?)?{_NUMBER})*)(?= |$)")
_END_OF_TABLE = re.compile(r" --- |signif\. codes|residual standard error|\bs ?=|\br-?sq|\bn ?=|model summary|==")
_BELOW_THE_TABLE = {
    "s": rf"(?:residual standard error:|\bs ?=) ?({_NUMBER})",
    "df": r"\bon (\d+) degrees of freedom",
    "r2": rf"multiple r-squared: ?({_NUMBER})",
    "adjusted_r2": rf"adjusted r-squared: ?({_NUMBER})",
    "n": r"\bn ?= ?(\d+)",
}


def _flat(text: str) -> str:
    return " ".join(re.sub(r"#[#>]?|[|,](?!\d)", " ", text.lower().replace("−", "-")).split())


def has_coefficient_table(text: str) -> bool:
    return bool(_INTERCEPT_ROW.search(_flat(text)))


def is_unfinished(text: str) -> bool:
    """R's summary has blank lines in it, so one arriving line by line isn't over until its last row."""
    flat = _flat(text)
    return ("call:" in flat or "coefficients:" in flat) and "f-statistic" not in flat


def read_output(text: str, stated: Stated) -> None:
    if len(text) > LONGEST_OUTPUT:
        raise InputError(f"That is over {LONGEST_OUTPUT:,} characters. Paste just the output of summary(lm(y ~ x)).")
    flat = _flat(text)
    starts = list(_INTERCEPT_ROW.finditer(flat))
    if len(starts) != 1:
        raise InputError("I need exactly one coefficient table, with a row for the intercept and a row for x.")
    if re.search(r"\bglm\(|deviance|weighted residuals", flat):
        raise InputError("That output is not from an ordinary least-squares fit. Paste summary(lm(y ~ x)).")
    table = _END_OF_TABLE.split(flat[starts[0].end() :])[0]
    rows = [match for match in _ROW.finditer(table) if " " in match[1].replace("< ", "<")]
    if len(rows) != 2:
        raise InputError(f"That table has {len(rows) - 1} predictors. Simple regression has exactly one.")
    first, second = (row[1].replace("< ", "<").split() for row in rows)
    for name, numeral in (
        *zip(("intercept", "se_intercept"), first, strict=False),
        *zip(("slope", "se_slope", "t"), second, strict=False),
    ):
        if not numeral.startswith("<"):
            stated.put_numeral(name, numeral)
    for name, pattern in _BELOW_THE_TABLE.items():
        if match := re.search(pattern, flat):
            stated.put_numeral(name, match[1])

"""Givens as a person writes them: NAME=VALUE, an equation, or the words of an exercise."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from problem_bank.engine.formulas import BOOK
from problem_bank.errors import InputError
from problem_bank.marking.notation import normalised
from problem_bank.marking.numbers import NUMERAL, Reading, Typed, numeral_decimals, read_number
from problem_bank.marking.pairs import read_interval, read_line
from problem_bank.marking.verdict import Unreadable
from problem_bank.own.names import canonical_name, known_name

LONGEST_VALUE = 20_000
_LOOKS_LIKE_A_LINE = re.compile(r"[\d)] ?\*? ?\(?[^\W\de]|^[^\W\d] ?[-+*]")
_IN_WORDS = {
    "mean": "{}bar",
    "average": "{}bar",
    "residual standard (?:error|deviation)": "s",
    "standard deviation|sd": "s{}",
    "correlation(?: coefficient)?": "r",
    "standard error(?: of the slope)?": "se_slope",
    "slope": "slope",
    "intercept": "intercept",
    "sample size|sample of|study of": "n",
}
_IN_PROSE = re.compile(
    rf"\b(?:(?P<variable>x|y)\b|(?P<level>\d\d(?:\.\d)?) ?% (?:conf|pred|ci\b|pi\b|interval)"
    rf"|(?P<what>{'|'.join(_IN_WORDS)})(?: of (?P<of>x|y)|(?: [a-z][a-z][a-z]+){{1,2}}(?= is| was|"
    rf" of))?(?: is| of| was|:)? (?P<value>-?{NUMERAL})(?![,/\d]\d))"
)
_NUMBER = rf"-?{NUMERAL}"
_PAIR = re.compile(rf"\( ?({_NUMBER}) ?, ?({_NUMBER}) ?\)")
_LIST = re.compile(rf"(\w+)\)? ?[:=] ?({_NUMBER}(?:(?:, ?| ){_NUMBER}){{2,}})")
_NAMED_LINE = re.compile(rf"{_NUMBER} ?[-+] ?{NUMERAL} ?\*? ?\(?[a-z_]+\)?|{_NUMBER} ?\*? ?[a-z_]+ ?[-+] ?{NUMERAL}")
_END_OF_VALUE = re.compile(r"[?!]|\.(?!\d)|[,;]? (?=[a-z]{2})|[,;] ?(?=[a-z])")


@dataclass
class Stated:
    """What a user has said of their problem."""

    values: dict[str, object] = field(default_factory=dict)
    slack: dict[str, float] = field(default_factory=dict)
    """How far each number may have been moved by rounding."""
    wanted: list[str] = field(default_factory=list)
    is_order_assumed: bool = False
    """The text didn't say which variable is x."""

    def swap(self) -> None:
        """Exchanges the two variables' data and summaries."""
        pairs = {"x": "y", "xbar": "ybar", "sx": "sy"}
        partner = pairs | {second: first for first, second in pairs.items()}
        self.values = {partner.get(name, name): value for name, value in self.values.items()}
        self.slack = {partner.get(name, name): value for name, value in self.slack.items()}

    def put(self, name: str, typed: Typed) -> None:
        self.values[name] = typed.value
        half_unit = 0.0 if typed.decimals is None else 0.5 * 10.0**-typed.decimals
        # A whole number such as 5 is more likely exact than anything from 4.5 to 5.5.
        self.slack[name] = half_unit if typed.decimals else min(half_unit, 0.05 * abs(typed.value))

    def put_numeral(self, name: str, numeral: str) -> None:
        self.put(name, Typed(float(numeral), numeral_decimals(numeral)))

    def assign(self, label: str, text: str) -> None:
        name, text = canonical_name(label), text.strip()
        if len(text) > LONGEST_VALUE:
            raise InputError(f"The value of {label} is too long. Put a long list in a file: regtutor solve FILE.")
        try:
            self._assign(name, text)
        except Unreadable as reason:
            raise InputError(f"I can't read {label} = '{text[:40]}'. {reason}") from None

    def _assign(self, name: str, text: str) -> None:
        items = re.split(
            r" ?; ?" if ";" in text else r", | " if ", " in text else "[, ]+", text.removeprefix("c(").strip("()[]{} ")
        )
        if text in ("?", ""):
            self.wanted.append(name)
        elif name == "line" or (
            name in ("y", "prediction")
            and _LOOKS_LIKE_A_LINE.search(normalised(text))
            and re.search(r"[\w)] ?[-+−]", text)
        ):
            for part, typed in zip(
                ("intercept", "slope"), read_line(text if "=" in text else f"y={text}", Reading(size=1e6)), strict=True
            ):
                self.put(part, typed)
        elif name in ("x", "y") and len(items) > 1:
            self.values[name] = [read_number(item, Reading()).value for item in items if item]
        elif name in BOOK and BOOK[name].shape == "interval":
            interval = read_interval(text, Reading())
            self.put(name, interval.high)
            self.values[name] = [interval.low.value, interval.high.value]
        else:
            self._assign_number({"x": "x_star", "y": "y_observed"}.get(name, name), text)

    def _assign_number(self, name: str, text: str) -> None:
        is_share = name in ("level", "alpha", "r2", "adjusted_r2", "p_value")
        if not is_share and name != "r" and re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
            raise Unreadable("It could be a thousands separator or a decimal comma. Write it without a comma.")
        typed = read_number(text, Reading(size=0, is_proportion=is_share))
        if name == "alpha" or (name == "level" and 50 <= typed.value < 100):
            name, typed = "level", Typed(1 - typed.value if name == "alpha" else typed.value / 100)
        self.put(name, typed)


def read_arguments(words: Iterable[str], stated: Stated) -> None:
    """NAME=VALUE gives a value, and a bare NAME asks for it. Spaces around = and after commas do no harm."""
    joined = re.sub(r"=\0(?=[-−+.(\[\d])", "=", "\0".join(words).replace("\0=", "="))
    joined = re.sub(r",\0(?=[-−.\d])", ", ", joined)
    for word in filter(None, joined.split("\0")):
        label, _, text = word.partition("=")
        if len(label.split()) > 3 or label.startswith("("):
            raise InputError(
                "Give NAME=VALUE, as in xbar=90 or x=1,2,3. "
                "To paste an exercise as it stands, run regtutor and type own."
            )
        before = dict(stated.values)
        stated.assign(label, text.rstrip(","))
        if changed := [name for name, value in before.items() if stated.values[name] != value]:
            raise InputError(f"{changed[0]} is given twice, with different values. Keep one.")


def read_prose(text: str, stated: Stated) -> None:
    """Picks the givens out of free text. A later value replaces an earlier one."""
    plain = re.sub(r"[$£]([\d,]+\d)", lambda amount: amount[1].replace(",", ""), normalised(text))
    plain = _without_data(re.sub(r"\b(?:is|equals)(?= -?\.?\d)", "=", plain), stated)
    _read_words(plain.replace(" = ", " is "), stated)
    pieces = plain.split("=")
    labels = [_label_ending(piece) for piece in pieces[:-1]]
    for index, label in enumerate(labels):
        following = pieces[index + 1].strip().removesuffix(labels[index + 1] if index + 1 < len(labels) else "")
        if not label and (line := _NAMED_LINE.match(following)):
            stated.assign("line", line[0])
        elif label and (value := _END_OF_VALUE.split(following.strip() + " ", maxsplit=1)[0].strip(" ,;")):
            stated.assign(label, value)


def _without_data(text: str, stated: Stated) -> str:
    """Takes raw data out of the text: pairs such as (2, 58), or two lists under any names."""
    if len(pairs := _PAIR.findall(text)) >= 3:
        stated.values |= {axis: [float(pair[index]) for pair in pairs] for index, axis in enumerate("xy")}
        return _PAIR.sub("", text)
    lists = list(_LIST.finditer(text))
    if len(lists) != 2 or all(
        found[0].rstrip("0123456789-., ").endswith("=") and found[1] in ("x", "y") for found in lists
    ):
        return text
    for axis, found in zip("yx" if lists[0][1] == "y" else "xy", lists, strict=True):
        stated.assign(axis, found[2])
    stated.is_order_assumed = lists[0][1] not in ("x", "y")
    return _LIST.sub("", text)


def _read_words(text: str, stated: Stated) -> None:
    """ "X has mean 90". Where the variables go by other names, the first mentioned is taken for x."""
    variable, seen = "", set()
    for match in _IN_PROSE.finditer(text):
        variable = match["variable"] or match["of"] or variable
        if match["level"]:
            stated.assign("level", match["level"])
        elif match["what"]:
            pattern = next(name for words, name in _IN_WORDS.items() if re.fullmatch(words, match["what"]))
            stated.put_numeral(pattern.format(variable or ("y" if pattern in seen else "x")), match["value"])
            stated.is_order_assumed |= "{}" in pattern and not variable
            seen.add(pattern)


def _label_ending(text: str) -> str:
    """The longest name that the text ends with."""
    words = re.split(r"[,;.?] ?", text.strip())[-1].split()
    endings = (" ".join(words[-length:]) for length in range(min(5, len(words)), 0, -1))
    last = words[-1] if words else ""
    return next((ending for ending in endings if known_name(ending)), last if last in ("a", "b") else "")

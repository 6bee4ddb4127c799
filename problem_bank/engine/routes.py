"""The values that honest work reaches, when steps are rounded along the way.

No flat tolerance is fair: rounding a slope moves the intercept by x̄ times as much, while a range wide enough
for that lets wrong answers in. So each step yields the set of values that a student could be carrying, and the
next step is worked on all of them at once.
"""

import itertools
import math
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from problem_bank.engine.derive import Derivation
from problem_bank.engine.distributions import table_values
from problem_bank.engine.expressions import PAIRS, Expression, apply, evaluate, function_name, inputs, parse
from problem_bank.engine.fit import Array
from problem_bank.engine.precision import substep_decimals
from problem_bank.engine.quantity import Formula

MOST_CARRIED = 40
"""Past this many values, a step's set is so dense that an even sample of it stands for the rest."""
MOST_COMBINATIONS = 20_000
"""Even the routes that round only as asked multiply past this, in a long problem of the user's own."""
Reach = tuple[Array, ...]
"""The possible values of a number; or of an interval's centre and margin; or of a line's two coefficients."""


def round_all(values: Array, decimals: int) -> Array:
    scale = 10.0 ** min(decimals, sys.float_info.max_10_exp)
    rounded: Array = np.sign(values) * np.floor(np.abs(values) * scale + 0.5 + 1e-9) / scale
    return rounded


def _thinned(values: Array, most: int = MOST_CARRIED) -> Array:
    distinct: Array = np.unique(values[np.isfinite(values)])
    if len(distinct) <= most:
        return distinct
    return distinct.take(np.arange(most) * (len(distinct) - 1) // (most - 1))


def _bounded(operands: list[Array]) -> list[Array]:
    if math.prod(map(len, operands)) <= MOST_COMBINATIONS:
        return operands
    return [np.append(values[:1], _thinned(values, math.isqrt(MOST_COMBINATIONS))) for values in operands]


def _with_roundings(values: Array, decimals: int) -> Array:
    """The first value is the exact one throughout, so that it is never thinned away."""
    roundings = [_thinned(round_all(values, places)) for places in range(decimals, decimals + 3)]
    exact = [round_all(values[:1], places) for places in range(decimals, decimals + 3)]
    others = _thinned(np.concatenate([values, *roundings[1:]]))
    return np.concatenate([values[:1], np.unique(np.concatenate([*exact, roundings[0], others]))])


@dataclass(frozen=True)
class Routes:
    values: Derivation
    final_decimals: int
    asked: Mapping[str, int] = field(default_factory=dict)
    """The decimals that prompts ask for, by quantity."""
    earlier: tuple[str, ...] = ()
    """The quantities that earlier parts ask for, in order."""
    own: Mapping[str, float] = field(default_factory=dict)
    """The student's accepted answers, which they may carry on exactly as typed."""
    forced: Mapping[str, Array] = field(default_factory=dict)
    """Steps replaced by a slip or by an earlier wrong answer."""
    as_asked: bool = False
    """Round only what the prompts ask for, and only as they ask. These few routes are kept whole."""
    _carried: dict[str, Array] = field(default_factory=dict, init=False)

    def forcing(self, changes: Mapping[str, Array]) -> "Routes":
        return replace(self, forced={**self.forced, **changes}, own={})

    def reach(self, target: str) -> Reach:
        """What the target can come to, before the answer itself is rounded."""
        reach = self._reach(target)
        if max(map(len, reach)) < MOST_CARRIED:
            return reach
        return tuple(map(np.concatenate, zip(reach, replace(self, as_asked=True)._reach(target), strict=True)))

    def _reach(self, target: str) -> Reach:
        if target in self.forced:
            return (self.forced[target],)
        if target in self.values.given:
            return self._reach_of_given(target)
        reaches = [self.of_formula(formula.text) for formula in self._formulas(target)]
        reach = tuple(np.concatenate(arrays) for arrays in zip(*reaches, strict=True))
        if target == "t_star":
            return (np.concatenate([reach[0], self._from_tables()]),)
        if target.endswith("_width"):  # Subtracting two rounded ends can go either way in the last digit.
            half = 0.499 * 10.0**-self.final_decimals
            return (
                np.concatenate([reach[0], *(round_all(reach[0][:1] + d, self.final_decimals) for d in (half, -half))]),
            )
        return reach

    def of_formula(self, formula: str) -> Reach:
        names = inputs(formula)
        if any(isinstance(self.values[name], tuple) for name in names):
            return (self._over_data(formula, names),)
        tree = parse(formula)
        with np.errstate(all="ignore"):
            if function_name(tree) in PAIRS:
                return tuple(self._of_node(child, is_inner=False) for child in tree.args)
            return (self._of_node(tree, is_inner=False),)

    def _reach_of_given(self, target: str) -> Reach:
        """A value shown in software output may be read off, or recomputed from its rounded neighbours."""
        numbers = self.values.numbers(target)
        if len(numbers) == 2:
            return np.array([sum(numbers) / 2]), np.array([(numbers[1] - numbers[0]) / 2])
        shown = numbers[0]
        again = [
            self.values.evaluate(formula.text)
            for formula in self.values.book[target].formulas
            if not formula.backwards and all(name in self.values.given for name in inputs(formula.text))
        ]
        near = [value for value in again if isinstance(value, float) and abs(value - shown) < 0.02 * abs(shown)]
        return (np.array([shown, *near]),)

    def _formulas(self, name: str) -> list[Formula]:
        """The planned formula, and any other that starts from what the student has in hand."""
        planned = self.values.plan[name]
        if self.forced:
            return [planned]
        before = self.earlier[: self.earlier.index(name)] if name in self.earlier else self.earlier
        in_hand = {*before, *self.own} - {name}
        found = [planned]
        for formula in self.values.book[name].formulas:
            sources = inputs(formula.text)
            if formula is planned or (formula.zero_null and self.values["null_slope"] != 0):
                continue
            if not all(source in self.values and name not in self.values.steps(source) for source in sources):
                continue
            if in_hand.intersection(sources) or all(source in self.values.given for source in sources):
                value, exact = self.values.evaluate(formula.text), self.values[name]
                if value is not None and np.allclose(value, exact, rtol=0.02, atol=0):
                    found.append(formula)
        return found

    def _from_tables(self) -> Array:
        level = self.values.number("level")
        rows = [value for df in self._carry("df")[:1] for value in table_values(level, float(df))]
        return np.concatenate([round_all(np.array(rows), decimals) for decimals in (2, 3)])

    def _carry(self, name: str) -> Array:
        """The values with which a student might go on from this step."""
        if name not in self._carried:
            # A formula that leads back here meets the exact value instead of looping.
            self._carried[name] = np.array([self.values.number(name)])
            reach = self._reach(name)[0]
            is_rounded = name not in self.values.given and self.values.book[name].shape != "count"
            if is_rounded and self.as_asked:
                reach = np.append(reach, np.unique(round_all(reach, self.asked[name]))) if name in self.asked else reach
            elif is_rounded:
                reach = _with_roundings(reach, self._step_decimals(name, reach))
            self._carried[name] = np.append(reach, self.own[name]) if name in self.own else reach
        return self._carried[name]

    def _step_decimals(self, name: str, values: Array) -> int:
        if name == "t_star":
            return 2
        if name in self.asked:
            return self.asked[name]
        careful = self._substep_decimals(values)
        is_added_as_it_stands = name == "prediction" or name.endswith("_margin")
        return min(careful, self.final_decimals) if is_added_as_it_stands else careful

    def _substep_decimals(self, values: Array) -> int:
        exact = float(values[0])
        return max(substep_decimals(exact), min(self.final_decimals, 2)) if np.isfinite(exact) else 0

    def _of_node(self, node: Expression, is_inner: bool = True) -> Array:
        if node.is_Symbol:
            return self._carry(node.name)
        if node.is_Number:
            return np.array([float(node)])
        children = _bounded([self._of_node(child) for child in node.args])
        values: Array = np.ravel(apply(node, list(np.ix_(*children))))
        if self.as_asked or not is_inner:
            return values
        is_written_down = function_name(node) == "sqrt" or (node.is_Mul and node.args[0] != -1)
        if is_written_down:
            return _with_roundings(values, self._substep_decimals(values))
        return np.concatenate([values[:1], _thinned(values[1:])])

    def _over_data(self, formula: str, names: tuple[str, ...]) -> Array:
        """A sum over the data, with each number in it exact, rounded as asked, or as the student typed it."""
        choices: list[list[object]] = []
        for name in names:
            value = self.forced[name][0] if name in self.forced else self.values[name]
            choices.append([value])
            if not isinstance(value, tuple) and name in self.asked and name not in self.values.given:
                choices[-1].append(round_all(np.array([value]), self.asked[name])[0])
            if name in self.own:
                choices[-1].append(self.own[name])
        results = [evaluate(formula, dict(zip(names, each, strict=True))) for each in itertools.product(*choices)]
        return np.array(results, dtype=float)

"""Formula text as an unevaluated sympy tree, which both gives values and is printed.

The tree keeps the order and grouping of the text: `r * (sy / sx)` prints as r times a fraction.
Only formulas that we wrote come here. What students type goes to `marking.arithmetic`.
"""

import ast
import math
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import numpy as np
import sympy

from problem_bank.engine.distributions import critical_t, critical_z, two_sided_p

Expression = Any
CANCELLED = 1e-13
"""A sum this small, relative to its terms, is floating-point noise around zero."""


def _sum(terms: Any) -> float:
    total = math.fsum(terms)
    return 0.0 if abs(total) <= CANCELLED * float(np.abs(terms).sum()) else total


def _add(a: Any, b: Any) -> Any:
    total = a + b
    return np.where(np.abs(total) <= CANCELLED * np.abs(a), 0.0, total)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sqrt": np.sqrt,
    "abs": np.abs,
    "sign": np.sign,
    "total": _sum,
    "count": len,
    "tstar": critical_t,
    "zstar": critical_z,
    "tails": two_sided_p,
}
PAIRS = ("pm", "pair", "line")
"""Formulas that give two numbers: centre ± margin, (low, high), and intercept + slope·x."""


@cache
def parse(formula: str) -> Expression:
    return _tree(ast.parse(formula, mode="eval").body)


def _tree(node: ast.expr) -> Expression:
    match node:
        case ast.Name(name):
            return sympy.Symbol(name)
        case ast.Constant(int(value)):
            return sympy.Integer(value)
        case ast.Constant(float(value)):
            return sympy.Float(value)
        case ast.UnaryOp(ast.USub(), operand):
            return sympy.Mul(-1, _tree(operand), evaluate=False)
        case ast.BinOp(left, ast.Add(), right):
            return sympy.Add(_tree(left), _tree(right), evaluate=False)
        case ast.BinOp(left, ast.Sub(), right):
            return sympy.Add(_tree(left), _tree(ast.UnaryOp(ast.USub(), right)), evaluate=False)
        case ast.BinOp(left, ast.Mult(), right):
            return sympy.Mul(_tree(left), _tree(right), evaluate=False)
        case ast.BinOp(left, ast.Div(), right):
            return sympy.Mul(_tree(left), sympy.Pow(_tree(right), -1, evaluate=False), evaluate=False)
        case ast.BinOp(left, ast.Pow(), right):
            return sympy.Pow(_tree(left), _tree(right), evaluate=False)
        case ast.Call(ast.Name(name), arguments) if name in FUNCTIONS or name in PAIRS:
            return sympy.Function(name)(*map(_tree, arguments), evaluate=False)
    raise ValueError(f"A formula cannot contain {ast.unparse(node)}")


@cache
def inputs(formula: str) -> tuple[str, ...]:
    """The names that a formula uses, from left to right."""
    nodes = [node for node in ast.walk(ast.parse(formula, mode="eval")) if isinstance(node, ast.Name | ast.Call)]
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    names = [node for node in nodes if isinstance(node, ast.Name) and node not in called]
    return tuple(dict.fromkeys(node.id for node in sorted(names, key=lambda node: node.col_offset)))


def function_name(node: Expression) -> str:
    return type(node).__name__ if node.is_Function else ""


def apply(node: Expression, arguments: list[Any]) -> Any:
    """The value of one node, from the values of its children."""
    if node.is_Add:
        return _add(*arguments)
    if node.is_Mul:
        return arguments[0] * arguments[1]
    if node.is_Pow:
        return np.power(*arguments)
    name = function_name(node)
    if name == "pm":
        return _add(arguments[0], -arguments[1]), _add(*arguments)
    return tuple(arguments) if name in PAIRS else FUNCTIONS[name](*arguments)


def _value(node: Expression, values: Mapping[str, Any]) -> Any:
    if node.is_Symbol:
        return np.asarray(values[node.name], dtype=float)
    if node.is_Number:
        return float(node.p if node.is_Integer else node)
    return apply(node, [_value(child, values) for child in node.args])


def evaluate(formula: str, values: Mapping[str, Any]) -> float | tuple[float, float] | None:
    """A number or a pair, or None where the formula is undefined."""
    with np.errstate(all="ignore"):
        try:
            result = _value(parse(formula), values)
        except (OverflowError, ValueError):  # fsum refuses infinite terms
            return None
    numbers = [float(number) + 0.0 for number in (result if isinstance(result, tuple) else [result])]
    if not all(map(math.isfinite, numbers)):
        return None
    return numbers[0] if len(numbers) == 1 else (numbers[0], numbers[1])

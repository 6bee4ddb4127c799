"""How a quantity is declared. Keys, hints, solutions and diagnoses all come from the declaration."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Value = float | tuple[float, ...]
"""A number; or a pair for an interval or a line; or a column of data."""
Givens = Mapping[str, Value]


@dataclass(frozen=True)
class Formula:
    text: str
    why: str
    """One sentence of reasoning, with no numbers. It is also the first hint."""
    backwards: bool = False
    """A rearrangement, used only when no textbook formula will do."""
    zero_null: bool = False
    """True only when the null hypothesis is a slope of 0."""


@dataclass(frozen=True)
class Slip:
    """A named wrong formula. Its message says what was done without giving the answer."""

    id: str
    formula: str
    message: str
    faint: bool = False
    """It often changes too little to see, so a draw that hides it is kept."""
    when: tuple[str, ...] = ()
    """Names that must be among the givens for anyone to make this slip."""


@dataclass(frozen=True)
class Quantity:
    name: str
    symbol: str
    title: str
    formulas: tuple[Formula, ...] = ()
    slips: tuple[Slip, ...] = ()
    unit: Literal["", "x", "y", "x change", "y change", "y per x"] = ""
    shape: Literal["number", "count", "proportion", "interval", "line", "data"] = "number"
    found: str = ""
    """Where to look, when the quantity is given and the task is to read it off."""
    undefined: str = ""
    """Why the formula can fail to give a number."""

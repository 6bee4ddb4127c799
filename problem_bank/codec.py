"""Problems to and from JSON, in full, so that a stored one needs neither its kind's code nor its story's file.

Class and field names are part of the stored format: renaming one needs a migration.
"""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from math import isinf
from typing import Any

from problem_bank import blocks, plots, problem
from problem_bank.engine import quantity
from problem_bank.stories import story

_CLASSES = {
    name: member
    for module in (blocks, plots, problem, quantity, story)
    for name, member in vars(module).items()
    if isinstance(member, type) and is_dataclass(member)
}


def encoded(value: Any) -> Any:
    if isinstance(value, float):
        return {"@": "infinity", "sign": value > 0} if isinf(value) else value
    if isinstance(value, str | int):
        return value
    if isinstance(value, tuple | list):
        return [encoded(item) for item in value]
    if isinstance(value, Mapping):
        return {key: encoded(item) for key, item in value.items()}
    if is_dataclass(value):
        members = ((field, getattr(value, field.name)) for field in fields(value))
        return {"@": type(value).__name__} | {f.name: encoded(item) for f, item in members if item != f.default}
    return value


def decoded(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(decoded, value))
    if not isinstance(value, dict):
        return value
    if value.get("@") == "infinity":
        return float("inf" if value["sign"] else "-inf")
    members = {key: decoded(item) for key, item in value.items() if key != "@"}
    return _CLASSES[value["@"]](**members) if "@" in value else members

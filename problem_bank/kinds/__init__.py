"""Every kind of problem, in teaching order. A new kind is one file here and one line below."""

from importlib import import_module

from problem_bank.kind import Kind

_MODULES = (
    "line_from_summary",
    "predict",
    "interpret_ci",
    "ci_vs_pi",
)
KINDS: dict[str, Kind] = {kind.name: kind for kind in (import_module(f"{__name__}.{name}").KIND for name in _MODULES)}

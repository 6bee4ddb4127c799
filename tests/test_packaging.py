"""An editable install hides what a wheel would lack, so the lists in pyproject.toml are checked against the tree."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
SETUP = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
SOURCES = [ROOT / name for name in ("problem_bank", "tutor", "templates")]
PACKAGES = [path.parent for source in SOURCES for path in source.rglob("__init__.py")]


def test_every_package_is_listed():
    names = {".".join(path.relative_to(ROOT).parts).replace("templates", "tutor.templates") for path in PACKAGES}
    assert names == set(SETUP["packages"])


def test_every_data_file_is_shipped():
    shipped = {
        path
        for package in PACKAGES
        for pattern in ("*.py", *SETUP["package-data"]["*"])
        for path in package.glob(pattern)
    }
    files = {path for source in SOURCES for path in source.rglob("*.*") if "__pycache__" not in path.parts}
    assert files <= shipped

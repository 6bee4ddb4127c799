import csv

import pytest


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def rows(out):
    """Reads one of the instructor's CSV files."""
    return lambda name, folder=out: list(
        csv.DictReader((folder / "instructor" / name).read_text(encoding="utf-8-sig").splitlines())
    )


@pytest.fixture
def saved(tmp_path):
    def save(name, text, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        return tmp_path / name

    return save

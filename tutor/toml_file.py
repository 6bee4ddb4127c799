"""Reading a TOML file that a person wrote."""

import tomllib
from pathlib import Path
from typing import Any

from problem_bank.errors import InputError

LARGEST = 1_000_000


def read_toml(path: Path) -> dict[str, Any]:
    if path.is_file() and path.stat().st_size > LARGEST:
        raise InputError(f"{path} is over 1 MB, which is too large for a TOML file. Keep data in a file of its own.")
    from charset_normalizer import from_bytes

    text = str(from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp1252"]).best())
    try:
        return tomllib.loads("\n".join(text.splitlines()))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(
            f'{path} is not valid TOML: {error}. Text needs straight quotes, as in kind = "predict".'
        ) from None

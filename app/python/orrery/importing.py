"""Simulations from other people's data."""
import json
import os
import warnings
from collections.abc import Sequence
from typing import Literal

from . import _engine
from ._values import Path, json_of
from .errors import ImportNote, InputError
from .simulation import Simulation


def import_table(path: Path, onto: Simulation | Path | None = None, *, skip_bad_rows: bool = False,
                 decimal: Literal["comma", "point"] | None = None, system: str = "", columns: str | Sequence[str] = (),
                 units: str = "", existing: Literal["keep", "replace"] = "keep") -> Simulation:
    """A new simulation from any file that `orrery-cli import` reads, alone or added to the bodies of `onto`.

    The keywords are that command's options. `columns` is a list, or one text with commas.
    """
    if existing not in ("keep", "replace"):
        raise InputError(f"existing is 'keep' or 'replace', not {existing!r}")
    meanings = [name.strip() for name in (columns.split(",") if isinstance(columns, str) else columns)]
    if decimal not in (None, "comma", "point"):
        raise InputError(f"decimal is 'comma' or 'point', not {decimal!r}")
    base = None if onto is None else json_of((onto if isinstance(onto, Simulation) else Simulation(onto)).to_dict())
    text, notes = _engine.import_file(os.fspath(path), base, skip_bad_rows, decimal and decimal == "comma", system,
                                      meanings, units, existing == "replace")
    for note in notes:
        warnings.warn(note, ImportNote, stacklevel=2)
    return Simulation(json.loads(text))
